"""A pack that boxes insects."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from PIL import Image
from pydantic import ValidationError

from pestloupe.domain.progress import Progress, no_progress
from pestloupe.inference.arrays import Floats
from pestloupe.inference.boxes import Detections
from pestloupe.inference.finder_looks import looks_at
from pestloupe.inference.finder_merge import merged
from pestloupe.inference.finder_plan import Plan
from pestloupe.inference.finder_scan import Network
from pestloupe.inference.graph import GRAPH_ERRORS, graph_in
from pestloupe.inference.pack import MANIFEST, Pack, damaged

GRAPH = "network.onnx"


@dataclass(frozen=True, slots=True)
class Sighting:
    found: Detections
    """In pixels of the picture, the likeliest first."""
    heat: Floats


def sight(
    image: Image.Image, network: Network, plan: Plan, progress: Progress = no_progress
) -> Sighting:
    """Training measures a torch network through this too."""
    looks = looks_at(image, network, plan, progress)
    found = merged([look.levels for look in looks], plan)
    return Sighting(found, np.mean([look.heat for look in looks], axis=0))


class Finder:
    """Any thread may use it."""

    def __init__(self, pack: Pack, threads: int = 0) -> None:
        self.pack, self.manifest = pack, pack.manifest
        self.threshold = pack.manifest.thresholds.identified_probability
        try:
            self.plan = Plan.model_validate(pack.manifest.settings)
        except ValidationError as error:
            raise damaged(pack.folder, MANIFEST) from error
        if not 0 < self.threshold <= 1:
            raise damaged(pack.folder, MANIFEST)
        self._graph = graph_in(pack, GRAPH, threads)

    def find(self, image: Image.Image, progress: Progress = no_progress) -> Sighting:
        return sight(image, self.run, self.plan, progress)

    def try_out(self) -> None:
        noise = np.random.default_rng(0).integers(256, size=(96, 200, 3), dtype=np.uint8)
        self.find(Image.fromarray(noise))

    def run(self, pixels: Floats) -> Mapping[str, Floats]:
        """One tile."""
        try:
            outputs = self._graph.run(pixels=pixels)
            boxes, scores, heat = outputs["boxes"], outputs["scores"], outputs["heat"]
        except (*GRAPH_ERRORS, KeyError, ValueError) as error:
            raise damaged(self.pack.folder, GRAPH) from error
        count = boxes.size // 4
        if not (
            boxes.shape == (1, count, 4)
            and scores.shape == (1, count, len(self.manifest.labels))
            and (heat.ndim, heat.shape[:2], heat.size > 0) == (4, (1, 1), True)
            and all(x.dtype == np.float32 and np.isfinite(x).all() for x in (boxes, scores, heat))
            and scores.max(initial=0) <= 1 + 1e-4
        ):
            raise damaged(self.pack.folder, GRAPH)
        return outputs
