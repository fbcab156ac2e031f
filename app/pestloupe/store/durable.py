"""File operations that outlast a power cut."""

import errno
import os
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """A new name is on the disk only once its folder is. Windows can't open a folder to do so."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            # Nor can some file systems of sticks and shares, where backups go.
            if error.errno != errno.EINVAL:
                raise
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def publish(partial: Path, target: Path) -> None:
    """Give a finished file its name, so that the name never shows half a file."""
    sync_file(partial)
    partial.replace(target)
    sync_folder(target.parent)


@contextmanager
def written_whole(target: Path) -> Iterator[Path]:
    """Where to write in the block. If that fails, a file that had the name is still there."""
    partial = target.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        yield partial
        publish(partial, target)
    finally:
        partial.unlink(missing_ok=True)
