"""What was read from a logger's export, and the questions that it leaves open."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QStackedWidget

from pestloupe.domain.readings import Clock, Question, Topic
from pestloupe.domain.readings_text import quantity_name, summary_lines
from pestloupe.domain.readings_trace import LogView
from pestloupe.domain.text import tr
from pestloupe.gui.late import in_steps
from pestloupe.gui.operations import Lane
from pestloupe.gui.readings.facts import Facts
from pestloupe.gui.readings.plot import SeriesPlot
from pestloupe.gui.settings.units import temperature_unit
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import Tone, set_style
from pestloupe.gui.widgets.dialog import Dialog
from pestloupe.gui.widgets.empty_state import EmptyState
from pestloupe.gui.widgets.layouts import STRETCH, clear, column, frame, row, scrolling
from pestloupe.gui.widgets.text import ElidedText, Text, set_tooltip, without_mnemonic
from pestloupe.workflows.logs import LoggerExport, Outcome
from pestloupe.workflows.readings_views import view_of_series

_LONGEST_HEADING = 38


def _option_title(answer: str, meaning: str) -> str:
    """A probe's range gets a line of its own, since two probes may share a long heading."""
    if not answer.isdigit():
        return meaning
    heading, *rest = meaning.rsplit(": ", 1)
    heading = heading[:_LONGEST_HEADING] + "…" * (len(heading) > _LONGEST_HEADING)
    return "\n".join([f"{answer}. {heading}", *rest])


class PreviewDialog(Dialog):
    chosen = Signal(object)
    """The answers, once the user has said to add the log."""

    def __init__(self, shell: Shell, export: LoggerExport, *, has_case: bool) -> None:
        action = tr("Add to the case") if has_case else tr("Add to a new case")
        super().__init__(shell.window, tr("Add a log"), action)
        self._shell, self._export = shell, export
        self._answers: dict[Topic, str] = {}
        self._asked: list[Question] = []
        self.options: dict[tuple[Topic, str], QRadioButton] = {}
        self.plot, self.facts = SeriesPlot(), Facts()
        self._questions = column(spacing=10)
        self.read_from = Text(role="small", wrap=True)
        side = scrolling(column(self._questions, self.read_from, STRETCH, spacing=12))
        side.setFixedWidth(330)
        self._pages = QStackedWidget()
        self._pages.addWidget(frame(column(self.plot, self.facts, spacing=10, grow=self.plot)))
        self._pages.addWidget(
            EmptyState(
                "question",
                tr("The file can be read in more than one way"),
                tr("Answer on the left to see its readings."),
            )
        )
        body = row(side, self._pages, spacing=16, grow=self._pages)
        self.set_content(ElidedText(export.path.name, "heading"), body, grow=body)
        self.resize_within_window(1120, 660)
        self._settle()

    def accept(self) -> None:
        if self.action_button.isEnabled():
            self.chosen.emit(dict(self._answers))
            super().accept()

    def _answer(self, topic: Topic, answer: str, *_: object) -> None:
        # Another sheet has other columns.
        self._answers = {**({} if topic is Topic.SHEET else self._answers), topic: answer}
        self._settle()

    def _settle(self) -> None:
        export, answers = self._export, dict(self._answers)

        def work() -> tuple[Outcome, LogView | None]:
            outcome = export.outcome(answers)
            series = outcome.series
            return outcome, view_of_series(series.in_order(Clock())) if series else None

        self.action_button.setEnabled(False)
        self._shell.operations.run(
            work,
            lambda both: self._show(*both),
            failed=self._refuse,
            lane=Lane.JOB,
            key=self,
            owner=self,
        )

    def _plot(self, view: LogView | None) -> None:
        in_steps(self._shell.operations, self.plot.showing(view, temperature_unit()), self.plot)

    def _refuse(self, cause: str) -> None:
        self._plot(None)
        self.facts.show_lines([])
        self.banner.show_error(cause)

    def _show(self, outcome: Outcome, view: LogView | None) -> None:
        if outcome.questions != self._asked:
            self._ask(outcome.questions)
        self.action_button.setEnabled(view is not None)
        self._pages.setCurrentIndex(0 if view else 1)
        if not outcome.questions:
            self.action_button.setFocus()
        self._plot(view)
        self.facts.show_lines(summary_lines(view.summary, temperature_unit()) if view else [])
        line = tr("{quantity} is read from “{column}”.")
        self.read_from.show_text(
            "\n\n".join(
                line.format(quantity=quantity_name(one), column=title)
                for one, title in outcome.columns.items()
            )
        )
        self.banner.setVisible(bool(outcome.notes))
        if outcome.notes:
            self.banner.show_message("\n".join(outcome.notes), Tone.WARNING)

    def _ask(self, questions: list[Question]) -> None:
        self._asked, self.options = questions, {}
        clear(self._questions)
        for question in questions:
            lines = column(Text(question.text, "strong", wrap=True), spacing=6, margins=12)
            card = frame(lines, "tinted")
            set_style(card, tone=Tone.ACCENT)
            group = QButtonGroup(card)
            for answer, meaning in question.options.items():
                title = _option_title(answer, meaning)
                option = self.options[question.topic, answer] = QRadioButton(
                    without_mnemonic(title)
                )
                option.setChecked(self._answers.get(question.topic) == answer)
                set_tooltip(option, meaning)
                option.clicked.connect(partial(self._answer, question.topic, answer))
                group.addButton(option)
                lines.addWidget(option)
            self._questions.addWidget(card)
        unanswered = (one for (topic, _), one in self.options.items() if topic not in self._answers)
        next(unanswered, self.action_button).setFocus()
