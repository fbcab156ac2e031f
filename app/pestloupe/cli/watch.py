"""`pestloupe watch`: the watch list in force, loading another, and looking a name up."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from pestloupe.cli.output import JsonOption, Output
from pestloupe.cli.workspace import station_of
from pestloupe.domain.names import resolve_name
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.domain.watch import WatchList, state_name, watch_state_of
from pestloupe.domain.watch_coverage import reach_name
from pestloupe.workflows.watch_list_files import (
    FileError,
    activate_watch_list,
    active_coverage,
    load_watch_list,
    read_watch_list,
)
from pestloupe.workflows.watch_lists import kept_watch_lists

app = typer.Typer(help="Show, load and choose watch lists.", invoke_without_command=True)


@app.callback()
def describe(ctx: typer.Context, as_json: JsonOption = False) -> None:
    if ctx.invoked_subcommand is None:
        station = station_of(ctx)
        _describe(Output(as_json), station.watch_list, station.taxonomy, active=True)
    elif as_json:
        ctx.fail("Put --json after the subcommand.")


@app.command("list")
def list_kept(ctx: typer.Context, as_json: JsonOption = False) -> None:
    """The lists that this workspace keeps."""
    station, out = station_of(ctx), Output(as_json)
    for kept in kept_watch_lists(station):
        _describe(out, kept, station.taxonomy, active=kept.id == station.watch_list.id)


@app.command()
def show(ctx: typer.Context, as_json: JsonOption = False) -> None:
    """The entries of the list in force."""
    out = Output(as_json)
    for entry in station_of(ctx).watch_list.entries:
        out.line(asdict(entry), f"{entry.eppo_code:7}{entry.text}")


@app.command()
def load(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(help="A CSV or xlsx table of names or EPPO codes.")],
    name: Annotated[str, typer.Option(help="Without it, the file's name.")] = "",
    source: Annotated[str, typer.Option(help="Who issued the list.")] = "",
    date: Annotated[str, typer.Option(help="The date of its text.")] = "",
    scope: Annotated[
        list[str] | None,
        typer.Option(metavar="TAXON", help="A group that the list speaks for. Repeat for more."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show how it is read.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Read a list and put it in force, in place of the current one."""
    station, out = station_of(ctx), Output(as_json)
    action = read_watch_list if dry_run else load_watch_list
    try:
        loaded = action(station, file, name=name, source=source, date=date, scope=scope or ())
    except FileError as error:
        out.failure(file, error)
        raise typer.Exit(1) from error
    for entry in loaded.watch_list.entries if dry_run else ():
        out.line(asdict(entry), f"{entry.eppo_code:7}{entry.text}")
    for remark in loaded.remarks:
        out.line(asdict(remark), f"{remark.place}: {remark.text}\n  {remark.message}")
    _describe(out, loaded.watch_list, station.taxonomy, active=not dry_run)


@app.command()
def use(
    ctx: typer.Context,
    name: Annotated[str, typer.Argument(help="A kept list's name or id, or: starter")],
    as_json: JsonOption = False,
) -> None:
    """Put a kept list in force."""
    station = station_of(ctx)
    chosen = activate_watch_list(station, name)
    _describe(Output(as_json), chosen, station.taxonomy, active=True)


@app.command()
def check(
    ctx: typer.Context,
    names: Annotated[list[str], typer.Argument(metavar="NAME", help="Names or EPPO codes.")],
    as_json: JsonOption = False,
) -> None:
    """The watch state of each name. Stores nothing."""
    station, out = station_of(ctx), Output(as_json)
    for text in names:
        meant = resolve_name(text, station.taxonomy)
        taxonomy = station.taxonomy.extended(taxa=meant.new_taxa, labels=meant.new_labels)
        watch = watch_state_of(meant.label.id, taxonomy, station.watch_list)
        name = taxonomy.label_name(meant.label.id)
        record = {"label": meant.label.id, "name": name, "known": not meant.new_taxa}
        if meant.new_taxa:
            name = tr("{name} (not in the taxonomy: check its spelling)").format(name=name)
        out.line(
            {**record, "watch": watch.state, "reason": watch.reason},
            f"{name}: {state_name(watch.state)}. {watch.reason}",
        )


@app.command()
def coverage(ctx: typer.Context, as_json: JsonOption = False) -> None:
    """What the active model can recognise of the list."""
    out = Output(as_json)
    covered = active_coverage(station_of(ctx))
    for row in covered.rows:
        out.line(
            {"name": row.entry.name, "reach": row.reach, "labels": row.labels, "text": row.text},
            f"{row.entry.name:42} {reach_name(row.reach):15} {row.text}",
        )
    out.note(covered.summary)


def _describe(out: Output, watch_list: WatchList, taxonomy: Taxonomy, *, active: bool) -> None:
    facts = {
        tr("Entries"): str(len(watch_list.entries)),
        tr("Source"): watch_list.source,
        tr("Date"): watch_list.date or tr("not stated"),
        tr("Scope"): watch_list.scope_name(taxonomy),
        tr("Gaps"): watch_list.gaps,
        tr("Id"): watch_list.id,
    }
    title = tr("{name}: in force").format(name=watch_list.name) if active else watch_list.name
    record = {**watch_list.to_data(), "entries": len(watch_list.entries)}
    out.line(
        {"id": watch_list.id, **record, "active": active},
        "\n".join([title, *(f"  {fact}: {value}" for fact, value in facts.items() if value)]),
    )
