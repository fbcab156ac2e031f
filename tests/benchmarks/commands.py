"""Running the installed command as a user would, and what that costs."""

import json
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.benchmarks.camera import pestloupe_command, user_environment
from tests.benchmarks.table import COMMAND, Rows

# A small parent, since a child's peak memory starts from the size of the process that made it.
_PARENT = """
import resource, subprocess, sys, time
with open(sys.argv[1], "wb") as output:
    start = time.perf_counter()
    status = subprocess.call(sys.argv[2:], stdout=output)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
print(status, time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Terminal:
    """A user with a home folder, and a workspace in it."""

    home: Path

    @property
    def workspace(self) -> Path:
        return self.home / "workspace"

    def run(self, *arguments: object, runs: int = 1, status: int = 0) -> Cost:
        """From start to exit: the median time, and the highest peak of memory."""
        command = [sys.executable, "-S", "-c", _PARENT, self.home / "output", pestloupe_command()]
        command += map(str, arguments)
        costs = []
        for _ in range(runs):
            environment = user_environment(self.home)
            done = subprocess.run(command, env=environment, capture_output=True, text=True)
            ended_with, *cost = map(float, done.stdout.split())
            assert ended_with == status, (arguments, done.stderr)
            costs.append(cost)
        seconds, processor, megabytes = zip(*costs, strict=True)
        print(f"    {arguments[0]}: {statistics.median(processor):.2f} s of processor time")
        return Cost(statistics.median(seconds), max(megabytes))

    def time(
        self,
        job: str,
        size: str,
        *arguments: object,
        runs: int = 1,
        status: int = 0,
        **goals: float | None,
    ) -> Cost:
        """`run`, with a row in the table."""
        cost = self.run(*arguments, runs=runs, status=status)
        Rows(COMMAND, size).time(job, cost.seconds, megabytes=cost.megabytes, **goals)
        return cost

    def printed(self) -> list[dict]:
        """The last command's JSON lines."""
        with (self.home / "output").open(encoding="utf-8") as lines:
            return list(map(json.loads, lines))
