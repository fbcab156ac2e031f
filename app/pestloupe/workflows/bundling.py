"""Putting a station's work, or some cases of it, in one file for another station."""

import datetime as dt
import re
import tempfile
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.merging import SUFFIX, size_text
from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.text import tr
from pestloupe.exchange.bundle_events import StoredPart
from pestloupe.exchange.bundle_format import FILES, MODELS
from pestloupe.exchange.bundle_reading import Bundle
from pestloupe.exchange.bundle_writing import writing_bundle
from pestloupe.inference.pack import PackError
from pestloupe.store.change_log import Event
from pestloupe.store.files import sha256_of
from pestloupe.store.travelling import case_ids_in_log, events_of_cases
from pestloupe.store.verifying import RecordedFile, altered, unreadable
from pestloupe.store.workspace import packs_in
from pestloupe.workflows import models_files
from pestloupe.workflows.cases import get_cases
from pestloupe.workflows.packs import BUNDLED, active_version
from pestloupe.workflows.parallel import in_parallel
from pestloupe.workflows.station import Station


class Models(StrEnum):
    ALL = "all"
    ACTIVE = "active"
    NONE = "none"


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice:
    """A case must meet every condition that is given. With none, everything goes."""

    case_ids: Collection[str] | None = None
    first: dt.date | None = None
    last: dt.date | None = None
    changed_since: dt.date | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Bundled:
    path: Path
    size: int
    cases: int
    files: int
    models: tuple[str, ...]
    problems: tuple[tuple[Path, str], ...]
    """Files and models that were not whole here. Everything else went in."""

    @property
    def summary(self) -> str:
        text = tr(
            "Wrote {path} ({size}) and read it back. Cases: {cases:,}. Files: {files:,}. "
            "Models: {models:,}."
        )
        counts = {"cases": self.cases, "files": self.files, "models": len(self.models)}
        return text.format(path=self.path, size=size_text(self.size), **counts)


def proposed_name(station: Station) -> str:
    """With the user's name, so that several people's bundles can share a stick."""
    user = re.sub(r"[\W_]+", "-", station.user.name).strip("-")[:40]
    return f"{user or 'pestloupe'}-{dt.date.today()}{SUFFIX}"


def write_bundle(
    station: Station,
    destination: Path,
    choice: Choice | None = None,
    *,
    models: Models | None = None,
    overwrite: bool = False,
    progress: Progress = no_progress,
) -> Bundled:
    """Changes nothing here. Without `models`: all of them, or the active ones with chosen cases."""
    choice = choice or Choice()
    if not station.database.exists():
        message = tr("There is no workspace in {folder} yet. Check the path.")
        raise PestloupeError(message.format(folder=station.folder))
    destination = models_files.file_to_write(destination, proposed_name(station), overwrite)
    versions = _versions(station, models or (Models.ALL if choice == Choice() else Models.ACTIVE))
    problems: list[tuple[Path, str]] = []
    steps = Counter(done=0, all=0)

    def step() -> None:
        steps["done"] += 1
        progress(steps["done"], steps["all"])

    def read_back(bundle: Bundle) -> None:
        for _ in bundle.events():
            pass
        with closing(in_parallel(bundle.verify, bundle.files)) as verified:
            for _ in verified:
                step()

    with writing_bundle(destination, read_back) as writer, tempfile.TemporaryDirectory() as scratch:
        with station.database.snapshot():
            case_ids = _case_ids(station, choice)
            cases = len(get_cases(station, case_ids))
            if not cases and choice != Choice():
                raise PestloupeError(tr("There is no case to bundle. Check the cases and dates."))
            files = writer.add_events(_events(station, case_ids, progress))
            watch_list = station.setting("watch_list")
        saved = dict(_saved_models(station, versions, Path(scratch), problems))
        writer.require_room(
            [*(file.size for file in files), *(path.stat().st_size for path in saved.values())]
        )
        steps["all"], missing = 2 * len(files), []
        with closing(in_parallel(lambda file: _fault_of(station, file), files)) as faults:
            for file, fault in zip(files, faults, strict=True):
                if fault:
                    problems.append((stored_path(station, file.part), fault))
                    missing.append(file.part)
                    steps["all"] -= 1
                else:
                    writer.add_file(file.part, stored_path(station, file.part))
                step()
        for path in saved.values():
            writer.add_file(MODELS + path.name, path)
        active = {task: active_version(station, task) for task in BUNDLED}
        writer.finish(
            author=station.user.name,
            missing=missing,
            active_models={task: version for task, version in active.items() if version in saved},
            watch_list=watch_list,
        )
    return Bundled(
        path=destination,
        size=destination.stat().st_size,
        cases=cases,
        files=len(files) - len(missing),
        models=tuple(saved),
        problems=tuple(problems),
    )


def stored_path(station: Station, part: str) -> Path:
    """Where a station keeps the file that has this name in a bundle."""
    name = Path(part.removeprefix(FILES))
    return station.workspace.files.path_of(name.stem, name.suffix)


def _case_ids(station: Station, choice: Choice) -> set[str]:
    since = dt.datetime.combine(choice.changed_since, dt.time()) if choice.changed_since else None
    ids = case_ids_in_log(
        station.database, first=choice.first, last=choice.last, changed_since=since
    )
    return ids if choice.case_ids is None else ids & set(choice.case_ids)


def _events(station: Station, case_ids: set[str], progress: Progress) -> Iterator[Event]:
    for number, row in enumerate(events_of_cases(station.database, case_ids)):
        if number % 10_000 == 0:
            progress(0, 0)
        yield Event(*row)


def _versions(station: Station, wanted: Models) -> list[str]:
    active = {active_version(station, task) for task in BUNDLED}
    return [
        folder.name
        for folder in packs_in(station.models_folder)
        if wanted is Models.ALL or (wanted is Models.ACTIVE and folder.name in active)
    ]


def _saved_models(
    station: Station, versions: list[str], folder: Path, problems: list[tuple[Path, str]]
) -> Iterator[tuple[str, Path]]:
    for version in versions:
        try:
            yield version, models_files.save_model(station, version, folder)
        except PackError as error:
            problems.append((station.models_folder / version, str(error)))


def _fault_of(station: Station, file: StoredPart) -> str | None:
    path = stored_path(station, file.part)
    recorded = RecordedFile(path, path.stem, file.name)
    try:
        return None if sha256_of(path) == recorded.sha256 else altered(recorded).message
    except OSError as error:
        return unreadable(recorded, error).message
