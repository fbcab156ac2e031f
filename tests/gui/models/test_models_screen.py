from PySide6.QtGui import QTextDocument

from pestloupe.exchange.pack_files import write_pack_file
from pestloupe.gui.models.card_view import CardView
from pestloupe.gui.models.file_dialogs import AddDialog, SaveDialog
from pestloupe.gui.models.insisting import InsistDialog
from pestloupe.workflows.models import activate_model
from pestloupe.workflows.models_files import add_model
from pestloupe.workflows.packs import active_version
from pestloupe.workflows.station import Station
from tests.gui.driver import simulated_photo, unnamed_controls, visible_text, wait_until
from tests.made_up_packs import BUNDLED_VERSION, write_made_up_pack
from tests.workflows.test_comparing_measures import add_boxed_card, blind_finder


def choose(driver, screen, version: str) -> None:
    screen.versions.setCurrentRow([one.version for one in screen.versions.versions].index(version))
    driver.settle()


def test_activating_and_rolling_back(launch, workspace):
    write_made_up_pack(workspace / "models", "taught", title="<b>Taught</b>")
    driver = launch()
    screen = driver.screen("models")
    assert screen.versions.current.version == BUNDLED_VERSION
    assert not screen.activate_button.isVisible() and not screen.roll_back_button.isVisible()
    choose(driver, screen, "taught")
    for text in ("<b>Taught</b>", "expert-1", "87.5%"):
        assert text in visible_text(screen)
    assert screen.card.toPlainText() == "A made-up model" and unnamed_controls(screen) == []
    driver.press("Ctrl+Return")
    assert active_version(driver.station) == "taught" and screen.badge.look.text == "Active"

    choose(driver, screen, BUNDLED_VERSION)
    driver.click(screen.activate_button)
    assert driver.dialog(InsistDialog).warning.details.toPlainText() == "Bactrocera nova"
    driver.press("Escape")
    assert active_version(driver.station) == "taught"
    driver.press("Ctrl+Backspace")
    assert active_version(driver.station) == BUNDLED_VERSION


def test_a_damaged_active_model_says_so_and_can_be_left(launch, workspace):
    pack = write_made_up_pack(workspace / "models", "taught")
    with Station(workspace) as station:
        activate_model(station, "taught")
    (pack.folder / "manifest.json").write_text("{")
    driver = launch()
    assert "manifest.json" in driver.screen("teach").banner.message.text()
    screen = driver.screen("models")
    assert "manifest.json" in screen.problem.message.text()
    assert not screen.commands["save"].isEnabled()
    driver.click(screen.roll_back_button)
    assert active_version(driver.station) == BUNDLED_VERSION
    assert not driver.screen("teach").banner.isVisible()


def test_saving_asks_before_it_replaces_a_file(launch, workspace, tmp_path):
    write_made_up_pack(workspace / "models", "taught")
    (path := tmp_path / "carried.pestloupe-model").write_text("mine")
    driver = launch()
    choose(driver, driver.screen("models"), "taught")
    driver.press("S")
    dialog = driver.dialog(SaveDialog)
    dialog.destination.field.setText(str(path))
    driver.press("Return")
    assert path.read_text() == "mine"
    driver.click(dialog.banner.remedy_button)
    with Station(tmp_path / "other") as other:
        assert add_model(other, path)[0].version == "taught"


def test_adding_refuses_a_bad_file_in_place_and_selects_a_good_one(launch, tmp_path):
    write_pack_file(write_made_up_pack(tmp_path, "theirs"), good := tmp_path / "good")
    (cut := tmp_path / "cut").write_bytes(good.read_bytes()[:5000])
    driver = launch()
    screen = driver.screen("models")
    driver.press("L")
    dialog = driver.dialog(AddDialog)
    dialog.source.field.setText(str(cut))
    driver.press("Return")
    assert "cut off" in dialog.banner.message.text()
    dialog.source.field.setText(str(good))
    driver.press("Return")
    assert screen.versions.current.version == "theirs" and screen.activate_button.isVisible()


def test_a_card_shows_no_image_runs_no_html_and_has_no_live_link(operations, qtbot, tmp_path):
    picture = simulated_photo(tmp_path / "private.png")
    qtbot.addWidget(view := CardView(operations))
    view.show_card(
        f"# Title\n\n\N{BUG} ![local]({picture.as_uri()}) and ![](http://example.invalid/a.png)"
        f" [here](http://example.invalid/b) <img src='{picture}'> <b>plain</b>\n\n"
        f"| A |\n|---|\n| [![nested]({picture})](http://example.invalid/c) |\n"
    )
    wait_until(lambda: operations.is_idle)
    view.show()
    document: QTextDocument = view.document()
    blocks = map(document.findBlockByNumber, range(document.blockCount()))
    parts = [part for block in blocks for part in block.textFormats()]
    assert not any(part.format.isImageFormat() or part.format.isAnchor() for part in parts)
    for text in (
        "[local] and",
        "here (http://example.invalid/b)",
        "<b>plain</b>",
        "nested",
    ):
        assert text in view.toPlainText()
    assert "#" not in view.toPlainText()


def test_a_worse_model_is_activated_only_on_insisting(launch, workspace):
    write_made_up_pack(workspace / "models", "trained", worse_than="Identifier 1")
    with Station(workspace) as station:
        add_boxed_card(station)
        blind_finder(station)
    driver = launch()
    screen = driver.screen("models")
    choose(driver, screen, "trained")
    driver.click(screen.activate_button)
    assert "did worse than" in driver.dialog(InsistDialog).warning.message.text()
    driver.press("Escape")

    choose(driver, screen, "blind")
    driver.click(screen.activate_button)
    dialog = driver.dialog()
    assert "finds insects less well" in dialog.verdict.details.toPlainText()
    assert dialog.table.rows[0][0] == "AP50"
    driver.press("Return")
    assert driver.dialog(InsistDialog) and driver.station.active_model("finder") is None
