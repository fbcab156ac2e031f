"""Runs work off the GUI thread, and brings its result, progress or error back to it."""

import logging
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from pestloupe.domain.errors import CancelledError, PestloupeError
from pestloupe.domain.progress import Progress
from pestloupe.domain.shortages import shortage_text
from pestloupe.domain.text import tr
from pestloupe.workflows.priority import give_way

Result = TypeVar("Result")
_SECONDS_BETWEEN_REPORTS = 0.05
_SECONDS_OF_CALLS_AT_ONCE = 0.005


class Lane(Enum):
    """Work waits only for work of its own lane."""

    READ = auto()
    """Quick queries."""
    WRITE = auto()
    """Quick changes, strictly in order. They are finished even if the window closes."""
    CODE = auto()
    """Importing a part of the window that the user is waiting for."""
    PHOTO = auto()
    """Decoding what is, or is about to be, on screen."""
    DETAIL = auto()
    """Decoding at full resolution, which takes so much memory that one runs at a time."""
    THUMBNAIL = auto()
    MODEL = auto()
    """Inference that the user is waiting for."""
    SPEAKER = auto()
    """Playing sound, and opening or closing a device."""
    IMPORT = auto()
    """Files that are being added, one drop after another."""
    JOB = auto()
    """Long jobs: exports, backups, teaching."""
    BACKGROUND = auto()
    """Diagnosis that nobody is waiting for."""


_WORKERS = {Lane.READ: 2, Lane.PHOTO: 2, Lane.JOB: 2}
_URGENT = (Lane.READ, Lane.WRITE, Lane.PHOTO)


class Operation:
    """One piece of work. Once it is cancelled, none of its callbacks is called."""

    def __init__(self, lane: Lane, title: str, counts_files: bool = False) -> None:
        self.lane = lane
        self.title = title
        self.counts_files = counts_files
        """Other steps, such as bytes and pixels, mean something only as a share."""
        self.steps = (0, 0)
        """Done and in all, as last reported."""
        self.is_cancelled = False
        self.is_finished = False

    def cancel(self) -> None:
        self.is_cancelled = True


class Operations(QObject):
    """Call from the GUI thread; callbacks run there too. `work` must not touch a widget."""

    failed = Signal(str)
    """An error of an operation that was given no `failed` of its own."""
    jobs_changed = Signal()
    _deliver = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._executors = {
            lane: ThreadPoolExecutor(
                _WORKERS.get(lane, 1),
                f"pestloupe-{lane.name.lower()}",
                initializer=None if lane is Lane.SPEAKER else partial(give_way, lane in _URGENT),
            )
            for lane in Lane
        }
        self._running: list[Operation] = []
        self._writes: set[Future[Any]] = set()
        self._newest: dict[Hashable, Operation] = {}
        self._calls: deque[Callable[[], object]] = deque()
        self._is_delivery_due = self._is_closed = False
        self._deliver.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def is_idle(self) -> bool:
        return not (self._running or self._calls)

    @property
    def jobs(self) -> list[Operation]:
        """The running operations that have a title, which the status bar shows."""
        return [each for each in self._running if each.title and not each.is_cancelled]

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        *,
        failed: Callable[[str], object] | None = None,
        lane: Lane = Lane.READ,
        key: Hashable = None,
        owner: QObject | None = None,
    ) -> Operation:
        """A newer operation with the same `key` cancels this one, as does deleting `owner`."""
        return self.run_job(lambda _: work(), done, failed=failed, lane=lane, key=key, owner=owner)

    def write(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        *,
        failed: Callable[[str], object] | None = None,
        owner: QObject | None = None,
    ) -> Operation:
        return self.run(work, done, failed=failed, lane=Lane.WRITE, owner=owner)

    def run_job(
        self,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object] | None = None,
        *,
        title: str = "",
        counts_files: bool = False,
        progressed: Callable[[int, int], object] | None = None,
        failed: Callable[[str], object] | None = None,
        ended: Callable[[], object] | None = None,
        lane: Lane = Lane.JOB,
        key: Hashable = None,
        owner: QObject | None = None,
    ) -> Operation:
        """As `run`, for work that reports progress. With a `title` the status bar shows it.

        `ended` is called last, however the work ended: even if it was cancelled.
        """
        operation = Operation(lane, title, counts_files)
        if self._is_closed:
            operation.cancel()
            return operation
        if key is not None:
            self.cancel(key)
            self._newest[key] = operation
        reported_at = 0.0

        def is_wanted() -> bool:
            return not operation.is_cancelled and (owner is None or isValid(owner))

        def show_progress() -> None:
            if progressed and is_wanted() and not operation.is_finished:
                progressed(*operation.steps)
            self.jobs_changed.emit()

        def progress(steps_done: int, total: int) -> None:
            nonlocal reported_at
            if not is_wanted():
                raise CancelledError
            operation.steps = (steps_done, total)
            if steps_done == total or time.monotonic() - reported_at > _SECONDS_BETWEEN_REPORTS:
                reported_at = time.monotonic()
                self.call_soon(show_progress)

        def start() -> Result:
            if lane is not Lane.WRITE and not is_wanted():
                raise CancelledError
            return work(progress)

        def finish(future: Future[Result]) -> None:
            operation.is_finished = True
            self._running.remove(operation)
            self._writes.discard(future)
            if self._newest.get(key) is operation:
                del self._newest[key]
            if title:
                self.jobs_changed.emit()
            error = future.exception()
            if error is None:
                if done and is_wanted():
                    done(future.result())
            elif not isinstance(error, CancelledError):
                if is_wanted():
                    (failed or self.failed.emit)(describe_error(error))
                elif lane is Lane.WRITE:
                    # A change that was not saved is never passed over.
                    self.failed.emit(describe_error(error))
            if ended and (owner is None or isValid(owner)):
                ended()

        self._running.append(operation)
        future = self._executors[lane].submit(start)
        if lane is Lane.WRITE:
            self._writes.add(future)
        future.add_done_callback(lambda ended: self.call_soon(lambda: finish(ended)))
        if title:
            self.jobs_changed.emit()
        return operation

    def cancel(self, key: Hashable) -> None:
        if operation := self._newest.pop(key, None):
            operation.cancel()

    def call_soon(self, callback: Callable[[], object]) -> None:
        """From any thread: run `callback` on the GUI thread."""
        self._calls.append(callback)
        self._ask_for_delivery()

    def finish_writes(self) -> bool:
        """Block until every change asked for so far is done. False if one of them failed."""
        return all(future.exception() is None for future in tuple(self._writes))

    def close(self) -> None:
        """Finish the writes, stop everything else, and wait for the workers."""
        self._is_closed = True
        for operation in self._running:
            operation.cancel()
        for executor in self._executors.values():
            executor.shutdown()

    def _ask_for_delivery(self) -> None:
        if self._calls and not self._is_delivery_due:
            self._is_delivery_due = True
            self._deliver.emit()

    def _call(self) -> None:
        """Qt would run all that is waiting in one go, ahead of any key or click."""
        self._is_delivery_due = False
        end = time.monotonic() + _SECONDS_OF_CALLS_AT_ONCE
        while self._calls and not self._is_closed:
            callback = self._calls.popleft()
            # First, since the callback may fail, or run an event loop of its own.
            self._ask_for_delivery()
            callback()
            # Last, or a pause before the first call would leave them all with no delivery due.
            if time.monotonic() >= end:
                break


def describe_error(error: BaseException) -> str:
    if isinstance(error, PestloupeError):
        return str(error)
    if shortage := shortage_text(error):
        return shortage
    logging.getLogger(__name__).error("Unexpected error", exc_info=error)
    return tr("Unexpected error ({kind}): {cause}").format(kind=type(error).__name__, cause=error)
