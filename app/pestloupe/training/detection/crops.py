"""Square training crops: panes cut round objects, mistakes and anywhere, with ACIE on some."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import torch
from PIL import Image
from torch import Tensor

from pestloupe.inference.arrays import Floats, Indices
from pestloupe.inference.boxes import areas, centres, sizes
from pestloupe.inference.tiling import PADDING
from pestloupe.learning.acie import Pixels, Target, compose
from pestloupe.learning.boxed import IGNORED, BoxedPhoto
from pestloupe.media.photos import load_photo
from pestloupe.training.detection.looks import degraded, recoloured

NO_BOX = -1
"""The label of padding. An object too small, too large or too cut off is `IGNORED`."""
MOST_BOXES = 128
SMALLEST_SIDE = 8

_KEPT_BYTES = 2_000_000_000
_ANGLES = np.arange(16) * np.pi / 8
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)
_ROUNDED_SQUARE = np.sign(_DIRECTIONS) * np.abs(_DIRECTIONS) ** 0.8

Spot = tuple[BoxedPhoto, Floats]
"""A box on a photo."""


@dataclass(frozen=True)
class Source:
    """Photos of one kind, and how to look at them."""

    photos: Sequence[BoxedPhoto]
    share: float = 1.0
    zooms: tuple[float, float] = (0.7, 1.45)
    far_zooms: tuple[float, float] = (0.08, 2.4)
    far: float = 0.25
    """How often the zoom is from `far_zooms`, as on other cameras and other pyramid levels."""
    close_ups: bool = False
    """Zoom so that the chosen object fits the pane, whatever its size in the photo."""
    whole: bool = False
    """A zoom of 1 fits the whole photo into a crop, which has one pane."""
    other_colour: float = 0.0
    pasted: float = 0.0
    """How often ACIE adds some of `targets` to a pane."""
    targets: Sequence[Target] = ()
    mistakes: Sequence[Spot] = ()
    """Where an earlier network went wrong."""

    @cached_property
    def odds(self) -> Floats:
        """A crowded photo is drawn more often, though not in proportion."""
        weights = np.sqrt([len(photo.boxes) + 1.0 for photo in self.photos])
        return np.asarray(weights / weights.sum())


class Crops:
    """`count` examples an epoch, of `pixels` (3 by side by side, bytes), `boxes` and `labels`."""

    def __init__(
        self,
        sources: Sequence[Source],
        count: int,
        *,
        side: int = 192,
        largest: int = 176,
    ) -> None:
        self._sources = [source for source in sources if source.photos]
        shares = np.array([source.share for source in self._sources])
        self._shares = shares / shares.sum()
        self._count, self._side, self._largest = count, side, largest
        self._decoded: OrderedDict[tuple[Path, int], Pixels] = OrderedDict()
        self._decoded_bytes = 0
        self._hulls: dict[BoxedPhoto, Floats] = {}

    def __len__(self) -> int:
        return self._count

    def example(self, index: int, random: np.random.Generator) -> dict[str, Tensor]:
        pixels = np.empty((self._side, self._side, 3), np.uint8)
        all_boxes, all_labels = [], []
        for x0, y0, x1, y1 in self._panes(random):
            pixels[y0:y1, x0:x1], boxes, labels = self._pane(x1 - x0, y1 - y0, random)
            all_boxes.append(boxes + np.array([x0, y0, x0, y0]))
            all_labels.append(labels)
        kept = np.argsort(np.concatenate(all_labels) == IGNORED, kind="stable")[:MOST_BOXES]
        boxes = np.zeros((MOST_BOXES, 4), np.float32)
        labels = np.full(MOST_BOXES, NO_BOX, dtype=np.intp)
        boxes[: len(kept)] = np.concatenate(all_boxes)[kept]
        labels[: len(kept)] = np.concatenate(all_labels)[kept]
        return {
            "pixels": torch.from_numpy(degraded(pixels, random)).permute(2, 0, 1),
            "boxes": torch.from_numpy(boxes),
            "labels": torch.from_numpy(labels),
        }

    def _panes(self, random: np.random.Generator) -> list[tuple[int, int, int, int]]:
        """Most of a card is empty, so a crop of several panes shows more insects for its cost."""
        side = self._side
        x, y = random.integers(int(side * 0.38), int(side * 0.62), size=2).tolist()
        layouts = [
            [(0, 0, side, side)],
            [(0, 0, x, side), (x, 0, side, side)],
            [(0, 0, side, y), (0, y, side, side)],
            [(0, 0, x, y), (x, 0, side, y), (0, y, x, side), (x, y, side, side)],
        ]
        layout = random.choice(4, p=[0.55, 0.1, 0.1, 0.25])
        return layouts[0 if self._sources[0].whole else layout]

    def _pane(
        self, width: int, height: int, random: np.random.Generator
    ) -> tuple[Pixels, Floats, Indices]:
        source = self._sources[random.choice(len(self._sources), p=self._shares)]
        room = np.array([width, height])
        photo, centre, zoom = self._aim(source, room, random)
        turn = _turn(random, freely=any(outline is not None for outline in photo.outlines)) * zoom
        shift = room / 2 - turn @ centre
        halvings = max(0, int(np.floor(np.log2(1.3 / zoom))))
        on_level = turn * 2**halvings
        # OpenCV puts whole numbers at the middles of pixels, and boxes put them at the corners.
        matrix = np.column_stack([on_level, shift + on_level.sum(axis=1) / 2 - 0.5])
        level = self._pixels(photo.path, halvings)
        pixels: Pixels = np.asarray(
            cv2.warpAffine(level, matrix, (width, height), borderValue=(PADDING,) * 3)
        )
        points = self._hull(photo) @ turn.T + shift
        whole = np.hstack([points.min(axis=1), points.max(axis=1)]).astype(np.float32)
        boxes = whole.clip(0, np.tile(room, 2)).astype(np.float32)
        seen, longest = areas(boxes) / areas(whole).clip(min=1e-6), sizes(whole).max(axis=1)
        is_fair = (seen > 0.55) & (longest >= SMALLEST_SIDE) & (longest <= self._largest)
        boxes, labels = boxes[seen > 0], np.where(is_fair, photo.labels, IGNORED)[seen > 0]
        if source.targets and random.random() < source.pasted:
            chosen = random.integers(len(source.targets), size=random.integers(1, 5))
            targets = [source.targets[row] for row in chosen]
            sides = [_pasted_side(target, room.min(), random) for target in targets]
            made = compose(pixels, targets, sides, random, taken=boxes)
            pixels = made.pixels
            boxes, labels = np.vstack([boxes, made.boxes]), np.append(labels, made.labels)
        return recoloured(pixels, random, source.other_colour), boxes, labels

    def _aim(
        self, source: Source, room: Indices, random: np.random.Generator
    ) -> tuple[BoxedPhoto, Floats, float]:
        """A photo, the point of it that lies mid-pane, and the zoom."""
        is_far = random.random() < source.far
        zoom = _between(*(source.far_zooms if is_far else source.zooms), random)
        if source.mistakes and random.random() < 0.3:
            photo, box = source.mistakes[int(random.integers(len(source.mistakes)))]
            zoom = min(_between(0.8, 1.25, random), 0.8 * room.min() / sizes(box).max())
        else:
            photo = source.photos[random.choice(len(source.photos), p=source.odds)]
            is_aimed = len(photo.boxes) and (source.close_ups or random.random() >= 0.2)
            if source.whole or not is_aimed:
                size = np.array(self._pixels(photo.path, 0).shape[1::-1])
                zoom *= room.max() / size.max() if source.whole else 1
                slack = np.abs(size - room / zoom) / 2
                return photo, size / 2 + random.uniform(-1, 1, 2) * slack, zoom
            box = photo.boxes[random.integers(len(photo.boxes))]
            if source.close_ups and not is_far:
                largest = min(self._largest, room.min())
                zoom = min(_between(0.4 * largest, largest, random) / sizes(box).max(), zoom * 1.3)
        slack = np.abs(room.min() / zoom - sizes(box).max()) * (0.3 if source.close_ups else 0.5)
        return photo, centres(box) + random.uniform(-1, 1, 2) * slack, zoom

    def _pixels(self, path: Path, halvings: int) -> Pixels:
        key = path, halvings
        if key not in self._decoded:
            pixels = (
                _halved(self._pixels(path, halvings - 1)) if halvings else load_photo(path).pixels
            )
            self._decoded[key] = pixels
            self._decoded_bytes += pixels.nbytes
            while self._decoded_bytes > _KEPT_BYTES and len(self._decoded) > 1:
                self._decoded_bytes -= self._decoded.popitem(last=False)[1].nbytes
        self._decoded.move_to_end(key)
        return self._decoded[key]

    def _hull(self, photo: BoxedPhoto) -> Floats:
        """Each object's outermost points, which give its box after any turn."""
        if photo not in self._hulls:
            hull = centres(photo.boxes)[:, None] + sizes(photo.boxes)[:, None] / 2 * _ROUNDED_SQUARE
            for row, outline in enumerate(photo.outlines):
                if outline is not None:
                    hull[row] = outline[(outline @ _DIRECTIONS.T).argmax(axis=0)]
            self._hulls[photo] = hull
        return self._hulls[photo]


def _halved(pixels: Pixels) -> Pixels:
    return np.asarray(Image.fromarray(pixels).reduce(2))


def _between(low: float, high: float, random: np.random.Generator) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def _pasted_side(target: Target, room: int, random: np.random.Generator) -> float:
    side = target.side * _between(0.7, 1.4, random)
    return max(side, 12) if side < room * 0.45 else room * _between(0.2, 0.6, random)


def _turn(random: np.random.Generator, *, freely: bool) -> Floats:
    """Without an outline a turned box is a guess, so those turn by little more than quarters."""
    spread = np.pi / 4 if freely else 0.15 * (random.random() < 0.5)
    angle = random.integers(4) * np.pi / 2 + random.uniform(-spread, spread)
    stretch = _between(0.92, 1.08, random)
    rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    return np.asarray(rotation * [stretch * random.choice([1, -1]), 1 / stretch])
