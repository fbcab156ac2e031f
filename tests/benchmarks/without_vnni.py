"""The 8-bit networks on an emulated processor with AVX2 and no VNNI, against this one.

Such a processor saturates in products of signed bytes, with no error. It needs `qemu-x86_64`
(on Debian: apt-get install qemu-user), and half a minute.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np

from pestloupe.inference import graph
from pestloupe.inference.arrays import Floats, unit_length
from pestloupe.inference.boxes import overlaps
from pestloupe.inference.encoder import pretrained_encoder
from pestloupe.inference.photo_embedder import PhotoEmbedder
from pestloupe.inference.sentences import sentence_encoder
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.finding import finder_for
from pestloupe.workflows.station import Station
from tests.benchmarks.table import LIBRARY, Rows
from tests.benchmarks.timing import print_heading
from tests.creatures import creature
from tests.flies import card

_EMULATOR = ["qemu-x86_64", "-cpu", "Haswell,check=off"]
_LEAST_COSINE = 0.99
"""Not 1, since the last bit of a sum can tip a value into the next 8-bit step."""
_WORDS = ["a small white waxy insect, in clusters on the stem"]


def answers(scratch: Path) -> dict[str, Floats]:
    with Station(scratch / "workspace") as station:
        model = diagnoser_for(station, threads=1).loaded
        finder = finder_for(station, threads=1)
    found = finder.loaded.find(card(2, 1, cell=64)[0]).found
    is_counted = found.scores >= finder.threshold
    photo = creature("striped", 0)
    embedding = model.embedder.look_at(photo).embedding
    # The control shows that the emulator saturates, and so that this check can fail.
    with patch.object(graph, "signed_bytes_overflow", return_value=False):
        pretrained_encoder.cache_clear()
        unguarded = PhotoEmbedder(model.pack, 1).look_at(photo).embedding
    return {
        "overflows": np.array(graph.signed_bytes_overflow()),
        "photo": embedding,
        "words": sentence_encoder().vectors(_WORDS)[0],
        "unguarded": unguarded,
        "boxes": found.boxes[is_counted],
        "scores": found.scores[is_counted],
    }


def compare(native: dict[str, Floats], emulated: dict[str, Floats]) -> bool:
    def cosine(ours: str, theirs: str) -> float:
        return float(unit_length(native[ours]) @ unit_length(emulated[theirs]))

    photo, words = cosine("photo", "photo"), cosine("words", "words")
    rows = Rows(LIBRARY, "one input")
    control, goal = cosine("photo", "unguarded"), f"{_LEAST_COSINE}"
    rows.figure(
        "Photo encoder",
        f"cosine {photo:.4f}",
        baseline=f"With signed weights: {control:.4f}",
        goal=goal,
        met=photo >= _LEAST_COSINE,
    )
    rows.figure("Sentence encoder", f"cosine {words:.4f}", goal=goal, met=words >= _LEAST_COSINE)
    counts = len(native["boxes"]), len(emulated["boxes"])
    figure, is_alike = f"{counts[1]} boxes of {counts[0]}", False
    if counts[0] == counts[1] > 0:
        shared = overlaps(native["boxes"][:, None], emulated["boxes"])
        overlap = shared.max(axis=1).min()
        change = np.abs(native["scores"] - emulated["scores"][shared.argmax(axis=1)]).max()
        figure += f", IoU {overlap:.3f}, probabilities within {change:.3f}"
        is_alike = bool(overlap >= 0.95 and change <= 0.02)
    rows.figure("Finder", figure, goal="IoU 0.95, within 0.02", met=is_alike)
    return min(photo, words) >= _LEAST_COSINE > control and is_alike


def main() -> None:
    if len(sys.argv) > 1:
        scratch = Path(sys.argv[1])
        np.savez(scratch / "emulated.npz", **answers(scratch))
        return
    if not shutil.which(_EMULATOR[0]):
        sys.exit(__doc__)
    print_heading("An emulated Haswell against this processor")
    with tempfile.TemporaryDirectory() as scratch:
        native = answers(Path(scratch))
        subprocess.run([*_EMULATOR, sys.executable, "-m", __spec__.name, scratch], check=True)
        with np.load(Path(scratch, "emulated.npz")) as stored:
            emulated = dict(stored)
    if not emulated["overflows"]:
        sys.exit("The emulated processor did not saturate, so this shows nothing.")
    if not compare(native, emulated):
        sys.exit("The answers differ, or the control does not.")


if __name__ == "__main__":
    main()
