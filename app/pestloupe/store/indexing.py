"""Keeps the search tables true, in the transaction that changes what they rest on."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice

from pestloupe.domain.records import UNKNOWN, Find, Name, Notice
from pestloupe.domain.records_fields import folded
from pestloupe.domain.records_rules import after_merges, name_of_find
from pestloupe.domain.suggestion import Suggestion, Verdict
from pestloupe.domain.watch import watch_state_of
from pestloupe.store.alarms import alarm_of
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.counted import counted_photos_of
from pestloupe.store.database import Database
from pestloupe.store.files import FileStore
from pestloupe.store.rows import read_finds
from pestloupe.store.vocabulary import Vocabulary

RULES_VERSION = 2
"""Raise it with any change to how a find's status or watch state is worked out."""

_BEFORE_FINDER_LABEL = "\x1f"
FINDER_LABEL = f"""CASE WHEN instr(words, '{_BEFORE_FINDER_LABEL}')
    THEN substr(words, instr(words, '{_BEFORE_FINDER_LABEL}') + 1) END"""
"""Of a row of `find_index`, which has no column for it."""
_NOT_DIAGNOSED_YET = 9.0
# Neither can be a name's id, which has no spaces.
_DIGEST, _RULES = "vocabulary digest", "rules version"
_CASE_TEXT = (
    "reference",
    "inspector",
    "place",
    "commodity",
    "origin",
    "consignment_number",
    "certificate_number",
    "notes",
    "action_taken",
)
_FINDS_THAT_MENTION = f"""
    WITH names AS MATERIALIZED (SELECT value FROM json_each(?))
    SELECT find_id FROM determinations WHERE taxon IN names OR label IN names
    UNION SELECT find_id FROM suggestions WHERE group_taxon IN names OR EXISTS (
        SELECT 1 FROM json_tree(candidates) WHERE type = 'text' AND atom IN names)
    UNION SELECT id FROM find_index WHERE {FINDER_LABEL} IN names"""


def batches(ids: Iterable[str], size: int = 2000) -> Iterator[list[str]]:
    remaining = iter(ids)
    while batch := list(islice(remaining, size)):
        yield batch


def is_current(database: Database, vocabulary: Vocabulary) -> bool:
    """False after an upgrade that brought another taxonomy, starter list or rule."""
    indexed = database.value("SELECT meaning FROM indexed_meanings WHERE id = ?", [_DIGEST])
    return bool(indexed == f"{RULES_VERSION} {vocabulary.digest}")


def update_index(
    connection: sqlite3.Connection,
    database: Database,
    files: FileStore,
    vocabulary: Vocabulary,
    notice: Notice | None,
) -> None:
    finds = set(notice.to_read_again) if notice else set()
    if not is_current(database, vocabulary):
        finds.update(_adopt_vocabulary(connection, database, vocabulary))
    if notice and "cases" in notice.kinds:
        _index_cases(connection, notice.cases)
    photos = counted_photos_of(database, finds) if finds else set()
    # Such a photo goes by the rows of its regions, so those come first.
    for batch in chain(batches(sorted(finds - photos)), batches(sorted(photos))):
        wanted = {
            find.id: _index_row(clock, find, vocabulary)
            for clock, find in read_finds(database, files, vocabulary, batch)
            if not find.withdrawn
        }
        query = f"SELECT * FROM find_index WHERE id {IN_LIST}"
        present = {row["id"]: tuple(row) for row in database.rows(query, [as_list(batch)])}
        gone = as_list(present.keys() - wanted.keys())
        connection.execute(f"DELETE FROM find_index WHERE id {IN_LIST}", [gone])
        connection.executemany(
            "REPLACE INTO find_index VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [row for find_id, row in wanted.items() if row != present.get(find_id)],
        )


def _index_cases(connection: sqlite3.Connection, case_ids: Iterable[str]) -> None:
    ids = [as_list(case_ids)]
    connection.execute(f"DELETE FROM case_index WHERE id {IN_LIST}", ids)
    for case in connection.execute(
        f"SELECT * FROM cases WHERE id {IN_LIST} AND NOT withdrawn", ids
    ):
        words = folded(" ".join(case[field] for field in _CASE_TEXT))
        connection.execute(
            "INSERT INTO case_index VALUES (?, ?, ?, ?, ?)",
            [case["id"], case["clock"], case["date"], folded(case["origin"]), words],
        )


def _index_row(clock: int, find: Find, vocabulary: Vocabulary) -> tuple[object, ...]:
    taxonomy = vocabulary.taxonomy
    name = name_of_find(find, taxonomy) or UNKNOWN
    words = folded(f"{find.evidence.name} {find.details.specimen} {find.details.notes}".rstrip())
    words = words.replace(_BEFORE_FINDER_LABEL, " ")
    if hint := find.finder_label:
        words += _BEFORE_FINDER_LABEL + (after_merges(Name(label=hint), taxonomy).label or hint)
    return (
        clock,
        find.id,
        find.evidence.case_id,
        find.evidence.media,
        find.status.value,
        find.disputed,
        name.taxon,
        name.label,
        find.suggestion.model if find.suggestion else None,
        _certainty(find.suggestion),
        alarm_of(find.watch.state if find.watch else None),
        words,
    )


def _certainty(suggestion: Suggestion | None) -> float:
    """The verdict counts first: a high probability means little for something unknown."""
    if suggestion is None:
        return _NOT_DIAGNOSED_YET
    level = (Verdict.UNKNOWN, Verdict.UNCERTAIN, Verdict.IDENTIFIED).index(suggestion.verdict)
    return 2 * level + (suggestion.candidates[0].probability if suggestion.candidates else 0.0)


def _adopt_vocabulary(
    connection: sqlite3.Connection, database: Database, vocabulary: Vocabulary
) -> list[str]:
    """Returns the finds to index again: a new taxon or a revised list concerns only some."""
    old = {row["id"]: row["meaning"] for row in database.rows("SELECT * FROM indexed_meanings")}
    new = {
        _DIGEST: f"{RULES_VERSION} {vocabulary.digest}",
        _RULES: str(RULES_VERSION),
        **_meanings(vocabulary),
    }
    changed = {name for name in old.keys() | new.keys() if old.get(name) != new.get(name)}
    connection.execute(f"DELETE FROM indexed_meanings WHERE id {IN_LIST}", [as_list(changed)])
    connection.executemany(
        "INSERT INTO indexed_meanings VALUES (?, ?)",
        [(name, new[name]) for name in changed & new.keys()],
    )
    if _RULES in changed:
        return database.column("SELECT id FROM finds")
    names = changed - {_DIGEST}
    # A finder's label is indexed under the one that it had been merged into.
    names |= {json.loads(old[name])[0] for name in names & old.keys()}
    return database.column(_FINDS_THAT_MENTION, [as_list(names)]) if names else []


@lru_cache(maxsize=8)
def _meanings(vocabulary: Vocabulary) -> dict[str, str]:
    """Cached for an undo, and for a merge, which goes through this again after its preview."""
    taxonomy, watch_list = vocabulary.taxonomy, vocabulary.watch_list
    meanings = {}
    for name in vocabulary.names:
        if taxonomy.has_label(name):
            label = taxonomy.label(name)
            is_placed = label.taxon is not None and taxonomy.has_taxon(label.taxon)
            lineage = taxonomy.lineage(label.taxon) if label.taxon and is_placed else ()
            state = watch_state_of(name, taxonomy, watch_list).state
            meanings[name] = json.dumps([label.id, state, *(one.id for one in lineage)])
    return meanings
