"""Trials of the expert's help, on embeddings of labels that the head was not fitted on.

Each trial takes unit `embeddings`, each one's label, each one's group (one specimen or
collecting event), and a seed. Each runs on two kinds of pool:

- balanced: every label has as many finds as the poorest of them;
- long-tailed: the labels are ranked by chance, and the one of rank r has 1/r of the first's
  finds, and at least one. A station's finds are like this.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pestloupe.inference.arrays import Floats, Indices, unit_length
from pestloupe.learning.next_to_label import candidates, most_useful
from pestloupe.learning.splits import members_of
from pestloupe.learning.suspects import doubts

EPISODES = 200
_WAYS = 10
_FEWEST_FINDS = 30
_SWAPPED_SHARE = 0.05
_WANTED_SHARE = 0.9
_POOLS = ("balanced", "long-tailed")


@dataclass(frozen=True)
class LabelsNeeded:
    """Means over the episodes."""

    advised: float
    random: float
    pool: float

    @property
    def ratio(self) -> float:
        return self.advised / self.random


@dataclass(frozen=True)
class SwapsFound:
    """Sums over the episodes."""

    swapped: int
    found: int
    named: int
    """Of those found, how many were offered their true label as the likelier one."""

    @property
    def share(self) -> float:
        return self.found / self.swapped


def label_next_trial(
    embeddings: Floats, labels: ArrayLike, groups: ArrayLike, seed: int, episodes: int = EPISODES
) -> dict[str, LabelsNeeded]:
    """By kind of pool, how many finds must be named to reach an accuracy.

    An episode draws 10 of the labels that have 30 finds or more. A third of each one's groups
    are the test, and the pool is drawn from finds of other groups. Nothing is named at the
    start. Finds are then named one by one, in the advised order or at random, and after each the
    nearest mean by cosine is scored on the test, with every label counting alike. The accuracy
    to reach is 90% of what naming the whole pool gives. The advice holds one find of a group, so
    the rest follow it at random; the random order also takes one of each group first.
    """
    corpus = _Corpus(embeddings, labels, groups)
    random = np.random.default_rng(seed)
    results: dict[str, list[tuple[float, ...]]] = {kind: [] for kind in _POOLS}
    for _ in range(episodes):
        by_label = corpus.draw_labels(random)
        kept = np.concatenate([corpus.a_third_of_groups(rows, random) for rows in by_label])
        is_test = np.isin(corpus.groups, kept)
        test = np.concatenate([rows[is_test[rows]] for rows in by_label])
        rest = [left for rows in by_label if len(left := rows[~is_test[rows]])]
        for kind in _POOLS:
            pool = random.permutation(_pool(kind, rest))
            nothing = np.zeros(len(pool), np.float32)
            by_chance = np.sort(candidates(nothing, corpus.groups[pool]))
            picks = most_useful(embeddings[pool[by_chance]], nothing[by_chance], len(pool))
            curves = [
                corpus.accuracies(pool[[*first, *np.setdiff1d(range(len(pool)), first)]], test)
                for first in (by_chance[picks], by_chance)
            ]
            wanted = _WANTED_SHARE * curves[0][-1]
            needed = [float(np.argmax(curve >= wanted)) + 1 for curve in curves]
            results[kind].append((*needed, len(pool)))
    return {kind: LabelsNeeded(*map(float, np.mean(results[kind], axis=0))) for kind in _POOLS}


def suspect_trial(
    embeddings: Floats, labels: ArrayLike, groups: ArrayLike, seed: int, episodes: int = EPISODES
) -> dict[str, SwapsFound]:
    """By kind of pool, how many swapped labels are among the top 5% of suspects.

    An episode draws 10 of the labels that have 30 finds or more, and a pool of their finds.
    5% of the finds are given another of the 10 labels, by chance. The top holds as many finds
    as were swapped, and a label that the corpus itself has wrong counts against the method.
    Each kind of pool is also run as "..., look-alike", where the wrong label is the one whose
    mean is nearest to the true label's, which is the mistake that people make.
    """
    corpus = _Corpus(embeddings, labels, groups)
    random = np.random.default_rng(seed)
    results: dict[str, list[tuple[int, int, int]]] = {}
    for _ in range(episodes):
        by_label = corpus.draw_labels(random)
        means = unit_length(np.stack([embeddings[rows].sum(axis=0) for rows in by_label]))
        look_alikes = (means @ means.T - 2 * np.eye(len(means))).argmax(axis=1)
        place_of = {corpus.labels[rows[0]]: place for place, rows in enumerate(by_label)}
        for kind in _POOLS:
            pool = _pool(kind, by_label)
            true = np.array([place_of[label] for label in corpus.labels[pool]])
            swapped = random.permutation(len(pool))[: max(1, round(_SWAPPED_SHARE * len(pool)))]
            by_chance = (true[swapped] + random.integers(1, len(means), len(swapped))) % len(means)
            for name, wrong in (
                (kind, by_chance),
                (f"{kind}, look-alike", look_alikes[true[swapped]]),
            ):
                given = true.copy()
                given[swapped] = wrong
                judged = doubts(embeddings[pool], given, corpus.groups[pool])
                found = np.intersect1d(np.argsort(-judged.doubt)[: len(swapped)], swapped)
                named = int((judged.likelier[found] == true[found]).sum())
                results.setdefault(name, []).append((len(swapped), len(found), named))
    return {name: SwapsFound(*map(int, np.sum(rows, axis=0))) for name, rows in results.items()}


def _pool(kind: str, by_label: Sequence[Indices]) -> Indices:
    if kind == "balanced":
        return np.concatenate([rows[: min(map(len, by_label))] for rows in by_label])
    most = len(by_label[0])
    return np.concatenate(
        [rows[: max(1, round(most / rank))] for rank, rows in enumerate(by_label, start=1)]
    )


class _Corpus:
    def __init__(self, embeddings: Floats, labels: ArrayLike, groups: ArrayLike) -> None:
        self.embeddings = embeddings
        self.labels = np.unique(labels, return_inverse=True)[1]
        self.groups = np.unique(groups, return_inverse=True)[1]
        self._eligible = [
            rows
            for rows in members_of(self.labels)
            if len(rows) >= _FEWEST_FINDS and len(set(self.groups[rows])) >= 3
        ]

    def draw_labels(self, random: np.random.Generator) -> list[Indices]:
        """Each label's rows. Both the labels and their rows are shuffled."""
        drawn = random.choice(len(self._eligible), _WAYS, replace=False)
        return [random.permutation(self._eligible[place]) for place in drawn]

    def a_third_of_groups(self, rows: Indices, random: np.random.Generator) -> Indices:
        groups = np.unique(self.groups[rows])
        return random.permutation(groups)[: len(groups) // 3]

    def accuracies(self, named: Indices, test: Indices) -> Floats:
        """The mean recall on `test` after each of the rows is named."""
        present, truth, sizes = np.unique(
            self.labels[test], return_inverse=True, return_counts=True
        )
        tested, weights = self.embeddings[test], 1 / sizes[truth] / len(present)
        sums = np.zeros((len(present), self.embeddings.shape[1]), np.float32)
        cosines = np.full((len(test), len(present)), -np.inf)
        curve = []
        for row, place in zip(named, np.searchsorted(present, self.labels[named]), strict=True):
            sums[place] += self.embeddings[row]
            cosines[:, place] = tested @ unit_length(sums[place])
            curve.append(weights @ (cosines.argmax(axis=1) == truth))
        return np.array(curve, np.float32)
