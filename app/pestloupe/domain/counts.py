"""A photo's regions as they are drawn and counted, and their sizes."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from pestloupe.domain.outlines import Corner, Outline, Point, Shape
from pestloupe.domain.overlaps import nearest_on_one_insect
from pestloupe.domain.records import Find, Name, Status
from pestloupe.domain.records_rules import ALARM_ORDER, supported_name
from pestloupe.domain.records_text import name_text
from pestloupe.domain.regions import Box
from pestloupe.domain.taxonomy import NOT_A_PEST, NOT_AN_INSECT, Taxonomy
from pestloupe.domain.text import local_number, tr
from pestloupe.domain.watch import Watch, WatchList, WatchState, watch_state_of

FALSE_ALARM_LABELS = frozenset({NOT_AN_INSECT, NOT_A_PEST})
"""A region that a person gives one of these is no annotation of an insect."""


class NamedBy(StrEnum):
    PERSON = "person"
    MODEL = "model"
    NOBODY = "nobody"


@dataclass(frozen=True, slots=True, kw_only=True)
class Mark:
    """As much of a region's find as drawing and counting need."""

    id: str
    box: Box
    outline: Outline | None = None
    proposed_by: str | None = None
    """The finder, until a person accepts it."""
    probability: float | None = None
    """The finder's, while it is proposed."""
    finder_label: str | None = None
    """What a finder that tells kinds apart calls it, until a person names it. Only a hint."""
    name: Name | None = None
    """A person's, or else the label that the identifier has `identified`."""
    named_by: NamedBy = NamedBy.NOBODY
    watch: WatchState | None = None
    """None until the identifier or a person has looked at it."""
    counts: bool = True
    """False for what a person has rejected, and for a false alarm that the model was taught."""
    number: int = 1
    """How many it stands for: the count in its details, if it has one."""
    is_repeat: bool = False
    """A merge found it on an insect that somebody had marked at another station."""

    @property
    def shape(self) -> Shape:
        return self.outline or self.box

    @property
    def is_fixed(self) -> bool:
        """Neither a threshold nor a rerun takes away a person's region, or a listed pest."""
        return self.proposed_by is None or self.watch is WatchState.LISTED


@dataclass(frozen=True, slots=True)
class TallyRow:
    name: Name | None
    """None for the insects that have no name yet."""
    by_person: int
    by_model: int
    unnamed: int
    watches: tuple[tuple[WatchState, int], ...]
    """How many have each state, the most alarming first."""

    @property
    def watch(self) -> WatchState:
        return self.watches[0][0]

    @property
    def total(self) -> int:
        return self.by_person + self.by_model + self.unnamed


@dataclass(frozen=True, slots=True)
class Tally:
    rows: tuple[TallyRow, ...] = ()
    """Those on the watch list first, then the largest, and the unnamed last."""
    proposed: int = 0
    """How many of the total nobody has accepted yet."""
    rejected: int = 0
    """Not in the total: a person said that they are no insects."""
    false_alarms: int = 0
    """Not in the total: the model says so, as it was taught."""
    repeats: int = 0
    """Not in the total: second regions on insects that were marked at two stations."""
    watch: WatchState | None = None
    """The most alarming among the regions that count. None if none does."""
    finder_labels: tuple[tuple[str, int], ...] = ()
    """How many of the total have each of the finder's own labels, the commonest first."""

    @property
    def total(self) -> int:
        return sum(row.total for row in self.rows)


@dataclass(frozen=True, slots=True)
class Scale:
    start: Corner
    end: Corner
    millimetres: float
    """Between the two points."""

    @property
    def millimetres_a_pixel(self) -> float:
        return self.millimetres / math.dist(self.start, self.end)


@dataclass(frozen=True, slots=True)
class Size:
    length_mm: float
    width_mm: float
    area_mm2: float | None
    """None for a box, which says little of the area of what is in it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    """Everything that is drawn on one photo."""

    marks: tuple[Mark, ...] = ()
    reserve: tuple[Mark, ...] = ()
    """The finder's boxes below the threshold. They are no finds until it is lowered."""
    finder: str | None = None
    """The version of the model that was last run on the photo."""
    threshold: float | None = None
    scale: Scale | None = None

    def at(self, threshold: float) -> "Sheet":
        """As it would be with another threshold, so that a slider can be followed at once."""
        marks: list[Mark] = []
        reserve: list[Mark] = []
        for mark in (*self.marks, *self.reserve):
            is_shown = mark.is_fixed or (mark.probability or 0) >= threshold
            (marks if is_shown else reserve).append(mark)
        return replace(self, marks=tuple(marks), reserve=tuple(reserve), threshold=threshold)

    @property
    def tally(self) -> Tally:
        return tally_of(self.marks)

    @property
    def watch(self) -> WatchState | None:
        return self.tally.watch


def most_alarming(states: Iterable[WatchState | None]) -> WatchState:
    """What nothing has looked at yet may be anything."""
    return min({state or WatchState.CANNOT_TELL for state in states}, key=ALARM_ORDER.index)


def watch_with_hint(
    watch: WatchState | None, finder_label: str, taxonomy: Taxonomy, watch_list: WatchList
) -> WatchState | None:
    """A finder has no verdict, so its label makes a box `maybe` at most, and never clears one."""
    is_doubt = (
        taxonomy.has_label(finder_label)
        and watch_state_of(finder_label, taxonomy, watch_list).state.needs_attention
    )
    return most_alarming([watch, WatchState.MAYBE]) if is_doubt else watch


def with_finder_label(find: Find, label: str, taxonomy: Taxonomy, watch_list: WatchList) -> Find:
    watch, own = find.watch, find.watch.state if find.watch else None
    if (state := watch_with_hint(own, label, taxonomy, watch_list)) and state is not own:
        reason = tr("The finder takes it for {name}, which is or may be listed.")
        watch = Watch(state, reason.format(name=taxonomy.label_name(label)))
    return replace(find, finder_label=label, watch=watch)


def with_named_regions(photo: Find, status: Status, state: WatchState, taxonomy: Taxonomy) -> Find:
    """`status` is the lowest among its regions, and `state` the most alarming.

    A photo in which the model saw an organism, or cause for alarm, still needs a name of its own.
    """
    seen = supported_name(photo.suggestion, taxonomy)
    if photo.watch is None or photo.watch.state.needs_attention or (seen and seen.taxon):
        return photo
    reason = tr("This goes by the names of its regions. What has no region was not checked.")
    return replace(photo, by_regions=status, watch=Watch(state, reason))


def is_false_alarm(identified_label: str | None, watch: WatchState | None) -> bool:
    """Of a box that nobody has accepted. It still counts if it could be a listed pest."""
    return identified_label == NOT_AN_INSECT and not (watch and watch.needs_attention)


def tally_of(marks: Sequence[Mark]) -> Tally:
    by_name: dict[Name | None, list[Mark]] = defaultdict(list)
    counting = [mark for mark in marks if mark.counts]
    for mark in (insects := _each_insect_once(counting)):
        by_name[mark.name].append(mark)
    rows = []
    for name, named in by_name.items():
        numbers = [sum(one.number for one in named if one.named_by is by) for by in NamedBy]
        by_person, by_model, unnamed = numbers
        states: Counter[WatchState] = Counter()
        for mark in named:
            states[mark.watch or WatchState.CANNOT_TELL] += mark.number
        rows.append(TallyRow(name, by_person, by_model, unnamed, _by_alarm(states)))
    rows.sort(key=_order_of_rows)
    left_out = Counter(mark.named_by for mark in marks if not mark.counts)
    # A rejection that is in dispute keeps its alarm.
    watches = [m.watch for m in marks if m.counts or (m.watch and m.watch.needs_attention)]
    hints = Counter(mark.finder_label for mark in marks if mark.counts and mark.finder_label)
    return Tally(
        tuple(rows),
        proposed=sum(mark.counts for mark in marks if mark.proposed_by),
        rejected=left_out[NamedBy.PERSON],
        false_alarms=left_out[NamedBy.MODEL],
        repeats=len(counting) - len(insects),
        watch=most_alarming(watches) if watches else None,
        finder_labels=tuple(hints.most_common()),
    )


def summed_rows(tallies: Iterable[Tally]) -> list[TallyRow]:
    """Of several photos, by name."""
    by_name: dict[Name | None, list[TallyRow]] = defaultdict(list)
    for tally in tallies:
        for row in tally.rows:
            by_name[row.name].append(row)
    summed = []
    for name, rows in by_name.items():
        states: Counter[WatchState] = Counter()
        for row in rows:
            states.update(dict(row.watches))
        numbers = [(row.by_person, row.by_model, row.unnamed) for row in rows]
        by_person, by_model, unnamed = map(sum, zip(*numbers, strict=True))
        summed.append(TallyRow(name, by_person, by_model, unnamed, _by_alarm(states)))
    return sorted(summed, key=_order_of_rows)


def _by_alarm(states: Counter[WatchState]) -> tuple[tuple[WatchState, int], ...]:
    return tuple((state, states[state]) for state in ALARM_ORDER if state in states)


def _order_of_rows(row: TallyRow) -> tuple[bool, bool, int]:
    return row.watch is not WatchState.LISTED, not row.name, -row.total


def _each_insect_once(marks: list[Mark]) -> list[Mark]:
    """Of a repeat and the region under it, the one that says more: an alarm, or else a name."""
    repeats = {mark.id: mark.box for mark in marks if mark.is_repeat}
    if not repeats:
        return marks
    drawn = {mark.id: mark.box for mark in marks if not mark.proposed_by}
    clicks = {mark.id for mark in marks if isinstance(mark.outline, Point)}
    pairs = nearest_on_one_insect(repeats, drawn, clicks)
    insects = {mark.id: [mark] for mark in marks}
    # A repeat goes to another only where the first region has been deleted.
    for repeat, first in sorted(pairs, key=lambda pair: pair[1] in repeats):
        if first in insects and len(insects.get(repeat, ())) == 1:
            insects[first] += insects.pop(repeat)

    def rank(mark: Mark) -> tuple[int, bool, int]:
        alarm = ALARM_ORDER.index(most_alarming([mark.watch]))
        order = min(alarm, ALARM_ORDER.index(WatchState.CANNOT_TELL))
        return order, mark.named_by is not NamedBy.PERSON, -mark.number

    def kept(group: list[Mark]) -> list[Mark]:
        # Only a person can tell which of two listed names is wrong.
        listed = {
            mark.name.taxon: mark
            for mark in sorted(group, key=rank, reverse=True)
            if mark.name and mark.watch is WatchState.LISTED
        }
        return list(listed.values()) if len(listed) > 1 else [min(group, key=rank)]

    return [mark for group in insects.values() for mark in kept(group)]


def repeats_text(count: int) -> str:
    return tr("Marked at two stations, and counted once: {count:,}.").format(count=count)


def counted_name(name: Name | None, taxonomy: Taxonomy) -> str:
    return name_text(name, taxonomy) if name else tr("Insect, not named")


def finder_labels_text(tally: Tally, taxonomy: Taxonomy) -> str:
    """Empty for a finder that calls everything an insect."""
    labels = "; ".join(
        f"{taxonomy.label_name(label)} ({local_number(count)})"
        for label, count in tally.finder_labels
    )
    return labels and tr("The finder's guess: {labels}").format(labels=labels)


def size_text(size: Size) -> str:
    length, width = millimetres_text(size.length_mm), millimetres_text(size.width_mm)
    if size.area_mm2 is None:
        return tr("{length} by {width} mm").format(length=length, width=width)
    text = tr("{length} by {width} mm, {area} mm²")
    return text.format(length=length, width=width, area=millimetres_text(size.area_mm2))


def millimetres_text(value: float) -> str:
    return local_number(value, ".2f" if value < 1 else ".1f" if value < 100 else ",.0f")
