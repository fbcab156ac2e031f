"""Workbooks with a value in the first cell and another far from it."""

import re
import zipfile
from io import BytesIO
from pathlib import Path

import openpyxl


def write_xlsx(path: Path, far_cell: str, *, stated_last: str | None) -> Path:
    workbook, saved = openpyxl.Workbook(), BytesIO()
    workbook.active["A1"], workbook.active[far_cell] = "name", "aphid"
    workbook.save(saved)
    dimension = f'<dimension ref="A1:{stated_last}"/>' if stated_last else ""
    with zipfile.ZipFile(saved) as original, zipfile.ZipFile(path, "w") as copy:
        for name in original.namelist():
            copy.writestr(
                name, re.sub(rb"<dimension[^>]*>", dimension.encode(), original.read(name))
            )
    return path


def write_ods(path: Path, rows_between: int, columns_between: int) -> Path:
    def row(cells: str, times: int = 1) -> str:
        return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'

    empty = '<table:table-cell table:number-columns-repeated="{}"/>'.format
    text = (
        '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    )
    rows = (
        row(text("name")),
        row(empty(1024), rows_between),
        row(empty(columns_between) + text("aphid")),
        row(empty(1024), 2**20 - 2 - rows_between),  # LibreOffice writes the rest of the sheet too.
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        sheet = f'<table:table table:name="List">{"".join(rows)}</table:table>'
        archive.writestr("content.xml", f"<office:spreadsheet>{sheet}</office:spreadsheet>")
    return path
