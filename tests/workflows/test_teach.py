import pytest

from pestloupe.domain.errors import CancelledError, PestloupeError
from pestloupe.domain.names import resolve_name
from pestloupe.domain.proof import Outcome
from pestloupe.domain.records import Name
from pestloupe.domain.suggestion import Verdict
from pestloupe.domain.taxonomy import NOT_A_PEST
from pestloupe.workflows.determine import determine
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.evaluate import evaluate
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.examples import leave_out_of_teaching, set_teaches_from_inspectors
from pestloupe.workflows.finds import edit_finds, get_find
from pestloupe.workflows.models import activate_model
from pestloupe.workflows.models_files import add_model, save_model
from pestloupe.workflows.packs import active_version, pack_folders
from pestloupe.workflows.station import Station
from pestloupe.workflows.teach import (
    NothingToTeachError,
    WorseModelError,
    activate_candidate,
    teach,
)
from pestloupe.workflows.teach_queue import queued_count, teach_queue
from tests.creatures import write_creatures
from tests.stations import EXPERT, INSPECTOR

NEW = "popillia-japonica"


@pytest.fixture(autouse=True)
def as_expert(station):
    station.set_user(EXPERT)


def name_files(station, paths, name):
    ids = [added.id for added in add_evidence(station, paths)]
    determine(station, ids, resolve_name(name, station.taxonomy))
    return ids


def confirm(station, species, name, specimens=range(5)):
    folder = station.folder.parent / "creatures"
    return name_files(station, write_creatures(folder, species, specimens), name)


def answer(station, species):
    [path] = write_creatures(station.folder.parent / "unseen", species, range(99, 100))
    suggestion = diagnoser_for(station).diagnose(path).suggestion
    return suggestion.candidates[0].label if suggestion.verdict is Verdict.IDENTIFIED else None


def teach_and_activate(station):
    candidate = teach(station)
    activate_candidate(station, candidate)
    return candidate


@pytest.mark.parametrize("name", [NEW, "Maculosa nova", NOT_A_PEST, "vespa-crabro"])
def test_five_photos_teach_the_sixth_and_nothing_else(station, name):
    bundled = diagnoser_for(station).labels
    before = answer(station, "striped")
    confirm(station, "spotted", name)
    assert queued_count(station) == 5

    proof = teach_and_activate(station).proof

    assert answer(station, "spotted") == resolve_name(name, station.taxonomy).label.id
    assert answer(station, "striped") == before
    assert set(bundled) <= set(diagnoser_for(station).labels)
    assert (proof.accuracy.old.count, proof.accuracy.new.count) == (0, 5)
    assert proof.bundled.old.value - proof.bundled.new.value < 0.001
    assert queued_count(station) == 0


def test_one_specimen_is_taught_but_proves_nothing(station):
    edit_finds(station, confirm(station, "spotted", NEW), specimen="vial 7")
    assert "one specimen" in teach_queue(station).labels[0].advice

    proof = teach_and_activate(station).proof

    assert (proof.outcome, proof.accuracy.new.total) == (Outcome.TOO_FEW, 0)
    assert NEW in diagnoser_for(station).labels


def test_only_names_that_people_stand_by_are_taught(station):
    station.set_user(INSPECTOR)
    confirm(station, "spotted", NEW)
    station.set_user(EXPERT)
    leave_out_of_teaching(station, confirm(station, "striped", "Thrips palmi"))
    unnamed = write_creatures(station.folder.parent, "checked", range(2))
    determine(station, [add_evidence(station, unnamed)[0].id], Name("bactrocera"))
    with pytest.raises(NothingToTeachError, match="wait for an expert: 5"):
        teach(station)

    set_teaches_from_inspectors(station, True)
    assert [one.label for one in teach(station).proof.labels] == [NEW]


def test_a_name_taken_back_is_gone_from_the_next_model(station):
    confirm(station, "striped", "Thrips palmi")
    ids = confirm(station, "spotted", NEW)
    teach_and_activate(station)
    determine(station, ids, "halyomorpha-halys")

    teach_and_activate(station)

    assert NEW not in diagnoser_for(station).labels
    assert answer(station, "spotted") == "halyomorpha-halys"
    assert answer(station, "striped") == "thrips-palmi"


def test_a_candidate_is_refused_once_its_names_are_undone(station):
    confirm(station, "spotted", NEW)
    candidate = teach(station)
    station.undo()
    with pytest.raises(PestloupeError, match="Teach again"):
        activate_candidate(station, candidate)


def test_teaching_again_is_no_change_and_no_new_version(station):
    confirm(station, "spotted", NEW)
    first = teach_and_activate(station)
    second = teach_and_activate(station)
    assert second.proof.accuracy.old == second.proof.accuracy.new
    assert first.version == second.version == active_version(station)


def test_a_model_that_loses_a_listed_pest_needs_insisting(station):
    confirm(station, "spotted", NEW, range(8))
    before = teach_and_activate(station).version
    confirm(station, "spotted", "Maculosa nova", range(20, 34))

    candidate = teach(station)
    with pytest.raises(WorseModelError, match="Popillia japonica"):
        activate_candidate(station, candidate)

    assert active_version(station) == before
    assert candidate.version not in pack_folders(station)
    activate_candidate(station, candidate, force=True)
    assert active_version(station) == candidate.version


def test_a_bundled_label_taught_under_another_name_is_worse(station, shared):
    photos = sorted((shared / "corpus/photos/train/lycorma-delicatula").iterdir())[:15]
    name_files(station, photos, "vespa-crabro")
    assert "Lycorma delicatula" in " ".join(teach(station).proof.concerns)


def test_cancelling_leaves_the_models_alone(station):
    confirm(station, "spotted", NEW)
    before = pack_folders(station)

    def cancel(done, total):
        if done == 3:
            raise CancelledError

    with pytest.raises(CancelledError):
        teach(station, progress=cancel)
    assert (pack_folders(station), station.active_model()) == (before, None)


def test_a_lost_file_is_named_and_the_rest_are_taught(station):
    path = get_find(station, confirm(station, "spotted", NEW)[0]).evidence.path
    path.chmod(0o600)
    path.unlink()
    candidate = teach(station)
    assert candidate.examples == 4
    assert "spotted-0.jpg" in candidate.unreadable[0]


def test_another_stations_lessons_survive_teaching_here(station, tmp_path):
    confirm(station, "spotted", "Maculosa nova")
    carried = save_model(station, teach_and_activate(station).version, tmp_path)
    with Station(tmp_path / "other" / "workspace") as other:
        activate_model(other, add_model(other, carried)[0].version)
        confirm(other, "striped", "Thrips palmi")
        teach_and_activate(other)
        assert answer(other, "spotted") == "maculosa-nova"
        assert answer(other, "striped") == "thrips-palmi"


def test_evaluate_leaves_out_what_the_model_was_taught_from(station):
    confirm(station, "spotted", NEW)
    version = teach_and_activate(station).version
    with pytest.raises(PestloupeError, match="nothing to score"):
        evaluate(station, version)
    confirm(station, "spotted", NEW, range(5, 7))
    confirm(station, "striped", "Thrips palmi", range(3))

    scores = evaluate(station, version).evaluation

    assert (scores.accuracy.count, scores.accuracy.total) == (2, 2)
    assert (scores.strangers_identified.count, scores.strangers_identified.total) == (0, 3)


def test_one_photo_of_a_moth_does_not_swallow_its_relatives(station, shared):
    name_files(station, [shared / "corpus/photos/train/acronicta-aceris/003.webp"], "Maculosa nova")
    losses = teach(station).proof.bundled_losses
    others = [one for label, one in losses.items() if label != "acronicta-aceris"]
    assert sum(one.old.count - one.new.count for one in others) <= 3
