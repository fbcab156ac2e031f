"""Photos to embeddings. Diagnosing, teaching and building a pack all come through here."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.regions import Box, Region
from pestloupe.inference.arrays import Floats
from pestloupe.inference.looks import Look, shaped
from pestloupe.inference.manifest import OWN_NETWORK
from pestloupe.inference.pack import Pack
from pestloupe.inference.photo_networks import OwnNetwork, PretrainedNetwork
from pestloupe.inference.photo_quality import flaws_of
from pestloupe.media.photo_views import random_view
from pestloupe.media.photos import load_picture


def encoder_input(image: Image.Image, side: int) -> NDArray[np.uint8]:
    """Squashed, not cropped: a pest at the edge still counts."""
    return np.asarray(image.resize((side, side), Image.Resampling.BICUBIC))


class PhotoEmbedder:
    def __init__(self, pack: Pack, threads: int = 0) -> None:
        features = pack.manifest.features
        self.side = features.side
        kind = OwnNetwork if features.encoder == OWN_NETWORK else PretrainedNetwork
        self.network = kind(pack, threads)

    def look(
        self, path: Path, region: Region | None = None, progress: Progress = no_progress
    ) -> Look:
        return self.look_at(self.image_of(path, region))

    def image_of(self, path: Path, region: Region | None) -> Image.Image:
        return load_picture(path, shortest_side=self.side, box=shaped(region, Box, path)).image

    def look_again(self, look: Look) -> Look | None:
        """At what another photo model has decoded, if that has pixels enough for this one."""
        width, height = look.image.size
        if (room := min(width, height) // self.side) == 0:
            return None
        # Halved and trimmed as `load_picture` would have.
        scale = 1 << (room.bit_length() - 1)
        whole_blocks = (0, 0, width - width % scale, height - height % scale)
        return self.look_at(look.image.reduce(scale, whole_blocks))

    def look_at(self, image: Image.Image, **inputs: NDArray[Any]) -> Look:
        pixels = encoder_input(image, self.side)
        read = self.network.read(pixels, **inputs)
        return Look(read.embedding, flaws_of(pixels, image.size), image, read.grad_cam)

    def views(self, path: Path, region: Region | None, count: int, seed: int) -> Floats:
        image, random = self.image_of(path, region), np.random.default_rng(seed)
        views = (encoder_input(random_view(image, random), self.side) for _ in range(count))
        return np.stack([self.network.read(pixels).embedding for pixels in views])
