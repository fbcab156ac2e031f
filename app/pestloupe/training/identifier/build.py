"""Makes the pack. Everything here is fitted or chosen on `train`."""

import datetime as dt
import hashlib
from collections import defaultdict
from dataclasses import asdict
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from pestloupe.bundled import PHOTO_ENCODER, PHOTO_ENCODER_SIDE
from pestloupe.inference.arrays import softmax
from pestloupe.inference.manifest import Features, Manifest, Thresholds
from pestloupe.inference.pack import Pack, packed_arrays, write_pack
from pestloupe.learning.calibration import choose_thresholds
from pestloupe.learning.teaching import Base
from pestloupe.training.identifier.workbench import RECIPE, Workbench
from pestloupe.training.rebuilding import AUTHOR, vacated

VERSION = "identifier-1"
TITLE = "Identifier 1"

_PRECISION = 0.975
_RELATED_STRANGERS_IDENTIFIED = 0.075
"""About the strictest that still identifies 70% of known photos, out of fold."""
_KNOWN_CALLED_UNKNOWN = 0.03


def _thresholds(bench: Workbench, base: Base) -> Thresholds:
    head, reference = base.head, base.reference
    typical = np.zeros(len(head.labels), dtype=np.float32)
    typical[head.owners] = head.typical
    known = (
        softmax(head.sharpness * reference.best_matches)[:, 0],
        reference.best_matches[:, 0] / typical[reference.best_labels[:, 0]],
    )
    met: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for meeting in bench.met_as_strangers([x.label for x in bench.train], bench.items.plain):
        scores = meeting.scores
        met[meeting.kind] += zip(scores.probabilities.max(axis=1), scores.familiarity, strict=True)
    # There are fewer moths, so they are repeated until the two kinds weigh alike.
    strangers = np.array([*met["crop"], *islice(cycle(met["moth"]), len(met["crop"]))]).T
    return choose_thresholds(
        head.sharpness,
        known,
        reference.is_right,
        (strangers[0], strangers[1]),
        precision=_PRECISION,
        strangers_identified=_RELATED_STRANGERS_IDENTIFIED,
        known_called_unknown=_KNOWN_CALLED_UNKNOWN,
    )


def build(bench: Workbench, folder: Path) -> Pack:
    projection, base = bench.validated("whole")
    files = {
        "attention.npz": packed_arrays(asdict(bench.attention)),
        "projection.npz": packed_arrays(projection.to_arrays()),
        "head.npz": packed_arrays(base.head.to_arrays()),
        "reference.npz": packed_arrays(base.reference.to_arrays()),
    }
    digest = hashlib.sha256(files["attention.npz"] + files["projection.npz"]).hexdigest()
    features = Features(
        version=f"{PHOTO_ENCODER}-{digest[:12]}",
        encoder=PHOTO_ENCODER,
        side=PHOTO_ENCODER_SIDE,
        dimensions=RECIPE.dimensions,
    )
    manifest = Manifest(
        task="photo",
        version=VERSION,
        title=TITLE,
        author=AUTHOR,
        created=dt.datetime.now(dt.UTC).replace(microsecond=0),
        labels=base.head.labels,
        features=features,
        thresholds=_thresholds(bench, base),
        examples=len(bench.train),
        scores={"held_out_accuracy": round(float(base.reference.is_right.mean()), 4)},
    )
    return write_pack(vacated(folder), manifest, files, f"# {TITLE}\n\nNot scored yet.\n")
