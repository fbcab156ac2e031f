"""A log of the case: its plot with the evidence on it, and its summary."""

from PySide6.QtWidgets import QLineEdit

from pestloupe.domain.readings import Log, Quantity
from pestloupe.domain.readings_text import clock_text, number_text, summary_lines
from pestloupe.domain.readings_trace import LogView
from pestloupe.domain.readings_typed import ReadingError, typed_value
from pestloupe.domain.records import Notice
from pestloupe.domain.text import tr
from pestloupe.gui.inspect.cursor import Cursor
from pestloupe.gui.late import in_steps
from pestloupe.gui.operations import Lane
from pestloupe.gui.readings.clock_dialog import ClockDialog
from pestloupe.gui.readings.facts import Facts
from pestloupe.gui.readings.plot import SeriesPlot
from pestloupe.gui.settings.units import temperature_unit
from pestloupe.gui.shell import Shell
from pestloupe.gui.widgets.buttons import button
from pestloupe.gui.widgets.dialog import Dialog
from pestloupe.gui.widgets.layouts import row
from pestloupe.gui.widgets.text import ElidedText, Text
from pestloupe.workflows.logs import set_limit, stated_start
from pestloupe.workflows.readings import set_clock
from pestloupe.workflows.readings_views import view_of_log


class PlotDialog(Dialog):
    def __init__(self, shell: Shell, cursor: Cursor, log: Log) -> None:
        super().__init__(shell.window, tr("Log"))
        self._shell, self._cursor, self._log = shell, cursor, log
        self._unit = unit = temperature_unit()
        self.plot, self.facts = SeriesPlot(), Facts()
        self.pointed = Text(
            tr("Drag to pan, and scroll to zoom. Circles are photos and recordings."), "muted"
        )
        self.limit = QLineEdit(
            "" if log.limit_c is None else number_text(Quantity.TEMPERATURE, log.limit_c, unit)
        )
        self.limit.setAccessibleName(tr("Count the time above and below"))
        self.limit.setFixedWidth(72)
        controls = (
            Text(self.limit.accessibleName(), "muted"),
            self.limit,
            Text(unit.symbol, "muted"),
        )
        for place, control in enumerate(controls):
            self.buttons.insertWidget(place, control)
        for control in (
            button(tr("Show all"), self.plot.show_all),
            button(tr("Correct its clock…"), self._correct_clock),
        ):
            self.buttons.insertWidget(self.buttons.count() - 1, control)
        title = ElidedText(log.name, "heading")
        self.set_content(
            row(title, self.pointed, grow=title), self.plot, self.facts, grow=self.plot
        )
        # Enter in the field sets the limit, and must not close the plot.
        self.action_button.setDefault(False)
        self.resize_within_window(1100, 720)
        self.plot.setFocus()
        self.plot.pointed.connect(self.pointed.setText)
        self.plot.evidence_clicked.connect(self._open_evidence)
        self.limit.editingFinished.connect(self._set_limit)
        shell.changed.connect(self._follow)
        self._load()

    def _follow(self, notice: Notice) -> None:
        if "evidence" in notice.kinds and self._log.case_id in notice.cases:
            self._load()

    def _load(self) -> None:
        station, log_id = self._shell.station, self._log.id
        self._shell.operations.run(
            lambda: view_of_log(station, log_id),
            self._show,
            failed=self.banner.show_error,
            lane=Lane.JOB,
            key=self,
            owner=self,
        )

    def _show(self, view: LogView) -> None:
        self._log, find = view.log or self._log, self._cursor.find
        steps = self.plot.showing(view, self._unit, find.evidence.id if find else None)
        in_steps(self._shell.operations, steps, self.plot)
        self.limit.setEnabled(Quantity.TEMPERATURE in view.traces)
        lines = summary_lines(view.summary, self._unit)
        if correction := clock_text(self._log.clock):
            lines.insert(1, (tr("Its clock"), correction))
        if view.unmarked:
            unmarked = tr(
                "{count:,} of the case's files, which have no time or one outside this log"
            )
            lines.append((tr("Not marked"), unmarked.format(count=view.unmarked)))
        self.facts.show_lines(lines)

    def _open_evidence(self, evidence_id: str) -> None:
        self._cursor.open_find(evidence_id)
        self.accept()

    def _set_limit(self) -> None:
        station, log_id = self._shell.station, self._log.id
        try:
            limit = typed_value(Quantity.TEMPERATURE, self.limit.text(), self._unit)
        except ReadingError as error:
            self.banner.show_error(str(error))
            return
        self.banner.hide()
        if self.limit.isModified():
            self.limit.setModified(False)
            self._shell.operations.write(lambda: set_limit(station, log_id, limit))

    def _correct_clock(self) -> None:
        shell, log = self._shell, self._log
        shell.operations.run(
            lambda: stated_start(shell.station, log),
            lambda start: ClockDialog(
                shell,
                self,
                log.name,
                start,
                log.clock,
                lambda clock, _: set_clock(shell.station, [log.id], clock),
            ).open(),
            failed=self.banner.show_error,
            lane=Lane.JOB,
            owner=self,
        )
