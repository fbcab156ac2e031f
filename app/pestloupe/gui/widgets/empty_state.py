"""What a view shows while it has nothing: why, and what to do next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from pestloupe.gui.widgets.glyph import Glyph
from pestloupe.gui.widgets.layouts import STRETCH, column, row
from pestloupe.gui.widgets.text import Text


class EmptyState(QFrame):
    def __init__(self, icon_name: str, title: str, hint: str, *buttons: QWidget) -> None:
        super().__init__()
        self.title = Text(title, "heading", wrap=True)
        self.hint = Text(hint, "muted", wrap=True)
        for label in (self.title, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            # The buttons may come closer to the edges, and in a wordy language they need to.
            label.setContentsMargins(22, 0, 22, 0)
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, Glyph(icon_name, "accent", 52), STRETCH),
                self.title,
                self.hint,
                row(STRETCH, *buttons, STRETCH, margins=(0, 8, 0, 0)),
                STRETCH,
                margins=(2, 24, 2, 24),
            )
        )
