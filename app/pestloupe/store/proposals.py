"""The finder's boxes. All of a run are kept in one record; those over the threshold are finds."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from pestloupe.domain.counts import Mark, Sheet
from pestloupe.domain.outlines import Point
from pestloupe.domain.overlaps import on_the_same_insect
from pestloupe.domain.records import Find
from pestloupe.domain.regions import Box
from pestloupe.store.change_log import BY_MODEL, Change
from pestloupe.store.counted import proposal_id
from pestloupe.store.database import Database
from pestloupe.store.marks import read_marks
from pestloupe.store.measurements import Kept, read_kept

RETIRED = 2
"""In `finds.withdrawn`: taken back by a threshold or a rerun, where a person's deletion is 1."""


def read_proposed(database: Database, evidence_id: str) -> Sheet:
    """The photo's regions, with what the finder's last run adds to them."""
    marks = read_marks(database, evidence_id)
    run = read_kept(database, Kept.PROPOSALS, evidence_id)
    if run is None:
        return Sheet(marks=tuple(marks))
    offered = {}
    for *edges, probability in run["boxes"]:
        find_id = proposal_id(evidence_id, box := Box(*edges))
        offered[find_id] = Mark(
            id=find_id, box=box, proposed_by=run["model"], probability=probability
        )
    listed = {mark.id: mark.box for mark in marks if mark.proposed_by and mark.is_fixed}
    offered = _not_yet_marked(offered, _decided(database, evidence_id), listed)
    shown = [
        replace(mark, probability=offer.probability)
        if (offer := offered.pop(mark.id, None))
        else mark
        for mark in marks
    ]
    chosen = read_kept(database, Kept.THRESHOLD, evidence_id)
    return Sheet(
        marks=tuple(shown),
        reserve=tuple(offered.values()),
        finder=run["model"],
        threshold=run["threshold"] if chosen is None else chosen,
    )


def retired_ids(database: Database, evidence_id: str) -> list[str]:
    query = f"SELECT id FROM finds WHERE evidence_id = ? AND withdrawn = {RETIRED} ORDER BY id"
    return database.column(query, [evidence_id])


def bring_back(database: Database, change: Change, evidence_id: str, finds: Sequence[Find]) -> None:
    """Retired proposals that are listed pests."""
    free = _not_drawn_over(database, evidence_id, {one.id: one.box for one in finds if one.box})
    for find in finds:
        if find.id in free and find.box:
            _write(change, evidence_id, find.id, find.box, find.proposed_by, 0)


def settle(database: Database, change: Change, evidence_id: str) -> None:
    """Makes the proposed finds agree with the run, the threshold and people's regions."""
    sheet = read_proposed(database, evidence_id)
    if sheet.threshold is None:
        return
    query = """SELECT id, box, proposed_by FROM finds
        WHERE evidence_id = ? AND proposed_by IS NOT NULL AND NOT withdrawn"""
    present = {row["id"]: row for row in database.rows(query, [evidence_id])}
    wanted = {
        mark.id: mark.box
        for mark in (*sheet.marks, *sheet.reserve)
        if mark.probability is not None and mark.probability >= sheet.threshold
    }
    listed = {mark.id: mark.box for mark in sheet.marks if mark.proposed_by and mark.is_fixed}
    staying = _not_drawn_over(database, evidence_id, listed)
    write = partial(_write, change, evidence_id)
    for find_id, row in present.items():
        if find_id not in wanted and find_id not in staying:
            write(find_id, Box(*json.loads(row["box"])), row["proposed_by"], RETIRED)
    for find_id, box in wanted.items():
        if find_id not in present or present[find_id]["proposed_by"] != sheet.finder:
            write(find_id, box, sheet.finder, 0)


def _write(
    change: Change, evidence_id: str, find_id: str, box: Box, model: str | None, withdrawn: int
) -> None:
    fields = {"evidence_id": evidence_id, "box": box, "proposed_by": model}
    change.create("finds", {**fields, "withdrawn": withdrawn, BY_MODEL: True}, find_id)


def _not_drawn_over(database: Database, evidence_id: str, listed: Mapping[str, Box]) -> set[str]:
    """Only a person's own region on the same insect takes the place of a listed pest."""
    drawn = [
        place
        for find_id, place in _decided(database, evidence_id).items()
        if isinstance(place, Point) or find_id != proposal_id(evidence_id, place)
    ]
    taken = on_the_same_insect(list(listed.values()), drawn)
    return {find_id for find_id, is_taken in zip(listed, taken, strict=True) if not is_taken}


def _decided(database: Database, evidence_id: str) -> dict[str, Box | Point]:
    """Where people have drawn, accepted or deleted a region."""
    rows = database.rows(
        """SELECT id, box, json_extract(outline, '$.point') FROM finds
        WHERE evidence_id = ? AND box IS NOT NULL AND (proposed_by IS NULL OR withdrawn = 1)""",
        [evidence_id],
    )
    return {
        find_id: Point(*json.loads(point)) if point else Box(*json.loads(box))
        for find_id, box, point in rows
    }


def _not_yet_marked(
    offered: Mapping[str, Mark], decided: Mapping[str, Box | Point], listed: Mapping[str, Box]
) -> dict[str, Mark]:
    """A box of this same run stands only for itself: the finder has told it from its neighbours."""
    others = [
        place
        for find_id, place in {**listed, **decided}.items()
        if find_id not in offered or offered[find_id].box != place
    ]
    undecided = [mark for mark in offered.values() if mark.id not in decided]
    taken = on_the_same_insect([mark.box for mark in undecided], others)
    return {mark.id: mark for mark, is_taken in zip(undecided, taken, strict=True) if not is_taken}
