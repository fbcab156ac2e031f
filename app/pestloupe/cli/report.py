"""`pestloupe report CASE [DEST]`."""

from pathlib import Path
from typing import Annotated

import typer

from pestloupe.cli.output import JsonOption, Output, print_error
from pestloupe.cli.workspace import station_of
from pestloupe.domain.records import Case, IssuedReport
from pestloupe.domain.text import tr
from pestloupe.workflows.cases import case_by_reference
from pestloupe.workflows.issued_reports import issued_reports
from pestloupe.workflows.languages import checked_code, language_of_terminal
from pestloupe.workflows.settings import settings


def report(
    ctx: typer.Context,
    reference: Annotated[str, typer.Argument(metavar="CASE", help="The case's reference.")],
    destination: Annotated[
        Path, typer.Argument(metavar="DEST", help="A .pdf file, or a folder.")
    ] = Path(),
    force: Annotated[bool, typer.Option("--force", help="Replace a file that exists.")] = False,
    list_issued: Annotated[
        bool, typer.Option("--list", help="List the reports that were issued, and make none.")
    ] = False,
    language: Annotated[
        str,
        typer.Option(metavar="CODE", help="Such as en, es or zh_CN. Without it, the window's."),
    ] = "",
    as_json: JsonOption = False,
) -> None:
    """Write a case's report as a PDF. The workspace keeps a copy of each."""
    station, out = station_of(ctx), Output(as_json)
    case = case_by_reference(station, reference)
    if list_issued:
        kept = issued_reports(station, case.id)
        for issued in kept:
            _print(out, case, issued, issued.path, ())
        if not kept:
            out.note(tr("No report of this case has been issued."))
        return
    from pestloupe.workflows.report import issue_report

    written_in = language_of_terminal(checked_code(language) if language else settings().language)
    result = issue_report(
        station, case.id, destination=destination, overwrite=force, language=written_in
    )
    _print(out, case, result.issued, result.path, result.warnings)
    for warning in result.warnings:
        print_error(warning)


def _print(
    out: Output, case: Case, issued: IssuedReport, path: Path, warnings: tuple[str, ...]
) -> None:
    record = {
        "path": path,
        "case": case.reference,
        "preliminary": issued.preliminary,
        "sha256": issued.sha256,
        "author": issued.author,
        "time": issued.time.isoformat(),
        "warnings": warnings,
    }
    standing = tr("preliminary") if issued.preliminary else tr("names confirmed")
    out.line(record, f"{path}  ({standing}, {issued.time:%Y-%m-%d %H:%M %Z})")
