"""A time that is spread over columns for the year, month, day, hour, minute and second."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pestloupe.domain.records_fields import folded
from pestloupe.media.logger_layout import MOST_COLUMNS, cell_at
from pestloupe.media.logger_stamps import NO_CLOCK, parse_clock, parse_stamp
from pestloupe.media.tables import Cells

# Without case or accents. A full stop stands for a letter that an older encoding may have garbled.
_NAMES = {
    "year": r"year|yr|y{2,4}|jahr|ann.e|a.o|anno|jaar|[a\ufffd]r|rok|[e\ufffd]v|y.l|год|年",
    "month": r"month|mon?|mm|monat|mois|m.s|mese|maand|m.n[ae]d|miesi.c|m.s.c|h.nap|ay|месяц|月",
    "day": r"day|dy|dd?|tag|jour|d.a|giorno|dag|dzie.|den|nap|g.n|день|日",
    "day of year": r"day ?of ?(?:the )?year|doy|julian(?: ?day)?|jday",
    "hour": r"hour|hh|stunde|heure|h?ora|uur|timme|godzina|hodina|saat|час|時|时",
    "hour and minute": r"hhmm|hour ?min(?:ute)?",
    "minute": r"min(?:ut[aeo]?|uut|utt)?s?|mn|mi|mm|perc|dakika|минута|分",
    "second": r"se[ck](?:ond[eo]?|und[ae]?)?s?|segundo|ss|секунда|秒",
}
_REMARK = re.compile(r"[(\[].*|\b(?:utc|gmt|lst|local)\b.*", re.IGNORECASE)
_WHOLE = re.compile(r"(\d{1,4})(?:[.,]0+)?")
_ROWS_SAMPLED = 40


@dataclass(frozen=True, slots=True)
class _Parts:
    header: Cells
    date: tuple[int, ...]
    """The year's column, then the month's and the day's, or that of the day of the year."""
    clock: tuple[int, ...]
    """The hour's column, then any of the minute and the second."""
    has_minutes_in_hour: bool
    half: int | None
    """The column of “AM” and “PM”."""

    def joined(self, row: Cells) -> Cells:
        cells = list(row)
        if row == self.header:
            for name, positions in (("Date", self.date), ("Time", self.clock)):
                for position in positions[:1]:
                    cells[position] = " ".join([name, *_REMARK.findall(row[position])])
            return cells
        for positions, join in ((self.date, _date_text), (self.clock, self._clock_text)):
            parts = [_whole(cell_at(row, position)) for position in positions]
            if parts and parts[0].isdecimal():
                cells[positions[0]] = join(*parts)
        if self.clock and self.half is not None and max(self.clock[0], self.half) < len(row):
            cells[self.clock[0]] += f" {row[self.half]}"
            cells[self.half] = ""
        return cells

    def _clock_text(self, hour: str, minute: str = "0", second: str = "0") -> str:
        if self.has_minutes_in_hour:
            hour, minute = hour[:-2] or "0", hour[-2:]
        # An empty part must fail, and not pass for zero.
        return ":".join((part or "?").zfill(2) for part in (hour, minute, second))


def with_times_joined(head: Sequence[Cells], rest: Iterable[Cells] = ()) -> Iterator[Cells]:
    """The same rows, with the whole date in the year's column and the clock time in the hour's."""
    found = (_parts_under(row, head[number + 1 :]) for number, row in enumerate(head))
    parts = next(filter(None, found), None)
    for rows in (head, rest):
        yield from map(parts.joined, rows) if parts else rows


def _parts_under(header: Cells, below: Sequence[Cells]) -> _Parts | None:
    if not any(cell.lstrip(" #")[:1].isalpha() for cell in header[:MOST_COLUMNS]):
        return None
    names = [_name_in(cell) for cell in header[:MOST_COLUMNS]]
    date = _date_columns(names)
    # Anywhere else, “HR” is relative humidity.
    if date and names[date[0]] in ("year", "yr") and names[max(date) + 1 :][:1] == ["hr"]:
        names[max(date) + 1] = "hour"
    clock = _clock_columns(names)
    if not (date or clock):
        return None
    first = (date or clock)[0]
    rows = [row for row in below if _WHOLE.fullmatch(cell_at(row, first))]
    stamps = [one for row in rows[:1] for one in map(parse_stamp, row[:MOST_COLUMNS]) if one]
    if not rows or any(stamp.clock not in (NO_CLOCK, 0) for stamp in stamps):
        return None
    hours = [_whole(cell_at(row, clock[0])) for row in rows] if clock else []
    # A whole clock time in another column is finer than the hour.
    has_clock = any(":" in cell and parse_clock(cell) for cell in rows[0][:MOST_COLUMNS])
    if has_clock or not all(_WHOLE.fullmatch(hour) for hour in hours[:_ROWS_SAMPLED]):
        clock = ()
    has_minutes = len(clock) == 1 and (
        _is("hour and minute", names[clock[0]]) or any(len(hour) > 2 for hour in hours)
    )
    half = next((k for k, cell in enumerate(rows[0]) if cell.upper() in ("AM", "PM")), None)
    return _Parts(header, () if stamps else date, clock, has_minutes, half)


def _name_in(heading: str) -> str:
    return " ".join(re.findall(r"[^\s_#./-]+", folded(_REMARK.sub("", heading[:100]))))


def _is(part: str, name: str) -> bool:
    return re.fullmatch(_NAMES[part], name) is not None


def _date_columns(names: list[str]) -> tuple[int, ...]:
    """Side by side in any order, since words as short as these mean much else."""
    for parts in (("year", "month", "day"), ("year", "day of year")):
        for start in range(len(names) - len(parts) + 1):
            near = range(start, start + len(parts))
            found = [next((k for k in near if _is(part, names[k])), -1) for part in parts]
            if set(found) == set(near):
                return tuple(found)
    return ()


def _clock_columns(names: list[str]) -> tuple[int, ...]:
    for start, name in enumerate(names):
        is_a_unit = start > 0 and names[start - 1].isdecimal()  # As in “Interval, 24, hour”.
        if not is_a_unit and (_is("hour", name) or _is("hour and minute", name)):
            following = [*names[start + 1 : start + 3], "", ""]
            is_a_minimum = following[0] == "min" and names.count("min") <= names.count("max")
            has_minute = _is("minute", following[0]) and not is_a_minimum
            if not has_minute:
                return start, *_minute_elsewhere(names)
            return tuple(range(start, start + 2 + _is("second", following[1])))
    return ()


def _minute_elsewhere(names: list[str]) -> tuple[int, ...]:
    """Away from the hour, only a word that is written out can't be a minimum or millimetres."""
    written_out = {name: column for column, name in enumerate(names) if len(name) > 4}
    minutes, seconds = (
        [column for name, column in written_out.items() if _is(part, name)][:1]
        for part in ("minute", "second")
    )
    return (*minutes, *seconds) if minutes else ()


def _whole(cell: str) -> str:
    return match[1] if (match := _WHOLE.fullmatch(cell)) else cell


def _date_text(year: str, *within: str) -> str:
    if len(year) == 2:
        year = f"{dt.datetime.strptime(year, '%y'):%Y}"
    if len(within) == 2:
        month, day = within
        return f"{year}-{month}-{day}" if month.isdecimal() else f"{day} {month} {year}"
    try:
        day_of_year = dt.datetime.strptime(f"{year} {within[0]}", "%Y %j")
    except ValueError:
        return f"{year}, day {within[0]}"
    # Python takes day 366 of a common year for the next year's first.
    return f"{day_of_year:%Y-%m-%d}" if day_of_year.year == int(year) else f"{year}, day 366"
