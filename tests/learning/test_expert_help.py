import numpy as np
import pytest

from pestloupe.inference.arrays import unit_length
from pestloupe.learning import likeness
from pestloupe.learning.neighbours import NeighbourIndex
from pestloupe.learning.next_to_label import candidates, most_useful
from pestloupe.learning.suspects import doubts
from pestloupe.training.identifier.help_trials import label_next_trial, suspect_trial
from tests.simulated_embeddings import clusters


@pytest.mark.parametrize("sizes", [[], [1], [1, 1], [7, 3, 12], [150] * 30])
def test_the_order_keeps_each_label_together(sizes):
    embeddings, labels = clusters(sizes)
    order = likeness.in_order(embeddings)
    assert sorted(order) == list(range(len(labels)))
    # Past one block, a label may be parted at an edge.
    assert np.count_nonzero(np.diff(labels[order])) <= len(sizes) * (1 + (len(labels) > 1500))


@pytest.mark.parametrize("sizes", [[], [1], [7, 3, 1], [2000, 900, *[40] * 20]])
def test_groups_are_the_labels(sizes):
    embeddings, labels = clusters(sizes)
    groups = likeness.groups(embeddings, 0.5)
    assert sorted(map(len, groups)) == sorted(sizes)
    assert all(len(set(labels[rows])) == 1 for rows in groups)


def test_thousands_of_copies_of_one_embedding_are_one_group():
    embeddings = np.repeat(clusters([1])[0], 4000, axis=0)
    assert [len(rows) for rows in likeness.groups(embeddings, 0.5)] == [4000]


def test_the_index_gives_every_key_once_and_the_nearest_first():
    embeddings, _ = clusters([1000] * 5)
    keys = [str(row) for row in range(len(embeddings))]
    index = NeighbourIndex()
    index.put(keys, embeddings[::-1])
    index.remove(keys[:50])
    index.put(keys[10:], embeddings[10:])
    batches = list(index.nearest(embeddings[20], 30))
    assert sorted(key for batch in batches for key in batch) == sorted(keys[10:])
    nearest = 10 + np.argsort(embeddings[10:] @ -embeddings[20])[:30]
    assert set(batches[0]) == {str(row) for row in nearest}


def test_swapped_labels_are_the_most_doubted_and_get_their_true_label():
    embeddings, true = clusters([300, 200, 30, 6, 6])
    given = true.copy()
    given[:12] = (true[:12] + 2) % 5
    judged = doubts(embeddings, given, np.arange(len(true)))
    assert list(np.flatnonzero(judged.doubt > 0)) == list(range(12))
    assert list(judged.likelier[:12]) == list(true[:12])


def test_copies_of_a_specimen_do_not_vouch_for_one_another():
    embeddings, labels = clusters([4, 4])
    wrong = np.flatnonzero(labels == 0)[0]
    labels[wrong] = 1
    once = doubts(embeddings, labels, np.arange(8))
    rows = np.array([*range(8), *[wrong] * 600])
    copied = doubts(embeddings[rows], labels[rows], rows)
    assert once.doubt[wrong] > 0.2
    np.testing.assert_allclose(copied.doubt, once.doubt[rows], atol=1e-3)


def test_a_prototype_speaks_for_a_label_with_no_examples():
    embeddings, labels = clusters([9, 9])
    centres = unit_length(np.stack([embeddings[labels == one].sum(axis=0) for one in (0, 1)]))
    judged = doubts(embeddings[labels == 0][:1], np.array([1]), np.array([0]), centres)
    assert judged.doubt[0] > 0.3 and judged.likelier[0] == 0


def test_a_lone_stranger_under_a_new_label_is_not_doubted():
    embeddings, labels = clusters([20, 20, 1])
    assert doubts(embeddings, labels, np.arange(41)).doubt.max() < 0
    assert doubts(embeddings[:1], np.array([0]), np.array([0])).doubt[0] < 0


def test_the_first_picks_are_one_of_each_crowd_the_largest_first():
    embeddings, labels = clusters([40, 20, 10, 5, 1])
    picks = most_useful(embeddings, np.zeros(len(labels), "f4"), 500)
    assert list(labels[picks[:4]]) == [0, 1, 2, 3]
    assert sorted(picks) == list(range(len(labels)))


def test_what_is_explained_already_is_not_picked():
    embeddings, labels = clusters([40, 5])
    assert labels[most_useful(embeddings, np.where(labels == 0, 0.9, 0).astype("f4"), 1)] == [1]


def test_candidates_are_few_and_favour_the_unexplained():
    explained = np.where(np.arange(50_000) < 400, 0.1, 0.95).astype("f4")
    rows = candidates(explained, np.arange(50_000) // 2)
    assert len(rows) == len(set(rows // 2)) == 2000
    assert (rows < 400).sum() > 190


def test_the_trials_are_seeded_and_tell_signal_from_noise():
    embeddings, labels = clusters([30] * 12)
    groups, shuffled = np.arange(len(labels)), np.roll(labels, 1)
    found = suspect_trial(embeddings, labels, groups, 0, episodes=3)
    assert found == suspect_trial(embeddings, labels, groups, 0, episodes=3)
    assert found["balanced"].swapped == 45 and found["balanced"].share == 1
    assert suspect_trial(embeddings, shuffled, groups, 0, episodes=3)["balanced"].share < 0.3
    needed = label_next_trial(embeddings, labels, groups, 0, episodes=5)
    assert needed["balanced"].pool == 200 and 9 <= needed["balanced"].advised <= 10
    assert needed["long-tailed"].ratio < 0.7
