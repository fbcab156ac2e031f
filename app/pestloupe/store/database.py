"""The workspace's database: one writer, any number of readers, from any thread."""

import errno
import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from pestloupe.domain.errors import CancelledError
from pestloupe.domain.progress import Progress, pauses_of
from pestloupe.domain.text import tr
from pestloupe.store.connections import connect, connect_without_trace, use_write_ahead_log
from pestloupe.store.durable import make_folder, publish, sync_folder
from pestloupe.store.errors import DamagedError, NewerWorkspaceError, database_explained, explained

FORMAT = 1
DATABASE_NAME = "records.sqlite"
BACKUPS_FOLDER = "backups"

_STEPS_BETWEEN_PAUSES = 20_000
_NO_ROOM_FOR_LOCKS = (sqlite3.SQLITE_IOERR_SHMSIZE, sqlite3.SQLITE_CANTOPEN)


class _ThreadState(threading.local):
    connection: sqlite3.Connection | None = None
    is_writing = False


class Database:
    """Until the first write there is no file, and every query gives no rows."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / DATABASE_NAME
        self.write_lock = threading.RLock()
        self._writer: sqlite3.Connection | None = None
        self._idle_readers: list[sqlite3.Connection] = []
        self._thread = _ThreadState()
        self._exists = False

    @property
    def is_writing(self) -> bool:
        """Whether this thread is inside `writing`."""
        return self._thread.is_writing

    def exists(self) -> bool:
        """Refuses a newer workspace, and migrates an older one."""
        if not self._exists:
            with explained(self.folder):
                found = format_of(self.path) if self.path.exists() else 0
                if 0 < found < FORMAT:
                    with self.write_lock:
                        self._open_writer()
                if not found:
                    self._refuse_lost_database()
            self._exists = found > 0
        return self._exists

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[sqlite3.Row]:
        """Inside `writing` this sees the open transaction; elsewhere, only what is saved."""
        if self._thread.connection is not None:
            return self._thread.connection.execute(sql, parameters).fetchall()
        if not self.exists():
            return []
        with self.snapshot():
            return self.rows(sql, parameters)

    def value(self, sql: str, parameters: Sequence[object] = ()) -> Any:
        rows = self.rows(sql, parameters)
        return rows[0][0] if rows else None

    def column(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        return [row[0] for row in self.rows(sql, parameters)]

    def stream(self, sql: str, parameters: Sequence[object] = ()) -> Iterator[sqlite3.Row]:
        """Rows one at a time, inside a `snapshot`."""
        connection = self._thread.connection
        return iter(()) if connection is None else connection.execute(sql, parameters)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Every query of this thread in the block sees one moment, whoever writes meanwhile."""
        if self._thread.connection is not None or not self.exists():
            yield
            return
        with database_explained(self.folder):
            try:
                reader, is_reusable = self._idle_readers.pop(), True
            except IndexError:
                with explained(self.folder):
                    reader, is_reusable = _connect_to_read(self.path)
            self._thread.connection = reader
            try:
                reader.execute("BEGIN")
                yield
            finally:
                self._thread.connection = None
                reader.rollback()
                # One that takes the file for unchanging would miss what is written once it can be.
                if is_reusable:
                    self._idle_readers.append(reader)
                else:
                    reader.close()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk when the outermost block ends."""
        with self.write_lock, explained(self.folder):
            writer = self._open_writer()
            outer = self._thread.connection, self._thread.is_writing
            self._thread.connection, self._thread.is_writing = writer, True
            try:
                with _transaction(writer):
                    # A newer program may have migrated the workspace while this one was open.
                    _checked_format(writer, self.path)
                    yield writer
            finally:
                self._thread.connection, self._thread.is_writing = outer

    @contextmanager
    def stoppable(self, progress: Progress) -> Iterator[None]:
        """Inside a `snapshot` or `writing`: lets `progress` cancel even in mid-query."""
        connection, pause = self._thread.connection, pauses_of(progress)
        assert connection is not None
        stops: list[CancelledError] = []

        def must_stop() -> bool:
            # Only once, or the rollback would be stopped too.
            if not stops:
                try:
                    pause()
                except CancelledError as stop:
                    stops.append(stop)
                    return True
            return False

        connection.set_progress_handler(must_stop, _STEPS_BETWEEN_PAUSES)
        try:
            yield
        except sqlite3.OperationalError as error:
            # Ctrl+C lands in the handler too, and sqlite3 drops whatever that raises.
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_INTERRUPT:
                raise KeyboardInterrupt from error
            raise
        finally:
            connection.set_progress_handler(None, 0)
            if stops:
                raise stops[0]

    def close(self) -> None:
        with self.write_lock:
            while self._idle_readers:
                self._idle_readers.pop().close()
            if self._writer is not None:
                self._writer.close()
                self._writer = None

    def _open_writer(self) -> sqlite3.Connection:
        if self._writer is None:
            if not self.path.exists() or not format_of(self.path):
                self._refuse_lost_database()
            make_folder(self.folder)
            # SQLite would quietly open it for reading, and go on refusing after a chmod.
            if self.path.exists() and not _is_writable(self.path):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            writer = connect(self.path, "mode=rwc")
            try:
                use_write_ahead_log(writer)
                writer.executescript(
                    """PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
                    PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 16000000"""
                )
                if _checked_format(writer, self.path) < FORMAT:
                    self._migrate(writer)
            except BaseException:
                writer.close()
                raise
            self._writer, self._exists = writer, True
        return self._writer

    def _migrate(self, writer: sqlite3.Connection) -> None:
        from pestloupe.store.migrations import migrate

        with _transaction(writer):
            # Read again under the lock: another process may have got here first.
            found = _checked_format(writer, self.path)
            if 0 < found < FORMAT:
                backups = self.folder / BACKUPS_FOLDER
                make_folder(backups)
                moment = time.strftime("%Y%m%d-%H%M%S")
                copy_database(self.path, backups / f"format-{found}-{moment}.sqlite")
            migrate(writer)
        sync_folder(self.folder)

    def _refuse_lost_database(self) -> None:
        """Starting afresh beside the stored files would hide that the records are gone."""
        has_files = any(self.folder.glob(f"files/??/{'?' * 64}"))
        # Files are stored only after the database is made, so look at it again.
        if has_files and not (self.path.exists() and format_of(self.path)):
            message = tr(
                "{folder} holds stored files, but its database {name} is missing or empty. "
                "Put it back, or restore a backup to a new folder."
            )
            raise DamagedError(message.format(folder=self.folder, name=DATABASE_NAME))


def format_of(path: Path) -> int:
    """0 if the database is not made yet. A newer one is refused before anything is touched."""
    with closing(connect_without_trace(path)) as connection:
        return _checked_format(connection, path)


def copy_database(source: Path, target: Path) -> None:
    """One consistent moment, while others go on writing."""
    partial = target.with_name(f"{target.name}.partial")
    with (
        closing(_connect_to_read(source)[0]) as original,
        closing(connect(partial, "mode=rwc")) as copy,
    ):
        original.backup(copy)
    publish(partial, target)


def _is_writable(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and os.access(path, os.W_OK)


def _connect_to_read(path: Path) -> tuple[sqlite3.Connection, bool]:
    """Also whether it takes locks, and tidies the write-ahead log away when it is last."""
    if _is_writable(path):
        reader = connect(path)
        try:
            reader.executescript("PRAGMA query_only = ON; PRAGMA user_version")
        except sqlite3.Error as error:
            reader.close()
            # Locks need a small file. A full disk is just when records must be copied off it.
            if error.sqlite_errorcode not in _NO_ROOM_FOR_LOCKS:
                raise
        else:
            return reader, True
    return connect_without_trace(path), False


def _checked_format(connection: sqlite3.Connection, path: Path) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        message = tr(
            "{folder} was saved by a newer Pestloupe (format {found}; this one reads up to "
            "{known}). Update Pestloupe to open it. Nothing was changed."
        )
        raise NewerWorkspaceError(message.format(folder=path.parent, found=found, known=FORMAT))
    return found


@contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[None]:
    is_nested = connection.in_transaction
    connection.execute("SAVEPOINT nested" if is_nested else "BEGIN IMMEDIATE")
    try:
        yield
        connection.execute("RELEASE nested" if is_nested else "COMMIT")
    except BaseException:
        if not is_nested:
            connection.rollback()
        # After a full disk, SQLite may already have rolled the whole transaction back.
        elif connection.in_transaction:
            connection.execute("ROLLBACK TO nested")
            connection.execute("RELEASE nested")
        raise
