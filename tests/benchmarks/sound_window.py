"""Six simulated minutes of sound, and an hour, in the real window: a first view, zoom and scroll.

A clock stops when the new picture has been painted.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from tests.benchmarks.table import WINDOW, Rows
from tests.benchmarks.timing import Timing, print_figure, print_heading
from tests.benchmarks.window_session import Session, in_own_process

_RATE = 44_100


def build(folder: Path, minutes: int, suffix: str) -> None:
    """The recording is in an older case than an empty one, which is the one that opens."""
    import numpy as np

    from pestloupe.workflows.cases import create_case
    from pestloupe.workflows.evidence import add_evidence
    from pestloupe.workflows.station import Station
    from tests.recordings import clicks, song, write_sound

    minute = np.concatenate([song(30, _RATE), clicks([2, 2.1, 9, 21], 30, _RATE)])
    recording = write_sound(folder / f"recording{suffix}", np.tile(minute, minutes), _RATE)
    with Station(folder / "workspace") as station:
        add_evidence(station, [recording])
        create_case(station)
    recording.unlink()


def measure(folder: Path, minutes: int) -> None:
    session, rows = Session(folder / "workspace", size=(1366, 768)), Rows(WINDOW, f"{minutes} min")
    session.until(lambda: session.window.shell)
    screen, painted = session.open("inspect"), []
    session.rest()
    slot = screen.stage.sound
    slot.drawn.connect(lambda: painted.append(slot.pane.plots.sheet))

    def seconds_to_paint(action: Callable[[], object]) -> float:
        before, start = slot.pane and slot.pane.plots.sheet, time.perf_counter()
        painted.clear()
        action()
        session.until(lambda: painted and painted[-1] is not before)
        return time.perf_counter() - start

    with session.stalls(rows, "open and diagnose a recording"):
        first = seconds_to_paint(screen.commands["older-case"].trigger)
        session.until(lambda: screen.side.explainer.explanation)
    rows.time("A recording's first view, while it is being diagnosed", first, goal=1)
    pane, medians = slot.pane, []
    for _ in range(pane.controls.kind.count()):
        session.rest()
        zooms, scrolls = [], []
        while pane.plots.times[1] - pane.plots.times[0] > 0.1:
            zooms.append(seconds_to_paint(pane.zoom_in))
            scrolls.append(seconds_to_paint(lambda: pane.pan((-1) ** len(scrolls), 0)))  # noqa: B023
        for name, seconds in (("zoom", Timing(tuple(zooms))), ("scroll", Timing(tuple(scrolls)))):
            print_figure(f"{pane.controls.kind.currentText()}: a {name}, down to 0.1 s", seconds)
            medians.append(seconds.median)
        pane.fit()
        pane.next_kind()
    rows.time("A scroll or zoom, in the slowest kind of picture", max(medians), goal=0.05)
    session.window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suffix", default=".wav", help="the format, such as .flac or .mp3")
    parser.add_argument("--minutes", type=int, nargs="+", default=[6, 60])
    options = parser.parse_args()
    print_heading(f"Simulated sound at 44.1 kHz ({options.suffix}) in the window, 1366 by 768")
    for minutes in options.minutes:
        with tempfile.TemporaryDirectory() as scratch:
            build(Path(scratch), minutes, options.suffix)
            in_own_process(measure, Path(scratch), minutes)


if __name__ == "__main__":
    main()
