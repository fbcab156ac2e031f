"""The rows that topics report, and the one table that the runner makes of them."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tests.benchmarks.timing import Timing, print_figure

ROWS_VARIABLE = "BENCHMARK_ROWS"
"""Names the file that rows are added to, from whichever process measured them."""
WINDOW, COMMAND, LIBRARY = "window", "command", "library"
TIMES = "\N{MULTIPLICATION SIGN}"
_COLUMNS = ("Topic", "Job", "Interface", "Size", "Measured", "Baseline", "Goal", "Result")


@dataclass(frozen=True)
class Rows:
    """Reports figures of one interface at one size. Goals are in seconds or megabytes."""

    interface: str
    size: str

    def figure(
        self,
        job: str,
        measured: str,
        *,
        baseline: str = "",
        goal: str = "",
        met: bool | None = None,
    ) -> None:
        shown = f"{measured}, against {baseline}" if baseline else measured
        print_figure(f"{job} ({self.size})", shown, goal=goal, met=met)
        if path := os.environ.get(ROWS_VARIABLE):
            result = "" if met is None else "met" if met else "**missed**"
            row = [job, self.interface, self.size, measured, baseline, goal, result]
            with Path(path).open("a", encoding="utf-8") as file:
                print(json.dumps(row), file=file)

    def time(
        self,
        job: str,
        taken: Timing | float,
        *,
        goal: float | None = None,
        megabytes: float | None = None,
        goal_megabytes: float | None = None,
    ) -> None:
        seconds = _seconds(taken)
        measured = duration(seconds) + _with_memory(megabytes)
        goals = {}
        if goal is not None:
            goals[duration(goal)] = seconds <= goal
        if goal_megabytes is not None:
            goals[f"{goal_megabytes:g} MB"] = megabytes <= goal_megabytes
        met = all(goals.values()) if goals else None
        self.figure(job, measured, goal=", ".join(goals), met=met)

    def memory(self, job: str, megabytes: float, *, goal: float | None = None) -> None:
        outcome = {} if goal is None else {"goal": f"{goal:g} MB", "met": megabytes <= goal}
        self.figure(job, f"{megabytes:.0f} MB", **outcome)

    def against(
        self,
        job: str,
        ours: Timing | float,
        baseline: str,
        theirs: Timing | float,
        *,
        times_faster: float | None = None,
        times_as_long: float | None = None,
        megabytes: float | None = None,
    ) -> None:
        """The goal is at least `times_faster`, at most `times_as_long`, or there is none."""
        ours, theirs = _seconds(ours), _seconds(theirs)
        ratio, outcome = f"{ours / theirs:.2f}{TIMES} as long", {}
        if times_faster:
            ratio = f"{theirs / ours:.1f}{TIMES} faster"
            outcome = {"goal": f"{times_faster:g}{TIMES}", "met": theirs / ours >= times_faster}
        elif times_as_long:
            outcome = {"goal": f"{times_as_long:g}{TIMES}", "met": ours / theirs <= times_as_long}
        measured = f"{duration(ours)}, {ratio}{_with_memory(megabytes)}"
        self.figure(job, measured, baseline=f"{baseline}: {duration(theirs)}", **outcome)


def duration(seconds: float) -> str:
    """To two or three figures, which is all that repeats from run to run."""
    if seconds < 0.2:
        return f"{1000 * seconds:.{1 if seconds < 0.00995 else 0}f} ms"
    return f"{round(seconds, 2 if seconds < 2 else 1 if seconds < 20 else 0):g} s"


def markdown(rows: Iterable[list[str]]) -> str:
    lines = [_COLUMNS, ["---"] * len(_COLUMNS), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _with_memory(megabytes: float | None) -> str:
    return "" if megabytes is None else f", {megabytes:.0f} MB"


def _seconds(taken: Timing | float) -> float:
    return taken.median if isinstance(taken, Timing) else taken
