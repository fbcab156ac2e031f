"""How a long job reports and is stopped."""

import time
from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called with the steps done and the steps in all. It cancels by raising `CancelledError`."""
Pause = Callable[[], None]
"""A chance to cancel, for work whose steps can't be counted beforehand."""

_SECONDS_BETWEEN_PAUSES = 0.1


def no_progress(done: int, total: int) -> None:
    """For callers that show none."""


def no_pause() -> None:
    """For callers that never cancel."""


def pauses_of(progress: Progress) -> Pause:
    """Cheap enough for every row."""
    due = time.monotonic() + _SECONDS_BETWEEN_PAUSES

    def pause() -> None:
        nonlocal due
        if time.monotonic() >= due:
            progress(0, 0)
            due = time.monotonic() + _SECONDS_BETWEEN_PAUSES

    return pause
