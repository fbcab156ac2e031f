"""The strips round the photo: the tools at its side, and what is selected below it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSlider, QWidget

from pestloupe.domain.damage_share import Layer
from pestloupe.domain.text import tr
from pestloupe.gui.commands import Commands
from pestloupe.gui.inspect import sizes
from pestloupe.gui.regions.command_table import PHOTO_VIEWS
from pestloupe.gui.regions.tools import TOOLS
from pestloupe.gui.theme import set_style
from pestloupe.gui.widgets.buttons import KeyButton, button, tool_button
from pestloupe.gui.widgets.fields import Choice
from pestloupe.gui.widgets.layouts import STRETCH, column, frame, row
from pestloupe.gui.widgets.text import ElidedText, Text
from pestloupe.gui.widgets.tones import tone_curve

_TOOL_WIDTH = sizes.RAIL_WIDTH - 9
_LEAST_TOOL_PITCH = 30


def slider(name: str, least: int, most: int, value: int = 0) -> QSlider:
    widget = QSlider(Qt.Orientation.Horizontal)
    widget.setRange(least, most)
    widget.setValue(value)
    widget.setAccessibleName(name)
    widget.setToolTip(name)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


class ToolRail(QFrame):
    """One column of buttons, or two where the photo is too low for that."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        set_style(self, role="left")
        self._tools = [tool_button(commands[tool]) for tool in TOOLS]
        self._views = [tool_button(commands[name]) for name in PHOTO_VIEWS]
        self._grids = QGridLayout(), QGridLayout()
        self._columns = 0
        self.setLayout(
            column(self._grids[0], STRETCH, self._grids[1], spacing=2, margins=(4, 6, 5, 6))
        )
        # Its buttons give way before the window is forced taller than a small screen.
        self.setMinimumHeight(1)
        for each in (*self._tools, *self._views):
            each.setFixedWidth(_TOOL_WIDTH)
        self._arrange(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_low = self.height() < _LEAST_TOOL_PITCH * (len(self._tools) + len(self._views))
        self._arrange(2 if is_low else 1)

    def _arrange(self, columns: int) -> None:
        if columns != self._columns:
            self._columns = columns
            self.setFixedWidth(sizes.RAIL_WIDTH + (columns - 1) * (_TOOL_WIDTH + 2))
            for grid, buttons in zip(self._grids, (self._tools, self._views), strict=True):
                for number, each in enumerate(buttons):
                    grid.removeWidget(each)
                    grid.addWidget(each, *divmod(number, columns))


class RegionBar(QFrame):
    """Its height never changes, so that the photo stays still under the pointer."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        set_style(self, role="footer")
        self.setFixedHeight(sizes.REGION_BAR_HEIGHT)
        self.position = Text(role="strong")
        self.message = ElidedText()
        steps = [tool_button(commands[name]) for name in ("previous-region", "next-region")]
        self.steps = frame(row(*steps, self.position, spacing=2))
        self.keep_button = KeyButton(commands["keep"], tr("Accept"))
        self.reject_button = KeyButton(commands["reject"], tr("Not an insect"))
        remove = tool_button(commands["remove"])
        self.verdicts = frame(row(self.keep_button, self.reject_button, remove, spacing=6))
        layers: dict[Layer | None, str] = {
            None: tr("Paint a region"),
            Layer.DAMAGE: tr("Paint the damage"),
            Layer.LEAF: tr("Paint the leaf"),
        }
        self.layer = Choice(layers)
        self.layer.setAccessibleName(tr("What the brush and the eraser work on"))
        self.layer.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.brush_size = slider(tr("Size of the brush"), 2, 160, 24)
        self.brush_size.setFixedWidth(100)
        self.brush = frame(row(self.layer, Text(tr("Size"), "muted"), self.brush_size))
        self.counted_as = button(tr("Name for the insects that are clicked"), role="flat")
        self.counted_as.setMaximumWidth(280)
        parts: list[QWidget] = [
            self.steps,
            self.message,
            self.brush,
            self.counted_as,
            self.verdicts,
        ]
        self.setLayout(row(*parts, spacing=12, margins=(10, 1, 8, 0), grow=self.message))


class ToneBar(QFrame):
    changed = Signal(object)
    """With the curve that the photo is to be seen through."""

    def __init__(self, switch: QAction) -> None:
        super().__init__()
        set_style(self, role="footer")
        self.brightness = slider(tr("Brightness"), -100, 100)
        self.contrast = slider(tr("Contrast"), -100, 100)
        self.setLayout(
            row(
                Text(tr("Brightness"), "muted"),
                self.brightness,
                Text(tr("Contrast"), "muted"),
                self.contrast,
                button(tr("Reset"), self._reset, role="flat"),
                ElidedText(tr("For viewing only"), "small"),
                spacing=10,
                margins=(14, 2, 14, 1),
            )
        )
        for each in (self.brightness, self.contrast):
            each.setSingleStep(5)
            each.valueChanged.connect(self._announce)
        switch.toggled.connect(self.setVisible)
        switch.toggled.connect(self._announce)
        self.hide()

    def _reset(self) -> None:
        self.brightness.setValue(0)
        self.contrast.setValue(0)

    def _announce(self) -> None:
        """Hidden, it does nothing: a retoned photo must not pass for the original."""
        curve = tone_curve(self.brightness.value() / 100, self.contrast.value() / 100)
        self.changed.emit(None if self.isHidden() else curve)
