"""Copying a whole workspace, checking every file on the way.

A backup is a workspace without its caches. It gets its name only when it is complete.
"""

import hashlib
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Progress
from pestloupe.domain.text import tr
from pestloupe.store.database import (
    BACKUPS_FOLDER,
    DATABASE_NAME,
    Database,
    copy_database,
    format_of,
)
from pestloupe.store.durable import make_folder, sync_folder
from pestloupe.store.errors import DamagedError, explained
from pestloupe.store.files import CHUNK_BYTES, FileStore
from pestloupe.store.verifying import (
    Problem,
    RecordedFile,
    altered,
    database_problem,
    recorded_files,
    unreadable,
)
from pestloupe.store.workspace import MODELS_FOLDER, TAKES_FOLDER, packs_in


@dataclass(frozen=True, slots=True)
class Copy:
    folder: Path
    files: int
    problems: tuple[Problem, ...]
    """Files that were not whole at the source. Everything else was copied."""


def copy_workspace(source: Path, target: Path, progress: Progress) -> Copy:
    """The source is a workspace, a backup, or the database that was saved before a migration."""
    is_before_migration = source.parent.name == BACKUPS_FOLDER and source.suffix == ".sqlite"
    folder = source.parents[1] if is_before_migration else source
    database = source if is_before_migration else source / DATABASE_NAME
    with explained(folder):
        if not database.is_file() or not format_of(database):
            message = tr("{folder} has no workspace or backup. Name the folder that holds {name}.")
            raise PestloupeError(message.format(folder=source, name=DATABASE_NAME))
    with _new_folder(target, folder) as partial:
        # Takes go before the database, which then has any that joined its case meanwhile.
        takes, problems = _copy_takes(folder, partial)
        # Every file that the database names was stored before it, and stays.
        files = _copy_database(database, partial, FileStore(folder), progress)
        files += _model_files(folder)
        for done, file in enumerate(files):
            progress(done, len(files))
            if problem := _copy_file(file, partial / file.path.relative_to(folder)):
                problems.append(problem)
        progress(len(files), len(files))
    return Copy(target, takes + len(files), tuple(problems))


@contextmanager
def _new_folder(target: Path, source: Path) -> Iterator[Path]:
    with explained(target):
        real = target.resolve()
        if real.exists() and (not real.is_dir() or any(real.iterdir())):
            message = tr("{folder} is in use, and is never overwritten. Name a new folder.")
            raise PestloupeError(message.format(folder=target))
        if real.is_relative_to(source.resolve()):
            message = tr("{folder} is inside the folder to be copied. Name one elsewhere.")
            raise PestloupeError(message.format(folder=target))
        if os.path.ismount(real):
            message = tr("{folder} is a whole drive. Name a new folder on it.")
            raise PestloupeError(message.format(folder=target))
        partial = real.with_name(f"{real.name}.partial-{uuid.uuid4().hex[:8]}")
        make_folder(partial)
        try:
            yield partial
            for folder, _, _ in os.walk(partial):
                sync_folder(Path(folder))
            if real.exists():
                real.rmdir()  # Fails if anything was put there meanwhile.
            partial.rename(real)
            sync_folder(real.parent)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def _copy_takes(folder: Path, target: Path) -> tuple[int, list[Problem]]:
    """Recordings that are not in a case yet, as far as they go. Returns how many there were."""
    problems = []
    for path in sorted((folder / TAKES_FOLDER).glob("*/*.*")):
        problem = _copy_file(RecordedFile(path, "", path.name), target / path.relative_to(folder))
        if problem and path.exists():
            problems.append(problem)
    return len(list((target / TAKES_FOLDER).glob("*/*.wav"))), problems


def _copy_database(
    database: Path, target: Path, files: FileStore, progress: Progress
) -> list[RecordedFile]:
    message = tr("{path} is damaged, so nothing was copied. Use an earlier backup.")
    try:
        with explained(target.parent), closing(Database(target)) as copy:
            copy_database(database, copy.path)
            with copy.snapshot(), copy.stoppable(progress):
                if database_problem(copy) is None:
                    return recorded_files(copy, files)
    except DamagedError as error:
        raise DamagedError(message.format(path=database)) from error
    raise DamagedError(message.format(path=database))


def _model_files(folder: Path) -> list[RecordedFile]:
    """A pack's manifest holds its hashes, so none is expected here."""
    return [
        RecordedFile(path, "", f"{pack.name}/{path.name}")
        for pack in packs_in(folder / MODELS_FOLDER)
        for path in sorted(pack.rglob("*"))
        if path.is_file()
    ]


def _copy_file(file: RecordedFile, target: Path) -> Problem | None:
    """Only a failure to write stops the whole copy."""
    digest = hashlib.sha256()
    try:
        original = file.path.open("rb")
    except OSError as error:
        return unreadable(file, error)
    target.parent.mkdir(parents=True, exist_ok=True)
    with original, target.open("wb") as copy:
        while True:
            try:
                chunk = original.read(CHUNK_BYTES)
            except OSError as error:
                return unreadable(file, error)
            if not chunk:
                break
            digest.update(chunk)
            copy.write(chunk)
        copy.flush()
        os.fsync(copy.fileno())
    return altered(file) if file.sha256 and file.sha256 != digest.hexdigest() else None
