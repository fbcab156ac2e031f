"""Where the table lies in the first rows of a logger's export, and what its columns are."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from pestloupe.domain.readings import Quantity, Unit
from pestloupe.domain.readings_typed import Number, unit_named
from pestloupe.media import logger_headers as headers
from pestloupe.media.logger_headers import Meaning
from pestloupe.media.logger_stamps import NO_CLOCK, Stamp, parse_clock, parse_stamp
from pestloupe.media.tables import Cells

_HEADER_ROWS = 7
_SAMPLE_ROWS = 40
_MOST_STARTS_TRIED = 30
MOST_COLUMNS = 500
_LIKE_VALUES = 10
_ZONE_SETTING = re.compile(r"time ?zone|zeitzone|fuseau|zona horaria|utc offset", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Column:
    position: int
    title: str
    meaning: Meaning
    unit_position: int | None = None
    """The column that gives each row's unit."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    start: int
    """The first row of readings, counted from 0."""
    header: list[Cells]
    time_positions: tuple[int, ...]
    """One column, or a date's and then those of its clock time."""
    times_may_be_numbers: bool
    time_heading: str
    columns: tuple[Column, ...]
    zone: dt.timezone | None
    zone_name: str
    device_heading: str
    """Empty unless the rows are those of several sensors."""
    fit: tuple[bool, int, int]
    """Larger is likelier to be the table, and not a summary above it."""


def cell_at(row: Cells, position: int) -> str:
    return row[position].strip() if position < len(row) else ""


def number_in(cell: str) -> Number | None:
    """Spreadsheets guard cells with quotes, loggers flag them, and accountants bracket a minus."""
    bare = cell.strip(" '=\"*")
    try:
        return Number(f"-{bare[1:-1]}" if bare.startswith("(") and bare.endswith(")") else bare)
    except ValueError:
        return None


@lru_cache(maxsize=20_000)
def _stamp_in(cell: str, numbers: bool) -> Stamp | None:
    return parse_stamp(cell, numbers=numbers) if len(cell) >= 5 else None


def find_layout(head: Sequence[Cells]) -> Layout | None:
    rows = [(n, row[:MOST_COLUMNS]) for n, row in enumerate(head) if "".join(row).strip()]
    for numbers in (False, True):
        stamped = [{k for k, cell in enumerate(row) if _stamp_in(cell, numbers)} for _, row in rows]
        starts = [n for n in range(1, len(rows)) if stamped[n] and not stamped[n - 1]]
        layouts = [_layout(rows, stamped, n, numbers) for n in starts[:_MOST_STARTS_TRIED]]
        if best := max(filter(None, layouts), key=lambda layout: layout.fit, default=None):
            # A header that is repeated on each page belongs to one table.
            return next(
                one
                for one in layouts
                if one and one.columns == best.columns and one.header == best.header
            )
    return None


def _layout(
    rows: list[tuple[int, Cells]], stamped: list[set[int]], start: int, numbers: bool
) -> Layout | None:
    top = start
    while top > max(start - _HEADER_ROWS, 0) and not stamped[top - 1]:
        top -= 1
    above = [row for _, row in rows[top:start]]

    def is_named(position: int) -> bool:
        return any(headers.names_time(cell_at(row, position)) for row in above)

    position = min(stamped[start], key=lambda position: (not is_named(position), position))
    if numbers and not is_named(position):
        return None
    body = [rows[n][1] for n in range(start, len(rows)) if position in stamped[n]]
    sample = body[:_SAMPLE_ROWS]
    # The row that names the most is the header's first: those above it are about the device.
    first = max(range(len(above)), key=lambda n: (_kinds_named(above[n]), n))
    if first and _holds_units_for(above[first], above[first - 1]):
        first -= 1
    header = above[first:]
    time_positions = _time_positions(position, sample, header, numbers)
    titles = [" ".join(row) for _, row in rows[: top + first]]
    columns = _columns(header, sample, time_positions, titles)
    if not columns:
        return None
    heading = " ".join(cell_at(row, position) for row in header for position in time_positions)
    zone_text = " ".join([heading, *filter(_ZONE_SETTING.search, titles)])
    # Rows whose time can't be read belong to the table too, so that they are reported.
    while start > top + first + 1 and _is_like(rows[start - 1][1], sample, columns):
        start -= 1
    return Layout(
        start=rows[start][0],
        header=header,
        time_positions=time_positions,
        times_may_be_numbers=is_named(position),
        time_heading=heading,
        columns=columns,
        zone=headers.stated_zone(zone_text),
        device_heading=_device_heading(header, sample, time_positions, columns),
        zone_name=headers.zone_name(zone_text),
        fit=(
            is_named(position) and start + 1 < len(rows) and position in stamped[start + 1],
            len(body),
            len(columns),
        ),
    )


def _is_like(row: Cells, sample: list[Cells], columns: Sequence[Column]) -> bool:
    """Whether it holds readings, and not serial numbers or statistics."""
    if any(map(headers.names_statistic, row)):
        return False
    for column in columns:
        own, *others = (number_in(cell_at(one, column.position)) for one in [row, *sample])
        if own and any(abs(own.value - other.value) < _LIKE_VALUES for other in others if other):
            return True
    return False


def _holds_units_for(row: Cells, names: Cells) -> bool:
    is_as_wide = sum(map(bool, names)) >= sum(map(bool, row))
    return (
        is_as_wide
        and any(map(unit_named, row))
        and _kinds_named(names) >= max(_kinds_named(row), 1)
    )


def _kinds_named(row: Cells) -> int:
    """How many cells name a time or a quantity. A row with one cell is a title."""
    cells = [cell for cell in row if cell.strip()]
    if len(cells) == 1 and row[0].strip():
        return -1
    kinds = {
        headers.quantity_named(cell) or headers.names_time(cell)
        for cell in cells
        if not unit_named(cell)
    }
    return len(kinds - {False})


def _time_positions(
    position: int, sample: list[Cells], header: list[Cells], numbers: bool
) -> tuple[int, ...]:
    stamps = [_stamp_in(row[position], numbers) for row in sample]
    clocks_here = [stamp.clock for stamp in stamps if stamp]
    # One row whose cells have run together must not leave all the others at midnight.
    if max(clocks_here) > 0 and 2 * clocks_here.count(NO_CLOCK) < len(clocks_here):
        clock = position
    else:
        others = sorted(range(len(sample[0])), key=lambda k: (abs(k - position), k < position))
        clocks = (k for k in others[1:] if _holds_clocks(k, sample, header))
        # A column of times that can't be read must fail, and not leave each row at midnight.
        unread = (
            k
            for k in others[1:3]
            if _is_headed_as_time(k, header) and re.search(r"\d", cell_at(sample[0], k))
        )
        clock = next(
            chain(clocks, () if numbers or 0 in clocks_here else unread),
            position,
        )
    has_halves = all(cell_at(row, clock + 1).upper() in ("AM", "PM") for row in sample)
    return tuple(dict.fromkeys([position, clock, clock + has_halves]))


def _holds_clocks(position: int, sample: list[Cells], header: list[Cells]) -> bool:
    cells = [cell for row in sample if (cell := cell_at(row, position))]
    if _is_headed_as_time(position, header):
        return any(parse_clock(clock_of(cell)) for cell in cells)
    is_elapsed = bool(cells) and not cells[0].strip("0:")
    return (
        bool(cells) and not is_elapsed and all(":" in cell and parse_clock(cell) for cell in cells)
    )


def _is_headed_as_time(position: int, header: list[Cells]) -> bool:
    heading = " ".join(cell_at(row, position) for row in header)
    return headers.names_time(heading) and not headers.quantity_named(heading)


def _device_heading(
    header: list[Cells],
    sample: list[Cells],
    time_positions: tuple[int, ...],
    columns: Sequence[Column],
) -> str:
    """Of a column that tells apart the rows of one time, if several sensors share the table."""
    times = [tuple(cell_at(row, k) for k in time_positions) for row in sample]
    read = {one.position for one in columns} | set(time_positions)
    for position, heading in enumerate(header[0]):
        devices = [cell_at(row, position) for row in sample]
        is_split = len(set(zip(times, devices, strict=True))) > len(set(times))
        if position not in read and headers.names_device(heading) and is_split and all(devices):
            return heading.strip()
    return ""


def clock_of(cell: str) -> str:
    """A cell that should hold only a clock time, as spreadsheets leave it."""
    if re.fullmatch(r"0|0[.,]\d{3,}|0[.,](?:25|5|75)|\d\.\d+[eE]-\d+", cell):
        minutes, seconds = divmod(round(float(cell.replace(",", ".")) * 86_400), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    if re.fullmatch(r"[0-2]\d(?:[0-5]\d){1,2}", cell):
        return ":".join(re.findall("..", cell))
    return re.sub(r"^(?:1899-12-3[01]|1900-01-0[01])[T ]", "", cell)


def _columns(
    header: list[Cells], sample: list[Cells], time_positions: tuple[int, ...], titles: list[str]
) -> tuple[Column, ...]:
    width = max(map(len, [*header, *sample]))
    cells = [[cell for row in sample if (cell := cell_at(row, k))] for k in range(width)]
    headings = [[cell for row in header if (cell := cell_at(row, k))] for k in range(width)]
    holds_units = [bool(column) and all(map(unit_named, column)) for column in cells]
    columns = []
    for k in range(width):
        numbers = list(filter(None, map(number_in, cells[k])))
        if k in time_positions or holds_units[k]:
            continue
        unit_position = _unit_position(k, holds_units, headings) if numbers else None
        unit = _commonest([number.unit for number in numbers])
        if unit_position is not None:
            unit = _commonest(list(map(unit_named, cells[unit_position])))
        if meaning := headers.meaning_of(headings[k], unit):
            title = " ".join(" ".join(dict.fromkeys(headings[k])).split())
            columns.append(
                Column(
                    k,
                    title.replace("\ufffdC", "°C").replace("\ufffdF", "°F"),
                    meaning,
                    unit_position,
                )
            )
    if not any(number_in(cell) for column in columns for cell in cells[column.position]):
        return ()
    unit = _only_temperature_unit([*titles, *(cell for row in header for cell in row)])
    return tuple(
        replace(column, meaning=replace(column.meaning, unit=unit))
        if (column.meaning.quantity, column.meaning.unit) == (Quantity.TEMPERATURE, None)
        else column
        for column in columns
    )


def _unit_position(position: int, holds_units: list[bool], headings: list[list[str]]) -> int | None:
    def is_for_values(k: int) -> bool:
        heading = " ".join(headings[k])
        return headers.names_value(heading) or headers.quantity_named(heading) is not None

    if not is_for_values(position):
        return None
    if position + 1 < len(holds_units) and holds_units[position + 1]:
        return position + 1
    if (
        position
        and holds_units[position - 1]
        and not (position > 1 and is_for_values(position - 2))
    ):
        return position - 1
    return None


def _commonest(units: list[Unit | None]) -> Unit | None:
    """Bare numbers count too: one cell typed as “41 F” says nothing of the others."""
    return next((unit for unit, _ in Counter(units).most_common(1)), None)


def _only_temperature_unit(texts: list[str]) -> Unit | None:
    """For a column that states none: the unit of the alarms or the dew point, if they agree."""
    units = {
        unit
        for text in texts
        for unit in headers.units_in(text)
        if unit.quantity is Quantity.TEMPERATURE
    }
    return units.pop() if len(units) == 1 else None
