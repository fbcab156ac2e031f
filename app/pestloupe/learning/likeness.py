"""Putting like beside like, in blocks small enough that nothing grows as the square."""

from collections.abc import Iterator

import numpy as np

from pestloupe.domain.progress import Pause, no_pause
from pestloupe.inference.arrays import Floats, Indices, unit_length
from pestloupe.learning.splits import members_of

_BLOCK = 1500
_MOST_CELLS = 128
_SAMPLE = 8000
_ROUNDS = 5
_ROWS_AT_ONCE = 1024


def leading(embeddings: Floats, dimensions: int) -> Floats:
    """The most telling dimensions alone, again of unit length."""
    return unit_length(embeddings[..., :dimensions])


def in_order(embeddings: Floats, pause: Pause = no_pause) -> Indices:
    """Every row once, each near its look-alikes."""
    ordered = [block[_leaves(embeddings[block])] for block in _blocks(embeddings, pause)]
    return np.concatenate(ordered)


def groups(embeddings: Floats, least_likeness: float, pause: Pause = no_pause) -> list[Indices]:
    """Every row once, in groups whose parts have at least this cosine on average.

    Each group starts with its most typical row.
    """
    found = [
        block[members]
        for block in _blocks(embeddings, pause)
        for members in _cut(embeddings[block], least_likeness)
    ]
    if len(embeddings) > _BLOCK:
        # The edges of blocks may have parted a group, so the largest get a chance to join.
        found.sort(key=len, reverse=True)
        means = np.stack([embeddings[rows].mean(axis=0) for rows in found[:_BLOCK]])
        joined = _cut(means, least_likeness)
        found[:_BLOCK] = [np.concatenate([found[part] for part in parts]) for parts in joined]
    return [_typical_first(embeddings, rows) for rows in found]


def _typical_first(embeddings: Floats, rows: Indices) -> Indices:
    members = embeddings[rows]
    return rows[np.argsort(-(members @ members.mean(axis=0)), kind="stable")]


def _tree(embeddings: Floats) -> Floats:
    from scipy.cluster.hierarchy import linkage  # Late: the search for similar finds needs none.
    from scipy.spatial.distance import squareform

    # In the type that scipy works in, so that it keeps no copy beside its own.
    distances = (1 - squareform(embeddings @ embeddings.T, checks=False)).clip(min=0).astype(float)
    tree: Floats = linkage(distances, "average")
    return tree


def _leaves(embeddings: Floats) -> Indices:
    from scipy.cluster.hierarchy import leaves_list

    if len(embeddings) < 3:
        return np.arange(len(embeddings))
    return np.asarray(leaves_list(_tree(embeddings)), np.intp)


def _cut(embeddings: Floats, least_likeness: float) -> list[Indices]:
    from scipy.cluster.hierarchy import fcluster

    if len(embeddings) < 2:
        return members_of(np.arange(len(embeddings)))
    return members_of(fcluster(_tree(embeddings), 1 - least_likeness, "distance"))


def _blocks(embeddings: Floats, pause: Pause) -> Iterator[Indices]:
    """Like blocks come together."""
    pending = [np.arange(len(embeddings))]
    while pending:
        pause()
        rows = pending.pop()
        if len(rows) <= _BLOCK:
            yield rows
            continue
        cells = _cells(embeddings, rows)
        # Copies of one embedding can't be parted by likeness.
        if max(map(len, cells)) > 0.95 * len(rows):
            cells = np.array_split(np.concatenate(cells), 2)
        pending += reversed(cells)


def _cells(embeddings: Floats, rows: Indices) -> list[Indices]:
    """Spherical k-means, fitted on a sample."""
    random = np.random.default_rng(0)
    sample = random.permutation(rows)[:_SAMPLE]
    centres = embeddings[sample[: min(_MOST_CELLS, 3 * len(rows) // _BLOCK)]]
    for _ in range(_ROUNDS):
        cells = _by_nearest(embeddings, sample, centres)
        centres = unit_length(np.stack([embeddings[cell].sum(axis=0) for cell in cells]))
    return _by_nearest(embeddings, rows, centres[_leaves(centres)])


def _by_nearest(embeddings: Floats, rows: Indices, centres: Floats) -> list[Indices]:
    parts = np.array_split(rows, len(rows) // _ROWS_AT_ONCE + 1)
    nearest = np.concatenate([(embeddings[part] @ centres.T).argmax(axis=1) for part in parts])
    return [rows[cell] for cell in members_of(nearest)]
