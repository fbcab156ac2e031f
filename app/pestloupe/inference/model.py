"""A pack, loaded. Bundled and taught models run through this same code."""

from collections.abc import Callable
from functools import cached_property

from pestloupe.domain.regions import PHOTO, SOUND
from pestloupe.domain.text import tr
from pestloupe.inference.box_gate import BoxGate
from pestloupe.inference.head import Head
from pestloupe.inference.looks import Embedder
from pestloupe.inference.manifest import OWN_NETWORK
from pestloupe.inference.pack import Pack, PackError, damaged
from pestloupe.inference.photo_embedder import PhotoEmbedder


def _sound_embedder(pack: Pack, threads: int) -> Embedder:
    # Late: photos needn't wait.
    from pestloupe.inference.patch_embedder import PatchEmbedder
    from pestloupe.inference.sound_embedder import SoundEmbedder

    is_own = pack.manifest.features.encoder == OWN_NETWORK
    return PatchEmbedder(pack, threads) if is_own else SoundEmbedder.from_pack(pack)


EMBEDDERS: dict[str, Callable[[Pack, int], Embedder]] = {
    PHOTO: PhotoEmbedder,
    SOUND: _sound_embedder,
}
"""By the manifest's task. Each takes the pack and the number of threads for one call."""


class Model:
    def __init__(self, pack: Pack, threads: int = 0) -> None:
        self.pack = pack
        self.manifest = manifest = pack.manifest
        self._threads = threads
        if manifest.task not in EMBEDDERS:
            cause = tr("this release has no task “{task}”. Update Pestloupe.")
            raise PackError(pack.folder, cause.format(task=manifest.task))
        try:
            sharpness = manifest.thresholds.sharpness
            self.head = Head.from_arrays(manifest.labels, pack.arrays("head"), sharpness)
        except KeyError as error:
            raise damaged(pack.folder, "head.npz") from error
        self.box_gate = BoxGate.of_pack(pack, self.head)

    @cached_property
    def embedder(self) -> Embedder:
        """Loaded on first use: work on cached features needs no encoder."""
        return EMBEDDERS[self.manifest.task](self.pack, self._threads)

    @cached_property
    def on_one_core(self) -> "Model":
        """For workers that each have their own piece of evidence."""
        return self if self._threads == 1 else Model(self.pack, 1)
