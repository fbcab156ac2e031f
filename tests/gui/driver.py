"""Uses the window as a person does: by keys, clicks and drops."""

import builtins
import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageDraw
from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QSlider,
    QTabBar,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from pestloupe.gui.main_window import MainWindow

Kind = TypeVar("Kind", bound=QWidget)
_PATIENCE_SECONDS = 90
_CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QTextEdit,
)


def simulated_photo(path: Path, seed: int = 0, size: tuple[int, int] = (640, 480)) -> Path:
    """Coloured blots, different for each seed."""
    chance = random.Random(seed)
    image = Image.new("RGB", size, (90, 140, 70))
    for _ in range(60):
        x, y, side = chance.randrange(size[0]), chance.randrange(size[1]), chance.randrange(8, 60)
        colour = tuple(chance.randrange(256) for _ in range(3))
        ImageDraw.Draw(image).ellipse((x, y, x + side, y + side), colour)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)
    return path


def wait_until(condition: Callable[[], object]) -> None:
    """Unlike Qt's own waits, this lets Python's worker threads run meanwhile."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the window never reached the expected state"
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.003)


def visible_text(widget: QWidget) -> str:
    """What the labels and buttons in sight say, one to a line."""
    parts = [*widget.findChildren(QLabel), *widget.findChildren(QAbstractButton)]
    return "\n".join(part.text() for part in parts if part.isVisible() and part.text())


def controls_in_sight(widget: QWidget) -> list[QWidget]:
    """Apart from Qt's inner parts."""

    def is_inner(control: QWidget) -> bool:
        return isinstance(control, QHeaderView) or isinstance(control.parent(), _CONTROLS)

    return [
        control
        for control in widget.findChildren(QWidget)
        if isinstance(control, _CONTROLS) and control.isVisible() and not is_inner(control)
    ]


def unnamed_controls(widget: QWidget) -> list[QWidget]:
    """Those that a screen reader could not name."""
    return [
        control
        for control in controls_in_sight(widget)
        if not control.accessibleName()
        and not (isinstance(control, QAbstractButton) and control.text())
    ]


def describe_control(control: QWidget) -> str:
    places = (type(each).__name__ for each in (control, control.parent(), control.window()))
    return f"{control.accessibleName()!r} ({' in '.join(places)})"


class Driver:
    def __init__(self, qtbot, window: MainWindow) -> None:
        self.qtbot = qtbot
        self.window = window

    @property
    def shell(self):
        return self.window.shell

    @property
    def station(self):
        return self.window.shell.station

    def wait_until_ready(self) -> None:
        wait_until(lambda: self.window.shell or self.window.banner.isVisible())
        self.activate(self.window)
        self.settle()

    def activate(self, window: QWidget) -> None:
        window.activateWindow()
        wait_until(lambda: QApplication.activeWindow() is window)

    def settle(self) -> None:
        """Wait for all the work that has been asked for, and all that it leads to."""
        for _ in range(3):
            QApplication.processEvents()
            wait_until(lambda: self.window.operations.is_idle)

    def screen(self, name: str):
        self.window.show_screen(name)
        self.settle()
        return self.window.built_screen(name)

    def press(self, keys: str, *, settle: bool = True) -> None:
        """One key, such as "Return" or "Ctrl+Z", to whatever has the focus."""
        if QApplication.activeWindow() is None:
            self.activate(self.window)
        key = QKeySequence(keys)[0]
        target = QApplication.focusWidget() or QApplication.activeWindow()
        QTest.keyClick(target, key.key(), key.keyboardModifiers())
        if settle:
            self.settle()

    def type(self, text: str) -> None:
        QTest.keyClicks(QApplication.focusWidget(), text)

    def click(self, widget: QWidget) -> None:
        assert widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.settle()

    def drag(self, widget: QWidget, start: QPoint, end: QPoint) -> None:
        QTest.mousePress(widget, Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(widget, end)
        QTest.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=end)
        self.settle()

    def drop(self, *paths: Path, settle: bool = True) -> None:
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
        middle = self.window.rect().center().toPointF()
        QApplication.sendEvent(self.window, QDragEnterEvent(middle, *how))
        QApplication.sendEvent(self.window, QDropEvent(middle, *how))
        if settle:
            self.settle()

    def dialog(self, kind: "builtins.type[Kind]" = QDialog) -> Kind:
        """The dialog that is open, with the keyboard given to it."""
        wait_until(lambda: any(each.isVisible() for each in self.window.findChildren(kind)))
        dialog = next(each for each in self.window.findChildren(kind) if each.isVisible())
        self.activate(dialog)
        no_stop = [
            control
            for control in controls_in_sight(dialog)
            if not control.focusPolicy() & Qt.FocusPolicy.TabFocus
            # A group of these has one stop, and arrow keys within it.
            and not isinstance(control, QRadioButton)
        ]
        faulty = unnamed_controls(dialog) + no_stop
        assert not faulty, f"no name or no tab stop: {list(map(describe_control, faulty))}"
        return dialog

    def close(self) -> None:
        if isValid(self.window):
            for dialog in self.window.findChildren(QDialog):
                dialog.close()
            # The first try is turned down if a last change fails.
            if not self.window.close():
                self.settle()
                assert self.window.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
