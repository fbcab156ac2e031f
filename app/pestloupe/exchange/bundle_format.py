"""What a bundle's file is made of. docs/reference/storage.md describes it for other programs."""

import hashlib
import re
import zipfile
from itertools import pairwise
from pathlib import Path
from typing import IO, Annotated

from pydantic import BaseModel, ConfigDict, Field

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import tr
from pestloupe.inference.manifest import Line, Moment, PlainName
from pestloupe.store.files import CHUNK_BYTES

BUNDLE_FORMAT = 1
"""Raise it when a bundle may hold anything that the last release would refuse, such as a field."""

MANIFEST, EVENTS = "bundle.json", "events.jsonl"
FILES, MODELS = "files/", "models/"
PART_NAME = re.compile(
    r"events\.jsonl|files/[0-9a-f]{64}(\.pdf)?|models/[a-z0-9][a-z0-9_.-]{0,79}\.pestloupe-model"
)
SEAL_BYTES = 64

LARGEST_MANIFEST_BYTES = 64 * 2**20
LARGEST_EVENTS_BYTES = 4 * 2**30
LARGEST_EVENT_BYTES = 32 * 2**20


class BundleManifest(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: int = Field(default=BUNDLE_FORMAT, ge=1)
    author: Line
    created: Moment
    sizes: dict[str, Annotated[int, Field(ge=0)]]
    """Of every other part, unpacked."""
    missing: tuple[str, ...] = ()
    """The files that were lost or damaged at the sender's."""
    active_models: dict[PlainName, PlainName] = Field(default_factory=dict)
    """By task, for those that it carries."""
    watch_list: Line | None = None
    """The id of the sender's, unless that is the starter."""


class BundleError(PestloupeError):
    def __init__(self, source: Path, cause: str) -> None:
        message = tr("The bundle “{name}” can't be used: {cause}")
        super().__init__(message.format(name=source.name, cause=cause))
        self.cause = cause


def unsound_record(source: Path, where: str) -> BundleError:
    cause = tr("it holds a record that is malformed or does not fit ({where}). Get a new copy.")
    return BundleError(source, cause.format(where=where[:200]))


def seal_of(file: IO[bytes], archive: zipfile.ZipFile) -> bytes:
    """The SHA-256 of every byte before the seal but the stored files', which their names vouch for.

    It shows damage and careless edits. It is no signature.
    """
    skipped = [
        (following.header_offset - part.compress_size, following.header_offset)
        for part, following in pairwise(archive.infolist())
        if part.filename.startswith(FILES)
    ]
    digest, start, end = hashlib.sha256(), 0, file.seek(0, 2) - SEAL_BYTES
    for stop, resume in [*skipped, (end, end)]:
        file.seek(start)
        for position in range(start, min(stop, end), CHUNK_BYTES):
            digest.update(file.read(min(CHUNK_BYTES, stop - position)))
        start = max(start, resume)
    return digest.hexdigest().encode()
