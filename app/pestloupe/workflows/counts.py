"""Counts by taxon, the scale of a photo, and sizes in millimetres."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pestloupe.domain.counts import (
    Mark,
    NamedBy,
    Scale,
    Sheet,
    Size,
    Tally,
    tally_of,
    watch_with_hint,
)
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.outlines import Corner, Point, coordinate
from pestloupe.domain.records import Evidence, Find
from pestloupe.domain.regions import PHOTO, Box
from pestloupe.domain.text import tr
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.counted import finder_labels
from pestloupe.store.marks import read_marks
from pestloupe.store.measurements import Kept, keep, read_all_kept, read_kept
from pestloupe.store.proposals import read_proposed
from pestloupe.workflows.finds import get_finds
from pestloupe.workflows.regions import photo_of
from pestloupe.workflows.regions_damage import read_damages
from pestloupe.workflows.station import Station

# Over fewer, a slip of one pixel would be an error of more than a fifth.
_SHORTEST_RULER_PIXELS = 5
_MILLIMETRES = (0.001, 100_000)


@dataclass(frozen=True, slots=True)
class Measures:
    """Of a whole photo its tally and damage, and of a region its size."""

    tally: Tally | None = None
    damage_percent: float | None = None
    damage_checked_by: str | None = None
    """None while the percentage is only the model's."""
    length_mm: float | None = None
    width_mm: float | None = None
    area_mm2: float | None = None

    @property
    def count(self) -> int | None:
        return self.tally.total if self.tally else None

    @property
    def proposed(self) -> int | None:
        """How many of `count` are the finder's, and not yet accepted."""
        return self.tally.proposed if self.tally else None


def read_sheet(station: Station, evidence_id: str) -> Sheet:
    """Much lighter than the regions' finds. Empty for a recording, or a photo that is gone."""
    station.workspace.refresh_index()
    with station.database.snapshot():
        scales = scales_of(station, [find.evidence for find in get_finds(station, [evidence_id])])
        sheet = read_proposed(station.database, evidence_id)
        marks, reserve = (_hinted(station, evidence_id, x) for x in (sheet.marks, sheet.reserve))
        return replace(sheet, marks=marks, reserve=reserve, scale=scales.get(evidence_id))


def tallies_of(station: Station, evidence_ids: Iterable[str]) -> dict[str, Tally]:
    """Of the photos that have regions, or on which the finder has been run."""
    station.workspace.refresh_index()
    database, ids = station.database, list(evidence_ids)
    with database.snapshot():
        counted = database.column(
            f"""SELECT id FROM evidence WHERE id {IN_LIST} AND media = ? AND (
                EXISTS (SELECT 1 FROM settings WHERE id = ? || evidence.id AND value != 'null')
                OR EXISTS (SELECT 1 FROM finds
                    WHERE evidence_id = evidence.id AND box IS NOT NULL AND NOT withdrawn))""",
            [as_list(ids), PHOTO, Kept.PROPOSALS.name_for("")],
        )
        return {one: tally_of(_hinted(station, one, read_marks(database, one))) for one in counted}


def _hinted(station: Station, evidence_id: str, marks: Sequence[Mark]) -> tuple[Mark, ...]:
    """With the finder's own labels."""
    labels = finder_labels(station.database, evidence_id)
    taxonomy, watch_list = station.taxonomy, station.watch_list

    def hinted(mark: Mark) -> Mark:
        if mark.named_by is NamedBy.PERSON or not (label := labels.get(mark.id)):
            return mark
        watch = watch_with_hint(mark.watch, label, taxonomy, watch_list)
        return replace(mark, finder_label=label, watch=watch)

    return tuple(map(hinted, marks))


def set_scale(
    station: Station,
    evidence_id: str,
    start: Corner,
    end: Corner,
    millimetres: float,
    *,
    whole_case: bool = False,
) -> None:
    """For the `whole_case`, it also holds for each photo of this size that has no scale."""
    start, end = ((coordinate(x), coordinate(y)) for x, y in (start, end))
    if math.dist(start, end) < _SHORTEST_RULER_PIXELS:
        raise PestloupeError(tr("The two points are too close. Mark a longer known length."))
    least, most = _MILLIMETRES
    if not least <= millimetres <= most:
        message = tr("Give the length in millimetres, from {least} to {most:,}.")
        raise PestloupeError(message.format(least=least, most=most))
    with station.change(tr("Set the scale")) as change:
        photo, database = photo_of(station, evidence_id), station.database
        scale = {"start": start, "end": end, "millimetres": millimetres}
        keep(database, change, Kept.SCALE, photo.id, None if whole_case else scale)
        if whole_case:
            of_case = {**scale, "sides": _sides(photo), "photo": photo.id}
            keep(database, change, Kept.CASE_SCALE, photo.case_id, of_case)


def clear_scale(station: Station, evidence_id: str) -> None:
    """The one that the photo uses: its own, or else its case's."""
    with station.change(tr("Clear the scale")) as change:
        photo, database = photo_of(station, evidence_id), station.database
        if read_kept(database, Kept.SCALE, photo.id):
            keep(database, change, Kept.SCALE, photo.id, None)
        elif scales_of(station, [photo]):
            keep(database, change, Kept.CASE_SCALE, photo.case_id, None)


def scales_of(station: Station, evidence: Sequence[Evidence]) -> dict[str, Scale]:
    own = read_all_kept(station.database, Kept.SCALE, (one.id for one in evidence))
    shared = read_all_kept(station.database, Kept.CASE_SCALE, {one.case_id for one in evidence})
    scales = {}
    for photo in evidence:
        data = own.get(photo.id) or shared.get(photo.case_id)
        # A photo of another size is from another camera, or was cropped or shrunk.
        if data and (photo.id in own or data["sides"] == _sides(photo)):
            start, end = tuple(data["start"]), tuple(data["end"])
            scales[photo.id] = Scale(start, end, data["millimetres"])
    return scales


def size_of(region: Mark | Find, scale: Scale | None) -> Size | None:
    """A box's sides, or those of the tightest rectangle around an outline. A point has none."""
    shape = region.shape
    if scale is None or shape is None or isinstance(shape, Point):
        return None
    step = scale.millimetres_a_pixel
    if isinstance(shape, Box):
        short, long = sorted([shape.width, shape.height])
        return Size(long * step, short * step, None)
    from pestloupe.media.masks import extent  # Late: it brings numpy.

    length, width, area = extent(shape)
    return Size(length * step, width * step, area * step**2)


def measures_of(station: Station, finds: Sequence[Find]) -> dict[str, Measures]:
    """For each find, rounded for a table."""
    wholes = [find.id for find in finds if find.region is None]
    tallies, damages = tallies_of(station, wholes), read_damages(station, wholes)
    scales = scales_of(station, list({find.evidence for find in finds if find.box}))
    measures = {}
    for find in finds:
        damage = damages.get(find.id)
        size = size_of(find, scales.get(find.evidence.id))
        measures[find.id] = Measures(
            tally=tallies.get(find.id),
            damage_percent=_rounded(damage.percent) if damage else None,
            damage_checked_by=damage.checked_by if damage else None,
            length_mm=_rounded(size.length_mm) if size else None,
            width_mm=_rounded(size.width_mm) if size else None,
            area_mm2=_rounded(size.area_mm2) if size else None,
        )
    return measures


def _sides(photo: Evidence) -> list[int]:
    return sorted([photo.width, photo.height])


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(float(value), 3)
