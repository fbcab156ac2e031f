"""Lets the thread that draws have a core when it needs one, however busy the workers are."""

import os
import sys
from contextlib import suppress

_NICENESS = 9
_URGENT_NICENESS = 4
_has_window = False


def put_window_first() -> None:
    global _has_window
    _has_window = True


def give_way(is_urgent: bool = False) -> None:
    """For this thread, and those that it starts. Other systems favour a window by themselves."""
    if _has_window and sys.platform == "linux":
        # A sandbox may refuse, which costs only smoothness.
        with suppress(OSError):
            os.nice(_URGENT_NICENESS if is_urgent else _NICENESS)
            # Or a worker that wakes would take the core of one that holds Python's lock.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
