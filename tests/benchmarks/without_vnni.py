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

from pestloupe.bundled import PHOTO_ENCODER, PHOTO_ENCODER_SIDE
from pestloupe.inference import graph
from pestloupe.inference.arrays import Floats
from pestloupe.inference.boxes import overlaps
from pestloupe.inference.encoder import pretrained_encoder
from pestloupe.inference.photo_embedder import encoder_input
from pestloupe.inference.sentences import sentence_encoder
from pestloupe.workflows.finding import finder_for
from pestloupe.workflows.station import Station
from tests.benchmarks.table import LIBRARY, Rows
from tests.benchmarks.timing import print_heading
from tests.creatures import creature
from tests.flies import card

_EMULATOR = ["qemu-x86_64", "-cpu", "Haswell,check=off"]
_LEAST_COSINE = 0.995
_MOST_TIMES_ROUNDING = 1.1
_WORDS = ["a small white waxy insect, in clusters on the stem"]


def tokens(*, nudged: bool = False) -> Floats:
    """Of the photo encoder's earliest output, where rounding has had least time to spread."""
    pixels = encoder_input(creature("striped", 0), PHOTO_ENCODER_SIDE).copy()
    pixels[0, 0, 0] -= nudged
    return pretrained_encoder.__wrapped__(PHOTO_ENCODER, 1).tokens(pixels)[:, :384]


def answers(scratch: Path) -> dict[str, Floats]:
    with Station(scratch / "workspace") as station:
        finder = finder_for(station, threads=1)
    found = finder.loaded.find(card(2, 1, cell=64)[0]).found
    is_counted = found.scores >= finder.threshold
    # The control shows that the emulator saturates, and so that this check can fail.
    with patch.object(graph, "signed_bytes_overflow", return_value=False):
        unguarded = tokens()
    return {
        "overflows": np.array(graph.signed_bytes_overflow()),
        "photo": tokens(),
        "words": sentence_encoder().vectors(_WORDS)[0],
        "unguarded": unguarded,
        "boxes": found.boxes[is_counted],
        "scores": found.scores[is_counted],
    }


def compare(native: dict[str, Floats], emulated: dict[str, Floats]) -> bool:
    def error(other: Floats) -> float:
        lengths = np.linalg.norm([other - native["photo"], native["photo"]], axis=2)
        return float(np.median(lengths[0] / lengths[1]))

    # The last bit of a sum can tip a value into the next 8-bit step, and so can one pixel's level.
    rounding = error(tokens(nudged=True))
    most = _MOST_TIMES_ROUNDING * rounding
    photo, control = error(emulated["photo"]), error(emulated["unguarded"])
    words, rows = float(native["words"] @ emulated["words"]), Rows(LIBRARY, "one input")
    rows.figure(
        "Photo encoder",
        f"tokens differ by {photo:.1%}",
        baseline=f"One pixel changed by one level: {rounding:.1%}; signed weights: {control:.1%}",
        goal=f"{most:.1%}",
        met=photo <= most,
    )
    is_close = words >= _LEAST_COSINE
    rows.figure("Sentence encoder", f"cosine {words:.4f}", goal=f"{_LEAST_COSINE}", met=is_close)
    counts = len(native["boxes"]), len(emulated["boxes"])
    figure, is_alike = f"{counts[1]} boxes of {counts[0]}", False
    if counts[0] == counts[1] > 0:
        shared = overlaps(native["boxes"][:, None], emulated["boxes"])
        overlap = shared.max(axis=1).min()
        change = np.abs(native["scores"] - emulated["scores"][shared.argmax(axis=1)]).max()
        figure += f", IoU {overlap:.3f}, probabilities within {change:.3f}"
        is_alike = bool(overlap >= 0.95 and change <= 0.02)
    rows.figure("Finder", figure, goal="IoU 0.95, within 0.02", met=is_alike)
    return photo <= most < control and is_close and is_alike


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
