"""What a count adds to finds: the finder's labels to its boxes, and people's names to its photo."""

import hashlib
import json
from collections.abc import Iterable
from functools import cache, partial

from pestloupe.domain.counts import with_finder_label, with_named_regions
from pestloupe.domain.records import Find, Status
from pestloupe.domain.regions import Box
from pestloupe.domain.watch import WatchState
from pestloupe.store.alarms import alarm_of, state_of
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.database import Database
from pestloupe.store.measurements import Kept
from pestloupe.store.vocabulary import Vocabulary

_IS_COUNTED = f"""EXISTS (SELECT 1 FROM settings
    WHERE settings.id = '{Kept.PROPOSALS.name_for("")}' || evidence_id AND value != 'null')"""
_REGIONS = """FROM finds AS region CROSS JOIN find_index ON find_index.id = region.id
    WHERE region.evidence_id = photo.id AND region.box NOT NULL"""
# What is no insect has no say, unless it is in dispute and could be a listed pest.
_NAMED_THROUGHOUT = f"""
    SELECT id, (SELECT min(status = 'confirmed' AND NOT disputed) {_REGIONS}),
        (SELECT min(alarm) {_REGIONS}
            AND (taxon NOT NULL OR label IS NULL OR alarm <= {alarm_of(WatchState.MAYBE)}))
    FROM finds AS photo WHERE id {IN_LIST} AND {_IS_COUNTED}
    AND NOT EXISTS (SELECT 1 {_REGIONS} AND status = 'unreviewed')"""


def proposal_id(evidence_id: str, box: Box) -> str:
    """From its place, so that two stations that count one photo agree on its finds."""
    return hashlib.sha256(f"{evidence_id} {list(box)}".encode()).hexdigest()[:24]


def finder_labels(database: Database, evidence_id: str) -> dict[str, str]:
    """By find, from the last run of a finder that tells kinds apart."""
    query = """SELECT value FROM settings WHERE id = ? AND instr(value, '"labels"')"""
    run = json.loads(database.value(query, [Kept.PROPOSALS.name_for(evidence_id)]) or "{}")
    if not run.get("labels"):
        return {}
    return {
        proposal_id(evidence_id, Box(*edges)): label
        for (*edges, _), label in zip(run["boxes"], run["labels"], strict=True)
        if label
    }


def counted_photos_of(database: Database, find_ids: Iterable[str]) -> set[str]:
    """Those that the finder was run on, and that are or hold one of the finds."""
    query = f"SELECT DISTINCT evidence_id FROM finds WHERE id {IN_LIST} AND {_IS_COUNTED}"
    return set(database.column(query, [as_list(find_ids)]))


def with_counts(database: Database, vocabulary: Vocabulary, finds: list[Find]) -> list[Find]:
    """A photo's regions are read from the search table, so they are indexed before it."""
    wholes = [find.id for find in finds if not (find.region or find.determination)]
    rows = database.rows(_NAMED_THROUGHOUT, [as_list(wholes)]) if wholes else []
    named = {
        photo_id: (Status.CONFIRMED if is_confirmed else Status.TENTATIVE, state)
        for photo_id, is_confirmed, alarm in rows
        if alarm is not None and (state := state_of(alarm))
    }
    labels_of = cache(partial(finder_labels, database))

    def completed(find: Find) -> Find:
        if find.id in named:
            return with_named_regions(find, *named[find.id], vocabulary.taxonomy)
        is_unnamed_box = find.box and not find.determination
        if is_unnamed_box and (label := labels_of(find.evidence.id).get(find.id)):
            return with_finder_label(find, label, vocabulary.taxonomy, vocabulary.watch_list)
        return find

    return list(map(completed, finds))
