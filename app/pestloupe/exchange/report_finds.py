"""What a report says of each find: who named it what, and what the watch list makes of that."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from pestloupe.domain.counts import Size, size_text
from pestloupe.domain.records import Determination, Find, PastSuggestion, Status
from pestloupe.domain.records_text import choice_name, field_title, name_text
from pestloupe.domain.suggestion import Suggestion, Verdict, percent
from pestloupe.domain.taxonomy import Taxonomy, stage_name
from pestloupe.domain.text import local_moment, tr
from pestloupe.domain.watch import WatchState
from pestloupe.exchange.report_blocks import (
    Block,
    Field,
    Fields,
    Heading,
    Line,
    Notice,
    Picture,
    Pictures,
    Section,
    Span,
    Table,
    Text,
    lines,
)
from pestloupe.exchange.report_counts import ReportedCount, ReportedDamage, damage_line, state_span
from pestloupe.exchange.report_names import scientific

_CANDIDATES_SHOWN = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportedFind:
    number: int
    find: Find
    history: Sequence[PastSuggestion | Determination]
    pictures: list[Picture]
    file_problem: str = ""
    """Why the stored file could not be shown."""
    count: ReportedCount | None = None
    damage: ReportedDamage | None = None
    size: Size | None = None


def time_text(time: dt.datetime) -> str:
    """With the offset, since a report travels between time zones."""
    offset = time.isoformat(timespec="minutes")[16:]
    return f"{local_moment(time)} {offset}".strip()


def summary_table(finds: Sequence[ReportedFind], taxonomy: Taxonomy) -> Table:
    titles = [tr("No."), tr("Name"), tr("Standing"), tr("Specimen"), tr("Watch list")]
    rows = [
        [
            lines(str(reported.number)),
            _name_text(reported.find, taxonomy) + _measured_text(reported),
            _standing(reported.find),
            lines(reported.find.details.specimen),
            _watch_text(reported.find) + _regions_watch_text(reported),
        ]
        for reported in finds
    ]
    if any(reported.find.details.specimen for reported in finds):
        return Table(titles, [0.7, 4.3, 2.2, 2.6, 3.2], rows)
    del titles[3]
    for row in rows:
        del row[3]
    return Table(titles, [0.7, 6, 2.7, 3.6], rows)


def find_blocks(reported: ReportedFind, taxonomy: Taxonomy) -> list[Block]:
    find = reported.find
    title = Span(tr("Find {number}: ").format(number=reported.number))
    blocks: list[Block] = [Heading([title, *_name_text(find, taxonomy)[0]])]
    if reported.file_problem:
        blocks.append(Notice(lines(reported.file_problem), alarming=True))
    if reported.pictures:
        blocks.append(Pictures(reported.pictures))
    # Only the history may run on to the next page. Kept with the rest, it leaves pages half empty.
    blocks = [Section([*blocks, _detail_fields(reported, taxonomy)])]
    if rows := _history_rows(reported, taxonomy):
        titles = [tr("Time"), tr("By"), tr("Name"), tr("Standing")]
        blocks.append(Heading([Span(tr("History of determinations"))], level=2))
        blocks.append(Table(titles, [2.7, 2.4, 5.7, 2.2], rows))
    return blocks


def _determined_name(determination: Determination, find: Find, taxonomy: Taxonomy) -> Line:
    name = determination.name
    if name.id is None:
        return [Span(name_text(name, taxonomy))]
    return scientific(name.id, taxonomy, find.seconds)


def supported_line(suggestion: Suggestion, find: Find, taxonomy: Taxonomy) -> Line:
    """No more than the verdict supports: the best candidate of a doubtful model is no name."""
    if suggestion.verdict is Verdict.IDENTIFIED:
        best = suggestion.candidates[0]
        return [
            *scientific(best.label, taxonomy, find.seconds),
            Span(f" ({percent(best.probability)})"),
        ]
    if suggestion.verdict is Verdict.UNKNOWN:
        return [Span(tr("unknown to the model"))]
    if suggestion.group is None:
        return [Span(tr("uncertain"))]
    sure_of = tr(" ({probability}), uncertain within that group")
    probability = percent(suggestion.group.probability)
    return [
        *scientific(suggestion.group.taxon, taxonomy),
        Span(sure_of.format(probability=probability)),
    ]


def _name_text(find: Find, taxonomy: Taxonomy) -> Text:
    if find.determination:
        name_id = find.determination.name.id
        detail = taxonomy.label_detail(name_id) if name_id else ""
        return lines(_determined_name(find.determination, find, taxonomy), Span(detail, "quiet"))
    if find.by_regions:
        return lines(tr("Named by its regions"))
    if find.suggestion is None:
        return lines(tr("Not determined"))
    suggested = [Span(tr("Suggestion: ")), *supported_line(find.suggestion, find, taxonomy)]
    return lines(tr("Not determined"), suggested)


def _standing(find: Find) -> Text:
    dispute = Span(tr("Disputed"), "alarm") if find.disputed else None
    if find.determination is None:
        return lines(choice_name(find.status), dispute)
    return lines(choice_name(find.status), Span(find.determination.author, "quiet"), dispute)


def _watch_text(find: Find) -> Text:
    state = find.watch.state if find.watch else WatchState.CANNOT_TELL
    is_by_model = find.status is Status.UNREVIEWED and find.suggestion is not None
    return lines(
        state_span(state),
        Span(tr("By the model's suggestion only"), "quiet") if is_by_model else None,
    )


def _regions_watch_text(reported: ReportedFind) -> Text:
    """The photo of a card may be nothing to the model, and still hold a listed pest."""
    state = reported.count and not reported.find.by_regions and reported.count.sheet.watch
    return lines(Span(tr("Among its regions:"), "quiet"), state_span(state)) if state else []


def _measured_text(reported: ReportedFind) -> Text:
    measured: list[str | Span] = []
    if reported.count:
        tally = reported.count.sheet.tally
        text = tr("Counted: {total:,}")
        if tally.proposed:
            text = tr("Counted: {total:,}, with {proposed:,} not yet accepted")
        measured.append(text.format(total=tally.total, proposed=tally.proposed))
        measured.append(Span(reported.find.evidence.name, "quiet"))
    if reported.damage:
        share = reported.damage.share
        text = "{damage}" if share.checked_by else tr("Suggestion: {damage}")
        measured.append(text.format(damage=damage_line(share)))
    return lines(*measured)


def _detail_fields(reported: ReportedFind, taxonomy: Taxonomy) -> Fields:
    find, details = reported.find, reported.find.details
    values = {
        field_title("stage"): details.stage and stage_name(details.stage),
        field_title("condition"): details.condition and choice_name(details.condition),
        field_title("count"): details.count,
        field_title("specimen"): details.specimen,
        field_title("referred"): tr("Yes") if details.referred else None,
        tr("EPPO code"): _eppo_code(find, taxonomy),
        tr("Size"): reported.size and size_text(reported.size),
        tr("Box"): find.proposed_by and tr("The model's, not yet accepted"),
    }
    fields = [Field(tr("Standing"), _standing(find))]
    fields += [Field(title, lines(str(x))) for title, x in values.items() if x not in (None, "")]
    watch = _watch_text(find) + lines(Span(find.watch.reason if find.watch else "", "quiet"))
    fields.append(Field(tr("Watch list"), watch + _regions_watch_text(reported), wide=True))
    if details.notes:
        fields.append(Field(field_title("notes"), lines(details.notes), wide=True))
    return Fields(fields)


def _eppo_code(find: Find, taxonomy: Taxonomy) -> str | None:
    taxon = find.determination and find.determination.name.taxon
    return taxonomy.taxon(taxon).eppo_code if taxon and taxonomy.has_taxon(taxon) else None


def _history_rows(reported: ReportedFind, taxonomy: Taxonomy) -> list[list[Text]]:
    return [
        _suggestion_row(entry, reported.find, taxonomy)
        if isinstance(entry, PastSuggestion)
        else _determination_row(entry, reported.find, taxonomy)
        for entry in reported.history
    ]


def _determination_row(determination: Determination, find: Find, taxonomy: Taxonomy) -> list[Text]:
    basis = tr("Basis: {basis}").format(basis=choice_name(determination.basis))
    status = choice_name(Status.CONFIRMED if determination.confirmed else Status.TENTATIVE)
    if determination == find.determination:
        standing = lines(Span(status, "strong"), Span(tr("Stands"), "quiet"))
    else:
        is_replaced = any(determination.id in later.replaces for later in find.determinations)
        standing = lines(status, Span(tr("Superseded"), "quiet") if is_replaced else None)
    return [
        lines(time_text(determination.time)),
        lines(determination.author, Span(basis, "quiet")),
        lines(_determined_name(determination, find, taxonomy), Span(determination.note, "quiet")),
        standing,
    ]


def _suggestion_row(past: PastSuggestion, find: Find, taxonomy: Taxonomy) -> list[Text]:
    suggestion = past.suggestion
    candidates = "; ".join(
        f"{taxonomy.label_name(candidate.label)} {percent(candidate.probability)}"
        for candidate in suggestion.candidates[:_CANDIDATES_SHOWN]
    )
    flawed = tr("The evidence is of poor quality.") if suggestion.flaws else ""
    return [
        lines(time_text(past.time)),
        lines(tr("Model"), Span(suggestion.model, "quiet")),
        lines(supported_line(suggestion, find, taxonomy), Span(candidates, "quiet")),
        lines(tr("Suggestion only"), Span(flawed, "quiet")),
    ]
