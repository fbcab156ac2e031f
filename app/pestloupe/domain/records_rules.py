"""Which name stands for a find, who may set one aside, and when people disagree."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from pestloupe.domain.records import UNKNOWN, Determination, Find, Name
from pestloupe.domain.suggestion import Flaw, Suggestion, Verdict, is_small
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.domain.watch import Watch, WatchList, WatchState, watch_state, watch_state_of

ALARM_ORDER = tuple(WatchState)
"""The most alarming first."""


def name_of_label(label_id: str, taxonomy: Taxonomy) -> Name:
    label = taxonomy.label(label_id)
    return Name(label.taxon, label.id)


def after_merges(name: Name, taxonomy: Taxonomy) -> Name:
    """A name that the taxonomy lacks stays as it was given."""
    if name.label and taxonomy.has_label(name.label):
        return name_of_label(name.label, taxonomy)
    if name.taxon and taxonomy.has_taxon(name.taxon):
        return Name(taxonomy.taxon(name.taxon).id, name.label)
    return name


def supported_name(suggestion: Suggestion | None, taxonomy: Taxonomy) -> Name | None:
    """What Enter accepts: the label if identified, the group if uncertain, else nothing."""
    if suggestion is None:
        return None
    if suggestion.verdict is Verdict.IDENTIFIED:
        return after_merges(Name(label=suggestion.candidates[0].label), taxonomy)
    if suggestion.verdict is Verdict.UNCERTAIN and suggestion.group:
        return after_merges(Name(suggestion.group.taxon), taxonomy)
    return None


def name_of_find(find: Find, taxonomy: Taxonomy) -> Name | None:
    """A person's, or else the model's."""
    if find.determination:
        return after_merges(find.determination.name, taxonomy)
    # Beside the status that a photo has from its regions, the model's would pass for a person's.
    return None if find.by_regions else supported_name(find.suggestion, taxonomy)


def part_in_view(finds: Iterable[Find], taxonomy: Taxonomy) -> str | None:
    """Such as a wing, if the model's best label for each of the finds is of that part."""

    def part_of(suggestion: Suggestion | None) -> str | None:
        if suggestion is None or suggestion.verdict is Verdict.UNKNOWN:
            return None
        best = suggestion.candidates[0].label
        return taxonomy.label(best).part if taxonomy.has_label(best) else None

    parts = {part_of(find.suggestion) for find in finds}
    return parts.pop() if len(parts) == 1 else None


def flaws_on_record(find: Find) -> tuple[Flaw, ...]:
    """For scoring its features again. A model that was taught small boxes omits that one."""
    flaws = find.suggestion.flaws if find.suggestion else ()
    area = find.box or find.evidence
    is_omitted = not find.seconds and Flaw.SMALL not in flaws and is_small(area.width, area.height)
    return (Flaw.SMALL, *flaws) if is_omitted else flaws


def unsettled(determinations: Sequence[Determination]) -> list[Determination]:
    """Those that no later one has set aside."""
    replaced = {old for determination in determinations for old in determination.replaces}
    return [determination for determination in determinations if determination.id not in replaced]


def replaced_by(
    determinations: Sequence[Determination], *, author: str, confirmed: bool
) -> list[Determination]:
    """An expert settles everything before them. An inspector only changes their own mind.

    Those already set aside are included, or undoing what did so would reopen them.
    """
    return [old for old in determinations if confirmed or old.author == author]


def standing(determinations: Sequence[Determination]) -> Determination | None:
    """The latest confirmed name that is not set aside, or else the latest tentative one."""
    return max(reversed(unsettled(determinations)), key=lambda one: one.confirmed, default=None)


def conflict(first: Name, second: Name, taxonomy: Taxonomy) -> bool:
    """A genus does not contradict its species, and "unknown" contradicts nothing."""
    first, second = after_merges(first, taxonomy), after_merges(second, taxonomy)
    if first == second or UNKNOWN in (first, second):
        return False
    one, other = first.taxon, second.taxon
    if one and other and taxonomy.has_taxon(one) and taxonomy.has_taxon(other):
        return not (taxonomy.is_within(one, other) or taxonomy.is_within(other, one))
    return first.id != second.id


def judge(
    determinations: Sequence[Determination],
    suggestion: Suggestion | None,
    taxonomy: Taxonomy,
    watch_list: WatchList,
) -> tuple[bool, Watch | None]:
    """Whether a find is disputed, and its watch state: the most alarming of the open opinions.

    The model has a say against an inspector, and none once an expert has named the find.
    """
    opinions = unsettled(determinations)
    if not opinions:
        return False, watch_state(suggestion, taxonomy, watch_list) if suggestion else None
    names = [opinion.name for opinion in opinions]
    disputed = any(conflict(*pair, taxonomy) for pair in combinations(names, 2))
    if not any(opinion.confirmed for opinion in opinions):
        supported = supported_name(suggestion, taxonomy)
        if supported and any(conflict(supported, name, taxonomy) for name in names):
            disputed, names = True, [*names, supported]
    watches = [watch_state_of(name.id, taxonomy, watch_list) for name in names if name.id]
    if UNKNOWN in names:
        watches.append(Watch(WatchState.CANNOT_TELL, tr("It was determined as unknown.")))
        # "I don't know" must not clear what the model has flagged.
        watches += [watch_state(suggestion, taxonomy, watch_list)] if suggestion else []
    return disputed, min(watches, key=lambda watch: ALARM_ORDER.index(watch.state))
