"""The encoder's tokens for every training photo and its views, kept on disk between runs."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pestloupe.bundled import PHOTO_ENCODER, PHOTO_ENCODER_SIDE
from pestloupe.inference.arrays import Floats, Indices
from pestloupe.inference.encoder import pretrained_encoder
from pestloupe.inference.photo_embedder import encoder_input
from pestloupe.media.photo_views import random_view
from pestloupe.training.identifier.backdrops import Backdrops, subject_of
from pestloupe.training.identifier.corpus import DamagedLeaf, Sample
from pestloupe.workflows.parallel import in_parallel

ROUNDS = 3
"""Views of every photo, beside the photo itself."""
RARE_ROUNDS = 4
"""Further views of the photos of a rare label."""
_RARE = 12
_SCALE_SAMPLES = 200


def encode(image: Image.Image) -> Floats:
    return pretrained_encoder(PHOTO_ENCODER, 1).tokens(encoder_input(image, PHOTO_ENCODER_SIDE))


class TokenStore:
    """Round 0 is the photos as they are. Tokens are kept as bytes: 2.6 GB a round."""

    def __init__(self, folder: Path, samples: Sequence[Sample], leaves: Sequence[DamagedLeaf]):
        self._folder = folder
        self._samples = samples
        self._backdrops = Backdrops(samples)
        folder.mkdir(parents=True, exist_ok=True)
        self.centre, self.step, self.spread = self._scale()
        self.leaves = self._kept("leaves", len(leaves), lambda row: leaves[row].image())

        counts = Counter(sample.label for sample in samples)
        everyone = np.arange(len(samples))
        rare = np.flatnonzero([counts[sample.label] <= _RARE for sample in samples])
        self.owners: list[Indices] = [everyone] * (1 + ROUNDS) + [rare] * RARE_ROUNDS * bool(
            len(rare)
        )
        """For each round, the sample behind each of its rows."""
        self.rounds: list[NDArray[np.int8]] = []
        for number in range(len(self.owners)):
            self.rounds.append(self._round(number))

    def restored(self, steps: NDArray[np.int8]) -> Floats:
        return np.asarray(steps * self.step + self.centre)

    def _scale(self) -> Floats:
        path = self._folder / "scale.npy"
        if not path.exists():
            some = self._samples[:: max(len(self._samples) // _SCALE_SAMPLES, 1)]
            tokens = np.concatenate([encode(sample.image()) for sample in some])
            centre = tokens.mean(axis=0)
            np.save(path, [centre, np.abs(tokens - centre).max(axis=0) / 115, tokens.std(axis=0)])
        return np.asarray(np.load(path))

    def _round(self, number: int) -> NDArray[np.int8]:
        def view(row: int) -> Image.Image:
            owner = int(self.owners[number][row])
            sample = self._samples[owner]
            if number == 0:
                return sample.image()
            random = np.random.default_rng([number, owner])
            # Every other view has a new backdrop.
            if (number + owner) % 2 and (
                cut := subject_of(sample, self.restored(self.rounds[0][owner]))
            ):
                return random_view(cut, random, self._backdrops.pick(random))
            return random_view(sample.image(), random)

        return self._kept(f"round-{number}", len(self.owners[number]), view)

    def _kept(
        self, name: str, count: int, image_of: Callable[[int], Image.Image]
    ) -> NDArray[np.int8]:
        path = self._folder / f"{name}.npy"
        if not path.exists():
            logging.getLogger(__name__).info("Encoding %s: %d photos", name, count)
            unfinished = path.with_suffix(".unfinished")
            shape = (count, *encode(image_of(0)).shape)
            kept = np.lib.format.open_memmap(unfinished, "w+", np.int8, shape)
            for row, tokens in enumerate(
                in_parallel(lambda row: encode(image_of(row)), range(count))
            ):
                kept[row] = np.rint((tokens - self.centre) / self.step).clip(-127, 127)
            kept.flush()
            del kept
            unfinished.rename(path)
        steps: NDArray[np.int8] = np.load(path, mmap_mode="r")
        return steps
