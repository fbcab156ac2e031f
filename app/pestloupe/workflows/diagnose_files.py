"""Diagnosing files where they lie. Nothing is stored."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count, filterfalse
from pathlib import Path

from pestloupe.domain.activity import Activity
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.readings import Reading
from pestloupe.domain.regions import PHOTO, Region
from pestloupe.domain.specimens import ReadingsEffect
from pestloupe.domain.suggestion import Suggestion
from pestloupe.domain.text import tr
from pestloupe.media.files import FileError, find_files, holds_files
from pestloupe.media.kinds import media_of
from pestloupe.workflows.diagnose import Diagnosis, diagnoser_for
from pestloupe.workflows.parallel import in_parallel, worker_count
from pestloupe.workflows.second_opinion import disagree, second_diagnoser
from pestloupe.workflows.sensor_diagnosis import with_reading
from pestloupe.workflows.station import Station

_OVERLAY_ENDING, DAMAGE_OVERLAY_ENDING = ".gradcam.jpg", ".damage.jpg"
_LONGEST_STEM = 50


@dataclass(frozen=True, slots=True)
class Diagnosed:
    path: Path
    suggestion: Suggestion
    activity: Activity | None = None
    overlay: Path | None = None
    peak: tuple[float, float] | None = None
    readings: ReadingsEffect | None = None
    """Only where a reading was given."""
    second: Suggestion | None = None
    models_disagree: bool = False


def diagnose_files(
    station: Station,
    paths: Iterable[Path],
    *,
    region: Region | None = None,
    explain: Path | None = None,
    reading: Reading | None = None,
    second_opinion: bool = False,
) -> Iterator[Diagnosed | FileError]:
    """With `explain`, the top candidate's overlay goes into that folder, beside what is there."""
    named = list(paths)
    files = files_but_overlays(named)
    if not files:
        raise PestloupeError(
            tr("There are no photos or recordings in {folder}.").format(folder=named[0])
        )
    # A core for each photo is quicker than every core on one photo after another.
    threads = 1 if len(files) > worker_count() else 0
    diagnoser_of = cache(partial(diagnoser_for, station, threads=threads))
    # A model that can't be loaded stops the command before it prints anything.
    diagnoser_of(media_of(files[0]))
    taxonomy, watch_list = station.taxonomy, station.watch_list
    second = second_diagnoser(station, threads=threads) if second_opinion else None

    def with_second_opinion(path: Path) -> Diagnosed | FileError:
        first = diagnose(path)
        if second is None or isinstance(first, FileError) or media_of(path) != PHOTO:
            return first
        other = second.diagnose(path, region).suggestion
        disagrees = disagree(first.suggestion, other, second.labels, taxonomy)
        return replace(first, second=other, models_disagree=disagrees)

    def diagnose(path: Path) -> Diagnosed | FileError:
        try:
            diagnoser = diagnoser_of(media_of(path))
            diagnosis, effect = diagnoser.diagnose(path, region), None
        except FileError as error:
            return error
        if reading:
            diagnosis, effect = with_reading(diagnoser, diagnosis, reading, taxonomy, watch_list)
        if explain is None:
            return Diagnosed(path, diagnosis.suggestion, diagnosis.look.activity, readings=effect)
        try:
            return replace(_explained(path, diagnosis, explain), readings=effect)
        except FileError as error:
            return error

    return in_parallel(with_second_opinion, files)


def _explained(path: Path, diagnosis: Diagnosis, folder: Path) -> Diagnosed:
    with new_overlay(folder, path) as overlay:
        peak = diagnosis.write_overlay(diagnosis.suggestion.candidates[0].label, overlay)
    return Diagnosed(path, diagnosis.suggestion, diagnosis.look.activity, overlay, peak)


def files_but_overlays(named: list[Path]) -> list[Path]:
    """Then any folders that are empty beside the others, which fail as files do."""
    files = [
        file
        for file in find_files(named)
        if file in named or not file.name.endswith((_OVERLAY_ENDING, DAMAGE_OVERLAY_ENDING))
    ]
    return files and [*files, *filterfalse(holds_files, named)]


@contextmanager
def new_overlay(folder: Path, path: Path, ending: str = _OVERLAY_ENDING) -> Iterator[Path]:
    """Where to write it in the block. One that fails is removed."""
    overlay = None
    try:
        yield (overlay := _claim_overlay(folder, path, ending))
    except OSError as error:
        if overlay:
            overlay.unlink(missing_ok=True)
        cause = tr("its overlay can't be written to {folder}: {reason}.")
        raise FileError(path, cause.format(folder=folder, reason=error.strerror)) from error


def _claim_overlay(folder: Path, path: Path, ending: str) -> Path:
    """Cameras and folders repeat names, and no overlay may replace another."""
    stem = path.stem[:_LONGEST_STEM]
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        overlay = folder / f"{stem}{f'-{number}' if number > 1 else ''}{ending}"
        try:
            overlay.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    return overlay
