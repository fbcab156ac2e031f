"""The real window and the real model. The new species is a simulated pattern of blots."""

import threading
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pestloupe.domain.names import resolve_name
from pestloupe.domain.suggestion import Verdict
from pestloupe.gui.models.insisting import InsistDialog
from pestloupe.gui.teach import screen as teach_screen
from pestloupe.gui.teach.confusion import FindsDialog
from pestloupe.inference.photo_embedder import PhotoEmbedder
from pestloupe.workflows.determine import determine
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.features import read_features
from pestloupe.workflows.finds import edit_finds, get_find, get_finds
from pestloupe.workflows.packs import active_version
from pestloupe.workflows.search import search_finds
from pestloupe.workflows.station import Station
from pestloupe.workflows.teach import teach
from tests.gui.driver import simulated_photo, unnamed_controls, visible_text, wait_until
from tests.gui.reviewer import Reviewer
from tests.made_up_packs import BUNDLED_VERSION
from tests.stations import EXPERT, INSPECTOR

NAME, LABEL = "Bactrocera nova", "bactrocera-nova"


def photos(folder: Path, seeds: range) -> list[Path]:
    return [simulated_photo(folder / f"{seed}.jpg", seed) for seed in seeds]


def named(workspace: Path, count: int, user=EXPERT, name: str = NAME) -> list[str]:
    with Station(workspace) as station:
        station.set_user(user)
        ids = [one.id for one in add_evidence(station, photos(workspace.parent, range(count)))]
        determine(station, ids, resolve_name(name, station.taxonomy))
    return ids


@pytest.fixture
def held_at_the_draft(monkeypatch):
    """Teaching goes no further than its first result, until it is stopped."""

    def hold(change=lambda draft: draft) -> None:
        def slow_teach(station, task, *, progress, on_draft):
            def wait(draft):
                on_draft(change(draft))
                while not threading.Event().wait(0.01):
                    progress(1, 2)

            return teach(station, task, progress=progress, on_draft=wait)

        monkeypatch.setattr(teach_screen, "teach", slow_teach)

    return hold


def teach_to_the_draft(driver):
    screen = driver.screen("teach")
    driver.press("T", settle=False)
    wait_until(lambda: screen.candidate or screen.banner.isVisible())
    assert screen.candidate, screen.banner.message.text()
    return screen


def test_views_are_encoded_while_the_queue_is_read_and_not_again(launch, workspace, monkeypatch):
    ids = named(workspace, 2)
    driver = launch()
    driver.screen("teach")
    views = f"{diagnoser_for(driver.station).feature_version}-views"
    wait_until(lambda: len(read_features(driver.station, views, ids)) == len(ids))
    monkeypatch.delattr(PhotoEmbedder, "views")
    assert len(teach(driver.station).lessons)


def test_five_photos_teach_a_new_species_and_rolling_back_forgets_it(launch, workspace, tmp_path):
    with Station(workspace) as station:
        station.set_user(EXPERT)
    driver = launch(*photos(tmp_path, range(5)))
    station = driver.station
    expert = Reviewer(driver)
    expert.press("Ctrl+A", "R")
    expert.answer_dialog(NAME)
    expert.answer_dialog()
    five = search_finds(station)
    assert [find.determination.name.label for find in get_finds(station, five)] == [LABEL] * 5

    screen = driver.screen("teach")
    assert screen.title.text() == "5 examples to teach"
    assert screen.queue_page.labels.names == [NAME] and unnamed_controls(screen) == []
    driver.click(screen.teach_button)
    assert f"It adds {NAME}." in screen.proof_page.verdict.message.text()
    name, _, old, new, _ = screen.proof_page.by_label.rows[1]
    assert (name, old, new) == (NAME, "Does not know it", "5 of 5 right: 100% (57% to 100%)")
    assert active_version(station) == BUNDLED_VERSION and unnamed_controls(screen) == []
    driver.click(screen.activate_button)
    assert "is active" in screen.banner.message.text() and screen.title.text() == "No new examples"

    driver.drop(*photos(tmp_path, range(5, 6)))
    (sixth,) = set(search_finds(station)) - set(five)

    def suggestion_by_the_active_model():
        def is_diagnosed() -> bool:
            suggestion = get_find(station, sixth).suggestion
            return suggestion is not None and suggestion.model == active_version(station)

        wait_until(is_diagnosed)
        return get_find(station, sixth).suggestion

    suggestion = suggestion_by_the_active_model()
    assert (suggestion.verdict, suggestion.candidates[0].label) == (Verdict.IDENTIFIED, LABEL)
    wait_until(lambda: NAME in visible_text(driver.window))

    driver.click(driver.screen("models").roll_back_button)
    assert active_version(station) == BUNDLED_VERSION
    assert LABEL not in [one.label for one in suggestion_by_the_active_model().candidates]


def test_an_empty_queue_says_what_to_do(launch, workspace):
    screen = launch().screen("teach")
    assert "Nothing to teach yet" in visible_text(screen)
    assert not screen.teach_button.isEnabled() and not workspace.exists()


def test_an_inspectors_names_wait_unless_the_station_has_no_expert(launch, workspace):
    named(workspace, 2, INSPECTOR, "<b>Bold</b> bug")
    driver = launch()
    screen = driver.screen("teach")
    page = screen.queue_page
    assert "Waiting for an expert: 2" in page.waiting.message.text()
    assert page.title.text() == "<b>Bold</b> bug" and "&lt;b&gt;" in page.labels.item(0).toolTip()
    assert not screen.teach_button.isEnabled()
    driver.press("Ctrl+Shift+X")
    assert screen.teach_button.isEnabled() and not page.waiting.isVisible()
    assert "Needs more examples" in page.labels.item(0).text()
    driver.press("Ctrl+Z")
    assert not page.no_expert.isChecked() and not screen.teach_button.isEnabled()


def test_leaving_out_an_example_and_a_label(launch, workspace):
    ids = named(workspace, 3)
    driver = launch()
    edit_finds(driver.station, ids, specimen="V-1")
    screen = driver.screen("teach")
    page = screen.queue_page
    assert "one specimen" in page.advice.message.text()
    order = list(page.grid.finds.ids)
    page.grid.view.setCurrentIndex(page.grid.finds.index(1, 0))
    driver.press("X")
    assert [x.id for x in get_finds(driver.station, ids) if x.details.left_out] == order[1:2]
    assert page.grid.finds.ids == order and page.leave_out_button.text() == "Put back"
    assert screen.title.text() == "2 examples to teach"
    driver.click(page.leave_label_button)
    assert "3 left out" in page.labels.item(0).text() and not screen.teach_button.isEnabled()
    driver.press("Shift+X")
    assert screen.title.text() == "3 examples to teach"


def test_stopping_keeps_the_first_result_whose_cells_open_their_finds(
    launch, workspace, held_at_the_draft
):
    ids = named(workspace, 3)
    held_at_the_draft()
    driver = launch()
    screen = teach_to_the_draft(driver)
    assert screen.progress.isVisible()
    driver.press("Escape")
    assert not screen.progress.isVisible() and screen.activate_button.isVisible()
    assert "too few examples to tell" in screen.proof_page.verdict.message.text()
    driver.press("Shift+X")
    assert not any(find.details.left_out for find in get_finds(driver.station, ids))

    screen.proof_page.tabs.setCurrentIndex(1)
    matrix = screen.proof_page.matrix
    middle = matrix.visualRect(matrix.model().index(0, 0)).center()
    QTest.mouseClick(matrix.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    dialog = driver.dialog(FindsDialog)
    assert sorted(dialog.grid.finds.ids) == sorted(ids)
    assert f"{NAME}, named rightly: 3 of 3" in visible_text(dialog)
    driver.click(dialog.action_button)
    driver.click(screen.discard_button)
    assert screen.queue_page.isVisible() and active_version(driver.station) == BUNDLED_VERSION
    assert not driver.station.models_folder.exists()


def test_a_worse_model_is_activated_only_when_the_user_insists(
    launch, workspace, held_at_the_draft
):
    named(workspace, 2)
    concern = "A listed pest is missed more often."
    held_at_the_draft(lambda draft: replace(draft, proof=replace(draft.proof, concerns=(concern,))))
    driver = launch()
    screen = teach_to_the_draft(driver)
    assert "worse" in screen.proof_page.verdict.message.text()
    assert not screen.activate_button.isVisible()
    driver.press("Ctrl+Return")
    dialog = driver.dialog(InsistDialog)
    assert dialog.warning.details.toPlainText() == concern
    driver.press("Return")
    assert dialog.isVisible() and active_version(driver.station) == BUNDLED_VERSION
    driver.press("Space")
    driver.click(dialog.action_button)
    assert active_version(driver.station) != BUNDLED_VERSION


def test_a_name_changed_since_teaching_is_not_activated(launch, workspace, held_at_the_draft):
    ids = named(workspace, 2)
    held_at_the_draft()
    driver = launch()
    screen = teach_to_the_draft(driver)
    determine(driver.station, ids[:1], "arctia-caja")
    driver.click(screen.activate_button)
    assert screen.banner.remedy_button.text() == "Teach again"
    assert active_version(driver.station) == BUNDLED_VERSION
