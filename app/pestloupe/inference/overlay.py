"""Heat maps as pictures."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pestloupe.inference.arrays import Floats

LONGEST_OVERLAY_SIDE = 1024
DEFAULT_OPACITY = 0.65

# Brighter is hotter, so the order survives colour blindness and a grey printer. Cold is clear.
_LEVELS = (0.0, 0.12, 0.4, 0.7, 1.0)
_COLOURS = (
    (70, 20, 150, 0),
    (110, 25, 160, 40),
    (215, 45, 95, 190),
    (250, 135, 25, 240),
    (255, 245, 120, 255),
)
_PALETTE = np.stack(
    [
        np.interp(np.linspace(0, 1, 256), _LEVELS, channel)
        for channel in zip(*_COLOURS, strict=True)
    ],
    axis=1,
).astype(np.uint8)
_SMOOTH_SIDE = 128


def smooth(heat: Floats) -> Floats:
    """A map of patches, enlarged for the eye and scaled so that its hottest point is 1."""
    size = (_SMOOTH_SIDE, _SMOOTH_SIDE)
    fine = np.asarray(Image.fromarray(heat).resize(size, Image.Resampling.BICUBIC)).clip(min=0)
    return np.asarray(fine / max(fine.max(), 1e-30), dtype=np.float32)


def hottest_point(heat: Floats) -> tuple[float, float]:
    """As fractions of the width and the height."""
    row, column = divmod(int(heat.argmax()), heat.shape[1])
    return (column + 0.5) / heat.shape[1], (row + 0.5) / heat.shape[0]


def heat_colours(heat: Floats) -> NDArray[np.uint8]:
    """RGBA for values from 0 to 1."""
    return _PALETTE[(heat * 255).astype(np.uint8)]


def overlaid(image: Image.Image, heat: Floats) -> Image.Image:
    if max(image.size) > LONGEST_OVERLAY_SIDE:
        scale = LONGEST_OVERLAY_SIDE / max(image.size)
        width, height = (max(round(side * scale), 1) for side in image.size)
        image = image.resize((width, height))
    colours = heat_colours(heat)
    colours[..., 3] = colours[..., 3] * DEFAULT_OPACITY
    # Premultiplied while it is small, which spares two passes over the large layer.
    layer = Image.fromarray(colours).convert("RGBa").resize(image.size, Image.Resampling.BILINEAR)
    picture = image.copy()
    picture.paste(layer, mask=layer)
    return picture
