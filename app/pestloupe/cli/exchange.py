"""`pestloupe import` and `pestloupe export`."""

from pathlib import Path
from typing import Annotated

import typer

from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.unseen import diagnose_unseen
from pestloupe.cli.workspace import given_path, station_of
from pestloupe.domain.names import require_taxon
from pestloupe.domain.records_search import Filter
from pestloupe.workflows.cases import case_by_reference
from pestloupe.workflows.evidence import Added
from pestloupe.workflows.exporting import export_formats, export_records
from pestloupe.workflows.importing import import_formats, import_paths

_IMPORTED = ", ".join(one.name for one in import_formats())
_EXPORTED = ", ".join(one.name for one in export_formats())


def import_command(
    ctx: typer.Context,
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", parser=given_path, help="Files or folders.")
    ],
    format_name: Annotated[
        str, typer.Option("--format", metavar="F", help=f"One of: {_IMPORTED}.")
    ] = "files",
    case: Annotated[
        str | None, typer.Option(metavar="REFERENCE", help="Add to this case, not to a new one.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Add evidence. A line is printed once its file is safely stored."""
    station, out = station_of(ctx), Output(as_json)

    def show(added: Added) -> None:
        if added.error:
            out.failure(added.path, added.error)
        else:
            record = {"path": added.path, "id": added.id, "new": added.is_new}
            out.line(
                {**record, "duplicate_of": added.duplicate_of}, added.message or str(added.path)
            )

    case_id = case_by_reference(station, case).id if case else None
    result = import_paths(station, paths, format_name, case_id=case_id, on_result=show)
    for note in (*result.notes, result.summary):
        out.note(note)
    out.finish()


def export_command(
    ctx: typer.Context,
    destination: Annotated[Path, typer.Argument(metavar="DEST", help="A new or empty folder.")],
    format_name: Annotated[
        str, typer.Option("--format", metavar="F", help=f"One of: {_EXPORTED}.")
    ],
    case: Annotated[str | None, typer.Option(metavar="REFERENCE", help="Only this case.")] = None,
    taxon: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this taxon and its members.")
    ] = None,
    tentative: Annotated[
        bool,
        typer.Option("--tentative", help="Use tentative names where the format can't mark them."),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Write records and their evidence to a folder."""
    station, out = station_of(ctx), Output(as_json)
    wanted = Filter(
        case_id=case_by_reference(station, case).id if case else None,
        taxon=require_taxon(taxon, station.taxonomy).id if taxon else None,
    )
    if wanted.asks_the_model:
        diagnose_unseen(station, out, wanted)
    result = export_records(station, destination, format_name, wanted=wanted, tentative=tentative)
    for path, error in result.failures:
        out.failure(path, error)
    for note in result.notes:
        out.note(note)
    out.line({"path": result.folder, "finds": result.finds, "files": result.files}, result.summary)
    out.finish()
