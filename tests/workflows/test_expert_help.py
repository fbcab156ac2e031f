"""The photos are noise. Their embeddings are simulated, and put in the cache."""

import numpy as np
import pytest

from pestloupe.domain.errors import CancelledError
from pestloupe.domain.records import UNKNOWN
from pestloupe.domain.suggestion import Verdict
from pestloupe.inference.arrays import unit_length
from pestloupe.inference.looks import to_features
from pestloupe.workflows import expert_help, expert_help_embeddings
from pestloupe.workflows.cases import create_case
from pestloupe.workflows.determine import determine
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.features import write_features
from pestloupe.workflows.finds import edit_finds, get_find, regions_of, withdraw_finds
from pestloupe.workflows.review import Query, Queue, list_finds
from pestloupe.workflows.station import Station
from tests.cards import add_card, places, propose
from tests.simulated_embeddings import scattered
from tests.stations import EXPERT, INSPECTOR, add_photos, suggest

MOTH, OTHER_MOTH = "agrotis-puta", "xestia-baja"


@pytest.fixture(autouse=True)
def _as_expert(station):
    station.set_user(EXPERT)


def embed(station: Station, find_ids: list[str], kind: str | int, noise: float = 0.4) -> None:
    """`kind` is a bundled label, or the number of a stranger."""
    diagnoser = diagnoser_for(station)
    head = diagnoser.loaded.head
    if isinstance(kind, str):
        centre = head.prototypes[head.owners == head.labels.index(kind)][:1]
    else:
        centre = np.random.default_rng([kind, 1]).normal(size=(1, head.prototypes.shape[1]))
    seed = station.database.value("SELECT count(*) FROM events")
    rows = scattered(unit_length(centre), np.zeros(len(find_ids), int), seed, noise)
    features = dict(zip(find_ids, map(to_features, rows), strict=True))
    write_features(station, diagnoser.feature_version, features)


def add(station: Station, count: int, kind: str | int, name: str = "", **options) -> list[str]:
    find_ids = add_photos(station, count)
    embed(station, find_ids, kind, **options)
    if name:
        determine(station, find_ids, name)
    return find_ids


def test_an_empty_station_needs_no_help(station):
    assert expert_help.order_by_similarity(station, []) == []
    assert expert_help.suspect_labels(station) == []
    assert expert_help.unknown_groups(station) == []
    assert expert_help.label_next(station, 5) == []
    assert not station.folder.exists()


@pytest.mark.parametrize(
    "query", [Query(order=None), *map(Query, (Queue.SUSPECT, Queue.GROUPS, Queue.LABEL_NEXT))]
)
def test_a_slow_listing_can_be_stopped(station, query):
    add(station, 1, MOTH, MOTH)
    suggest(station, add(station, 2, MOTH)[0], MOTH, 0.9)

    def stop() -> None:
        raise CancelledError

    with pytest.raises(CancelledError):
        list_finds(station, query, stop)


def test_similar_finds_are_confirmed_and_the_nearest_come_first(station):
    far = add(station, 1, OTHER_MOTH, OTHER_MOTH)
    near, nearest = add(station, 1, MOTH, MOTH), add(station, 1, MOTH, MOTH, noise=0.05)
    find_id, _, unknown, tentative = add(station, 4, MOTH, noise=0.05)
    determine(station, [unknown], UNKNOWN)
    station.set_user(INSPECTOR)
    determine(station, [tentative], MOTH)
    assert expert_help.similar_confirmed(station, find_id, 9) == nearest + near + far
    assert expert_help.similar_confirmed(station, find_id, 1) == nearest


def test_similar_finds_are_of_other_specimens_and_one_for_each(station):
    own, same_vial, *others = add(station, 5, MOTH, MOTH)
    edit_finds(station, [own, same_vial], specimen="V-1")
    edit_finds(station, others[:2], specimen="V-2")
    case = create_case(station)
    (copy,) = add_evidence(station, [get_find(station, own).evidence.path], case_id=case.id)
    determine(station, [copy.id], MOTH)
    for find_id in (own, copy.id):
        similar = expert_help.similar_confirmed(station, find_id, 9)
        assert len(similar) == 2 and others[2] in similar and set(similar) < set(others)


def test_similar_finds_follow_changes_without_reading_everything_again(station, monkeypatch):
    find_id, first, second = add(station, 3, MOTH)

    def similar() -> set[str]:
        return set(expert_help.similar_confirmed(station, find_id, 9))

    assert similar() == set()
    monkeypatch.delattr(expert_help_embeddings, "NeighbourIndex")
    determine(station, [first], MOTH)
    assert similar() == {first}
    station.undo()
    assert similar() == set()
    with Station(station.folder) as another_process:
        determine(another_process, [first, second], MOTH)
    assert similar() == {first, second}
    withdraw_finds(station, [first])
    late = add_photos(station, 1)
    determine(station, late, MOTH)
    assert similar() == {second}
    embed(station, late, MOTH)
    assert similar() == {second, *late}


def test_a_find_that_is_not_diagnosed_yet_has_similar_finds(station):
    confirmed = add(station, 1, MOTH, MOTH)
    assert expert_help.similar_confirmed(station, add_photos(station, 1)[0], 3) == confirmed


def test_ordering_keeps_every_find(station):
    moths, strangers, waiting = add(station, 3, MOTH), add(station, 3, 1), add_photos(station, 1)
    mixed = [*waiting, *(one for pair in zip(moths, strangers, strict=True) for one in pair)]
    ordered = expert_help.order_by_similarity(station, mixed)
    assert set(ordered[:3]) in ({*moths}, {*strangers})
    assert sorted(ordered) == sorted(mixed) and ordered[6:] == waiting


def test_a_suspect_has_its_likelier_name_until_it_is_upheld(station):
    add(station, 4, MOTH, MOTH)
    add(station, 1, MOTH, "noctuidae")
    wrong = add(station, 1, OTHER_MOTH, MOTH)
    (suspect,) = expert_help.suspect_labels(station)
    assert (suspect.find_id, suspect.label, suspect.likelier) == (*wrong, MOTH, OTHER_MOTH)
    expert_help.dismiss_suspects(station, wrong)
    assert expert_help.suspect_labels(station) == []
    station.undo()
    assert expert_help.suspect_labels(station) == [suspect]
    expert_help.dismiss_suspects(station, wrong)
    determine(station, wrong, "aglia-tau")
    assert [one.label for one in expert_help.suspect_labels(station)] == ["aglia-tau"]


def test_groups_hold_strangers_of_more_than_one_specimen(station):
    few, many, one_vial = add(station, 2, 1), add(station, 4, 2), add(station, 3, 3)
    add(station, 3, MOTH, noise=0.1)
    add(station, 3, 4, MOTH)
    add(station, 1, 5)
    edit_finds(station, one_vial, specimen="V-1")
    determine(station, few[:1], UNKNOWN)
    assert list(map(set, expert_help.unknown_groups(station))) == [set(many), set(few)]


def test_cards_that_go_by_their_regions_are_no_group_of_strangers(station):
    cards = [add_card(station, seed=seed) for seed in range(2)]
    embed(station, cards, 1)
    for card in cards:
        suggest(station, card, MOTH, 0.3, Verdict.UNKNOWN)
        propose(station, card, places(1))
    assert list(map(set, expert_help.unknown_groups(station))) == [set(cards)]
    determine(station, [regions_of(station, card)[0].id for card in cards], MOTH)
    assert expert_help.unknown_groups(station) == []


def test_next_come_the_strangers_that_nobody_has_named(station):
    add(station, 8, MOTH)
    many, few = add(station, 6, 1), add(station, 3, 2)
    first, second = expert_help.label_next(station, 2)
    assert first in many and second in few
    edit_finds(station, many[:2], specimen="V-1")
    determine(station, many[:1], "bactrocera-zonata")
    advised = expert_help.label_next(station, 99)
    assert advised[0] in few and len(advised) == 15 and not set(advised) & set(many[:2])
