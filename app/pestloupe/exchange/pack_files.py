"""A pack as one file, to carry between stations: a ZIP of its folder, with a list of hashes.

The hashes show damage and careless edits. They are no signature.
"""

import hashlib
import json
import shutil
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pestloupe.domain.text import tr
from pestloupe.inference.manifest import Manifest
from pestloupe.inference.pack import (
    CARD,
    MANIFEST,
    ZIP_ERRORS,
    Pack,
    PackError,
    damaged,
    parse_manifest,
    write_pack,
)
from pestloupe.inference.pack_checks import LARGEST_PACK_BYTES, too_large, unpacks_safely
from pestloupe.media.files import open_input
from pestloupe.store.durable import written_whole
from pestloupe.store.errors import explained

HASHES = "hashes.json"
_LARGEST_TEXT_BYTES = 8 * 2**20
ZIP_START = b"PK\x03\x04"


@dataclass(frozen=True)
class Unpacked:
    """A model's file in memory, with every hash checked."""

    source: Path
    manifest: Manifest
    files: Mapping[str, bytes]
    card: str

    def write(self, folder: Path) -> Pack:
        self.require_room(folder)
        with explained(folder.parent):
            return write_pack(folder, self.manifest, self.files, self.card)

    def require_room(self, folder: Path) -> None:
        existing = next(parent for parent in folder.absolute().parents if parent.exists())
        size = sum(map(len, self.files.values()))
        if size + _LARGEST_TEXT_BYTES > shutil.disk_usage(existing).free:
            cause = tr("it needs {size} MB, and the disk of {folder} is too full. Free some space.")
            raise PackError(self.source, cause.format(size=size // 2**20 + 1, folder=existing))


def write_pack_file(pack: Pack, destination: Path) -> None:
    """The file appears whole or not at all."""
    contents = {
        MANIFEST: pack.manifest.model_dump_json(indent=1).encode(),
        CARD: pack.card.encode(),
        **{name: pack.read(name) for name in pack.manifest.files},
    }
    contents[HASHES] = json.dumps(_hashes_of(contents), indent=1).encode()
    with (
        explained(destination.parent),
        written_whole(destination) as partial,
        zipfile.ZipFile(partial, "x", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name, content in contents.items():
            archive.writestr(name, content)


def read_pack_file(source: Path) -> Unpacked:
    """Writes nothing, and takes no name in the archive for a path."""
    if source.is_dir():
        raise PackError(source, tr("it is a folder. Choose the file that Save wrote."))
    with open_input(source) as file:
        if source.stat().st_size > LARGEST_PACK_BYTES:
            raise too_large(source, source.name)
        try:
            if not ZIP_START.startswith(file.read(len(ZIP_START))):
                raise _not_a_model(source)
            with zipfile.ZipFile(file) as archive:
                return _unpack(archive, source)
        except (ValueError, OSError, EOFError, *ZIP_ERRORS) as error:
            cause = tr("the file is cut off or damaged. Copy it again from where it was saved.")
            raise PackError(source, cause) from error


def leaves_its_folder(name: str) -> bool:
    """Of a name in an archive, on any system."""
    return ".." in name.replace("\\", "/").split("/") or name.startswith(("/", "\\")) or ":" in name


def _unpack(archive: zipfile.ZipFile, source: Path) -> Unpacked:
    names = archive.namelist()
    for name in names:
        if leaves_its_folder(name):
            cause = tr("it holds a path that leaves its folder ({name}). Don't trust this file.")
            raise PackError(source, cause.format(name=name[:100]))
    if MANIFEST not in names:
        raise _not_a_model(source)
    if not unpacks_safely(archive):
        raise too_large(source, source.name)
    # First, since a newer format may have other parts.
    manifest_content = _read(archive, source, MANIFEST, _LARGEST_TEXT_BYTES)
    manifest = parse_manifest(manifest_content, source)
    sizes = {name: stored.size for name, stored in manifest.files.items()}
    texts = dict.fromkeys([MANIFEST, CARD, HASHES], _LARGEST_TEXT_BYTES)
    for name in names:
        if (name in sizes) == (name in texts) or names.count(name) > 1:
            cause = tr("it holds {name}, which is no part of the model. Get a new copy.")
            raise PackError(source, cause.format(name=name[:100]))
    contents = {name: _read(archive, source, name, most) for name, most in (sizes | texts).items()}
    try:
        stated = dict(json.loads(contents.pop(HASHES)))
    except (ValueError, TypeError) as error:
        raise damaged(source, HASHES) from error
    for name, digest in _hashes_of(contents).items():
        if stated.get(name) != digest or (name in sizes and manifest.files[name].sha256 != digest):
            cause = tr("{part} was altered after the model was saved. Get a new copy.")
            raise PackError(source, cause.format(part=name))
    files = {name: contents[name] for name in sizes}
    return Unpacked(source, manifest, files, contents[CARD].decode(errors="replace"))


def _read(archive: zipfile.ZipFile, source: Path, name: str, most_bytes: int) -> bytes:
    if name not in archive.namelist():
        raise damaged(source, name)
    size = archive.getinfo(name).file_size
    if size > most_bytes:
        cause = tr("{part} unpacks past its stated size. Don't trust this file.")
        raise PackError(source, cause.format(part=name))
    with archive.open(name) as member:
        # Without a size, `read` would inflate all of a stream whose header lies.
        return member.read(size + 1)


def _hashes_of(contents: Mapping[str, bytes]) -> dict[str, str]:
    return {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}


def _not_a_model(source: Path) -> PackError:
    return PackError(source, tr("it is not a Pestloupe model. Choose a file that Save wrote."))
