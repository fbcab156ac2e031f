"""The pictures of a report: each find as it was taken, and where the model looked."""

import uuid
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from pestloupe.domain.records import Evidence, Find
from pestloupe.domain.records_text import activity_text, span_text
from pestloupe.domain.regions import PHOTO, SOUND, Box, Region, Span
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.exchange.report_blocks import Outline, Picture
from pestloupe.inference.looks import Look
from pestloupe.inference.overlay import overlaid
from pestloupe.media.photos import load_picture
from pestloupe.store.files import sha256_of
from pestloupe.workflows.diagnose import Diagnoser

# About 270 dots an inch at the size that they are printed, and small enough to send by mail.
_LARGEST_SIZE = (900, 700)
_JPEG_QUALITY = 85
# Typst holds every picture decoded, so a long report's have half the width and height.
_MOST_FINDS_AT_FULL_SIZE = 50


def file_problem(evidence: Evidence) -> str:
    """The report vouches for the hash that it prints, so it reads the stored file again."""
    try:
        if sha256_of(evidence.path) == evidence.sha256:
            return ""
        problem = tr("The stored copy of {name} no longer matches its hash, so it is not shown.")
    except OSError:
        problem = tr("The stored copy of {name} is missing or unreadable, so it is not shown.")
    return problem.format(name=evidence.name)


def picture_size(finds: int) -> tuple[int, int]:
    width, height = _LARGEST_SIZE
    return (width, height) if finds <= _MOST_FINDS_AT_FULL_SIZE else (width // 2, height // 2)


def find_pictures(
    find: Find,
    regions: Sequence[tuple[int, Region]],
    diagnoser: Diagnoser,
    taxonomy: Taxonomy,
    folder: Path,
    size: tuple[int, int],
) -> list[Picture]:
    """`regions` are the numbered boxes or spans to outline, if the find is a whole file."""
    diagnosis = diagnoser.diagnose(find.evidence.path, find.region)
    image, caption, outlines = _AS_TAKEN[find.evidence.media](find, regions, diagnosis.look, size)
    label = diagnosis.suggestion.candidates[0].label
    heat_caption = tr(
        "Grad-CAM: where the model looked for its best candidate, {name}. Brighter counts more."
    ).format(name=taxonomy.label_name(label))
    heat_image = overlaid(image, diagnosis.heat_map(label))
    return [
        saved(image, folder, caption, tuple(outlines)),
        saved(heat_image, folder, heat_caption, ()),
    ]


def printed_photo(
    photo: Evidence, box: Box | None = None, size: tuple[int, int] = _LARGEST_SIZE
) -> Image.Image:
    image = load_picture(photo.path, shortest_side=min(size), box=box).image
    image.thumbnail(size)
    return image


def fractions_of(box: Box, photo: Evidence) -> tuple[float, float, float, float]:
    width, height = photo.width, photo.height
    return box.x0 / width, box.y0 / height, box.x1 / width, box.y1 / height


_AsTaken = tuple[Image.Image, str, list[Outline]]


def _photo(
    find: Find, regions: Sequence[tuple[int, Region]], look: Look, size: tuple[int, int]
) -> _AsTaken:
    evidence, box = find.evidence, find.box
    image = printed_photo(evidence, box, size)
    caption = evidence.name
    if box is not None:
        caption = tr("Region of {name}: {width} by {height} pixels, from x {x}, y {y}").format(
            name=evidence.name, width=box.width, height=box.height, x=box.x0, y=box.y0
        )
    outlines = [
        Outline(str(number), fractions_of(one, evidence))
        for number, one in regions
        if isinstance(one, Box)
    ]
    return image, caption, outlines


def _spectrogram(
    find: Find, regions: Sequence[tuple[int, Region]], look: Look, size: tuple[int, int]
) -> _AsTaken:
    from pestloupe.inference.sound_embedder import SoundLook  # Late: photos needn't wait for it.

    assert isinstance(look, SoundLook) and look.activity is not None
    caption = tr("Spectrogram of {name}, {span}. {activity}").format(
        name=find.evidence.name,
        span=span_text(find.span or look.span),
        activity=activity_text(look.activity),
    )
    outlines = [
        Outline(str(number), look.fractions_of(one))
        for number, one in regions
        if isinstance(one, Span)
    ]
    return look.image, caption, outlines


_AS_TAKEN = {PHOTO: _photo, SOUND: _spectrogram}


def saved(image: Image.Image, folder: Path, caption: str, outlines: tuple[Outline, ...]) -> Picture:
    name = f"{uuid.uuid4().hex}.jpg"
    image.save(folder / name, quality=_JPEG_QUALITY)
    return Picture(name, image.width, image.height, caption, outlines)
