"""A finder or damage model from elsewhere, and one that training found worse, must earn its use."""

import numpy as np
import pytest
from PIL import Image

from pestloupe.bundled import MODELS
from pestloupe.domain.regions import Box
from pestloupe.domain.training import DAMAGE, FINDER
from pestloupe.domain.watch import WatchState
from pestloupe.inference.pack import Pack, packed_arrays, write_pack
from pestloupe.workflows.comparing import compare_model
from pestloupe.workflows.counts import read_sheet, tallies_of
from pestloupe.workflows.determine import determine
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.models import WorseModelError, activate_model
from pestloupe.workflows.models_files import save_model
from pestloupe.workflows.packs import BUNDLED, active_version
from pestloupe.workflows.regions import add_regions
from pestloupe.workflows.regions_damage import accept_damage, measure_and_store
from pestloupe.workflows.regions_proposals import propose_regions
from tests.bundles import bundle_of, open_station
from tests.flies import YELLOW, card
from tests.leaves import leaf, true_percent
from tests.made_up_packs import write_made_up_pack
from tests.stations import LISTED, NOT_LISTED
from tests.workflows.test_carrying_models import run

__all__ = ["open_station"]


def copy_of_bundled(station, task, version, files=None, **fields):
    base = Pack(MODELS / BUNDLED[task])
    files = {name: base.read(name) for name in base.manifest.files} | (files or {})
    manifest = base.manifest.model_copy(update={"version": version, "title": version, **fields})
    return write_pack(station.models_folder / version, manifest, files, "").manifest.version


def add_picture(station, picture):
    picture.save(path := station.folder.parent / "picture.png")
    return add_evidence(station, [path])[0].id


def add_boxed_card(station):
    picture, boxes, _ = card(3, 2)
    sheet = Image.new("RGB", (1000, 250), YELLOW)
    sheet.paste(picture)
    add_regions(station, add_picture(station, sheet), [Box(*map(int, box)) for box in boxes])


def blind_finder(station):
    """It shrinks each photo into one tile, where no insect can be seen."""
    settings = Pack(MODELS / BUNDLED[FINDER]).manifest.settings
    tiny = {"tile": 64, "overlap": 0, "whole_photo": True, "largest": 128}
    return copy_of_bundled(station, FINDER, "blind", settings=settings | tiny)


def test_a_merged_finder_is_tried_on_the_boxes_here(open_station):
    port, field = open_station("port"), open_station("field")
    add_boxed_card(field)
    activate_model(port, blind_finder(port))

    status, (_, proved) = run(field, "merge", bundle_of(port), "--activate")

    ap50 = proved["figures"][0]
    assert (status, proved["outcome"], ap50["key"], ap50["count"]) == (1, "worse", "ap50", 6)
    assert ap50["new"] < 0.5 < ap50["old"] and "finds insects less well" in proved["concerns"][0]
    assert run(field, "models", "activate", "blind") == (1, [])
    assert active_version(field, FINDER) == BUNDLED[FINDER]
    assert run(field, "models", "activate", "blind", "--force")[1][0]["active"]


def test_a_finders_own_labels_are_kept_as_hints_that_can_raise_an_alarm(open_station):
    station = open_station("port")
    activate_model(station, copy_of_bundled(station, FINDER, "flies", labels=(LISTED,)))
    photo = add_picture(station, card(2, 1)[0])

    propose_regions(station, photo)

    first, second = read_sheet(station, photo).marks
    assert (first.finder_label, first.name, first.watch) == (LISTED, None, WatchState.MAYBE)
    determine(station, [second.id], NOT_LISTED)
    tally = tallies_of(station, [photo])[photo]
    assert (tally.finder_labels, tally.watch) == (((LISTED, 1),), WatchState.MAYBE)


def test_an_added_damage_model_is_tried_on_the_leaves_that_were_checked(open_station, tmp_path):
    port, field = open_station("port"), open_station("field")
    gate = dict(Pack(MODELS / BUNDLED[DAMAGE]).arrays("gate"))
    shut = {"gate.npz": packed_arrays(gate | {"bias": np.full_like(gate["bias"], -1e4)})}
    path = save_model(port, copy_of_bundled(port, DAMAGE, "leafless", shut), tmp_path)
    picture, mask = leaf()
    photo = add_picture(field, picture.resize((2560, 1600), Image.Resampling.BICUBIC))
    assert measure_and_store(field, photo).percent == pytest.approx(true_percent(mask), abs=4)
    accept_damage(field, photo)

    status, (added,) = run(field, "models", "add", path, "--activate")

    assert (status, added["added"], active_version(field, DAMAGE)) == (1, True, BUNDLED[DAMAGE])


def test_a_model_that_training_found_worse_takes_force_anywhere(open_station):
    station = open_station("port")
    write_made_up_pack(station.models_folder, "trained", worse_than="Identifier 1")
    with pytest.raises(WorseModelError, match="did worse than “Identifier 1”"):
        activate_model(station, "trained")
    assert "did worse" in compare_model(station, "trained").proof.concerns[-1]
    assert activate_model(station, "trained", force=True).active
