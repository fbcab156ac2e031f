"""A logger's export, whoever made it. What the file leaves open is asked, and never guessed."""

from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

from pestloupe.domain.errors import CancelledError, PestloupeError
from pestloupe.domain.progress import Progress, no_progress
from pestloupe.domain.text import tr
from pestloupe.media.files import FileError
from pestloupe.media.logger_layout import find_layout
from pestloupe.media.logger_sheets import Sheet, read_sheet
from pestloupe.media.logger_time_parts import with_times_joined
from pestloupe.media.tables import GARBLED, HEAD_ROWS, Cells, count_lines, not_utf8, open_sheets

MOST_ROWS = 10_000_000

_LARGEST_MEGABYTES = 3000
_LARGEST_WORKBOOK_MEGABYTES = 100


def read_logger_sheets(path: Path, progress: Progress = no_progress) -> list[Sheet]:
    """Each sheet that has readings. A text file is one sheet."""
    most_lines = MOST_ROWS + HEAD_ROWS
    if ((lines := count_lines(path, most_lines)) or 0) > most_lines:
        raise _too_many_rows(path)
    limit = _LARGEST_WORKBOOK_MEGABYTES if lines is None else _LARGEST_MEGABYTES
    sheets, is_garbled = [], False
    try:
        # Makers' programs write the degree sign in many encodings. Times and numbers are ASCII.
        with open_sheets(path, _fit, largest_megabytes=limit, errors="replace") as found:
            for name, written in found:
                rows = with_times_joined(list(islice(written, HEAD_ROWS)), written)
                head = list(islice(rows, HEAD_ROWS))
                is_garbled = any(GARBLED in cell for cells in head for cell in cells)
                if layout := find_layout(head):
                    body = chain(head[layout.start :], rows)
                    sheets.append(read_sheet(name, layout, body, lines or 0, progress))
    except (FileError, CancelledError):
        raise
    except PestloupeError as error:
        raise FileError(path, str(error)) from error
    if any(len(sheet.lines) > MOST_ROWS for sheet in sheets):
        raise _too_many_rows(path)
    if not sheets and is_garbled:
        raise FileError(path, not_utf8())
    if not sheets:
        cause = tr(
            "no readings were found. A log needs a column of dates and times, and a column headed "
            "with temperature, humidity or illuminance and its unit."
        )
        raise FileError(path, cause)
    return sheets


def _fit(head: Sequence[Cells]) -> tuple[int, ...]:
    layout = find_layout(list(with_times_joined(head)))
    return layout.fit if layout else ()


def _too_many_rows(path: Path) -> FileError:
    cause = tr("the log has over {limit:,} rows. Export a shorter period.")
    return FileError(path, cause.format(limit=MOST_ROWS))
