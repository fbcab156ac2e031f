"""Teaching with its proof: on cached features, and from files through the command line."""

import tempfile
from pathlib import Path

import numpy as np

from pestloupe.domain.names import resolve_name
from pestloupe.inference.arrays import unit_length
from pestloupe.inference.looks import to_features
from pestloupe.learning.reference import Reference
from pestloupe.workflows.determine import import_determination
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.evidence import add_evidence
from pestloupe.workflows.features import write_features
from pestloupe.workflows.station import Station
from pestloupe.workflows.taxa import add_taxa
from pestloupe.workflows.teach import teach
from tests.benchmarks.commands import Terminal
from tests.benchmarks.table import LIBRARY, Rows
from tests.benchmarks.timing import print_heading, seconds_of
from tests.creatures import SPECIES, write_creatures
from tests.stations import write_photos


def time_teaching(count, label_count, goal_seconds, *, has_views):
    """On simulated finds, whose cached features are those of the pack's reference, disturbed."""
    with tempfile.TemporaryDirectory() as folder, Station(Path(folder) / "workspace") as station:
        diagnoser = diagnoser_for(station)
        reference = Reference.from_arrays(diagnoser.loaded.pack.arrays("reference"))
        random = np.random.default_rng(0)
        centres = random.permutation(reference.embeddings)[:label_count]
        centres = centres + random.permutation(centres, axis=1)
        ids = [one.id for one in add_evidence(station, write_photos(Path(folder), count))]
        with station.change(None):
            for label in range(label_count):
                name = resolve_name(f"Simulated {label}", station.taxonomy)
                add_taxa(station, name.new_taxa, name.new_labels)
                for find_id in ids[label::label_count]:
                    import_determination(station, find_id, name.label.id, confirmed=True)
        noise = random.normal(0, 0.04, (count, centres.shape[1]))
        embeddings = unit_length(centres[np.arange(count) % label_count] + noise)
        features = dict(zip(ids, map(to_features, embeddings), strict=True))
        write_features(station, diagnoser.feature_version, features)

        rows = Rows(LIBRARY, f"{count:,} examples of {label_count} labels")
        if has_views:
            rows.time(
                "Teach at once, with its augmented views to encode",
                seconds_of(lambda: teach(station)),
                goal=goal_seconds,
            )
        rows.time(
            "Teach, with all features cached", seconds_of(lambda: teach(station)), goal=goal_seconds
        )


def from_files(each: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        terminal, lessons = Terminal(Path(scratch, "home")), Path(scratch, "lessons")
        for species in SPECIES:
            write_creatures(lessons / species, species, range(each))
        size, model = f"{each * len(SPECIES)} photos", Path(scratch, "taught.pestloupe-model")
        terminal.time("`import --format folders`", size, "import", lessons, "--format", "folders")
        terminal.time("`teach --activate`", size, "teach", "--activate", "--json")
        version = terminal.printed()[0]["version"]
        terminal.time("`evaluate`", size, "evaluate", lessons)
        terminal.run("cases", "--json")
        [case] = terminal.printed()
        terminal.time("`report` of their case", size, "report", case["reference"], scratch)
        terminal.run("models", "save", version, model)
        other = Terminal(Path(scratch, "other"))
        other.time("`models add --activate`", size, "models", "add", model, "--activate")


def main():
    print_heading("Teaching from simulated examples")
    time_teaching(35, 7, 2, has_views=True)
    time_teaching(5000, 50, 20, has_views=False)
    from_files(10)
    from_files(100)


if __name__ == "__main__":
    main()
