"""Teach's errors and time against a fine-tuned ResNet-50.

It needs the corpus, and the work folder that building and scoring the identifier left.
"""

import argparse
import copy
import time
from pathlib import Path

import numpy as np
import timm
import torch

from pestloupe.bundled import PHOTO_ENCODER_SIDE
from pestloupe.learning.teaching import taught_head
from pestloupe.training.identifier.corpus import samples
from pestloupe.training.identifier.teach_trials import WAYS, Mean, TeachTrials
from pestloupe.training.identifier.workbench import Workbench
from tests.benchmarks.table import LIBRARY, Rows
from tests.benchmarks.timing import print_heading

ROOT = Path(__file__).parents[2]
STEPS = 30


def against_resnet(corpus, work):
    bench, test = Workbench(corpus, work), samples(corpus, "test")
    vectors = bench.pooled("test", [sample.image for sample in test])
    trials = TeachTrials(bench, [sample.label for sample in test], vectors)
    network = timm.create_model("resnet50.a1_in1k", pretrained=True).eval()
    last_block, network.layer4[-1] = network.layer4[-1], torch.nn.Identity()
    mean, deviation = (torch.tensor(network.pretrained_cfg[key]) for key in ("mean", "std"))
    frozen = {}

    @torch.no_grad()
    def features_of(some):
        """What the frozen layers give. Cached and left out of the time, as Teach's are."""
        for sample in set(some) - set(frozen):
            pixels = torch.tensor(
                np.array(sample.image().resize((PHOTO_ENCODER_SIDE, PHOTO_ENCODER_SIDE)))
            )
            batch = ((pixels / 255 - mean) / deviation).permute(2, 0, 1)[None]
            frozen[sample] = network.forward_features(batch)[0]
        return torch.stack([frozen[sample] for sample in some]).to(
            memory_format=torch.channels_last
        )

    def fine_tune(inputs, truths):
        pooling = torch.nn.AdaptiveAvgPool2d(1), torch.nn.Flatten()
        head = torch.nn.Linear(inputs.shape[1], WAYS)
        model = torch.nn.Sequential(copy.deepcopy(last_block), *pooling, head)
        groups = [{"params": model[0].parameters(), "lr": 1e-4}, {"params": head.parameters()}]
        optimiser = torch.optim.AdamW(groups, 1e-2)
        for _ in range(STEPS):
            with torch.autocast("cpu"):
                loss = torch.nn.functional.cross_entropy(model(inputs), truths)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
        return model

    torch.manual_seed(0)
    rows = []
    for episode in trials.episodes(bench.spare_pests, WAYS, 5):
        asked, lessons = np.isin(trials.truths, episode.labels), trials.lessons(episode)
        inputs = features_of([bench.train[row] for row in episode.examples])
        truths = torch.tensor([episode.labels.index(label) for label in lessons.labels])
        start = time.perf_counter()
        head = taught_head(trials.base, lessons)
        middle = time.perf_counter()
        model = fine_tune(inputs, truths)
        end = time.perf_counter()
        with torch.no_grad():
            answers = model(features_of([test[row] for row in np.flatnonzero(asked)])).argmax(1)
        theirs = (np.array(episode.labels)[answers] != trials.truths[asked]).mean()
        ours = 1 - trials.accuracy(head, asked, slice(-WAYS, None))
        rows.append((ours, theirs, middle - start, end - middle))

    ours, theirs, our_seconds, their_seconds = np.array(rows).T
    table = Rows(LIBRARY, f"{len(rows)} episodes of {WAYS} pests, five photos each")
    baseline, share = "ResNet-50, last block and head", ours.mean() / theirs.mean()
    table.figure(
        "Errors",
        f"{Mean.of(ours)}, {share:.2f} of its errors",
        baseline=f"{baseline}: {Mean.of(theirs)}",
        goal="0.5",
        met=share <= 0.5,
    )
    table.against(
        "One fit", np.median(our_seconds), baseline, np.median(their_seconds), times_faster=20
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=ROOT.parent / "shared" / "corpus")
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "identifier")
    options = parser.parse_args()
    if not (options.work / "pooled.npz").exists():
        parser.error(f"build the identifier into {options.work} first.")
    print_heading("Teach against a fine-tuned ResNet-50")
    against_resnet(options.corpus, options.work)


if __name__ == "__main__":
    main()
