"""Checking a workspace, backing it up, and restoring a backup."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from pestloupe.bundled import MODELS
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.text import tr
from pestloupe.store.backups import Copy, copy_workspace
from pestloupe.store.database import Database
from pestloupe.store.errors import DamagedError
from pestloupe.store.files import FileStore
from pestloupe.store.verifying import Problem, database_problem, file_problems, recorded_files
from pestloupe.store.workspace import MODELS_FOLDER, packs_in

__all__ = ["Checked", "Copy", "Problem", "back_up", "check_workspace", "restore"]


@dataclass(frozen=True, slots=True)
class Checked:
    files: int
    problems: tuple[Problem, ...]


def check_workspace(folder: Path, *, progress: Progress = no_progress) -> Checked:
    """Takes a folder, since a damaged workspace may not open as a `Station`. Mends nothing."""
    with closing(Database(folder)) as database:
        try:
            if not database.exists():
                message = tr("There is no workspace in {folder} yet. Check the path.")
                raise PestloupeError(message.format(folder=folder))
            with database.snapshot(), database.stoppable(progress):
                if problem := database_problem(database):
                    return Checked(0, (problem,))
                files = recorded_files(database, FileStore(folder))
        except DamagedError as error:
            return Checked(0, (Problem(database.path, str(error)),))
    return Checked(len(files), (*file_problems(files, progress), *_model_problems(folder)))


def back_up(folder: Path, destination: Path, *, progress: Progress = no_progress) -> Copy:
    """To a new or empty folder, while the workspace stays in use."""
    copy = copy_workspace(folder.absolute(), destination, progress)
    return replace(copy, problems=(*copy.problems, *_model_problems(destination)))


def restore(backup: Path, folder: Path, *, progress: Progress = no_progress) -> Copy:
    """To a new or empty folder: an existing workspace is never replaced."""
    return back_up(backup, folder, progress=progress)


def _model_problems(folder: Path) -> Iterator[Problem]:
    versions = {bundled.name for bundled in MODELS.iterdir()}
    for pack_folder in packs_in(folder / MODELS_FOLDER):
        from pestloupe.inference.pack import Pack, PackError  # Late: it brings numpy.

        try:
            pack = Pack(pack_folder)
            versions.add(pack.manifest.version)
            for name in pack.manifest.files:
                pack.read(name)
        except PackError as error:
            yield Problem(pack_folder, str(error))
    with closing(Database(folder)) as database:
        active = dict(
            map(tuple, database.rows("SELECT task, model FROM activations ORDER BY clock, id"))
        )
    for version in set(active.values()) - versions - {None}:
        message = tr("The active model “{name}” is missing. Add it again, or activate another.")
        yield Problem(folder / MODELS_FOLDER, message.format(name=version))
