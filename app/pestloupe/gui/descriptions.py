"""Searching the descriptions of taxa, and editing them."""

from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from pestloupe.domain.descriptions import Description, plain_words
from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.text import tr
from pestloupe.domain.watch import state_name, watch_state_of
from pestloupe.gui.operations import Lane
from pestloupe.gui.shell import Shell
from pestloupe.gui.widgets.dialog import Dialog
from pestloupe.gui.widgets.fields import Choice
from pestloupe.gui.widgets.layouts import column, form, frame, row
from pestloupe.gui.widgets.name_list import NameList
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.descriptions import describe, description_history, read_descriptions


def show_descriptions(shell: Shell, words: str = "") -> None:
    dialog = DescriptionsDialog(shell)
    if words:
        dialog.names.search_by_description(words)
    dialog.open()


class DescriptionsDialog(Dialog):
    """A text is stored when another name is chosen, and when the dialog closes."""

    def __init__(
        self, shell: Shell, label: str | None = None, *, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent or shell.window, tr("Descriptions of taxa"))
        self._shell = shell
        self._taxonomy = taxonomy = shell.station.taxonomy
        self._label: str | None = None
        self._stored: Description | None = None
        self._history: list[Description] = []
        offered = sorted((one.id for one in taxonomy.labels), key=lambda one: (one != label, one))
        offered = [label, *offered] if label else offered
        self.names = NameList(taxonomy, offered, shell=shell, shows_description=False)
        self.name = Text(role="heading", wrap=True)
        self.watch = Text(role="muted", wrap=True)
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(tr("Description"))
        self.origin = Text(role="strong", wrap=True)
        self.earlier: Choice[int] = Choice({})
        self.earlier.setPlaceholderText(tr("Go back to an earlier text"))
        advice = tr(
            "Write in English what an inspector sees: colour, size, shape, where on which host, "
            "and the damage. Your text is kept when you leave it, and Undo takes it back."
        )
        self._editor = frame(
            column(
                *(self.name, self.watch, self.text, self.origin),
                form((tr("History"), self.earlier)),
                Text(advice, "small", wrap=True),
                grow=self.text,
            )
        )
        sides = row(self.names, self._editor, spacing=16)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        self.set_content(sides, grow=sides)
        # Enter in the search field must not close it.
        self.action_button.setDefault(False)
        self.resize_within_window(840, 520)
        self.names.moved.connect(self._follow)
        self.names.chosen.connect(self.text.setFocus)
        self.text.textChanged.connect(self._check)
        self.earlier.activated.connect(lambda at: self.text.setPlainText(self._history[at].text))
        self._show(None, None, [])
        self.names.setFocus()
        if label and taxonomy.has_label(label):
            self.names.list.setCurrentRow(0)
            self.text.setFocus()

    def done(self, result: int) -> None:
        if self._check():
            self._save()
            super().done(result)

    def _check(self) -> bool:
        """A text that can't be stored holds the user here, or it would be lost."""
        try:
            words = plain_words(self.text.toPlainText())
        except PestloupeError as error:
            self.banner.show_error(str(error))
            self.names.setEnabled(False)
            return False
        self.banner.hide()
        self.names.setEnabled(True)
        known = (one for one in (self._stored, *self._history) if one and one.text == words)
        unsaved = tr("Edited by you.") if words else ""
        self.origin.setText(next((one.origin for one in known), unsaved))
        return True

    def _save(self) -> None:
        text = plain_words(self.text.toPlainText())
        if self._label and text != (self._stored.text if self._stored else ""):
            self._shell.operations.write(partial(describe, self._shell.station, self._label, text))
        self._label = None

    def _follow(self) -> None:
        label = self.names.current.label if self.names.current else None
        if (label and label == self._label) or not self._check():
            return
        self._save()
        self._show(None, None, [])
        self._shell.operations.cancel(self)
        if label is None:
            return
        station = self._shell.station
        # After the writes, or coming straight back to a name would show its old text.
        self._shell.operations.run(
            lambda: (read_descriptions(station).of(label), description_history(station, label)),
            lambda found: self._show(label, *found),
            lane=Lane.WRITE,
            key=self,
            owner=self,
        )

    def _show(
        self, label: str | None, stored: Description | None, history: list[Description]
    ) -> None:
        self._label, self._stored, self._history = label, stored, history
        self.name.setText(self._taxonomy.label_name(label) if label else tr("Choose a name"))
        watch = label and watch_state_of(label, self._taxonomy, self._shell.station.watch_list)
        self.watch.setText(state_name(watch.state) if watch and watch.state.needs_attention else "")
        self.text.setReadOnly(label is None)
        self.text.setPlaceholderText(tr("It has no description yet.") if label else "")
        self.text.setPlainText(stored.text if stored else "")
        self.earlier.clear()
        self.earlier.addItems([one.origin for one in history])
        self.earlier.setEnabled(any(one != stored for one in history))
