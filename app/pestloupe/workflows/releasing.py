"""Networks that are quick to load, and whose working memory is too large to keep between jobs."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

_Network = TypeVar("_Network")
_releases: list[Callable[[], None]] = []


def kept_until_released(load: Callable[[Path, int], _Network]) -> Callable[[Path, int], _Network]:
    """`load` takes a pack's folder and a number of threads."""
    cached = lru_cache(maxsize=2)(load)
    _releases.append(cached.cache_clear)
    return cached


def release_networks() -> None:
    """One that is still in use goes when its job ends."""
    for release in _releases:
        release()
