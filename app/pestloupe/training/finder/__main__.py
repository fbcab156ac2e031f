"""`python -m pestloupe.training.finder build|score|compare CORPUS`."""

from pathlib import Path

import torch
import typer

from pestloupe.bundled import MODELS
from pestloupe.inference.finder import Finder
from pestloupe.inference.finder_plan import Plan
from pestloupe.inference.pack import Pack
from pestloupe.learning.box_metrics import BoxScores, gain_interval
from pestloupe.training.cards import table
from pestloupe.training.detection.crops import Crops
from pestloupe.training.detection.measuring import running
from pestloupe.training.finder import build as building
from pestloupe.training.finder import lessons
from pestloupe.training.finder.card import card_of
from pestloupe.training.finder.corpus import TRAPS, held_out, read_sets
from pestloupe.training.finder.network import FinderNetwork
from pestloupe.training.loop import Run, fit, print_step
from pestloupe.training.rebuilding import Corpus, PackFolder, Work, commands, write_card
from pestloupe.workflows.finder_proof import found_on

app = commands()

_WORK = Path("build/finder")
_PACK = MODELS / building.VERSION


@app.command()
def build(corpus: Corpus, work: Work = _WORK, pack: PackFolder = _PACK) -> None:
    """Train the finder on the corpus's train split."""
    building.build(corpus, Run(work, print_step), pack)


@app.command()
def score(corpus: Corpus, pack: PackFolder = _PACK) -> None:
    """Measure it on the test split, and write its model card."""
    write_card(pack, card_of(corpus, Finder(Pack(pack), torch.get_num_threads())))


@app.command()
def compare(corpus: Corpus, steps: int = 200, seed: int = 0, work: Work = _WORK) -> None:
    """What ACIE gains: two short trainings that differ only in it, scored on the test split."""
    fitted, test = held_out(read_sets(corpus, "train"))[0], read_sets(corpus, "test")
    schedule = lessons.SCHEDULE.model_copy(update={"final_rate": 0.01, "seed": seed})
    found = {}
    for arm, targets in (("with", lessons.cut_outs(fitted)), ("without", {})):
        torch.manual_seed(seed)
        network = FinderNetwork()
        crops = Crops(lessons.mixed(fitted, targets, {}), steps * schedule.batch_size)
        fit(network, crops, schedule, Run(work, print_step), stage=f"{arm}-acie")
        found[arm] = {name: found_on(test[name], running(network), Plan()) for name in TRAPS}
    rows = []
    for name in TRAPS:
        answers = found["with"][name], found["without"][name]
        scores = [BoxScores(test[name], one) for one in answers]
        low, high = gain_interval(test[name], *answers)
        figures = [f"{one.ap50:.3f}" for one in scores]
        rows.append([name, scores[0].true, *figures, f"{low:+.3f} to {high:+.3f}"])
    typer.echo(table(["Set", "Insects", "AP50 with ACIE", "Without", "Gain, 95%"], rows))


if __name__ == "__main__":
    app()
