"""What the finder is shown in each pass, and for how long."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pestloupe.learning.acie import Target, targets_of
from pestloupe.training.detection.crops import Source, Spot
from pestloupe.training.finder.corpus import NO_INSECT, PESTS, STICKY_PI, WHITEFLY, YELLOW, Sets
from pestloupe.training.loop import Schedule

CutOuts = Mapping[str, Sequence[Target]]
Mistakes = Mapping[str, Sequence[Spot]]

SCHEDULE = Schedule(
    epochs=1,
    batch_size=12,
    learning_rate=1.2e-3,
    final_rate=0.2,
    weight_decay=0.05,
    averaging=0.997,
)
PASSES: Mapping[str, tuple[int, Mapping[str, float]]] = {
    "first": (3400, {}),
    "second": (2400, {"learning_rate": 3e-4, "final_rate": 0.02, "seed": 1}),
    "third": (7000, {"learning_rate": 7e-4, "final_rate": 0.02, "averaging": 0.999, "seed": 2}),
    "fourth": (6000, {"learning_rate": 4e-4, "final_rate": 0.02, "averaging": 0.999, "seed": 3}),
}
"""Each one's steps, and its changes to `SCHEDULE`."""

_CUT_OUTS = {YELLOW: 700, STICKY_PI: 400, WHITEFLY: 200, PESTS: 900}


def cut_outs(sets: Sets) -> CutOuts:
    return {name: targets_of(sets[name], most) for name, most in _CUT_OUTS.items()}


def mixed(sets: Sets, targets: CutOuts, mistakes: Mistakes) -> list[Source]:
    """Any insect on any background, at many sizes."""

    def source(name: str, share: float, **looks: object) -> Source:
        seen = {"targets": _joined(targets), "mistakes": mistakes.get(name, ()), **looks}
        return Source(sets[name], share, **seen)  # type: ignore[arg-type]

    card = {"other_colour": 0.15, "pasted": 0.15}
    return [
        source(YELLOW, 0.25, **card),
        source(YELLOW, 0.05, zooms=(1.4, 2.3), far=0, **card),
        source(STICKY_PI, 0.18, zooms=(0.45, 1.3), far=0.15, far_zooms=(0.08, 1.8), **card),
        source(WHITEFLY, 0.12, zooms=(0.6, 1.5), far=0.15, pasted=0.1),
        # From very near, a wing or an eye is not an insect.
        source(PESTS, 0.24, close_ups=True, far=0.1, far_zooms=(1, 4), other_colour=0.05),
        source(NO_INSECT, 0.16, zooms=(0.2, 1), far=0.35, far_zooms=(0.8, 3), pasted=0.3),
    ]


def natural(sets: Sets, targets: CutOuts, mistakes: Mistakes) -> list[Source]:
    """Each trap with its own insects. Its mistakes are mostly missing labels, so not sought."""

    def trap(name: str, share: float, **looks: object) -> Source:
        return Source(sets[name], share, targets=targets[name], **looks)  # type: ignore[arg-type]

    *_, pests, no_insect = mixed(sets, targets, {NO_INSECT: mistakes[NO_INSECT]})
    sticky_pi = {"zooms": (0.7, 1.3), "far": 0.2, "far_zooms": (0.08, 1.5)}
    return [
        trap(YELLOW, 0.3, zooms=(0.65, 1.5), far=0.15, other_colour=0.1, pasted=0.1),
        trap(STICKY_PI, 0.22, other_colour=0.08, pasted=0.2, **sticky_pi),
        trap(WHITEFLY, 0.15, zooms=(0.7, 1.4), far=0.15, pasted=0.15),
        replace(pests, share=0.21),
        replace(no_insect, share=0.12),
    ]


def with_enlarged(sources: Sequence[Source]) -> list[Source]:
    """Cameras have more pixels than the corpus's copies of their photos, and specks grow too."""
    yellow, _, whitefly, *_ = sources
    nearer = [
        replace(one, share=one.share / 4, zooms=(1.4, 2.3), far=0) for one in (yellow, whitefly)
    ]
    return [*sources, *nearer]


def _joined(targets: CutOuts) -> list[Target]:
    return [target for some in targets.values() for target in some]
