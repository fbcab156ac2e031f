"""Where a recording is shown on the stage. It stays empty, and light, until there is one."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from pestloupe.domain.records import Find
from pestloupe.domain.regions import Span
from pestloupe.domain.text import local_number, tr
from pestloupe.gui.commands import Commands
from pestloupe.gui.late import Steps, in_steps
from pestloupe.gui.operations import Lane
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import set_style
from pestloupe.gui.widgets.layouts import column
from pestloupe.gui.widgets.text import Text

if TYPE_CHECKING:
    from pestloupe.gui.sound.pane import SoundPane
    from pestloupe.workflows.sound_diagnosis import Hearing


class SoundSlot(QFrame):
    drawn = Signal()
    view_changed = Signal()
    built = Signal()
    clicked = Signal(str)
    span_drawn = Signal(object)
    span_changed = Signal(str, object)

    def __init__(self, shell: Shell, commands: Commands) -> None:
        super().__init__()
        set_style(self, role="panel")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._shell, self._commands = shell, commands
        self.pane: SoundPane | None = None
        self._is_loading = False
        self._waiting = Text(tr("Opening the recording…"), "muted", wrap=True)
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._parts = column(self._waiting)
        self.setLayout(self._parts)
        commands["box"].toggled.connect(self._keep_selection)

    @property
    def selection(self) -> Span | None:
        return self.pane.canvas.selection if self.pane and self.pane.shown else None

    @property
    def zoom_text(self) -> str:
        if self.pane is None:
            return ""
        start, end = self.pane.plots.times
        times = self.pane.canvas.seconds / (end - start)
        size = local_number(round(times, int(times < 10)), "g")
        size = f"{times / 1000:.0f}k" if times >= 1000 else size
        return f"{size}\N{MULTIPLICATION SIGN}"

    def use(self, action: Callable[["SoundPane"], object]) -> None:
        if self.pane and self.pane.shown:
            action(self.pane)

    def is_still_opening(self, find: Find) -> bool:
        """Whether a recording has neither a picture nor an error on screen yet."""
        pane = self.pane
        if pane is None or pane.shown is None or pane.shown.evidence.id != find.evidence.id:
            return bool(find.seconds)
        return pane.plots.sheet is None and not pane.canvas.has_failed

    def step_back(self) -> bool:
        return self.pane is not None and self.pane.step_back()

    def show_find(
        self, find: Find | None, spans: list[Find], caption: Callable[[Find], str]
    ) -> None:
        """Before the pane is `built`, this only starts the building."""
        if self.pane:
            from pestloupe.gui.sound.marks import SpanMark

            marks = [SpanMark(one.id, one.span, caption(one)) for one in spans if one.span]
            self.pane.show_find(find, marks)
        elif find:
            self.prepare()

    def prepare(self) -> None:
        if not self._is_loading:
            self._is_loading = True
            self._shell.operations.run(
                lambda: import_module("pestloupe.gui.sound.pane"),
                lambda _: in_steps(self._shell.operations, self._build(), self),
                failed=self._waiting.setText,
                lane=Lane.PHOTO,
            )

    def show_hearing(self, hearing: "Hearing | None", label: str | None, error: str) -> None:
        self.use(lambda pane: pane.show_hearing(hearing, label, error))

    def _build(self) -> Steps:
        from pestloupe.gui.sound.canvas import SoundCanvas
        from pestloupe.gui.sound.pane import SoundPane

        canvas = SoundCanvas()
        yield None
        pane = SoundPane(self._shell, self._commands, canvas)
        pane.hide()
        self._parts.addWidget(pane)
        yield None
        self.pane, had_focus = pane, self.hasFocus()
        self._waiting.hide()
        self.setFocusProxy(pane)
        pane.view_changed.connect(self.view_changed)
        pane.canvas.drawn.connect(self.drawn)
        pane.canvas.clicked.connect(self.clicked)
        pane.canvas.span_changed.connect(self.span_changed)
        pane.canvas.selected_by_drag.connect(self._keep_if_tool_is_on)
        pane.show()
        if had_focus:
            pane.setFocus()
        self.built.emit()

    def _keep_if_tool_is_on(self) -> None:
        if self._commands["box"].isChecked():
            self.span_drawn.emit(self.selection)

    def _keep_selection(self, is_on: bool) -> None:
        if is_on and self.selection:
            self._commands["box"].setChecked(False)
            self.span_drawn.emit(self.selection)
