"""`specimens` and its subcommands."""

from dataclasses import asdict
from typing import Annotated

import typer

from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.workspace import station_of
from pestloupe.domain.counts_sections import set_apart
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.records import Find
from pestloupe.domain.specimens import (
    ReadingsEffect,
    SpecimenDiagnosis,
    conflict_text,
    effect_text,
    result_text,
    say_text,
)
from pestloupe.domain.suggestion import Suggestion
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.domain.watch import state_name
from pestloupe.workflows.cases import case_by_reference
from pestloupe.workflows.finds import finds_of_case
from pestloupe.workflows.specimens import mark_as_one, separate
from pestloupe.workflows.station import Station

app = typer.Typer(help="Mark finds as one specimen, and print one diagnosis for each.")

_Reference = Annotated[str, typer.Argument(metavar="CASE", help="The case's reference.")]
_Finds = Annotated[
    list[str] | None,
    typer.Argument(metavar="FIND", help="File names or ids. Without any, every whole file."),
]


@app.command("join")
def join_command(
    ctx: typer.Context, case: _Reference, finds: _Finds = None, as_json: JsonOption = False
) -> None:
    """Mark finds of a case as one specimen, and print its number."""
    station = station_of(ctx)
    ids = [find.id for find in _finds(station, case, finds)]
    number = mark_as_one(station, ids)
    Output(as_json).line({"specimen": number, "finds": ids}, number)


@app.command("separate")
def separate_command(
    ctx: typer.Context, case: _Reference, finds: _Finds = None, as_json: JsonOption = False
) -> None:
    """Clear the specimen number of finds."""
    station = station_of(ctx)
    ids = [find.id for find in _finds(station, case, finds)]
    separate(station, ids)
    text = tr("Finds with no specimen number now: {count:,}.").format(count=len(ids))
    Output(as_json).line({"specimen": None, "finds": ids}, text)


@app.command("diagnose")
def diagnose_command(ctx: typer.Context, case: _Reference, as_json: JsonOption = False) -> None:
    """Print one diagnosis for each specimen of a case, with and without each of its parts."""
    from pestloupe.workflows.specimen_diagnosis import diagnose_specimens

    station, output = station_of(ctx), Output(as_json)
    finds = finds_of_case(station, case_by_reference(station, case).id)
    diagnoses = diagnose_specimens(station, set_apart(finds)[0], singles=True)
    taxonomy = station.taxonomy
    for diagnosis in diagnoses:
        output.line(_record(diagnosis, taxonomy), _text(diagnosis, taxonomy))
    if problems := [problem for diagnosis in diagnoses for problem in diagnosis.problems]:
        raise PestloupeError(" ".join(problems))


def _finds(station: Station, reference: str, names: list[str] | None) -> list[Find]:
    finds = finds_of_case(station, case_by_reference(station, reference).id)
    whole = [find for find in finds if find.id == find.evidence.id]
    chosen = []
    for name in names or ():
        named = [one for one in finds if one.id == name] or [
            one for one in whole if one.evidence.name == name
        ]
        if len(named) != 1:
            message = tr(
                "{count} finds of this case are called “{name}”. Give a find's id instead."
            )
            raise PestloupeError(message.format(count=len(named), name=name))
        chosen += named
    return chosen or whole


def result_record(suggestion: Suggestion | None, taxonomy: Taxonomy) -> dict[str, object] | None:
    if suggestion is None:
        return None
    return {
        "verdict": suggestion.verdict,
        "group": suggestion.group and taxonomy.label_name(suggestion.group.taxon),
        "candidates": [
            {**asdict(one), "name": taxonomy.label_name(one.label)} for one in suggestion.candidates
        ],
    }


def _record(diagnosis: SpecimenDiagnosis, taxonomy: Taxonomy) -> dict[str, object]:
    return {
        "specimen": diagnosis.specimen or None,
        **(result_record(diagnosis.suggestion, taxonomy) or {}),
        "watch": diagnosis.watch.state,
        "conflict": diagnosis.has_conflict,
        "parts": [
            {
                "id": part.find.id,
                "file": part.find.evidence.name,
                "counted": part.say,
                "alone": result_record(part.alone, taxonomy),
                "without": result_record(part.without, taxonomy),
            }
            for part in diagnosis.parts
        ],
        "readings": diagnosis.readings.state,
        "without_readings": result_record(diagnosis.readings.without, taxonomy),
    }


def _text(diagnosis: SpecimenDiagnosis, taxonomy: Taxonomy) -> str:
    title = diagnosis.specimen or diagnosis.parts[0].find.evidence.name
    lines = [
        f"{title}: {result_text(diagnosis.suggestion, taxonomy)}",
        f"{state_name(diagnosis.watch.state)}. {diagnosis.watch.reason}",
        conflict_text() if diagnosis.has_conflict else "",
    ]
    for part in diagnosis.parts:
        if part.without:
            line = tr("{file}. Alone: {alone}. Without it: {without}. {say}").format(
                file=part.find.evidence.name,
                alone=result_text(part.alone, taxonomy),
                without=result_text(part.without, taxonomy),
                say=say_text(part.say),
            )
            lines.append(line.strip())
    return "\n  ".join(filter(None, [*lines, *effect_lines(diagnosis.readings, taxonomy)]))


def effect_lines(effect: ReadingsEffect, taxonomy: Taxonomy) -> list[str]:
    lines = [effect_text(effect)]
    if without := effect.without:
        lines.append(tr("Without them: {result}").format(result=result_text(without, taxonomy)))
    return lines
