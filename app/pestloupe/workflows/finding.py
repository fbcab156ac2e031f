"""Boxing the insects on a photo with the active finder. Nothing is stored."""

import threading
import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.regions import Box
from pestloupe.domain.training import FINDER
from pestloupe.exchange.annotations.classes import INSECT
from pestloupe.inference import trap_look
from pestloupe.inference.arrays import Floats
from pestloupe.inference.finder import Finder
from pestloupe.inference.finder_plan import FLOOR
from pestloupe.inference.pack import Pack
from pestloupe.media.photos import load_picture
from pestloupe.workflows.packs import active_version, pack_folder
from pestloupe.workflows.parallel import worker_count
from pestloupe.workflows.releasing import kept_until_released
from pestloupe.workflows.station import Station

__all__ = ["FLOOR", "INSECT", "Finding", "Found", "InsectFinder", "finder_for", "looks_like_trap"]

_loading = threading.Lock()


@dataclass(frozen=True, slots=True)
class Found:
    box: Box
    label: str
    probability: float


@dataclass(frozen=True, slots=True)
class Finding:
    boxes: tuple[Found, ...]
    """The likeliest first, down to `FLOOR`."""
    threshold: float
    """The least probability that counts, unless the user sets another."""
    model: str
    heat: Floats = field(repr=False)
    """Grad-CAM over the whole upright photo, from 0 to 1."""
    seconds: float

    def counted(self, threshold: float | None = None) -> list[Found]:
        least = self.threshold if threshold is None else threshold
        return [found for found in self.boxes if found.probability >= least]


class InsectFinder:
    """Any thread may use it."""

    def __init__(self, loaded: Finder) -> None:
        self.loaded = loaded
        self.model = loaded.manifest.version
        self.title = loaded.manifest.title
        self.labels = loaded.manifest.labels
        self.threshold = loaded.threshold

    def find(self, path: Path, progress: Progress = no_progress) -> Finding:
        start = time.perf_counter()
        picture = load_picture(path)
        sighting = self.loaded.find(picture.image, progress)
        found = sighting.found
        corners = np.rint(found.boxes).astype(int).tolist()
        boxes = tuple(
            Found(box, self.labels[label], round(min(score, 1), 4))
            for edges, label, score in zip(
                corners, found.labels, found.scores.tolist(), strict=True
            )
            if (box := Box(*edges).cut_to(picture.width, picture.height))
        )
        seconds = time.perf_counter() - start
        return Finding(boxes, self.threshold, self.model, sighting.heat, seconds)


@kept_until_released
def _finder_in(folder: Path, threads: int) -> InsectFinder:
    return InsectFinder(Finder(Pack(folder), threads))


def finder_for(station: Station, *, threads: int = 0) -> InsectFinder:
    """With the active finder. `threads` is for one call; 0 is every core."""
    folder = pack_folder(station, active_version(station, FINDER))
    with _loading:
        return _finder_in(folder, threads or worker_count())


def looks_like_trap(path: Path) -> bool:
    """A yellow or blue sticky card with something on it. It is quick, and errs towards no."""
    return trap_look.looks_like_card(load_picture(path, shortest_side=trap_look.SIDE).image)
