"""What runs beside the screens once the workspace is open."""

from PySide6.QtCore import QObject, QTimer

from pestloupe.domain.names import search_names
from pestloupe.domain.records import Notice
from pestloupe.domain.regions import PHOTO, SOUND
from pestloupe.domain.text import tr, trn
from pestloupe.gui.main_window import MainWindow
from pestloupe.gui.operations import Lane
from pestloupe.gui.shell import Shell
from pestloupe.gui.sound.recorder import recover_recordings
from pestloupe.gui.undoing import follow_undo_history
from pestloupe.gui.user_prompt import UserPrompt
from pestloupe.gui.window_commands import window_commands
from pestloupe.workflows.background_diagnosis import BackgroundDiagnosis
from pestloupe.workflows.outgrown import Outgrown, outgrown_models
from pestloupe.workflows.releasing import release_networks
from pestloupe.workflows.station import Station

_RECOUNT_MILLISECONDS = 700
_FIRST_INDEX_MILLISECONDS = 1000
_RELEASE_MILLISECONDS = 10_000


def start_services(window: MainWindow, station: Station) -> None:
    shell = Shell(window, station, window.operations, window.status, window.banner)
    window.body.insertWidget(1, UserPrompt(shell, window.top_bar))
    window.attach(shell, window_commands(shell))
    follow_undo_history(shell)
    # Busy workers would slow each step of building the first screen.
    window.ready.connect(lambda: _start_background(shell))


def _start_background(shell: Shell) -> None:
    keep_names_indexed(shell)
    QueueCount(shell)
    DiagnosisInBackground(shell)
    recover_recordings(shell)
    offer_carry_over(shell)
    release_networks_after_jobs(shell)


def release_networks_after_jobs(shell: Shell) -> None:
    """Counting one card leaves 300 MB in the finder."""
    operations = shell.operations

    def release() -> None:
        if not operations.jobs:
            operations.run(release_networks, lane=Lane.BACKGROUND)

    later = QTimer(shell, singleShot=True, interval=_RELEASE_MILLISECONDS)
    later.timeout.connect(release)
    operations.jobs_changed.connect(later.start)
    shell.closing.connect(later.stop)


def offer_carry_over(shell: Shell) -> None:
    def offer(outgrown: list[Outgrown]) -> None:
        if outgrown and not shell.banner.isVisible():
            remedy = tr("Carry lessons over…"), shell.commands["carry-over"].trigger
            shell.banner.show_message(outgrown[0].text, remedy=remedy)

    shell.operations.run(lambda: outgrown_models(shell.station), offer, lane=Lane.BACKGROUND)


def keep_names_indexed(shell: Shell) -> None:
    """Or the first letter typed in a name picker would stall on building the index."""

    def index() -> None:
        shell.operations.run(
            lambda: search_names("a", shell.station.taxonomy), lane=Lane.BACKGROUND, key=index
        )

    shell.changed.connect(lambda notice: index() if notice.vocabulary else None)
    # The first diagnosis is more urgent.
    first = QTimer(shell, singleShot=True, interval=_FIRST_INDEX_MILLISECONDS)
    first.timeout.connect(index)
    shell.closing.connect(first.stop)
    first.start()


class QueueCount(QObject):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self._soon = QTimer(self, singleShot=True, interval=_RECOUNT_MILLISECONDS)
        self._soon.timeout.connect(self._count)
        shell.changed.connect(self._follow)
        self._soon.start()

    def _follow(self, notice: Notice) -> None:
        if notice.kinds != {"suggestions"} and not self._soon.isActive():
            self._soon.start()

    def _count(self) -> None:
        station = self._shell.station
        self._shell.operations.run(
            lambda: _queued_count(station), self._show, lane=Lane.BACKGROUND, key=self
        )

    def _show(self, count: int) -> None:
        text = trn("1 correction queued", "{count:,} corrections queued", count)
        self._shell.status.set_fact("queue", text.format(count=count) if count > 0 else "")


def _queued_count(station: Station) -> int:
    from pestloupe.workflows.teach_queue import queued_count  # Late: it brings numpy.

    return sum(queued_count(station, task) for task in (PHOTO, SOUND))


class DiagnosisInBackground(QObject):
    """Shows the progress of the thread that gives every find a suggestion."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self._most_remaining = 0
        self._told_error: str | None = None
        self._worker = BackgroundDiagnosis(
            shell.station, lambda: shell.operations.call_soon(self._show)
        )
        shell.closing.connect(self._worker.stop)
        self._worker.start()

    def _show(self) -> None:
        remaining, error = self._worker.remaining, self._worker.error
        self._most_remaining = max(self._most_remaining, remaining) if remaining else 0
        total = self._most_remaining
        self._shell.status.set_background(tr("Diagnosing"), total - remaining, total)
        if error and error != self._told_error:
            self._shell.banner.show_error(tr("Diagnosis has stopped. {cause}").format(cause=error))
        self._told_error = error
