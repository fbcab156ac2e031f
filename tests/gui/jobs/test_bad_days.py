"""The window, closed in the middle of each long job, and on a full disk or a damaged workspace."""

import shutil
import threading
import time

import pytest
from PySide6.QtWidgets import QPushButton

from pestloupe.gui.operations import Operations
from pestloupe.workflows import safety
from pestloupe.workflows.background_diagnosis import diagnose_pending
from pestloupe.workflows.determine import determine
from pestloupe.workflows.finds import get_find
from pestloupe.workflows.issued_reports import issued_reports
from pestloupe.workflows.search import search_finds
from pestloupe.workflows.station import Station
from tests.bundles import bundle_of
from tests.gui.driver import visible_text, wait_until
from tests.gui.jobs.test_jobs import fill_in, outcome
from tests.small_disk import filled
from tests.stations import EXPERT, NOT_LISTED, add_photos, bytes_in, write_photos


@pytest.fixture
def ids(workspace):
    with Station(workspace) as station:
        station.set_user(EXPERT)
        ids = add_photos(station, 3)
        determine(station, ids, NOT_LISTED)
        diagnose_pending(station)
        return ids


@pytest.fixture
def held(monkeypatch):
    """Set once a job that the status bar shows has done a step. It then waits to be stopped."""
    held, run_job = threading.Event(), Operations.run_job

    def run_held(self, work, *arguments, **options):
        def holding(progress):
            def report(done, total):
                progress(done, total)
                while done:
                    held.set()
                    time.sleep(0.01)
                    progress(done, total)

            return work(report)

        return run_job(self, holding if options.get("title") else work, *arguments, **options)

    monkeypatch.setattr(Operations, "run_job", run_held)
    return held


def start_in_dialog(driver, command, **paths):
    driver.shell.commands[command].trigger()
    dialog = driver.dialog()
    for field, path in paths.items():
        getattr(dialog, field).field.setText(str(path))
    driver.settle()
    dialog.accept()
    return dialog


def start(job, driver, tmp_path):
    out, card = tmp_path / "stick" / "out", tmp_path / "card"
    out.parent.mkdir()
    write_photos(card, 40)
    match job:
        case "drop":
            driver.drop(card, settle=False)
        case "import":
            start_in_dialog(driver, job, source=card)
        case "count":
            driver.press("I", settle=False)
        case "teach":
            driver.screen("teach")
            driver.press("T", settle=False)
        case "restore":
            safety.back_up(driver.station.folder, tmp_path / "backup")
            start_in_dialog(driver, job, source=tmp_path / "backup", destination=out)
        case "merge":
            with Station(tmp_path / "field" / "workspace") as field:
                add_photos(field, 3)
                dialog = start_in_dialog(driver, job, source=bundle_of(field))
            driver.settle()
            dialog.accept()
        case "check":
            driver.shell.commands[job].trigger()
        case _:
            start_in_dialog(driver, job, destination=out)


@pytest.mark.parametrize(
    "job",
    [
        "drop",
        "import",
        "export",
        "count",
        "teach",
        "bundle",
        "merge",
        "backup",
        "restore",
        "report",
        "check",
    ],
)
def test_quitting_in_the_middle_warns_then_leaves_nothing_half_done(
    launch, workspace, ids, held, tmp_path, job
):
    driver = launch()
    start(job, driver, tmp_path)
    wait_until(held.is_set)
    driver.window.commands["quit"].trigger()
    assert "Still running" in visible_text(driver.window.banner)
    driver.window.banner.remedy_button.click()
    assert not driver.window.isVisible()

    assert list((tmp_path / "stick").iterdir()) == []
    assert safety.check_workspace(workspace).problems == ()
    assert not [*workspace.glob("files/incoming/*"), *workspace.glob("m*/*")]
    with Station(workspace) as station:
        added = set(search_finds(station)) - set(ids)
        assert 0 < len(added) < 40 if job in ("drop", "import") else not added
        finds = [get_find(station, one) for one in ids]
        assert {find.determination.name.id for find in finds} == {NOT_LISTED}
        assert issued_reports(station, finds[0].evidence.case_id) == []


class TestFullDisk:
    @pytest.fixture
    def workspace(self, small_disk):
        return small_disk / "workspace"

    def test_it_opens_refuses_a_change_backs_up_and_goes_on_once_there_is_room(
        self, launch, ids, small_disk, tmp_path
    ):
        photos = write_photos(tmp_path / "card", 1)
        with filled(small_disk):
            driver = launch()
            assert "Arctia caja" in visible_text(driver.window)
            driver.drop(*photos)
            assert "is full. Free some space" in visible_text(driver.window)
            start_in_dialog(driver, "backup", destination=tmp_path / "backup")
            driver.settle()
            assert "Backed up the database and 3 files" in outcome(driver)
        driver.drop(*photos)
        assert len(search_finds(driver.station)) == 4
        driver.close()
        assert safety.check_workspace(small_disk / "workspace").problems == ()


@pytest.mark.parametrize("job", ["export", "report"])
def test_a_full_stick_is_named_in_the_dialog(launch, ids, small_disk, job):
    driver = launch()
    with filled(small_disk):
        dialog = start_in_dialog(driver, job, destination=small_disk / "out")
        driver.settle()
    said = visible_text(dialog.banner)
    assert str(small_disk) in said and "space" in said
    assert bytes_in(small_disk) == {}


def test_a_lost_file_is_named_in_its_place_and_dropping_it_again_mends_it(
    launch, workspace, ids, tmp_path
):
    shutil.rmtree(workspace / "files")
    driver = launch()
    wait_until(lambda: ".jpg: the workspace's copy is missing" in visible_text(driver.window))
    driver.drop(tmp_path / "photos-0")
    assert safety.check_workspace(workspace).problems == ()
    driver.settle()
    assert "copy is missing" not in visible_text(driver.window)


def test_a_damaged_model_is_named_and_the_records_stay_in_reach(launch, workspace, ids):
    with Station(workspace) as station:
        station.set_active_model("photo", "taught")
    (workspace / "models" / "taught").mkdir(parents=True)
    (workspace / "models" / "taught" / "manifest.json").write_text("{")
    driver = launch()
    wait_until(lambda: "manifest.json is missing or damaged" in visible_text(driver.window))
    for name in ("review", "teach", "models"):
        driver.screen(name)
        assert "Unexpected" not in visible_text(driver.window)


def test_a_damaged_database_is_named_and_a_backup_can_be_restored(launch, workspace, ids, tmp_path):
    safety.back_up(workspace, tmp_path / "backup")
    database = workspace / "records.sqlite"
    damaged = database.read_bytes()[: 2**16].ljust(database.stat().st_size, b"\xa5")
    database.write_bytes(damaged)
    driver = launch()
    assert "is damaged" in visible_text(driver.window.banner)
    driver.click(driver.window.launch_view.findChild(QPushButton))
    fill_in(driver, tmp_path / "backup", tmp_path / "restored")
    assert "Restored the database and 3 files" in outcome(driver)
    assert database.read_bytes() == damaged
