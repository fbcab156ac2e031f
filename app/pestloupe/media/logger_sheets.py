"""One sheet of a logger's export, from rows of text to arrays, a block of rows at a time."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest

import numpy as np
from numpy.typing import NDArray

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Progress
from pestloupe.domain.readings import Quantity, Unit
from pestloupe.domain.readings_series import Values
from pestloupe.domain.text import tr
from pestloupe.media.logger_headers import meaning_of, names_scale, names_time
from pestloupe.media.logger_layout import MOST_COLUMNS, Column, Layout, cell_at, clock_of, number_in
from pestloupe.media.logger_stamps import NO_DATE, Date, Memo, StampReader, parse_stamp
from pestloupe.media.tables import GARBLED, Cells, not_utf8, place_text
from pestloupe.media.tables_values import is_missing

_BLOCK_CELLS = 40_000
_SIMPLE_NUMBER = re.compile(r"-?\d+(?:([.,])(\d+))?")
_COUNT_OF_DAYS = re.compile(r" *\d{5}(?:[.,]0+)? *")
_MIDNIGHT = re.compile(r"[T ]0?0:00(?::00)?$")


class ValueReader:
    """A cell becomes a complex number, which numpy can gather at once: its value, and its form."""

    PLAIN, WORD, UNREADABLE, THOUSANDS_POINT, THOUSANDS_COMMA = range(5)
    FORMS = 8

    def __init__(self, quantity: Quantity) -> None:
        self.units: list[Unit | None] = [None]
        self.decimal_marks: set[str] = set()
        self._can_reach_thousands = quantity is Quantity.ILLUMINANCE
        self._cells = Memo(self._parse)

    def read(self, cells: Sequence[str]) -> tuple[Values, NDArray[np.uint8], NDArray[np.uint8]]:
        """The values, their forms, and the places of their own units in `units`."""
        parsed = np.fromiter(map(self._cells.__getitem__, cells), np.complex128, len(cells))
        units, forms = np.divmod(parsed.imag.astype(np.uint8), self.FORMS)
        return parsed.real.copy(), forms, units

    def _parse(self, cell: str) -> complex:
        simple = _SIMPLE_NUMBER.fullmatch(cell)
        if simple and not (self._can_reach_thousands and len(simple[2] or "") == 3):
            self.decimal_marks.add(simple[1])
            return complex(float(cell.replace(",", ".")))
        number = number_in(cell)
        if number is None:
            is_word = not re.match(r"\W*\d", cell)
            form = self.PLAIN if is_missing(cell) else self.WORD if is_word else self.UNREADABLE
            return complex(math.nan, form)
        form = self.PLAIN
        if number.may_be_thousands and self._can_reach_thousands:
            form = self.THOUSANDS_POINT if number.mark == "." else self.THOUSANDS_COMMA
        else:
            self.decimal_marks.add(number.mark)
        if number.unit not in self.units:
            self.units.append(number.unit)
        return complex(number.value, form + self.FORMS * self.units.index(number.unit))


@dataclass
class RawColumn:
    column: Column
    values: Values
    """As written, before any unit is converted."""
    units: list[Unit | None]
    unit_places: NDArray[np.uint8]
    words: Counter[str]
    """Cells such as “ERR”, by how often each occurs."""
    fault: str
    """Why the column can't be used. It matters only if the column is chosen."""


@dataclass
class Sheet:
    """The rows that have a time."""

    name: str
    layout: Layout
    lines: NDArray[np.int32]
    distinct_dates: list[Date]
    dates: NDArray[np.int32]
    clocks: NDArray[np.int32]
    offsets: NDArray[np.int16]
    first_time: str
    columns: list[RawColumn]
    notes: list[str] = field(default_factory=list)


class _ColumnReader:
    def __init__(self, sheet: str, column: Column) -> None:
        self.column = column
        self.cells = ValueReader(column.meaning.quantity)
        self._sheet = sheet
        self._blocks: list[tuple[Values, NDArray[np.uint8], NDArray[np.uint8]]] = []
        self._words: Counter[str] = Counter()
        self._fault = ""
        self._is_missing = Memo(is_missing)

    def read(self, table: list[Cells], has_time: NDArray[np.bool_], line: int) -> NDArray[np.bool_]:
        """Returns which rows have a number."""
        cells = table[self.column.position]
        if (position := self.column.unit_position) is not None:
            pairs = zip(cells, table[position], strict=True)
            cells = [cell if self._is_missing[cell] else f"{cell} {unit}" for cell, unit in pairs]
        values, forms, units = self.cells.read(cells)
        self._words.update(
            cells[n] for n in np.flatnonzero(has_time & (forms == ValueReader.WORD)).tolist()
        )
        for row in np.flatnonzero(has_time & (forms == ValueReader.UNREADABLE))[:1].tolist():
            if GARBLED in cells[row]:
                self._fault = self._fault or f"{place_text(self._sheet, line + row)}: {not_utf8()}"
            self._fault = self._fault or tr(
                "{place} has “{value}” under “{column}”, which is not a number. Correct it, or "
                "export the log again."
            ).format(
                place=place_text(self._sheet, line + row),
                value=cells[row],
                column=self.column.title,
            )
        self._blocks.append((values[has_time], forms[has_time], units[has_time]))
        return ~np.isnan(values)

    def finish(self, decimal_marks: set[str], lines: NDArray[np.int32]) -> RawColumn:
        values, forms, units = map(np.concatenate, zip(*self._blocks, strict=True))
        self._blocks.clear()
        # The column's own cells know best: one spreadsheet may format each column its own way.
        marks = self.cells.decimal_marks & {".", ","} or decimal_marks & {".", ","}
        for mark, form in ((".", ValueReader.THOUSANDS_POINT), (",", ValueReader.THOUSANDS_COMMA)):
            rows = np.flatnonzero(forms == form)
            if len(rows) and len(marks) != 1:
                self._fault = self._fault or tr(
                    "{place} has “{value}” under “{column}”, whose mark could be for decimals or "
                    "for thousands. Save the column with one decimal."
                ).format(
                    place=place_text(self._sheet, lines[rows[0]]),
                    value=f"{values[rows[0]]:.3f}".replace(".", mark),
                    column=self.column.title,
                )
            elif mark not in marks:
                values[rows] = np.rint(values[rows] * 1000)
        if names_scale(self.column.title) and not np.nansum(values % 1):
            self._fault = self._fault or tr(
                "“{column}” names a scale and holds only whole numbers, which may be tenths. "
                "Convert the column, and head it with the plain unit."
            ).format(column=self.column.title)
        return RawColumn(self.column, values, self.cells.units, units, self._words, self._fault)


class _SheetReader:
    def __init__(self, name: str, layout: Layout) -> None:
        self._name, self._layout = name, layout
        self._stamps = StampReader(numbers=layout.times_may_be_numbers)
        self._columns = [_ColumnReader(name, column) for column in layout.columns]
        self._clocks, self._days = Memo(clock_of), Memo(self._day_in)
        self._blocks: list[
            tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int32], NDArray[np.int16]]
        ] = []
        self._first_time = ""
        self._stray: tuple[int, str] | None = None
        """The first row with a value and no time, and why it is refused if readings follow it."""
        self.width = max(map(len, layout.header))
        self.line = layout.start + 1

    def read(self, block: list[Cells]) -> None:
        table: list[Cells] = list(islice(zip_longest(*block, fillvalue=""), MOST_COLUMNS))
        needed = [*self._layout.time_positions, *(one.position + 1 for one in self._layout.columns)]
        table += [("",) * len(block)] * (max(needed) + 1 - len(table))
        times = self._time_cells(table)
        dates, clocks, offsets = self._stamps.read(times)
        has_time = dates != NO_DATE
        has_value = np.any([one.read(table, has_time, self.line) for one in self._columns], axis=0)
        self._refuse_split_cells(table, has_time)
        for row in np.flatnonzero(~has_time).tolist() if self._stray is None else ():
            if reason := self._objection(block[row], times[row], has_value[row]):
                self._stray = self.line + int(row), reason
                # Totals under a table start with a word. Anything else is a reading.
                label = next(cell for cell in block[row] if cell.strip())
                if not has_value[row] or not re.search(r"[^\W\d]{3}", label):
                    raise self._refusal(*self._stray)
                break
        lines = (self.line + np.flatnonzero(has_time)).astype(np.int32)
        with_readings = self.line + np.flatnonzero(has_time & has_value)
        if self._stray and len(with_readings) and with_readings[-1] > self._stray[0]:
            raise self._refusal(*self._stray)
        if len(lines):
            self._first_time = self._first_time or times[int(has_time.argmax())].strip()
        self._blocks.append((lines, dates[has_time], clocks[has_time], offsets[has_time]))
        self.line += len(block)

    def _refusal(self, line: int, reason: str) -> PestloupeError:
        return PestloupeError(f"{place_text(self._name, line)} {reason}")

    def _time_cells(self, table: list[Cells]) -> Cells:
        first, *others = (table[position] for position in self._layout.time_positions)
        if not others:
            return first
        clocks = map(self._clocks.__getitem__, others[0])
        days = map(self._days.__getitem__, first)
        return list(map(" ".join, zip(days, clocks, *others[1:], strict=True)))

    def _day_in(self, cell: str) -> str:
        """A date whose clock time is in another column, as spreadsheets leave it."""
        is_count = self._layout.times_may_be_numbers and _COUNT_OF_DAYS.fullmatch(cell)
        if is_count and (stamp := parse_stamp(cell, numbers=True)):
            return "{}-{}-{}".format(*stamp.date)
        return _MIDNIGHT.sub("", cell)

    def _refuse_split_cells(self, table: list[Cells], has_time: NDArray[np.bool_]) -> None:
        for cells in table[self.width :]:
            for row, cell in enumerate(cells if any(cells) else ()):
                if has_time[row] and cell.strip().isdigit():
                    reason = tr(
                        "has more cells than the header, as when commas mark both decimals and "
                        "columns. Export it with a decimal point, or with semicolons."
                    )
                    raise self._refusal(self.line + row, reason)

    def _objection(self, row: Cells, time: str, has_value: bool) -> str:
        if has_value and not time.strip():
            return tr("has a reading but no time. Fill it in, or delete the row.")
        if has_value:
            reason = tr(
                "has “{value}”, which is not a date and time. Correct it, or delete the row."
            )
            return reason.format(value=time.strip())
        if any(map(names_time, row)) and any(
            (meaning := meaning_of([cell_at(row, column.position)], None)) is not None
            and meaning.unit is not None
            and meaning.unit != column.meaning.unit
            for column in self._layout.columns
        ):
            return tr("starts a table with other columns or units. Save each in a file of its own.")
        return ""

    def finish(self) -> Sheet:
        lines, dates, clocks, offsets = map(np.concatenate, zip(*self._blocks, strict=True))
        self._blocks.clear()
        marks = {mark for one in self._columns for mark in one.cells.decimal_marks}
        columns = [one.finish(marks, lines) for one in self._columns]
        notes = []
        if self._stray:
            note = tr("From {place} on, rows with no time were left out.")
            notes.append(note.format(place=place_text(self._name, self._stray[0])))
        # Parts of cells that proved not to be times were numbered too.
        used, dates = np.unique(dates, return_inverse=True)
        numbered = list(self._stamps.dates)
        distinct = [numbered[number] for number in used]
        return Sheet(
            self._name,
            self._layout,
            lines,
            distinct,
            dates.astype(np.int32),
            clocks,
            offsets,
            self._first_time,
            columns,
            notes,
        )


def read_sheet(
    name: str, layout: Layout, rows: Iterator[Cells], total: int, progress: Progress
) -> Sheet:
    """`rows` starts at the layout's first row of readings."""
    if layout.device_heading:
        message = tr("its rows come from several sensors, under “{column}”. Export each by itself.")
        raise PestloupeError(message.format(column=layout.device_heading))
    reader = _SheetReader(name, layout)
    while block := list(islice(rows, _BLOCK_CELLS // max(reader.width, 20))):
        progress(min(reader.line, total), total)
        reader.read(block)
    return reader.finish()
