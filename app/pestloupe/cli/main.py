"""The `pestloupe` command: the table of commands, and what they share."""

import gc
import importlib
import io
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
import typer.main
from typer.core import TyperGroup

from pestloupe.cli.output import print_error
from pestloupe.domain.errors import PestloupeError

# Name: (module in this package, its function or Typer, summary). A module is imported only to
# run its command, so that `--help` and the window never wait for the others.
COMMANDS: dict[str, tuple[str, str, str]] = {
    "open": ("window", "open_window", "Open the window, with any files in a new case."),
    "diagnose": ("diagnose", "diagnose", "Say what the model makes of photos and recordings."),
    "count": ("count", "count", "Box and count the insects on photos."),
    "damage": ("damage", "damage", "Measure the damaged share of a leaf."),
    "acie": ("acie", "acie", "Make boxed photos by pasting cut-out insects on backgrounds."),
    "models": ("models", "app", "List, activate, roll back, save and add models."),
    "readings": ("readings", "readings", "Print a logger export's readings."),
    "conditions": ("conditions", "app", "Add a log or a typed reading to a case, and show them."),
    "teach": ("teach", "teach", "Learn from the queue, and print old against new."),
    "train": ("train", "train", "Train one of the five networks, and print old against new."),
    "evaluate": ("teach", "evaluate", "Score a model on labelled evidence."),
    "specimens": ("specimens", "app", "Mark finds as one specimen, and diagnose them together."),
    "cases": ("records", "cases", "List and search cases."),
    "finds": ("records", "finds", "List and search finds."),
    "reinstate": ("reinstate", "reinstate", "Bring back a withdrawn case, or list them."),
    "user": ("records", "user", "Show or set your name and role."),
    "settings": ("settings", "settings", "Show or set the language, threads and workspace."),
    "report": ("report", "report", "Write a case's report as a PDF."),
    "import": ("exchange", "import_command", "Add files, labelled folders or tables of finds."),
    "export": ("exchange", "export_command", "Write records and their evidence to a folder."),
    "watch": ("watch", "app", "Show, load and choose watch lists."),
    "taxa": ("taxa", "app", "Search, describe, place, rename or merge taxa."),
    "sample-size": ("sample_size", "sample_size", "How many units of a lot to inspect."),
    "bundle": ("bundles", "bundle", "Write this station's work to one file for another."),
    "merge": ("bundles", "merge", "Take in another station's bundle."),
    "history": ("history", "history", "List the values that a case's edited fields have had."),
    "check": ("safety", "check", "Verify the database and every stored file."),
    "backup": ("safety", "backup", "Copy the workspace to a new folder."),
    "restore": ("safety", "restore", "Make a workspace from a backup."),
}

# Plain help, because rich takes longer to import than the rest of the start.
_TYPER_SETTINGS: dict[str, Any] = {
    "add_completion": False,
    "rich_markup_mode": None,
    "pretty_exceptions_enable": False,
    "context_settings": {"help_option_names": ["-h", "--help"]},
}
_WORKSPACE = "--workspace"


class _Commands(TyperGroup):
    # Typer keeps the types of its contexts and commands private, hence `Any`.

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        module, attribute, _ = COMMANDS[cmd_name]
        target = getattr(importlib.import_module(f"pestloupe.cli.{module}"), attribute)
        holder = typer.Typer(**_TYPER_SETTINGS)
        holder.callback()(lambda: None)
        epilog = "Every command also takes --workspace DIR."
        if isinstance(target, typer.Typer):
            holder.add_typer(target, name=cmd_name, epilog=epilog)
        else:
            holder.command(cmd_name, epilog=epilog)(target)
        return typer.main.get_group(holder).commands[cmd_name]

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, _, summary) in COMMANDS.items()])

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        workspace, rest = _split_off_workspace(iter(args))
        # An unset shell variable must not quietly mean the current folder.
        if "" in workspace:
            ctx.fail(f"Option '{_WORKSPACE}' requires a folder.")
        if not rest or rest[0] not in {*COMMANDS, "--version", *ctx.help_option_names}:
            rest.insert(0, "open")
        return super().parse_args(ctx, workspace + rest)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except PestloupeError as error:
            print_error(str(error))
            raise typer.Exit(1) from error
        except (OSError, MemoryError) as error:
            from pestloupe.domain.shortages import shortage_text

            if (cause := shortage_text(error)) is None:
                raise
            print_error(cause)
            raise typer.Exit(1) from error


def _split_off_workspace(args: Iterator[str]) -> tuple[list[str], list[str]]:
    """The option belongs to the whole program, but may be typed after the command's name."""
    workspace: list[str] = []
    rest: list[str] = []
    for arg in args:
        if arg == "--":
            rest += [arg, *args]
        elif arg.partition("=")[0] == _WORKSPACE:
            folder = arg.partition("=")[2] if "=" in arg else next(args, "")
            workspace = [_WORKSPACE, folder]
        else:
            rest.append(arg)
    return workspace, rest


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"pestloupe {version('pestloupe')}")
        raise typer.Exit


app = typer.Typer(cls=_Commands, subcommand_metavar="[PATH... | COMMAND]", **_TYPER_SETTINGS)


@app.callback()
def _choose_workspace(
    ctx: typer.Context,
    workspace: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            envvar="PESTLOUPE_WORKSPACE",
            help="The folder of records. Without it, the one in the settings.",
        ),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Offline identification and records for plant quarantine.

    Without a command, opens the window, with any files in a new case.
    """
    ctx.obj = workspace
    if ctx.invoked_subcommand != "open":
        # A block of a table's rows is freed by itself, and would set off collections in vain.
        ctx.call_on_close(partial(gc.set_threshold, *gc.get_threshold()))
        gc.set_threshold(10_000)


def main() -> None:
    # Neither a name in another script nor a file name in another encoding may stop a listing.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="pestloupe")
