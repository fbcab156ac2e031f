"""CVAT, Roboflow and Label Studio hand over their exports as zip files."""

import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from pestloupe.domain.progress import Pause
from pestloupe.domain.text import tr
from pestloupe.media.files import FileError, open_input

_MOST_FILES = 200_000
# Photos don't shrink in a zip, and annotations do about tenfold.
_MOST_SWELLING = 20
_FREE_MEGABYTES = 200


def unzipped(archive: Path, scratch: Path, pause: Pause) -> Path:
    """A new folder in `scratch`. zipfile keeps every name inside it, and makes no link."""
    try:
        with open_input(archive) as file, zipfile.ZipFile(file) as opened:
            size = sum(member.file_size for member in opened.infolist())
            limit = _MOST_SWELLING * archive.stat().st_size + _FREE_MEGABYTES * 10**6
            if len(opened.infolist()) > _MOST_FILES:
                cause = tr("it holds over {limit:,} files. Unzip it yourself.")
                raise FileError(archive, cause.format(limit=_MOST_FILES))
            if size > min(limit, shutil.disk_usage(scratch).free):
                cause = tr("it unpacks to {size:,} MB, which is too much. Unzip it yourself.")
                raise FileError(archive, cause.format(size=size // 10**6))
            folder = Path(tempfile.mkdtemp(dir=scratch))
            for member in opened.infolist():
                pause()
                opened.extract(member, folder)
            return folder
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as error:
        cause = tr("it could not be unzipped ({detail}). Unzip it yourself, or copy it again.")
        raise FileError(archive, cause.format(detail=error)) from error
