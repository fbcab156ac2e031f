"""Opening SQLite files that several processes share."""

import json
import re
import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path

BUSY_SECONDS = 60

IN_LIST = "IN (SELECT value FROM json_each(?))"
"""Takes `as_list(values)`, which has no limit on length as a row of `?` has."""


def as_list(values: Iterable[object]) -> str:
    return json.dumps(list(values))


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    # SQLite refuses a host in a URI, so that of a Windows share goes into the path.
    uri = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    connection = sqlite3.connect(
        f"{uri}?{options}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    connection.row_factory = sqlite3.Row
    return connection


def connect_without_trace(path: Path) -> sqlite3.Connection:
    """Read, and leave the folder exactly as it is, even if that is read-only."""
    try:
        has_log = path.with_name(f"{path.name}-wal").stat().st_size > 0
    except FileNotFoundError:
        has_log = False
    return connect(path, "mode=ro" if has_log else "immutable=1")


def use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock, which two processes that make one file both want.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return
