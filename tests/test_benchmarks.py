import subprocess
import sys
from pathlib import Path

from tests.benchmarks.__main__ import topics


def test_every_benchmark_can_be_imported():
    """In another process, since they load torch and Qt in their own order."""
    modules = ", ".join(f"tests.benchmarks.{topic}" for topic in topics())

    run = subprocess.run(
        [sys.executable, "-c", f"import {modules}"],
        cwd=Path(__file__).parent.parent,
        capture_output=True,
        text=True,
    )

    assert run.returncode == 0, run.stderr
