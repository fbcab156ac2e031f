"""Whether a photo is of a sticky card, judged by its colours alone."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

SIDE = 192
_CARD_HUES = ((28, 56), (135, 165))
"""Yellow and blue, of 255."""
_LEAST_SHARE = 0.2
_BACKLIT_HUES = (28, 110)
"""Daylight through a yellow card turns it anything up to a bluish green."""
_CELLS_A_SIDE = 4

Channel = NDArray[np.int16]
Where = NDArray[np.bool_]


def looks_like_card(image: Image.Image) -> bool:
    small = image.resize((SIDE, SIDE), Image.Resampling.BOX)
    hue, saturation, value = np.asarray(small.convert("HSV"), np.int16).transpose(2, 0, 1)
    return _is_lit_from_the_front(hue, saturation, value) or _is_backlit(hue, saturation, value)


def _is_lit_from_the_front(hue: Channel, saturation: Channel, value: Channel) -> bool:
    """A wide field of one strong, flat colour, with dark specks enclosed by it."""
    is_strong = (saturation > 170) & (value > 110)
    for low, high in _CARD_HUES:
        if (is_card := is_strong & (hue >= low) & (hue <= high)).mean() < _LEAST_SHARE:
            continue
        is_card &= np.abs(hue - np.median(hue[is_card])) <= 4
        is_flat = is_card & _is_flat(value, axis=1)
        if is_flat.mean() > _LEAST_SHARE / 2 and _specks(is_card, value, depth=25).sum() >= 8:
            return True
    return False


def _is_backlit(hue: Channel, saturation: Channel, value: Channel) -> bool:
    """In a camera trap the card is dull, but fills the frame and has specks all over.

    That tells it from one insect against blurred leaves.
    """
    low, high = _BACKLIT_HUES
    is_card = (saturation > 60) & (value > 70) & (hue >= low) & (hue <= high)
    is_flat = is_card & _is_flat(value, axis=0) & _is_flat(value, axis=1)
    cells = _specks(is_card, value, depth=10).reshape((_CELLS_A_SIDE, SIDE // _CELLS_A_SIDE) * 2)
    is_speckled = cells.any(axis=(1, 3))
    return bool(is_card.mean() > 0.95 and is_flat.mean() > 0.6 and is_speckled.mean() > 0.6)


def _is_flat(value: Channel, axis: int) -> Where:
    step: Channel = np.abs(value - np.roll(value, 2, axis))
    return step <= 4


def _specks(is_card: Where, value: Channel, depth: int) -> Where:
    is_speck = np.ones_like(is_card)
    for axis, step in ((0, 2), (0, -2), (1, 2), (1, -2)):
        is_speck &= np.roll(is_card, step, axis) & (np.roll(value, step, axis) > value + depth)
    return is_speck
