"""`pestloupe models`: the versions, and which one is active."""

from collections.abc import Collection
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from pestloupe.cli.comparing import carry_lessons_over, compare
from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.workspace import station_of
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import tr
from pestloupe.workflows import models, models_files
from pestloupe.workflows.comparing import activate_compared, compare_model, is_tried_before_use
from pestloupe.workflows.outgrown import outgrown_models
from pestloupe.workflows.packs import BUNDLED, PHOTO
from pestloupe.workflows.station import Station

app = typer.Typer(
    help="List, activate, roll back, save and add models.", invoke_without_command=True
)

VersionArgument = Annotated[str, typer.Argument(help="As `pestloupe models` lists it.")]
ForceOption = Annotated[
    bool, typer.Option("--force", help="Activate it even if it is worse than the active model.")
]


def checked_task(task: str, tasks: Collection[str] = BUNDLED) -> str:
    if task not in tasks:
        raise typer.BadParameter(f"choose one of: {', '.join(tasks)}.", param_hint="--task")
    return task


def mention_outgrown(station: Station, out: Output) -> None:
    for outgrown in outgrown_models(station):
        out.note(f"{outgrown.text} {tr('To do so: pestloupe models carry-over --activate')}")


@app.callback()
def list_models(ctx: typer.Context, as_json: JsonOption = False) -> None:
    if ctx.invoked_subcommand is None:
        out = Output(as_json)
        for version in models.list_models(station := station_of(ctx)):
            out.line(_record(version), _text(version))
        mention_outgrown(station, out)
    elif as_json:
        ctx.fail("Put --json after the subcommand.")


@app.command()
def activate(
    ctx: typer.Context,
    version: VersionArgument,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Use this model from now on."""
    _say_active(Output(as_json), _activate(station_of(ctx), version, force))


@app.command()
def rollback(
    ctx: typer.Context,
    task: Annotated[str, typer.Option(help=f"One of: {', '.join(BUNDLED)}.")] = PHOTO,
    as_json: JsonOption = False,
) -> None:
    """Go back to the model that was active before. Repeat it to go further back."""
    _say_active(Output(as_json), models.roll_back(station_of(ctx), checked_task(task)))


@app.command()
def save(
    ctx: typer.Context,
    version: VersionArgument,
    destination: Annotated[Path, typer.Argument(help="A file, or a folder to put one in.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Write a model to one file, for another station."""
    path = models_files.save_model(station_of(ctx), version, destination, overwrite=overwrite)
    Output(as_json).line({"version": version, "path": path}, tr("Saved {path}").format(path=path))


@app.command()
def add(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(help="A file that `save` wrote.", readable=False)],
    then_activate: Annotated[bool, typer.Option("--activate", help="And use it.")] = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Check a model's file, and add it to the list."""
    station, out = station_of(ctx), Output(as_json)
    try:
        version, is_new = models_files.add_model(station, file)
    except PestloupeError as error:
        out.failure(file, error)
        return out.finish()
    text = (
        tr("Added {title} ({version}).") if is_new else tr("{title} ({version}) is here already.")
    )
    record = {"path": file, "added": is_new, **_record(version)}
    out.line(record, text.format(title=version.title, version=version.version))
    if then_activate:
        _say_active(out, _activate(station, version.version, force))
    return None


@app.command()
def card(ctx: typer.Context, version: VersionArgument, as_json: JsonOption = False) -> None:
    """Print a model's card, as Markdown."""
    text = models.model_card(station_of(ctx), version)
    Output(as_json).line({"version": version, "card": text}, "\n".join(text.splitlines()))


app.command()(compare)
app.command("carry-over")(carry_lessons_over)


def _activate(station: Station, version: str, force: bool) -> models.Version:
    try:
        if not force and is_tried_before_use(station, version):
            return activate_compared(station, compare_model(station, version))
        return models.activate_model(station, version, force=force)
    except models.WorseModelError as error:
        remedy = tr("To activate it all the same, add --force.")
        raise PestloupeError(f"{error} {remedy}") from error


def _say_active(out: Output, version: models.Version) -> None:
    text = tr("{title} ({version}) is active.")
    out.line(_record(version), text.format(title=version.title, version=version.version))


def _record(version: models.Version) -> dict[str, object]:
    created = version.created and version.created.isoformat(timespec="seconds")
    return {**asdict(version), "created": created, "labels": len(version.labels)}


def _text(version: models.Version) -> str:
    marks = {tr("active"): version.active, tr("bundled"): version.bundled}
    marks[tr("damaged")] = version.problem is not None
    heading = [version.title, version.task or "", *(mark for mark in marks if marks[mark])]
    lines = [f"{version.version}: {', '.join(filter(None, heading))}"]
    if version.created:
        facts = tr("{author}, {time:%Y-%m-%d %H:%M}. Labels: {labels:,}. Examples: {examples:,}.")
        lines.append(
            facts.format(
                author=version.author,
                time=version.created.astimezone(),
                labels=len(version.labels),
                examples=version.examples,
            )
        )
    lines += [f"{models.score_title(key)}: {score:.1%}" for key, score in version.scores.items()]
    return "\n  ".join([*lines, *filter(None, [version.problem])])
