"""Issuing a case's report as a PDF. The workspace keeps each one."""

import datetime as dt
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pestloupe.domain.counts_sections import set_apart
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.records import Case, Find, IssuedReport
from pestloupe.domain.regions import PHOTO, Region
from pestloupe.domain.suggestion import Verdict
from pestloupe.domain.text import Language, in_language, tr
from pestloupe.domain.watch_coverage import coverage
from pestloupe.exchange.report_case import CaseFacts, case_report
from pestloupe.exchange.report_counts import ReportedDamage
from pestloupe.exchange.report_finds import ReportedFind
from pestloupe.exchange.report_pdf import typeset
from pestloupe.media.files import FileError
from pestloupe.store.durable import make_folder, written_whole
from pestloupe.store.errors import explained
from pestloupe.workflows.background_diagnosis import diagnose_pending
from pestloupe.workflows.cases import get_case
from pestloupe.workflows.counts import read_sheet, size_of
from pestloupe.workflows.diagnose import diagnoser_for
from pestloupe.workflows.finds import find_ids_of_case, finds_of_case, history
from pestloupe.workflows.issued_reports import issued_reports, keep_report
from pestloupe.workflows.parallel import in_parallel, threads_for
from pestloupe.workflows.readings_report import reported_readings
from pestloupe.workflows.regions_damage import read_damages
from pestloupe.workflows.report_counts import count_picture, damage_picture, reported_count
from pestloupe.workflows.report_pictures import file_problem, find_pictures, picture_size
from pestloupe.workflows.specimen_diagnosis import diagnose_specimens
from pestloupe.workflows.station import Station

_LONGEST_NAME_STEM = 50


@dataclass(frozen=True, slots=True)
class ReportResult:
    issued: IssuedReport
    path: Path
    """The copy at the destination, or else the one that the workspace keeps."""
    warnings: tuple[str, ...]


def report_file_name(case: Case, issue: int | None = None) -> str:
    """A reference is typed text, so only its letters and digits may reach a path."""
    stem = re.sub(r"\W+", "-", case.reference).strip("-")[:_LONGEST_NAME_STEM]
    return f"report-{stem}-issue-{issue}.pdf" if issue else f"report-{stem}.pdf"


def issue_report(
    station: Station,
    case_id: str,
    *,
    destination: Path | None = None,
    overwrite: bool = False,
    language: Language | None = None,
    progress: Progress = no_progress,
) -> ReportResult:
    """A destination that ends in .pdf, or is a file already, is the file. Any other is a folder.

    If the destination can't be written, nothing is issued.
    """
    case = get_case(station, case_id)
    if case.withdrawn:
        message = tr("Case {reference} was withdrawn. To bring it back: pestloupe reinstate")
        raise PestloupeError(message.format(reference=case.reference))
    issue = len(issued_reports(station, case_id)) + 1
    target = _target(destination, report_file_name(case, issue), overwrite) if destination else None
    with (
        explained(Path(tempfile.gettempdir())),
        tempfile.TemporaryDirectory() as scratch,
        in_language(language),
    ):
        facts = _gather(station, case_id, issue, Path(scratch), progress)
        pdf = typeset(case_report(facts), Path(scratch))
    progress(1, 1)  # The last moment to cancel.
    with _written_if_all_goes_well(target, pdf.data):
        issued = keep_report(station, case_id, pdf.data, preliminary=facts.preliminary)
    problems = dict.fromkeys(find.file_problem for find in facts.finds if find.file_problem)
    return ReportResult(issued, target or issued.path, (*problems, *pdf.warnings))


def _target(destination: Path, name: str, overwrite: bool) -> Path:
    with explained(destination):
        is_named_as_file = destination.suffix.lower() == ".pdf" and not destination.is_dir()
        target = destination if is_named_as_file or destination.is_file() else destination / name
        if target.exists() and not overwrite:
            message = tr("{path} exists already. Choose another name, or replace it with --force.")
            raise PestloupeError(message.format(path=target))
    return target


@contextmanager
def _written_if_all_goes_well(target: Path | None, data: bytes) -> Iterator[None]:
    if target is None:
        yield
        return
    with explained(target.parent):
        make_folder(target.parent)
        with written_whole(target) as partial:
            partial.write_bytes(data)
            yield


def _is_only_a_card(photo: Find) -> bool:
    """Its count shows it, and where the model looked for a label that doesn't fit says nothing."""
    is_unknown = photo.suggestion is not None and photo.suggestion.verdict is Verdict.UNKNOWN
    return is_unknown and photo.determination is None


def _gather(
    station: Station, case_id: str, issue: int, folder: Path, progress: Progress
) -> CaseFacts:
    # So that no find goes unchecked against the list just because the window hasn't got to it.
    diagnose_pending(
        station,
        find_ids_of_case(station, case_id),
        progress=lambda done, total: progress(done, 2 * total),
    )
    # The counts come from the search table, and a snapshot would not see it brought up to date.
    station.workspace.refresh_index()
    with station.database.snapshot():
        time = dt.datetime.now(dt.UTC)
        case, every_find = get_case(station, case_id), finds_of_case(station, case_id)
        finds, only_counted = set_apart(every_find)
        photos = [one.id for one in finds if one.evidence.media == PHOTO and one.box is None]
        sheets = {photo: read_sheet(station, photo) for photo in photos}
        damages = read_damages(station, photos)
        histories = [history(station, find.id) for find in finds]
        withdrawn = find_ids_of_case(station, case_id, withdrawn=True)
        taxonomy, watch_list = station.taxonomy, station.watch_list

    media = dict.fromkeys(find.evidence.media for find in finds) or [PHOTO]
    threads = threads_for(len(finds))
    diagnosers = {one: diagnoser_for(station, one, threads=threads) for one in media}
    labels = tuple(label for diagnoser in diagnosers.values() for label in diagnoser.labels)
    regions: dict[str, list[tuple[int, Region]]] = defaultdict(list)
    for number, find in enumerate(finds, start=1):
        if find.region:
            regions[find.evidence.id].append((number, find.region))
    crowded = {find.evidence.id for find in only_counted}
    problem_of, size = cache(file_problem), picture_size(len(finds))

    def reported_find(row: int) -> ReportedFind:
        find = finds[row]
        evidence, sheet, damage = find.evidence, sheets.get(find.id), damages.get(find.id)
        # One region that has its own section is no count.
        if sheet and not (sheet.finder or len(sheet.marks) > 1):
            sheet = None
        pictures, of_count, of_damage, problem = [], [], [], problem_of(evidence)
        if not problem:
            try:
                diagnoser = diagnosers[find.evidence.media]
                if sheet and evidence.id in crowded:
                    of_count = [count_picture(evidence, sheet, folder)]
                if not (of_count and _is_only_a_card(find)):
                    numbered = regions[find.id]
                    pictures = find_pictures(find, numbered, diagnoser, taxonomy, folder, size)
                of_damage = [damage_picture(evidence, damage, folder)] if damage else []
            except FileError as error:
                problem = f"{find.evidence.name}: {error.cause}"
        return ReportedFind(
            number=row + 1,
            find=find,
            history=histories[row],
            pictures=pictures,
            file_problem=problem,
            count=reported_count(sheet, of_count) if sheet else None,
            damage=ReportedDamage(damage, of_damage) if damage else None,
            size=size_of(find, sheets[evidence.id].scale) if find.box else None,
        )

    # A worker would otherwise write its captions in the window's language.
    context, reported = copy_context(), list[ReportedFind]()
    for one in in_parallel(lambda row: context.copy().run(reported_find, row), range(len(finds))):
        progress(len(finds) + len(reported), 2 * len(finds))
        reported.append(one)
    # Among a survey's cards, even one with a single insect belongs in the sum.
    tallies = [sheet.tally for sheet in sheets.values() if sheet.finder or sheet.marks]
    return CaseFacts(
        case=case,
        finds=reported,
        withdrawn_finds=len(withdrawn),
        taxonomy=taxonomy,
        watch_list=watch_list,
        coverage=coverage(labels, taxonomy, watch_list),
        models={diagnoser.model: diagnoser.title for diagnoser in diagnosers.values()},
        issuer=station.user,
        time=time,
        issue=issue,
        specimens=diagnose_specimens(station, finds),
        readings=reported_readings(station, case_id, finds),
        only_counted=only_counted,
        tallies=tallies if any(one.count for one in reported) else (),
    )
