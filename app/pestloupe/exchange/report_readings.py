"""What a report says of a case's readings. Every value is raw."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pestloupe.domain.readings import STANDARD_UNITS, Match, Quantity, Reading
from pestloupe.domain.readings_series import MINUTE
from pestloupe.domain.readings_text import (
    clock_text,
    match_lines,
    moment_text,
    number_text,
    quantity_name,
    reading_text,
    summary_lines,
)
from pestloupe.domain.readings_trace import LogView
from pestloupe.domain.text import tr
from pestloupe.exchange.report_blocks import (
    Block,
    Field,
    Fields,
    Heading,
    Notice,
    Paragraph,
    Plot,
    Section,
    Span,
    Table,
    lines,
)

_COLUMNS = 500


@dataclass(frozen=True, slots=True)
class ReportedMatch:
    evidence_id: str
    number: int
    """Of the find that is the whole of it."""
    name: str
    match: Match
    remarks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ReportedReadings:
    typed_for_case: Reading
    matches: Sequence[ReportedMatch]
    logs: Sequence[LogView]
    problems: Sequence[str]


def readings_blocks(readings: ReportedReadings) -> list[Block]:
    blocks: list[Block] = [Heading([Span(tr("Readings"))])]
    if readings.problems:
        blocks.append(Notice(lines(*readings.problems), alarming=True))
    if readings.typed_for_case:
        typed = tr("Typed for the whole case: {reading}.")
        blocks.append(Paragraph(lines(typed.format(reading=reading_text(readings.typed_for_case)))))
    if readings.matches:
        titles = [tr("No."), tr("File"), tr("Reading"), tr("From", "source of a reading")]
        rows = []
        unmatched: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        for one in readings.matches:
            if not (found := match_lines(one.match)):
                unmatched[one.remarks].append(str(one.number))
                continue
            values = lines(*(text for text, _ in found))
            sources = lines(
                *(source for _, source in found), *(Span(text, "quiet") for text in one.remarks)
            )
            rows.append([lines(str(one.number)), lines(one.name), values, sources])
        blocks += [Table(titles, [0.7, 3, 3.8, 5.5], rows)] if rows else []
        for remarks, finds in unmatched.items():
            text = tr("Finds with no reading: {numbers}.").format(numbers=", ".join(finds))
            blocks.append(Paragraph(lines(text, *(Span(one, "quiet") for one in remarks))))
    numbers = {one.evidence_id: one.number for one in readings.matches}
    return blocks + [Section(_log_blocks(view, numbers)) for view in readings.logs]


def _log_blocks(view: LogView, numbers: dict[str, int]) -> list[Block]:
    assert view.log is not None
    facts = [*summary_lines(view.summary), (tr("Its clock"), clock_text(view.log.clock))]
    fields = [Field(title, lines(text), wide=True) for title, text in facts if text]
    fields.append(Field("SHA-256", lines(Span(view.log.sha256, "code")), wide=True))
    return [
        Heading([Span(tr("Log: {name}").format(name=view.log.name))], level=2),
        *(_plot(view, quantity, numbers) for quantity in view.traces),
        Fields(fields),
    ]


def _plot(view: LogView, quantity: Quantity, numbers: dict[str, int]) -> Plot:
    trace, times = view.traces[quantity], view.series.times
    start, span = int(times[0]), max(int(times[-1] - times[0]), MINUTE)
    levels = [float(trace.values.min()), float(trace.values.max())]
    exposure = view.summary.exposure if quantity is Quantity.TEMPERATURE else None
    limits = [exposure.limit_c] if exposure else []
    low, high = min(levels + limits), max(levels + limits)

    def height(value: float) -> float:
        return round(0.06 + 0.88 * (value - low) / (high - low), 4) if high > low else 0.5

    points = trace.points(start, start + span, _COLUMNS)
    places = [
        (round((time - start) / span, 5), height(value))
        for time, value in zip(points.times.tolist(), points.values.tolist(), strict=True)
    ]
    ends = [0, *(np.flatnonzero(~points.joins[:-1]) + 1).tolist(), len(places)]
    # Finds that were photographed together share one mark.
    marks: dict[float, list[str]] = {}
    for mark in view.marks:
        place = min(max((mark.time - start) / span, 0), 1)
        near = next((other for other in marks if abs(other - place) < 0.04), place)
        marks.setdefault(near, []).append(str(numbers.get(mark.evidence.id, "")))
    is_last = quantity is list(view.traces)[-1]
    return Plot(
        title=f"{quantity_name(quantity)}, {STANDARD_UNITS[quantity].symbol}",
        runs=[places[first:end] for first, end in pairwise(ends)],
        levels=[
            (height(value), number_text(quantity, value)) for value in dict.fromkeys([low, high])
        ],
        limit=height(limits[0]) if limits else None,
        marks=[
            (place, ",".join(names[:2]) + "…" * (len(names) > 2)) for place, names in marks.items()
        ],
        ends=[moment_text(view.summary.start), moment_text(view.summary.end, zone=True)]
        if is_last
        else [],
    )
