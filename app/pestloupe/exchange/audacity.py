"""Audacity's label tracks: start, end and text, and perhaps a line of frequencies under them."""

import re
from collections.abc import Sequence
from pathlib import Path

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.records import Evidence
from pestloupe.domain.text import tr
from pestloupe.exchange.incoming import Reading
from pestloupe.exchange.span_cells import SpanCells
from pestloupe.exchange.span_files import LARGEST_MEGABYTES, NamedSpan, SpanFormat
from pestloupe.media.files import FileError
from pestloupe.media.tables import Cells, filled_rows, place_text
from pestloupe.media.tables_values import plain_text
from pestloupe.media.tables_writing import guard, unguard

_BAND_MARK = "\\"
_NUMBER = re.compile(r"\s*[-+]?[.,]?\d[\d.,:eE+\- ]*")


def _numbers_in(cells: Cells) -> int:
    """Among the two cells that hold a label's times."""
    return sum(bool(_NUMBER.fullmatch(plain_text(cell))) for cell in cells[:2])


def _fit(rows: Sequence[Cells]) -> tuple[int, ...]:
    return (sum(_numbers_in(cells) == 2 for cells in rows),)


def _read_table(path: Path, reading: Reading) -> list[NamedSpan] | None:
    # Audacity writes an empty file for a track with no labels.
    if path.is_file() and path.stat().st_size == 0:
        return []
    rows = [
        (place_text(sheet, line), [*cells, "", ""])
        for sheet, sheet_rows in filled_rows(path, _fit, LARGEST_MEGABYTES)
        for line, cells in sheet_rows
    ]
    # What stands above the first label is a title or a header.
    first = next((at for at, (_, cells) in enumerate(rows) if _numbers_in(cells) == 2), None)
    if first is None or any("begin time" in "".join(cells).casefold() for _, cells in rows[:first]):
        return None if rows else []
    # A label with one bad time is no title, and must not vanish with the titles.
    rows = [row for row in rows[:first] if _numbers_in(row[1]) and row[1][2]] + rows[first:]
    is_band = [cells[0].strip() == _BAND_MARK for _, cells in rows] + [False]
    numbers = SpanCells(
        cell for at, (_, cells) in enumerate(rows) for cell in cells[: 2 + is_band[at]]
    )
    spans = []
    for at, (place, cells) in enumerate(rows):
        if is_band[at]:
            continue
        try:
            if any(cell.strip() for cell in cells[3:]):
                raise PestloupeError(tr("it has more than a start, an end and a name."))
            band = rows[at + 1][1][1:3] if is_band[at + 1] else ["", ""]
            spans.append(
                NamedSpan(numbers.span(cells[:2] + band), unguard(cells[2].strip()), place)
            )
        except PestloupeError as error:
            reading.failures.append(FileError(path, f"{place}: {error}"))
    return spans


def _table_text(spans: Sequence[NamedSpan], evidence: Evidence) -> str:
    """Other readers take a file in which all labels have a band, or none has."""
    has_bands = any(one.span.has_band for one in spans)
    lines = []
    for one in spans:
        start, end, low, high = one.span
        lines.append(f"{start:.6f}\t{end:.6f}\t{guard(one.name)}\n")
        if has_bands:
            lines.append(f"{_BAND_MARK}\t{low:.6f}\t{high or evidence.rate / 2:.6f}\n")
    return "".join(lines)


AUDACITY = SpanFormat(
    ".txt",
    _read_table,
    _table_text,
    lambda: tr("it is no Audacity label file: each line needs a start, an end and a name."),
)
