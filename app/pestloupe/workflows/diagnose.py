"""Asking the active model about a piece of evidence."""

import threading
import time
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.regions import Region
from pestloupe.domain.suggestion import Flaw, Suggestion
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.inference.arrays import Floats
from pestloupe.inference.head import Scores
from pestloupe.inference.looks import Look, from_features, to_features
from pestloupe.inference.model import Model
from pestloupe.inference.overlay import heat_colours, hottest_point, overlaid, smooth
from pestloupe.inference.pack import Pack
from pestloupe.inference.photo_embedder import PhotoEmbedder
from pestloupe.inference.verdicts import Judge
from pestloupe.workflows.packs import PHOTO, active_version, pack_folder
from pestloupe.workflows.parallel import worker_count
from pestloupe.workflows.station import Station

__all__ = ["Diagnoser", "Diagnosis", "advice", "diagnoser_for", "heat_colours", "load_model"]

_loading = threading.RLock()


@dataclass(frozen=True)
class Diagnosis:
    suggestion: Suggestion
    features: bytes
    seconds: float
    look: Look = field(repr=False)
    _diagnoser: "Diagnoser" = field(repr=False)

    def heat_map(self, label: str) -> Floats:
        """Grad-CAM of the label's probability, from 0 to 1, over what was diagnosed."""
        return smooth(self.look.grad_cam(self.gradient(label)))

    def gradient(self, label: str) -> Floats:
        """Of the label's score, at the embedding."""
        wanted = self._diagnoser.judge.columns_of(label)
        if not wanted.any():
            raise PestloupeError(tr("This model has no label “{label}”.").format(label=label))
        return self._diagnoser.loaded.head.gradient(self.look.embedding, wanted)

    def overlay(self, label: str) -> NDArray[np.uint8]:
        return np.asarray(overlaid(self.look.image, self.heat_map(label)))

    def write_overlay(self, label: str, destination: Path) -> tuple[float, float]:
        """Writes a JPEG, and returns its hottest point as fractions of its width and height."""
        heat = self.heat_map(label)
        overlaid(self.look.image, heat).save(destination, "JPEG", quality=88)
        return hottest_point(heat)


class Diagnoser:
    """A model, speaking in one taxonomy's names. Any thread may use it."""

    def __init__(self, model: Model, taxonomy: Taxonomy) -> None:
        manifest = model.manifest
        self.loaded = model
        self.model = manifest.version
        self.title = manifest.title
        self.feature_version = manifest.features.version
        self.judge = Judge(manifest.version, manifest.labels, manifest.thresholds, taxonomy)
        self.labels = self.judge.labels

    def diagnose(
        self, path: Path, region: Region | None = None, progress: Progress = no_progress
    ) -> Diagnosis:
        with _loading:
            embedder = self.loaded.embedder
        start = time.perf_counter()
        return self.diagnosis_of(embedder.look(path, region, progress), start)

    def suggest_again(self, first: Diagnosis, path: Path, region: Region | None) -> Suggestion:
        """About evidence that another model has diagnosed. A photo is not decoded twice."""
        with _loading:
            embedder = self.loaded.embedder
        again = embedder.look_again(first.look) if isinstance(embedder, PhotoEmbedder) else None
        look = again or embedder.look(path, region)
        return self.suggest(to_features(look.embedding), look.flaws)

    def diagnosis_of(self, look: Look, start: float) -> Diagnosis:
        # Through the cache's precision, so that a find scored again later gets the same answer.
        features = to_features(look.embedding)
        suggestion = self.suggest(features, look.flaws)
        return Diagnosis(suggestion, features, time.perf_counter() - start, look, self)

    def suggest(self, features: bytes, flaws: tuple[Flaw, ...] = ()) -> Suggestion:
        embedding = from_features(features, self.loaded.manifest.features.dimensions)
        scores, gate = self.scores(embedding), self.loaded.box_gate
        probabilities, familiarity = scores.probabilities[0], float(scores.familiarity[0])
        if gate is not None:
            best = self.loaded.head.labels[probabilities.argmax()]
            if best in gate.labels and best not in gate.shut_for(embedding[0]):
                # The gate has found it like the label's own boxes, which were as small.
                thresholds = self.loaded.manifest.thresholds
                familiarity = max(familiarity, thresholds.identified_familiarity)
                flaws = tuple(flaw for flaw in flaws if flaw is not Flaw.SMALL)
        return self.judge.suggest(probabilities, familiarity, flaws)

    def scores(self, embedding: Floats) -> Scores:
        """Of one row, without the lessons from boxes that it does not fit."""
        head, gate = self.loaded.head, self.loaded.box_gate
        if gate is not None:
            head = gate.head_without(head, gate.shut_for(embedding[0]))
        return head.scores(embedding)


@lru_cache(maxsize=5)
def _model_in(folder: Path, threads: int) -> Model:
    return Model(Pack(folder), threads)


def load_model(station: Station, version: str, threads: int = 0) -> Model:
    with _loading:
        # Left to count cores itself, onnxruntime pins a thread where the decoder may just be.
        return _model_in(pack_folder(station, version), threads or worker_count())


_diagnoser = lru_cache(maxsize=4)(Diagnoser)


def diagnoser_for(station: Station, task: str = PHOTO, *, threads: int = 0) -> Diagnoser:
    """With the active model. `threads` is for one call; 0 is every core."""
    return diagnoser_of(station, active_version(station, task), threads=threads)


def diagnoser_of(station: Station, version: str, *, threads: int = 0) -> Diagnoser:
    return _diagnoser(load_model(station, version, threads), station.taxonomy)


def advice(flaw: Flaw) -> str:
    return {
        Flaw.BLURRED: tr("Too blurred for a verdict. Steady the camera and focus on the subject."),
        Flaw.DARK: tr("Too dark for a verdict. Add light, or use the flash."),
        Flaw.WASHED_OUT: tr("Too pale for a verdict. Shade the subject or lower the exposure."),
        Flaw.SMALL: tr("Too few pixels for a verdict. Move closer, or use a magnifier."),
        Flaw.SILENT: tr("The recording is silent. Check the microphone, its cable and its gain."),
        Flaw.CLIPPED: tr("Too distorted for a verdict. Lower the gain, or move further away."),
        Flaw.BRIEF: tr("Too short for a verdict. Record or select a second or more."),
        Flaw.FLEETING: tr("Heard only for moments. Listen to those seconds, or record again."),
        Flaw.MIXED: tr("More than one kind of insect sound was heard. Diagnose each span alone."),
    }[flaw]
