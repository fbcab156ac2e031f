import pytest

from pestloupe.domain.suggestion import Candidate, Suggestion, Verdict
from pestloupe.exchange.catalogue import bundled_taxonomy
from pestloupe.inference.verdicts import Judge
from pestloupe.workflows import second_opinion
from pestloupe.workflows.diagnose import Diagnoser, diagnoser_for
from pestloupe.workflows.models import activate_model
from pestloupe.workflows.review import Query, Queue, list_finds
from pestloupe.workflows.station import Station
from tests.creatures import write_creatures
from tests.gui.driver import visible_text
from tests.terminal import run

MOTH, APHID, APHIDS = "lymantria-dispar", "schizaphis-graminum", "aphididae"


def said(label, verdict=Verdict.IDENTIFIED):
    return Suggestion("model", verdict, (Candidate(label, 0.99),))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (said(MOTH), said(APHID), True),
        (said(MOTH), said(MOTH), False),
        (said(APHID), said(APHIDS), False),
        (said(MOTH), said(APHID, Verdict.UNCERTAIN), False),
        (said(MOTH, Verdict.UNCERTAIN), said(APHID), False),
        (said("acari"), said(APHID), False),
    ],
)
def test_only_two_sure_answers_that_contradict_each_other_disagree(first, second, expected):
    labels = (MOTH, APHID, APHIDS)
    assert second_opinion.disagree(first, second, labels, bundled_taxonomy()) is expected


def test_the_two_bundled_models_swap_places(tmp_path):
    with Station(tmp_path) as station:
        assert second_opinion.second_diagnoser(station).model == "densenet-csl-1"
        activate_model(station, "densenet-csl-1")
        assert second_opinion.second_diagnoser(station).model == "identifier-1"


def contrary(station, threads=0):
    """The active model, with the name of its last label given to its first, and back."""
    model = diagnoser_for(station).loaded
    first, *middle, last = model.manifest.labels
    diagnoser = Diagnoser(model, station.taxonomy)
    labels = (last, *middle, first)
    diagnoser.judge = Judge("other", labels, model.manifest.thresholds, station.taxonomy)
    return diagnoser


def test_a_disagreement_is_flagged_in_inspect_and_listed_in_review(
    launch, workspace, tmp_path, monkeypatch
):
    write_creatures(tmp_path / "lessons" / "Popillia japonica", "spotted", range(8))
    run("import", tmp_path / "lessons", "--format", "folders", "--workspace", workspace)
    run("teach", "--activate", "--workspace", workspace)
    monkeypatch.setattr(second_opinion, "second_diagnoser", contrary)
    driver = launch(*write_creatures(tmp_path / "new", "spotted", range(8, 9)))
    driver.settle()
    screen = driver.screen("inspect")
    assert "The models disagree" in visible_text(screen)
    assert list_finds(driver.station, Query(Queue.CONTESTED)).ids == [screen.place.find.id]


def test_a_key_shows_the_second_opinion_and_the_command_line_prints_it(launch, tmp_path):
    [photo] = write_creatures(tmp_path, "striped", range(1))
    driver = launch(photo)
    screen = driver.screen("inspect")
    assert "DenseNet-CSL 1" not in visible_text(screen)
    driver.press("Shift+D")
    assert "DenseNet-CSL 1" in visible_text(screen)
    [line] = run("diagnose", photo, "--second-opinion")
    assert (line["model"], line["second_opinion"]["model"]) == ("identifier-1", "densenet-csl-1")
