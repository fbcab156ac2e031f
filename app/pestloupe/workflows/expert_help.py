"""What cached embeddings can tell an expert. Call these on a worker."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pestloupe.domain.progress import Pause, no_pause
from pestloupe.domain.text import tr
from pestloupe.inference.arrays import Floats, Indices
from pestloupe.inference.looks import from_features
from pestloupe.inference.model import Model
from pestloupe.learning import likeness, next_to_label
from pestloupe.learning.splits import members_of
from pestloupe.store.travelling import LABEL_CHECKED
from pestloupe.workflows.diagnose import diagnoser_for, load_model
from pestloupe.workflows.examples import linked_specimens
from pestloupe.workflows.expert_help_embeddings import (
    confirmed_finds,
    embeddings_in_batches,
    leading_embeddings,
    specimens_of,
)
from pestloupe.workflows.features import read_features, write_features
from pestloupe.workflows.finds import get_find, get_finds
from pestloupe.workflows.packs import BUNDLED, PHOTO, active_version
from pestloupe.workflows.station import Station
from pestloupe.workflows.viewing import naming_errors

_DETERMINED_AS_UNKNOWN = """status != 'unreviewed' AND coalesce(label, taxon) ISNULL
    AND EXISTS (SELECT 1 FROM determinations WHERE find_id = find_index.id)"""
_LEAST_DOUBT = 0.02
_GROUP_LIKENESS = 0.75
"""Of the cosine that two examples of one known label have."""
_LATEST_NAMED = 4000


@dataclass(frozen=True, slots=True)
class Suspect:
    find_id: str
    label: str
    likelier: str
    doubt: float
    """By how much cosine the likelier label fits better. It is not a probability."""


def similar_confirmed(
    station: Station, find_id: str, count: int, *, task: str = PHOTO
) -> list[str]:
    """The nearest first, one for each specimen, and none of this find's own file or specimen."""
    features = _active(station, task).manifest.features
    cached = read_features(station, features.version, [find_id]).get(find_id)
    if cached is None:
        find = get_find(station, find_id)
        with naming_errors(find.evidence):
            cached = diagnoser_for(station, task).diagnose(find.evidence.path, find.region).features
        write_features(station, features.version, {find_id: cached})
    embedding = from_features(cached, features.dimensions)[0]
    return confirmed_finds(station, task, features).nearest(station, find_id, embedding, count)


def order_by_similarity(
    station: Station, find_ids: Iterable[str], *, task: str = PHOTO, pause: Pause = no_pause
) -> list[str]:
    """The same finds, each beside its look-alikes. Those not yet diagnosed come last."""
    ids = list(dict.fromkeys(find_ids))
    features = _active(station, task).manifest.features
    found, embeddings = leading_embeddings(station, features, ids, pause)
    ordered = [found[row] for row in likeness.in_order(embeddings, pause)]
    return list(dict.fromkeys([*ordered, *ids]))


def suspect_labels(
    station: Station, *, task: str = PHOTO, pause: Pause = no_pause
) -> list[Suspect]:
    """Named finds that another label fits better, the most doubtful first."""
    from pestloupe.learning.suspects import doubts  # Late: it brings scipy.

    station.workspace.refresh_index()
    features, taxonomy = _active(station, task).manifest.features, station.taxonomy
    query = """SELECT id, label FROM find_index
        WHERE media = ? AND status != 'unreviewed' AND label IS NOT NULL"""
    given: dict[str, str] = dict(map(tuple, station.database.rows(query, [task])))
    ids, embeddings = leading_embeddings(station, features, list(given), pause)
    if not ids:
        return []
    known = _bundled_prototypes(station, task, embeddings.shape[1])
    names = sorted({*known, *given.values()})
    places = {name: place for place, name in enumerate(names)}
    nothing = np.zeros(embeddings.shape[1], np.float32)
    judged = doubts(
        embeddings,
        np.array([places[given[find_id]] for find_id in ids]),
        _specimen_numbers(station, ids),
        np.stack([known.get(name, nothing) for name in names]),
    )
    query = "SELECT id, value FROM settings WHERE id GLOB ?"
    checked = dict(map(tuple, station.database.rows(query, [f"{LABEL_CHECKED}*"])))

    def is_settled(one: Suspect) -> bool:
        if json.loads(checked.get(LABEL_CHECKED + one.find_id, "null")) == one.label:
            return True
        # A family is not a wrong name for one of its species, nor the other way round.
        taxa = [taxonomy.label(x).taxon for x in (one.label, one.likelier) if taxonomy.has_label(x)]
        first, second = (*filter(None, taxa), "", "")[:2]
        is_placed = first != second and all(map(taxonomy.has_taxon, (first, second)))
        return is_placed and (
            taxonomy.is_within(first, second) or taxonomy.is_within(second, first)
        )

    rows = np.flatnonzero(judged.doubt > _LEAST_DOUBT)
    suspects = (
        Suspect(ids[row], given[ids[row]], names[judged.likelier[row]], float(judged.doubt[row]))
        for row in rows[np.argsort(-judged.doubt[rows], kind="stable")]
    )
    return [one for one in suspects if not is_settled(one)]


def dismiss_suspects(station: Station, find_ids: Iterable[str]) -> None:
    """Their labels are right. A find is doubted again only under another label."""
    with station.change(tr("Keep the name")):
        taxonomy = station.taxonomy
        for find in get_finds(station, find_ids):
            if label := find.determination and find.determination.name.label:
                station.set_setting(LABEL_CHECKED + find.id, taxonomy.current_id(label))


def unknown_groups(
    station: Station, *, task: str = PHOTO, pause: Pause = no_pause
) -> list[list[str]]:
    """Unnamed finds that are strange to the model and like one another, to name at once.

    The group with the most specimens comes first, and in each its most typical find.
    """
    model = _active(station, task)
    features, limit = model.manifest.features, model.manifest.thresholds.identified_familiarity
    unreviewed = _unreviewed(station, task)
    strangers = [
        ids[row]
        for ids, embeddings in embeddings_in_batches(station, features, unreviewed, pause)
        for row in np.flatnonzero(model.head.scores(embeddings).familiarity < limit)
    ]
    strangers += _find_ids(station, task, _DETERMINED_AS_UNKNOWN)
    ids, embeddings = leading_embeddings(station, features, strangers, pause)
    specimens = _specimen_numbers(station, ids)
    least = _GROUP_LIKENESS * _typical_cosine(model) ** 2
    groups = likeness.groups(embeddings, least, pause)
    sized = [(len(set(specimens[rows])), rows) for rows in groups]
    sized.sort(key=lambda group: -group[0])
    return [[ids[row] for row in rows] for size, rows in sized if size > 1]


def label_next(
    station: Station, count: int, *, task: str = PHOTO, pause: Pause = no_pause
) -> list[str]:
    """The unreviewed finds whose names would teach the most, the best first."""
    model = _active(station, task)
    features = model.manifest.features
    ids: list[str] = []
    parts = [np.zeros(0, np.float32)]
    unreviewed = _unreviewed(station, task)
    for batch, embeddings in embeddings_in_batches(station, features, unreviewed, pause):
        ids += batch
        scores = model.head.scores(embeddings)
        parts.append(scores.probabilities.max(axis=1) * scores.familiarity)
    named = _find_ids(station, task, "status != 'unreviewed'")
    specimens, explained = _specimen_numbers(station, [*ids, *named]), np.concatenate(parts)
    is_new = np.flatnonzero(~np.isin(specimens[: len(ids)], specimens[len(ids) :]))
    rows = is_new[next_to_label.candidates(explained[is_new], specimens[is_new])]
    by_head = {ids[row]: explained[row] for row in rows}
    ids, embeddings = leading_embeddings(station, features, list(by_head))
    explained = np.array([by_head[find_id] for find_id in ids], np.float32)
    # Names that are still in the queue count too, though the head has not learned them.
    for _, others in embeddings_in_batches(station, features, named[-_LATEST_NAMED:], pause):
        cosines = embeddings @ likeness.leading(others, embeddings.shape[1]).T
        explained = np.maximum(explained, cosines.max(axis=1) / _typical_cosine(model))
    return [ids[row] for row in next_to_label.most_useful(embeddings, explained, count)]


def _active(station: Station, task: str) -> Model:
    return load_model(station, active_version(station, task))


def _typical_cosine(model: Model) -> float:
    """Of an example with its label's prototype."""
    return float(np.median(model.head.typical))


def _find_ids(station: Station, task: str, condition: str) -> list[str]:
    query = f"SELECT id FROM find_index WHERE media = ? AND {condition} ORDER BY clock, id"
    return station.database.column(query, [task])


def _unreviewed(station: Station, task: str) -> list[str]:
    return _find_ids(station, task, "status = 'unreviewed'")


def _specimen_numbers(station: Station, find_ids: Sequence[str]) -> Indices:
    specimens = specimens_of(station, find_ids, linked_specimens(station))
    numbers: dict[str, int] = {}
    keys = (specimens.get(find_id, find_id) for find_id in find_ids)
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)


def _bundled_prototypes(station: Station, task: str, dimensions: int) -> dict[str, Floats]:
    """By label. Not a taught model's, which were made from the very finds that are judged."""
    bundled, taxonomy = load_model(station, BUNDLED[task]), station.taxonomy
    if bundled.manifest.features != _active(station, task).manifest.features:
        return {}
    head = bundled.head
    return {
        taxonomy.current_id(label): likeness.leading(head.prototypes[rows].sum(axis=0), dimensions)
        for label, rows in zip(head.labels, members_of(head.owners), strict=True)
    }
