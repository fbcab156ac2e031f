"""Tables of finds, from an export or from anyone's spreadsheet. A bad row fails alone."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.names import LONGEST_NAME
from pestloupe.domain.outlines import Outline
from pestloupe.domain.progress import Pause, no_pause
from pestloupe.domain.records_text import field_title
from pestloupe.domain.regions import Box
from pestloupe.domain.taxonomy import Rank, Taxon, slug
from pestloupe.domain.text import tr
from pestloupe.exchange.csv_outlines import OUTLINES, read_outlines
from pestloupe.exchange.csv_rows import RowReader, prefixed, recognise
from pestloupe.exchange.csv_writing import HISTORY, TAXA
from pestloupe.exchange.incoming import GivenName, IncomingCase, IncomingFile, IncomingFind, Reading
from pestloupe.media.files import FileError, find_files, name_key
from pestloupe.media.tables import TABLE_SUFFIXES, Row, Table, read_tables

LARGEST_MEGABYTES = 200


def read_csv(paths: Sequence[Path], pause: Pause = no_pause) -> Reading:
    reading = Reading()
    for path in paths:
        is_folder = path.is_dir()
        readers = []
        for table_path in _tables_in(path) if is_folder else [path]:
            try:
                readers += _read_file(table_path, reading, pause, must_fit=not is_folder)
            except FileError as error:
                reading.failures.append(error)
        if is_folder and not readers:
            reading.failures.append(FileError(path, _no_file_column()))
        elif is_folder:
            named = {file.path for reader in readers for file in reader.files.values()}
            if unnamed := sum(file not in named for file in find_files([path])):
                note = tr("Files in {folder} that no row names were not added: {count}.")
                reading.notes.append(note.format(folder=path, count=unnamed))
    return reading


def _no_file_column() -> str:
    return tr("no table with a column “file” was found. It gives each file's path or name.")


def _tables_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        # A .txt is more often someone's notes than a table.
        if path.suffix.lower() in TABLE_SUFFIXES - {".txt"} and not is_hidden:
            yield path


def _read_file(
    path: Path, reading: Reading, pause: Pause, *, must_fit: bool
) -> list["_FindsReader"]:
    tables = [table for table in _tables(path, pause) if "file" in table.columns]
    if not tables and must_fit:
        raise FileError(path, _no_file_column())
    if not tables and path.name not in (HISTORY, TAXA):
        reading.notes.append(
            tr("{file} has no column “file”, so it was skipped.").format(file=path)
        )
    readers = [_FindsReader(path, table, reading) for table in tables]
    for reader in readers:
        reader.read(pause)
    return readers


def _tables(path: Path, pause: Pause) -> list[Table]:
    return read_tables(path, recognise, largest_megabytes=LARGEST_MEGABYTES, pause=pause)


class _FindsReader:
    def __init__(self, path: Path, table: Table, reading: Reading) -> None:
        self._path = path
        self._table = table
        self._reading = reading
        self._cells = RowReader(table)
        self._cases: dict[object, IncomingCase] = {}
        self.files: dict[tuple[object, Path, str], IncomingFile] = {}
        self._history: dict[str, list[GivenName]] = defaultdict(list)
        self._outlines: dict[tuple[str, Box], Outline] = {}
        self._proposals = 0

    def read(self, pause: Pause) -> None:
        table, header = self._table, self._table.header
        if "find_id" in table.columns:
            self._read_companions(pause)
            self._outlines = read_outlines(self._path.with_name(OUTLINES))
        for row in table.rows:
            pause()
            try:
                self._read_row(row)
            except PestloupeError as error:
                self._reading.failures.append(FileError(self._path, f"{table.place(row)}: {error}"))
        self._reading.cases += self._cases.values()
        if self._proposals:
            note = tr("A model's regions that nobody accepted were left out: {count}.")
            self._reading.notes.append(note.format(count=self._proposals))
        unused = [
            cell.strip()
            for position, cell in enumerate(header.cells if header else ())
            if cell.strip() and position not in table.columns.values()
        ]
        if unused:
            note = tr("{file}: these columns were not read: {columns}.")
            self._reading.notes.append(note.format(file=self._path.name, columns=", ".join(unused)))

    def _read_row(self, row: Row) -> None:
        cells = self._cells
        if self._table.overflow(row):
            raise PestloupeError(tr("it has more cells than the header. Put its text in quotes."))
        fields, written = cells.case_fields(row), cells.text(row, "file")
        history = tuple(self._history.get(cells.text(row, "find_id"), ()))
        name = _not_in_history(cells.name(row), history)
        if cells.text(row, "proposed_by") and not name:
            self._proposals += 1
            return
        box = cells.box(row)
        outline = self._outlines.get((cells.text(row, "find_id"), box)) if box else None
        find = IncomingFind(
            region=outline or box or cells.span(row),
            details=cells.details(row),
            history=history,
            name=name,
        )
        if not written and (name or not fields.get("reference")):
            raise PestloupeError(tr("it names no file."))
        path = self._locate(written) if written else None

        key = fields.get("reference") or tuple(fields.items())
        case = self._cases.setdefault(key, IncomingCase(fields))
        for field, value in fields.items():
            if value and case.fields.get(field) not in (value, "", None):
                message = tr("{field} differs from an earlier row of case {case}. Make them agree.")
                raise PestloupeError(message.format(field=field_title(field), case=key))
        case.fields |= {field: value for field, value in fields.items() if value}
        if path is not None:
            sha256 = cells.text(row, "sha256").lower()
            if (key, path, sha256) not in self.files:
                file = IncomingFile(
                    path, [], cells.text(row, "original_name") or None, sha256 or None
                )
                self.files[key, path, sha256] = file
                case.files.append(file)
            self.files[key, path, sha256].finds.append(find)

    def _locate(self, written: str) -> Path:
        """Only under the table's folder: a table from elsewhere must not reach into the disk."""
        folder = self._path.parent
        typed = PurePosixPath(written.replace("\\", "/"))
        whole = Path(os.path.abspath(folder / typed))  # noqa: PTH100 - links stay as they are.
        top = Path(os.path.abspath(folder))  # noqa: PTH100
        if whole.is_relative_to(top) and os.path.isfile(whole):  # noqa: PTH113 - never raises.
            return folder / whole.relative_to(top)
        # A bare name, another letter case, or a path as it was on another machine.
        wanted = _folded_parts(typed)
        found = [
            path
            for path, parts in self._by_name.get(wanted[-1] if wanted else "", ())
            if parts[-len(wanted) :] == wanted[-len(parts) :] and ".." not in wanted
        ]
        if len(found) == 1:
            return found[0]
        message = (
            tr("several files are called “{file}”. Give its path from the table's folder.")
            if found
            else tr("“{file}” is not in the table's folder or under it. Put it there.")
        )
        raise PestloupeError(message.format(file=written))

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[Path, tuple[str, ...]]]]:
        folder = self._path.parent
        by_name = defaultdict(list)
        for path in find_files([folder]):
            if parts := _folded_parts(PurePosixPath(path.relative_to(folder))):
                # Windows hides suffixes, so people copy names without them.
                for name in {parts[-1], name_key(path.stem)}:
                    by_name[name].append((path, (*parts[:-1], name)))
        return by_name

    def _read_companions(self, pause: Pause) -> None:
        """An export's history and taxa. Half a history would mislead, so a bad row stops all."""
        for name, column, read_row in (
            (HISTORY, "find_id", self._read_determination),
            (TAXA, "parent", self._read_taxon),
        ):
            path = self._path.with_name(name)
            for table in _tables(path, pause) if path.is_file() and path != self._path else ():
                cells = RowReader(table)
                rows = table.rows if column in table.columns else ()
                try:
                    # A spreadsheet may have sorted the history.
                    for row in sorted(rows, key=lambda row: cells.text(row, "number").zfill(9)):
                        with prefixed(table.place(row)):
                            read_row(cells, row)
                except PestloupeError as error:
                    raise FileError(path, str(error)) from error

    def _read_determination(self, cells: RowReader, row: Row) -> None:
        if (name := cells.name(row)) and cells.text(row, "find_id"):
            self._history[cells.text(row, "find_id")].append(name)

    def _read_taxon(self, cells: RowReader, row: Row) -> None:
        name, rank = " ".join(cells.text(row, "name").split()), cells.text(row, "rank")
        if not slug(name) or len(name) > LONGEST_NAME or rank not in ("", *Rank):
            raise PestloupeError(tr("it needs a name, and a rank such as species or none."))
        parent = cells.text(row, "parent") or None
        self._reading.taxa.append(Taxon(slug(name), name, Rank(rank) if rank else None, parent))


def _folded_parts(path: PurePosixPath) -> tuple[str, ...]:
    return tuple(map(name_key, path.parts))


def _not_in_history(name: GivenName | None, history: tuple[GivenName, ...]) -> GivenName | None:
    """What someone typed over an exported row: the cell that they changed counts."""
    if name is None or not history:
        return name
    same = [old for old in history if (old.author, old.time) == (name.author, name.time)]
    if any(
        set(name.texts) <= set(old.texts) and name.confirmed == old.confirmed for old in history
    ):
        return None
    exported = {text for old in same or history for text in old.texts}
    changed = tuple(text for text in name.texts if text not in exported) or name.texts[:1]
    if same:  # The row's author and time are those of the name that was typed over.
        name = replace(name, author="", time=None, note="")
    return replace(name, texts=changed)
