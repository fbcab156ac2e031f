"""How far the cells of a zipped workbook reach, before they are read.

The reader fills every cell up to the last, so one stray cell far out costs gigabytes, and ends the
whole process where there are none.
"""

import re
import zipfile
from collections.abc import Callable
from typing import IO
from xml.parsers import expat

_STATED_LAST_CELL = re.compile(rb'<(?:\w+:)?dimension ref="\w+:(\w+)"')
_CELL_NAME = re.compile(r"([A-Z]{1,3})(\d{1,9})")


def has_more_cells(archive: zipfile.ZipFile, most: int) -> bool:
    """In the rectangles from each sheet's corner to its last row and column with a value."""
    cells = 0
    for member in archive.infolist():
        if member.filename == "content.xml":
            cells += _scanned(archive.open(member), _Extent.follow_ods)
        elif re.search(r"worksheets/[^/]+\.xml$", member.filename):
            with archive.open(member) as sheet:
                last = _STATED_LAST_CELL.search(sheet.read(4096))
            width, height = _place_of(last[1].decode()) if last else (0, 0)
            # Some programs state none, and Excel counts cells that are only formatted.
            if 0 < width * height <= most - cells:
                cells += width * height
            else:
                cells += _scanned(archive.open(member), _Extent.follow_xlsx)
    return cells > most


class _Extent:
    def __init__(self) -> None:
        self._earlier_sheets = self._width = self._height = self._column = self._row = 0

    @property
    def cells(self) -> int:
        return self._earlier_sheets + self._width * self._height

    def follow_xlsx(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "row":
            self._column, self._row = 0, self._row + 1
        elif tag == "c":
            place = _place_of(attributes.get("r", ""))
            self._column, self._row = place if all(place) else (self._column + 1, self._row)
        elif tag in ("v", "is"):
            self._include()

    def follow_ods(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self._earlier_sheets, self._width, self._height, self._row = self.cells, 0, 0, 0
        elif tag == "table:table-row":
            self._column = 0
            self._row += int(attributes.get("table:number-rows-repeated", 1))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes or "table:formula" in attributes:
                self._include()

    def _include(self) -> None:
        self._width, self._height = max(self._width, self._column), max(self._height, self._row)


def _scanned(part: IO[bytes], follow: Callable[[_Extent, str, dict[str, str]], None]) -> int:
    extent, parser = _Extent(), expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: follow(extent, tag, attributes)
    with part:
        parser.ParseFile(part)
    return extent.cells


def _place_of(cell_name: str) -> tuple[int, int]:
    """“AB12” is column 28 and row 12. Anything else is (0, 0)."""
    if (match := _CELL_NAME.fullmatch(cell_name)) is None:
        return 0, 0
    return sum(26**i * (ord(c) - 64) for i, c in enumerate(reversed(match[1]))), int(match[2])
