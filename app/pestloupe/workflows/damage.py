"""Measuring the damaged share of a leaf. Nothing is stored."""

import threading
from dataclasses import dataclass
from pathlib import Path

from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.text import tr
from pestloupe.domain.training import DAMAGE
from pestloupe.inference.damage import DamageModel, Measurement
from pestloupe.inference.pack import Pack
from pestloupe.media.photos import load_picture
from pestloupe.workflows.packs import active_version, pack_folder
from pestloupe.workflows.parallel import worker_count
from pestloupe.workflows.releasing import kept_until_released
from pestloupe.workflows.station import Station

SHORTEST_SIDE = 1024
"""Decoded at this size or more, a leaf across a third of the photo still fills a view."""
_loading = threading.Lock()


@dataclass(frozen=True, kw_only=True)
class Damage(Measurement):
    width: int
    """Of the whole upright photo."""
    height: int
    model: str


@kept_until_released
def _model_in(folder: Path, threads: int) -> DamageModel:
    return DamageModel(Pack(folder), threads)


def damage_model_for(station: Station, *, threads: int = 0) -> DamageModel:
    """The active one. `threads` is for one call; 0 is every core."""
    with _loading:
        folder = pack_folder(station, active_version(station, DAMAGE))
        return _model_in(folder, threads or worker_count())


def measure_with(model: DamageModel, path: Path, progress: Progress = no_progress) -> Damage:
    picture = load_picture(path, shortest_side=SHORTEST_SIDE)
    return Damage(
        **vars(model.measure(picture.image, progress)),
        width=picture.width,
        height=picture.height,
        model=model.manifest.version,
    )


def measure_damage(station: Station, path: Path, progress: Progress = no_progress) -> Damage:
    return measure_with(damage_model_for(station), path, progress)


def damage_text(result: Measurement) -> str:
    if result.percent is None:
        return tr("No leaf was found. Photograph one leaf so that it fills much of the frame.")
    message = tr("{percent:.1f}% of the leaf is damaged ({low:.1f}% to {high:.1f}%).")
    return message.format(percent=result.percent, low=result.low, high=result.high)
