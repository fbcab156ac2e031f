"""Leaf and damage masks from a damage pack, and the damaged share of the leaf."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pestloupe.bundled import PHOTO_ENCODER, PHOTO_ENCODER_SIDE
from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.regions import Box
from pestloupe.inference.arrays import Flags, Floats
from pestloupe.inference.encoder import pretrained_encoder
from pestloupe.inference.graph import graph_in
from pestloupe.inference.pack import Pack, damaged
from pestloupe.inference.photo_embedder import encoder_input
from pestloupe.inference.pooling import LAST_BLOCK

SIDE = 384
"""Of the bundled network's views."""
LARGEST_MASK_SIDE = 2048
NETWORK, GATE = "network.onnx", "gate"
LABELS = ("leaf", "damage")
_TURNS = 4
_MARGIN = 0.08
"""Around the leaf, as a share of its length."""
_SMALLEST_PART = 0.04
"""Of the largest piece of leaf. Anything smaller is litter, or a leaf in the distance."""
_SMALLEST_LEAF = 0.03
"""Of the view that was framed around it."""
_GATE_FLOOR = -5
"""For the whole photo, in which a small leaf counts for little. Below it, nothing is framed."""
_DOUBT = 0.3
"""The range counts the pixels whose probability is this far either side of the threshold."""


@dataclass(frozen=True)
class Measurement:
    leaf: Flags
    """Over the whole photo, at 2,048 px a side or fewer. It includes the damage."""
    damage: Flags
    percent: float | None
    """None if no leaf was found."""
    low: float | None = None
    """With `high`, how far the percentage moves with the view and with the doubtful pixels."""
    high: float | None = None


class _View(NamedTuple):
    probabilities: Floats
    """Of leaf and of damage."""
    gate: float
    """The log odds that the view's subject is a leaf."""


class DamageModel:
    """Any thread may use it."""

    def __init__(self, pack: Pack, threads: int = 0) -> None:
        self.pack, self.manifest = pack, pack.manifest
        self._side = self.manifest.features.side
        self._threshold = self.manifest.thresholds.identified_probability
        self._graph = graph_in(pack, NETWORK, threads)
        self._gate = pack.arrays(GATE)
        self._encoder = pretrained_encoder(PHOTO_ENCODER, threads)

    def try_out(self) -> None:
        noise = np.random.default_rng(0).integers(256, size=(64, 64, 3), dtype=np.uint8)
        view = self._view(encoder_input(Image.fromarray(noise), self._side), 0)
        in_range = (view.probabilities >= 0) & (view.probabilities <= 1.001)
        if view.probabilities.shape != (2, self._side, self._side) or not in_range.all():
            raise damaged(self.pack.folder, NETWORK)
        if not np.isfinite(view.gate):
            raise damaged(self.pack.folder, f"{GATE}.npz")

    def measure(self, image: Image.Image, progress: Progress = no_progress) -> Measurement:
        """One look finds the leaf. Four more, framed around it and turned, measure it."""
        scale = min(1, LARGEST_MASK_SIDE / max(image.size))
        width, height = (max(round(side * scale), 1) for side in image.size)
        leaf, damage = np.zeros((2, height, width), bool)
        progress(0, _TURNS + 1)
        first = self._view(encoder_input(image, self._side), 0)
        frame = _frame_around(self._masks(first.probabilities)[0], width, height)
        if frame is None or first.gate < _GATE_FLOOR:
            return Measurement(leaf, damage, None)

        across, down = image.width / width, image.height / height
        part = (frame.x0 * across, frame.y0 * down, frame.x1 * across, frame.y1 * down)
        pixels = encoder_input(image.crop(part), self._side)
        is_whole = frame == (0, 0, width, height)
        views = []
        for turns in range(_TURNS):
            progress(turns + 1, _TURNS + 1)
            views.append(first if is_whole and not turns else self._view(pixels, turns))
        mean = np.mean([view.probabilities for view in views], axis=0)
        inside = np.s_[frame.y0 : frame.y1, frame.x0 : frame.x1]
        found = self._masks(np.stack([_resized(plane, frame) for plane in mean]))
        if np.mean([view.gate for view in views]) < 0 or found[0].mean() < _SMALLEST_LEAF:
            return Measurement(leaf, damage, None)
        leaf[inside], damage[inside] = found
        percent = percent_of(*found)
        others = [self._masks(view.probabilities) for view in views]
        others += [self._masks(mean, shift) for shift in (-_DOUBT, _DOUBT)]
        percents = [percent, *(percent_of(*masks) for masks in others if masks[0].any())]
        return Measurement(leaf, damage, percent, min(percents), max(percents))

    def _view(self, pixels: NDArray[np.uint8], turns: int) -> _View:
        turned = np.ascontiguousarray(np.rot90(pixels, turns))
        tokens = self._encoder.tokens(encoder_input(Image.fromarray(turned), PHOTO_ENCODER_SIDE))
        probabilities = self._graph.run(pixels=turned, tokens=tokens)["probabilities"]
        gate = float(tokens[0, LAST_BLOCK] @ self._gate["weights"] + self._gate["bias"])
        return _View(np.rot90(probabilities, -turns, (1, 2)), gate)

    def _masks(self, probabilities: Floats, shift: float = 0) -> tuple[Flags, Flags]:
        damage = probabilities[1] > self._threshold + shift
        leaf = _large_parts((probabilities[0] > 0.5) | damage)
        return leaf, damage & leaf


def percent_of(leaf: Flags, damage: Flags) -> float:
    return 100 * np.count_nonzero(damage) / np.count_nonzero(leaf)


def _resized(plane: Floats, frame: Box) -> Floats:
    size = frame.width, frame.height
    return np.asarray(Image.fromarray(plane).resize(size, Image.Resampling.BILINEAR))


def _large_parts(mask: Flags) -> Flags:
    import cv2  # Late: listing the models needn't wait for it.

    _, parts, facts, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    areas = facts[1:, cv2.CC_STAT_AREA]
    is_large = np.append(False, areas >= _SMALLEST_PART * areas.max(initial=0))
    return is_large[np.asarray(parts, np.int32)]


def _frame_around(leaf: Flags, width: int, height: int) -> Box | None:
    """In pixels of a picture of this size, of which `leaf` is a square view."""
    rows, columns = np.flatnonzero(leaf.any(axis=1)), np.flatnonzero(leaf.any(axis=0))
    if not len(rows):
        return None
    scale = np.array([width, height]) / len(leaf)
    low, high = scale * [columns[0], rows[0]], scale * [columns[-1] + 1, rows[-1] + 1]
    margin = _MARGIN * (high - low).max()
    return Box(*map(int, (*np.floor(low - margin), *np.ceil(high + margin)))).cut_to(width, height)
