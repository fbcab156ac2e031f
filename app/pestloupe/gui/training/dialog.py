"""Training a network while the station goes on working."""

import datetime as dt
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QProgressBar

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import local_number, tr
from pestloupe.domain.training import Step
from pestloupe.gui.models.insisting import InsistDialog
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone
from pestloupe.gui.training.curves import Curves
from pestloupe.gui.training.process import TrainProcess
from pestloupe.gui.training.setup import Setup
from pestloupe.gui.widgets.form_dialog import FormDialog
from pestloupe.gui.widgets.layouts import STRETCH, column, frame
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows import models
from pestloupe.workflows.packs import TEACHABLE
from pestloupe.workflows.training_extra import why_training_is_missing


class TrainDialog(FormDialog):
    """Not modal: a run may take hours. `saved` gets the version of each new model."""

    def __init__(self, shell: Shell, saved: Callable[[str], object]) -> None:
        super().__init__(shell.window, tr("Train a network"), tr("Train"))
        self._shell, self._saved = shell, saved
        self._result: dict[str, Any] | None = None
        self._process = TrainProcess(self, shell.station.folder)
        self.setup = Setup(shell.station.folder)
        introduction = tr(
            "Training makes a new model that knows only the labels of its examples, and may take "
            "hours. To add a few labels to the active model in seconds, use Teach."
        )
        self._choices = frame(
            column(Text(introduction, wrap=True), self.setup, STRETCH, spacing=14)
        )
        self.curves = Curves()
        self.state = Text(role="strong", wrap=True)
        self.figures = Text(wrap=True)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Progress"))
        parts = self.state, self.progress, self.curves, self.figures
        self._running = frame(column(*parts, grow=self.curves))
        pages = column(self._choices, self._running)
        self.set_content(pages, grow=pages)
        self.setMinimumWidth(680)
        self._running.hide()
        self._process.line.connect(self._follow)
        self._process.ended.connect(self._end)
        self.setup.failed.connect(self.banner.show_error)
        shell.closing.connect(self._stop)
        if missing := why_training_is_missing():
            self.banner.show_message(missing, Tone.WARNING)
            self.setup.setEnabled(False)
            self.action_button.setEnabled(False)

    def accept(self) -> None:
        if self._result:
            self._offer(self._result)
        elif not self._process.is_running:
            self._start()

    def reject(self) -> None:
        """During a run it only stops it, and leaves its settings in place to start it again."""
        if not self._process.is_running:
            self._stop()
            super().reject()
            return
        self._process.stop()
        self._show_running(False)
        self.banner.show_message(tr("Stopped. Train goes on from the last checkpoint."))

    def closeEvent(self, event: QCloseEvent) -> None:
        # The program is quitting, which a dialog that stayed open would prevent.
        if not event.spontaneous():
            self._process.stop()
        super().closeEvent(event)

    def _stop(self) -> None:
        self._process.stop()
        self.setup.stop()

    def _start(self) -> None:
        try:
            arguments = self.setup.arguments()
        except PestloupeError as error:
            self.banner.show_error(str(error))
            return
        self.banner.hide()
        self.curves.reset()
        self.state.setText(tr("Reading the examples…"))
        self.progress.setRange(0, 0)
        self._show_running(True)
        self._process.start(arguments)

    def _show_running(self, is_running: bool) -> None:
        self._choices.setVisible(not is_running)
        self._running.setVisible(is_running)
        self.action_button.setEnabled(not is_running)
        self.cancel_button.setText(tr("Stop") if is_running else tr("Cancel"))

    def _follow(self, line: dict[str, Any]) -> None:
        if line.pop("event") == "result":
            self._result = line
            return
        step = Step(**line)
        self.curves.add(step)
        is_over = step.step == step.steps
        self.progress.setRange(0, 0 if is_over else step.steps)
        self.progress.setValue(step.step)
        left = dt.timedelta(seconds=round(step.seconds_left))
        state = tr("Epoch {epoch:,} of {epochs:,}. Time left in this stage: {left}")
        state = state.format(epoch=step.epoch, epochs=step.epochs, left=str(left))
        self.state.setText(tr("This stage is done. Preparing the next…") if is_over else state)

    def _end(self, failure: str) -> None:
        if (result := self._result) is None:
            self._show_running(False)
            self.banner.show_error(failure)
            return
        self.progress.hide()
        self.state.setText(tr("The new model is saved, and not active yet."))
        lines = list(map(_figure_text, result["figures"]))
        if result["task"] in TEACHABLE:
            lines.append(tr("The last layer is fitted again at the end, so the curve may differ."))
        self.figures.setText("\n".join(lines))
        if result["concerns"]:
            details = [*result["concerns"], *result["skipped"]]
            self.banner.show_message(
                tr("It is worse than the active model."), Tone.WARNING, details=details
            )
        elif result["skipped"]:
            self.banner.show_message(tr("Some files were left out."), details=result["skipped"])
        self.action_button.setText(
            tr("Activate all the same…") if result["concerns"] else tr("Activate")
        )
        self.cancel_button.setText(tr("Close"))
        self.action_button.setEnabled(True)
        self._saved(result["version"])

    def _offer(self, result: dict[str, Any]) -> None:
        activate = partial(self._activate, result["version"], force=bool(result["concerns"]))
        if result["concerns"]:
            warning = tr("It is worse than the active model.")
            InsistDialog(self, warning, result["concerns"], activate).open()
        else:
            activate()

    def _activate(self, version: str, *, force: bool) -> None:
        shell = self._shell
        shell.operations.write(
            lambda: models.activate_model(shell.station, version, force=force),
            lambda active: shell.status.say(tr("“{title}” is active.").format(title=active.title)),
            failed=shell.banner.show_error,
        )
        self.done(FormDialog.DialogCode.Accepted)


def _figure_text(figure: dict[str, Any]) -> str:
    old, new = (
        "-" if figure[x] is None else local_number(figure[x], ".1%") for x in ("old", "new")
    )
    text = tr(
        "{measure}: {old} with the active model, {new} with the new one. Examples: {count:,}."
    )
    title = models.score_title(figure["key"])
    return text.format(measure=title, old=old, new=new, count=figure["count"])
