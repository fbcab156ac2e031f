"""The boxed photos and the insect-free ones that the finder is built from."""

import tempfile
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from pestloupe.inference.arrays import Floats
from pestloupe.learning.boxed import BoxedPhoto
from pestloupe.media.photos import read_photo_info
from pestloupe.training.identifier.corpus import Sample, damaged_leaves, read_rows, samples
from pestloupe.workflows.boxed_photos import boxed_in_export

YELLOW, STICKY_PI, WHITEFLY = TRAPS = ("yellow-cards", "sticky-pi", "whitefly-leaves")
PESTS, NO_INSECT = "pests", "no-insect"

Sets = dict[str, list[BoxedPhoto]]


def read_sets(corpus: Path, split: str) -> Sets:
    sets = {name: _trap_photos(corpus / "traps" / name / split) for name in TRAPS}
    kinds = {row["label"]: row["kind"] for row in read_rows(corpus / "photos" / "labels.csv")}
    sets[PESTS], sets[NO_INSECT] = [], []
    for sample in samples(corpus, split):
        if sample.boxes:
            sets[PESTS].append(boxed_sample(sample))
        elif kinds[sample.label] != "animal":
            sets[NO_INSECT].append(_photo(sample.path, sample.group, []))
    for leaf in damaged_leaves(corpus, split):
        sets[NO_INSECT].append(_photo(leaf.path, leaf.collection + leaf.path.name, []))
    return sets


def held_out(sets: Sets) -> tuple[Sets, Sets]:
    """What the early passes see, and the rest, on which changes to the recipe are judged."""
    fitted: Sets = {}
    held: Sets = {}
    for name, photos in sets.items():
        if name in TRAPS:
            # By rising count, so that bare cards and crowded ones are on both sides.
            chosen = set(sorted(photos, key=lambda photo: len(photo.boxes))[::6])
        else:
            chosen = {photo for photo in photos if zlib.crc32(photo.group.encode()) % 12 == 0}
        fitted[name] = [photo for photo in photos if photo not in chosen]
        held[name] = [photo for photo in photos if photo in chosen]
    return fitted, held


def boxed_sample(sample: Sample, label: int = 0) -> BoxedPhoto:
    info = read_photo_info(sample.path)
    edges = np.multiply(sample.boxes, [info.width, info.height] * 2)
    return _photo(sample.path, sample.group, edges, label)


def _photo(path: Path, group: str, edges: ArrayLike, label: int = 0) -> BoxedPhoto:
    boxes: Floats = np.array(edges, dtype=np.float32).reshape(-1, 4)
    return BoxedPhoto(path, boxes, np.full(len(boxes), label, np.intp), group)


def _trap_photos(folder: Path) -> list[BoxedPhoto]:
    with tempfile.TemporaryDirectory() as scratch:
        photos = boxed_in_export(folder, Path(scratch)).photos
    return sorted((photo.unnamed() for photo in photos), key=lambda photo: photo.path.name)
