import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer.main

from pestloupe.cli.main import COMMANDS, app
from pestloupe.domain.watch import WatchState
from pestloupe.workflows.cases import create_case, withdraw_case
from pestloupe.workflows.determine import determine
from pestloupe.workflows.finds import find_ids_of_case, get_find, withdraw_finds
from pestloupe.workflows.settings import usual_workspace
from tests.stations import LISTED, NOT_LISTED, add_photos, suggest
from tests.terminal import invoke, json_lines

MANUAL = Path(__file__).parents[2] / "docs" / "command-line.md"


@pytest.fixture
def case(station, monkeypatch):
    monkeypatch.setenv("PESTLOUPE_WORKSPACE", str(station.folder))
    case = create_case(station, date="2027-01-02", origin="Peru", commodity="[red]x[/]\x1b[2J")
    fly, moth = add_photos(station, 2, case.id)
    determine(station, [fly], LISTED)
    suggest(station, moth, NOT_LISTED)
    return case


def words_to_document(command):
    for parameter in command.params:
        yield from (option for option in parameter.opts if option.startswith("--"))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield name
        yield from words_to_document(subcommand)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_in_the_manual(name):
    sections = MANUAL.read_text(encoding="utf-8").split("\n## ")
    own = [section for section in sections if f"`{name}`" in section.partition("\n")[0]]
    assert own, f"docs/command-line.md needs a heading: ## `{name}`"
    command = typer.main.get_command(app).get_command(None, name)
    missing = [
        word
        for word in words_to_document(command)
        if word != "--json" and not re.search(rf"(?<![\w-]){word}(?![\w-])", "".join(own))
    ]
    assert missing == []
    helped = invoke(name, "--help")
    assert helped.exit_code == 0
    assert not re.search(r"\[\[|\.\.\.[]}]\.\.\.", helped.stdout.partition("\n")[0])


def test_help_loads_nothing_slow():
    script = """
import atexit, sys
atexit.register(lambda: print({"numpy", "PySide6", "rich", "sqlite3", "PIL"} & set(sys.modules)))
from pestloupe.cli.main import main
main()
"""
    output = subprocess.check_output([sys.executable, "-c", script, "--help"], text=True)
    assert all(name in output for name in COMMANDS)
    assert output.endswith("set()\n")


def test_version():
    assert re.fullmatch(r"pestloupe \d+\.\d+.*\n", invoke("--version").stdout)


def test_the_workspace_option_goes_anywhere_and_beats_the_environment(case, station, monkeypatch):
    monkeypatch.setenv("PESTLOUPE_WORKSPACE", str(station.folder.parent / "other"))
    assert invoke("cases", "--json").stdout == ""
    for arguments in (
        ["--workspace", station.folder, "cases", "--json"],
        ["cases", "--workspace", station.folder, "--json"],
        ["cases", "--json", f"--workspace={station.folder}"],
    ):
        assert [record["id"] for record in json_lines(invoke(*arguments))] == [case.id]
    for arguments in (["--workspace"], ["--workspace", ""], ["--workspace="], ["--nonsense"]):
        assert invoke("cases", *arguments).exit_code == 2
    assert not (station.folder.parent / "other").exists()


def test_without_a_command_the_window_opens(tmp_path, monkeypatch):
    opened = []
    window = SimpleNamespace(run=lambda paths, workspace: opened.append((paths, workspace)) or 0)
    monkeypatch.setitem(sys.modules, "pestloupe.gui.app", window)
    monkeypatch.delenv("PESTLOUPE_WORKSPACE")
    assert invoke().exit_code == invoke(tmp_path, "--workspace", "here").exit_code == 0
    # The window looks up the usual one itself, so that it can offer Settings if that fails.
    assert opened[0] == ([], None)
    assert usual_workspace().parts[-2:] == ("pestloupe", "workspace")
    assert opened[1] == ([tmp_path], Path("here"))

    mistyped = invoke("chekc")
    assert (mistyped.exit_code, len(opened)) == (1, 2)
    assert "not a command" in mistyped.stderr


def test_listing_and_searching(case):
    [record] = json_lines(invoke("cases", "peru", "--from", "2027-01-02", "--json"))
    assert (record["date"], record["finds"], record["watch"]) == ("2027-01-02", 2, "listed")
    [fly] = json_lines(invoke("finds", "--taxon", "Tephritidae", "--case", "2027-001", "--json"))
    assert (fly["case"], fly["name"]) == (case.reference, "Bactrocera dorsalis")
    [moth] = json_lines(
        invoke("finds", "--status", "unreviewed", "--watch", "not-listed", "--json")
    )
    assert (moth["label"], moth["author"]) == (NOT_LISTED, None)
    assert json_lines(invoke("finds", "--order", "oldest", "--limit", 1, "--json")) == [fly]
    assert "Bactrocera dorsalis" in invoke("finds").stdout

    refused = invoke("finds", "--taxon", "Nonsense", "--json")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "is not in the taxonomy" in refused.stderr


def test_a_search_by_watch_state_misses_no_find_for_want_of_a_diagnosis(case, station):
    unseen, lost = add_photos(station, 2, case.id)
    get_find(station, lost).evidence.path.unlink()
    listing = invoke("finds", "--json")
    assert "no model has seen yet: 3" in listing.stderr
    assert [one["watch"] for one in json_lines(listing)[:2]] == [None, None]

    result = invoke("finds", *(f"--watch={state}" for state in WatchState), "--json")

    failure, *found = json_lines(result)
    assert result.exit_code == 1 and "copy is missing" in failure["error"]
    assert len(found) == 3 and found[0]["id"] == unseen and found[0]["verdict"]


def test_users_text_is_neither_markup_nor_a_terminal_command(case):
    assert "[red]x[/]\N{REPLACEMENT CHARACTER}[2J" in invoke("cases").stdout
    assert json_lines(invoke("cases", "--json"))[0]["commodity"] == case.commodity


def test_user():
    invoke("user", "expert-1", "--role", "expert")
    invoke("user", "expert-2")
    assert json_lines(invoke("user", "--json")) == [{"name": "expert-2", "role": "expert"}]


def test_check_backup_and_restore(case, station, tmp_path):
    assert invoke("check").exit_code == invoke("backup", tmp_path / "backup").exit_code == 0
    lost = next(station.folder.glob("files/??/*"))
    lost.unlink()
    checked = invoke("check", "--json")
    problem, summary = json_lines(checked)
    assert (checked.exit_code, problem["path"], summary["problems"]) == (1, str(lost), 1)
    assert list(problem) == ["path", "error"]

    assert invoke("restore", tmp_path / "backup").exit_code == 1
    assert invoke("check", "--workspace", tmp_path / "new").exit_code == 1
    assert invoke("restore", tmp_path / "backup", "--workspace", tmp_path / "new").exit_code == 0
    assert invoke("check", "--workspace", tmp_path / "new").exit_code == 0


def runnable(command, *path):
    if hasattr(command, "commands"):
        for name, subcommand in command.commands.items():
            yield from runnable(subcommand, *path, name)
    else:
        yield " ".join(path), command


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - {"open"}))
def test_a_script_can_give_json_to_every_command(name):
    commands = runnable(typer.main.get_command(app).get_command(None, name), name)
    assert [path for path, one in commands if "--json" not in words_to_document(one)] == []


@pytest.mark.parametrize(
    "arguments", [("watch", "--json", "show"), ("import", ""), ("diagnose", "")]
)
def test_a_slip_in_a_script_is_refused(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = invoke(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")


def test_what_was_withdrawn_can_be_brought_back_later(case, station):
    fly, moth = find_ids_of_case(station, case.id)
    withdraw_finds(station, [moth])
    withdraw_case(station, case.id)
    assert [one["case"] for one in json_lines(invoke("reinstate", "--json"))] == [case.reference]

    assert invoke("reinstate", case.reference).exit_code == 0
    assert [one["id"] for one in json_lines(invoke("finds", "--json"))] == [fly]
    assert invoke("reinstate", case.reference).exit_code == 1
    assert json_lines(invoke("reinstate", case.reference, "--finds", "--json"))[0]["finds"] == [
        moth
    ]
    assert [one["id"] for one in json_lines(invoke("finds", "--json"))] == [moth, fly]
