"""Taking loggers' exports through their preview into a case, one after another."""

from collections import deque
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog

from pestloupe.domain.progress import Progress
from pestloupe.domain.readings import Answers, Log
from pestloupe.domain.text import tr
from pestloupe.gui.inspect.cursor import Cursor
from pestloupe.gui.operations import Lane
from pestloupe.gui.preferences import last_folder, remember_folder
from pestloupe.gui.shell import Shell
from pestloupe.gui.widgets.banner import Banner
from pestloupe.workflows.cases import get_case
from pestloupe.workflows.viewing import TABLE_SUFFIXES

if TYPE_CHECKING:
    from pestloupe.workflows.logs import LoggerExport

_PURPOSE = "logs"

CaseOfDrop = Callable[[], str | None]
"""Asked late, since photos that were dropped with the log may have opened the case by then."""


def is_log(path: Path) -> bool:
    return path.suffix.lower() in TABLE_SUFFIXES


def load_plotting() -> None:
    """On a worker, so that the window never stands still for it."""
    import_module("pestloupe.gui.readings.plot")


class LogAdding(QObject):
    added = Signal()

    def __init__(self, shell: Shell, cursor: Cursor, banner: Banner) -> None:
        super().__init__(cursor)
        self._shell, self._cursor, self._banner = shell, cursor, banner
        self._waiting: deque[tuple[Path, CaseOfDrop]] = deque()
        self._is_busy = False
        self._opened_case: str | None = None

    def choose(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in sorted(TABLE_SUFFIXES))
        names, _ = QFileDialog.getOpenFileNames(
            self._shell.window,
            tr("Add a log"),
            str(last_folder(_PURPOSE)),
            f"{tr('Tables')} ({patterns});;{tr('All files')} (*)",
            options=QFileDialog.Option.HideNameFilterDetails,
        )
        if names:
            remember_folder(_PURPOSE, Path(names[0]))
            case_id = self._shell.case_id
            self.add(map(Path, names), lambda: case_id)

    def add(self, paths: Iterable[Path], case: CaseOfDrop) -> None:
        self._waiting.extend((path, case) for path in paths)
        if not self._is_busy:
            self._opened_case = None
            self._next()

    def show_plot(self, log: Log) -> None:
        def show(_: None) -> None:
            from pestloupe.gui.readings.plot_dialog import PlotDialog

            PlotDialog(self._shell, self._cursor, log).open()

        self._shell.operations.run(load_plotting, show, lane=Lane.JOB, key=(self, "plot"))

    def _next(self) -> None:
        self._is_busy = bool(self._waiting)
        if not self._waiting:
            return
        path, case = self._waiting.popleft()
        read: list[LoggerExport] = []

        def work(progress: Progress) -> "LoggerExport":
            from pestloupe.workflows.logs import LoggerExport

            export = LoggerExport(path, progress)
            export.outcome({})  # What no answer could mend is refused here, with no dialog.
            load_plotting()
            return export

        self._shell.operations.run_job(
            work,
            read.append,
            title=tr("Reading a log"),
            failed=self._banner.show_error,
            ended=lambda: self._preview(read[0], case) if read else self._next(),
            lane=Lane.IMPORT,
        )

    def _preview(self, export: "LoggerExport", case: CaseOfDrop) -> None:
        from pestloupe.gui.readings.preview_dialog import PreviewDialog

        dialog = PreviewDialog(self._shell, export, has_case=bool(case() or self._opened_case))
        dialog.chosen.connect(lambda answers: self._store(export, answers, case()))
        dialog.rejected.connect(self._next)
        dialog.open()

    def _store(self, export: "LoggerExport", answers: Answers, case_id: str | None) -> None:
        from pestloupe.workflows.logs import add_log

        station, case_id = self._shell.station, case_id or self._opened_case

        def work(_: Progress) -> tuple[str, str]:
            added = add_log(station, export, answers, case_id=case_id)
            return added.log.case_id, added.message(get_case(station, added.log.case_id).reference)

        def tell(result: tuple[str, str]) -> None:
            self._opened_case, message = result
            if self._opened_case != self._shell.case_id:
                self._cursor.open_case(self._opened_case)
            self._shell.status.say(message)
            self.added.emit()

        self._shell.operations.run_job(
            work,
            tell,
            title=tr("Adding a log"),
            failed=self._banner.show_error,
            ended=self._next,
            lane=Lane.IMPORT,
        )
