"""Mask files, and what a network is taught by each kind of pixel."""

from pathlib import Path

import numpy as np
from PIL import Image

from pestloupe.domain.text import tr
from pestloupe.learning.masked import Known, Labels
from pestloupe.media.files import FileError
from pestloupe.media.photo_formats import open_photo

MASK_ENDING = ".mask.png"
LESIONS_ONLY = "field-lesions"
"""The corpus's collection whose 0 stands for leaf and backdrop alike."""

TARGETS = np.array([[0, 0], [1, 0], [1, 1], [0, 0], [1, 0], [0, 0]], dtype=np.float32)
"""For each `Known`: is it leaf (damage included), and is it damage?"""
COUNTED = np.array([[1, 1], [1, 1], [1, 1], [0, 1], [1, 0], [0, 0]], dtype=np.float32)
"""For each `Known`: which of the two answers is known."""


def read_mask(photo: Path, *, marks_leaf: bool = True) -> Labels:
    """From the file beside the photo, whose values are 0 backdrop, 1 leaf and 2 damage."""
    path = photo.with_suffix(MASK_ENDING)
    with open_photo(path) as mask:
        labels = _values_in(mask)
    if labels.ndim != 2 or labels.max() > Known.DAMAGE:
        cause = tr("a mask has one value for each pixel: 0 backdrop, 1 leaf or 2 damage.")
        raise FileError(path, cause)
    labels = labels.astype(np.uint8)
    if not marks_leaf:
        labels[labels != Known.DAMAGE] = Known.NO_DAMAGE
    return labels


def _values_in(mask: Image.Image) -> Labels:
    """An editor saves greys as colours, and an optimiser as a palette in an order of its own."""
    values = np.array(mask)
    if mask.mode not in ("P", "LA", "RGB", "RGBA"):
        return values
    colours = np.array(mask.convert("RGBA"))[..., :3]
    greys = colours[..., 0]
    is_grey = colours.max() <= Known.DAMAGE and (colours == greys[..., None]).all()
    # A palette of other colours, or of none, is only there to show the values.
    hides_values = mask.mode == "P" and len(np.unique(greys)) < len(np.unique(values))
    return greys if is_grey and not hides_values else values
