"""`pestloupe train`."""

import time
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.workspace import station_of
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import in_language, tr
from pestloupe.domain.training import RECIPES, Step
from pestloupe.workflows.languages import checked_code, load_language
from pestloupe.workflows.training_extra import why_training_is_missing

if TYPE_CHECKING:
    from pestloupe.training.recipe import Recipe, Settings

_SECONDS_BETWEEN_LINES = 15


def train(
    ctx: typer.Context,
    recipe: Annotated[str, typer.Argument(help=f"One of: {', '.join(RECIPES)}.")],
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            exists=True,
            file_okay=False,
            help="LABEL/file folders or an annotation export. Without it, the workspace's finds.",
        ),
    ] = None,
    epochs: Annotated[int | None, typer.Option(min=1, help="Passes over the examples.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="Of the split and all chance.")] = None,
    preset: Annotated[str, typer.Option(help="default, or paper for its settings.")] = "default",
    changes: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Change a setting. Give it many times."),
    ] = None,
    show_settings: Annotated[
        bool, typer.Option("--show-settings", help="List the settings, and don't train.")
    ] = False,
    activate: Annotated[bool, typer.Option("--activate", help="Use the new model.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Even if it is worse.")] = False,
    language: Annotated[str, typer.Option(help="Of its errors and concerns.")] = "en",
    as_json: JsonOption = False,
) -> None:
    """Train one of the five networks, and print old against new."""
    if recipe not in RECIPES:
        raise typer.BadParameter(f"choose one of: {', '.join(RECIPES)}.", param_hint="RECIPE")
    if preset not in ("default", "paper"):
        raise typer.BadParameter("choose default or paper.", param_hint="--preset")
    if language != "en":
        ctx.with_resource(in_language(load_language(checked_code(language), [], "C")))
    wanted = _parsed(changes or [])
    wanted |= {name: x for name, x in {"epochs": epochs, "seed": seed}.items() if x is not None}
    if missing := why_training_is_missing():
        raise PestloupeError(missing)
    from pestloupe.training import trainer
    from pestloupe.training.recipe import recipe_named
    from pestloupe.workflows.models import activate_trained, figure_rows

    out, chosen = Output(as_json), recipe_named(recipe)
    settings = chosen.configured(wanted, as_paper=preset == "paper")
    if show_settings:
        _print_settings(out, chosen, settings)
        return
    station = station_of(ctx)
    result = trainer.train(station, recipe, settings, data, _StepPrinter(out))
    if result is None:
        return
    proof = result.proof
    out.table([tr("Held out"), tr("Old"), tr("New"), tr("Examples")], figure_rows(proof))
    for note in (*result.skipped, *proof.concerns):
        out.note(note)
    is_activated = activate and (force or not proof.concerns)
    if is_activated:
        activate_trained(station, result.version)
        text = tr("{version} is now active.")
    elif proof.concerns:
        text = tr(
            "Saved as {version}, but it is worse than the active model. "
            "To use it all the same: pestloupe models activate {version} --force"
        )
    else:
        text = tr("Saved as {version}. To use it: pestloupe models activate {version}")
    record = {"event": "result", **asdict(result), **asdict(proof), "activated": is_activated}
    del record["proof"]
    out.line(record, text.format(version=result.version))
    if activate and not is_activated:
        raise typer.Exit(1)


def _parsed(changes: list[str]) -> dict[str, object]:
    if any("=" not in change for change in changes):
        raise typer.BadParameter("write it as NAME=VALUE.", param_hint="--set")
    pairs = (change.split("=", 1) for change in changes)
    return {name.strip().replace("-", "_"): value.strip() for name, value in pairs}


def _print_settings(out: Output, recipe: "Recipe[Any]", settings: "Settings") -> None:
    paper = recipe.configured({}, as_paper=True)
    for name, described in settings.model_json_schema()["properties"].items():
        value, in_paper = getattr(settings, name), getattr(paper, name)
        meaning = " ".join(recipe.meaning_of(name).split())
        record = {"name": name, "value": value, "paper": in_paper, "meaning": meaning}
        text = f"{name}={value}" + (f" (paper: {in_paper})" if in_paper != value else "")
        choices = described.get("enum")
        notes = [meaning, choices and f"One of: {', '.join(map(str, choices))}."]
        out.line(record | {"choices": choices}, "\n  ".join([text, *filter(None, notes)]))


class _StepPrinter:
    """A script gets every step. A person gets the ends of epochs, and a sign of life between."""

    def __init__(self, out: Output) -> None:
        self._out, self._printed = out, float("-inf")

    def __call__(self, step: Step) -> None:
        is_due = time.monotonic() - self._printed > _SECONDS_BETWEEN_LINES
        if self._out.as_json or step.figures or is_due:
            self._printed = time.monotonic()
            self._out.line({"event": "step", **asdict(step)}, str(step))
