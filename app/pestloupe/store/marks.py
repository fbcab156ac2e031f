"""A photo's regions in bulk, from the search table, without their histories."""

import json
import sqlite3

from pestloupe.domain.counts import Mark, NamedBy, is_false_alarm
from pestloupe.domain.records import Name, Status
from pestloupe.domain.regions import Box
from pestloupe.store.alarms import state_of
from pestloupe.store.database import Database
from pestloupe.store.repeats import IS_REPEAT
from pestloupe.store.rows import outline_from_text

_MARKS = f"""
    SELECT finds.id, box, outline, proposed_by, count, status, taxon, label, alarm, {IS_REPEAT}
    FROM finds CROSS JOIN find_index ON find_index.id = finds.id
    WHERE evidence_id = ? AND box IS NOT NULL AND media = 'photo'
    ORDER BY finds.clock, json_extract(box, '$[1]'), json_extract(box, '$[0]'), finds.id"""


def read_marks(database: Database, evidence_id: str) -> list[Mark]:
    """By change and then from the top left, without the finder's probabilities."""
    return [_mark_from(row) for row in database.rows(_MARKS, [evidence_id])]


def _mark_from(row: sqlite3.Row) -> Mark:
    find_id, box, outline, proposed_by, count, status, taxon, label, alarm, is_repeat = row
    watch = state_of(alarm)
    name: Name | None = Name(taxon, label)
    if status != Status.UNREVIEWED:
        named_by, counts = NamedBy.PERSON, bool(taxon or not label)
    elif proposed_by and is_false_alarm(label, watch):
        named_by, counts = NamedBy.MODEL, False
    elif taxon and label:
        named_by, counts = NamedBy.MODEL, True
    else:
        # A group has no label, since the model only guessed it; "nothing recognised" no taxon.
        name, named_by, counts = None, NamedBy.NOBODY, True
    return Mark(
        id=find_id,
        box=Box(*json.loads(box)),
        outline=outline_from_text(outline),
        proposed_by=proposed_by,
        name=name,
        named_by=named_by,
        watch=watch,
        counts=counts,
        number=1 if count is None else count,
        is_repeat=bool(is_repeat),
    )
