"""Searching gives ids, quickly and in order. Their rows are then read a page at a time."""

from collections.abc import Iterable, Sequence
from itertools import chain

from pestloupe.domain.records import Role, Status
from pestloupe.domain.records_search import EVERYTHING, CaseSummary, Filter, Order
from pestloupe.store import search
from pestloupe.store.alarms import state_of
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.indexing import batches
from pestloupe.workflows.cases import get_cases
from pestloupe.workflows.station import Station


def search_finds(
    station: Station, wanted: Filter = EVERYTHING, order: Order = Order.NEWEST
) -> list[str]:
    station.workspace.refresh_index()
    return search.find_ids(station.database, station.taxonomy, wanted, order)


def search_cases(station: Station, wanted: Filter = EVERYTHING) -> list[str]:
    """Newest first: the cases that match by themselves or through one of their finds."""
    station.workspace.refresh_index()
    return search.case_ids(station.database, station.taxonomy, wanted)


def withdrawn_cases(station: Station) -> list[str]:
    return station.database.column("SELECT id FROM cases WHERE withdrawn ORDER BY clock DESC")


def case_summaries(station: Station, case_ids: Iterable[str]) -> list[CaseSummary]:
    station.workspace.refresh_index()
    with station.database.snapshot():
        cases = get_cases(station, case_ids)
        rows = station.database.rows(
            f"""SELECT case_id, count(*), sum(status = 'unreviewed'), sum(status = 'confirmed'),
                min(alarm)
            FROM find_index WHERE case_id {IN_LIST} GROUP BY case_id""",
            [as_list(case.id for case in cases)],
        )
    counts = {row[0]: (row[1], row[2], row[3], state_of(row[4])) for row in rows}
    return [CaseSummary(case, *counts.get(case.id, (0, 0, 0, None))) for case in cases]


def status_counts(station: Station) -> dict[Status, int]:
    sums = ", ".join(f"sum(status = '{status}')" for status in Status)
    rows = station.database.rows(f"SELECT {sums} FROM find_index")
    return {status: (rows and rows[0][column]) or 0 for column, status in enumerate(Status)}


def next_unreviewed(station: Station, find_ids: Sequence[str], after: int = -1) -> int | None:
    """The position of the next find that waits for this user, going round past the end.

    For an expert that includes tentative names and disagreements.
    """
    is_expert = station.user.role is Role.EXPERT
    waits = "status != 'confirmed' OR disputed" if is_expert else "status = 'unreviewed'"
    query = f"""SELECT min(key) FROM json_each(?) AS wanted
        CROSS JOIN find_index ON find_index.id = wanted.value WHERE {waits}"""
    passed = after + 1
    for batch in batches(chain(find_ids[passed:], find_ids[:passed]), 500):
        offset: int | None = station.database.value(query, [as_list(batch)])
        if offset is not None:
            return (passed + offset) % len(find_ids)
        passed += len(batch)
    return None
