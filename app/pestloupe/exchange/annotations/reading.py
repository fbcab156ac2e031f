"""A folder in any annotation format to photos with labelled regions. It needs no workspace."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.outlines import box_of
from pestloupe.domain.progress import Pause, no_pause
from pestloupe.domain.text import tr
from pestloupe.exchange.annotations.dataset import AnnotatedPhoto, Annotation, Dataset, Size
from pestloupe.exchange.annotations.detection import formats_among
from pestloupe.exchange.annotations.frames import Frame, Header, read_header, to_upright
from pestloupe.exchange.annotations.kinds import READERS
from pestloupe.exchange.annotations.shapes import on_photo
from pestloupe.exchange.annotations.sources import Drawn, Entry, Match, Sources, path_parts
from pestloupe.media.files import FileError
from pestloupe.media.photos import MAX_PIXELS

_OVERHANG_PIXELS = 2
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+")


def read_annotations(
    paths: Sequence[Path], format_name: str | None = None, *, scratch: Path, pause: Pause = no_pause
) -> Dataset:
    """Without a format, the first that the files hold is read.

    Zip files, and photos that exist only inside LabelMe files, are unpacked in `scratch`.
    """
    sources = Sources(paths, scratch, pause)
    held = [] if format_name else formats_among(sources.files)
    if not (format_name or held):
        if sources.failures:
            raise sources.failures[0]
        message = tr("{path} holds no COCO, YOLO, Pascal VOC, LabelMe or CVAT annotations.")
        raise PestloupeError(message.format(path=", ".join(map(str, paths))))
    dataset = Dataset(format_name or held[0])
    entries = list(READERS[dataset.format](sources))
    placer = _Placer(sources)
    dataset.photos = placer.place(entries)
    if entries:
        dataset.unannotated = {
            path: sources.as_typed(path) for path in sources.photos if path not in placer.spoken_of
        }
    elif not sources.failures:
        cause = _nothing_found(dataset.format, formats_among(sources.files))
        sources.failures += [FileError(path, cause) for path in sources.given]
    dataset.failures = [FileError(sources.as_typed(x.path), x.cause) for x in sources.failures]
    dataset.notes = sources.listing.notes()
    return dataset


def _nothing_found(format_name: str, held: Sequence[str]) -> str:
    cause = (
        tr("it holds no {format} annotations. Choose the format {others}.")
        if held and format_name not in held
        else tr("it holds no {format} annotations. Give the folder that they are in.")
    )
    return cause.format(format=format_name, others=", ".join(held))


@dataclass(slots=True)
class _Opened:
    entry: Entry
    path: Path
    origin: Path
    header: Header
    drawn_on: Size
    drawn: list[Drawn]
    frames: set[Frame]
    """Those that it could have been drawn in."""


class _Placer:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.spoken_of: set[Path] = set()

    def place(self, entries: Sequence[Entry]) -> list[AnnotatedPhoto]:
        matches = [self._matches(entry) for entry in entries]
        # A photo goes to the annotation that fits it best. A namesake's own photo is missing.
        best = {match.photo: match for match in sorted(x for found in matches for x in found)}
        self.spoken_of.update(best)
        won = [[x.photo for x in found if best[x.photo] == x] for found in matches]
        spellings = defaultdict(set)
        for entry, paths in zip(entries, won, strict=True):
            spellings[entry.source, *paths].add(entry.name)
        opened = []
        for entry, paths in zip(entries, won, strict=True):
            self._sources.pause()
            try:
                if len(paths) == 1 and len(spellings[entry.source, *paths]) > 1:
                    cause = tr("{source} has several photos of this name. Restore their folders.")
                    raise FileError(paths[0], cause.format(source=entry.source.name))
                opened.append(self._open(entry, paths))
            except FileError as error:
                self._sources.failures.append(error)
        usual = self._usual_frame(opened)
        photos: dict[Path, AnnotatedPhoto] = {}
        for one in opened:
            new = self._photo(one)
            photos.setdefault(new.path, new).annotations.extend(self._annotations(one, usual))
        return list(photos.values())

    def _matches(self, entry: Entry) -> list[Match]:
        self._sources.pause()
        found = self._sources.matches(entry)
        if entry.embedded and not self._sources.beside(entry.source, entry.name):
            # The embedded photo is surely the one that was drawn on. A namesake may not be.
            self.spoken_of.update(match.photo for match in found)
            return []
        return found

    def _open(self, entry: Entry, photos: Sequence[Path]) -> _Opened:
        if len(photos) == 1:
            path = origin = photos[0]
        elif entry.embedded:
            path, origin = entry.embedded(), entry.source
        else:
            cause = (
                tr("{source} could mean several photos of this name. Import each folder alone.")
                if photos
                else tr("{source} names this photo, but it is missing. Give its folder too.")
            )
            missing = entry.source.parent / path_parts(entry.name)[-1].replace("\0", "")
            raise FileError(missing, cause.format(source=entry.source.name))
        header = read_header(path)
        size = entry.size or header.size
        frames = header.frames_like(size) if entry.size else set(Frame)
        if not frames or size[0] * size[1] > MAX_PIXELS:
            cause = tr(
                "it is {0} by {1} pixels, but {source} was drawn on {2} by {3}. "
                "Supply the photo that was annotated."
            )
            raise FileError(origin, cause.format(*header.size, *size, source=entry.source.name))
        drawn = entry.draw(size)
        if frames == {Frame.STORED} and not _fit(drawn, size) and _fit(drawn, size[::-1]):
            # Label Studio states the stored size for shapes that were drawn upright.
            size, frames = size[::-1], {Frame.UPRIGHT}
        return _Opened(entry, path, origin, header, size, drawn, frames)

    def _usual_frame(self, opened: Sequence[_Opened]) -> Frame | None:
        """A size can't show a half turn, but the same tool's sideways photos show its habit."""
        sure = [one for one in opened if one.header.orientation.is_turned and len(one.frames) == 1]
        misstated = {one.entry.source for one in sure if one.drawn_on != one.entry.size}
        for one in sure:
            is_stored = one.frames == {Frame.STORED}
            if is_stored and one.entry.source in misstated and _fit(one.drawn, one.drawn_on[::-1]):
                one.drawn_on, one.frames = one.drawn_on[::-1], {Frame.UPRIGHT}
        seen = {frame for one in sure for frame in one.frames}
        return seen.pop() if len(seen) == 1 else None

    def _photo(self, one: _Opened) -> AnnotatedPhoto:
        """An export's upright copy stands for the original that it names."""
        path, origin, name = one.path, one.origin, one.path.name
        if one.header.original and (original := self._sources.beside(path, one.header.original)):
            self.spoken_of.add(original)
            try:
                if read_header(original).size == one.header.size:
                    path, origin, name = original, original, path.stem + original.suffix
            except FileError as error:
                self._sources.failures.append(error)
        return AnnotatedPhoto(path, *one.header.size, [], self._sources.as_typed(origin), name)

    def _annotations(self, one: _Opened, usual: Frame | None) -> Iterable[Annotation]:
        listing, size = self._sources.listing, one.header.size
        frame = next(iter(one.frames)) if len(one.frames) == 1 else usual
        if one.drawn and one.header.orientation.is_turned and frame is not Frame.UPRIGHT:
            note = (
                tr("Regions that were drawn before EXIF rotation were turned upright: {files}.")
                if frame
                else tr("Check these EXIF-rotated photos, taken to be drawn on upright: {files}.")
            )
            listing.add(note, one.path.name)
        if one.drawn and sorted(one.drawn_on) != sorted(size):
            note = tr("These were annotated at another size, so regions were scaled: {files}.")
            listing.add(note, one.path.name)
        upright = to_upright(one.header, frame or Frame.UPRIGHT, one.drawn_on)
        for drawn in one.drawn:
            with self._sources.reading(one.entry.source, drawn.place):
                shape, box = on_photo(upright(drawn.shape), size)
                yield Annotation(
                    _UNPRINTABLE.sub(" ", drawn.label).strip(), shape, box, drawn.is_crowd
                )


def _fit(drawn: Iterable[Drawn], size: Size) -> bool:
    width, height = (side + _OVERHANG_PIXELS for side in size)
    return all(box.x1 <= width and box.y1 <= height for box in (box_of(x.shape) for x in drawn))
