"""What a stretch of the change log touched."""

from pestloupe.domain.records import Notice
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.counted import counted_photos_of
from pestloupe.store.database import Database
from pestloupe.store.measurements import Kept

_VOCABULARY_KINDS = frozenset({"taxa", "labels", "taxon_edits", "watch_lists"})
_TOUCHED = """
    SELECT kind, record, json_extract(fields, '$.find_id'), json_extract(fields, '$.case_id'),
        json_extract(fields, '$.evidence_id'),
        creates OR json_type(fields, '$.withdrawn') IS NOT NULL
    FROM events"""


def last_position(database: Database) -> int:
    return int(database.value("SELECT max(position) FROM events") or 0)


def notice_since(database: Database, position: int) -> Notice | None:
    events = database.rows(f"{_TOUCHED} WHERE position > ?", [position])
    if not events:
        return None
    if undone := [event["record"] for event in events if event["kind"] == "undoings"]:
        events += database.rows(f"{_TOUCHED} WHERE change {IN_LIST}", [as_list(undone)])
    finds, cases, evidence, changed_evidence, come_or_gone = set(), set(), set(), set(), set()
    vocabulary = False
    for kind, record, find_id, case_id, evidence_id, comes_or_goes in events:
        finds.add(record if kind == "finds" else find_id)
        cases.add(record if kind == "cases" else case_id)
        evidence.add(evidence_id)
        vocabulary |= kind in _VOCABULARY_KINDS or (kind, record) == ("settings", "watch_list")
        if kind == "evidence":
            changed_evidence.add(record)
        elif kind == "cases" and comes_or_goes:
            come_or_gone.add(record)
        elif kind == "settings" and record == Kept.PROPOSALS.name_for(find_id):
            changed_evidence.add(find_id)  # The run holds the finder's label for each box.

    def related(column: str, table: str, key: str, ids: set[str]) -> set[str]:
        query = f"SELECT DISTINCT {column} FROM {table} WHERE {key} {IN_LIST}"
        return set(database.column(query, [as_list(ids)])) if ids else set()

    changed_evidence |= related("id", "evidence", "case_id", come_or_gone)
    finds |= related("id", "finds", "evidence_id", changed_evidence)
    evidence |= changed_evidence | related("evidence_id", "finds", "id", finds)
    cases |= related("case_id", "evidence", "id", evidence)
    return Notice(
        kinds=frozenset(event["kind"] for event in events),
        cases=frozenset(cases - {None}),
        finds=frozenset(finds - {None}),
        vocabulary=vocabulary,
        # An undone region has no row left, so only its event still names its photo.
        counted=frozenset(counted_photos_of(database, finds | evidence)),
    )
