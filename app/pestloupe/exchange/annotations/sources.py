"""The files that the user gave, and which photo an annotation means.

A name in a file is only looked up among these, so no text can reach a file outside them.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.outlines import Shape
from pestloupe.domain.progress import Pause
from pestloupe.domain.text import tr
from pestloupe.exchange.annotations.archives import unzipped
from pestloupe.exchange.annotations.dataset import Listing, Size
from pestloupe.exchange.annotations.shapes import number
from pestloupe.media.files import PHOTO_SUFFIXES, FileError, find_files, name_key, open_input

MASK_FOLDERS = frozenset({"segmentationclass", "segmentationobject"})
_ANNOTATION_FOLDERS = frozenset({"annotations", "labels"})
_PHOTO_FOLDERS = frozenset({"images", "jpegimages"})
_MOST_FOLDERS_COMPARED = 8
_SAME_STEM, _SAME_NAME, _EXACT_PATH = range(3)
SPLIT = re.compile(r"(train|val|test)(?:ing|id|idation)?\d*")


class Drawn(NamedTuple):
    label: str
    shape: Shape
    place: str
    """In its file, for messages."""
    is_crowd: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    """What one annotation file says of one photo."""

    source: Path
    name: str
    """The photo's path, as written. One without a photo's suffix matches any."""
    size: Size | None
    """Of the picture that was drawn on, if it is stated."""
    draw: Callable[[Size], list[Drawn]]
    """Given that size, or else the photo's."""
    embedded: Callable[[], Path] | None = None


class Match(NamedTuple):
    closeness: tuple[int, ...]
    """How the name fits; then the folders that end its path; then those that they share."""
    photo: Path


def stated_size(width: object, height: object) -> Size | None:
    """Tools that could not open a photo write 0, or nothing."""
    try:
        size = round(number(width)), round(number(height))
    except PestloupeError:
        return None
    return size if min(size) > 0 else None


def path_parts(written: str) -> list[str]:
    return [part for part in re.split(r"[/\\]", written.strip()) if part not in ("", ".")] or [""]


class Sources:
    def __init__(self, paths: Sequence[Path], scratch: Path, pause: Pause) -> None:
        self.scratch = scratch
        self.pause = pause
        self.failures: list[FileError] = []
        self.listing = Listing()
        self._typed: dict[Path, Path] = {}
        for path in paths:
            try:
                self._typed[_opened(path, scratch, pause)] = path
            except FileError as error:
                self.failures.append(error)
        self.given = list(self._typed)
        self.files = find_files(self.given, sidecars=True)

    def as_typed(self, path: Path) -> Path:
        """From the path that the user gave, which may be a relative one or a zip file's."""
        for above in (path, *path.parents):
            if above in self._typed:
                return self._typed[above] / path.relative_to(above)
        return path

    def ending_in(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]

    @cached_property
    def photos(self) -> list[Path]:
        return _photos_among(self.files)

    @cached_property
    def within_reach(self) -> list[Path]:
        """Also what lies beside a given file, and the `images` beside a given `labels`."""
        folders = {path if path.is_dir() else path.parent for path in self.given}
        beside = {
            sibling
            for folder in folders
            for above in (folder, folder.parent)
            if above.name.lower() in _ANNOTATION_FOLDERS
            for sibling in above.parent.glob("*/")
            if sibling.name.lower() in _PHOTO_FOLDERS
        }
        more = sorted((folders | beside) - set(self.given))
        return list(dict.fromkeys([*self.files, *find_files(more, sidecars=True)]))

    def entries(
        self, files: Iterable[Path], read: Callable[[Path], Iterable[Entry] | None]
    ) -> Iterator[Entry]:
        """`read` gives None for a file of another kind. A bad file fails alone."""
        for path in files:
            self.pause()
            try:
                entries = read(path)
                if entries is None:
                    note = tr("These files are not in this format, and were skipped: {files}.")
                    self.listing.add(note, path.name)
                yield from entries or ()
            except FileError as error:
                self.failures.append(error)

    @contextmanager
    def reading(self, source: Path, place: str) -> Iterator[None]:
        """A bad shape fails alone."""
        self.pause()
        try:
            yield
        except PestloupeError as error:
            self.failures.append(FileError(source, f"{place}: {error}"))

    def has_photo(self, name: str) -> bool:
        return name_key(name) in self._by_name

    def name_for(self, source: Path, written: str) -> str:
        """For a file of one photo. Renaming both leaves the old name inside, so its own counts."""
        written = written.strip()
        if written and name_key(Path(path_parts(written)[-1]).stem) == name_key(source.stem):
            return written
        return source.stem if self.has_photo(source.stem) or not written else written

    def beside(self, source: Path, written: str) -> Path | None:
        """The photo at exactly that path from the annotation file."""
        parts = path_parts(written)
        folder = os.path.normpath(source.parent.joinpath(*parts[:-1]))
        found = self._by_name.get(name_key(parts[-1]), {}).get(folder, [])
        return (
            found[0] if len(found) == 1 else next((x for x in found if x.name == parts[-1]), None)
        )

    def matches(self, entry: Entry) -> list[Match]:
        """The photos that fit best. Several mean that the name is ambiguous."""
        if photo := self.beside(entry.source, entry.name):
            return [Match((_EXACT_PATH,), photo)]
        parts = path_parts(entry.name)
        if found := self._by_likeness(entry.source, parts, _SAME_NAME):
            return found
        # A collection is often converted to another kind of file after it was annotated.
        name = Path(parts[-1])
        if name.suffix.lower() not in PHOTO_SUFFIXES:
            return []
        return self._by_likeness(entry.source, [*parts[:-1], name.stem], _SAME_STEM)

    def _by_likeness(self, source: Path, parts: Sequence[str], fit: int) -> list[Match]:
        folders = [name_key(part) for part in parts[:-1][-_MOST_FOLDERS_COMPARED:]]
        around = [name_key(part) for part in source.parent.parts]
        # As in “instances_train2017.json”. A file named for its photo says nothing of folders.
        words = [] if parts[-1].startswith(source.stem) else name_key(source.stem).split("_")
        split = _split_of([*around[-2:], *words])
        found = []
        for folder, photos in self._by_name.get(name_key(parts[-1]), {}).items():
            own = name_key(folder).split(os.sep)  # noqa: PTH206
            ending = sum(own[-depth:] == folders[-depth:] for depth in range(1, len(folders) + 1))
            closeness = fit, ending, len(set(own) & {*around, *words})
            # The 1.jpg of "test" is not the 1.jpg that is missing from "train".
            if not split or ending or _split_of(own[-2:]) in (None, split):
                found += [Match(closeness, photo) for photo in photos]
        best = max(found, default=None)
        return [match for match in found if best and match.closeness == best.closeness]

    @cached_property
    def _by_name(self) -> dict[str, dict[str, list[Path]]]:
        """By name and by stem, and then by folder."""
        index: dict[str, dict[str, list[Path]]] = defaultdict(lambda: defaultdict(list))
        for photo in _photos_among(self.within_reach):
            for name in (photo.name, photo.stem):
                index[name_key(name)][str(photo.parent)].append(photo)
        return index


def _opened(path: Path, scratch: Path, pause: Pause) -> Path:
    if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises if denied.
        open_input(path).close()
        if path.suffix.lower() == ".zip":
            return unzipped(path, scratch, pause)
    # Tidied, so that "." and ".." have a name and a parent. Links stay as they are.
    return Path(os.path.abspath(path))  # noqa: PTH100


def _photos_among(files: Iterable[Path]) -> list[Path]:
    return [
        path
        for path in files
        if path.suffix.lower() in PHOTO_SUFFIXES and path.parent.name.lower() not in MASK_FOLDERS
    ]


def _split_of(words: Sequence[str]) -> str | None:
    return next((found[1] for word in reversed(words) if (found := SPLIT.fullmatch(word))), None)
