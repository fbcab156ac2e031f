"""The expert's help, for the topic `workspace`. Its embeddings lie round the bundled labels."""

from itertools import cycle

import numpy as np

from pestloupe.inference.arrays import unit_length
from pestloupe.inference.looks import to_features
from pestloupe.store.indexing import batches
from pestloupe.workflows import expert_help
from pestloupe.workflows.determine import import_determination
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.features import write_features
from pestloupe.workflows.search import search_finds
from pestloupe.workflows.station import Station
from tests.benchmarks.table import Rows
from tests.benchmarks.timing import measure, print_figure, seconds_of
from tests.simulated_embeddings import scattered

_STRANGERS = 100


def simulate_features(station: Station) -> None:
    diagnoser, random = diagnoser_for(station), np.random.default_rng(0)
    known = diagnoser.loaded.head.prototypes
    strangers = unit_length(random.standard_normal((_STRANGERS, known.shape[1]), "f4"))
    centres = np.concatenate([known, strangers])
    for seed, ids in enumerate(batches(search_finds(station))):
        rows = scattered(centres, random.integers(len(centres), size=len(ids)), seed)
        features = dict(zip(ids, map(to_features, rows), strict=True))
        write_features(station, diagnoser.feature_version, features)


def time_expert_help(station: Station, rows: Rows) -> None:
    simulate_features(station)
    ids = search_finds(station)
    turns = cycle(ids)

    def similar() -> None:
        expert_help.similar_confirmed(station, next(turns), 4)

    def confirm_and_look() -> None:
        import_determination(station, next(turns), "arctia-caja")
        similar()

    rows.time("A confirmation, then similar finds", measure(confirm_and_look))
    queues = {
        "order by similarity": lambda: expert_help.order_by_similarity(station, ids),
        "suspect labels": lambda: expert_help.suspect_labels(station),
        "groups of unknowns": lambda: expert_help.unknown_groups(station),
        "what to label next": lambda: expert_help.label_next(station, 60),
    }
    seconds = {name: seconds_of(job) for name, job in queues.items()}
    for name, taken in seconds.items():
        print_figure(name, f"{taken:.2f} s")
    slowest = max(seconds, key=seconds.get)
    rows.time(f"The expert's slowest queue ({slowest})", seconds[slowest])
