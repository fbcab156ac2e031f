"""The command line on a disk that is really full."""

import errno
import shutil
import tempfile

import pytest

from pestloupe.domain.errors import PestloupeError
from pestloupe.workflows import safety
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.search import search_finds
from pestloupe.workflows.span_tables import export_spans
from pestloupe.workflows.station import Station
from tests.logs import write_log
from tests.recordings import tone, write_sound
from tests.small_disk import filled
from tests.stations import add_photos, bytes_in, write_photos
from tests.terminal import invoke, run


@pytest.fixture
def finds(station, monkeypatch):
    ids = add_photos(station, 3)
    station.close()
    monkeypatch.setenv("PESTLOUPE_WORKSPACE", str(station.folder))
    return set(ids)


@pytest.fixture
def crowded(station, finds, small_disk, monkeypatch):
    """The workspace, moved to the small disk."""
    monkeypatch.setenv("PESTLOUPE_WORKSPACE", str(small_disk / "workspace"))
    return shutil.copytree(station.folder, small_disk / "workspace")


def finds_in(folder):
    assert safety.check_workspace(folder).problems == ()
    with Station(folder) as reopened:
        return set(search_finds(reopened))


def test_records_can_be_read_and_copied_off_a_disk_with_no_byte_left(
    finds, crowded, small_disk, tmp_path
):
    with filled(small_disk):
        assert {line["id"] for line in run("finds")} == finds
        run("check")
        run("backup", tmp_path / "backup")
        run("export", tmp_path / "export", "--format", "csv")
        run("bundle", tmp_path / "all.pestloupe-bundle")
    assert finds_in(tmp_path / "backup") == finds
    assert len(list((tmp_path / "export").rglob("*.jpg"))) == 3


@pytest.mark.parametrize("room", [0, 120_000])
def test_what_does_not_fit_is_refused_and_goes_in_once_there_is_room(
    finds, crowded, small_disk, tmp_path, room
):
    card = write_photos(tmp_path / "card", 4, (320, 240))[0].parent
    log = write_log(tmp_path / "log.csv", [5] * 6000)
    with filled(small_disk, but=room):
        refused = [invoke("import", path) for path in (card, log)]
    for result in refused:
        assert result.exit_code == 1
        assert f"The disk that holds {crowded} is full" in result.stderr
    assert len(finds_in(crowded) - finds) == refused[0].stdout.count(".jpg")
    run("import", card, log)
    assert len(finds_in(crowded) - finds) == 4


@pytest.mark.parametrize(
    "command",
    [
        "export {}/out --format csv",
        "export {}/out --format coco",
        "backup {}/out",
        "bundle {}/out.pestloupe-bundle",
        "models save listener-1 {}/out.pestloupe-model",
        "diagnose PHOTO --explain {}",
    ],
)
def test_a_full_stick_is_named_and_keeps_no_half_file(finds, small_disk, tmp_path, command):
    [photo] = write_photos(tmp_path / "card", 1)
    words = (photo if word == "PHOTO" else word.format(small_disk) for word in command.split())
    with filled(small_disk):
        result = invoke(*words)
    assert result.exit_code == 1
    assert str(small_disk) in result.stderr and "space" in result.stderr
    assert bytes_in(small_disk) == {}


def test_settings_that_do_not_fit_leave_the_old_ones(small_disk, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(small_disk))
    run("settings", "--language", "es")
    before = bytes_in(small_disk)
    with filled(small_disk):
        result = invoke("settings", "--language", "en")
    assert result.exit_code == 1 and "is full" in result.stderr
    assert bytes_in(small_disk) == before


def test_a_full_temporary_folder_is_no_crash(finds, small_disk, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(small_disk))
    with filled(small_disk):
        result = invoke("models", "activate", "densenet-csl-1", "--force")
    assert result.exit_code == 1 and "is full" in result.stderr


@pytest.mark.parametrize(
    ("error", "said"),
    [(MemoryError(), "not enough memory"), (OSError(errno.ENOSPC, "No space"), "disk is full")],
)
def test_a_shortage_in_any_step_is_explained(monkeypatch, error, said):
    def fail(folder):
        raise error

    monkeypatch.setattr(safety, "check_workspace", fail)
    result = invoke("check")
    assert result.exit_code == 1 and said in result.stderr


def test_spans_that_do_not_fit_leave_the_table_that_they_were_to_replace(station, small_disk):
    sound = write_sound(station.folder.parent / "a.wav", tone(100, 1, 8000), 8000)
    (added,) = add_evidence(station, [sound])
    (table := small_disk / "a.txt").write_text("an afternoon's work")
    with filled(small_disk), pytest.raises(PestloupeError, match="is full"):
        export_spans(station, added.id, table, "raven")
    assert bytes_in(small_disk) == {table: b"an afternoon's work"}
