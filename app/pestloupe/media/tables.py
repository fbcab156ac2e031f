"""Tables as people save them: CSV with any separator, or a workbook, under any titles."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from io import TextIOWrapper
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TextIO

from pestloupe.domain.progress import Pause, no_pause
from pestloupe.domain.text import tr
from pestloupe.media.files import FileError, open_input
from pestloupe.media.tables_workbook import is_workbook, workbook_sheets

TABLE_SUFFIXES = frozenset({".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"})

Recognise = Callable[[str], str | None]
"""From a header cell, as `header_key` spells it, to the caller's name for that column."""

Cells = Sequence[str]
Fit = Callable[[Sequence[Cells]], tuple[int, ...]]
"""How well a separator suits a text file, from the first rows as it splits them."""

GARBLED = "\N{REPLACEMENT CHARACTER}"
"""What `errors="replace"` leaves of a byte that is not UTF-8."""

HEAD_ROWS = 300
MOST_LINES = 2_000_000
"""Of a table that is held in memory."""

_ROWS_SEARCHED_FOR_HEADER = 100
_ONE_COLUMN = "\x1f"
_SEPARATORS = (_ONE_COLUMN, "\t", ";", ",", "|")
_LONGEST_CELL = 10_000_000
_LONGEST_LINE = 1_000_000
_MOST_COLUMNS = 2**14
"""As in a spreadsheet."""
_CHUNK_BYTES = 2**22


class Row(NamedTuple):
    line: int
    """Where it starts, counted from 1 as an editor or a spreadsheet shows it."""
    cells: tuple[str, ...]
    """Unstripped. A workbook's numbers have a decimal point, and its dates are ISO 8601."""


@dataclass(frozen=True)
class Table:
    sheet: str
    """Empty for a text file."""
    titles: tuple[Row, ...]
    header: Row | None
    """None where no column was recognised. Every row is then in `rows`."""
    keys: tuple[str | None, ...]
    """The caller's name for each cell of the header."""
    rows: tuple[Row, ...]
    """Without the empty rows and repeats of the header."""

    @cached_property
    def columns(self) -> dict[str, int]:
        """The first column with each key."""
        return {key: self.keys.index(key) for key in self.keys if key}

    def cell(self, row: Row, key: str) -> str:
        position = self.columns.get(key, len(row.cells))
        return row.cells[position] if position < len(row.cells) else ""

    def overflow(self, row: Row) -> tuple[str, ...]:
        """Filled cells to the right of the header: most often a separator left unquoted."""
        return tuple(cell for cell in row.cells[len(self.keys) :] if cell.strip())

    def place(self, row: Row) -> str:
        return place_text(self.sheet, row.line)


def place_text(sheet: str, line: int) -> str:
    if sheet:
        return tr("sheet “{sheet}”, row {line}").format(sheet=sheet, line=line)
    return tr("line {line}").format(line=line)


def header_key(cell: str) -> str:
    """“EPPO-Code ”, “eppo_code” and “EppoCode” are all “eppocode”."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", cell).casefold())


def read_tables(
    path: Path, recognise: Recognise, *, largest_megabytes: int, pause: Pause = no_pause
) -> list[Table]:
    """One table for a text file, and one for each visible sheet of a workbook that has rows."""
    sheets = filled_rows(path, partial(_fit, recognise=recognise), largest_megabytes, pause)
    return [_table(name, rows, recognise) for name, rows in sheets if rows]


def filled_rows(
    path: Path, fit: Fit, largest_megabytes: int, pause: Pause = no_pause
) -> list[tuple[str, list[Row]]]:
    """Each sheet's name, and its rows that hold something."""

    def filled(rows: Iterable[Cells]) -> Iterator[Row]:
        for line, cells in enumerate(rows, start=1):
            pause()
            if _is_filled(cells):
                yield Row(line, tuple(cells))

    with open_sheets(path, fit, largest_megabytes=largest_megabytes) as sheets:
        if (count_lines(path, MOST_LINES) or 0) > MOST_LINES:
            cause = tr("the table has over {limit:,} lines. Split it into several files.")
            raise FileError(path, cause.format(limit=MOST_LINES))
        return [(name, list(filled(rows))) for name, rows in sheets]


def count_lines(path: Path, most: int) -> int | None:
    """Far quicker than reading them, and stops soon after `most`. None for a workbook."""
    feeds = returns = 0
    with open_input(path) as file:
        if is_workbook(file):
            return None
        while max(feeds, returns) <= most and (chunk := file.read(_CHUNK_BYTES)):
            if b"\n" not in chunk and b"\r" not in chunk:
                break  # The last line, or one that is too long to be read.
            feeds += chunk.count(b"\n")
            returns += 0 if feeds else chunk.count(b"\r")
    return max(feeds, returns)


@contextmanager
def open_sheets(
    path: Path, fit: Fit, *, largest_megabytes: int, errors: str = "strict"
) -> Iterator[Iterable[tuple[str, Iterator[Cells]]]]:
    """Each sheet's name and rows, read as they are asked for. Row n starts on line n."""
    with open_input(path) as file:
        if path.stat().st_size > largest_megabytes * 1_000_000:
            cause = tr("the table is over {limit} MB. Split it into several files.")
            raise FileError(path, cause.format(limit=largest_megabytes))
        if is_workbook(file):
            yield workbook_sheets(path, file, largest_megabytes)
        else:
            text = TextIOWrapper(file, encoding="utf-8-sig", errors=errors, newline="")
            yield [("", _text_rows(path, text, fit))]


def not_utf8() -> str:
    return tr("this is not UTF-8 text. Save it as “CSV UTF-8” or as xlsx.")


def _text_rows(path: Path, text: TextIO, fit: Fit) -> Iterator[Cells]:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    line = 1
    try:
        head = list(islice(_lines(path, text), HEAD_ROWS))
        if head and "\0" in head[0]:
            raise FileError(path, not_utf8())
        split = partial(csv.reader, skipinitialspace=True)
        separator = max(_SEPARATORS, key=lambda one: fit(list(split(head, delimiter=one))))
        text.seek(0)
        # Strict, because a quote left open would swallow every row after it.
        reader = split(_lines(path, text), delimiter=separator, strict=True)
        for cells in reader:
            yield cells if line > 1 or not re.fullmatch(r"sep=.?", "".join(cells).strip()) else ()
            while (line := line + 1) <= reader.line_num:
                yield ()
    except UnicodeDecodeError as error:
        raise FileError(path, not_utf8()) from error
    except csv.Error as error:
        cause = tr("line {line} has a quotation mark out of place. Remove it, or close it.")
        raise FileError(path, cause.format(line=line)) from error


def _lines(path: Path, text: TextIO) -> Iterator[str]:
    """A file of another kind may be all one line."""
    while line := text.readline(_LONGEST_LINE):
        if len(line) > _MOST_COLUMNS and (
            len(line) == _LONGEST_LINE or max(map(line.count, _SEPARATORS)) > _MOST_COLUMNS
        ):
            cause = tr(
                "it has a line of over {length:,} characters or {columns:,} columns, so it is no "
                "table. Check that it is the right file."
            )
            raise FileError(path, cause.format(length=_LONGEST_LINE, columns=_MOST_COLUMNS))
        yield line


def _fit(head: Sequence[Cells], recognise: Recognise) -> tuple[int, int]:
    """Better with more columns recognised, then with more columns."""
    rows = [cells for cells in head[:_ROWS_SEARCHED_FOR_HEADER] if _is_filled(cells)]
    known, width = max(((_known(row, recognise), len(row)) for row in rows), default=(0, 0))
    if known:
        return known, width
    if not rows:
        return 0, 0
    width, count = Counter(map(len, rows)).most_common(1)[0]
    return 0, width if count > len(rows) / 2 else 0


def _known(cells: Iterable[str], recognise: Recognise) -> int:
    return len({recognise(header_key(cell)) for cell in cells} - {None})


def _is_filled(cells: Iterable[str]) -> bool:
    return any(map(str.strip, cells))


def _table(sheet: str, rows: list[Row], recognise: Recognise) -> Table:
    scores = [_known(row.cells, recognise) for row in rows[:_ROWS_SEARCHED_FOR_HEADER]]
    if not any(scores):
        return Table(sheet, (), None, (), tuple(rows))
    start = scores.index(max(scores))
    header = rows[start]
    keys = tuple(recognise(header_key(cell)) for cell in header.cells)
    body = tuple(row for row in rows[start + 1 :] if row.cells != header.cells)
    return Table(sheet, tuple(rows[:start]), header, keys, body)
