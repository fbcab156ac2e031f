"""Every value that a case's fields have had, so that none is hidden by another station's."""

from PySide6.QtCore import Qt

from pestloupe.domain.text import tr
from pestloupe.gui.jobs.in_front import in_front
from pestloupe.gui.shell import Shell
from pestloupe.gui.watch.table import Table
from pestloupe.gui.widgets.form_dialog import FormDialog
from pestloupe.gui.widgets.layouts import column, scrolling
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.cases import get_case
from pestloupe.workflows.edit_history import edit_headings, edits_of_case
from pestloupe.workflows.station import Station

_Rows = list[tuple[str, ...]]


def show_edit_history(shell: Shell) -> None:
    def read(case_id: str) -> tuple[str, _Rows]:
        shell.operations.finish_writes()
        return get_case(shell.station, case_id).reference, _rows(shell.station, case_id)

    if case_id := in_front(shell).case_id:
        shell.save_edits()
        shell.operations.run(
            lambda: read(case_id), lambda found: EditHistoryDialog(shell, *found).open()
        )
    else:
        shell.status.say(tr("Open a case first."))


def _rows(station: Station, case_id: str) -> _Rows:
    return [edit.cells for edit in edits_of_case(station, case_id)]


class EditHistoryDialog(FormDialog):
    def __init__(self, shell: Shell, reference: str, rows: _Rows) -> None:
        super().__init__(shell.window, tr("History of edits"))
        about = (
            tr(
                "Every value that an edited field of case {reference} has had, here or at "
                "another station. To bring an earlier one back, enter it again."
            )
            if rows
            else tr("No field of case {reference} or of its finds has been edited.")
        )
        headings = edit_headings()
        self.table = Table(tr("History of edits"), headings, (160, 160, 120, 140, 100))
        self.table.setMinimumHeight(120)
        self.table.in_full.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.table.show_rows(rows)
        in_full = scrolling(column(self.table.in_full))
        in_full.setFixedHeight(80)
        introduction = Text(about.format(reference=reference), wrap=True)
        self.set_content(introduction, self.table, in_full, grow=self.table)
        self.resize_within_window(980, 520)
        self.table.setFocus()
