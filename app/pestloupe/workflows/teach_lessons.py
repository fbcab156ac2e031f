"""From a station's queue to embeddings that can be taught."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from pestloupe.domain.progress import Progress
from pestloupe.inference.arrays import Floats
from pestloupe.inference.looks import Embedder, from_features, to_features
from pestloupe.inference.model import Model
from pestloupe.learning.lessons import Lessons
from pestloupe.media.files import FileError
from pestloupe.store.connections import IN_LIST, as_list
from pestloupe.workflows.examples import Example
from pestloupe.workflows.features import read_features, write_features
from pestloupe.workflows.finds import get_find
from pestloupe.workflows.parallel import in_parallel, threads_for
from pestloupe.workflows.station import Station
from pestloupe.workflows.viewing import named_error

_VIEWS = 2
_FEW_EXAMPLES = 20
"""A label with more has variety of its own, and needs no views."""
_MOST_EXAMPLES_WITH_VIEWS = 200
_SAVED_AT_ONCE = 50


def lessons_of(
    station: Station,
    model: Model,
    examples: Sequence[Example],
    progress: Progress,
    earlier: Lessons | None = None,
) -> tuple[Lessons, list[FileError]]:
    """Also returns the faults of the files that could not be read.

    `earlier` stands in for those, so that a lost file doesn't cost the model what it knows.
    """
    features = model.manifest.features
    found, faults = _cached_or_made(
        station,
        model,
        features.version,
        examples,
        lambda embedder, example: embedder.look(example.path, example.box).embedding,
        progress,
    )
    if earlier and faults:
        found = (
            dict(zip(earlier.ids.tolist(), map(to_features, earlier.embeddings), strict=True))
            | found
        )
    kept = [example for example in examples if example.find_id in found]
    ids = [example.find_id for example in kept]
    embeddings = from_features(b"".join(found[one] for one in ids), features.dimensions)
    labels = [str(example.label) for example in kept]
    return Lessons.of(ids, labels, [example.specimen for example in kept], embeddings), faults


def with_views(
    station: Station,
    model: Model,
    lessons: Lessons,
    examples: Sequence[Example],
    progress: Progress,
) -> Lessons:
    found = augmented_views(station, model, examples, lessons.labels.tolist(), progress)
    features = model.manifest.features
    ids = lessons.ids.tolist()
    rows = [row for row, find_id in enumerate(ids) if find_id in found]
    views = [from_features(found[ids[row]], features.dimensions) for row in rows]
    owners = np.repeat(np.array(rows, np.intp), [len(one) for one in views])
    return replace(
        lessons,
        views=np.vstack([lessons.views, *views]),
        view_owners=np.append(lessons.view_owners, owners),
    )


def augmented_views(
    station: Station,
    model: Model,
    examples: Sequence[Example],
    labels: Iterable[str | None],
    progress: Progress,
) -> dict[str, bytes]:
    """By find. `labels` are of all the lessons, and those with the fewest come first."""
    counts = Counter(labels)
    few = [example for example in examples if 0 < counts[example.label] <= _FEW_EXAMPLES]
    few = sorted(few, key=lambda example: counts[example.label])[:_MOST_EXAMPLES_WITH_VIEWS]

    def views_of(embedder: Embedder, example: Example) -> Floats:
        seed = zlib.crc32(example.path.name.encode())
        return embedder.views(example.path, example.box, _VIEWS, seed)

    version = f"{model.manifest.features.version}-views"
    return _cached_or_made(station, model, version, few, views_of, progress)[0]


def lessons_in(model: Model) -> Lessons:
    """What a pack was taught, beyond its base."""
    if model.pack.has_arrays("lessons"):
        return Lessons.from_arrays(model.pack.arrays("lessons"))
    return Lessons.of([], [], [], model.head.prototypes[:0])


def from_elsewhere(station: Station, lessons: Lessons) -> Lessons:
    """Those of finds that this workspace never had, as in a model from another station.

    Nobody here can have withdrawn them, so the next model keeps them.
    """
    query = f"SELECT record FROM events WHERE record {IN_LIST}"
    ours = station.database.column(query, [as_list(lessons.ids.tolist())])
    return lessons.only(~np.isin(lessons.ids, ours))


def _cached_or_made(
    station: Station,
    model: Model,
    version: str,
    examples: Sequence[Example],
    embed: Callable[[Embedder, Example], Floats],
    progress: Progress,
) -> tuple[dict[str, bytes], list[FileError]]:
    found = read_features(station, version, (example.find_id for example in examples))
    missing = [example for example in examples if example.find_id not in found]
    if threads_for(len(missing)) == 1:
        model = model.on_one_core

    def make(example: Example) -> bytes | FileError:
        try:
            return to_features(embed(model.embedder, example))
        except FileError as error:
            return error

    faults, unsaved = [], {}
    try:
        for done, (example, made) in enumerate(
            zip(missing, in_parallel(make, missing), strict=True)
        ):
            if isinstance(made, FileError):
                faults.append(named_error(get_find(station, example.find_id).evidence, made))
            else:
                found[example.find_id] = unsaved[example.find_id] = made
            if len(unsaved) == _SAVED_AT_ONCE:
                write_features(station, version, unsaved)
                unsaved.clear()
            progress(done + 1, len(missing))
    finally:
        # Work done before a cancel needn't be done again.
        write_features(station, version, unsaved)
    return found, faults
