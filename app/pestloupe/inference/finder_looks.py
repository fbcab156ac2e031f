"""A first look at a photo, and a second, upside down and resized, which errs in other places."""

import math
from dataclasses import replace

import numpy as np
from PIL import Image

from pestloupe.domain.progress import Progress
from pestloupe.inference.finder_plan import Plan
from pestloupe.inference.finder_scan import Level, Network, Scan, scan


def looks_at(image: Image.Image, network: Network, plan: Plan, progress: Progress) -> list[Scan]:
    """Each is in pixels of the upright photo, and their heats have one shape."""
    if not plan.second_look_pixels:
        return [scan(image, network, plan, progress)]
    zoom = _zoom_towards(plan.second_look_pixels, image)
    first_share = 1 / (1 + zoom**2)
    first = scan(image, network, plan, _between(0, first_share, progress))
    size = (round(image.width * zoom), round(image.height * zoom))
    turned = image.resize(size, Image.Resampling.BICUBIC).transpose(Image.Transpose.ROTATE_180)
    second = scan(turned, network, plan, _between(first_share, 1, progress))
    levels = [_turned_back(level, turned, image) for level in second.levels]
    heat = Image.fromarray(second.heat[::-1, ::-1]).resize(
        first.heat.shape[::-1], Image.Resampling.BILINEAR
    )
    return [first, Scan(levels, np.asarray(heat))]


def _zoom_towards(pixels: int, image: Image.Image) -> float:
    """In quarters of an octave, so that a photo of nearly that size is not blurred by resizing."""
    quarters = round(2 * math.log2(pixels / (image.width * image.height)))
    return float(2 ** (min(max(quarters, -4), 2) / 4))


def _between(start: float, end: float, progress: Progress) -> Progress:
    return lambda done, total: progress(round(1000 * (start + (end - start) * done / total)), 1000)


def _turned_back(level: Level, turned: Image.Image, image: Image.Image) -> Level:
    shares = 1 - level.candidates.boxes[:, [2, 3, 0, 1]] / np.tile(turned.size, 2)
    boxes = (shares * np.tile(image.size, 2)).astype(np.float32)
    return Level(level.zoom * turned.width / image.width, replace(level.candidates, boxes=boxes))
