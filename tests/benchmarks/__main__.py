"""Time the product and print one table: `python -m tests.benchmarks [TOPIC...]`.

Progress goes to standard error, and the table to standard output.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.table import ROWS_VARIABLE, markdown
from tests.benchmarks.timing import describe_machine

# They measure accuracy, or need the corpus, an emulator or many minutes.
ONLY_WHEN_NAMED = {
    "cropclr",
    "sensor_trial",
    "specimens",
    "teach_resnet",
    "trap_teaching",
    "without_vnni",
    "words",
}


def topics() -> list[str]:
    """The modules here that are programs. They are not imported, since some load torch."""
    return [
        path.stem
        for path in sorted(Path(__file__).parent.glob("[!_]*.py"))
        if 'if __name__ == "__main__":' in path.read_text(encoding="utf-8")
    ]


def run(topic: str) -> tuple[list[list[str]], bool]:
    """Its rows, and whether it finished. A process each, so that none inherits memory."""
    with tempfile.TemporaryDirectory() as scratch:
        (rows := Path(scratch, "rows")).touch()
        command, start = [sys.executable, "-m", f"tests.benchmarks.{topic}"], time.monotonic()
        environment = os.environ | {ROWS_VARIABLE: str(rows)}
        status = subprocess.call(command, env=environment, stdout=sys.stderr)
        print(f"  `{topic}` took {time.monotonic() - start:.0f} s", file=sys.stderr)
        lines = rows.read_text(encoding="utf-8").splitlines()
    return [[f"`{topic}`", *json.loads(line)] for line in lines], status == 0


def main() -> int:
    known = topics()
    usual = [topic for topic in known if topic not in ONLY_WHEN_NAMED]
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    choices = f"{', '.join(usual)}. Only when named: {', '.join(sorted(ONLY_WHEN_NAMED))}"
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=choices)
    chosen = parser.parse_args().topics or usual
    if unknown := [topic for topic in chosen if topic not in known]:
        parser.error(f"no such topic: {', '.join(unknown)}. Choose from {', '.join(known)}.")
    machine = describe_machine()
    results = {topic: run(topic) for topic in chosen}
    if rows := [row for own, _ in results.values() for row in own]:
        print(f"\n{machine}\n\n{markdown(rows)}")
    if failed := [topic for topic, (_, finished) in results.items() if not finished]:
        print(f"\nDid not finish: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
