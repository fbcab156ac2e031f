"""Reading a bundle from someone else's stick. No name in it is used as a path unchecked."""

import copy
import hashlib
import io
import json
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from pestloupe.domain.text import tr
from pestloupe.exchange.bundle_events import event_from, stored_file_of
from pestloupe.exchange.bundle_format import (
    BUNDLE_FORMAT,
    EVENTS,
    FILES,
    LARGEST_EVENT_BYTES,
    LARGEST_EVENTS_BYTES,
    LARGEST_MANIFEST_BYTES,
    MANIFEST,
    MODELS,
    PART_NAME,
    BundleError,
    BundleManifest,
    seal_of,
    unsound_record,
)
from pestloupe.exchange.pack_files import ZIP_START, leaves_its_folder
from pestloupe.inference.pack import ZIP_ERRORS
from pestloupe.inference.pack_checks import LARGEST_PACK_BYTES
from pestloupe.media.files import open_input
from pestloupe.store.change_log import Event
from pestloupe.store.files import CHUNK_BYTES

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""`zipfile` unpacks only these a little at a time."""


@contextmanager
def open_bundle(source: Path) -> Iterator["Bundle"]:
    """Everything is checked but the stored files' contents, which `chunks` checks."""
    if source.is_dir():
        raise BundleError(source, tr("it is a folder. Choose the bundle's file."))
    with open_input(source) as file:
        with _reading(source):
            bundle = Bundle(source, file)
        yield bundle


class Bundle:
    def __init__(self, source: Path, file: IO[bytes]) -> None:
        self.source = source
        self.original_names: dict[str, str] = {}
        """By part, once the events are read."""
        if not ZIP_START.startswith(file.read(len(ZIP_START))):
            raise self._not_a_bundle()
        self._archive = zipfile.ZipFile(file)
        for name in filter(leaves_its_folder, self._archive.namelist()):
            cause = tr("it holds a path that leaves its folder ({name}). Don't trust this file.")
            raise BundleError(source, cause.format(name=name[:100]))
        self.manifest = self._read_manifest()
        self._check_parts()
        self.seal = self._archive.comment
        if self.seal != seal_of(file, self._archive):
            cause = tr("it was altered or damaged after it was written. Get a new copy.")
            raise BundleError(source, cause)
        self.files = [name for name in self.manifest.sizes if name.startswith(FILES)]
        self.models = [name for name in self.manifest.sizes if name.startswith(MODELS)]

    def events(self) -> Iterator[Event]:
        """Each is checked as it comes, and at the end that they name just the bundle's files."""
        sizes, missing = self.manifest.sizes, set(self.manifest.missing)
        for number, line in enumerate(self._lines(), 1):
            try:
                event = event_from(line)
            except ValueError as error:
                where = tr("line {number} of {part}").format(number=number, part=EVENTS)
                raise unsound_record(self.source, f"{where}: {error}") from error
            if stored := stored_file_of(event):
                self.original_names[stored.part] = stored.name
                if stored.part not in missing and sizes.get(stored.part) != stored.size:
                    raise self._lacks(stored.name)
            yield event
        for name in {*self.files, *missing} - self.original_names.keys():
            raise self._stray(name)

    def chunks(self, name: str) -> Iterator[bytes]:
        """Any thread may call it. Nothing may rest on the bytes until the last has come."""
        digest = hashlib.sha256()
        for chunk in self._unpacked(name, self.manifest.sizes[name], exactly=True):
            digest.update(chunk)
            yield chunk
        if name.startswith(FILES) and digest.hexdigest() != Path(name).stem:
            raise self._altered(name)

    def verify(self, name: str) -> None:
        for _ in self.chunks(name):
            pass

    def _lines(self) -> Iterator[bytes]:
        line = bytearray()
        for chunk in self.chunks(EVENTS):
            for part in io.BytesIO(chunk):
                line += part
                if line.endswith(b"\n"):
                    yield bytes(line)
                    line.clear()
                elif len(line) > LARGEST_EVENT_BYTES:
                    raise self._too_large(tr("one record"), LARGEST_EVENT_BYTES)
        if line:
            yield bytes(line)

    def _unpacked(self, name: str, most: int, *, exactly: bool = False) -> Iterator[bytes]:
        # `zipfile` would stop at the size in the header, and take a longer stream for damage.
        unbounded = copy.copy(self._archive.getinfo(name))
        unbounded.file_size, size = sys.maxsize, 0
        if unbounded.compress_type not in _METHODS:
            raise self._stray(name)
        with _reading(self.source):
            try:
                with self._archive.open(unbounded) as member:
                    while chunk := member.read(CHUNK_BYTES):
                        if (size := size + len(chunk)) > most:
                            raise self._past_its_size(name)
                        yield chunk
            except zipfile.BadZipFile as error:
                raise self._altered(name) from error
        if exactly and size != most:
            raise self._altered(name)

    def _read_manifest(self) -> BundleManifest:
        if MANIFEST not in self._archive.namelist():
            raise self._not_a_bundle()
        stated = self._archive.getinfo(MANIFEST).file_size
        if stated > LARGEST_MANIFEST_BYTES:
            raise self._too_large(MANIFEST, LARGEST_MANIFEST_BYTES)
        content = b"".join(self._unpacked(MANIFEST, stated))
        try:
            data = json.loads(content)
            # First, since a newer format may have other parts.
            if data["format"] > BUNDLE_FORMAT:
                cause = tr(
                    "it was made by a newer Pestloupe (format {found}; this one reads up to "
                    "{known}). Update this one."
                )
                found = data["format"]
                raise BundleError(self.source, cause.format(found=found, known=BUNDLE_FORMAT))
            return BundleManifest.model_validate_json(content, strict=True)
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise self._altered(MANIFEST) from error

    def _check_parts(self) -> None:
        unseen = {**self.manifest.sizes, MANIFEST: LARGEST_MANIFEST_BYTES}
        for part in self._archive.infolist():
            name = part.filename
            if name not in unseen or not (name == MANIFEST or PART_NAME.fullmatch(name)):
                raise self._stray(name)
            if part.file_size > (stated := unseen.pop(name)):
                raise self._past_its_size(name)
            limit = LARGEST_PACK_BYTES if name.startswith(MODELS) else LARGEST_EVENTS_BYTES
            if stated > limit and not name.startswith(FILES):
                raise self._too_large(name, limit)
        for name in [*unseen, *{EVENTS} - self.manifest.sizes.keys()]:
            raise self._lacks(name)

    def _not_a_bundle(self) -> BundleError:
        cause = tr("it is not a Pestloupe bundle. A model's file is added under Models.")
        return BundleError(self.source, cause)

    def _stray(self, name: str) -> BundleError:
        cause = tr("it holds {name}, which is no part of a bundle. Don't trust this file.")
        return BundleError(self.source, cause.format(name=name[:100]))

    def _lacks(self, name: str) -> BundleError:
        cause = tr("it lacks {name}. Get a new copy.")
        return BundleError(self.source, cause.format(name=name[:100]))

    def _altered(self, name: str) -> BundleError:
        cause = tr("{part} was altered or damaged after the bundle was written. Get a new copy.")
        return BundleError(self.source, cause.format(part=self.original_names.get(name, name)))

    def _past_its_size(self, name: str) -> BundleError:
        cause = tr("{part} unpacks past its stated size. Don't trust this file.")
        return BundleError(self.source, cause.format(part=name))

    def _too_large(self, name: str, limit: int) -> BundleError:
        cause = tr("{part} is larger than {limit:,} MB, which is the most that a bundle takes.")
        return BundleError(self.source, cause.format(part=name, limit=limit // 2**20))


@contextmanager
def _reading(source: Path) -> Iterator[None]:
    """A failing stick is the bundle's fault, and must not pass for the workspace's."""
    try:
        yield
    except (ValueError, OSError, EOFError, OverflowError, *ZIP_ERRORS) as error:
        cause = tr("the file is cut off or damaged. Copy it again from where it was written.")
        raise BundleError(source, cause) from error
