"""A series as lines of text, quickly enough for a million rows."""

import datetime as dt
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

import numpy as np

from pestloupe.domain.readings import Quantity
from pestloupe.domain.readings_series import EPOCH, HOUR, MINUTE, Series

_BLOCK_ROWS = 20_000
_MISSING = float("inf")
"""Stands for NaN, which equals nothing and so can't be looked up."""


def series_lines(series: Series, *, as_json: bool) -> Iterator[str]:
    """Blocks of whole lines: JSON objects, or CSV under a header.

    A line is joined from pieces that repeat from row to row, each of which is spelled once.
    """
    opening, after_time, closing = ('{"time": "', '"', "}\n") if as_json else ("", "", "\n")
    has_fractions = bool((series.clock % 1000).any())

    def hour(hours: int) -> str:
        return opening + (EPOCH + dt.timedelta(hours=hours)).isoformat()[:14]

    def minute(milliseconds: int) -> str:
        text = f"{milliseconds // MINUTE:02}:{milliseconds % MINUTE / 1000:06.3f}"
        return text if has_fractions else text[:5]

    def offset(minutes: float) -> str:
        zone = None if minutes == _MISSING else dt.timezone(dt.timedelta(minutes=minutes))
        return dt.time(tzinfo=zone).isoformat()[8:] + after_time

    def number(before: str, value: float) -> str:
        return before + (("null" if as_json else "") if value == _MISSING else repr(value))

    spellers: list[Callable[[Any], str]] = [hour, minute, offset]
    spellers += [partial(number, f', "{one}": ' if as_json else ",") for one in Quantity]
    spellers = [lru_cache(2**17)(speller) for speller in spellers]
    if not as_json:
        yield ",".join(["time", *Quantity]) + "\n"
    for start in range(0, len(series), _BLOCK_ROWS):
        block = series.rows(slice(start, start + _BLOCK_ROWS))
        absent = np.full(len(block), _MISSING)
        numbers = (
            np.nan_to_num(block.values.get(x, absent), nan=_MISSING, posinf=_MISSING)
            for x in Quantity
        )
        offsets = absent if block.offsets is None else block.offsets
        columns = [*np.divmod(block.clock, HOUR), offsets, *numbers]
        pieces = np.empty((len(block), len(columns) + 1), object)
        pieces[:, -1] = closing  # `np.full` would make a new string for every cell.
        for place, (column, speller) in enumerate(zip(columns, spellers, strict=True)):
            distinct, rows = np.unique(column, return_inverse=True)
            pieces[:, place] = np.array(list(map(speller, distinct.tolist())), object)[rows]
        yield "".join(pieces.ravel().tolist())
