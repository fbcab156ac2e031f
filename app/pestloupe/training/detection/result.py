"""From a job's boxed photos and any detector to a finder pack."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Literal

import numpy as np
import torch
from pydantic import Field

from pestloupe.domain.training import FINDER
from pestloupe.inference.arrays import Floats
from pestloupe.inference.boxes import sizes
from pestloupe.inference.finder_plan import FLOOR, Plan
from pestloupe.inference.manifest import Thresholds
from pestloupe.inference.tiling import GRAIN, rounded_up
from pestloupe.learning.acie import Target, targets_of
from pestloupe.learning.box_metrics import best_threshold
from pestloupe.learning.boxed import BoxedPhoto
from pestloupe.media.photos import read_photo_info
from pestloupe.training.detection.crops import Crops, Source
from pestloupe.training.detection.data import BoxedSplit, boxed_split
from pestloupe.training.detection.head import Detector
from pestloupe.training.detection.measuring import on_crops, running, scores_of
from pestloupe.training.detection.packing import finder_files
from pestloupe.training.loop import Run, fit
from pestloupe.training.recipe import Job, Settings, Trained, own_features
from pestloupe.workflows.finder_proof import old_against_new

_LEAST_WHOLE_SIDE = 12
_BOXES_A_CROP = 4
_CHECKED_CROPS = 32
_MOST_CUT_OUTS = 820
_PASTED = 0.25


class DetectionSettings(Settings):
    epochs: int = Field(default=20, ge=1, le=100_000)
    """An epoch is a crop for each photo, or for each four boxes if that is more."""
    batch_size: int = Field(default=8, ge=2, le=65_536)
    """Crops in each step, for each process."""
    averaging: float = Field(default=0.99, ge=0, lt=1)
    """The decay of a moving average of the weights, which is then the result. 0 is none."""
    backbone_rate: float = Field(default=0.3, ge=0, le=1)
    """The backbone's share of the learning rate."""
    side: int = Field(default=256, ge=64, le=2048, multiple_of=GRAIN)
    """Of a crop and of a tile, in pixels."""
    layout: Literal["auto", "whole", "tiled"] = "auto"
    """Fit each photo into one tile, or tile it at full resolution. `auto` tiles small insects."""
    acie: bool = True
    """Paste cut-out targets on some crops, where they overlap nothing."""
    named: bool = True
    """Learn the boxes' names. Otherwise every box is "insect"."""
    threshold: float = Field(default=0, ge=0, le=1)
    """The least probability that counts. 0 chooses it on the held-out photos."""


class Lesson:
    """What a detector is shown, and so how its pack must be shown a photo."""

    def __init__(self, split: BoxedSplit, settings: DetectionSettings) -> None:
        self.split, self.settings, self.labels = split, settings, split.train.labels
        photos, side = split.train.photos, settings.side
        own = np.vstack([sizes(photo.boxes[photo.labels >= 0]) for photo in photos])
        fitted = np.vstack([_fitted_sizes(photo, side) for photo in photos])
        stays_clear = np.quantile(fitted.max(axis=1), 0.2) >= _LEAST_WHOLE_SIDE
        is_whole = settings.layout == "whole" or (settings.layout == "auto" and bool(stays_clear))
        overlap = rounded_up(side / 4)
        largest = 2 * side if is_whole else overlap * 3 // 2
        self.plan = Plan(
            tile=side, overlap=overlap, whole_photo=is_whole, largest=min(largest, 2048)
        )
        shrinking = np.minimum(largest / own.max(axis=1, keepdims=True), 1)
        self.box_sizes: Floats = fitted if is_whole else own * shrinking
        """The widths and heights that the network will meet."""
        self._large_share = float((shrinking < 1).mean())

    @cached_property
    def crops(self) -> Crops:
        photos = self.split.train.photos
        targets = targets_of(photos, _MOST_CUT_OUTS) if self.settings.acie else []
        return self._crops(photos, max(len(photos), len(self.box_sizes) // _BOXES_A_CROP), targets)

    def _crops(self, photos: Sequence[BoxedPhoto], count: int, targets: Sequence[Target]) -> Crops:
        source = partial(Source, photos, pasted=_PASTED, targets=targets)
        if self.plan.whole_photo:
            sources = [source(whole=True, zooms=(0.7, 1.3), far=0)]
        else:
            sources = [
                source(zooms=(0.55, 1.3), far=0.1, far_zooms=(0.05, 0.55)),
                source(share=2 * self._large_share, close_ups=True, far=0),
            ]
        return Crops(sources, count, side=self.plan.tile, largest=self.plan.largest)

    def teach(self, detector: Detector, run: Run, *, stage: str = "training") -> None:
        count = min(_CHECKED_CROPS, len(self.crops) // 2 + 1)
        checked = self._crops(self.split.held.photos, count, ())
        fit(
            detector,
            self.crops,
            self.settings,
            run,
            stage=stage,
            validate=lambda: on_crops(checked, running(detector), self.plan),
        )

    def trained(self, detector: Detector, *, fixed_tile: bool) -> Trained:
        plan, held = self.plan.model_copy(update={"fixed_tile": fixed_tile}), self.split.held
        scores = scores_of(held.photos, running(detector), plan)
        threshold = max(self.settings.threshold or best_threshold([scores]), FLOOR)
        files = finder_files(detector, plan, self.crops)
        return Trained(
            task=FINDER,
            labels=self.labels,
            features=own_features(files, side=plan.tile, dimensions=len(self.labels)),
            thresholds=Thresholds(identified_probability=threshold),
            files=files,
            examples=len(self.split.train.photos),
            compare=partial(old_against_new, held),
            settings=plan.model_dump(),
            scores={"ap50": scores.ap50, "map": scores.map},
            taxonomy=self.split.taxonomy,
            skipped=held.skipped,
        )


def train_finder(
    job: Job,
    settings: DetectionSettings,
    build: Callable[[Lesson], Detector],
    *,
    fixed_tile: bool = True,
) -> Trained:
    """Without `fixed_tile`, the detector must take any sides that are multiples of 32."""
    lesson = Lesson(boxed_split(job, settings, named=settings.named), settings)
    torch.manual_seed(settings.seed)
    detector = build(lesson)
    lesson.teach(detector, job.run)
    return lesson.trained(detector, fixed_tile=fixed_tile)


def _fitted_sizes(photo: BoxedPhoto, side: int) -> Floats:
    info = read_photo_info(photo.path)
    return sizes(photo.boxes[photo.labels >= 0]) * (side / max(info.width, info.height))
