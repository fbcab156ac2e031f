"""`pestloupe reinstate`: bringing back what was withdrawn, once Undo no longer can."""

from typing import Annotated

import typer

from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.workspace import station_of
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import tr
from pestloupe.workflows.cases import case_by_reference, get_cases, withdraw_case
from pestloupe.workflows.finds import find_ids_of_case, withdraw_finds
from pestloupe.workflows.search import withdrawn_cases
from pestloupe.workflows.station import Station


def reinstate(
    ctx: typer.Context,
    reference: Annotated[
        str | None, typer.Argument(metavar="CASE", help="Its whole reference.")
    ] = None,
    finds: Annotated[
        bool, typer.Option("--finds", help="Also bring back the finds withdrawn from it.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Bring back a withdrawn case. Without one, list them."""
    station, output = station_of(ctx), Output(as_json)
    if reference is None:
        _list_withdrawn(station, output)
        return
    case = case_by_reference(station, reference)
    ids = find_ids_of_case(station, case.id, withdrawn=True) if finds else []
    if not (case.withdrawn or ids):
        message = tr("Case {reference} is not withdrawn. --finds brings back any withdrawn finds.")
        if finds:
            message = tr("Nothing of case {reference} is withdrawn.")
        raise PestloupeError(message.format(reference=case.reference))
    with station.change(None):
        withdraw_case(station, case.id, withdrawn=False)
        withdraw_finds(station, ids, withdrawn=False)
    text = tr("Case {reference} is open. Finds brought back: {count:,}.")
    output.line(
        {"case": case.reference, "finds": ids},
        text.format(reference=case.reference, count=len(ids)),
    )


def _list_withdrawn(station: Station, output: Output) -> None:
    cases = get_cases(station, withdrawn_cases(station))
    for case in cases:
        text = f"{case.reference}  {case.date}  {case.commodity}".rstrip()
        output.line({"case": case.reference, "date": case.date}, text)
    if not cases:
        output.note(tr("No case is withdrawn."))
