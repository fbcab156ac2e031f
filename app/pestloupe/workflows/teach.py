"""Teaching a candidate from the queue, and proving it against the active model.

Each candidate starts again from the bundled head, so a name that was undone leaves no trace.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.text import tr
from pestloupe.domain.watch import watch_state_of
from pestloupe.inference.head import Head
from pestloupe.inference.model import Model
from pestloupe.inference.sensor_scale import SCALE
from pestloupe.learning.lessons import Lessons
from pestloupe.learning.proving import Answers, Trial
from pestloupe.learning.reference import Reference
from pestloupe.learning.splits import FOLDS
from pestloupe.learning.teaching import Base, taught_head
from pestloupe.learning.tuning import tuned_head
from pestloupe.workflows.diagnose import load_model
from pestloupe.workflows.models import Version, WorseModelError, activate_model
from pestloupe.workflows.outgrown import outgrown_models
from pestloupe.workflows.packs import BUNDLED, PHOTO, active_version, pack_folders
from pestloupe.workflows.sensor_teaching import teach_gate
from pestloupe.workflows.station import Station
from pestloupe.workflows.teach_boxes import teach_box_gate
from pestloupe.workflows.teach_lessons import (
    augmented_views,
    from_elsewhere,
    lessons_in,
    lessons_of,
    with_views,
)
from pestloupe.workflows.teach_pack import Candidate, save_candidate
from pestloupe.workflows.teach_queue import Queue, teach_queue

__all__ = [
    "Candidate",
    "NothingToTeachError",
    "WorseModelError",
    "activate_candidate",
    "prepare_teaching",
    "teach",
]

_HEADS_TAUGHT = 3 * (FOLDS + 1)


class NothingToTeachError(PestloupeError):
    pass


def teach(
    station: Station,
    task: str = PHOTO,
    *,
    progress: Progress = no_progress,
    on_draft: Callable[[Candidate], None] | None = None,
    start: tuple[Model, Lessons] | None = None,
) -> Candidate:
    """Changes no model. `on_draft` gets the closed-form candidate before fine-tuning starts.

    `start` stands in for the active model and its lessons.
    """
    active = start[0] if start else load_model(station, active_version(station, task))
    base_model = _base_of(station, active)
    base = Base(base_model.head, Reference.from_arrays(base_model.pack.arrays("reference")))
    taxonomy, watch_list = station.taxonomy, station.watch_list
    queue, earlier = teach_queue(station, task), start[1] if start else lessons_in(active)
    if not queue.ready and not len(earlier):
        raise NothingToTeachError(_why_empty(queue))
    if active.manifest.features != base_model.manifest.features:
        message = tr("“{title}” grew from a model that isn't here. Activate another, then teach.")
        raise PestloupeError(message.format(title=active.manifest.title))

    own, faults = lessons_of(station, base_model, queue.ready, progress, earlier)
    carried = from_elsewhere(station, earlier)
    merged = np.array([taxonomy.current_id(label) for label in carried.labels.tolist()], np.str_)
    lessons = own + replace(carried, labels=merged)
    trial = Trial(base, lessons, taxonomy)
    steps = iter(range(_HEADS_TAUGHT))

    def learn(some: Lessons, *, tuned: bool) -> Head:
        progress(next(steps), _HEADS_TAUGHT)
        head = taught_head(base, some)
        return tuned_head(base, head, some) if tuned else head

    was_tuned = active.manifest.method == "fine_tuned"
    old = trial.answers(partial(learn, tuned=was_tuned), earlier, active.head)

    def candidate_of(some: Lessons, *, tuned: bool) -> tuple[Candidate, Answers]:
        head = learn(some, tuned=tuned)
        new = trial.answers(partial(learn, tuned=tuned), some, head)
        proof = trial.proof(
            old,
            new,
            lambda label: watch_state_of(label, taxonomy, watch_list).state.needs_attention,
        )
        candidate = Candidate(
            proof=proof,
            replaces=active.manifest.version,
            is_fine_tuned=tuned,
            unreadable=tuple(map(str, faults)),
            base=base_model,
            head=head,
            lessons=some,
            queued=_fingerprint(queue),
        )
        return candidate, new

    draft, draft_answers = candidate_of(lessons, tuned=False)
    box_gate, boxes = teach_box_gate(station, base_model, active, draft.head, lessons, progress)
    draft = replace(draft, box_gate=box_gate, boxes=boxes)
    if on_draft is not None:
        on_draft(draft)
    viewed = with_views(station, base_model, lessons, queue.ready, progress)
    tuned, tuned_answers = candidate_of(viewed, tuned=True)
    is_no_worse = len(tuned.proof.concerns) <= len(draft.proof.concerns)
    is_better = is_no_worse and trial.helps(draft_answers, tuned_answers)
    best, answers = (tuned, tuned_answers) if is_better else (draft, draft_answers)
    if base_model.pack.has_arrays(SCALE):
        return best  # Its network takes the readings, and a gate would count them twice.
    gate, readings = teach_gate(station, best.head, lessons, answers)
    return replace(best, gate=gate, readings=readings, box_gate=box_gate, boxes=boxes)


def prepare_teaching(station: Station, task: str, queue: Queue, progress: Progress) -> None:
    """Caches the augmented views, which take most of a first teaching's time."""
    base = _base_of(station, load_model(station, active_version(station, task)))
    augmented_views(station, base, queue.ready, (one.label for one in queue.ready), progress)


def activate_candidate(station: Station, candidate: Candidate, *, force: bool = False) -> Version:
    """Saves it as a version and puts it in force. `force` is for one that is worse."""
    task = candidate.base.manifest.task
    is_current = _fingerprint(teach_queue(station, task)) >= candidate.queued
    if not is_current or active_version(station, task) != candidate.replaces:
        message = tr("A name or the active model has changed since this was taught. Teach again.")
        raise PestloupeError(message)
    if candidate.proof.concerns and not force:
        lead = tr("The new model is worse than the active one, so it was not activated.")
        raise WorseModelError(" ".join([lead, *candidate.proof.concerns]))
    # The only labels that it can drop are those whose examples people have taken back.
    return activate_model(station, save_candidate(station, candidate), force=True)


def _base_of(station: Station, active: Model) -> Model:
    wanted = active.manifest.base or active.manifest.version
    is_here = wanted in pack_folders(station)
    if not is_here and any(one.task == active.manifest.task for one in outgrown_models(station)):
        message = tr(
            "This release has replaced the model that “{title}” grew from. Carry its lessons over "
            "first, in the File menu or with: pestloupe models carry-over --activate"
        )
        raise PestloupeError(message.format(title=active.manifest.title))
    return load_model(station, wanted if is_here else BUNDLED[active.manifest.task])


def _fingerprint(queue: Queue) -> frozenset[object]:
    return frozenset((example.find_id, example.label, example.box) for example in queue.ready)


def _why_empty(queue: Queue) -> str:
    if queue.waiting:
        message = tr(
            "Nothing to teach yet. Names that wait for an expert: {count:,}. "
            "A station with no expert can teach from its inspectors' names."
        )
        return message.format(count=queue.waiting)
    return tr("Nothing to teach yet. Confirm or correct some finds first.")
