"""Counting the insects on photos where they lie. Nothing is stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.regions import Box
from pestloupe.domain.text import tr
from pestloupe.domain.watch import WatchState
from pestloupe.inference.overlay import LONGEST_OVERLAY_SIDE, hottest_point, overlaid
from pestloupe.media.files import SOUND_SUFFIXES, FileError
from pestloupe.media.photos import load_picture
from pestloupe.workflows.counts_naming import name_boxes
from pestloupe.workflows.diagnose_files import files_but_overlays, new_overlay, or_file_error
from pestloupe.workflows.finding import FLOOR, Finding, Found, finder_for
from pestloupe.workflows.parallel import in_parallel, threads_for
from pestloupe.workflows.station import Station


@dataclass(frozen=True, slots=True)
class CountedBox:
    box: Box
    label: str
    probability: float
    """The finder's, that it is an insect."""
    watch: WatchState | None = None
    """None where the identifier was not asked."""


@dataclass(frozen=True, slots=True)
class Counted:
    path: Path
    boxes: tuple[CountedBox, ...]
    threshold: float
    model: str
    overlay: Path | None = None
    peak: tuple[float, float] | None = None


def count_files(
    station: Station,
    paths: Iterable[Path],
    *,
    threshold: float | None = None,
    names: bool = True,
    explain: Path | None = None,
) -> Iterator[Counted | FileError]:
    """With `explain`, the finder's Grad-CAM goes into that folder, beside what is there."""
    if threshold is not None and not FLOOR <= threshold <= 1:
        message = tr("The threshold is a probability, from {least} to 1.")
        raise PestloupeError(message.format(least=FLOOR))
    named = list(paths)
    files = [
        file
        for file in files_but_overlays(named)
        if file in named or file.suffix.lower() not in SOUND_SUFFIXES
    ]
    if not files:
        raise PestloupeError(tr("There are no photos in {folder}.").format(folder=named[0]))
    finder = finder_for(station, threads=threads_for(len(files)))

    def count(path: Path, finding: Finding | FileError) -> Counted | FileError:
        if isinstance(finding, FileError):
            return finding
        try:
            found = finding.counted(threshold)
            boxes = _named(station, path, found) if names and found else map(_unnamed, found)
            explained = _explained(path, finding, explain) if explain else ()
        except FileError as error:
            return error
        return Counted(path, tuple(boxes), threshold or finder.threshold, finder.model, *explained)

    # Naming has workers of its own, so it takes one photo at a time.
    return map(count, files, in_parallel(or_file_error(finder.find), files))


def _unnamed(found: Found) -> CountedBox:
    return CountedBox(found.box, found.label, found.probability)


def _named(station: Station, path: Path, boxes: list[Found]) -> list[CountedBox]:
    labels = [found.label for found in boxes]
    names = name_boxes(station, path, [found.box for found in boxes], finder_labels=labels)
    return [
        CountedBox(found.box, name.label or found.label, found.probability, name.watch)
        for found, name in zip(boxes, names, strict=True)
        if not name.is_false_alarm
    ]


def _explained(path: Path, finding: Finding, folder: Path) -> tuple[Path, tuple[float, float]]:
    image = load_picture(path, shortest_side=LONGEST_OVERLAY_SIDE).image
    with new_overlay(folder, path) as overlay:
        overlaid(image, finding.heat).save(overlay, "JPEG", quality=88)
    return overlay, hottest_point(finding.heat)
