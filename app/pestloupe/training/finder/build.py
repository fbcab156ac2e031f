"""Training the bundled finder: four passes, with a hunt for mistakes after the first."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import torch

from pestloupe.domain.training import FINDER
from pestloupe.inference.finder import GRAPH
from pestloupe.inference.finder_plan import Plan
from pestloupe.inference.graph import Graph
from pestloupe.inference.manifest import Manifest, Thresholds
from pestloupe.inference.pack import Pack, write_pack
from pestloupe.learning.box_metrics import best_threshold
from pestloupe.training.detection.crops import Crops, Source, Spot
from pestloupe.training.detection.measuring import mistakes_on, running, scores_of
from pestloupe.training.detection.packing import finder_files
from pestloupe.training.finder import lessons
from pestloupe.training.finder.corpus import NO_INSECT, PESTS, TRAPS, Sets, held_out, read_sets
from pestloupe.training.finder.network import FinderNetwork
from pestloupe.training.loop import Run, fit
from pestloupe.training.quantising import quantised
from pestloupe.training.rebuilding import AUTHOR, vacated
from pestloupe.training.recipe import own_features
from pestloupe.workflows.finding import INSECT

VERSION, TITLE = "finder-2", "Finder 2"
PLAN = Plan(second_look_pixels=5_000_000)
_RANGE_CROPS = 48


def trained(sets: Sets, run: Run) -> FinderNetwork:
    """Only the last pass sees the held-out photos."""
    torch.manual_seed(lessons.SCHEDULE.seed)
    network = FinderNetwork()

    def teach(stage: str, sources: Sequence[Source]) -> None:
        steps, changes = lessons.PASSES[stage]
        schedule = lessons.SCHEDULE.model_copy(update=changes)
        fit(network, Crops(sources, steps * schedule.batch_size), schedule, run, stage=stage)

    fitted = held_out(sets)[0]
    targets = lessons.cut_outs(fitted)
    teach("first", lessons.mixed(fitted, targets, {}))
    mistakes = _mistakes(network, fitted, run.made_folder() / "mistakes.json")
    teach("second", lessons.mixed(fitted, targets, mistakes))
    teach("third", lessons.natural(fitted, targets, mistakes))
    teach("fourth", lessons.with_enlarged(lessons.natural(sets, lessons.cut_outs(sets), mistakes)))
    return network


def _mistakes(network: FinderNetwork, sets: Sets, kept: Path) -> dict[str, list[Spot]]:
    """Not on the pests' photos, where too many insects have no box."""
    searched = {name: photos[::2] for name, photos in sets.items() if name != PESTS}
    searched[NO_INSECT] = sets[NO_INSECT][::3]
    if not kept.exists():
        found = {
            name: [
                (photos.index(photo), box.tolist())
                for photo, box in mistakes_on(photos, running(network), Plan())
            ]
            for name, photos in searched.items()
        }
        kept.write_text(json.dumps(found))
    return {
        name: [(searched[name][row], np.array(box, np.float32)) for row, box in spots]
        for name, spots in json.loads(kept.read_text()).items()
    }


def _in_int8(network: FinderNetwork, sets: Sets) -> bytes:
    crops = Crops(lessons.mixed(sets, {}, {}), _RANGE_CROPS)
    examples = (crops.example(seed, np.random.default_rng(seed)) for seed in range(len(crops)))
    tiles = ({"pixels": one["pixels"][None].float().contiguous().numpy()} for one in examples)
    return quantised(finder_files(network, PLAN, crops)[GRAPH], tiles)


def build(corpus: Path, run: Run, folder: Path) -> Pack:
    sets = read_sets(corpus, "train")
    files = {GRAPH: _in_int8(trained(sets, run), sets)}
    graph = Graph(files[GRAPH], torch.get_num_threads())
    scores = [
        scores_of(sets[name], lambda pixels: graph.run(pixels=pixels), PLAN) for name in TRAPS
    ]
    manifest = Manifest(
        task=FINDER,
        version=VERSION,
        title=TITLE,
        author=AUTHOR,
        created=datetime.now(UTC).replace(microsecond=0),
        labels=(INSECT,),
        features=own_features(files, side=PLAN.tile, dimensions=1),
        thresholds=Thresholds(identified_probability=best_threshold(scores)),
        settings=PLAN.model_dump(),
        examples=sum(map(len, sets.values())),
    )
    return write_pack(vacated(folder), manifest, files, f"# {TITLE}\n")
