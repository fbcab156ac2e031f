"""The parts of long jobs whose steps can't be counted can be stopped all the same."""

import tempfile
import zipfile

import pytest

from pestloupe.domain import progress
from pestloupe.domain.errors import CancelledError
from pestloupe.store import database
from pestloupe.workflows import merging, safety
from pestloupe.workflows.importing import import_paths
from pestloupe.workflows.station import Station
from tests.annotated import put
from tests.bad_days.spoiling import SAMPLES
from tests.bundles import bundle_of
from tests.recordings import tone, write_sound
from tests.stations import add_photos, tables_of, write_photo


@pytest.fixture(autouse=True)
def every_pause_counts(monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_PAUSES", 0)
    monkeypatch.setattr(database, "_STEPS_BETWEEN_PAUSES", 50)


def stop_in_a_pause(done, total):
    if not total:
        raise CancelledError


@pytest.mark.parametrize("kind", ["csv", "raven", "audacity", "coco", "voc", "yolo", "zip"])
def test_an_import_stops_while_it_reads(station, tmp_path, monkeypatch, kind):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    write_photo(tmp_path / "in" / "a.jpg", 0)
    write_sound(tmp_path / "in" / "a.wav", tone(100, 1, 8000), 8000)
    name, text = SAMPLES.get(kind, SAMPLES["coco"])
    path = put(tmp_path / "in" / name, text)
    if kind == "zip":
        kind, path = "coco", tmp_path / "in" / "a.zip"
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(name, text)
    with pytest.raises(CancelledError):
        import_paths(station, [path], kind, progress=stop_in_a_pause)
    assert list(tmp_path.iterdir()) == [tmp_path / "in"]


def press_control_c(done, total):
    raise KeyboardInterrupt


def test_a_check_and_a_backup_stop_inside_the_database(station, tmp_path):
    add_photos(station, 3)
    with pytest.raises(KeyboardInterrupt):
        safety.check_workspace(station.folder, progress=press_control_c)
    with pytest.raises(CancelledError):
        safety.check_workspace(station.folder, progress=stop_in_a_pause)
    with pytest.raises(CancelledError):
        safety.back_up(station.folder, tmp_path / "stick" / "backup", progress=stop_in_a_pause)
    assert list((tmp_path / "stick").iterdir()) == []


def test_a_merge_that_is_stopped_at_any_point_takes_nothing(station, tmp_path):
    with Station(tmp_path / "field" / "workspace") as field:
        ids = add_photos(field, 3)
        bundle = bundle_of(field)
    add_photos(station, 1)
    before, preview = tables_of(station), merging.preview_merge(station, bundle)
    calls, last = 0, 1

    def stop_at_the_last(done, total):
        nonlocal calls
        if (calls := calls + 1) >= last:
            raise CancelledError

    while True:
        try:
            merging.merge_bundle(station, preview, progress=stop_at_the_last)
            break
        except CancelledError:
            assert tables_of(station) == before
            calls, last = 0, last + 1 + last // 3
    assert last > 20, "most of the chances to stop lie inside queries"
    assert len(station.workspace.finds(ids)) == 3
    assert safety.check_workspace(station.folder).problems == ()
