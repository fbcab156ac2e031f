"""Insects that people marked at two stations, each unaware of the other's region.

Only the merge that brings the two together can tell them from two that overlap on purpose. It
notes the later one with an edit that changes no field, which travels like any other.
"""

import json
from collections import defaultdict
from collections.abc import Iterable

from pestloupe.domain.overlaps import pairs_on_one_insect
from pestloupe.domain.regions import Box
from pestloupe.store.change_log import BY_MODEL, Change
from pestloupe.store.database import Database

IS_REPEAT = """CASE WHEN proposed_by IS NULL THEN EXISTS (
    SELECT 1 FROM events WHERE record = finds.id AND fields = '{}') END"""
"""Of a row of `finds`."""

_DRAWN_OR_ACCEPTED = f"""SELECT record FROM events WHERE kind = 'finds'
    AND json_type(fields, '$.{BY_MODEL}') IS NULL
    AND (creates OR json_type(fields, '$.proposed_by') NOT NULL)"""
_OF_THE_REGION = f"{_DRAWN_OR_ACCEPTED} AND record = finds.id"
_ONE_STATIONS_ALONE = f"""
    SELECT finds.id, evidence_id, NOT EXISTS ({_OF_THE_REGION} AND position <= ?1), box,
        json_type(outline, '$.point') NOT NULL
    FROM evidence CROSS JOIN finds ON evidence_id = evidence.id
    WHERE evidence.id IN (
        SELECT evidence_id FROM finds WHERE id IN ({_DRAWN_OR_ACCEPTED} AND position > ?1))
    AND EXISTS (SELECT 1 FROM events WHERE record = evidence.id AND position <= ?1)
    AND media = 'photo' AND box NOT NULL AND proposed_by IS NULL AND NOT finds.withdrawn
    AND NOT (EXISTS ({_OF_THE_REGION} AND position <= ?1)
        AND EXISTS ({_OF_THE_REGION} AND events.id IN (SELECT id FROM arriving)))
    ORDER BY finds.clock, finds.id"""


def arriving_repeats(database: Database, start: int) -> list[str]:
    """While the table `arriving` holds a bundle's events, of which the new follow `start`."""
    photos: defaultdict[str, tuple[dict[str, Box], dict[str, Box]]] = defaultdict(lambda: ({}, {}))
    clicks, ages = set(), {}
    for age, row in enumerate(database.rows(_ONE_STATIONS_ALONE, [start])):
        find_id, evidence_id, is_theirs, box, is_click = row
        photos[evidence_id][is_theirs][find_id], ages[find_id] = Box(*json.loads(box)), age
        if is_click:
            clicks.add(find_id)
    return [
        max(pair, key=ages.__getitem__)
        for ours, theirs in photos.values()
        for pair in pairs_on_one_insect(ours, theirs, clicks)
    ]


def note_repeats(change: Change, find_ids: Iterable[str]) -> None:
    for find_id in find_ids:
        change.overwrite("finds", find_id, {})
