import shutil

import pytest

from pestloupe.domain.errors import PestloupeError
from pestloupe.workflows import models, models_files
from pestloupe.workflows.background_diagnosis import diagnose_pending
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.finds import get_find
from pestloupe.workflows.packs import PHOTO, active_version
from pestloupe.workflows.station import Station
from pestloupe.workflows.taxa import merge_taxa
from tests.made_up_packs import BUNDLED_VERSION, write_made_up_pack
from tests.stations import add_photos


def teach(station: Station, *versions: str) -> None:
    for version in versions:
        write_made_up_pack(station.models_folder, version)
        models.activate_model(station, version)


def test_lists_the_newest_first_with_author_examples_and_scores(station):
    teach(station, "taught-b", "taught-a")
    newest, older, bundled, _ = models.list_models(station, PHOTO)
    assert (newest.version, older.version) == ("taught-a", "taught-b")
    assert (newest.author, newest.examples, newest.scores) == ("expert-1", 5, {"accuracy": 0.875})
    assert [one.active for one in (newest, older, bundled)] == [True, False, False]
    assert bundled.bundled and not newest.bundled


def test_listing_makes_no_workspace(station):
    assert [one.active for one in models.list_models(station, PHOTO)] == [True, False]
    assert not station.folder.exists()


@pytest.mark.parametrize("part", ["manifest.json", "head.npz", "projection.npz"])
def test_a_damaged_pack_is_listed_as_such_and_is_not_activated(station, part):
    teach(station, "whole")
    broken = write_made_up_pack(station.models_folder, "broken").folder / part
    broken.write_bytes(broken.read_bytes()[:100])
    problems = {one.version: one.problem for one in models.list_models(station, PHOTO)}
    assert part in problems.pop("broken")
    assert problems == {"whole": None, BUNDLED_VERSION: None, "densenet-csl-1": None}
    with pytest.raises(PestloupeError, match=part):
        models.activate_model(station, "broken", force=True)
    assert active_version(station) == "whole"


def test_a_model_just_trained_is_not_tried_again_but_its_saved_copy_is_checked(
    station, monkeypatch
):
    monkeypatch.delattr(models, "try_pack")
    write_made_up_pack(station.models_folder, "whole")
    assert models.activate_trained(station, "whole").active
    (write_made_up_pack(station.models_folder, "broken").folder / "head.npz").write_bytes(b"")
    with pytest.raises(PestloupeError, match=r"head\.npz"):
        models.activate_trained(station, "broken")
    assert active_version(station) == "whole"


def test_a_renamed_folder_is_not_activated(station):
    write_made_up_pack(station.models_folder, "one").folder.rename(station.models_folder / "two")
    with pytest.raises(PestloupeError, match="renamed"):
        models.activate_model(station, "two")


def test_an_active_model_that_has_gone_is_listed_and_can_be_left(station):
    teach(station, "gone")
    shutil.rmtree(station.models_folder / "gone")
    gone = models.list_models(station, PHOTO)[0]
    assert (gone.version, gone.active, gone.task) == ("gone", True, PHOTO) and gone.problem
    assert models.roll_back(station).version == BUNDLED_VERSION


def test_activating_brings_the_names_and_changes_the_diagnoser(station):
    teach(station, "taught")
    assert "bactrocera-nova" in diagnoser_for(station).labels
    assert station.taxonomy.label_name("bactrocera-nova") == "Bactrocera nova"


def test_old_suggestions_keep_their_version(station):
    (find_id,) = add_photos(station, 1)
    diagnose_pending(station)
    teach(station, "taught")
    assert get_find(station, find_id).suggestion.model == BUNDLED_VERSION


def test_dropping_labels_takes_force_except_by_rollback(station):
    teach(station, "taught")
    with pytest.raises(models.WorseModelError, match="Bactrocera nova"):
        models.activate_model(station, BUNDLED_VERSION)
    assert active_version(station) == "taught"
    models.activate_model(station, BUNDLED_VERSION, force=True)
    assert station.active_model() is None
    assert models.roll_back(station).version == "taught"
    assert models.roll_back(station).version == BUNDLED_VERSION


def test_a_merged_label_is_not_dropped(station):
    teach(station, "taught")
    write_made_up_pack(station.models_folder, "wider", ["nova", "altera"])
    models.activate_model(station, "wider")
    merge_taxa(station, "bactrocera-altera", "bactrocera-nova")
    assert models.activate_model(station, "taught").active


def test_rolls_back_through_the_history_and_then_stops(station):
    teach(station, "first", "second", "third")
    assert models.roll_back(station).version == "second"
    teach(station, "fourth")
    with Station(station.folder) as reopened:
        steps = [models.roll_back(reopened).version for _ in range(3)]
    assert steps == ["second", "first", BUNDLED_VERSION]
    with pytest.raises(PestloupeError, match="no earlier model"):
        models.roll_back(station)


def test_rollback_passes_over_a_damaged_model_and_can_be_undone(station):
    teach(station, "first", "second", "third")
    (station.models_folder / "second" / "head.npz").unlink()
    assert models.roll_back(station).version == "first"
    station.undo()
    assert active_version(station) == "third"
    assert models.earlier_versions(station) == ["second", "first", BUNDLED_VERSION]


def test_saving_keeps_an_existing_file_and_leaves_no_litter(station, tmp_path):
    (stick := tmp_path / "stick ø").mkdir()
    saved = models_files.save_model(station, BUNDLED_VERSION, stick)
    saved.write_text("mine")
    with pytest.raises(PestloupeError, match="exists"):
        models_files.save_model(station, BUNDLED_VERSION, saved)
    assert saved.read_text() == "mine"
    models_files.save_model(station, BUNDLED_VERSION, saved, overwrite=True)
    assert list(stick.iterdir()) == [saved]
    assert models_files.add_model(station, saved)[1] is False
    assert not station.folder.exists()
    with pytest.raises(PestloupeError, match="no folder"):
        models_files.save_model(station, BUNDLED_VERSION, stick / "missing" / "model")
