"""Rows of the record tables as the domain's types."""

import datetime as dt
import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from pestloupe.domain.outlines import Outline, outline_from
from pestloupe.domain.records import (
    Basis,
    Case,
    Condition,
    Determination,
    Evidence,
    Find,
    FindDetails,
    Name,
    Pathway,
    Priority,
)
from pestloupe.domain.records_fields import CASE_FIELDS
from pestloupe.domain.records_rules import judge, standing
from pestloupe.domain.regions import SOUND, Box, Region, Span
from pestloupe.domain.suggestion import Candidate, Flaw, Group, Suggestion, Verdict
from pestloupe.domain.taxonomy import Stage
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.counted import with_counts
from pestloupe.store.database import Database
from pestloupe.store.files import FileStore
from pestloupe.store.vocabulary import Vocabulary

_FINDS = f"""
    SELECT finds.*, evidence.case_id, evidence.sha256, evidence.size, evidence.name,
        evidence.media, evidence.properties, evidence.taken_at, evidence.latitude,
        evidence.longitude, evidence.author AS added_by, evidence.time AS added_at,
        evidence.withdrawn AS evidence_withdrawn, cases.withdrawn AS case_withdrawn
    FROM finds
    JOIN evidence ON evidence.id = finds.evidence_id
    JOIN cases ON cases.id = evidence.case_id
    WHERE finds.id {IN_LIST}"""
_CURRENT_SUGGESTIONS = f"""
    SELECT * FROM suggestions WHERE id IN (
        SELECT (
            SELECT id FROM suggestions WHERE find_id = finds.id AND box IS finds.box
            ORDER BY clock DESC, id DESC LIMIT 1)
        FROM finds WHERE id {IN_LIST})"""


def case_from(row: sqlite3.Row) -> Case:
    fields = {name: row[name] for name in CASE_FIELDS}
    fields["date"] = dt.date.fromisoformat(row["date"])
    fields["priority"] = Priority(row["priority"])
    fields["pathway"] = row["pathway"] and Pathway(row["pathway"])
    return Case(id=row["id"], withdrawn=bool(row["withdrawn"]), **fields)


def region_from(text: str | None, media: str) -> Region | None:
    return (Span if media == SOUND else Box)(*json.loads(text)) if text else None


def outline_from_text(text: str | None) -> Outline | None:
    return outline_from(json.loads(text)) if text else None


def suggestion_fields(suggestion: Suggestion) -> dict[str, Any]:
    group = suggestion.group
    return {
        "model": suggestion.model,
        "verdict": suggestion.verdict,
        "candidates": [(one.label, float(one.probability)) for one in suggestion.candidates],
        "group_taxon": group.taxon if group else None,
        "group_probability": float(group.probability) if group else None,
        "flaws": suggestion.flaws,
    }


def suggestion_from(row: sqlite3.Row) -> Suggestion:
    return Suggestion(
        model=row["model"],
        verdict=Verdict(row["verdict"]),
        candidates=tuple(Candidate(*pair) for pair in json.loads(row["candidates"])),
        group=row["group_taxon"] and Group(row["group_taxon"], row["group_probability"]),
        flaws=tuple(map(Flaw, json.loads(row["flaws"]))),
    )


def read_determinations(
    database: Database, find_ids: Iterable[str]
) -> defaultdict[str, list[Determination]]:
    """By find, oldest first."""
    query = f"SELECT * FROM determinations WHERE find_id {IN_LIST} ORDER BY clock, id"
    by_find = defaultdict(list)
    for row in database.rows(query, [as_list(find_ids)]):
        by_find[row["find_id"]].append(
            Determination(
                id=row["id"],
                find_id=row["find_id"],
                name=Name(row["taxon"], row["label"]),
                confirmed=bool(row["confirmed"]),
                basis=Basis(row["basis"]),
                author=row["author"],
                time=dt.datetime.fromisoformat(row["time"]),
                note=row["note"],
                replaces=tuple(json.loads(row["replaces"])),
                suggested_label=row["suggested_label"],
            )
        )
    return by_find


def read_finds(
    database: Database, files: FileStore, vocabulary: Vocabulary, find_ids: list[str]
) -> list[tuple[int, Find]]:
    """Each with the clock of its creation, in no order. Call inside a snapshot."""
    ids = [as_list(find_ids)]
    suggestions = {
        row["find_id"]: suggestion_from(row) for row in database.rows(_CURRENT_SUGGESTIONS, ids)
    }
    determinations = read_determinations(database, find_ids)
    clocks, finds = [], []
    for row in database.rows(_FINDS, ids):
        suggestion, history = suggestions.get(row["id"]), determinations[row["id"]]
        disputed, watch = judge(history, suggestion, vocabulary.taxonomy, vocabulary.watch_list)
        find = Find(
            id=row["id"],
            evidence=_evidence_from(row, files),
            region=region_from(row["box"], row["media"]),
            details=_details_from(row),
            suggestion=suggestion,
            determinations=tuple(history),
            determination=standing(history),
            disputed=disputed,
            watch=watch,
            withdrawn=bool(row["withdrawn"] or row["evidence_withdrawn"] or row["case_withdrawn"]),
            outline=outline_from_text(row["outline"]),
            proposed_by=row["proposed_by"],
        )
        clocks.append(row["clock"])
        finds.append(find)
    return list(zip(clocks, with_counts(database, vocabulary, finds), strict=True))


def _evidence_from(row: sqlite3.Row, files: FileStore) -> Evidence:
    properties = json.loads(row["properties"])
    return Evidence(
        id=row["evidence_id"],
        case_id=row["case_id"],
        name=row["name"],
        path=files.path_of(row["sha256"]),
        sha256=row["sha256"],
        size=row["size"],
        media=row["media"],
        width=properties.get("width", 0),
        height=properties.get("height", 0),
        seconds=properties.get("seconds", 0.0),
        rate=properties.get("rate", 0),
        channels=properties.get("channels", 0),
        taken_at=row["taken_at"] and dt.datetime.fromisoformat(row["taken_at"]),
        latitude=row["latitude"],
        longitude=row["longitude"],
        added_by=row["added_by"],
        added_at=dt.datetime.fromisoformat(row["added_at"]),
        withdrawn=bool(row["evidence_withdrawn"]),
    )


def _details_from(row: sqlite3.Row) -> FindDetails:
    return FindDetails(
        stage=row["stage"] and Stage(row["stage"]),
        condition=row["condition"] and Condition(row["condition"]),
        count=row["count"],
        specimen=row["specimen"],
        referred=bool(row["referred"]),
        notes=row["notes"],
        left_out=bool(row["left_out"]),
    )
