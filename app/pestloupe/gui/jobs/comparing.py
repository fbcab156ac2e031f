"""Old against new for a model from elsewhere, or one that carries lessons over to a release."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QProgressBar

from pestloupe.domain.progress import Progress
from pestloupe.domain.proof import Outcome, outcome_name
from pestloupe.domain.text import tr
from pestloupe.domain.training import OldAgainstNew
from pestloupe.gui.models.insisting import InsistDialog
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone
from pestloupe.gui.watch.table import Table
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.form_dialog import FormDialog
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.carrying_over import activate_carried_over, carry_over
from pestloupe.workflows.comparing import Compared, activate_compared, compare_model
from pestloupe.workflows.models import Version, figure_rows
from pestloupe.workflows.outgrown import outgrown_models
from pestloupe.workflows.packs import TEACHABLE


class _Tried(NamedTuple):
    compared: Compared
    activate: Callable[..., Version]
    """Takes `force`."""


def show_comparisons(shell: Shell, versions: Sequence[str]) -> None:
    """One after another."""

    def work(progress: Progress) -> _Tried:
        compared = compare_model(shell.station, versions[0], progress=progress)
        return _Tried(compared, partial(activate_compared, shell.station, compared))

    if versions:
        about = tr(
            "The active model is tried against “{version}” on this station's examples. Nothing "
            "changes until you activate the new one."
        )
        dialog = ProofDialog(
            shell, tr("Compare the models"), about.format(version=versions[0]), work
        )
        dialog.finished.connect(lambda: show_comparisons(shell, versions[1:]))
        dialog.open()


def show_carry_over(shell: Shell, start: int = 0) -> None:
    def work(progress: Progress) -> _Tried:
        done = carry_over(shell.station, waiting[start], progress=progress)
        return _Tried(done.compared, partial(activate_carried_over, shell.station, done))

    def go_on(is_activated: int) -> None:
        if len(waiting) > start + 1:
            show_carry_over(shell, start if is_activated else start + 1)

    waiting = outgrown_models(shell.station)
    if not waiting:
        shell.status.say(tr("No active model was taught on an older bundled one."))
        return
    about = tr(
        "{bundled} is taught again from this station's stored examples, and tried against the "
        "active model. Nothing changes until you activate it, and you can roll back."
    )
    about = about.format(bundled=waiting[start].bundled)
    dialog = ProofDialog(shell, tr("Carry lessons over"), about, work)
    dialog.finished.connect(go_on)
    dialog.open()


class ProofDialog(FormDialog):
    def __init__(
        self, shell: Shell, title: str, about: str, work: Callable[[Progress], _Tried]
    ) -> None:
        super().__init__(shell.window, title, tr("Activate"))
        self._shell = shell
        self._tried: _Tried | None = None
        self.verdict = Banner(closable=False)
        headings = tr("Right when held out"), tr("Active model"), tr("New model"), tr("Change")
        self.table = Table(tr("Old against new"), headings, (220, 270, 270))
        self.table.setMinimumHeight(200)
        self.notes = Text(role="muted", wrap=True)
        self._progress = QProgressBar(maximum=0)
        self._progress.setAccessibleName(tr("Progress"))
        parts = self.verdict, self.table, self.notes, self._progress
        self.set_content(Text(about, wrap=True), *parts, grow=self.table)
        self.setMinimumWidth(min(1000, shell.window.width() - 40))
        self.action_button.setEnabled(False)
        shell.operations.run_job(
            work,
            self._show,
            title=tr("Comparing the models"),
            failed=self.banner.show_error,
            ended=self._progress.hide,
            owner=self,
        )

    def accept(self) -> None:
        if self._tried and (concerns := self._tried.compared.proof.concerns):
            warning = tr("The new model is worse than the active one:")
            InsistDialog(self, warning, concerns, partial(self._activate, force=True)).open()
        elif self._tried:
            self._activate(force=False)

    def _show(self, tried: _Tried) -> None:
        self._tried, proof = tried, tried.compared.proof
        if isinstance(proof, OldAgainstNew):
            headings = "", tr("Active model"), tr("New model"), tr("Examples")
            self.table.show_rows(figure_rows(proof), headings)
        else:
            self.table.show_rows(
                [
                    (title, str(one.old), str(one.new), outcome_name(one.outcome))
                    for title, one in proof.rows(self._shell.station.taxonomy)
                ]
            )
        verdict, tone = {
            Outcome.WORSE: (tr("The new model is worse than the active one:"), Tone.DANGER),
            Outcome.BETTER: (tr("The new model is better on your examples."), Tone.GOOD),
            Outcome.SAME: (
                tr("The new model is about as good as the active one on your examples."),
                Tone.ACCENT,
            ),
            Outcome.TOO_FEW: (
                tr("There are too few examples to tell whether the new model is better."),
                Tone.WARNING,
            ),
        }[proof.outcome]
        self.verdict.show_message(verdict, tone, details=proof.concerns)
        self.notes.show_text("\n".join(tried.compared.notes[:5]))
        if proof.concerns:
            self.action_button.setText(tr("Activate all the same…"))
        self.action_button.setEnabled(True)

    def _activate(self, *, force: bool) -> None:
        def done(version: Version) -> None:
            news = (
                tr("“{title}” is active. Your finds are being diagnosed with it.")
                if version.task in TEACHABLE
                else tr("“{title}” is active.")
            )
            self._shell.banner.show_message(news.format(title=version.title), Tone.GOOD)
            self.done(FormDialog.DialogCode.Accepted)

        assert self._tried is not None
        self.action_button.setEnabled(False)
        work = partial(self._tried.activate, force=force)
        self._shell.operations.write(work, done, failed=self.banner.show_error, owner=self)
