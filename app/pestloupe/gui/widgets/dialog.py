"""The frame that dialogs share."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from pestloupe.domain.text import tr
from pestloupe.gui.widgets.banner import Banner
from pestloupe.gui.widgets.buttons import button
from pestloupe.gui.widgets.layouts import STRETCH, Item, column, row


class Dialog(QDialog):
    """Show it with `open`, not `exec`. It is deleted when it closes.

    With an `action`, Enter or that button calls `accept`; without one it only has Close.
    """

    def __init__(self, parent: QWidget, title: str, action: str = "") -> None:
        super().__init__(parent)
        self._window = parent.window()
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(420)
        self.banner = Banner(closable=False)
        self.action_button = button(action or tr("Close"), self.accept, role="primary")
        self.buttons = row(STRETCH, margins=(0, 4, 0, 0))
        if action:
            self.cancel_button = button(tr("Cancel"), self.reject)
            self.buttons.addWidget(self.cancel_button)
        self.buttons.addWidget(self.action_button)

    def sizeHint(self) -> QSize:
        """Qt would wrap the text to a narrower width than the least, and leave gaps for it."""
        return super().sizeHint().expandedTo(QSize(self.minimumWidth(), 0))

    def resize_within_window(self, width: int, height: int) -> None:
        """Leaves room for its title bar, on a screen that the window fills."""
        room = self._window.size() - QSize(40, 30)
        self.resize(QSize(width, height).boundedTo(room))

    def set_content(self, *items: Item, grow: Item = None) -> None:
        self.setLayout(column(*items, self.banner, self.buttons, spacing=12, margins=20, grow=grow))
        self.action_button.setDefault(True)
