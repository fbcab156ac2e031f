"""What a count does to the photo's own standing, to searches, and in a merge."""

import pytest
from pypdf import PdfReader

from pestloupe.domain.outlines import Point
from pestloupe.domain.records import UNKNOWN, Status
from pestloupe.domain.records_search import Filter
from pestloupe.domain.regions import Box
from pestloupe.domain.suggestion import Verdict
from pestloupe.domain.taxonomy import NOT_A_PEST, Taxon
from pestloupe.domain.watch import WatchState, watch_state_of
from pestloupe.store.alarms import alarm_of
from pestloupe.workflows.background_diagnosis import diagnose_pending
from pestloupe.workflows.cases import create_case
from pestloupe.workflows.counts import read_sheet
from pestloupe.workflows.determine import determine
from pestloupe.workflows.examples import determined_finds
from pestloupe.workflows.finds import edit_finds, get_find
from pestloupe.workflows.regions import add_regions, delete_regions, reject_regions
from pestloupe.workflows.report import issue_report
from pestloupe.workflows.search import case_summaries, search_finds
from pestloupe.workflows.taxa import add_taxa, merge_taxa
from tests.bundles import bundle_of, carry, merge, open_station, records_of
from tests.cards import add_card, places, propose
from tests.stations import ALSO_LISTED, EXPERT, LISTED, NOT_LISTED, suggest
from tests.terminal import run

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


def first_page_of(station, case_id):
    return " ".join(PdfReader(issue_report(station, case_id).path).pages[0].extract_text().split())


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


def test_a_card_follows_the_undo_of_a_drawn_region(open_station):
    station = open_station("port", EXPERT)
    photo, boxes = counted_card(station)
    reject_regions(station, boxes)
    with station.change("Draw and name"):
        determine(station, add_regions(station, photo, [Box(300, 300, 340, 340)]), NOT_LISTED)
    waiting = Filter(statuses=frozenset({Status.UNREVIEWED}))
    assert search_finds(station, waiting) == []

    notices = []
    station.subscribe(notices.append)
    station.undo()

    assert search_finds(station, waiting) == [photo]
    assert standing(station, photo)[2] is WatchState.CANNOT_TELL
    assert photo in notices[-1].to_read_again


def test_a_confirmed_card_does_not_print_the_models_name_for_it(open_station):
    station = open_station("port", EXPERT)
    photo, boxes = counted_card(station, NOT_A_PEST, 0.99, Verdict.IDENTIFIED)
    determine(station, boxes, LISTED)
    (card,) = (one for one in run("--workspace", station.folder, "finds") if one["id"] == photo)
    assert [card[key] for key in ("status", "watch", "name")] == ["confirmed", "listed", None]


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


def test_a_finders_listed_label_raises_its_alarm_again_when_a_merge_of_taxa_is_undone(open_station):
    station = open_station("field")
    photo, (first, *_) = counted_card(station, labels={places(1)[0]: "kudzu-moth"})
    edit_finds(station, [first], notes="Scanned label: 12\x1f34")
    add_taxa(station, [Taxon("kudzu-moth", "Kudzu moth")])
    assert standing(station, photo)[2] is WatchState.MAYBE
    merge_taxa(station, "kudzu-moth", NOT_LISTED)
    assert standing(station, photo)[2] is not WatchState.MAYBE
    station.undo()
    assert standing(station, photo)[2] is WatchState.MAYBE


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


def test_two_listed_names_for_one_insect_both_stay_in_the_count(open_station):
    field, port = open_station("field"), open_station("port")
    photo = add_card(field)
    carry(field, port)
    determine(field, add_regions(field, photo, [Box(10, 10, 50, 50)]), LISTED)
    determine(port, add_regions(port, photo, [Box(14, 12, 48, 52)]), ALSO_LISTED)
    carry(field, port)
    assert {row.name.id for row in read_sheet(port, photo).tally.rows} == {LISTED, ALSO_LISTED}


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

    top, _, total = first_page_of(station, case.id).partition("Count on all 2 counted photos: 6")
    assert "on the watch list: 2 of 8. Bactrocera dorsalis: 2" in top
    assert "Bactrocera dorsalis 2 2 On the watch list Arctia caja 4 4" in total


def test_a_surveys_sum_includes_a_card_with_one_insect_marked_by_hand(open_station):
    station = open_station("port", EXPERT)
    case = create_case(station)
    for seed, count in enumerate([2, 2, 1]):
        photo = add_card(station, seed=seed, case_id=case.id)
        determine(station, add_regions(station, photo, places(count)), NOT_LISTED)
    assert "Count on all 3 counted photos: 5" in first_page_of(station, case.id)


def test_a_report_says_how_many_listed_pests_its_top_has_no_room_for(open_station):
    station = open_station("port", EXPERT)
    taxonomy, photo = station.taxonomy, add_card(station)
    pests = [
        taxon
        for taxon in taxonomy.taxa
        if watch_state_of(taxon.id, taxonomy, station.watch_list).state is WatchState.LISTED
    ][:11]
    for find_id, pest in zip(add_regions(station, photo, places(11)), pests, strict=True):
        determine(station, [find_id], pest.id)
    page = first_page_of(station, get_find(station, photo).evidence.case_id)
    assert sum(f"{pest.name}: 1" in page for pest in pests) == 10 and "And 1 more." in page


def test_the_first_report_after_an_upgrade_counts_by_the_list_now_in_force(open_station):
    station = open_station("port", EXPERT)
    photo, boxes = counted_card(station)
    determine(station, boxes, LISTED)
    case_id = get_find(station, photo).evidence.case_id
    diagnose_pending(station)
    with station.database.writing() as connection:
        # As left by a release whose starter list lacked the pest.
        connection.execute("UPDATE find_index SET alarm = ?", [alarm_of(WatchState.NOT_LISTED)])
        connection.execute("DELETE FROM indexed_meanings")
    pages = PdfReader(issue_report(station, case_id).path).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert "Bactrocera dorsalis 3 3 On the watch list" in text
