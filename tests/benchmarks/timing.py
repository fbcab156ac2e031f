"""Timing and printing, the same for every benchmark."""

import os
import platform
import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Timing:
    seconds: tuple[float, ...]

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    def __str__(self) -> str:
        low, high = (1000 * bound(self.seconds) for bound in (min, max))
        return f"{1000 * self.median:.1f} ms ({low:.1f} to {high:.1f}, {len(self.seconds)} runs)"


def seconds_of(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def measure(job: Callable[[], object], *, runs: int = 15, warm_ups: int = 1) -> Timing:
    return take_turns({"": lambda: seconds_of(job)}, runs=runs, warm_ups=warm_ups)[""]


def take_turns(
    trials: Mapping[str, Callable[[], float]], *, runs: int = 15, warm_ups: int = 1
) -> dict[str, Timing]:
    """Run trials that return their own seconds in turn, so that noise falls on all alike."""
    rounds = [[trial() for trial in trials.values()] for _ in range(warm_ups + runs)]
    columns = zip(*rounds[warm_ups:], strict=True)
    return {name: Timing(column) for name, column in zip(trials, columns, strict=True)}


def describe_machine() -> str:
    # Other work slows the sides of a comparison unequally, so the reader must know of it.
    load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    return f"{_processor()}, {os.cpu_count()} cores{load}, Python {platform.python_version()}"


def print_heading(title: str) -> None:
    print(f"\n{title}\n{describe_machine()}", flush=True)


def print_figure(name: str, figure: object, *, goal: str = "", met: bool | None = None) -> None:
    outcome = {None: "", True: ": met", False: ": MISSED"}[met]
    print(f"  {name:<46} {figure}" + (f"  [goal {goal}{outcome}]" if goal else ""), flush=True)


def _processor() -> str:
    details = Path("/proc/cpuinfo")
    lines = details.read_text(encoding="utf-8").splitlines() if details.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or platform.machine())
