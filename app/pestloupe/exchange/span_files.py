"""What Raven's and Audacity's formats share: a text file of spans beside each recording."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pestloupe.domain.progress import Pause, no_pause
from pestloupe.domain.records import Evidence, Find
from pestloupe.domain.regions import SOUND, Span
from pestloupe.domain.taxonomy import slug
from pestloupe.domain.text import tr
from pestloupe.exchange.folders import NO_LABEL, UNLABELLED, portable_name
from pestloupe.exchange.incoming import GivenName, IncomingCase, IncomingFile, IncomingFind, Reading
from pestloupe.exchange.outgoing import Export
from pestloupe.media.files import FileError, find_files, name_key
from pestloupe.media.kinds import media_of
from pestloupe.media.sounds_info import SoundInfo
from pestloupe.media.tables_values import is_missing

LARGEST_MEGABYTES = 20
_POINT_SECONDS = 0.1
_SLACK_SECONDS = 0.001
_TABLE_SUFFIXES = frozenset({".txt", ".tsv", ".csv", ".xlsx", ".xls", ".ods"})
_TABLE_WORDS = re.compile(r"[ _-]+(?:labels?|label track|annotations?|selections?|raven)$")


@dataclass(frozen=True, slots=True)
class NamedSpan:
    span: Span
    name: str
    place: str = ""
    """In its file, for messages."""
    recording: str = ""
    """The file's name, where a table covers several."""


@dataclass(frozen=True)
class SpanFormat:
    ending: str
    read_table: Callable[[Path, Reading], list[NamedSpan] | None]
    """None for a file of another kind. A bad row joins the reading's failures."""
    table_text: Callable[[Sequence[NamedSpan], Evidence], str]
    other_kind: Callable[[], str]

    def read(self, paths: Sequence[Path], pause: Pause = no_pause) -> Reading:
        """Takes folders, tables or recordings. Each finds the other by name."""
        reading = Reading()
        files = {path: IncomingFile(path) for path in find_files(paths) if media_of(path) == SOUND}
        for given in paths:
            folder = given if given.is_dir() else given.parent
            near = _Recordings(folder, in_depth=given.is_dir())
            tables = [given] if not given.is_dir() and given not in files else near.tables
            for table in tables:
                pause()
                if given in files and given not in near.named_by(table):
                    continue
                try:
                    self._add_table(table, near, files, reading, must_fit=table == given)
                except FileError as error:
                    reading.failures.append(error)
        if bare := sum(not file.finds for file in files.values()):
            note = tr("Recordings for which no span was found were added without any: {count}.")
            reading.notes.append(note.format(count=bare))
        reading.cases.append(IncomingCase(files=list(files.values())))
        return reading

    def _add_table(
        self,
        table: Path,
        near: "_Recordings",
        files: dict[Path, IncomingFile],
        reading: Reading,
        *,
        must_fit: bool,
    ) -> None:
        from pestloupe.media.sounds import read_sound_info  # Late: photos needn't wait for it.

        spans = self.read_table(table, reading)
        if spans is None:
            if must_fit:
                raise FileError(table, self.other_kind())
            reading.notes.append(
                tr("Skipped {file}: {why}").format(file=table, why=self.other_kind())
            )
            return
        by_recording = defaultdict(list)
        for one in spans:
            by_recording[one.recording].append(one)
        for name, named in by_recording.items():
            path = near.find(table, name, is_alone=len(by_recording) == 1)
            file = files.setdefault(path, IncomingFile(path))
            try:
                info = read_sound_info(path)
            except FileError:
                continue  # Adding the recording reports it.
            file.finds += incoming_finds(named, info, table, reading)

    def write(self, export: Export) -> None:
        by_copy: dict[str, list[Find]] = defaultdict(list)
        photos = 0
        for find in export.finds:
            if find.evidence.media == SOUND:
                by_copy[export.copy(find.evidence)].append(find)
            else:
                photos += 1
        stems = Counter(Path(copy).stem.casefold() for copy in by_copy)
        for copy, finds in by_copy.items():
            stem = Path(copy).stem if stems[Path(copy).stem.casefold()] == 1 else copy
            text = self.table_text(named_spans(finds, export), finds[0].evidence)
            (export.folder / f"{stem}{self.ending}").write_text(text, "utf-8", newline="")
            export.written += len(finds)
        if photos:
            note = tr("This format holds only recordings. Finds in photos were left out: {count}.")
            export.notes.append(note.format(count=photos))


def named_spans(finds: Iterable[Find], export: Export) -> list[NamedSpan]:
    """Import takes these names as confirmed. A recording's own name covers all of it."""
    spans = []
    for find in finds:
        given = find.determination
        is_named = given is not None and (given.confirmed or export.tentative)
        name = portable_name(given.name, export) if given and is_named else UNLABELLED
        if find.span or is_named:
            spans.append(NamedSpan(find.span or Span(0.0, find.evidence.seconds), name))
    return sorted(spans, key=lambda one: one.span[:2])


def incoming_finds(
    spans: Iterable[NamedSpan], recording: Evidence | SoundInfo, table: Path, reading: Reading
) -> Iterator[IncomingFind]:
    seconds, top = recording.seconds, recording.rate / 2
    points = 0
    for one in spans:
        span = one.span
        if span.seconds < _SLACK_SECONDS / 10:
            points += 1
            span = span._replace(
                start=span.start - _POINT_SECONDS / 2, end=span.end + _POINT_SECONDS / 2
            )
        if span.start >= seconds or span.end <= 0 or span.low >= top:
            cause = tr("{place}: it lies outside the recording's {seconds:g} s and {top:g} Hz.")
            cause = cause.format(place=one.place, seconds=seconds, top=top)
            reading.failures.append(FileError(table, cause))
            continue
        is_named = not is_missing(one.name) and slug(one.name) not in NO_LABEL
        name = GivenName(texts=(one.name,)) if is_named else None
        is_all_the_time = span.start <= 0 and abs(span.end - seconds) < _SLACK_SECONDS
        is_whole = is_all_the_time and not span.low and (span.high or top) >= top
        yield IncomingFind(region=None if is_whole and name else span, name=name)
    if points:
        note = tr("{file}: labels of one instant became spans of {seconds} s: {count}.")
        reading.notes.append(note.format(file=table.name, seconds=_POINT_SECONDS, count=points))


class _Recordings:
    """The recordings and tables of one folder. A table can reach no file outside it."""

    def __init__(self, folder: Path, *, in_depth: bool) -> None:
        entries = [
            path
            for path in sorted(folder.rglob("*") if in_depth else folder.glob("*"))
            if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        ]
        self.tables = [path for path in entries if path.suffix.lower() in _TABLE_SUFFIXES]
        self._all = [path for path in set(entries) - set(self.tables) if media_of(path) == SOUND]
        self._by_name: dict[str, set[Path]] = defaultdict(set)
        for path in self._all:
            for name in (path.name, path.stem):
                self._by_name[name_key(name)].add(path)

    def named_by(self, table: Path) -> set[Path]:
        """“a.Table.1.selections.txt” and “a_labels.txt” both belong to “a.wav”."""
        name = name_key(table.stem)
        while name and name not in self._by_name:
            shorter = _TABLE_WORDS.sub("", name)
            name = shorter if shorter != name else name.rpartition(".")[0]
        return self._nearest(name, table)

    def find(self, table: Path, written: str, *, is_alone: bool) -> Path:
        """`written` is the name that the table gives. `is_alone` says that it gives no other."""
        found = self._nearest(name_key(re.split(r"[/\\]", written)[-1]), table)
        if not found and is_alone:
            found = self.named_by(table)
        if not found and not written and len(self._all) == 1 == len(self.tables):
            found = set(self._all)
        if len(found) == 1:
            return found.pop()
        cause = (
            tr("it could belong to several recordings. Begin its name with the whole name of one.")
            if found
            else tr("its recording “{name}” was not found. Put both in one folder, under one name.")
        )
        raise FileError(table, cause.format(name=written or table.name.partition(".")[0]))

    def _nearest(self, name: str, table: Path) -> set[Path]:
        found = self._by_name.get(name, set())
        return {path for path in found if path.parent == table.parent} or set(found)
