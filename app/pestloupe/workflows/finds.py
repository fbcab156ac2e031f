"""Reading finds, drawing regions, and filling in a find's details."""

import datetime as dt
from collections.abc import Iterable

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.records import Determination, Evidence, Find, PastSuggestion
from pestloupe.domain.records_fields import FIND_FIELDS, checked
from pestloupe.domain.regions import SOUND, Box, Region, Span
from pestloupe.domain.text import tr
from pestloupe.store.change_log import Change, to_json
from pestloupe.store.indexing import batches
from pestloupe.store.proposals import settle
from pestloupe.store.rows import suggestion_from
from pestloupe.workflows.station import Station

MOST_SPANS = 50_000
"""On one recording."""


def get_finds(station: Station, find_ids: Iterable[str]) -> list[Find]:
    """A page of finds, in the order asked for, without any that were undone."""
    return station.workspace.finds(find_ids)


def get_find(station: Station, find_id: str) -> Find:
    return next(iter(require_finds(station, [find_id])))


def require_finds(station: Station, find_ids: Iterable[str]) -> Iterable[Find]:
    """Each once, read a page at a time. One that is gone stops the whole action."""
    for batch in batches(dict.fromkeys(find_ids)):
        finds = get_finds(station, batch)
        if len(finds) < len(batch):
            raise PestloupeError(
                tr("This find no longer exists. If it was undone, Redo brings it back.")
            )
        yield from finds


def find_ids_of_case(station: Station, case_id: str, *, withdrawn: bool = False) -> list[str]:
    """In the order added, each piece of evidence before its regions; or the withdrawn ones.

    A model's proposal that nobody accepted was never a record, so it is not among the withdrawn.
    """
    return station.database.column(
        """SELECT finds.id FROM evidence JOIN finds ON finds.evidence_id = evidence.id
        WHERE case_id = ?1 AND (evidence.withdrawn OR finds.withdrawn) = ?2
        AND NOT (?2 AND proposed_by IS NOT NULL)
        ORDER BY evidence.clock, evidence.id, finds.box IS NOT NULL, finds.clock, finds.id""",
        [case_id, withdrawn],
    )


def strip_ids_of_case(station: Station, case_id: str) -> list[str]:
    """As `find_ids_of_case`, without the regions of photos, which may run to thousands."""
    return station.database.column(
        """SELECT finds.id FROM evidence JOIN finds ON finds.evidence_id = evidence.id
        WHERE case_id = ? AND NOT (evidence.withdrawn OR finds.withdrawn)
        AND (finds.box IS NULL OR media = ?)
        ORDER BY evidence.clock, evidence.id, finds.box IS NOT NULL, finds.clock, finds.id""",
        [case_id, SOUND],
    )


def finds_of_case(station: Station, case_id: str) -> list[Find]:
    return get_finds(station, find_ids_of_case(station, case_id))


def regions_of(station: Station, evidence_id: str) -> list[Find]:
    query = """SELECT id FROM finds WHERE evidence_id = ? AND box IS NOT NULL AND NOT withdrawn
        ORDER BY clock, id"""
    return get_finds(station, station.database.column(query, [evidence_id]))


def history(station: Station, find_id: str) -> list[PastSuggestion | Determination]:
    """Everything that models and people have said of a find, in the order it was said."""
    database = station.database
    with database.snapshot():
        entries: dict[str, PastSuggestion | Determination] = {
            row["id"]: PastSuggestion(suggestion_from(row), dt.datetime.fromisoformat(row["time"]))
            for row in database.rows("SELECT * FROM suggestions WHERE find_id = ?", [find_id])
        }
        entries.update({one.id: one for one in get_find(station, find_id).determinations})
        order = database.column(
            """SELECT id, clock FROM suggestions WHERE find_id = ?1
            UNION ALL SELECT id, clock FROM determinations WHERE find_id = ?1 ORDER BY clock, id""",
            [find_id],
        )
    return [entries[entry_id] for entry_id in order]


def add_region(station: Station, evidence_id: str, region: Region) -> Find:
    """It is cut to the photo or recording. The same box or span twice is one region."""
    with station.change(tr("Draw a region")) as change:
        evidence = get_find(station, evidence_id).evidence
        region = _cut_to(evidence, region)
        query = "SELECT id FROM finds WHERE evidence_id = ? AND box = ? AND NOT withdrawn"
        known = station.database.value(query, [evidence.id, to_json(region)])
        fields = {"evidence_id": evidence.id, "box": region}
        if known and get_find(station, known).proposed_by:
            adopt(change, known)
        find_id = known or change.create("finds", fields)
        settle(station.database, change, evidence.id)
        return get_find(station, find_id)


def add_spans(station: Station, evidence_id: str, spans: Iterable[Span]) -> list[tuple[str, bool]]:
    """As `add_region`, for a whole table. Returns the id of each, and whether it is new."""
    with station.change(tr("Draw a region")) as change:
        evidence = get_find(station, evidence_id).evidence
        query = "SELECT box, id FROM finds WHERE evidence_id = ? AND box NOT NULL AND NOT withdrawn"
        known: dict[str, str] = dict(map(tuple, station.database.rows(query, [evidence.id])))
        regions = [_cut_to(evidence, span) for span in spans]
        if len({*known, *map(to_json, regions)}) > MOST_SPANS:
            message = tr(
                "A recording takes at most {limit:,} spans. Keep the surest, or cut it up."
            )
            raise PestloupeError(message.format(limit=MOST_SPANS))
        added = []
        for region in regions:
            if is_new := (box := to_json(region)) not in known:
                known[box] = change.create("finds", {"evidence_id": evidence.id, "box": region})
            added.append((known[box], is_new))
        return added


def move_region(station: Station, find_id: str, region: Region) -> Find:
    """Its determinations stay. Its suggestion lapses, since the model saw something else."""
    with station.change(tr("Move a region")) as change:
        find = get_find(station, find_id)
        if find.region is None:
            raise PestloupeError(tr("Only a region can be moved. Draw one first."))
        region = _cut_to(find.evidence, region)
        if isinstance(region, Box):
            from pestloupe.workflows.regions import resize_region  # Late: it builds on this module.

            resize_region(station, find_id, region)
        else:
            change.edit("finds", find_id, {"box": list(region)})
        return get_find(station, find_id)


def edit_finds(station: Station, find_ids: Iterable[str], **details: object) -> None:
    """Details are those of `FindDetails`, as their own types or as text."""
    values = checked(details, FIND_FIELDS)
    with station.change(tr("Edit details")) as change:
        for find in require_finds(station, find_ids):
            change.edit("finds", find.id, values)
            if find.proposed_by and any(
                getattr(find.details, name) != value for name, value in values.items()
            ):
                adopt(change, find.id)


def adopt(change: Change, find_id: str) -> None:
    """A model's proposal becomes a person's, even if another station's threshold has dropped it."""
    change.overwrite("finds", find_id, {"proposed_by": None, "withdrawn": False})


def withdraw_finds(station: Station, find_ids: Iterable[str], *, withdrawn: bool = True) -> None:
    """A region goes alone, and a whole photo with its regions. Nothing is deleted."""
    with station.change(tr("Withdraw") if withdrawn else tr("Reinstate")) as change:
        for find in require_finds(station, find_ids):
            change.edit("finds" if find.region else "evidence", find.id, {"withdrawn": withdrawn})


def _cut_to(evidence: Evidence, region: Region) -> Region:
    if isinstance(region, Span) != (evidence.media == SOUND):
        raise PestloupeError(tr("A photo's region is a box, and a recording's is a span of time."))
    if isinstance(region, Span):
        return _cut_to_recording(region, evidence)
    return _cut_to_photo(region, evidence)


def _cut_to_recording(span: Span, evidence: Evidence) -> Span:
    """To the microsecond and the thousandth of a hertz, so that a trip through text keeps it."""
    top = evidence.rate / 2
    start, end = (round(float(min(max(time, 0), evidence.seconds)), 6) for time in span[:2])
    low = round(float(max(span.low, 0)), 3)
    high = None if span.high is None or span.high >= top else round(float(span.high), 3)
    if not (start < end and low < (top if high is None else high)):
        message = tr("The span covers no part of the recording, which is {seconds:g} s long.")
        raise PestloupeError(message.format(seconds=evidence.seconds))
    return Span(start, end, low, high)


def _cut_to_photo(box: Box, evidence: Evidence) -> Box:
    in_pixels = Box(*(round(float(edge)) for edge in box))
    if (inside := in_pixels.cut_to(evidence.width, evidence.height)) is None:
        raise PestloupeError(tr("The box covers no part of the photo. Draw it again."))
    return inside
