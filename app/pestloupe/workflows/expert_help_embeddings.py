"""Finds' cached embeddings in bulk, and the index of the confirmed ones."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from weakref import WeakKeyDictionary

import numpy as np

from pestloupe.domain.progress import Pause, no_pause
from pestloupe.inference.arrays import Floats
from pestloupe.inference.looks import from_features
from pestloupe.inference.manifest import Features
from pestloupe.learning.likeness import leading
from pestloupe.learning.neighbours import NeighbourIndex
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.store.indexing import batches
from pestloupe.store.notices import last_position, notice_since
from pestloupe.workflows.examples import linked_specimens
from pestloupe.workflows.features import read_features
from pestloupe.workflows.station import Station

_NAMED_BY_AN_EXPERT = """
    SELECT id FROM find_index
    WHERE media = ? AND status = 'confirmed' AND coalesce(label, taxon) IS NOT NULL"""
_MOST_EVENTS_TO_FOLLOW = 50_000
_RETRIES_IN_A_CALL = 300
_SHORTLIST = 200
_EMBEDDINGS_AT_ONCE = 400
_MOST_NUMBERS = 15_000_000
_FEWEST_DIMENSIONS = 64


def embeddings_in_batches(
    station: Station, features: Features, find_ids: Iterable[str], pause: Pause = no_pause
) -> Iterator[tuple[list[str], Floats]]:
    """In the order asked for, without the finds that have none cached."""
    for batch in batches(find_ids, _EMBEDDINGS_AT_ONCE):
        pause()
        if cached := read_features(station, features.version, batch):
            yield list(cached), from_features(b"".join(cached.values()), features.dimensions)


def leading_embeddings(
    station: Station, features: Features, find_ids: Sequence[str], pause: Pause = no_pause
) -> tuple[list[str], Floats]:
    """The finds that have an embedding cached, and as many of its dimensions as fit in 60 MB."""
    dimensions = max(_FEWEST_DIMENSIONS, _MOST_NUMBERS // max(len(find_ids), 1))
    found: list[str] = []
    rows = np.empty((len(find_ids), min(dimensions, features.dimensions)), np.float32)
    for ids, embeddings in embeddings_in_batches(station, features, find_ids, pause):
        rows[len(found) : len(found) + len(ids)] = leading(embeddings, dimensions)
        found += ids
    return found, rows[: len(found)]


def specimens_of(
    station: Station, find_ids: Iterable[str], links: dict[str, str]
) -> dict[str, str]:
    """By find, what `Example.specimen` would be. `links` is from `linked_specimens`."""
    query = f"""SELECT finds.id, sha256 FROM finds JOIN evidence ON evidence.id = evidence_id
        WHERE finds.id {IN_LIST}"""
    return {
        find_id: links.get(sha256, sha256)
        for batch in batches(find_ids)
        for find_id, sha256 in station.database.rows(query, [as_list(batch)])
    }


class ConfirmedFinds:
    """Reads them all once, then only what the change log says was touched, by any process."""

    def __init__(self, task: str, features: Features) -> None:
        self.features = features
        self._task = task
        self._lock = threading.Lock()
        self._position: int | None = None
        self._index = NeighbourIndex()
        self._links: dict[str, str] = {}
        self._without_features: dict[str, None] = {}

    def nearest(self, station: Station, find_id: str, embedding: Floats, count: int) -> list[str]:
        """One for each specimen, and none of the find's own."""
        with self._lock:
            self._catch_up(station)
            own = specimens_of(station, [find_id], self._links).get(find_id)
            best: dict[str, tuple[float, str]] = {}
            for shortlist in self._index.nearest(embedding, _SHORTLIST):
                specimens = specimens_of(station, shortlist, self._links)
                for ids, embeddings in embeddings_in_batches(station, self.features, specimens):
                    for other, distance in zip(ids, embeddings @ -embedding, strict=True):
                        if (specimen := specimens[other]) != own:
                            match = float(distance), other
                            best[specimen] = min(match, best.get(specimen, match))
                if len(best) >= count:
                    break
        return [other for _, other in sorted(best.values())[:count]]

    def _catch_up(self, station: Station) -> None:
        database = station.database
        # Features can reach the cache with no event, so those that were missing take turns.
        touched = set(islice(self._without_features, _RETRIES_IN_A_CALL))
        with database.snapshot():
            position = last_position(database)
            if self._position is None or position - self._position > _MOST_EVENTS_TO_FOLLOW:
                self._index, self._without_features = NeighbourIndex(), {}
                self._links = linked_specimens(station)
                confirmed = database.column(_NAMED_BY_AN_EXPERT, [self._task])
            else:
                if notice := notice_since(database, self._position):
                    touched |= notice.finds
                    if notice.membership:
                        self._links = linked_specimens(station)
                query = f"{_NAMED_BY_AN_EXPERT} AND id {IN_LIST}"
                confirmed = database.column(query, [self._task, as_list(touched)])
        self._index.remove(touched)
        for find_id in touched:
            self._without_features.pop(find_id, None)
        missing = dict.fromkeys(confirmed)
        for ids, embeddings in embeddings_in_batches(station, self.features, confirmed):
            self._index.put(ids, embeddings)
            for find_id in ids:
                del missing[find_id]
        self._without_features |= missing
        self._position = position


_kept: WeakKeyDictionary[Station, dict[str, ConfirmedFinds]] = WeakKeyDictionary()
_keeping = threading.Lock()


def confirmed_finds(station: Station, task: str, features: Features) -> ConfirmedFinds:
    """The same one for as long as the station lives and its models share their features."""
    with _keeping:
        by_task = _kept.setdefault(station, {})
        if task not in by_task or by_task[task].features != features:
            by_task[task] = ConfirmedFinds(task, features)
        return by_task[task]
