"""`pestloupe diagnose`."""

from pathlib import Path
from typing import Annotated

import typer

from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.specimens import effect_lines, result_record
from pestloupe.cli.workspace import given_path, station_of
from pestloupe.domain.readings import Quantity
from pestloupe.domain.readings_typed import typed_value
from pestloupe.domain.records_text import activity_text, label_text
from pestloupe.domain.regions import Box, Span
from pestloupe.domain.suggestion import Verdict, percent
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.domain.watch import Watch, state_name
from pestloupe.workflows.diagnose import advice
from pestloupe.workflows.diagnose_files import Diagnosed, diagnose_files
from pestloupe.workflows.sensor_diagnosis import watch_with_readings


def diagnose(
    ctx: typer.Context,
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH", parser=given_path, help="Photos, recordings or folders."),
    ],
    explain: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write each top candidate's Grad-CAM overlay here."),
    ] = None,
    box: Annotated[
        tuple[int, int, int, int] | None,
        typer.Option(metavar="X0 Y0 X1 Y1", help="Only this part, in pixels of the upright photo."),
    ] = None,
    span: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="START END", help="Only this part of a recording, in seconds."),
    ] = None,
    temperature: Annotated[
        str, typer.Option(metavar="VALUE", help="For a model that uses readings. In °C, or 75F.")
    ] = "",
    humidity: Annotated[str, typer.Option(metavar="VALUE", help="In per cent.")] = "",
    light: Annotated[str, typer.Option(metavar="VALUE", help="In lux.")] = "",
    second_opinion: Annotated[
        bool, typer.Option("--second-opinion", help="Also ask another network about photos.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Say what the workspace's active models make of each photo and recording. Stores nothing."""
    station, out = station_of(ctx), Output(as_json)
    taxonomy, watch_list = station.taxonomy, station.watch_list
    if box and span:
        raise typer.BadParameter(tr("Give --box for photos or --span for recordings, not both."))
    region = Box(*box) if box else Span(*span) if span else None
    typed = zip(Quantity, (temperature, humidity, light), strict=True)
    reading = {one: value for one, text in typed if (value := typed_value(one, text)) is not None}
    for result in diagnose_files(
        station,
        paths,
        region=region,
        explain=explain,
        reading=reading,
        second_opinion=second_opinion,
    ):
        if isinstance(result, Diagnosed):
            watch = watch_with_readings(result.suggestion, result.readings, taxonomy, watch_list)
            out.line(_record(result, watch, taxonomy), _text(result, watch, taxonomy))
        else:
            out.failure(result.path, result)
    out.finish()


def _name(label: str, result: Diagnosed, taxonomy: Taxonomy) -> str:
    return label_text(label, taxonomy, result.activity.seconds if result.activity else 0)


def _record(result: Diagnosed, watch: Watch, taxonomy: Taxonomy) -> dict[str, object]:
    suggestion, group = result.suggestion, result.suggestion.group
    record: dict[str, object] = {
        "path": result.path,
        "verdict": suggestion.verdict,
        "watch": watch.state,
        "watch_reason": watch.reason,
        "group": group and taxonomy.taxon(group.taxon).name,
        "group_probability": group and round(group.probability, 6),
        "candidates": [
            {
                "label": candidate.label,
                "name": _name(candidate.label, result, taxonomy),
                "probability": round(candidate.probability, 6),
            }
            for candidate in suggestion.candidates
        ],
        "flaws": suggestion.flaws,
        "advice": [advice(flaw) for flaw in suggestion.flaws],
        "model": suggestion.model,
    }
    if activity := result.activity:
        record |= {
            "seconds": round(activity.seconds, 6),
            "impulses_a_minute": round(activity.impulses_a_minute, 2),
            "bursts_a_minute": round(activity.bursts_a_minute, 2),
        }
    if effect := result.readings:
        without = result_record(effect.without, taxonomy)
        record |= {"readings": effect.state, "without_readings": without}
    if second := result.second:
        record["second_opinion"] = {
            "model": second.model,
            "verdict": second.verdict,
            "label": second.candidates[0].label,
            "probability": round(second.candidates[0].probability, 6),
            "disagrees": result.models_disagree,
        }
    if result.peak:
        record |= {"peak": [round(part, 4) for part in result.peak], "overlay": result.overlay}
    return record


def _text(result: Diagnosed, watch: Watch, taxonomy: Taxonomy) -> str:
    suggestion = result.suggestion
    best, *others = (
        f"{_name(candidate.label, result, taxonomy)}, {percent(candidate.probability)}"
        for candidate in suggestion.candidates[:3]
    )
    if suggestion.verdict is Verdict.IDENTIFIED:
        lines = [tr("Identified: {name}").format(name=best)]
    elif suggestion.verdict is Verdict.UNKNOWN:
        lines = [tr("Unknown: unlike anything that the model knows")]
    else:
        group = suggestion.group
        name = group and f"{taxonomy.taxon(group.taxon).name}, {percent(group.probability)}"
        lines = [tr("Uncertain, but within {name}").format(name=name) if name else tr("Uncertain")]
        lines.append(tr("Candidates: {names}").format(names="; ".join([best, *others])))
    lines.append(". ".join(filter(None, [state_name(watch.state), watch.reason])))
    lines += [activity_text(result.activity)] if result.activity else []
    lines += map(advice, suggestion.flaws)
    lines += effect_lines(result.readings, taxonomy) if result.readings else []
    if second := result.second:
        name = taxonomy.label_name(second.candidates[0].label)
        said = name if second.verdict is Verdict.IDENTIFIED else second.verdict
        line = "The models disagree: {said}" if result.models_disagree else "Second opinion: {said}"
        lines.append(line.format(said=said))
    if result.overlay:
        lines.append(tr("Overlay: {path}").format(path=result.overlay))
    return "\n  ".join([str(result.path), *lines])
