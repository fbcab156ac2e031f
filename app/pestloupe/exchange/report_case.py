"""What a case's report says, from its title to its signatures."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pestloupe.domain.counts import Tally
from pestloupe.domain.records import Case, Evidence, Find, Status, User
from pestloupe.domain.records_rules import name_of_find
from pestloupe.domain.records_text import choice_name, extent_text, field_title
from pestloupe.domain.specimens import SpecimenDiagnosis
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import local_date, local_number, term, tr, translation_notice
from pestloupe.domain.watch import WatchList, WatchState, watch_state_of
from pestloupe.domain.watch_coverage import Coverage, Reach
from pestloupe.exchange.report_blocks import (
    Block,
    Field,
    Fields,
    Heading,
    Line,
    Notice,
    Paragraph,
    Report,
    Section,
    Signatures,
    Span,
    Table,
    Text,
    lines,
)
from pestloupe.exchange.report_counts import count_blocks, damage_blocks, total_blocks
from pestloupe.exchange.report_finds import ReportedFind, find_blocks, summary_table, time_text
from pestloupe.exchange.report_names import scientific
from pestloupe.exchange.report_readings import ReportedReadings, readings_blocks
from pestloupe.exchange.report_specimens import specimen_blocks

_MOST_MISSED_ENTRIES_NAMED = 500
_MOST_LISTED_NAMED = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class CaseFacts:
    case: Case
    finds: Sequence[ReportedFind]
    withdrawn_finds: int
    taxonomy: Taxonomy
    watch_list: WatchList
    coverage: Coverage
    """Of the `models`."""
    models: dict[str, str]
    """The titles, by version, of the active models for this case's kinds of evidence."""
    issuer: User
    time: dt.datetime
    issue: int
    """1 for the case's first report."""
    specimens: Sequence[SpecimenDiagnosis] = ()
    readings: ReportedReadings | None = None
    only_counted: Sequence[Find] = ()
    """The regions that are in their photo's count, and have no section of their own."""
    tallies: Sequence[Tally] = ()
    """Of every photo that has a region or was counted, if the case has a count."""

    @property
    def every_find(self) -> list[Find]:
        return [*(reported.find for reported in self.finds), *self.only_counted]

    @property
    def unconfirmed(self) -> int:
        return sum(find.status is not Status.CONFIRMED or find.disputed for find in self.every_find)

    @property
    def preliminary(self) -> bool:
        """A case with no finds has had no expert's word either."""
        return self.unconfirmed > 0 or not self.finds


def case_report(facts: CaseFacts) -> Report:
    blocks: list[Block] = [
        *_notices(facts),
        Heading([Span(tr("Case"))]),
        _case_fields(facts.case),
        *total_blocks(facts.tallies, facts.taxonomy),
    ]
    if facts.finds:
        blocks += [Heading([Span(tr("Finds"))]), summary_table(facts.finds, facts.taxonomy)]
        blocks.append(Paragraph(lines(Span(facts.coverage.summary, "quiet"))))
    if facts.withdrawn_finds:
        withdrawn = tr("Finds that were withdrawn, and are not shown: {count}.")
        blocks.append(
            Paragraph(lines(Span(withdrawn.format(count=facts.withdrawn_finds), "quiet")))
        )
    for reported in facts.finds:
        blocks += find_blocks(reported, facts.taxonomy)
        if reported.count:
            blocks += count_blocks(reported.number, reported.count, facts.taxonomy)
        if reported.damage:
            blocks.append(Section(damage_blocks(reported.number, reported.damage)))
    numbers = {reported.find.id: reported.number for reported in facts.finds}
    numbers |= {find.id: numbers[find.evidence.id] for find in facts.only_counted}
    blocks += [Section(specimen_blocks(one, numbers, facts.taxonomy)) for one in facts.specimens]
    blocks += readings_blocks(facts.readings) if facts.readings else []
    blocks += [
        Section(_watch_list_blocks(facts)),
        *_model_blocks(facts),
        *_file_blocks(facts.finds),
    ]
    blocks += [Heading([Span(tr("Signatures"))]), _signatures()]
    footer = tr("Issue {issue} of this report, made with Pestloupe by {user} on {time}")
    footer = footer.format(issue=facts.issue, user=facts.issuer.name, time=time_text(facts.time))
    return Report(
        title=tr("Inspection report"),
        reference=facts.case.reference,
        author=facts.issuer.name,
        preliminary=facts.preliminary,
        mark=tr("PRELIMINARY") if facts.preliminary else tr("NAMES CONFIRMED"),
        footer=f"{footer}\n{translation_notice()}".strip(),
        page_text=tr("Page {page} of {pages}"),
        blocks=blocks,
    )


def _notices(facts: CaseFacts) -> list[Block]:
    total = len(facts.every_find)
    if not total:
        standing = tr("No find has been recorded in this case, and no expert has confirmed it.")
    elif facts.preliminary:
        standing = tr(
            "Finds that still await an expert's confirmation: {count} of {total}. "
            "Their names may change."
        ).format(count=facts.unconfirmed, total=total)
    else:
        standing = tr("An expert has confirmed the determination of every find.")
    # A card that goes by its regions would count one of them again.
    own = [find for find in facts.every_find if not find.by_regions]
    states = [find.watch.state if find.watch else WatchState.CANNOT_TELL for find in own]
    alerts: list[Line] = []
    for state, text in (
        (WatchState.LISTED, tr("Finds on the watch list: {count} of {total}.")),
        (WatchState.MAYBE, tr("Finds that may be on the watch list: {count} of {total}.")),
        (WatchState.CANNOT_TELL, tr("Finds not checked against the list: {count} of {total}.")),
    ):
        if state in states:
            is_listed = state is WatchState.LISTED
            sentence = text.format(count=states.count(state), total=total)
            alerts.append([Span(sentence, "alarm" if is_listed else "caution")])
            alerts += _listed_names(own, facts.taxonomy, facts.watch_list) if is_listed else []
    limit = tr(
        "This report covers only the finds below, and says nothing of the rest of the goods. "
        "A name that is not on the loaded watch list may still be regulated."
    )
    notice = lines(*alerts, Span(standing, "strong"), limit)
    return [Notice(notice, alarming=facts.preliminary or bool(alerts))]


def _listed_names(finds: Sequence[Find], taxonomy: Taxonomy, watch_list: WatchList) -> list[Line]:
    """What a reader needs first. A name that is not itself the listed one is left to the table."""
    names: Counter[tuple[str, bool]] = Counter()
    for find in finds:
        if find.watch and find.watch.state is WatchState.LISTED:
            name = name_of_find(find, taxonomy)
            own = watch_state_of(name.id, taxonomy, watch_list) if name and name.id else None
            if name and name.id and own and own.state is WatchState.LISTED:
                names[name.id, find.determination is None] += 1
    named = [
        [
            *scientific(name_id, taxonomy),
            Span(f": {local_number(count)}"),
            Span(f" ({tr('suggested by the model')})" if is_by_model else "", "quiet"),
        ]
        for (name_id, is_by_model), count in names.most_common(_MOST_LISTED_NAMED)
    ]
    if more := len(names) - len(named):
        named.append([Span(tr("And {count:,} more.").format(count=more))])
    return named


def _case_fields(case: Case) -> Fields:
    values = {
        "date": local_date(case.date),
        "inspector": case.inspector,
        "place": case.place,
        "priority": choice_name(case.priority),
        "pathway": case.pathway and choice_name(case.pathway),
        "commodity": case.commodity,
        "origin": case.origin,
        "consignment_number": case.consignment_number,
        "certificate_number": case.certificate_number,
        "lot_size": case.lot_size,
        "sample_size": case.sample_size,
        "action_taken": case.action_taken,
        "notes": case.notes,
    }
    return Fields(
        [
            Field(field_title(name), lines(str(value)), wide=name in ("action_taken", "notes"))
            for name, value in values.items()
            if value not in (None, "")
        ]
    )


def _watch_list_blocks(facts: CaseFacts) -> list[Block]:
    watch_list = facts.watch_list
    values = {
        tr("List"): term(watch_list.name),
        tr("Source"): term(watch_list.source) or tr("Not stated"),
        tr("Date"): watch_list.date or tr("Not stated"),
        tr("Scope"): watch_list.scope_name(facts.taxonomy),
        tr("Gaps"): term(watch_list.gaps),
    }
    fields = [Field(title, lines(value), wide=True) for title, value in values.items() if value]
    return [Heading([Span(tr("The watch list"))]), Fields(fields)]


def _model_blocks(facts: CaseFacts) -> list[Block]:
    model = tr("Active model: {title}, version {version}.")
    role = tr("A model only suggests. A person determines.")
    named = [model.format(title=title, version=version) for version, title in facts.models.items()]
    introduction = " ".join([*named, role])
    blocks: list[Block] = [
        Heading([Span(tr("The model, and what it cannot recognise"))]),
        Paragraph(lines(introduction, Span(facts.coverage.summary, "strong"))),
    ]
    reached = (Reach.NAMED, Reach.SOME_MEMBERS)
    rows = [
        [lines(row.entry.text), lines(row.text)]
        for row in facts.coverage.rows
        if row.reach in reached
    ]
    if rows:
        blocks.append(Table([tr("Entry on the list"), tr("What the model can name")], [1, 2], rows))
    missed = sorted(row.entry.name for row in facts.coverage.rows if row.reach not in reached)
    # A longer list would bury the case. The table above still tells which entries are meant.
    if 0 < len(missed) <= _MOST_MISSED_ENTRIES_NAMED:
        names = tr("It cannot name: {names}.").format(names=", ".join(missed))
        blocks.append(Paragraph(lines(Span(names, "quiet"))))
    return blocks


def _file_blocks(finds: Sequence[ReportedFind]) -> list[Block]:
    by_evidence: dict[str, list[ReportedFind]] = {}
    for reported in finds:
        by_evidence.setdefault(reported.find.evidence.id, []).append(reported)
    rows = [
        [
            lines(", ".join(str(reported.number) for reported in group)),
            _file_text(group[0].find.evidence, group[0].file_problem),
            _capture_text(group[0].find.evidence),
        ]
        for group in by_evidence.values()
    ]
    titles = [tr("Finds"), tr("Original file and its SHA-256"), tr("Taken")]
    return [Heading([Span(tr("Files"))]), Table(titles, [1.1, 8.4, 3.5], rows)] if rows else []


def _file_text(evidence: Evidence, problem: str) -> Text:
    size = tr("{extent}, {size:,} bytes. Added by {user} on {time}.").format(
        extent=extent_text(evidence),
        size=evidence.size,
        user=evidence.added_by,
        time=time_text(evidence.added_at),
    )
    return lines(
        evidence.name, Span(evidence.sha256, "code"), Span(size, "quiet"), Span(problem, "alarm")
    )


def _capture_text(evidence: Evidence) -> Text:
    has_position = evidence.latitude is not None and evidence.longitude is not None
    position = f"{evidence.latitude:.5f}, {evidence.longitude:.5f}" if has_position else ""
    time = time_text(evidence.taken_at) if evidence.taken_at else tr("Time not recorded")
    return lines(time, Span(position, "quiet"))


def _signatures() -> Signatures:
    statement = tr("Signing attests the determinations and the details above.")
    return Signatures(
        lines(Span(statement, "quiet")),
        [
            [tr("Inspector's name"), tr("Signature"), tr("Date")],
            [tr("Expert's name"), tr("Signature"), tr("Date")],
        ],
    )
