"""Parts of the window that are imported and built on first use, without stalling it."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pkgutil import resolve_name
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from pestloupe.gui.operations import Lane, Operations

Steps = Iterator[Callable[[], object] | None]
"""The window answers at each `yield`, while a worker runs what was yielded, if anything."""


class _KeyBarrier(QObject):
    """An Enter that is meant for what is about to open must not name a find."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        if focused := QApplication.focusWidget():
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            event.accept()
            return True
        return False


def in_steps(operations: Operations, steps: Steps) -> None:
    """Keys are dropped until the last step is done."""
    try:
        work = next(steps) or (lambda: None)
    except StopIteration:
        return
    barrier = _KeyBarrier(operations)

    def go_on(_: object) -> None:
        delete(barrier)
        in_steps(operations, steps)

    def fail(message: str) -> None:
        delete(barrier)
        operations.failed.emit(message)

    operations.run(work, go_on, failed=fail, lane=Lane.CODE)


def importing(name: str) -> Steps:
    """After these, `resolve_name` has `module:attribute` at once."""
    if name.partition(":")[0] not in sys.modules:
        yield partial(resolve_name, name)


def when_imported(operations: Operations, name: str, use: Callable[[Any], object]) -> None:
    def steps() -> Steps:
        yield from importing(name)
        use(resolve_name(name))

    in_steps(operations, steps())
