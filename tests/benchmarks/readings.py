"""Simulated logs of up to a million rows: reading it, storing it, and panning its plot."""

import datetime as dt
import os
import tempfile
from pathlib import Path

from tests.benchmarks.commands import Terminal
from tests.benchmarks.table import WINDOW, Rows
from tests.benchmarks.timing import measure, print_heading

ROWS = 1_000_000


def write_large_log(path: Path, rows: int = ROWS) -> Path:
    """The slow kind: month first, a 12-hour clock, °F to three decimals, and event columns."""
    start = dt.datetime(2026, 1, 1)
    with path.open("w", encoding="utf-8") as file:
        file.write('"Plot Title: simulated"\n"#","Date Time, GMT-05:00","Temp, °F","RH, %",')
        file.write('"Intensity, lum/ft²","Coupler Attached","End Of File"\n')
        for n in range(rows):
            stamp = (start + dt.timedelta(seconds=7 * n)).strftime("%m/%d/%y %I:%M:%S %p")
            warmth = 38 + n % 12_343 / 3000 + n * 7919 % 1009 / 1000 + 30 * (n == rows // 3)
            file.write(
                f"{n + 1},{stamp},{warmth:.3f},{80 + n * 31 % 9973 / 1000:.3f},{n % 997 / 10},,\n"
            )
    return path


def _pan(log: Path, size: str) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication
    from shiboken6 import delete

    from pestloupe.domain.readings import CELSIUS, Clock, Quantity
    from pestloupe.gui.readings.plot import SeriesPlot
    from pestloupe.workflows.logs import LoggerExport
    from pestloupe.workflows.readings_views import view_of_series

    application = QApplication.instance() or QApplication([])
    plot = SeriesPlot()
    plot.resize(1060, 480)
    view = view_of_series(LoggerExport(log).settled({})[0].in_order(Clock()))
    list(plot.showing(view, CELSIUS))
    plot.show()
    box = plot.charts[Quantity.TEMPERATURE].vb

    def frame() -> None:
        start, end = box.viewRange()[0]
        box.translateBy(x=(end - start) / 200)
        application.processEvents()

    frames = []
    for scale in (1, 0.01, 0.01):
        box.scaleBy(x=scale)
        frames.append(measure(frame, runs=30).median)
    Rows(WINDOW, size).time("A frame of panning, at the slowest zoom", max(frames), goal=1 / 30)
    delete(plot)  # Before the application, which Python would otherwise destroy first.


def main() -> None:
    print_heading("Simulated logs")
    with tempfile.TemporaryDirectory() as scratch:
        folder, goals = Path(scratch), {"goal": 5, "goal_megabytes": 500}
        terminal = Terminal(folder / "home")
        for rows in (ROWS // 10, ROWS):
            log, size = write_large_log(folder / f"{rows}.csv", rows), f"{rows:,} rows"
            terminal.time("`readings --json`", size, "readings", log, "--json", **goals)
            terminal.time("`conditions log`", size, "conditions", "log", log, **goals)
            _pan(log, size)
        with (vast := folder / "vast.csv").open("wb") as file:
            file.write(b"Time,Temperature (C)\n")
            for _ in range(110):
                file.write(b"2026-01-01 00:00:00,4.5\n" * 100_000)
        terminal.time("`readings` refuses", "11,000,000 rows", "readings", vast, status=1, goal=1)


if __name__ == "__main__":
    main()
