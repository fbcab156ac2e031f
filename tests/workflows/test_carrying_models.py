"""A better model goes back to the field, and lessons pass to a newer bundled model."""

import shutil

import numpy as np
import pytest

from pestloupe.bundled import MODELS
from pestloupe.domain.errors import PestloupeError
from pestloupe.inference.pack import Pack, packed_arrays, write_pack
from pestloupe.workflows import packs
from pestloupe.workflows.bundling import Choice, Models
from pestloupe.workflows.carrying_over import activate_carried_over, carry_over
from pestloupe.workflows.cases import create_case
from pestloupe.workflows.models import activate_model, roll_back
from pestloupe.workflows.outgrown import outgrown_models
from pestloupe.workflows.packs import active_version, pack_folders
from pestloupe.workflows.station import Station
from pestloupe.workflows.teach import WorseModelError, teach
from tests.bundles import bundle_of, carry, open_station
from tests.made_up_packs import BUNDLED_VERSION, write_made_up_pack
from tests.stations import EXPERT
from tests.terminal import invoke, json_lines
from tests.workflows.test_teach import answer, confirm, teach_and_activate

__all__ = ["open_station"]
NEW, NEWER_VERSION = "maculosa-nova", "identifier-2"


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    with Station(tmp_path_factory.mktemp("taught") / "port") as station:
        station.set_user(EXPERT)
        confirm(station, "spotted", "Maculosa nova", range(4))
        teach_and_activate(station)
    return station.folder


@pytest.fixture
def port(taught, tmp_path, open_station):
    shutil.copytree(taught, tmp_path / "port")
    return open_station("port", EXPERT)


def upgrade(monkeypatch, folder, *, keeps_old):
    """A simulated release: the same model with its dimensions reversed, as other features."""
    old = Pack(MODELS / BUNDLED_VERSION)
    features, files = old.manifest.features, {name: old.read(name) for name in old.manifest.files}
    for name in [name for name in files if name.endswith(".npz")]:
        arrays = {
            key: np.flip(
                array, [n for n, size in enumerate(array.shape) if size == features.dimensions]
            )
            for key, array in old.arrays(name[:-4]).items()
        }
        files[name] = packed_arrays(arrays)
    features = features.model_copy(update={"version": "reversed"})
    changed = {"version": NEWER_VERSION, "title": "Identifier 2", "features": features}
    write_pack(folder / NEWER_VERSION, old.manifest.model_copy(update=changed), files, "")
    if keeps_old:
        shutil.copytree(old.folder, folder / BUNDLED_VERSION)
    monkeypatch.setattr(packs, "MODELS", folder)
    monkeypatch.setitem(packs.BUNDLED, "photo", NEWER_VERSION)


def run(station, *arguments):
    result = invoke(*arguments, "--json", "--workspace", station.folder)
    return result.exit_code, json_lines(result)


def test_the_surveyor_gets_the_better_model_only_through_old_against_new(port, open_station):
    field, version = open_station("field"), active_version(port)
    status, (written,) = run(port, "bundle", port.folder.parent)
    assert (status, written["cases"], written["files"], written["models"]) == (0, 1, 4, [version])
    _, (previewed,) = run(field, "merge", written["path"], "--dry-run", "--activate")
    assert previewed["counts"]["photos"] == 4 and previewed["models"][0]["is_offered"]
    assert not previewed["merged"] and not field.folder.exists()

    run(field, "merge", written["path"])
    assert version in pack_folders(field) and active_version(field) == BUNDLED_VERSION
    status, (_, proved) = run(field, "merge", written["path"], "--activate")
    accuracy = proved["accuracy"]
    assert (status, accuracy["old"]["count"], accuracy["new"]["count"]) == (0, 0, 4)
    assert active_version(field) == version and answer(field, "spotted") == NEW


def test_a_model_that_forgets_a_label_of_this_station_takes_force(port, open_station):
    field, version = open_station("field"), active_version(port)
    write_made_up_pack(field.models_folder, "from-the-field")
    activate_model(field, "from-the-field")
    path = bundle_of(field)
    status, (_, proved) = run(port, "merge", path, "--activate")
    assert status == 1 and "Maculosa nova" in proved["concerns"][-1]
    assert active_version(port) == version
    assert run(port, "models", "compare", "from-the-field", "--activate", "--force")[0] == 0
    assert active_version(port) == "from-the-field"
    for without in (bundle_of(field, models=Models.NONE), path):
        options = ["--no-models"] * (without == path)
        assert run(open_station("third"), "merge", without, *options)[1][0]["models"] == []


@pytest.mark.parametrize("keeps_old", [True, False])
def test_a_newer_bundled_model_is_taught_the_stored_examples(
    port, monkeypatch, tmp_path, keeps_old
):
    old = active_version(port)
    assert outgrown_models(port) == []
    upgrade(monkeypatch, tmp_path / "release", keeps_old=keeps_old)
    assert active_version(port) == old
    if not keeps_old:
        with pytest.raises(PestloupeError, match="carry-over"):
            teach(port)

    status, (proved,) = run(port, "models", "carry-over", "--activate")
    assert (status, proved["replaces"], proved["concerns"]) == (0, old, [])
    assert proved["accuracy"]["old"]["count"] == proved["accuracy"]["new"]["count"] == 4
    assert bool(proved["notes"]) != keeps_old
    assert active_version(port).startswith(f"{NEWER_VERSION}.") and outgrown_models(port) == []
    assert answer(port, "spotted") == NEW
    assert roll_back(port).version == old


def test_lessons_whose_photos_are_elsewhere_are_never_dropped_unasked(
    port, open_station, monkeypatch, tmp_path
):
    field, old = open_station("field"), active_version(port)
    carry(port, field, Choice(case_ids=[create_case(port).id]))
    activate_model(field, old)
    upgrade(monkeypatch, tmp_path / "release", keeps_old=False)
    done = carry_over(field, *outgrown_models(field))
    with pytest.raises(WorseModelError, match=r"Maculosa nova.*at another station: 4"):
        activate_carried_over(field, done)
    assert active_version(field) == old
