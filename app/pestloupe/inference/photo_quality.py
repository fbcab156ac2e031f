"""Whether a photo is good enough for a verdict."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pestloupe.domain.suggestion import Flaw, is_small

_DARKEST = 40
_PALEST = 200
_LEAST_SHARPNESS = 0.04


@dataclass(frozen=True)
class Quality:
    """Taken from the extremes, since a good photo's backdrop may be black, white or blurred."""

    shadows: float
    highlights: float
    sharpness: float
    """The crispest detail against the photo's own contrast."""


def quality_of(pixels: NDArray[np.uint8]) -> Quality:
    grey = pixels @ np.array([0.3, 0.59, 0.11], dtype=np.float32)
    # Halved first, so that grain and block edges don't pass for detail.
    half = (grey[:-1:2, :-1:2] + grey[1::2, :-1:2] + grey[:-1:2, 1::2] + grey[1::2, 1::2]) / 4
    shadows, highlights = _extremes(half)
    around = half[:-2, 1:-1] + half[2:, 1:-1] + half[1:-1, :-2] + half[1:-1, 2:]
    detail = _extremes(np.abs(half[1:-1, 1:-1] - around / 4))[1]
    return Quality(float(shadows), float(highlights), float(detail / max(highlights - shadows, 8)))


def _extremes(values: NDArray[np.floating]) -> NDArray[np.floating]:
    """The quantiles 0.002 and 0.998. `np.quantile` is far slower, and imports `numpy.ma`."""
    place = round(0.002 * (values.size - 1))
    return np.sort(values, axis=None)[[place, -1 - place]]


def flaws_of(pixels: NDArray[np.uint8], size: tuple[int, int]) -> tuple[Flaw, ...]:
    """`pixels` is the encoder's input, made from an image of `size`.

    A small, dark or pale photo lacks detail too, so blur is named only where nothing else is.
    """
    quality = quality_of(pixels)
    found = {
        Flaw.SMALL: is_small(*size),
        Flaw.DARK: quality.highlights < _DARKEST,
        Flaw.WASHED_OUT: quality.shadows > _PALEST,
    }
    found[Flaw.BLURRED] = quality.sharpness < _LEAST_SHARPNESS and not any(found.values())
    return tuple(flaw for flaw, is_found in found.items() if is_found)
