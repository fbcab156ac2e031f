"""Reviewing many finds: which to lay out and in what order, and accepting only what was seen."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from pestloupe.domain.progress import Pause, no_pause
from pestloupe.domain.records import Basis, Find, Name, Role, Status
from pestloupe.domain.records_search import EVERYTHING, Filter, Order
from pestloupe.domain.suggestion import Candidate
from pestloupe.domain.text import tr
from pestloupe.workflows.determine import accept_suggestions, acceptable_name
from pestloupe.workflows.finds import get_find, get_finds
from pestloupe.workflows.search import search_finds, status_counts
from pestloupe.workflows.station import Station

_EXAMPLES = 12
_TO_LABEL_NEXT = 60


class Queue(StrEnum):
    WAITING = "waiting"
    DISPUTED = "disputed"
    ALL = "all"
    SUSPECT = "suspect"
    GROUPS = "groups"
    LABEL_NEXT = "label-next"
    CONTESTED = "contested"

    @property
    def is_advice(self) -> bool:
        """It comes from the model's features, in an order of its own."""
        return self in (Queue.SUSPECT, Queue.GROUPS, Queue.LABEL_NEXT, Queue.CONTESTED)


class Section(NamedTuple):
    title: str
    size: int


@dataclass(frozen=True)
class Listing:
    ids: list[str]
    sections: Sequence[Section] = ()
    """If there are any, they divide the ids between them."""
    likelier: Mapping[str, str] = field(default_factory=dict)
    """By find, the label that the other confirmed finds point to."""


@dataclass(frozen=True, slots=True)
class Query:
    source: Queue | tuple[str, ...] = Queue.WAITING
    """A queue, or the ids of some finds."""
    wanted: Filter = EVERYTHING
    order: Order | None = Order.LEAST_CERTAIN
    """None puts each find beside its look-alikes."""


def list_finds(station: Station, query: Query, pause: Pause = no_pause) -> Listing:
    source, wanted = query.source, query.wanted
    if isinstance(source, tuple):
        matching = set(search_finds(station, wanted))
        return Listing([one for one in dict.fromkeys(source) if one in matching])
    if source.is_advice:
        return _advice(station, source, set(search_finds(station, wanted)), pause)
    if source is Queue.DISPUTED:
        wanted = replace(wanted, disputed=True)
    elif source is Queue.WAITING:
        waiting = _waiting_statuses(station)
        wanted = replace(wanted, statuses=waiting & (wanted.statuses or waiting))
        if not wanted.statuses:
            return Listing([])
    ids = search_finds(station, wanted, query.order or Order.NEWEST)
    if query.order is None and ids:
        from pestloupe.workflows import expert_help  # Late, here and below: it brings numpy.

        # Each pass puts its own kind of evidence first, and leaves the rest in their order.
        for task in reversed(_diagnosed_tasks(station)):
            ids = expert_help.order_by_similarity(station, ids, task=task, pause=pause)
    return Listing(ids)


def queue_counts(station: Station) -> dict[Queue, int]:
    """Of the queues that can be counted without the model."""
    statuses = status_counts(station)
    return {
        Queue.WAITING: sum(statuses[status] for status in _waiting_statuses(station)),
        Queue.DISPUTED: len(search_finds(station, Filter(disputed=True))),
        Queue.ALL: sum(statuses.values()),
    }


def accept_as_seen(
    station: Station, seen: Sequence[Find], *, basis: Basis = Basis.PHOTO
) -> list[str]:
    """As `accept_suggestions`, but leaves a find whose name has changed since it was shown."""
    with station.change(tr("Confirm")):
        taxonomy = station.taxonomy
        shown = {find.id: acceptable_name(find, taxonomy) for find in seen}
        unchanged = [
            find.id
            for find in get_finds(station, shown)
            if acceptable_name(find, taxonomy) == shown[find.id]
        ]
        return accept_suggestions(station, unchanged, basis=basis)


def uphold_as_seen(
    station: Station, seen: Sequence[Find], *, basis: Basis = Basis.PHOTO
) -> list[str]:
    """As `accept_as_seen`, and records the second look, so that the name is no longer suspect."""
    from pestloupe.workflows import expert_help

    with station.change(tr("Confirm")):
        accepted = accept_as_seen(station, seen, basis=basis)
        if station.user.role is Role.EXPERT:
            expert_help.dismiss_suspects(station, accepted)
        return accepted


def pooled_candidates(finds: Sequence[Find]) -> tuple[Candidate, ...]:
    """The model's candidates by their mean probability over these finds, best first."""
    suggestions = [find.suggestion for find in finds if find.suggestion]
    sums: dict[str, float] = defaultdict(float)
    for suggestion in suggestions:
        for candidate in suggestion.candidates:
            sums[candidate.label] += candidate.probability
    ranked = sorted(sums, key=lambda label: -sums[label])
    return tuple(Candidate(label, sums[label] / len(suggestions)) for label in ranked)


def confirmed_examples(station: Station, find_id: str, name: Name | None) -> list[Find]:
    """The newest confirmed finds of a name, or with no name those that look most like this one."""
    if name is None:
        from pestloupe.workflows import expert_help

        task = get_find(station, find_id).evidence.media
        ids = expert_help.similar_confirmed(station, find_id, _EXAMPLES, task=task)
    else:
        taxon = None if name.label else name.taxon
        confirmed = frozenset({Status.CONFIRMED})
        ids = search_finds(station, Filter(taxon=taxon, label=name.label, statuses=confirmed))
    finds = get_finds(station, [one for one in ids[: 4 * _EXAMPLES] if one != find_id])
    return [find for find in finds if not find.disputed][:_EXAMPLES]


def _waiting_statuses(station: Station) -> frozenset[Status]:
    is_expert = station.user.role is Role.EXPERT
    return frozenset({Status.UNREVIEWED, Status.TENTATIVE} if is_expert else {Status.UNREVIEWED})


def _diagnosed_tasks(station: Station) -> list[str]:
    """So that a station with no recordings never loads their model."""
    query = "SELECT DISTINCT media FROM find_index WHERE model IS NOT NULL ORDER BY media"
    return station.database.column(query)


def _advice(station: Station, queue: Queue, matching: set[str], pause: Pause) -> Listing:
    if not matching:
        return Listing([])
    from pestloupe.workflows import expert_help, second_opinion

    if queue is Queue.CONTESTED:
        contested = second_opinion.contested_finds(station, pause)
        return Listing([one for one in contested if one in matching])
    tasks = _diagnosed_tasks(station)
    if queue is Queue.LABEL_NEXT:
        best = (
            one
            for task in tasks
            for one in expert_help.label_next(station, _TO_LABEL_NEXT, task=task, pause=pause)
        )
        return Listing([one for one in best if one in matching])
    if queue is Queue.SUSPECT:
        suspects = {
            one.find_id: one.likelier
            for task in tasks
            for one in expert_help.suspect_labels(station, task=task, pause=pause)
        }
        return Listing([one for one in suspects if one in matching], likelier=suspects)
    groups = [
        members
        for task in tasks
        for group in expert_help.unknown_groups(station, task=task, pause=pause)
        if (members := [one for one in group if one in matching])
    ]
    title = tr("Group {number}  ·  {count:,} alike")
    return Listing(
        [one for group in groups for one in group],
        [
            Section(title.format(number=number, count=len(group)), len(group))
            for number, group in enumerate(groups, start=1)
        ],
    )
