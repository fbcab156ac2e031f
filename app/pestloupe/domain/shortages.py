"""Running out of disk or memory can stop any step, so it is explained where all errors end."""

import errno

from pestloupe.domain.text import tr


def is_disk_full(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def shortage_text(error: BaseException) -> str | None:
    """None for any other error."""
    if isinstance(error, MemoryError):
        return tr("There is not enough memory. Close other programs, or take fewer files at once.")
    # Python passes over a temporary folder that takes no file.
    lacks_scratch = isinstance(error, FileNotFoundError) and "No usable temporary" in str(error)
    if is_disk_full(error) or lacks_scratch:
        return tr("The disk is full. Free some space, then try again.")
    return None
