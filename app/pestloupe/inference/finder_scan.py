"""Running a finder's network over every tile of every level of a photo's pyramid."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from PIL import Image

from pestloupe.domain.progress import Progress, no_progress
from pestloupe.inference.arrays import Floats
from pestloupe.inference.boxes import Detections, centres, sizes
from pestloupe.inference.finder_plan import FLOOR, Plan
from pestloupe.inference.tiling import PADDING, Tile, rounded_up, tiles_of

Network = Callable[[Floats], Mapping[str, Floats]]
"""From one tile's `pixels` to its `boxes`, `scores` and `heat`: docs/reference/finder-model.md."""

_HEAT_CELL = 8
_SEAM_SLACK = 16
"""Two tiles may each see an object on the other's side of a seam, so both report those near it."""
_PIXELS_A_CANDIDATE = 128


@dataclass(frozen=True, slots=True)
class Level:
    zoom: float
    candidates: Detections
    """In pixels of the photo. An object has several."""


@dataclass(frozen=True, slots=True)
class Scan:
    levels: list[Level]
    heat: Floats
    """Grad-CAM over the whole photo, from 0 to 1."""


def zooms_for(width: int, height: int, plan: Plan) -> list[float]:
    """Halving until an insect that fills the photo is small enough to be found."""
    if plan.whole_photo:
        return [plan.tile / max(width, height)]
    halvings = max(0, math.ceil(math.log2(max(width, height) / plan.largest)))
    return [0.5**count for count in range(halvings + 1)]


def scan(
    image: Image.Image, network: Network, plan: Plan, progress: Progress = no_progress
) -> Scan:
    zooms = zooms_for(*image.size, plan)
    shapes = [[math.ceil(side * zoom - 1e-6) for side in image.size] for zoom in zooms]
    tilings = [tiles_of(width, height, plan.tile, plan.overlap) for width, height in shapes]
    done, total = 0, sum(tile.box.width * tile.box.height for tiles in tilings for tile in tiles)
    heat = np.zeros([math.ceil(side / _HEAT_CELL) for side in shapes[0][::-1]], np.float32)
    levels = []
    for zoom, (width, height), tiles in zip(zooms, shapes, tilings, strict=True):
        if plan.whole_photo:
            image = image.resize((width, height), Image.Resampling.BILINEAR)
        elif zoom < 1:
            image = image.reduce(2)
        parts = []
        glow = Image.new("F", (math.ceil(width / _HEAT_CELL), math.ceil(height / _HEAT_CELL)))
        for tile in tiles:
            progress(done, total)
            pixels = _pixels_of(image, tile, plan)
            outputs = network(pixels)
            parts.append(_candidates(outputs, tile, width, height))
            _paste_heat(glow, outputs["heat"][0, 0], pixels.shape, tile)
            done += tile.box.width * tile.box.height
        found = Detections.joined(parts)
        levels.append(Level(zoom, Detections(found.boxes / zoom, found.scores, found.labels)))
        extent = (0, 0, width / _HEAT_CELL, height / _HEAT_CELL)
        glow = glow.resize(heat.shape[::-1], Image.Resampling.BILINEAR, extent)
        heat = np.maximum(heat, np.asarray(glow))
    progress(total, total)
    # Heat is in logits. Where there is hardly any, scaling it up would light an empty photo.
    return Scan(levels, heat / max(float(heat.max()), 1))


def _pixels_of(image: Image.Image, tile: Tile, plan: Plan) -> Floats:
    box = tile.box
    shape = [plan.tile if plan.fixed_tile else rounded_up(side) for side in (box.height, box.width)]
    pixels = np.full((1, 3, *shape), PADDING, np.float32)
    pixels[0, :, : box.height, : box.width] = np.asarray(image.crop(box)).transpose(2, 0, 1)
    return pixels


def _candidates(outputs: Mapping[str, Floats], tile: Tile, width: int, height: int) -> Detections:
    box, scores = tile.box, outputs["scores"][0]
    best = scores.max(axis=1)
    rows = np.flatnonzero(best >= FLOOR)
    most = max(box.width * box.height // _PIXELS_A_CANDIDATE, 64)
    rows = rows[np.argsort(-best[rows], kind="stable")[:most]]
    boxes = outputs["boxes"][0, rows] + np.array([box.x0, box.y0] * 2, np.float32)
    boxes = boxes.clip(0, np.array([width, height] * 2, np.float32))
    middle, edges, own = centres(boxes), np.array(box), np.array(tile.own)
    is_own = ((middle >= own[:2] - _SEAM_SLACK) & (middle <= own[2:] + _SEAM_SLACK)).all(axis=1)
    # What reaches an inner edge is seen whole by the next tile or by a coarser level.
    is_inner = edges != (0, 0, width, height)
    is_cut = (((boxes - edges) * (1, 1, -1, -1) < 2) & is_inner).any(axis=1)
    found = Detections(boxes, best[rows], scores[rows].argmax(axis=1))
    return found[is_own & ~is_cut & (sizes(boxes) >= 1).all(axis=1)]


def _paste_heat(glow: Image.Image, heat: Floats, shape: tuple[int, ...], tile: Tile) -> None:
    cells = Image.fromarray(heat).resize((shape[3] // _HEAT_CELL, shape[2] // _HEAT_CELL))
    x, y = tile.box.x0 // _HEAT_CELL, tile.box.y0 // _HEAT_CELL
    x0, y0, x1, y1 = (math.ceil(edge / _HEAT_CELL) for edge in tile.own)
    glow.paste(cells.crop((x0 - x, y0 - y, x1 - x, y1 - y)), (x0, y0))
