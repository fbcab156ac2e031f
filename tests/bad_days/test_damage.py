"""Stored files, models, the cache and the database, lost or damaged between two runs."""

import queue
import shutil
import sqlite3
from contextlib import closing

import pytest

from pestloupe.store import profile
from pestloupe.store.settings import config_folder
from pestloupe.workflows import safety
from pestloupe.workflows.background_diagnosis import BackgroundDiagnosis, diagnose_pending
from pestloupe.workflows.bundling import Models, write_bundle
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.expert_help import similar_confirmed
from pestloupe.workflows.features import read_features, write_features
from pestloupe.workflows.importing import import_paths
from pestloupe.workflows.merging import merge_bundle, preview_merge
from pestloupe.workflows.station import Station
from pestloupe.workflows.teach import activate_candidate, teach
from tests.creatures import write_creatures
from tests.logs import write_log
from tests.stations import add_photos, tables_of
from tests.terminal import invoke, run

TAUGHT = "popillia-japonica"


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A workspace whose active model was taught from its five finds, and their ids."""
    folder = tmp_path_factory.mktemp("whole")
    with Station(folder / "workspace") as station:
        write_creatures(folder / "photos" / TAUGHT, "spotted", range(5))
        ids = [added.id for added in import_paths(station, [folder / "photos"], "folders").results]
        activate_candidate(station, teach(station))
        diagnose_pending(station)
    return station.folder, ids


@pytest.fixture
def folder(whole, tmp_path, monkeypatch):
    monkeypatch.setenv("PESTLOUPE_WORKSPACE", str(tmp_path / "copy"))
    return shutil.copytree(whole[0], tmp_path / "copy")


def stored_in(folder):
    return sorted(folder.glob("files/??/*"))


def catch_up(station, meanwhile=lambda: None):
    """Until the background diagnosis has been busy, and is idle again."""
    statuses = queue.SimpleQueue()
    worker = BackgroundDiagnosis(station, lambda: statuses.put(worker.remaining))
    worker.start()
    try:
        meanwhile()
        while not statuses.get(timeout=60):
            pass
        while statuses.get(timeout=60):
            pass
    finally:
        worker.stop()
    assert (worker.error, worker.failures) == (None, {})


def test_a_lost_file_is_named_and_mended_and_costs_the_model_nothing(whole, folder):
    shutil.rmtree(folder / "cache")
    for path in stored_in(folder):
        path.unlink()
    assert "spotted-0.jpg is not whole" in invoke("check").stderr
    with Station(folder) as station:
        candidate = teach(station)
    assert candidate.examples == 5 and TAUGHT in candidate.head.labels
    assert "spotted-0.jpg: the workspace's copy is missing" in candidate.unreadable[0]
    run("import", whole[0].parent / "photos")
    run("check")


def test_half_a_stored_log_is_not_shown_as_the_log(station, tmp_path):
    workspace = "--workspace", station.folder
    log = write_log(tmp_path / "reefer.csv", [4] * 10 + [25] * 10)
    run("import", log, *workspace)
    [stored], [case] = stored_in(station.folder), run("cases", *workspace)
    stored.write_bytes(log.read_bytes()[:200])
    result = invoke("conditions", "show", case["reference"], *workspace)
    assert result.exit_code == 1 and "maximum" not in result.stdout
    assert "reefer.csv: the workspace's copy is missing or damaged" in result.stderr
    run("import", log, *workspace)
    assert "maximum 25" in invoke("conditions", "show", case["reference"], *workspace).stdout


@pytest.mark.parametrize("part", ["head.npz", "manifest.json"])
def test_a_damaged_model_never_answers_and_can_be_left(whole, folder, part):
    [damaged] = folder.glob(f"models/*/{part}")
    damaged.write_bytes(damaged.read_bytes()[:99])
    photo = whole[0].parent / "photos" / TAUGHT / "spotted-0.jpg"
    for command in (["diagnose", photo], ["teach"], ["check"]):
        result = invoke(*command)
        assert result.exit_code == 1 and f"{part} is missing or damaged" in result.stderr
    run("models", "rollback")
    run("diagnose", photo)


@pytest.mark.parametrize("harm", ["zeroblob(length(features))", "substr(features, 1, 101)", "7"])
def test_a_damaged_feature_is_not_believed(station, harm):
    sound, damaged = add_photos(station, 2)
    write_features(station, "features-1", {sound: b"ab" * 99, damaged: b"cd" * 99})
    with closing(sqlite3.connect(station.folder / "cache" / "features.sqlite")) as cache, cache:
        cache.execute(f"UPDATE features SET features = {harm} WHERE features = ?", [b"cd" * 99])
    assert read_features(station, "features-1", [sound, damaged]) == {sound: b"ab" * 99}


def test_a_restored_workspace_gets_its_features_back(whole, tmp_path):
    safety.back_up(whole[0], tmp_path / "restored")
    with Station(tmp_path / "restored") as station:
        before = tables_of(station)
        catch_up(station)
        assert set(similar_confirmed(station, whole[1][0], 9)) == set(whole[1][1:])
        assert tables_of(station) == before


def test_merged_finds_get_features_though_they_bring_suggestions(station, tmp_path):
    with Station(tmp_path / "field" / "workspace") as field:
        ids = add_photos(field, 2)
        diagnose_pending(field)
        bundle = write_bundle(field, tmp_path, models=Models.NONE).path
    catch_up(station, lambda: merge_bundle(station, preview_merge(station, bundle)))
    assert list(read_features(station, diagnoser_for(station).feature_version, ids)) == ids


@pytest.mark.parametrize("kept", [0, 2**16])
def test_a_damaged_database_is_named_and_left_as_it_is(whole, folder, tmp_path, kept):
    database = folder / "records.sqlite"
    damaged = database.read_bytes()[:kept].ljust(database.stat().st_size, b"\xa5")
    database.write_bytes(damaged)
    photos = whole[0].parent / "photos"
    for command in (["finds"], ["check"], ["import", photos], ["backup", tmp_path / "backup"]):
        result = invoke(*command)
        assert result.exit_code == 1 and "is damaged" in result.stderr and "backup" in result.stderr
    assert database.read_bytes() == damaged


@pytest.mark.parametrize("content", ["[" * 100_000, '{"name": " ", "role": "expert"}'], ids=[0, 1])
def test_settings_of_any_content_sign_nothing_and_guess_no_workspace(monkeypatch, content):
    monkeypatch.delenv("PESTLOUPE_WORKSPACE")
    config_folder().mkdir(parents=True)
    for name in ("settings.json", "user.json"):
        (config_folder() / name).write_text(content)
    assert profile.saved_user() is None
    assert "are damaged" in invoke("cases").stderr
