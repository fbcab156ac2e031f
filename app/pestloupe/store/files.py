"""Original files, kept under their SHA-256."""

import hashlib
import os
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pestloupe.domain.text import tr
from pestloupe.store.durable import make_folder, sync_folder
from pestloupe.store.errors import explained

CHUNK_BYTES = 2**20
REPORT_SUFFIX = ".pdf"
_ABANDONED_SECONDS = 3600


class StoredFile(NamedTuple):
    sha256: str
    size: int


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_whole(stored: Path) -> bool:
    try:
        return sha256_of(stored) == stored.stem
    except OSError:
        return False


def not_whole() -> str:
    return tr(
        "the workspace's copy is missing or damaged. Add the original again, or check the "
        "workspace to see which file to copy from a backup."
    )


class FileStore:
    def __init__(self, workspace: Path) -> None:
        self._workspace = workspace
        self.folder = workspace / "files"
        self._incoming = self.folder / "incoming"

    def path_of(self, sha256: str, suffix: str = "") -> Path:
        return self.folder.joinpath(sha256[:2], sha256 + suffix)

    def put(self, chunks: Iterable[bytes], suffix: str = "") -> StoredFile:
        """Call `sync` before recording the file. Putting one again mends a damaged copy."""
        partial = self._incoming / uuid.uuid4().hex
        with explained(self._workspace):
            make_folder(self._incoming)
            try:
                digest = hashlib.sha256()
                with partial.open("xb") as file:
                    for chunk in chunks:
                        digest.update(chunk)
                        file.write(chunk)
                    stored = StoredFile(digest.hexdigest(), file.tell())
                    target = self.path_of(stored.sha256, suffix)
                    if target.is_file() and sha256_of(target) == stored.sha256:
                        return stored
                    file.flush()
                    os.fsync(file.fileno())
                target.parent.mkdir(exist_ok=True)
                partial.replace(target)
                return stored
            finally:
                partial.unlink(missing_ok=True)

    def sync(self, files: Iterable[StoredFile]) -> None:
        """Once for a batch, since the disk then has to be waited for only once."""
        folders = {self.path_of(file.sha256).parent for file in files}
        with explained(self._workspace):
            for folder in [*folders, self.folder] if folders else []:
                sync_folder(folder)

    def clear_abandoned(self) -> None:
        """Remove the half-copied files that a killed import left."""
        for partial in self._incoming.glob("*"):
            # Another process may finish its own at any moment.
            with explained(self._workspace), suppress(FileNotFoundError):
                if time.time() - partial.stat().st_mtime > _ABANDONED_SECONDS:
                    partial.unlink()
