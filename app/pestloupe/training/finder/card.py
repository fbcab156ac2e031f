"""The finder on the corpus's test split, as its model card."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pestloupe.domain.shares import Share
from pestloupe.inference.finder import Finder
from pestloupe.learning.box_metrics import BoxScores
from pestloupe.learning.boxed import BoxedPhoto
from pestloupe.media.photo_views import as_jpeg, resized
from pestloupe.media.photos import load_picture
from pestloupe.training.cards import sources_table, table
from pestloupe.training.finder.corpus import (
    NO_INSECT,
    PESTS,
    STICKY_PI,
    TRAPS,
    WHITEFLY,
    YELLOW,
    read_sets,
)
from pestloupe.training.identifier.corpus import damaged_leaves, samples

_TITLES = {
    YELLOW: "Yellow cards",
    STICKY_PI: "Sticky Pi cards",
    WHITEFLY: "Whitefly on leaves",
    PESTS: "Pests in close-up",
}
_CHANGES = (
    *((name, 0.7, 75) for name in TRAPS),
    (YELLOW, 2, 90),
    (WHITEFLY, 2, 90),
)
"""The set, how much it is enlarged, and the JPEG quality."""

_INTRODUCTION = """\
Boxes the insects on a sticky card, a leaf or a close-up, and calls each one "insect". It is the
first three stages of ResNet-18 with a small box head, in int8. It looks twice, at overlapping tiles
of every halving of the photo. A model suggests; a person determines.

## Limits

- **A count is an estimate.** The tables give its error. Check the boxes before a count is recorded.
- It learned from three collections of small insects. Blue and white cards were only simulated,
  by recolouring yellow ones. Their boxes name no species, so no figure is for any one pest.
- The same insects score higher when they cover more pixels. Count a series with one camera and
  distance, and set the threshold on its first card.
- It needs about 12 pixels along an insect. Those that touch or overlap may become one box.
- The true boxes miss some insects, most of them tiny or decayed. So precision reads low, and the
  model has learned to pass over some such insects too.
- Seeds, dirt and leaf spots can be boxed. No box does not mean that goods are clean.
- The test photos are from the collections that it was trained on. Expect less on others.

## Figures

On the test split, at the threshold of {threshold}, which was chosen on the train split.
A box is right at an IoU of 0.5. Shares have Wilson's 95% intervals, which treat the insects of one
photo as independent and so are too narrow. The count error is the sum of each photo's miscount,
over or under, as a share of all the insects."""


def _scores(
    finder: Finder, photos: Sequence[BoxedPhoto], zoom: float = 1, quality: int = 0
) -> BoxScores:
    found = []
    for photo in photos:
        image = load_picture(photo.path).image
        if quality:
            image = as_jpeg(resized(image, round(max(image.size) * zoom)), quality)
        found.append(finder.find(image).found)
    return BoxScores([replace(photo, boxes=photo.boxes * zoom) for photo in photos], found)


def _row(title: str, scores: BoxScores, threshold: float) -> list[object]:
    counts = scores.at(threshold)
    return [
        title,
        scores.photos,
        f"{scores.ap50:.3f}",
        f"{scores.map:.3f}",
        Share(counts.right, counts.found),
        Share(counts.right, counts.true),
        f"{counts.count_error:.1%} ({counts.miscounted}/{counts.true})",
    ]


def card_of(corpus: Path, finder: Finder) -> str:
    sets, threshold = read_sets(corpus, "test"), finder.threshold
    headings = ["Photos", "AP50", "mAP", "Precision", "Recall", "Count error"]
    rows = [_row(title, _scores(finder, sets[name]), threshold) for name, title in _TITLES.items()]
    changed = [
        _row(
            f"{_TITLES[name]}, {zoom:g} times the size, JPEG {quality}",
            _scores(finder, sets[name], zoom, quality),
            threshold,
        )
        for name, zoom, quality in _CHANGES
    ]
    alarms = _scores(finder, sets[NO_INSECT]).counts_by_photo(threshold)
    alarmed = Share(int((alarms > 0).sum()), len(alarms))
    learned = {photo.path for photos in read_sets(corpus, "train").values() for photo in photos}
    used = {sample.source for sample in samples(corpus, "train") if sample.path in learned}
    used |= {f"damage/{leaf.collection}" for leaf in damaged_leaves(corpus, "train")}
    return "\n\n".join(
        [
            f"# {finder.manifest.title}",
            _INTRODUCTION.format(threshold=threshold),
            table(["Set", *headings], rows),
            "Of the photos of leaves, symptoms, weeds and everyday things, which have no labelled "
            f"insect, {alarmed} get a box: {alarms.sum()} in all.",
            "## Size and codec",
            "The same photos, resized and saved again. An enlarged photo only simulates a larger "
            "sensor, since it gains no detail.",
            table(["Change", *headings], changed),
            "## Sources",
            "It starts from torchvision's ImageNet weights of ResNet-18, as timm publishes them "
            "(`resnet18.tv_in1k`, BSD-3-Clause). The people credited here labelled the data.",
            sources_table(corpus, used | {f"traps/{name}" for name in TRAPS}) + "\n",
        ]
    )
