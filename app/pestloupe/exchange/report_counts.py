"""What a report says of a photo's counted regions, and of a leaf's damage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from pestloupe.domain.counts import (
    Sheet,
    Tally,
    TallyRow,
    counted_name,
    finder_labels_text,
    millimetres_text,
    repeats_text,
    summed_rows,
)
from pestloupe.domain.damage_share import DamageShare
from pestloupe.domain.records import Name
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import local_number, tr
from pestloupe.domain.watch import WatchState, state_name
from pestloupe.exchange.report_blocks import (
    Block,
    Heading,
    Paragraph,
    Picture,
    Pictures,
    Span,
    Table,
    Text,
    lines,
)
from pestloupe.exchange.report_names import scientific

Lengths = Mapping[Name | None, Sequence[float]]


@dataclass(frozen=True, slots=True)
class ReportedCount:
    sheet: Sheet
    lengths: Lengths
    """In millimetres, of the regions that have a size."""
    pictures: list[Picture]


@dataclass(frozen=True, slots=True)
class ReportedDamage:
    share: DamageShare
    pictures: list[Picture]


def count_blocks(number: int, count: ReportedCount, taxonomy: Taxonomy) -> list[Block]:
    tally = count.sheet.tally
    title = tr("Count on find {number}: {total:,}").format(number=number, total=tally.total)
    blocks: list[Block] = [Heading([Span(title)])]
    if count.pictures:
        blocks.append(Pictures(count.pictures, wide=True))
    if tally.rows:
        blocks.append(_table(tally.rows, count.lengths, taxonomy))
    notes = filter(None, [*_notes(count), finder_labels_text(tally, taxonomy)])
    return [*blocks, Paragraph(lines(*(Span(note, "quiet") for note in notes)))]


def total_blocks(tallies: Sequence[Tally], taxonomy: Taxonomy) -> list[Block]:
    """A survey's result. Nothing for a single photo, whose own count says the same."""
    if len(tallies) < 2 or not (rows := summed_rows(tallies)):
        return []
    title = tr("Count on all {photos:,} counted photos: {total:,}")
    heading = title.format(photos=len(tallies), total=sum(row.total for row in rows))
    proposed = sum(tally.proposed for tally in tallies)
    notes = [
        tr("Counted by the model, and not yet accepted: {count:,}.").format(count=proposed)
        * bool(proposed),
        tr("An insect that is on two photos counts twice."),
    ]
    return [
        Heading([Span(heading)]),
        _table(rows, {}, taxonomy),
        Paragraph(lines(*(Span(note, "quiet") for note in notes))),
    ]


def damage_blocks(number: int, damage: ReportedDamage) -> list[Block]:
    share = damage.share
    blocks: list[Block] = [Heading([Span(tr("Damage on find {number}").format(number=number))])]
    if damage.pictures:
        blocks.append(Pictures(damage.pictures))
    if share.checked_by:
        standing = tr("Checked by {user}.").format(user=share.checked_by)
    else:
        standing = tr("A suggestion of the model {model}. Nobody has checked it.")
        standing = standing.format(model=share.model)
    return [*blocks, Paragraph(lines(Span(damage_line(share), "strong"), Span(standing, "quiet")))]


def damage_line(share: DamageShare) -> str:
    if share.percent is None:
        return tr("No leaf was found, so there is no damaged share.")
    return tr("{percent:.1f}% of the leaf is damaged.").format(percent=share.percent)


def state_span(state: WatchState) -> Span:
    if state is WatchState.LISTED:
        return Span(state_name(state), "alarm")
    return Span(state_name(state), "caution" if state.needs_attention else "plain")


def _table(rows: Sequence[TallyRow], lengths: Lengths, taxonomy: Taxonomy) -> Table:
    titles = [tr("Name"), tr("Count"), tr("Named by a person"), tr("Named by the model")]
    shares = [3.6, 1.1, 1.5, 1.5]
    if lengths:
        titles, shares = [*titles, tr("Length, mm")], [*shares, 1.9]
    cells = [_row(row, lengths, taxonomy) for row in rows]
    return Table([*titles, tr("Watch list")], [*shares, 4.2], cells)


def _row(row: TallyRow, lengths: Lengths, taxonomy: Taxonomy) -> list[Text]:
    name_id = row.name and row.name.id
    name = scientific(name_id, taxonomy) if name_id else counted_name(row.name, taxonomy)
    cells = [
        lines(name),
        lines(Span(local_number(row.total), "strong")),
        *(lines(local_number(named) if named else "") for named in (row.by_person, row.by_model)),
    ]
    if lengths:
        cells.append(_lengths_text(lengths.get(row.name, ())))
    states = [
        [state_span(state), Span(f" ({local_number(number)})" if len(row.watches) > 1 else "")]
        for state, number in row.watches
    ]
    basis = "" if row.by_person else tr("By the model's suggestion only")
    return [*cells, lines(*states, Span(basis, "quiet"))]


def _lengths_text(lengths: Sequence[float]) -> Text:
    if len(lengths) < 2:
        return lines(*map(millimetres_text, lengths))
    spread = tr("{start} to {end}").format(
        start=millimetres_text(min(lengths)), end=millimetres_text(max(lengths))
    )
    return lines(millimetres_text(median(lengths)), Span(spread, "quiet"))


def _notes(count: ReportedCount) -> list[str]:
    sheet, tally = count.sheet, count.sheet.tally
    notes = [
        text.format(count=number)
        for number, text in (
            (tally.proposed, tr("Counted by the model, and not yet accepted: {count:,}.")),
            (tally.rejected, tr("Not counted, since a person rejected them: {count:,}.")),
            (tally.false_alarms, tr("Not counted, as false alarms it was taught: {count:,}.")),
        )
        if number
    ]
    notes += [repeats_text(tally.repeats)] * bool(tally.repeats)
    if sheet.finder:
        text = tr(
            "The finder was {model}, at a threshold of {threshold:.0%}. It can miss insects, "
            "and what it missed was not checked against the watch list."
        )
        notes.append(text.format(model=sheet.finder, threshold=sheet.threshold))
    if sheet.scale and count.lengths:
        text = tr(
            "Lengths are the median and the range of the regions' longer sides, at {scale:.4g} mm "
            "a pixel. A box takes in legs and wings."
        )
        notes.append(text.format(scale=sheet.scale.millimetres_a_pixel))
    return notes
