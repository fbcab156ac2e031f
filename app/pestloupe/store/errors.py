"""Failures of the disk or the database, in words that say what to do."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.shortages import is_disk_full
from pestloupe.domain.text import tr


class StorageError(PestloupeError):
    """The folder could not be read or written. What was saved before is untouched."""


class DamagedError(StorageError):
    """A database file is not whole."""


class NewerWorkspaceError(PestloupeError):
    """A later version of the program has changed the workspace's format."""


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    with database_explained(folder):
        try:
            yield
        except OSError as error:
            raise _from_system(error, folder) from error


@contextmanager
def database_explained(folder: Path) -> Iterator[None]:
    """For a block that may write to another disk. Mistakes in our own SQL pass as they are."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0)
        code = sqlite3.SQLITE_FULL if code == sqlite3.SQLITE_IOERR_SHMSIZE else code & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            message = tr(
                "The database in {folder} is damaged ({reason}). "
                "Keep that folder, and restore a backup to a new one."
            )
            raise DamagedError(message.format(folder=folder, reason=error)) from error
        known = {
            sqlite3.SQLITE_FULL: _disk_is_full(),
            sqlite3.SQLITE_READONLY: _is_read_only(),
            sqlite3.SQLITE_CANTOPEN: _is_read_only(),
            sqlite3.SQLITE_IOERR: _disk_failed(),
            sqlite3.SQLITE_BUSY: tr(
                "Another program is keeping {folder} busy. Let it finish, then try again."
            ),
        }.get(code)
        if known is None:
            raise
        raise StorageError(known.format(folder=folder, reason=error)) from error


def _from_system(error: OSError, folder: Path) -> StorageError:
    if is_disk_full(error):
        message = _disk_is_full()
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        message = _is_read_only()
    elif error.errno in (errno.EEXIST, errno.ENOTDIR):
        message = tr("{folder} can't be a folder, because a file is in the way. Choose another.")
    else:
        message = _disk_failed()
    return StorageError(message.format(folder=folder, reason=error.strerror or error))


def _disk_is_full() -> str:
    return tr("The disk that holds {folder} is full. Free some space, then try again.")


def _is_read_only() -> str:
    return tr(
        "{folder} is read-only, or not yours to use. "
        "Change its permissions, or copy it to a place where you can write."
    )


def _disk_failed() -> str:
    return tr(
        "The disk that holds {folder} failed ({reason}). "
        "Check that it is connected and has free space, then try again."
    )
