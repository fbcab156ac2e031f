"""`pestloupe count`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.workspace import given_path, station_of
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr, trn
from pestloupe.domain.watch import WatchState, state_name
from pestloupe.workflows.count_files import Counted, count_files
from pestloupe.workflows.finding import INSECT


def count(
    ctx: typer.Context,
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", parser=given_path, help="Photos or folders.")
    ],
    threshold: Annotated[
        float | None,
        typer.Option(metavar="P", help="The least probability that counts. Else the finder's own."),
    ] = None,
    no_names: Annotated[
        bool, typer.Option("--no-names", help="Only box and count, which is much quicker.")
    ] = False,
    explain: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the finder's Grad-CAM overlays here.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Box and count the insects on each photo, with the active models. Stores nothing."""
    station, out = station_of(ctx), Output(as_json)
    results = count_files(station, paths, threshold=threshold, names=not no_names, explain=explain)
    for result in results:
        if isinstance(result, Counted):
            out.line(_record(result), _text(result, station.taxonomy))
        else:
            out.failure(result.path, result)
    out.finish()


def _record(result: Counted) -> dict[str, object]:
    record: dict[str, object] = {
        "path": result.path,
        "count": len(result.boxes),
        "regions": [
            {"box": one.box, "label": one.label, "probability": one.probability, "watch": one.watch}
            for one in result.boxes
        ],
        "threshold": result.threshold,
        "model": result.model,
    }
    if result.peak:
        record |= {"peak": [round(part, 4) for part in result.peak], "overlay": result.overlay}
    return record


def _text(result: Counted, taxonomy: Taxonomy) -> str:
    total = len(result.boxes)
    lines = [trn("1 insect found", "{count:,} insects found", total).format(count=total)]
    for label, number in Counter(one.label for one in result.boxes).most_common():
        if label != INSECT:
            lines.append(f"{number:,}: {taxonomy.label_name(label)}")
    watches = Counter(one.watch for one in result.boxes if one.watch)
    lines += [
        f"{number:,}: {state_name(state)}"
        for state in (WatchState.LISTED, WatchState.MAYBE)
        if (number := watches[state])
    ]
    if result.overlay:
        lines.append(tr("Overlay: {path}").format(path=result.overlay))
    return "\n  ".join([str(result.path), *lines])
