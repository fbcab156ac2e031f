"""A dialog that starts a long job. An error stays in it, beside the field that can mend it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QProgressBar, QWidget
from shiboken6 import isValid

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Progress
from pestloupe.domain.text import tr
from pestloupe.gui.main_window import MainWindow
from pestloupe.gui.operations import Lane, Operation
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone
from pestloupe.gui.widgets.buttons import button
from pestloupe.gui.widgets.form_dialog import FormDialog
from pestloupe.gui.widgets.layouts import STRETCH, Item, column, frame
from pestloupe.gui.widgets.text import Text

_MOST_DETAILS = 1000


class Outcome(NamedTuple):
    message: str
    notes: Sequence[str] = ()
    problems: Sequence[str] = ()
    next_step: tuple[str, Callable[[], object]] | None = None


Job = Callable[[Progress], Outcome]


class WindowJobDialog(FormDialog):
    """Subclasses call `set_fields` and give `job`. Cancel stops the job. It needs no workspace."""

    lane = Lane.JOB

    def __init__(self, window: MainWindow, title: str, action: str, running_title: str) -> None:
        super().__init__(window, title, action)
        self._main_window = window
        self._running_title = running_title
        self._operation: Operation | None = None
        self._focused: QWidget | None = None
        self._progress = QProgressBar()
        self._progress.setAccessibleName(tr("Progress"))
        self.background_button = button(tr("Go on in the background"), self._leave_running)
        self.buttons.insertWidget(0, self.background_button)

    def set_fields(self, introduction: str, *items: Item) -> None:
        self.introduction = Text(introduction, wrap=True)
        self._fields = frame(column(self.introduction, *items, spacing=14))
        self.set_content(self._fields, STRETCH, self._progress)
        self.setMinimumWidth(580)
        self._show_running(False)

    def job(self) -> Job:
        """Reads the fields. What it returns runs on a worker."""
        raise NotImplementedError

    def accept(self) -> None:
        if self._operation is None:
            try:
                self.start(self.job())
            except PestloupeError as error:
                self.banner.show_error(str(error))

    def reject(self) -> None:
        if self._operation:
            self._operation.cancel()
            self._main_window.status.say(tr("Stopped: {job}").format(job=self._running_title))
        super().reject()

    def start(self, job: Job) -> None:
        window = self._main_window

        def is_open() -> bool:
            return isValid(self) and self.isVisible()

        def finish(outcome: Outcome) -> None:
            if is_open():
                self.done(FormDialog.DialogCode.Accepted)
            show_outcome(window, outcome)

        def refuse(cause: str) -> None:
            if is_open():
                self._operation = None
                self._show_running(False)
            (self.banner if is_open() else window.banner).show_error(cause)

        def advance(done: int, total: int) -> None:
            if is_open() and total:
                self._progress.setRange(0, 1000)
                self._progress.setValue(1000 * done // total)

        self.banner.hide()
        self._show_running(True)
        self._operation = start_job(
            window, self._running_title, job, finish, refuse, progressed=advance, lane=self.lane
        )

    def _leave_running(self) -> None:
        self.done(FormDialog.DialogCode.Accepted)

    def _show_running(self, is_running: bool) -> None:
        if is_running:
            self._focused = self.focusWidget()
        self._progress.setRange(0, 0 if is_running else 1)
        self._progress.setVisible(is_running)
        self.background_button.setVisible(is_running)
        self._fields.setEnabled(not is_running)
        self.action_button.setEnabled(not is_running)
        if focused := self.background_button if is_running else self._focused:
            focused.setFocus()


class JobDialog(WindowJobDialog):
    def __init__(self, shell: Shell, title: str, action: str, running_title: str) -> None:
        super().__init__(shell.window, title, action, running_title)
        self.shell = shell


def start_job(
    shell: Shell | MainWindow,
    title: str,
    job: Job,
    done: Callable[[Outcome], None],
    failed: Callable[[str], None],
    *,
    progressed: Callable[[int, int], None] | None = None,
    lane: Lane = Lane.JOB,
) -> Operation:
    """The job sees everything that was typed or pressed before it."""

    def work(progress: Progress) -> Outcome:
        shell.operations.finish_writes()
        return job(progress)

    shell.save_edits()
    return shell.operations.run_job(
        work, done, title=title, progressed=progressed, failed=failed, lane=lane
    )


def show_outcome(shell: Shell | MainWindow, outcome: Outcome) -> None:
    details = [*outcome.problems, *outcome.notes]
    if (more := len(details) - _MOST_DETAILS) > 0:
        details[_MOST_DETAILS:] = [tr("And {count:,} more.").format(count=more)]
    tone = Tone.WARNING if outcome.problems else Tone.GOOD
    shell.banner.show_message(outcome.message, tone, details=details, remedy=outcome.next_step)


def open_outside(shell: Shell, path: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        message = tr("No program on this computer would open {path}.")
        shell.banner.show_error(message.format(path=path))
