"""Running the command line inside the test's own process."""

import json

from typer.testing import CliRunner, Result

from pestloupe.cli.main import app


def invoke(*arguments: object) -> Result:
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def json_lines(result: Result) -> list[dict]:
    return [json.loads(line) for line in result.stdout.splitlines()]


def run(*arguments: object, status: int = 0) -> list[dict]:
    """The lines of `--json`, from a command that must end with that status."""
    result = invoke(*arguments, "--json")
    assert result.exit_code == status, result.output
    return json_lines(result)
