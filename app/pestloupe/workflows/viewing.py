"""Looking at evidence: the part of `media` that the window draws from."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pestloupe.media.files import EVIDENCE_SUFFIXES, PHOTO_SUFFIXES, FileError, find_files
from pestloupe.media.kinds import media_of
from pestloupe.media.photos import load_picture
from pestloupe.media.tables import TABLE_SUFFIXES

if TYPE_CHECKING:
    from pestloupe.domain.records import Evidence

__all__ = [
    "EVIDENCE_SUFFIXES",
    "PHOTO_SUFFIXES",
    "TABLE_SUFFIXES",
    "find_files",
    "load_picture",
    "media_of",
    "named_error",
    "naming_errors",
]


@contextmanager
def naming_errors(evidence: "Evidence") -> Iterator[None]:
    """Have an error name the file as the user knows it, and not by its stored copy's hash."""
    try:
        yield
    except FileError as error:
        raise named_error(evidence, error) from error


def named_error(evidence: "Evidence", error: FileError) -> FileError:
    """A decoder's advice, to check the path or copy the file again, is no help for a stored one."""
    from pestloupe.store.files import is_whole, not_whole  # Late: the first photo needn't wait.

    cause = error.cause if is_whole(evidence.path) else not_whole()
    return FileError(evidence.path.parent / evidence.name, cause)
