"""The labelled photos, boxes and damage masks that the identifier is built from."""

import csv
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from pestloupe.bundled import PHOTO_ENCODER_SIDE
from pestloupe.inference.arrays import Floats
from pestloupe.media.photos import load_picture

GRID = 16

LEAF, DAMAGE = 1, 2

Fractions = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Sample:
    path: Path
    label: str
    group: str
    source: str
    boxes: tuple[Fractions, ...]

    def image(self) -> Image.Image:
        return load_picture(self.path, shortest_side=PHOTO_ENCODER_SIDE).image


@dataclass(frozen=True, slots=True)
class DamagedLeaf:
    path: Path
    collection: str

    def image(self) -> Image.Image:
        return load_picture(self.path, shortest_side=PHOTO_ENCODER_SIDE).image

    def share(self, classes: Sequence[int], side: int) -> Floats:
        """How much of each cell of a square grid is of these classes."""
        with Image.open(self.path.with_suffix(".mask.png")) as mask:
            inside = np.isin(np.asarray(mask), classes).astype(np.float32)
        return np.asarray(Image.fromarray(inside).resize((side, side), Image.Resampling.BOX))


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def samples(corpus: Path, split: str) -> list[Sample]:
    folder = corpus / "photos"
    boxes: dict[str, list[Fractions]] = defaultdict(list)
    for row in read_rows(folder / "boxes.csv"):
        x0, y0, x1, y1 = (float(row[edge]) for edge in ("x0", "y0", "x1", "y1"))
        boxes[row["file"]].append((x0, y0, x1, y1))
    return [
        Sample(
            folder / row["file"], row["label"], row["group"], row["source"], (*boxes[row["file"]],)
        )
        for row in read_rows(folder / "index.csv")
        if row["split"] == split
    ]


def damaged_leaves(corpus: Path, split: str) -> list[DamagedLeaf]:
    return [
        DamagedLeaf(path, path.parents[1].name)
        for path in sorted(corpus.glob(f"damage/*/{split}/*.webp"))
    ]


def box_cover(boxes: Sequence[Fractions], side: int) -> Floats:
    """How much of each cell of a square grid lies in a box."""
    starts = np.arange(side)

    def overlap(low: float, high: float) -> Floats:
        return (np.minimum(starts + 1, high * side) - np.maximum(starts, low * side)).clip(min=0)

    covers = [np.outer(overlap(y0, y1), overlap(x0, x1)) for x0, y0, x1, y1 in boxes]
    return np.asarray(np.max(covers, axis=0), dtype=np.float32)
