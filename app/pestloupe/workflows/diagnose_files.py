"""Diagnosing files where they lie. Nothing is stored."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count, filterfalse
from pathlib import Path
from typing import TypeVar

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
from pestloupe.workflows.parallel import in_parallel, threads_for
from pestloupe.workflows.second_opinion import disagree, second_diagnoser
from pestloupe.workflows.sensor_diagnosis import with_reading
from pestloupe.workflows.station import Station

_OVERLAY_ENDING, DAMAGE_OVERLAY_ENDING = ".gradcam.jpg", ".damage.jpg"
_LONGEST_STEM = 50
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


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
    threads = threads_for(len(files))
    diagnoser_by_media = cache(partial(diagnoser_for, station, threads=threads))
    # A model that can't be loaded stops the command before it prints anything.
    diagnoser_by_media(media_of(files[0]))
    taxonomy, watch_list = station.taxonomy, station.watch_list
    second = second_diagnoser(station, threads=threads) if second_opinion else None

    def diagnose(path: Path) -> Diagnosed:
        media = media_of(path)
        diagnoser = diagnoser_by_media(media)
        diagnosis, effect = diagnoser.diagnose(path, region), None
        if reading:
            diagnosis, effect = with_reading(diagnoser, diagnosis, reading, taxonomy, watch_list)
        result = Diagnosed(path, diagnosis.suggestion, diagnosis.look.activity, readings=effect)
        if second and media == PHOTO:
            other = second.suggest_again(diagnosis, path, region)
            disagrees = disagree(diagnosis.suggestion, other, second.labels, taxonomy)
            result = replace(result, second=other, models_disagree=disagrees)
        return _explained(result, diagnosis, explain) if explain else result

    return in_parallel(or_file_error(diagnose), files)


def or_file_error(work: Callable[[_Item], _Result]) -> Callable[[_Item], _Result | FileError]:
    """So that one file's fault doesn't stop the others."""

    def attempt(item: _Item) -> _Result | FileError:
        try:
            return work(item)
        except FileError as error:
            return error

    return attempt


def _explained(result: Diagnosed, diagnosis: Diagnosis, folder: Path) -> Diagnosed:
    with new_overlay(folder, result.path) as overlay:
        peak = diagnosis.write_overlay(diagnosis.suggestion.candidates[0].label, overlay)
    return replace(result, overlay=overlay, peak=peak)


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
