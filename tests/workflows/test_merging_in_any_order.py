"""Three stations do work at random and swap bundles. They must end with the same records."""

import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.names import resolve_name
from pestloupe.domain.readings import Quantity
from pestloupe.domain.regions import Box
from pestloupe.workflows.bundling import Choice
from pestloupe.workflows.cases import (
    create_case,
    edit_case,
    withdraw_case,
)
from pestloupe.workflows.counts import read_sheet
from pestloupe.workflows.determine import determine
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.finds import add_region, edit_finds, withdraw_finds
from pestloupe.workflows.readings import type_reading
from pestloupe.workflows.regions import accept_regions, shift_regions
from pestloupe.workflows.regions_proposals import set_threshold
from pestloupe.workflows.safety import check_workspace
from pestloupe.workflows.search import search_cases
from pestloupe.workflows.station import Station
from pestloupe.workflows.taxa import merge_taxa, rename_taxon
from tests.bundles import bundle_of, carry, merge, records_of
from tests.cards import propose
from tests.stations import (
    ALSO_LISTED,
    EXPERT,
    INSPECTOR,
    LISTED,
    NOT_LISTED,
    OTHER_INSPECTOR,
    add_photos,
    suggest,
    write_photo,
)


def _work(station: Station, action: str, number: int, photos: Path) -> None:
    cases = station.database.column("SELECT id FROM cases ORDER BY clock, author, id")
    finds = station.database.column("SELECT id FROM finds ORDER BY clock, author, id")
    case, find = (ids[number % len(ids)] if ids else "" for ids in (cases, finds))
    new_name = f"Maculosa {('nova', 'altera')[number % 2]}"
    {
        "case": lambda: create_case(station, reference=f"LOT {number % 2}"),
        "photo": lambda: add_evidence(station, [photos / f"{number}.jpg"], case_id=case or None),
        "name": lambda: determine(station, [find], (LISTED, ALSO_LISTED, NOT_LISTED)[number % 3]),
        "new name": lambda: determine(station, [find], resolve_name(new_name, station.taxonomy)),
        "rename": lambda: rename_taxon(station, "maculosa-nova", f"Maculosa {'abcd'[number]}x"),
        "merge": lambda: merge_taxa(
            station, *["maculosa-nova", "maculosa-altera"][:: 1 - number % 2 * 2]
        ),
        "edit": lambda: edit_case(station, case, origin=str(number)),
        "reference": lambda: edit_case(station, case, reference=f"LOT {number}"),
        "details": lambda: edit_finds(station, [find], count=number),
        "region": lambda: add_region(station, find, Box(number, 0, 12, 12)),
        "reading": lambda: type_reading(station, case, {Quantity.HUMIDITY: str(number)}),
        "withdraw": lambda: withdraw_finds(station, [find], withdrawn=bool(number)),
        "withdraw case": lambda: withdraw_case(station, case, withdrawn=bool(number % 2)),
        "undo": lambda: [station.undo() for _ in range(1 + number)],
        "redo": station.redo,
    }[action]()


def _count(station: Station, photo: str, action: str, number: int) -> None:
    boxes = [(Box(15 * n + number % 2, 0, 15 * n + 12, 12), 0.3 + n / 5) for n in range(4)]
    ids = [mark.id for mark in read_sheet(station, photo).marks]
    some = ids[number % len(ids) :][:1] if ids else []
    {
        "find": lambda: propose(station, photo, boxes, model=f"finder-{number % 2}"),
        "threshold": lambda: set_threshold(station, photo, 0.2 + number / 5),
        "accept": lambda: accept_regions(station, some),
        "delete": lambda: withdraw_finds(station, some),
        "move": lambda: shift_regions(station, some, 0, 1 + number),
        "draw": lambda: add_region(station, photo, Box(15 * number, 1, 15 * number + 11, 12)),
        "listed": lambda: [suggest(station, one, LISTED) for one in some],
    }[action]()


_COUNTING = st.sampled_from(["find", "threshold", "accept", "delete", "move", "draw", "listed"])


@settings(max_examples=3)
@given(st.lists(st.tuples(st.integers(0, 2), _COUNTING, st.integers(0, 3)), min_size=9))
def test_three_stations_that_counted_one_card_show_the_same_boxes(steps):
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        stations = [stack.enter_context(Station(Path(scratch, name))) for name in "abc"]
        (photo,) = add_photos(stations[0], 1)
        _count(stations[0], photo, "find", 0)
        first = bundle_of(stations[0])
        for station in stations[1:]:
            merge(station, first)
        for who, action, number in steps:
            _count(stations[who], photo, action, number)
        bundles = [bundle_of(station) for station in stations]
        for who, station in enumerate(stations):
            merge(station, bundles[who - 1])
            merge(station, bundles[who - 2])
        shown = [{*read_sheet(station, photo).marks} for station in stations]
        assert shown[0] == shown[1] == shown[2]


_ACTIONS = st.sampled_from(
    [
        *("case", "photo", "name", "new name", "rename", "merge", "edit", "reference", "details"),
        *("region", "reading", "withdraw", "withdraw case", "redo", "undo", "undo"),
        *["carry"] * 4,
    ]
)


@settings(max_examples=4)
@given(
    steps=st.lists(
        st.tuples(st.integers(0, 2), _ACTIONS, st.integers(0, 3)), min_size=25, max_size=40
    ),
    orders=st.lists(st.permutations([0, 1, 2, 0]), min_size=3, max_size=3),
)
def test_three_stations_agree_whatever_the_order_and_however_often(steps, orders):
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        folder = Path(scratch)
        for number in range(4):
            write_photo(folder / f"{number}.jpg", number, (16, 16))
        *stations, newcomer = (stack.enter_context(Station(folder / name)) for name in "abcd")
        for station, user in zip(stations, (INSPECTOR, OTHER_INSPECTOR, EXPERT), strict=True):
            station.set_user(user)
            _work(station, "photo", 0, folder)
        for who, action, number in [(0, "carry", 0), (1, "carry", 0), *steps]:
            if action == "carry":
                cases = sorted(search_cases(stations[who]))[:1]
                choice = Choice(case_ids=cases) if cases and number == 3 else None
                carry(stations[who], stations[(who + 1 + number % 2) % 3], choice)
            else:
                # As a user is told of a reference that is taken, or a find that was undone.
                with suppress(PestloupeError):
                    _work(stations[who], action, number, folder)

        bundles = [bundle_of(station) for station in stations]
        for station, order in zip(stations, orders, strict=True):
            for number in order:
                merge(station, bundles[number])
        merge(newcomer, bundle_of(stations[0]))
        for station in (*stations, newcomer):
            assert records_of(station) == records_of(stations[0])
        references = newcomer.database.column("SELECT reference FROM cases")
        assert len(set(references)) == len(references)
        assert check_workspace(stations[1].folder).problems == ()
