"""From a logger's sheets and the user's answers to a series, or to the questions still open."""

import datetime as dt
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.readings import (
    CELSIUS,
    FAHRENHEIT,
    FRACTION,
    KELVIN,
    PERCENT,
    STANDARD_UNITS,
    Answers,
    Quantity,
    Question,
    Topic,
    Unit,
)
from pestloupe.domain.readings_series import EPOCH, Milliseconds, Series, Values
from pestloupe.domain.readings_text import value_text
from pestloupe.domain.text import tr
from pestloupe.media import logger_dates
from pestloupe.media.logger_sheets import RawColumn, Sheet
from pestloupe.media.logger_stamps import NO_CLOCK, NO_OFFSET
from pestloupe.media.tables import place_text

# Wider than what a person may type: kilns are hot, and sensors overshoot their range a little.
_MEASURABLE = {
    Quantity.TEMPERATURE: (-95.0, 250.0),
    Quantity.HUMIDITY: (-5.0, 110.0),
    Quantity.ILLUMINANCE: (-10.0, 400_000.0),
}
_MOST_ERROR_CODES = 3
_SAME_PROBE_DEGREES = 0.11
_PROBE_TOPICS = dict(
    zip(Quantity, (Topic.PROBE, Topic.HUMIDITY_PROBE, Topic.LIGHT_PROBE), strict=True)
)
_TEMPERATURE_UNITS = {"c": CELSIUS, "f": FAHRENHEIT, "k": KELVIN}


@dataclass
class Outcome:
    series: Series | None = None
    """In the file's order. None while a question is open."""
    questions: list[Question] = field(default_factory=list)
    """All that the file raises, answered or not."""
    answers: dict[Topic, str] = field(default_factory=dict)
    """Those that were needed."""
    columns: dict[Quantity, str] = field(default_factory=dict)
    """The heading that each quantity was read from."""
    notes: list[str] = field(default_factory=list)

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if question.topic not in self.answers]


def settle(sheets: list[Sheet], answers: Answers) -> Outcome:
    return _Settling(answers).outcome_of(sheets)


class _Settling:
    def __init__(self, answers: Answers) -> None:
        self._given = {topic: answer.strip().casefold() for topic, answer in answers.items()}
        self._outcome = Outcome()

    def outcome_of(self, sheets: list[Sheet]) -> Outcome:
        outcome = self._outcome
        names = {str(n): sheet.name for n, sheet in enumerate(sheets, start=1)}
        number = self._ask(Topic.SHEET, tr("Several sheets have readings. Which one?"), names)
        if number is None:
            return outcome
        sheet = sheets[int(number) - 1]
        outcome.notes += sheet.notes
        clock = self._clock(sheet)
        values = {one: found for one in Quantity if (found := self._values(sheet, one)) is not None}
        if clock is None or outcome.open_questions:
            return outcome
        if not values:
            raise PestloupeError(tr("its columns of readings hold no usable value."))
        series = Series(clock, self._offsets(sheet), values)
        has_value = ~np.all([np.isnan(column) for column in values.values()], axis=0)
        outcome.series = series if has_value.all() else series.rows(np.flatnonzero(has_value))
        self._note_disorder(outcome.series)
        return outcome

    def _ask(self, topic: Topic, text: str, options: dict[str, str]) -> str | None:
        """One option needs no asking. A sheet or column may be named by part of its title."""
        if len(options) == 1:
            return next(iter(options))
        self._outcome.questions.append(Question(topic, text, options))
        given = self._given.get(topic)
        if not given:
            return None
        fitting = [key for key, title in options.items() if given in title.casefold()]
        if given not in options and (len(fitting) != 1 or given.isdigit()):
            message = tr("“{answer}” does not settle --{topic}. Give one of: {options}.")
            listed = "; ".join(f"{key} ({title})" for key, title in options.items())
            raise PestloupeError(message.format(answer=given, topic=topic, options=listed))
        answer = self._outcome.answers[topic] = given if given in options else fitting[0]
        return answer

    def _clock(self, sheet: Sheet) -> Milliseconds | None:
        if (sheet.clocks == NO_CLOCK).all() and len(sheet.distinct_dates) < len(sheet.dates) / 2:
            raise PestloupeError(
                tr("its dates repeat and have no time of day. Export it again with the times.")
            )
        clocks = sheet.clocks.clip(min=0)
        possible = logger_dates.possible_days(sheet.distinct_dates)
        given = self._given.get(Topic.DATE_ORDER)
        is_settled = np.array([date.is_settled for date in sheet.distinct_dates])
        if given and given not in logger_dates.ORDERS:
            raise PestloupeError(tr("--date-order must be dmy, mdy or ymd."))
        if not possible or (given and given not in possible):
            raise _impossible_date(sheet, given)
        orders = logger_dates.likeliest_orders(possible, sheet.dates, clocks)
        stated = logger_dates.stated_order(sheet.layout.time_heading, sheet.first_time)
        if stated in orders:
            orders = [stated]
        if given and given not in orders and not is_settled.all():
            orders, self._outcome.answers[Topic.DATE_ORDER] = [given], given
        text = tr("Its first time is “{time}”. Which day is that?").format(time=sheet.first_time)
        options = {order: _day_text(order, possible[order][sheet.dates[0]]) for order in orders}
        order = self._ask(Topic.DATE_ORDER, text, options)
        if order is None:
            return None
        times = logger_dates.times_of(possible[order], sheet.dates, clocks)
        for row in logger_dates.jumps_between_forms(is_settled[sheet.dates], times)[:1]:
            message = tr(
                "at {place} the dates change their form and jump, as when a spreadsheet has "
                "swapped some days and months. Use the logger's own export."
            )
            raise PestloupeError(message.format(place=place_text(sheet.name, sheet.lines[row + 1])))
        return times

    def _offsets(self, sheet: Sheet) -> NDArray[np.int16] | None:
        is_stated = sheet.offsets != NO_OFFSET
        if zone := sheet.layout.zone:
            minutes = zone.utcoffset(None) // dt.timedelta(minutes=1)
            return np.where(is_stated, sheet.offsets, np.int16(minutes))
        if is_stated.all():
            return sheet.offsets
        if is_stated.any():
            message = tr("{place} has no offset from UTC, though other times do. Add it.")
            line = sheet.lines[is_stated.argmin()]
            raise PestloupeError(message.format(place=place_text(sheet.name, line)))
        if name := sheet.layout.zone_name:
            note = tr("It names its time zone, “{name}”, but gives no offset from UTC.")
            self._outcome.notes.append(note.format(name=name))
        return None

    def _values(self, sheet: Sheet, quantity: Quantity) -> Values | None:
        probes = _probes(sheet, quantity)
        if not probes:
            return None
        text = {
            Quantity.TEMPERATURE: tr("It has {count} temperature probes. Which one?"),
            Quantity.HUMIDITY: tr("It has {count} humidity probes. Which one?"),
            Quantity.ILLUMINANCE: tr("It has {count} light probes. Which one?"),
        }[quantity].format(count=len(probes))
        options = {str(n): _probe_text(one, quantity) for n, one in enumerate(probes, start=1)}
        number = self._ask(_PROBE_TOPICS[quantity], text, options)
        if number is None:
            return None
        raw = probes[int(number) - 1]
        if raw.fault:
            raise PestloupeError(raw.fault)
        unit = self._unit(raw, quantity)
        if unit is None:
            return None
        values = self._without_error_codes(sheet, raw, quantity, _converted(raw, quantity, unit))
        if raw.words:
            note = tr("“{column}” has {count:,} cells such as “{word}”, read as missing.")
            word = raw.words.most_common(1)[0][0].strip()
            self._outcome.notes.append(
                note.format(column=raw.column.title, count=raw.words.total(), word=word)
            )
        if np.isnan(values).all():
            return None
        self._outcome.columns[quantity] = raw.column.title
        return values

    def _unit(self, raw: RawColumn, quantity: Quantity) -> Unit | None:
        unit = raw.column.meaning.unit
        if quantity is Quantity.TEMPERATURE and unit is None:
            text = tr("“{column}” states no unit. Which is it?").format(column=raw.column.title)
            options = {key: one.symbol for key, one in _TEMPERATURE_UNITS.items()}
            return _TEMPERATURE_UNITS.get(self._ask(Topic.UNIT, text, options) or "")
        if quantity is Quantity.HUMIDITY and not raw.unit_places.any():
            most = float(np.nanmax(raw.values))
            if 0 < most <= 1.05:
                text = tr("“{column}” goes no higher than {most:g}. How much is that?")
                options = {
                    "percent": value_text(quantity, most),
                    "fraction": value_text(quantity, 100 * most),
                }
                text = text.format(column=raw.column.title, most=most)
                answer = self._ask(Topic.HUMIDITY_UNIT, text, options)
                return {"percent": PERCENT, "fraction": FRACTION}.get(answer or "")
        return unit if unit and unit.quantity is quantity else STANDARD_UNITS[quantity]

    def _without_error_codes(
        self, sheet: Sheet, raw: RawColumn, quantity: Quantity, values: Values
    ) -> Values:
        """A logger writes one number, such as -888.88, for every failure. Many are a fault."""
        least, most = _MEASURABLE[quantity]
        rows = np.flatnonzero((values < least) | (values > most))
        if len(rows):
            facts = {
                "place": place_text(sheet.name, sheet.lines[rows[0]]),
                "value": raw.values[rows[0]],
                "column": raw.column.title,
                "count": len(rows),
            }
            is_varied = len(np.unique(values[rows])) > _MOST_ERROR_CODES
            if is_varied and len(rows) > len(values) / 100:
                message = tr(
                    "“{column}” has {count:,} impossible values, such as {value:g} at {place}. "
                    "Check its unit and its decimal mark."
                )
                raise PestloupeError(message.format(**facts))
            note = tr(
                "“{column}” has impossible values, read as missing: {count:,}, such as {value:g} "
                "at {place}."
            )
            self._outcome.notes.append(note.format(**facts))
            values[rows] = np.nan
        return values

    def _note_disorder(self, series: Series) -> None:
        steps = np.diff(series.times)
        against = min(int((steps < 0).sum()), int((steps > 0).sum()))
        if against:
            note = tr(
                "Places where its times are out of order, as when a clock is put back: {count:,}."
            )
            self._outcome.notes.append(note.format(count=against))
        if repeats := int((steps == 0).sum()):
            note = tr("Rows with the same time as the row before, all kept: {count:,}.")
            self._outcome.notes.append(note.format(count=repeats))


def _day_text(order: str, days: int) -> str:
    name = {"dmy": tr("day first"), "mdy": tr("month first"), "ymd": tr("year first")}[order]
    day = EPOCH + dt.timedelta(days=int(days))
    return f"{day.day} {day:%B %Y}, {name}"


def _impossible_date(sheet: Sheet, order: str | None) -> PestloupeError:
    """Names the first row that spoils the order which fits the most dates."""
    orders = [order] if order else logger_dates.ORDERS
    tried = [logger_dates.days_in_order(sheet.distinct_dates, one) for one in orders]
    days = min(tried, key=lambda days: days.count(None))
    row = int(np.array([day is None for day in days])[sheet.dates].argmax())
    if order:
        message = tr("{place} has the date {date}, which is impossible in the order {order}.")
    else:
        message = tr("{place} has the date {date}, which does not fit the others. Correct it.")
    date = "-".join(f"{part:02}" for part in sheet.distinct_dates[sheet.dates[row]][:3])
    place = place_text(sheet.name, sheet.lines[row])
    return PestloupeError(message.format(place=place, date=date, order=order))


def _converted(raw: RawColumn, quantity: Quantity, unit: Unit) -> Values:
    """A cell's own unit overrules the column's. One of another quantity makes the cell missing."""
    units = [
        own or (unit if raw.column.meaning.quantity is quantity else None) for own in raw.units
    ]
    factors = np.array(
        [one.factor if one and one.quantity is quantity else np.nan for one in units]
    )
    zeros = np.array([one.zero if one else 0.0 for one in units])
    places = raw.unit_places if len(units) > 1 else 0
    with np.errstate(over="ignore"):  # Such a value is then noted as impossible.
        return np.asarray(np.round((raw.values - zeros[places]) * factors[places], 6) + 0.0)


def _probes(sheet: Sheet, quantity: Quantity) -> list[RawColumn]:
    """Without empty columns, statistics of another column, and repeats of one in another unit."""
    found = [
        raw
        for raw in sheet.columns
        if quantity in (raw.column.meaning.quantity, *(one.quantity for one in raw.units if one))
        and (raw.fault or not np.isnan(raw.values).all())
    ]
    best = min((raw.column.meaning.rank for raw in found), default=0)
    names = {raw.column.meaning.name for raw in found if raw.column.meaning.rank == best}
    found = [
        raw
        for raw in found
        if (meaning := raw.column.meaning).rank == best
        or (meaning.rank == 1 and meaning.name not in names)
    ]
    standard = [raw for raw in found if raw.column.meaning.unit == STANDARD_UNITS[quantity]]
    return [raw for raw in found if not any(_repeats(raw, other, quantity) for other in standard)]


def _repeats(raw: RawColumn, standard: RawColumn, quantity: Quantity) -> bool:
    unit = raw.column.meaning.unit
    if unit is None or unit == standard.column.meaning.unit:
        return False
    values = _converted(raw, quantity, unit)
    return np.allclose(values, standard.values, 0.01, _SAME_PROBE_DEGREES, equal_nan=True)


def _probe_text(raw: RawColumn, quantity: Quantity) -> str:
    unit = raw.column.meaning.unit or STANDARD_UNITS[quantity]
    least, most = _MEASURABLE[quantity]
    values = _converted(raw, quantity, unit)
    values = raw.values[(least <= values) & (values <= most)]
    if not len(values):
        return raw.column.title
    text = tr("{column}: {least:.5g} to {most:.5g}")
    return text.format(column=raw.column.title, least=values.min(), most=values.max())
