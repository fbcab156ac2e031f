"""Which unnamed finds would teach the most."""

import numpy as np

from pestloupe.inference.arrays import Floats, Indices, unit_length

_MOST_CANDIDATES = 2000
_NEIGHBOURS = 5


def candidates(explained: Floats, specimens: Indices) -> Indices:
    """One row for each specimen, and few enough that every pair can be compared."""
    _, rows = np.unique(specimens, return_index=True)
    if len(rows) <= _MOST_CANDIDATES:
        return rows
    chances = (1.01 - explained[rows].clip(0, 1).astype(float)) ** 2
    random = np.random.default_rng(0)
    return np.sort(random.choice(rows, _MOST_CANDIDATES, replace=False, p=chances / chances.sum()))


def most_useful(embeddings: Floats, explained: Floats, count: int) -> Indices:
    """Which of the candidates to name, the best first.

    `explained` is how like each is to something known already, from 0 to 1. Each pick is
    the one whose name would explain the most that is still unexplained: the middle of a crowd
    of strangers, rather than an oddity or one more of something known.
    """
    smoothed = _with_neighbours(embeddings)
    # Squared, or a faint likeness to many would outweigh a close one to a few.
    likeness = smoothed @ smoothed.T
    np.square(likeness.clip(min=0, out=likeness), out=likeness)
    covered = np.square(explained.clip(0, 1))
    gains = np.array([(row - covered).clip(min=0).sum() for row in likeness])
    picks: list[int] = []
    for _ in range(min(count, len(embeddings))):
        picks.append(pick := int(gains.argmax()))
        raised = np.flatnonzero(likeness[pick] > covered)
        before, after = covered[raised, None], likeness[pick, raised, None]
        gains -= (likeness[raised].clip(before, after) - before).sum(axis=0)
        gains[pick], covered[raised] = -np.inf, after[:, 0]
    return np.array(picks, np.intp)


def _with_neighbours(embeddings: Floats) -> Floats:
    """Each moved towards its nearest, which evens out pose and backdrop."""
    cosines = embeddings @ embeddings.T
    if len(cosines) > _NEIGHBOURS:
        for row in cosines:
            row[row < np.partition(row, -1 - _NEIGHBOURS)[-1 - _NEIGHBOURS]] = 0
    return unit_length(cosines.clip(min=0, out=cosines) @ embeddings)
