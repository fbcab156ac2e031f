"""The cells of a workbook, as text."""

import datetime as dt
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO
from xml.parsers.expat import ExpatError

from pestloupe.domain.text import tr
from pestloupe.media.files import FileError
from pestloupe.media.tables_extent import has_more_cells

_ZIP = b"PK\x03\x04"
_SIGNATURES = (_ZIP, b"\xd0\xcf\x11\xe0")

_UNPACKED_PER_MEGABYTE = 10_000_000
_CELLS_PER_MEGABYTE = 200_000
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    LookupError,
)
"""What `zipfile` and the XML parser raise on bytes that they can't make sense of."""


def is_workbook(file: BinaryIO) -> bool:
    signature = file.read(4)
    file.seek(0)
    return signature in _SIGNATURES


def workbook_sheets(
    path: Path, file: BinaryIO, largest_megabytes: int
) -> Iterator[tuple[str, Iterator[tuple[str, ...]]]]:
    """The name and rows of each visible sheet, from row 1."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if file.read(4) == _ZIP:
            _refuse_if_vast(path, file, largest_megabytes)
        file.seek(0)
        with CalamineWorkbook.from_filelike(file) as workbook:
            for sheet in workbook.sheets_metadata:
                if (sheet.typ, sheet.visible) == (
                    SheetTypeEnum.WorkSheet,
                    SheetVisibleEnum.Visible,
                ):
                    cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    rows = cells.iter_rows(preserve_errors=True) if cells.start is not None else ()
                    yield sheet.name, (tuple(map(_text, row)) for row in rows)
    except (CalamineError, *_DAMAGE) as error:
        cause = tr("the workbook is damaged or has a password. Save it again as xlsx or CSV.")
        raise FileError(path, cause) from error


def _refuse_if_vast(path: Path, file: BinaryIO, largest_megabytes: int) -> None:
    with zipfile.ZipFile(file) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
        is_vast = unpacked > largest_megabytes * _UNPACKED_PER_MEGABYTE or has_more_cells(
            archive, largest_megabytes * _CELLS_PER_MEGABYTE
        )
    if is_vast:
        cause = tr("the workbook is too large. Copy the table alone to a new file, or save as CSV.")
        raise FileError(path, cause)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, dt.date | dt.time):
        return value.isoformat()
    # An error cell such as #REF! must show as itself, or its row would vanish as empty.
    return str(getattr(value, "value", value))
