"""The real window, started as the program starts it, with a watch on its GUI thread.

It is drawn off screen unless QT_QPA_PLATFORM says otherwise. Memory is read from /proc.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.table import Rows, duration

GOAL_SECONDS = 0.05
_PATIENCE_SECONDS = 240


def in_own_process(measure: Callable[..., None], folder: Path, *numbers: float) -> None:
    """Calls `measure(folder, *numbers)` where no import or memory is left from making inputs."""
    from tests.benchmarks.camera import user_environment

    module = sys.modules[measure.__module__].__spec__.name
    call = f"from {module} import {measure.__name__} as run; import pathlib, sys; "
    call += f"run(pathlib.Path(sys.argv[1]), *{numbers!r})"
    platform = {"QT_QPA_PLATFORM": os.environ.get("QT_QPA_PLATFORM", "offscreen")}
    environment = user_environment(folder / "home") | platform
    subprocess.run([sys.executable, "-c", call, folder], check=True, env=environment)


def megabytes(process: int | str = "self", field: str = "VmRSS") -> float:
    """Resident now, or with `VmHWM` at the peak."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


class Session:
    """Imports Qt and the product late, so that starting can be timed with them."""

    def __init__(self, workspace: Path, paths: Sequence[Path] = (), size=(1920, 1080)) -> None:
        from PySide6.QtCore import Qt, QTimer
        from PySide6.QtWidgets import QApplication

        from pestloupe.gui.app import start

        self.application = QApplication(["pestloupe"])
        self.window = start(self.application, list(paths), workspace)
        self.window.showNormal()
        self.window.resize(*size)
        self.window.activateWindow()
        self.operations = self.window.operations
        self._errors: list[str] = []
        self.operations.failed.connect(self._errors.append)
        self._ticked_at, self._longest_gap = time.perf_counter(), 0.0
        self._ticker = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()

    @property
    def station(self):
        return self.window.shell.station

    def be_expert(self) -> None:
        from pestloupe.domain.records import Role, User

        # Not `set_user`, which would save the name for whoever runs this.
        self.station._saved_user = User("expert-1", Role.EXPERT)

    def open(self, name: str):
        """A screen, once it has come to the front."""
        self.window.commands[f"screen-{name}"].trigger()
        self.until(lambda: self.window.built_screen(name))
        return self.window.built_screen(name)

    def until(self, condition: Callable[[], object]) -> None:
        """Then runs the events once more, for the paint that the change has asked for."""
        from PySide6.QtCore import QEvent, QEventLoop

        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            assert not self._errors, self._errors
            assert time.monotonic() < deadline, "the window never reached the expected state"
            self.application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            self.application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.application.processEvents()

    def rest(self, seconds: float = 0.0) -> None:
        """Until all that was asked for is done, with all that it has led to."""
        end = time.monotonic() + seconds
        for _ in range(3):
            self.until(lambda: time.monotonic() >= end and self.operations.is_idle)

    def until_diagnosed(self) -> None:
        """The background diagnosis is no operation, so `rest` does not wait for it."""
        self.rest(0.2)
        self.until(lambda: not self.window.status.job_title.isVisible())

    def press(self, key: str) -> None:
        from PySide6.QtGui import QKeySequence
        from PySide6.QtTest import QTest

        combination, target = QKeySequence(key)[0], self.application.focusWidget()
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def seconds_for(self, key: str, condition: Callable[[], object]) -> float:
        start = time.perf_counter()
        self.press(key)
        self.until(condition)
        return time.perf_counter() - start

    @contextmanager
    def stalls(self, rows: Rows, job: str) -> Iterator[None]:
        """Reports the longest gap between the ticks of a 2 ms timer, whoever caused it."""
        self._ticked_at = start = time.perf_counter()
        self._longest_gap = 0.0
        yield
        self.rest()
        self._tick()
        measured = f"{duration(self._longest_gap)} in {duration(time.perf_counter() - start)}"
        met = self._longest_gap <= GOAL_SECONDS
        rows.figure(f"Longest stall: {job}", measured, goal=duration(GOAL_SECONDS), met=met)

    def _tick(self) -> None:
        now = time.perf_counter()
        self._ticked_at, self._longest_gap = now, max(self._longest_gap, now - self._ticked_at)
