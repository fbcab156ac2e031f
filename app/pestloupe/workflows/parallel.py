"""Work on many files at once, with results in the order asked for."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from pestloupe.workflows.settings import core_count, settings

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# Each worker may hold one whole decoded photo, which bounds their number.
_MOST_WORKERS = 8


def worker_count() -> int:
    """How many threads a job may keep busy, whether as workers or inside one model call."""
    return min(settings().threads or _MOST_WORKERS, core_count())


def threads_for(count: int) -> int:
    """For one model call of so many, where 0 is every core.

    A core for each item is quicker than every core on one item after another.
    """
    return 1 if count > worker_count() else 0


def limit_opencv_threads() -> None:
    """Call before the first job. Asking OpenCV itself would import it, which is slow."""
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", str(worker_count()))


def in_parallel(
    work: Callable[[_Item], _Result], items: Iterable[_Item]
) -> Generator[_Result, None, None]:
    """Stays only a little ahead of the caller, so memory is flat and stopping is prompt."""
    workers = worker_count()
    with ThreadPoolExecutor(workers) as pool:
        started: deque[Future[_Result]] = deque()
        try:
            for item in items:
                started.append(pool.submit(work, item))
                if len(started) > 2 * workers:
                    yield started.popleft().result()
            while started:
                yield started.popleft().result()
        finally:
            for future in started:
                future.cancel()
