"""Keeps workers, the collector and the allocator out of the window's way."""

import builtins
import ctypes
import gc
import platform
import sys
import time

from PySide6.QtCore import QObject, QTimer

from pestloupe.workflows.priority import put_window_first

_TICK_SECONDS = 0.2
_MOST_BUSY_AT_REST = 0.2
_BUSY_SECONDS_BEFORE_TIDYING = 0.1
_MOST_TICKS_WITHOUT_REST = 300
_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune_interpreter() -> None:
    # A busy worker would otherwise hold up each of a paint's many calls by 5 ms.
    sys.setswitchinterval(0.0001)
    put_window_first()
    # Left to itself, Python would collect on any thread, and a widget can't be destroyed there.
    gc.disable()
    # For its `__feature__` switches, which are not used, PySide reads and keeps the source of
    # every module that is imported. That slows imports by a sixth and takes 15 MB.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    # Where it is installed, sqlite-utils loads its 40 MB for column types that are never stored.
    sys.modules.setdefault("pandas", None)  # type: ignore[arg-type]
    if _GLIBC:
        # With an arena for each worker, each would keep the memory of its own largest job.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


class Housekeeping(QTimer):
    """A collection stalls for as long as it has objects to visit, so each is given few.

    The ticks also let Python see a signal, which an idle Qt never would.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=round(1000 * _TICK_SECONDS))
        self._modules = self._busy_ticks = 0
        self._ticked_at = self._tidied_at = time.process_time()
        self.timeout.connect(self._tick)
        self.start()

    def _tick(self) -> None:
        if len(sys.modules) != self._modules:
            # What an import makes stays for good. Imports end, so what this pins is bounded.
            self._modules = len(sys.modules)
            gc.freeze()
        gc.collect(0)
        now = time.process_time()
        is_at_rest = now - self._ticked_at < _MOST_BUSY_AT_REST * _TICK_SECONDS
        self._busy_ticks = 0 if is_at_rest else self._busy_ticks + 1
        has_worked = now - self._tidied_at > _BUSY_SECONDS_BEFORE_TIDYING
        if (is_at_rest and has_worked) or self._busy_ticks > _MOST_TICKS_WITHOUT_REST:
            self._tidy()
        self._ticked_at = time.process_time()

    def _tidy(self) -> None:
        """Best after a job, whose objects are then gone."""
        gc.collect()
        if _GLIBC:
            # Loading a network frees as much as it keeps, in holes that glibc would hold on to.
            _GLIBC.malloc_trim(0)
        self._busy_ticks, self._tidied_at = 0, time.process_time()
