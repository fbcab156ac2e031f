import datetime as dt

from pestloupe.gui.inspect.withdrawn import BringBackDialog
from pestloupe.workflows.background_diagnosis import pending_finds
from pestloupe.workflows.cases import edit_case
from pestloupe.workflows.determine import determine
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.packs import BUNDLED, PHOTO
from pestloupe.workflows.search import search_cases
from pestloupe.workflows.station import Station
from tests.annotated import coco, put
from tests.gui.driver import simulated_photo, visible_text, wait_until
from tests.gui.inspect.inspector import said
from tests.logs import write_log
from tests.stations import write_photos


def test_an_empty_workspace_says_what_to_do_and_is_not_created(inspect, workspace):
    window = inspect()
    assert "Drop photos, recordings or a folder here" in visible_text(window.window)
    window.press("Return")
    window.close()
    assert not workspace.exists()


def test_bad_and_repeated_files_are_listed_and_the_rest_go_on(inspect, tmp_path):
    folder = tmp_path / "card"
    good = simulated_photo(folder / "deep" / "b.jpg")
    (folder / "a-empty.jpg").touch()
    (folder / "cut &.jpg").write_bytes(good.read_bytes()[:900])
    (folder / "deep" / "copy.jpg").write_bytes(good.read_bytes())
    window = inspect(folder)
    banner = window.inspect.stage.banner
    assert banner.message.text().startswith("Added 1 file. 2 could not be added.")
    lines = banner.details.toPlainText().splitlines()
    assert "a-empty.jpg: the file is empty" in lines[0]
    assert "cut &.jpg: " in lines[1]
    assert "copy.jpg is already in case" in lines[2]
    assert window.place.find.evidence.name == "b.jpg"


def test_a_folder_without_photos_is_told(inspect, tmp_path):
    (tmp_path / "nothing").mkdir()
    window = inspect(tmp_path / "nothing")
    assert "No photos or recordings were found" in visible_text(window.window)
    assert "Drop photos, recordings or a folder here" in visible_text(window.window)


def test_quick_drops_share_one_case_and_a_new_case_takes_the_next(inspect, tmp_path):
    photos = [simulated_photo(tmp_path / f"{n}.jpg", n) for n in range(3)]
    window = inspect()
    window.drop(photos[0], settle=False)
    window.drop(photos[1])
    assert len(window.place.finds.ids) == 2
    window.press("Ctrl+N")
    window.drop(photos[2])
    assert len(window.place.finds.ids) == 1
    assert window.side.diagnosis.isVisible()
    window.press("S")
    assert len(window.place.finds.ids) == 2
    assert len(search_cases(window.station)) == 2


def test_a_drop_does_not_join_an_earlier_days_case(inspect_with, inspect, tmp_path):
    first = inspect_with(said())
    old = edit_case(first.station, first.place.case.id, date=dt.date(2020, 1, 1))
    first.close()
    window = inspect()
    assert window.place.case.id == old.id
    window.drop(simulated_photo(tmp_path / "new.jpg", 9))
    assert window.place.case.id != old.id


def test_the_last_find_comes_back_and_diagnosis_resumes(inspect, workspace, tmp_path):
    with Station(workspace) as station:
        older = add_evidence(station, write_photos(tmp_path / "a", 3))
        add_evidence(station, write_photos(tmp_path / "b", 3))
    window = inspect()
    window.press("S")
    window.press("D")
    window.close()
    again = inspect()
    assert again.place.find.id == older[1].id
    wait_until(lambda: not pending_finds(again.station, BUNDLED[PHOTO]))


def test_another_process_s_changes_show_up(inspect_with, workspace, tmp_path):
    window = inspect_with(said())
    with Station(workspace) as other:
        determine(other, [window.place.find.id], "arctia-caja")
        add_evidence(other, [simulated_photo(tmp_path / "other.jpg", 7)])
    wait_until(lambda: "Arctia caja" in window.panel_text)
    wait_until(lambda: len(window.inspect.cases.cases.ids) == 2)


def test_removing_and_withdrawing_can_be_undone(inspect_with):
    window = inspect_with(said(), said())
    window.press("Delete")
    assert window.place.find.evidence.name == "1.jpg"
    window.press("Ctrl+Z")
    assert window.place.find.evidence.name == "0.jpg"
    window.press("Ctrl+Shift+Delete")
    assert window.place.case is None
    assert window.inspect.cases.cases.ids == []
    window.press("Ctrl+Z")
    assert len(window.place.finds.ids) == 2


def test_a_lost_file_is_named_as_the_user_knows_it(inspect_with, inspect):
    first = inspect_with(said())
    path = first.stored.evidence.path
    first.close()
    path.chmod(0o600)
    path.unlink()
    window = inspect()
    assert window.photo.error.startswith("0.jpg: ")


def test_a_workspace_that_cannot_be_opened_is_told_in_place(launch, workspace, tmp_path):
    with Station(workspace) as station:
        add_evidence(station, write_photos(tmp_path / "a", 1))
    for database in workspace.glob("*.*"):
        database.write_bytes(b"not a database" * 500)
    window = launch().window
    assert window.shell is None
    assert window.banner.isVisible()
    assert "Unexpected" not in window.banner.message.text()


def test_a_drop_brings_the_diagnosis_back_into_view(inspect_with, tmp_path):
    window = inspect_with(said())
    window.press("C")
    window.drop(simulated_photo(tmp_path / "later.jpg", 7))
    assert window.side.diagnosis.isVisible()


def test_only_inspect_puts_its_case_in_the_title(inspect_with):
    window = inspect_with(said())
    window.screen("review")
    assert window.window.windowTitle() == "Pestloupe"
    window.screen("inspect")
    assert window.place.case.reference in window.window.windowTitle()


def test_a_withdrawn_case_and_a_removed_photo_come_back_after_a_restart(inspect, inspect_with):
    window = inspect_with(said(), said())
    removed = window.place.find.id
    window.act("Delete")
    window.press("Ctrl+Shift+Delete")
    window.close()

    again = inspect()
    for count in (1, 2):
        again.press("Ctrl+Shift+T")
        again.dialog(BringBackDialog)
        again.press("Return")
        again.look()
        assert len(again.place.finds.ids) == count
    assert again.place.find.id == removed
    again.press("Ctrl+Shift+T")
    assert "No case is withdrawn" in again.shell.status.news.text()


def test_what_a_dropped_folder_holds_beside_its_photos_is_offered(inspect, tmp_path):
    day = simulated_photo(tmp_path / "day" / "a.jpg").parent
    write_log(day / "reefer.csv", [20, 21, 22])
    (tmp_path / "empty").mkdir()
    window = inspect(day, tmp_path / "empty")
    banner = window.inspect.stage.banner
    assert "there too: reefer.csv" in banner.message.text()
    assert "empty: this folder holds no photo" in banner.details.toPlainText()
    window.click(banner.remedy_button)
    assert "reefer.csv" in visible_text(window.dialog()) + window.dialog().windowTitle()
    window.press("Escape")

    put(day / "boxes.json", coco({"a.jpg": [{"bbox": [1, 1, 9, 9]}]}))
    window.drop(day)
    assert "import as coco" in banner.message.text()
    window.click(banner.remedy_button)
    assert window.dialog().source.path() == day
