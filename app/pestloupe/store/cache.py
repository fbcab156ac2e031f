"""Features: slow to work out, but not records. The folder `cache` can be deleted at any time."""

import sqlite3
import threading
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pestloupe.store.connections import IN_LIST, as_list, connect, use_write_ahead_log
from pestloupe.store.errors import DamagedError, StorageError, explained

_SCHEMA = """
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS features (
        version TEXT, content TEXT, features BLOB, UNIQUE (version, content));
    -- SQLite doesn't notice a bad sector inside a value, and any bytes pass for features.
    CREATE TABLE IF NOT EXISTS checksums (
        version TEXT, content TEXT, crc INTEGER, PRIMARY KEY (version, content)) WITHOUT ROWID"""


class FeatureCache:
    """A cache that can't be read or written costs time, and must not stop the work."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "features.sqlite"
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def read(self, version: str, contents: Iterable[str]) -> dict[str, bytes]:
        """Without any that were damaged, so that they are worked out again."""
        query = f"""SELECT content, features, crc FROM features
            LEFT JOIN checksums USING (version, content) WHERE version = ? AND content {IN_LIST}"""
        with self._lock, suppress(StorageError), explained(self._path.parent):
            if self._path.exists():
                rows = self._open().execute(query, [version, as_list(contents)])
                return {
                    content: features
                    for content, features, crc in rows
                    if isinstance(features, bytes) and crc in (None, zlib.crc32(features))
                }
        return {}

    def lacking(self, version: str, contents: Iterable[str]) -> set[str]:
        """Reads only the index."""
        lacking = set(contents)
        query = f"SELECT content FROM features WHERE version = ? AND content {IN_LIST}"
        with self._lock, suppress(StorageError), explained(self._path.parent):
            if self._path.exists():
                rows = self._open().execute(query, [version, as_list(lacking)])
                lacking -= {row[0] for row in rows}
        return lacking

    def write(self, version: str, features: Mapping[str, bytes]) -> None:
        with self._lock, suppress(StorageError):
            try:
                self._write(version, features)
            except DamagedError:
                self._close()
                with explained(self._path.parent):
                    for part in self._path.parent.glob(f"{self._path.name}*"):
                        part.unlink()
                self._write(version, features)

    def _write(self, version: str, features: Mapping[str, bytes]) -> None:
        rows = ((version, content, blob) for content, blob in features.items())
        checksums = ((version, content, zlib.crc32(blob)) for content, blob in features.items())
        with explained(self._path.parent), self._open() as connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.executemany("REPLACE INTO features VALUES (?, ?, ?)", rows)
            connection.executemany("REPLACE INTO checksums VALUES (?, ?, ?)", checksums)

    def close(self) -> None:
        with self._lock:
            self._close()

    def _close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self._path.parent.mkdir(exist_ok=True)
            connection = connect(self._path, "mode=rwc")
            try:
                # The default page would hold one row of 2 KB and stay half empty.
                connection.execute("PRAGMA page_size = 32768")
                use_write_ahead_log(connection)
                connection.executescript(_SCHEMA)
            except sqlite3.Error:
                connection.close()
                raise
            self._connection = connection
        return self._connection
