"""`pestloupe damage`."""

from pathlib import Path
from typing import Annotated

import typer

from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.workspace import given_path, station_of
from pestloupe.domain.text import tr
from pestloupe.workflows.damage import damage_text
from pestloupe.workflows.damage_files import Measured, measure_files


def damage(
    ctx: typer.Context,
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", parser=given_path, help="Photos or folders.")
    ],
    overlays: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each photo with its masks here.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Measure the damaged share of the leaf in each photo. Stores nothing."""
    out = Output(as_json)
    for result in measure_files(station_of(ctx), paths, overlays=overlays):
        if isinstance(result, Measured):
            out.line(_record(result), _text(result))
        else:
            out.failure(result.path, result)
    out.finish()


def _record(result: Measured) -> dict[str, object]:
    found = result.damage
    percents = {"percent": found.percent, "low": found.low, "high": found.high}
    return {
        "path": result.path,
        **{key: None if value is None else round(value, 2) for key, value in percents.items()},
        "note": damage_text(found),
        "model": found.model,
        **({"overlay": result.overlay} if result.overlay else {}),
    }


def _text(result: Measured) -> str:
    lines = [str(result.path), damage_text(result.damage)]
    if result.overlay:
        lines.append(tr("Overlay: {path}").format(path=result.overlay))
    return "\n  ".join(lines)
