"""One box for each object, from the candidates of every cell, tile, level and look."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pestloupe.inference.arrays import Floats
from pestloupe.inference.boxes import Detections, areas, centres, overlaps, shared_areas, sizes
from pestloupe.inference.finder_plan import FLOOR, Plan
from pestloupe.inference.finder_scan import Level

_CLEAR_FROM = (12, 36)
"""In pixels of a level: its say on a box rises from none to full between these lengths."""
_TOO_LARGE_FROM = (0.65, 1.15)
"""And falls again between these shares of the longest box that was taught."""
_INSIDE = 0.75
_PART_OF = 0.8


def merged(looks: Sequence[Sequence[Level]], plan: Plan) -> Detections:
    """The likeliest first. Each look is a pyramid."""
    found = _without_parts(_voted(looks, plan))
    return found[found.scores >= FLOOR].best_first()


def _says(lengths: Floats, looks: Sequence[Sequence[Level]], plan: Plan) -> Floats:
    """How much each level of each look counts for a box of each length. The rows sum to 1."""
    says = []
    for levels in looks:
        seen = np.log2(lengths[:, None] * [level.zoom for level in levels])
        clear = np.interp(seen, np.log2(_CLEAR_FROM), (0, 1))
        fits = np.interp(seen, np.log2(np.multiply(_TOO_LARGE_FROM, plan.largest)), (1, 0))
        # A look at a shrunken photo must not outvote an insect that is too small for it.
        of_look = clear[:, :1] + 1e-3 * levels[0].zoom ** 4
        # No finer level can take over from the first, nor a coarser from the last.
        clear[:, 0] = fits[:, -1] = 1
        says.append(of_look * _as_shares(clear * fits + 1e-6))
    return _as_shares(np.hstack(says))


def _as_shares(rows: NDArray[np.floating]) -> Floats:
    return np.asarray(rows / rows.sum(axis=1, keepdims=True))


def _voted(looks: Sequence[Sequence[Level]], plan: Plan) -> Detections:
    """Non-maximum suppression in which each level that should see an object votes on it."""
    from scipy.spatial import KDTree  # Late: every added photo loads this module, and few need it.

    levels = [level for look in looks for level in look]
    every = Detections.joined([level.candidates for level in levels])
    level_of = np.repeat(np.arange(len(levels)), [len(level.candidates) for level in levels])
    middles, lengths = centres(every.boxes), sizes(every.boxes).max(axis=1)
    says = _says(lengths, looks, plan)
    weights = every.scores**2 * says[np.arange(len(every)), level_of]
    tree = KDTree(middles)
    is_free = np.ones(len(every), dtype=bool)
    boxes, scores, labels = [], [], []
    for seed in np.argsort(-weights, kind="stable").tolist():
        if not is_free[seed] or weights[seed] < FLOOR**2 / 4:
            continue
        near = np.array(tree.query_ball_point(middles[seed], lengths[seed], p=np.inf))
        near = near[is_free[near]]
        overlap = overlaps(every.boxes[seed], every.boxes[near])
        same, overlap = near[overlap > plan.same_object], overlap[overlap > plan.same_object]
        is_free[same] = False
        votes = np.zeros(len(levels))
        np.maximum.at(votes, level_of[same], every.scores[same])
        pull = weights[same] * overlap**2
        boxes.append(pull @ every.boxes[same] / pull.sum())
        scores.append(votes @ says[seed])
        labels.append(every.labels[seed])
    return Detections(
        np.array(boxes, np.float32).reshape(-1, 4),
        np.array(scores, np.float32),
        np.array(labels, np.intp),
    )


def _without_parts(found: Detections) -> Detections:
    """Of a box and one inside it, the less likely is probably a leg, a wing or a cluster."""
    from scipy.spatial import KDTree

    middles, area = centres(found.boxes), areas(found.boxes)
    reach = sizes(found.boxes).max(axis=1) / 2
    doubt = np.zeros(len(found), np.float32)
    for outer, rows in enumerate(KDTree(middles).query_ball_point(middles, reach, p=np.inf)):
        if len(rows) == 1:
            continue
        near = np.array(rows)
        is_inside = shared_areas(found.boxes[outer], found.boxes[near]) > _INSIDE * area[near]
        inner = near[is_inside & (area[near] < area[outer])]
        is_part = found.scores[inner] * _PART_OF < found.scores[outer]
        doubt[inner[is_part]] = np.maximum(doubt[inner[is_part]], found.scores[outer])
        # A speck on a large insect is no reason to doubt the insect.
        explained = found.scores[inner] * np.minimum(4 * area[inner] / area[outer], 1)
        doubt[outer] = max(doubt[outer], explained[~is_part].max(initial=0))
    return Detections(found.boxes, found.scores * (1 - doubt), found.labels)
