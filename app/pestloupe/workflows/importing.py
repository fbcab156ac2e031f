"""Adding evidence, with whatever its format says of it. Importing twice adds nothing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Progress, no_progress, pauses_of
from pestloupe.domain.records import Case, FindDetails
from pestloupe.domain.records_fields import FieldError
from pestloupe.domain.regions import Span
from pestloupe.domain.text import tr
from pestloupe.exchange.annotations.detection import annotation_formats as annotation_formats
from pestloupe.exchange.formats import PLAIN_FILES, Format, formats, reader_of
from pestloupe.exchange.incoming import IncomingCase, IncomingFile, IncomingFind
from pestloupe.media.files import EVIDENCE_SUFFIXES, find_files, holds_files
from pestloupe.media.tables import TABLE_SUFFIXES
from pestloupe.workflows.cases import create_case, edit_case, get_case
from pestloupe.workflows.evidence import Added, Incoming, add_evidence
from pestloupe.workflows.finds import add_spans, edit_finds, get_find, get_finds, require_finds
from pestloupe.workflows.importing_names import NameImporter
from pestloupe.workflows.importing_regions import Placed, place_shapes
from pestloupe.workflows.station import Station, Step

_Described = Sequence[tuple[IncomingFind, str, bool]]
"""Each with the id of its find here, and whether that is new."""


@dataclass(slots=True)
class ImportResult:
    results: list[Added] = field(default_factory=list)
    """One for each file, and one for each table or row that failed."""
    notes: list[str] = field(default_factory=list)
    regions: int = 0
    """Those that were added to photos."""
    unread_formats: list[str] = field(default_factory=list)
    """Of annotations that lie among files that were imported as plain ones."""

    @property
    def failures(self) -> list[Added]:
        return [result for result in self.results if result.error]

    @property
    def summary(self) -> str:
        added, failed = sum(result.is_new for result in self.results), len(self.failures)
        text = tr("Added: {added}. Already there: {known}. Failed: {failed}.")
        text = text.format(added=added, known=len(self.results) - added - failed, failed=failed)
        if self.regions:
            return tr("{summary} New regions: {count}.").format(summary=text, count=self.regions)
        return text


def import_formats() -> list[Format]:
    return [one for one in formats() if one.read]


def import_paths(
    station: Station,
    paths: Sequence[Path],
    format_name: str = PLAIN_FILES,
    *,
    case_id: str | None = None,
    on_result: Callable[[Added], None] | None = None,
    progress: Progress = no_progress,
) -> ImportResult:
    """One step for Undo. `on_result` hears of a file only once it is safely stored.

    `case_id` takes the files that the format puts in no case of its own.
    """
    is_plain = format_name == PLAIN_FILES
    logs = [path for path in paths if is_plain and path.suffix.lower() in TABLE_SUFFIXES]
    paths = [path for path in paths if path not in logs]
    reading = reader_of(format_name)(paths, pauses_of(progress))
    importer = _Importer(station, NameImporter(station, reading.taxa))
    result = ImportResult(notes=reading.notes)
    total = len(reading.failures) + sum(len(case.files) for case in reading.cases)

    origins = {file.path: file.origin for case in reading.cases for file in case.files}

    def report(added: Added) -> None:
        added = replace(added, path=origins.get(added.path) or added.path)
        result.results.append(added)
        if on_result is not None:
            on_result(added)

    def advance(done: int, of: int) -> None:
        progress(min(len(result.results), total), total)

    with reading.closing:
        for failure in reading.failures:
            report(Added(failure.path, error=str(failure)))
        for case in reading.cases:
            try:
                importer.add_case(case, case_id, report, advance)
            except _CaseRefusedError as error:
                report(Added(paths[0], error=str(error)))
    has_read = reading.failures or any(case.files or case.fields for case in reading.cases)
    failed = {added.path for added in result.failures}
    for path in paths:
        if not (has_read and (path in failed or holds_files(path, sidecars=not is_plain))):
            report(Added(path, error=tr("{path} holds nothing to import.").format(path=path)))
    for path in logs:
        from pestloupe.workflows.logs import import_log  # Late: it brings numpy.

        opened = next((added.case_id for added in result.results if added.is_new), None)
        report(import_log(station, path, case_id or opened, importer.step, result.notes, progress))
    result.notes += importer.notes()
    result.regions = importer.regions["new"]
    if is_plain and (held := annotation_formats(paths)):
        result.unread_formats = held
        result.notes.append(unread_annotations_text(held))
    if is_plain and (unread := logs_in_folders([*paths, *logs], progress)):
        result.notes.append(unread_logs_text(unread))
    return result


def logs_in_folders(paths: Sequence[Path], progress: Progress) -> list[Path]:
    """Adding a folder passes over its tables. These are the ones that read as loggers' exports."""
    named = set(paths)
    files = [file for file in find_files(paths, sidecars=True) if file not in named]
    # Annotations come by the thousand, each named after its photo or recording.
    twins = {f"{file.stem}.txt" for file in files if file.suffix.lower() in EVIDENCE_SUFFIXES}
    tables = [x for x in files if x.suffix.lower() in TABLE_SUFFIXES and x.name not in twins]
    if not tables:
        return []
    from pestloupe.workflows.logs import is_logger_export  # Late: it brings numpy.

    pause = pauses_of(progress)
    return [table for table in tables if is_logger_export(table, pause)]


def unread_annotations_text(format_names: Sequence[str]) -> str:
    text = tr("The annotations there were not read. To add them, import as {formats}.")
    return text.format(formats=", ".join(format_names))


def unread_logs_text(logs: Sequence[Path]) -> str:
    text = tr("Loggers' exports inside a folder were not added: {files}. Add each as a file.")
    return text.format(files=", ".join(log.name for log in logs))


class _CaseRefusedError(PestloupeError):
    """A case with no files could not be opened."""


@dataclass
class _Importer:
    station: Station
    names: NameImporter
    step: Step = field(default_factory=lambda: Step(tr("Import")))
    kept_own: set[str] = field(default_factory=set)
    disputed: set[str] = field(default_factory=set)
    regions: Counter[str] = field(default_factory=Counter)

    def add_case(
        self,
        case: IncomingCase,
        chosen_id: str | None,
        report: Callable[[Added], None],
        progress: Progress,
    ) -> None:
        reference = case.fields.get("reference")
        query = "SELECT id FROM cases WHERE reference = ? ORDER BY withdrawn, clock"
        case_id = self.station.database.value(query, [reference]) if reference else chosen_id
        if case_id is not None:
            existing = get_case(self.station, case_id)
            self._note_if_different(existing.id, existing, case.fields)
        elif reference and not case.files:
            self._open_empty(case)
        # The case is opened with its first file, so that a failed import leaves no empty one.
        new_fields = case.fields if case_id is None else {}
        add_evidence(
            self.station,
            [
                Incoming(file.path, name=file.name, then=partial(self._fill_in, file, new_fields))
                for file in case.files
            ],
            case_id=case_id,
            skip_known=case_id is None and not reference,
            on_result=report,
            progress=progress,
            step=self.step,
        )

    def _open_empty(self, case: IncomingCase) -> None:
        try:
            with self.station.change(self.step):
                create_case(self.station, **case.fields)
        except FieldError as error:
            raise _CaseRefusedError(f"{case.fields['reference']}: {error}") from error

    def _fill_in(self, file: IncomingFile, case_fields: dict[str, object], added: Added) -> None:
        station = self.station
        if added.id is None or added.case_id is None:
            return
        if file.sha256 and get_find(station, added.id).evidence.sha256 != file.sha256:
            message = tr("it has changed since the export. Copy it again, or clear its sha256.")
            raise PestloupeError(message)
        if added.is_new and case_fields:
            edit_case(station, added.case_id, **case_fields)
        regions = [find.region for find in file.finds if find.region is not None]
        placed = place_shapes(station, added.id, [x for x in regions if not isinstance(x, Span)])
        spans = [region for region in regions if isinstance(region, Span)]
        span_places = iter(add_spans(station, added.id, spans) if spans else ())
        described = []
        for find in file.finds:
            if isinstance(find.region, Span):
                place = Placed(*next(span_places))
            else:
                place = placed[find.region] if find.region else Placed(added.id, added.is_new)
            if place.id is not None:
                described.append((find, place.id, place.is_new))
        self._add_details(described)
        self._add_names(described)
        self.regions.update(
            new=sum(one.is_new for one in placed.values()),
            deleted=sum(one.id is None for one in placed.values()),
            other_shape=sum(one.has_other_shape for one in placed.values()),
        )

    def _add_details(self, described: _Described) -> None:
        """Here and below, finds that are alike go together: a sticky card has hundreds."""
        alike = defaultdict(list)
        for find, find_id, is_new in described:
            if find.details:
                alike[tuple(find.details.items()), is_new].append(find_id)
        for (details, is_new), find_ids in alike.items():
            if is_new:
                edit_finds(self.station, find_ids, **dict(details))
                continue
            for known in get_finds(self.station, find_ids):
                self._note_if_different(known.id, known.details, dict(details))

    def _add_names(self, described: _Described) -> None:
        alike = defaultdict(list)
        for find, find_id, _ in described:
            if find.history:
                self.names.add_history(find_id, find.history)
            if find.name:
                alike[find.name].append(find_id)
        for name, find_ids in alike.items():
            self.names.add_name(find_ids, name)
        known = [x for find, x, is_new in described if not is_new and (find.name or find.history)]
        self.disputed.update(
            find.id for find in require_finds(self.station, known) if find.disputed
        )

    def _note_if_different(
        self, record_id: str, record: Case | FindDetails, fields: Mapping[str, object]
    ) -> None:
        if any(
            value and str(getattr(record, name)) != str(value) for name, value in fields.items()
        ):
            self.kept_own.add(record_id)

    def notes(self) -> list[str]:
        notes = self.names.notes()
        if count := self.regions["deleted"]:
            note = tr("Regions that were deleted here stay deleted: {count}.")
            notes.append(note.format(count=count))
        if count := self.regions["other_shape"]:
            note = tr("Regions that were here with another shape keep their own: {count}.")
            notes.append(note.format(count=count))
        if self.kept_own:
            note = tr("Cases and finds that were here with other details keep their own: {count}.")
            notes.append(note.format(count=len(self.kept_own)))
        if self.disputed:
            note = tr("Finds that were here under another name now wait for an expert: {count}.")
            notes.append(note.format(count=len(self.disputed)))
        return notes
