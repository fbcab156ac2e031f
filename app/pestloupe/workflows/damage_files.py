"""Measuring the damage in files where they lie. Nothing is stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.regions import PHOTO
from pestloupe.domain.text import tr
from pestloupe.inference.arrays import Flags
from pestloupe.inference.damage import Measurement
from pestloupe.inference.overlay import LONGEST_OVERLAY_SIDE
from pestloupe.media.files import FileError
from pestloupe.media.kinds import media_of
from pestloupe.media.photos import load_picture
from pestloupe.workflows.damage import Damage, damage_model_for, measure_with
from pestloupe.workflows.diagnose_files import (
    DAMAGE_OVERLAY_ENDING,
    files_but_overlays,
    new_overlay,
    or_file_error,
)
from pestloupe.workflows.parallel import in_parallel, threads_for
from pestloupe.workflows.station import Station

_LEAF_EDGE, _DAMAGE = (255, 255, 255), (255, 0, 200)


@dataclass(frozen=True, slots=True)
class Measured:
    path: Path
    damage: Damage
    overlay: Path | None = None


def measure_files(
    station: Station, paths: Iterable[Path], *, overlays: Path | None = None
) -> Iterator[Measured | FileError]:
    """Recordings that lie in a folder are passed over."""
    named = list(paths)
    files = [file for file in files_but_overlays(named) if file in named or media_of(file) == PHOTO]
    if not files:
        raise PestloupeError(tr("There are no photos in {folder}.").format(folder=named[0]))
    model = damage_model_for(station, threads=threads_for(len(files)))

    def measure(path: Path) -> Measured:
        damage = measure_with(model, path)
        return Measured(path, damage, overlays and _write_overlay(path, damage, overlays))

    return in_parallel(or_file_error(measure), files)


def _write_overlay(path: Path, masks: Measurement, folder: Path) -> Path:
    picture = _overlaid(load_picture(path, shortest_side=LONGEST_OVERLAY_SIDE).image, masks)
    with new_overlay(folder, path, DAMAGE_OVERLAY_ENDING) as overlay:
        picture.save(overlay, "JPEG", quality=90)
    return overlay


def _overlaid(image: Image.Image, masks: Measurement) -> Image.Image:
    """The backdrop is dimmed, the leaf edged, and the damage edged and tinted."""
    picture = image.copy()
    picture.thumbnail((LONGEST_OVERLAY_SIDE, LONGEST_OVERLAY_SIDE))

    def sized(mask: Flags) -> Image.Image:
        return Image.fromarray(mask).resize(picture.size).convert("L")

    leaf, damage = sized(masks.leaf), sized(masks.damage)
    picture.paste((0, 0, 0), mask=leaf.point(lambda level: (255 - level) // 2))
    picture.paste(_DAMAGE, mask=damage.point(lambda level: level // 5))
    for mask, colour in ((leaf, _LEAF_EDGE), (damage, _DAMAGE)):
        edge = np.asarray(mask.filter(ImageFilter.MaxFilter(3))) > np.asarray(mask)
        picture.paste(colour, mask=Image.fromarray(edge))
    return picture
