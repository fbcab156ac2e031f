"""One recording on Inspect's stage: its plots, its spans and its playing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QFrame, QScrollBar

from pestloupe.domain.records import Find
from pestloupe.domain.regions import Span
from pestloupe.domain.text import tr
from pestloupe.gui.commands import Commands
from pestloupe.gui.operations import Lane
from pestloupe.gui.shell import Shell
from pestloupe.gui.sound.analysis import AnalysisDialog
from pestloupe.gui.sound.canvas import ZOOM_STEP, SoundCanvas
from pestloupe.gui.sound.controls import Controls
from pestloupe.gui.sound.findings import Findings
from pestloupe.gui.sound.marks import SpanMark
from pestloupe.gui.sound.scales import clock_text, extent_text, frequency_text
from pestloupe.gui.sound.sheets import Exposure, Sheet
from pestloupe.gui.sound.source import Source, Wanted
from pestloupe.gui.sound.transport import Transport
from pestloupe.gui.theme import Tone, set_style
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.layouts import column, row
from pestloupe.workflows.sound_view import Kind

if TYPE_CHECKING:
    from pestloupe.workflows.sound_diagnosis import Hearing

_SCROLL_STEPS_A_SECOND = 10_000
_PAGES_A_PAN = 0.25


class SoundPane(QFrame):
    view_changed = Signal()

    def __init__(self, shell: Shell, commands: Commands, canvas: SoundCanvas) -> None:
        super().__init__()
        set_style(self, role="panel")
        self._shell = shell
        self.shown: Find | None = None
        self._source: Source | None = None
        self._exposures: dict[tuple[Kind, int | None], Exposure] = {}
        self._explained: tuple[Hearing | None, str | None] = (None, None)
        self._opacity = 0.0
        self._pointed, self._sharpened = "", 1.0
        self.banner, self.alarm = Banner(strip=True), Banner(strip=True)
        self.canvas = canvas
        self.plots = canvas.plots
        self.controls = controls = Controls(commands)
        self.transport = Transport(shell.operations, canvas, controls, commands)
        self.findings = Findings(shell, self.banner.show_error, self)
        self._scroll = QScrollBar(Qt.Orientation.Horizontal)
        self._scroll.setAccessibleName(tr("Place in the recording"))
        policy = self._scroll.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._scroll.setSizePolicy(policy)
        self._scroll_row = row(self._scroll)
        parts = (self.banner, self.alarm, self.plots, self._scroll_row, controls)
        self.setLayout(column(*parts, spacing=0, grow=self.plots))
        self.setFocusProxy(canvas)
        canvas.view_changed.connect(self._follow_view)
        canvas.selection_changed.connect(self._show_note)
        canvas.pointed.connect(self._show_pointed)
        self._scroll.valueChanged.connect(self._follow_scroll_bar)
        controls.contrast.valueChanged.connect(self._expose)
        for choice in (controls.kind, controls.channel):
            choice.currentIndexChanged.connect(self._ask_for_sheet)
            choice.activated.connect(lambda: self.setFocus())
        controls.kind.currentIndexChanged.connect(lambda: self.plots.show_heights(0, 1))
        self.transport.player.failed.connect(self.banner.show_error)
        self.findings.heard_changed.connect(self._show_heard)
        self.findings.heat_changed.connect(self._draw_heat)
        shell.closing.connect(lambda: self._source and self._source.close())

    def show_find(self, find: Find | None, spans: Sequence[SpanMark] = ()) -> None:
        before, self.shown = self.shown, find
        if find is None or before is None or find.evidence.id != before.evidence.id:
            self._open(find)
        canvas = self.canvas
        canvas.spans = spans
        canvas.open_span = next((one for one in spans if find and one.find_id == find.id), None)
        if find and (before is None or (before.id, before.span) != (find.id, find.span)):
            self._explained = (None, None)
            self._explain()
            canvas.select(None)
            if find.span:
                canvas.bring_into_view(find.span)
                self.transport.seek(find.span.start)
        self._show_note()
        canvas.update()

    def show_hearing(self, hearing: Hearing | None, label: str | None, error: str = "") -> None:
        """`hearing` is that of the open find, and `label` the candidate to explain."""
        self._explained = (hearing, label)
        self.canvas.waiting = tr("No timeline") if error else tr("Listening…")
        self.canvas.update()
        if self.shown and hearing:
            self.findings.follow(self.shown, hearing)
        self._explain()

    def set_opacity(self, opacity: float) -> None:
        """Of Grad-CAM. At 0 it is not worked out."""
        self._opacity = opacity
        self._explain()
        self._draw_heat()

    def zoom_in(self) -> None:
        self.canvas.zoom(ZOOM_STEP)

    def zoom_out(self) -> None:
        self.canvas.zoom(1 / ZOOM_STEP)

    def fit(self) -> None:
        self.canvas.fit()

    def pan(self, across: int, down: int) -> None:
        bottom, top = self.plots.heights
        lower = min(max(bottom - down * _PAGES_A_PAN * (top - bottom), 0), 1 - top + bottom)
        self.plots.show_heights(lower, lower + top - bottom)
        self.canvas.scroll_by(across * _PAGES_A_PAN)

    def close_up(self) -> None:
        if span := self.transport.chosen_span:
            self.canvas.zoom_to(span)
        else:
            self.canvas.zoom(ZOOM_STEP**3)

    def step_back(self) -> bool:
        """Out of a drag, or else the selection. False if there was neither."""
        if self.canvas.cancel_drag():
            return True
        had_selection = self.canvas.selection is not None
        self.canvas.select(None)
        return had_selection

    def select_stretch(self, step: int) -> None:
        """The next or previous on the timeline, so that spans can be made with no mouse."""
        canvas = self.canvas
        spans = [stretch.span for stretch in canvas.timeline]
        at = spans.index(canvas.selection) + step if canvas.selection in spans else None
        if at is None:
            at = max(sum(span.start <= canvas.playhead for span in spans) - 1, 0)
        if 0 <= at < len(spans):
            self._select(spans[at])

    def next_kind(self) -> None:
        _turn(self.controls.kind)

    def next_channel(self) -> None:
        _turn(self.controls.channel)

    def change_contrast(self, points: int) -> None:
        self.controls.contrast.setValue(self.controls.contrast.value() + points)

    def analyse(self) -> None:
        if self.shown:
            span = self.transport.chosen_span or Span(*self.plots.times)
            channel = self.controls.chosen_channel
            AnalysisDialog(self._shell, self.shown.evidence, span, channel).open()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.transport.player.stop()

    def _open(self, find: Find | None) -> None:
        if old := self._source:
            old.drop()
            self._shell.operations.run(old.close, lambda _: old.deleteLater(), lane=Lane.DETAIL)
        self._source, self._exposures, self._sharpened = None, {}, 1.0
        self.banner.hide()
        self.findings.forget()
        self.transport.open(find.evidence if find else None)
        if find is None:
            return
        self.controls.set_channels(find.evidence.channels)
        self.canvas.begin(find.evidence.seconds, find.evidence.rate)
        self.canvas.waiting = tr("Listening…")
        self._source = source = Source(self._shell.operations, find.evidence, self)
        source.ready.connect(self._show_sheet)
        source.failed.connect(self._show_failure)
        source.sharpening.connect(self._show_sharpening)
        self._ask_for_sheet()

    def _ask_for_sheet(self) -> None:
        if self._source and self.plots.area.width() > 1:
            width = round(self.plots.area.width() * self.devicePixelRatioF())
            kind, channel = self.controls.kind.value(), self.controls.chosen_channel
            self._source.want(Wanted(*self.plots.times, width, kind, channel))

    def _show_sheet(self, wanted: Wanted, sheet: Sheet) -> None:
        key = (wanted.kind, wanted.channel)
        if key != (self.controls.kind.value(), self.controls.chosen_channel):
            return
        # Kept from the view of the whole, so that a shade means one level at every zoom.
        if key not in self._exposures or sheet.end - sheet.start >= self.canvas.seconds * 0.99:
            self._exposures[key] = sheet.exposure
        contrast = self.controls.contrast.value()
        self.plots.show_sheet(sheet, self._exposures[key].with_contrast(contrast))
        self._explain()
        self.canvas.update()

    def _show_failure(self, message: str) -> None:
        self.canvas.has_failed = True
        self.canvas.update()
        self.plots.show_sheet(None)
        self.banner.show_error(message)

    def _expose(self) -> None:
        controls = self.controls
        if exposure := self._exposures.get((controls.kind.value(), controls.chosen_channel)):
            self.plots.expose(exposure.with_contrast(controls.contrast.value()))

    def _explain(self) -> None:
        sheet = self.plots.sheet
        self.findings.explain(*self._explained, sheet.scale if sheet and self._opacity else None)

    def _draw_heat(self) -> None:
        self.plots.show_heat(self.findings.heat, self._opacity)

    def _show_heard(self) -> None:
        heard, canvas = self.findings.heard, self.canvas
        canvas.timeline = heard.timeline if heard else ()
        canvas.impulses = heard.impulses if heard else np.zeros(0)
        canvas.bursts = heard.bursts if heard else np.zeros((0, 2))
        self.controls.activity.setText(heard.activity if heard else "")
        canvas.update()
        self.alarm.hide()
        if heard and heard.alarms:
            worst = max(heard.alarms, key=lambda one: (one.tone is Tone.DANGER, one.span.seconds))
            message = (
                tr("Also heard at {time}: {name}, which is on the watch list.")
                if worst.tone is Tone.DANGER
                else tr("Also heard at {time}: {name}, which may be on the watch list.")
            ).format(time=clock_text(worst.span.start, 0), name=worst.title)
            remedy = (tr("Select it"), lambda: self._select(worst.span))
            self.alarm.show_message(message, worst.tone, remedy=remedy)

    def _select(self, span: Span) -> None:
        self.canvas.select(span)
        self.canvas.bring_into_view(span)
        self.transport.seek(span.start)

    def _follow_view(self) -> None:
        (start, end), area, bar = self.plots.times, self.plots.area, self._scroll
        right = self.plots.width() - round(area.right())
        self._scroll_row.setContentsMargins(round(area.left()), 0, max(right, 0), 0)
        bar.blockSignals(True)
        bar.setMaximum(round((self.canvas.seconds - end + start) * _SCROLL_STEPS_A_SECOND))
        bar.setPageStep(round((end - start) * _SCROLL_STEPS_A_SECOND))
        bar.setValue(round(start * _SCROLL_STEPS_A_SECOND))
        bar.blockSignals(False)
        bar.setVisible(bar.maximum() > 0)
        self._ask_for_sheet()
        self.view_changed.emit()

    def _follow_scroll_bar(self, steps: int) -> None:
        start, end = self.plots.times
        self.canvas.show_times(steps / _SCROLL_STEPS_A_SECOND, end - start)

    def _show_pointed(self, text: str) -> None:
        self._pointed = text
        self._show_note()

    def _show_sharpening(self, share: float) -> None:
        self._sharpened = share
        self._show_note()

    def _show_note(self) -> None:
        span, evidence = self.transport.chosen_span, self.shown.evidence if self.shown else None
        if self._sharpened < 1:
            note = tr("A rough view, until all is read: {share:.0%}").format(share=self._sharpened)
        elif span and not (self._pointed and self.canvas.is_dragging):
            note = tr("Selected: {extent}") if self.canvas.selection else tr("Span: {extent}")
            note = note.format(extent=extent_text(span))
        elif evidence and not self._pointed:
            note = tr("{length} at {rate}. Drag to select a part.").format(
                length=clock_text(evidence.seconds), rate=frequency_text(evidence.rate)
            )
        else:
            note = self._pointed
        self.controls.note.setText(note)
        self.controls.offers.setVisible(span is not None and not self.canvas.is_dragging)


def _turn(choice: QComboBox) -> None:
    if choice.count():
        choice.setCurrentIndex((choice.currentIndex() + 1) % choice.count())
