"""Joining another station's events to the log, and telling what that did."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pestloupe.store.change_log import BY_MODEL, COUNTS, EVENT_COLUMNS, PARENTS, Change, Event
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.database import Database
from pestloupe.store.descriptions import IS_DESCRIPTION
from pestloupe.store.measurements import SET_BY_PEOPLE, Kept
from pestloupe.store.notices import last_position
from pestloupe.store.repairs import APART, IS_REPAIR, KEPT, repair, repairs_in_force
from pestloupe.store.repeats import arriving_repeats
from pestloupe.store.travelling import own_settings

_MADE_ONCE = "('cases', 'evidence', 'determinations', 'reports')"
_IS_NEW = f"position > ?1 AND NOT {IS_REPAIR}"
_NEW_RECORDS = f"""
    SELECT record FROM events AS new WHERE {_IS_NEW} AND kind = ?2 AND creates AND NOT EXISTS (
        SELECT 1 FROM events WHERE record = new.record AND kind = ?2 AND position <= ?1)"""
_IS_MEASUREMENT = f"""(kind = 'settings' AND substr(record, 1, instr(record, ':') - 1)
    IN ({", ".join(f"'{kept}'" for kept in SET_BY_PEOPLE)}))"""
# A bundle holds all that its sender knew of a record, so neither author had seen the other's.
_RIVAL_EDITS = f"""
    WITH theirs AS MATERIALIZED (
        SELECT kind, record, fields FROM events WHERE {_IS_NEW} AND {COUNTS}
        AND (kind = 'readings' OR {IS_DESCRIPTION} OR {_IS_MEASUREMENT}
            OR (kind IN ('cases', 'evidence', 'finds') AND NOT creates)))
    SELECT DISTINCT theirs.kind, theirs.record, their.key
    FROM theirs CROSS JOIN events ON events.record = theirs.record AND events.kind = theirs.kind,
        json_each(theirs.fields) AS their, json_each(events.fields) AS our
    WHERE position <= ?1 AND events.id NOT IN (SELECT id FROM arriving) AND NOT {IS_REPAIR}
    AND json_extract(events.fields, '$.{BY_MODEL}') IS NULL
    AND {COUNTS} AND our.key = their.key AND our.value IS NOT their.value
    ORDER BY 1, 2, 3"""


class UnsoundEventsError(Exception):
    """Its text is the id of the event or record at fault."""


class RivalEdit(NamedTuple):
    kind: str
    record: str
    field: str


class Joined(NamedTuple):
    start: int
    """The new events lie after this position."""
    events: int
    rival_edits: list[RivalEdit]
    kept: list[Event]
    """The creations that were undone at one station, and now count all the same."""
    set_apart: list[Event]
    """The edits that now give an ending to a reference which two cases had."""
    repeats: list[str]
    """The later of each two regions that people drew on one insect, here and there."""


def join(database: Database, change: Change, events: Iterable[Event]) -> Joined:
    """The caller rolls the transaction back on an error."""
    connection, start = change.log.connection, last_position(database)
    repairs = {*repairs_in_force(database, KEPT), *repairs_in_force(database, APART)}
    connection.execute(f"CREATE TEMP TABLE arriving ({EVENT_COLUMNS}, PRIMARY KEY (id))")
    connection.executemany("INSERT OR IGNORE INTO arriving VALUES (?,?,?,?,?,?,?,?,?)", events)
    _refuse_any(
        database,
        """SELECT id FROM arriving AS a CROSS JOIN events AS e USING (id)
        WHERE (a.clock, a.change, a.author, a.time, a.kind, a.record, a.creates, a.fields)
        != (e.clock, e.change, e.author, e.time, e.kind, e.record, e.creates, e.fields)""",
    )
    with _own_choices_kept(database, change):
        count = connection.execute(
            f"""INSERT INTO events ({EVENT_COLUMNS}) SELECT {EVENT_COLUMNS} FROM arriving
            WHERE id NOT IN (SELECT id FROM events) ORDER BY rowid"""
        ).rowcount
        change.log.project_since(start)
    repair(database, change)
    _refuse_strays(database, start)
    rivals = [RivalEdit(*row) for row in database.rows(_RIVAL_EDITS, [start])]
    repeats = arriving_repeats(database, start)
    connection.execute("DROP TABLE arriving")
    kept, apart = (
        [event for event in repairs_in_force(database, ending) if event not in repairs]
        for ending in (KEPT, APART)
    )
    return Joined(start, count, rivals, kept, apart, repeats)


@contextmanager
def _own_choices_kept(database: Database, change: Change) -> Iterator[None]:
    """A copy of a workspace shares its past, and an undo there must not reach the choices here."""

    def active_models() -> dict[str, str | None]:
        query = "SELECT task, model FROM activations ORDER BY clock, id"
        return {row["task"]: row["model"] for row in database.rows(query)}

    settings, models = own_settings(database), active_models()
    yield
    now = own_settings(database)
    for name in sorted(settings.keys() | now.keys()):
        if settings.get(name) != now.get(name):
            change.create("settings", {"value": settings.get(name, "null")}, name)
    active = active_models()
    for task in sorted(models.keys() | active.keys()):
        if models.get(task) != active.get(task):
            change.create("activations", {"task": task, "model": models.get(task)})


def _refuse_strays(database: Database, start: int) -> None:
    _refuse_any(
        database,
        f"""SELECT id FROM events AS new WHERE {_IS_NEW} AND CASE
            WHEN creates THEN kind IN {_MADE_ONCE} AND EXISTS (
                SELECT 1 FROM events WHERE record = new.record AND kind = new.kind AND creates
                AND position != new.position AND NOT {IS_REPAIR})
            ELSE NOT EXISTS (
                SELECT 1 FROM events WHERE record = new.record AND kind = new.kind AND creates)
            END""",
        start,
    )
    for table, column, parent in PARENTS:
        orphans = f"{column} NOT NULL AND {column} NOT IN (SELECT id FROM {parent})"
        _refuse_any(database, f"SELECT id FROM {table} WHERE {orphans}")


def _refuse_any(database: Database, query: str, *parameters: object) -> None:
    if (faulty := database.value(f"{query} LIMIT 1", parameters)) is not None:
        raise UnsoundEventsError(faulty)


def new_rows(database: Database, start: int, kind: str) -> Iterator[sqlite3.Row]:
    """The records that this station had not heard of, without any that are undone."""
    query = f"SELECT * FROM {kind} WHERE id IN ({_NEW_RECORDS}) ORDER BY clock, id"
    return database.stream(query, [start, kind])


def touched_rows(database: Database, start: int, kind: str) -> Iterator[sqlite3.Row]:
    """The records of the new events, and of the changes that those undo or redo."""
    return database.stream(
        f"""SELECT * FROM {kind} WHERE id IN (
            SELECT record FROM events WHERE position > ?1 AND kind = ?2
            UNION SELECT record FROM events WHERE kind = ?2 AND change IN (
                SELECT record FROM events WHERE position > ?1 AND kind = 'undoings'))""",
        [start, kind],
    )


def touched_counts(database: Database, start: int) -> list[str]:
    """The photos that the finder was run on, where a region, its run or a suggestion is new."""
    photos = {row["evidence_id"] for row in touched_rows(database, start, "finds")}
    suggested = as_list({row["find_id"] for row in touched_rows(database, start, "suggestions")})
    photos |= {*database.column(f"SELECT evidence_id FROM finds WHERE id {IN_LIST}", [suggested])}
    photos |= {row["id"].partition(":")[2] for row in touched_rows(database, start, "settings")}
    query = f"SELECT substr(id, instr(id, ':') + 1) FROM settings WHERE id {IN_LIST} ORDER BY id"
    return database.column(query, [as_list(map(Kept.PROPOSALS.name_for, photos))])


def changes_to_known_records(database: Database, start: int) -> Counter[str]:
    """How many records that were here are `edited` or `withdrawn`, and how many steps `undone`."""
    edits = database.rows(
        f"""SELECT max(json_extract(fields, '$.withdrawn')) FROM events AS new
        WHERE {_IS_NEW} AND NOT creates AND {COUNTS.replace("events.", "new.")}
        AND EXISTS (SELECT 1 FROM events WHERE record = new.record AND position <= ?1)
        GROUP BY kind, record""",
        [start],
    )
    counts = Counter("withdrawn" if is_withdrawn else "edited" for (is_withdrawn,) in edits)
    counts["undone"] = database.value(
        f"""SELECT count(*) FROM undoings WHERE undone
        AND id IN (SELECT record FROM events WHERE position > ?1 AND kind = 'undoings')
        AND EXISTS (SELECT 1 FROM events WHERE change = undoings.id AND position <= ?1
            AND NOT {IS_REPAIR})""",
        [start],
    )
    return counts
