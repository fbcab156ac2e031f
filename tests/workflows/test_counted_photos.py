"""What a count does to the photo's own standing, to searches, and in a merge."""

import pytest
from pypdf import PdfReader

from pestloupe.domain.outlines import Point
from pestloupe.domain.records import UNKNOWN, Status
from pestloupe.domain.records_search import Filter
from pestloupe.domain.regions import Box
from pestloupe.domain.suggestion import Verdict
from pestloupe.domain.watch import WatchState
from pestloupe.workflows.cases import create_case
from pestloupe.workflows.counts import read_sheet
from pestloupe.workflows.determine import determine
from pestloupe.workflows.examples import determined_finds
from pestloupe.workflows.finds import get_find
from pestloupe.workflows.regions import add_regions, delete_regions, reject_regions
from pestloupe.workflows.report import issue_report
from pestloupe.workflows.search import case_summaries, search_finds
from tests.bundles import bundle_of, carry, merge, open_station, records_of
from tests.cards import add_card, places, propose
from tests.stations import EXPERT, LISTED, NOT_LISTED, suggest

__all__ = ["open_station"]


def counted_card(station, *said, **options):
    photo = add_card(station)
    suggest(station, photo, *(said or (NOT_LISTED, 0.3, Verdict.UNKNOWN)))
    propose(station, photo, places(3), **options)
    return photo, [mark.id for mark in read_sheet(station, photo).marks]


def standing(station, photo):
    find = get_find(station, photo)
    (case,) = case_summaries(station, [find.evidence.case_id])
    return find.status, find.watch.state, case.watch


def test_a_card_goes_by_its_regions_once_people_have_named_every_one(open_station):
    station = open_station("field")
    photo, (first, second, third) = counted_card(station)
    determine(station, [first], NOT_LISTED)
    reject_regions(station, [second])
    assert standing(station, photo)[:2] == (Status.UNREVIEWED, WatchState.CANNOT_TELL)

    notices = []
    station.subscribe(notices.append)
    determine(station, [third], NOT_LISTED)
    assert standing(station, photo) == (
        Status.TENTATIVE,
        WatchState.NOT_LISTED,
        WatchState.NOT_COVERED,
    )
    assert "was not checked" in get_find(station, photo).watch.reason
    assert (notices[-1].finds, notices[-1].to_read_again) == ({third}, {third, photo})
    assert search_finds(station, Filter(statuses=frozenset({Status.UNREVIEWED}))) == []
    assert photo not in [one.find_id for one in determined_finds(station)]

    station.set_user(EXPERT)
    reject_regions(station, [second])
    determine(station, [first], UNKNOWN)
    assert standing(station, photo) == (Status.TENTATIVE, *[WatchState.CANNOT_TELL] * 2)
    determine(station, [third], LISTED)
    assert standing(station, photo) == (Status.CONFIRMED, *[WatchState.LISTED] * 2)

    add_regions(station, photo, [Box(300, 300, 340, 340)])
    assert standing(station, photo)[:2] == (Status.UNREVIEWED, WatchState.CANNOT_TELL)


def test_a_card_with_no_insect_left_is_not_cleared(open_station):
    station = open_station("port", EXPERT)
    photo, boxes = counted_card(station)
    reject_regions(station, boxes)
    assert standing(station, photo) == (Status.UNREVIEWED, *[WatchState.CANNOT_TELL] * 2)


@pytest.mark.parametrize(
    ("verdict", "state"),
    [(Verdict.IDENTIFIED, WatchState.LISTED), (Verdict.UNCERTAIN, WatchState.MAYBE)],
)
def test_named_regions_never_lower_an_alarm_of_the_whole_photo(open_station, verdict, state):
    station = open_station("port", EXPERT)
    photo, boxes = counted_card(station, LISTED, 0.7, verdict)
    determine(station, boxes, NOT_LISTED)
    assert standing(station, photo) == (Status.UNREVIEWED, state, state)


def test_a_finders_label_is_searched_for_until_a_person_names_the_box(open_station):
    station = open_station("field")
    photo, (first, *_) = counted_card(station, labels={places(1)[0]: LISTED})
    taxonomy = station.taxonomy
    searches = [
        Filter(text="oriental fruit fly"),
        Filter(taxon=taxonomy.lineage(taxonomy.taxon_id_of(LISTED))[1].id),
        Filter(watch_states=frozenset({WatchState.MAYBE})),
    ]
    assert [search_finds(station, wanted) for wanted in searches] == [[first]] * 3
    assert standing(station, photo)[2] is WatchState.MAYBE

    propose(station, photo, places(3))
    assert [search_finds(station, wanted) for wanted in searches] == [[]] * 3
    station.undo()
    assert search_finds(station, searches[0]) == [first]
    determine(station, [first], NOT_LISTED)
    assert [search_finds(station, wanted) for wanted in searches] == [[]] * 3


@pytest.mark.parametrize(
    ("here", "there", "total"),
    [
        ([Box(10, 10, 50, 50)], [Box(14, 12, 48, 52)], 1),
        ([Box(10, 10, 50, 50)], [Point(31, 29)], 1),
        ([Point(30, 30)], [Point(32, 29)], 1),
        ([Box(10, 10, 50, 50)], [Point(24, 24), Point(37, 37)], 2),
        ([Box(10, 10, 50, 50), Box(14, 12, 48, 52)], [Box(100, 10, 140, 50)], 3),
    ],
)
def test_an_insect_marked_at_two_stations_counts_once(open_station, here, there, total):
    field, port = open_station("field"), open_station("port")
    photo = add_card(field)
    carry(field, port)
    add_regions(field, photo, here)
    add_regions(port, photo, there)

    from_field, from_port = bundle_of(field), bundle_of(port)
    arrivals = merge(port, from_field), merge(field, from_port)

    assert [one.repeats for one in arrivals] == [len(here) + len(there) - total] * 2
    third = open_station("third")
    carry(port, third)
    for station in (field, port, third):
        assert read_sheet(station, photo).tally.total == total
    assert records_of(field) == records_of(port)


def test_of_an_insect_marked_twice_the_alarm_counts_and_either_region_can_go(open_station):
    field, port = open_station("field"), open_station("port")
    photo = add_card(field)
    carry(field, port)
    (first,) = add_regions(field, photo, [Box(10, 10, 50, 50)])
    (second,) = add_regions(port, photo, [Box(14, 12, 48, 52)])
    carry(field, port)
    for pest, other in ((first, second), (second, first)):
        determine(port, [pest], LISTED)
        determine(port, [other], NOT_LISTED)
        tally = read_sheet(port, photo).tally
        assert [(row.name.id, row.total) for row in tally.rows] == [(LISTED, 1)]
        assert tally.repeats == 1
        delete_regions(port, [pest])
        assert read_sheet(port, photo).tally.total == 1
        port.undo()


def test_a_region_drawn_over_one_that_was_in_sight_is_a_second_insect(open_station):
    field, port = open_station("field"), open_station("port")
    photo = add_card(field)
    add_regions(field, photo, [Box(10, 10, 50, 50)])
    carry(field, port)
    add_regions(port, photo, [Box(14, 12, 48, 52)])
    assert carry(port, field).repeats == 0
    assert read_sheet(field, photo).tally.total == 2


def test_a_surveys_report_opens_with_its_listed_pests_and_its_sum_by_taxon(open_station):
    station = open_station("port", EXPERT)
    case = create_case(station)
    for seed in range(2):
        photo = add_card(station, seed=seed, case_id=case.id)
        propose(station, photo, places(3))
        pest, *others = (mark.id for mark in read_sheet(station, photo).marks)
        determine(station, [pest], LISTED)
        determine(station, others, NOT_LISTED)

    first_page = PdfReader(issue_report(station, case.id).path).pages[0].extract_text()

    top, _, total = " ".join(first_page.split()).partition("Count on all 2 counted photos: 6")
    assert "on the watch list: 2 of 8. Bactrocera dorsalis: 2" in top
    assert "Bactrocera dorsalis 2 2 On the watch list Arctia caja 4 4" in total
