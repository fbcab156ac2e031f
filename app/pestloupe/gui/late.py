"""Parts of the window that are imported and built on first use, without stalling it."""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pkgutil import resolve_name
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import Object, delete, isValid

from pestloupe.gui.operations import Lane, Operations

# Qt runs posted calls ahead of input, so a step that came at once would join the last.
_SECONDS_BETWEEN_STEPS = 0.002

MOST_QT_CLASSES = 1200
"""Qt's that are used, pyqtgraph's and the window's own."""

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


def in_steps(operations: Operations, steps: Steps, owner: QObject | None = None) -> None:
    """With an `owner` they fill it in, until newer steps take over or it is deleted.

    Without one they open something, and keys are dropped until it is there.
    """
    operations.cancel((in_steps, owner))
    try:
        work = next(steps) or partial(time.sleep, _SECONDS_BETWEEN_STEPS)
    except StopIteration:
        return
    barrier = None if owner else _KeyBarrier(operations)

    def let_keys_in() -> None:
        if barrier and isValid(barrier):
            delete(barrier)

    def go_on(_: object) -> None:
        let_keys_in()
        in_steps(operations, steps, owner)

    key = (in_steps, owner) if owner else None
    operations.run_job(
        lambda _: work(), go_on, ended=let_keys_in, lane=Lane.CODE, key=key, owner=owner
    )


@cache
def make_room_for_qt_classes() -> None:
    """Call before a worker imports any.

    On Python 3.11 PySide keeps its classes in a hash table, which every event reads with no lock.
    The window crashes if a worker makes it grow just then. It never shrinks.
    """
    if sys.version_info < (3, 12):
        fillers = [type("Filler", (Object,), {}) for _ in range(MOST_QT_CLASSES)]
        fillers.clear()
        gc.collect(0)


def importing(name: str) -> Steps:
    """After these, `resolve_name` has `module:attribute` at once."""
    if name.partition(":")[0] not in sys.modules:
        yield partial(resolve_name, name)


def when_imported(operations: Operations, name: str, use: Callable[[Any], object]) -> None:
    def steps() -> Steps:
        yield from importing(name)
        use(resolve_name(name))

    in_steps(operations, steps())
