"""From the queue, through teaching and its proof, to a new active model."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QStackedWidget

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.progress import Progress
from pestloupe.domain.records import Notice
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import local_number, tr
from pestloupe.gui.commands import Command
from pestloupe.gui.late import Steps
from pestloupe.gui.models.insisting import InsistDialog
from pestloupe.gui.models.version_list import task_name
from pestloupe.gui.operations import Lane, Operation
from pestloupe.gui.shell import Screen
from pestloupe.gui.teach.proof_page import ProofPage
from pestloupe.gui.teach.queue_page import QueuePage
from pestloupe.gui.theme import Tone
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.buttons import command_button
from pestloupe.gui.widgets.fields import Choice
from pestloupe.gui.widgets.layouts import column, frame, row
from pestloupe.gui.widgets.text import ElidedText
from pestloupe.workflows.diagnose import load_model
from pestloupe.workflows.examples import teaches_from_inspectors
from pestloupe.workflows.models import Version
from pestloupe.workflows.packs import TEACHABLE, active_version
from pestloupe.workflows.station import Station
from pestloupe.workflows.teach import Candidate, activate_candidate, prepare_teaching, teach
from pestloupe.workflows.teach_queue import Queue, queued_count, teach_queue


class _State(NamedTuple):
    queue: Queue
    taxonomy: Taxonomy
    has_no_expert: bool
    active_title: str
    is_taught: bool
    queued: dict[str, int]
    """By task."""


def _read_state(station: Station, task: str) -> _State:
    active = load_model(station, active_version(station, task)).manifest
    queued = dict.fromkeys(TEACHABLE, 0)
    for one in TEACHABLE:
        # Another task's damaged model is reported when that task is chosen.
        with suppress(PestloupeError):
            queued[one] = queued_count(station, one)
    return _State(
        teach_queue(station, task),
        station.taxonomy,
        teaches_from_inspectors(station),
        active.title,
        active.base is not None,
        queued,
    )


class TeachScreen(Screen):
    def build(self) -> Steps:
        shell = self.shell
        self.candidate: Candidate | None = None
        self._state: _State | None = None
        self._teaching: Operation | None = None
        self._is_activating = self._is_unreadable = False
        self._is_outdated, self._is_reading = True, False
        self.queue_page = QueuePage(shell)
        yield None
        self.proof_page = ProofPage(shell)
        yield None
        self.set_commands(
            [
                Command("teach", tr("Teach"), self._teach, ("T",), "graduation-cap"),
                Command("stop", tr("Stop teaching"), self._stop, ("Escape",), "x"),
                Command("activate", tr("Activate"), self._activate, ("Ctrl+Return",), "lightning"),
                Command("discard", tr("Discard the new model"), self._discard, ("Backspace",)),
                Command("task", tr("Photos or recordings"), self._next_task, ("P",)),
                *self.queue_page.command_table(),
            ]
        )
        self.title = ElidedText(role="heading")
        self.summary = ElidedText(role="muted")
        self.task = Choice({task: task_name(task) for task in TEACHABLE})
        self.task.setAccessibleName(tr("What to teach"))
        self.task.setMinimumWidth(160)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Progress"))
        self.progress.setFixedWidth(220)
        commands = self.commands
        self.teach_button = command_button(
            commands["teach"], icon_name="graduation-cap", role="primary"
        )
        self.stop_button = command_button(commands["stop"], tr("Stop"))
        self.discard_button = command_button(commands["discard"], tr("Discard"))
        self.activate_button = command_button(
            commands["activate"], icon_name="lightning", role="primary"
        )
        self.insist_button = command_button(
            commands["activate"], tr("Activate all the same…"), role="danger"
        )
        self.banner = Banner(strip=True)
        self._pages = QStackedWidget()
        yield from self._arrange()
        self.task.activated.connect(self._outdate)
        # A pause first, so that merely passing through this screen costs nothing.
        self._pause = QTimer(self, singleShot=True, interval=700)
        self._pause.timeout.connect(self._prepare)
        shell.changed.connect(self._follow)
        self._show_stage()

    def showEvent(self, event: QShowEvent) -> None:
        self._read_if_outdated()
        self._show_stage()
        self._pause.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop_preparing()

    def _prepare(self) -> None:
        """While the user reads the queue. What goes wrong is reported by teaching itself."""
        if self._state is None or self._is_reading or self._teaching or not self.isVisible():
            return
        if self._state.queue.untaught:
            work = partial(
                prepare_teaching, self.shell.station, self.task.value(), self._state.queue
            )
            self.shell.operations.run_job(work, failed=lambda cause: None, key=prepare_teaching)

    def _stop_preparing(self) -> None:
        self._pause.stop()
        self.shell.operations.cancel(prepare_teaching)

    def _arrange(self) -> Steps:
        words = column(self.title, self.summary, spacing=1)
        controls = (
            self.task,
            self.progress,
            self.stop_button,
            self.discard_button,
            self.teach_button,
            self.activate_button,
            self.insist_button,
        )
        bar = frame(row(words, *controls, spacing=10, margins=(14, 10, 14, 10), grow=words), "bar")
        self.setLayout(column(bar, self.banner, self._pages, spacing=0, grow=self._pages))
        yield None
        self.queue_page.arrange(self.commands)
        self._pages.addWidget(self.queue_page)
        yield None
        self._pages.addWidget(self.proof_page)

    def _follow(self, notice: Notice) -> None:
        if notice.kinds != {"suggestions"}:
            self._outdate()

    def _next_task(self) -> None:
        self.task.setCurrentIndex((self.task.currentIndex() + 1) % self.task.count())
        self._outdate()

    def _outdate(self) -> None:
        self._stop_preparing()
        self._is_outdated = True
        self._read_if_outdated()

    def _read_if_outdated(self) -> None:
        """One reading at a time, so that a stream of changes neither piles up nor starves it."""
        if self._is_reading or not (self._is_outdated and self.isVisible()):
            return

        def show(state: _State) -> None:
            is_first = self._state is None and not self._is_unreadable
            if self._is_unreadable:
                self.banner.hide()
            self._state, self._is_unreadable = state, False
            for row_number, (task, count) in enumerate(state.queued.items()):
                is_elsewhere = count and task != self.task.value()
                counted = task_name(task) + (f" ({local_number(count)})" if is_elsewhere else "")
                self.task.setItemText(row_number, counted)
                if is_first and count and not state.queued[self.task.value()]:
                    self.task.set_value(task)
                    self._is_outdated = True
            self.queue_page.show_queue(state.queue, state.taxonomy, state.has_no_expert)
            self._show_stage()
            self._pause.start()

        def fail(cause: str) -> None:
            self._state, self._is_unreadable = None, True
            self.queue_page.show_queue(Queue(()), Taxonomy(), self.queue_page.no_expert.isChecked())
            self._show_stage()
            self.banner.show_message(cause, Tone.DANGER, remedy=(tr("Models"), self._show_models))

        def end() -> None:
            self._is_reading = False
            self._read_if_outdated()

        self._is_outdated, self._is_reading = False, True
        station, task = self.shell.station, self.task.value()
        self.shell.operations.run_job(
            lambda _: _read_state(station, task), show, failed=fail, ended=end, lane=Lane.READ
        )

    def _show_stage(self) -> None:
        state, candidate, is_teaching = self._state, self.candidate, self._teaching is not None
        is_resting = candidate is None and not is_teaching
        is_worse = candidate is not None and bool(candidate.proof.concerns)
        page = self.proof_page if candidate else self.queue_page
        self.setFocusProxy(page)
        if page is not self._pages.currentWidget():
            self._pages.setCurrentWidget(page)
            if self.isVisible():
                page.setFocus()
        has_lessons = state is not None and (state.is_taught or bool(state.queue.ready))
        self.commands["teach"].setEnabled(
            has_lessons and not is_teaching and not self._is_activating
        )
        self.commands["stop"].setEnabled(is_teaching)
        self.commands["task"].setEnabled(is_resting)
        for name in ("activate", "discard"):
            self.commands[name].setEnabled(candidate is not None and not self._is_activating)
        self.queue_page.enable_commands()
        self.task.setVisible(is_resting)
        self.teach_button.setVisible(is_resting)
        self.progress.setVisible(is_teaching)
        self.stop_button.setVisible(is_teaching)
        self.discard_button.setVisible(candidate is not None)
        self.activate_button.setVisible(candidate is not None and not is_worse)
        self.insist_button.setVisible(is_worse)
        title, summary = self._words()
        self.title.setText(title)
        self.summary.setText(summary)

    def _words(self) -> tuple[str, str]:
        if self._state is None:
            return tr("Teach"), "" if self._is_unreadable else tr("Reading the queue…")
        active, queue = self._state.active_title, self._state.queue
        unchanged = tr("“{title}” stays active until you activate the new one.").format(
            title=active
        )
        if self.candidate and self._teaching:
            return tr("A first result is ready"), tr(
                "You can activate it now. Fine-tuning goes on, and is kept only if it helps."
            )
        if self.candidate:
            if self.candidate.proof.concerns:
                return tr("The new model needs a second look"), unchanged
            return tr("A new model is ready"), unchanged
        if self._teaching:
            return tr("Teaching…"), unchanged
        if queue.untaught == 1:
            title = tr("1 example to teach")
        elif queue.untaught:
            title = tr("{count:,} examples to teach").format(count=queue.untaught)
        else:
            title = tr("No new examples")
        facts = [tr("Active model: {title}").format(title=active)]
        counts = {
            tr("New labels: {count:,}"): sum(x.is_new and bool(x.ready) for x in queue.labels),
            tr("Waiting for an expert: {count:,}"): queue.waiting,
        }
        facts += [text.format(count=count) for text, count in counts.items() if count]
        return title, "  ·  ".join(facts)

    def _teach(self) -> None:
        shell, task = self.shell, self.task.value()

        def work(progress: Progress) -> Candidate:
            shell.operations.finish_writes()
            return teach(shell.station, task, progress=progress, on_draft=hand_over)

        def hand_over(draft: Candidate) -> None:
            shell.operations.call_soon(
                lambda: None if operation.is_cancelled else self._show(draft)
            )

        def end() -> None:
            if self._teaching is operation:
                self._teaching = None
                self._show_stage()

        self._stop_preparing()
        self.banner.hide()
        self.candidate = None
        self.proof_page.tabs.setCurrentIndex(0)
        self.progress.setRange(0, 0)
        self._teaching = operation = shell.operations.run_job(
            work,
            self._show,
            title=tr("Teaching"),
            progressed=self._advance,
            failed=self.banner.show_error,
            ended=end,
        )
        self._show_stage()

    def _advance(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)

    def _show(self, candidate: Candidate) -> None:
        self.candidate = candidate
        self.proof_page.show_candidate(candidate)
        self._show_stage()

    def _stop(self) -> None:
        if self._teaching:
            self._teaching.cancel()
            self._teaching = None
        self._show_stage()

    def _discard(self) -> None:
        self.candidate = None
        self.banner.hide()
        self._stop()

    def _activate(self) -> None:
        # What is activated must be what was read, so no later result may take its place.
        self._stop()
        candidate = self.candidate
        assert candidate is not None
        if concerns := candidate.proof.concerns:
            warning = tr("The new model is worse than the active one:")
            InsistDialog(self, warning, concerns, lambda: self._save(candidate, force=True)).open()
        else:
            self._save(candidate, force=False)

    def _save(self, candidate: Candidate, *, force: bool) -> None:
        def done(version: Version) -> None:
            self._is_activating = False
            self._discard()
            news = tr("“{title}” is active. Your finds are being diagnosed with it.")
            remedy = tr("See the models"), self._show_models
            self.banner.show_message(news.format(title=version.title), Tone.GOOD, remedy=remedy)

        def fail(cause: str) -> None:
            self._is_activating = False
            self._show_stage()
            self.banner.show_message(cause, Tone.DANGER, remedy=(tr("Teach again"), self._teach))

        self._is_activating = True
        self._show_stage()
        station = self.shell.station
        self.shell.operations.write(
            lambda: activate_candidate(station, candidate, force=force), done, failed=fail
        )

    def _show_models(self) -> None:
        self.shell.show_screen("models")
