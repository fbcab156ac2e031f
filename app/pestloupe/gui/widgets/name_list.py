"""A search field over a list of the names that match it, by name or by description."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QLineEdit,
    QListWidget,
    QStyleOptionViewItem,
)

from pestloupe.domain.descriptions import LONGEST_DESCRIPTION, Likeness
from pestloupe.domain.names import LONGEST_NAME, search_names
from pestloupe.domain.records import Notice
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import term, tr
from pestloupe.gui.commands import key_text
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import colours
from pestloupe.gui.widgets.description_note import DescriptionNote, may_change_descriptions
from pestloupe.gui.widgets.drawing import Index, RowDelegate, draw_line, draw_row_background
from pestloupe.gui.widgets.layouts import column
from pestloupe.gui.widgets.text import Text
from pestloupe.workflows.station import Station

_MOVING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_MOST_MATCHES = 40
_BY_DESCRIPTION_KEY = "Ctrl+D"


def is_italic(label_id: str, taxonomy: Taxonomy) -> bool:
    """Whether the label's name is that of a genus or species."""
    label = taxonomy.label(label_id) if taxonomy.has_label(label_id) else None
    if label is None or label.taxon is None or label.name:
        return False
    return taxonomy.taxon(label.taxon).is_italic


def name_lines(label_id: str, taxonomy: Taxonomy) -> tuple[str, str]:
    """For a narrow row: the name, and below it the stage or host with the common name."""
    name, detail = taxonomy.label_name(label_id), taxonomy.label_detail(label_id)
    label = taxonomy.label(label_id) if taxonomy.has_label(label_id) else None
    if label and label.taxon and not label.name:
        taxon = taxonomy.taxon(label.taxon).name
        view = name.removeprefix(taxon).lstrip(", ")
        return taxon, " · ".join(filter(None, (view, detail)))
    if label and label.taxon is None and label.name:
        subject = term(label.name)
        return name.removesuffix(f" ({subject})"), subject
    return name, detail


class NameRow(NamedTuple):
    label: str | None
    """None for the row that offers to add what was typed."""
    name: str
    detail: str
    italic: bool = False


class NameList(QFrame):
    """Shows `offered` until something is typed. Up and Down move through it from the field.

    With a `shell`, it can also search by description.
    """

    chosen = Signal()
    moved = Signal()

    def __init__(
        self,
        taxonomy: Taxonomy,
        offered: Sequence[str] = (),
        *,
        may_add: bool = False,
        shell: Shell | None = None,
        shows_description: bool = True,
        part: str | None = None,
    ) -> None:
        """Where a typed taxon has a label for this `part`, Enter takes that."""
        super().__init__()
        self._shell = shell
        self._taxonomy = taxonomy
        self._offered = list(dict.fromkeys(filter(taxonomy.has_label, offered)))
        self._may_add = may_add
        self._part = part
        self.rows: list[NameRow] = []
        self.field = QLineEdit()
        self.field.setAccessibleName(tr("Name"))
        self.field.installEventFilter(self)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Matching names"))
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setItemDelegate(_Delegate(self, lines=2, padding=8))
        title = tr("Search by description ({key})").format(key=key_text(_BY_DESCRIPTION_KEY))
        self.by_description = QCheckBox(title)
        self.by_description.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hint = Text(role="small", wrap=True)
        self.description = DescriptionNote(shell) if shell and shows_description else None
        note = [self.description] if self.description else []
        self.setLayout(
            column(self.field, self.list, *note, self.hint, self.by_description, grow=self.list)
        )
        self.by_description.setVisible(shell is not None)
        self.by_description.toggled.connect(self._change_way)
        self.by_description.clicked.connect(lambda: self.field.setFocus())
        if shell and shows_description:
            self.moved.connect(self._show_description)
            shell.changed.connect(self._follow)
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._search)
        self.list.itemDoubleClicked.connect(self.chosen)
        self.list.currentRowChanged.connect(self.moved)
        self._change_way()

    @property
    def current(self) -> NameRow | None:
        return self.rows[self.list.currentRow()] if self.list.currentRow() >= 0 else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _MOVING_KEYS:
            QCoreApplication.sendEvent(self.list, event)
            return True
        if is_press and isinstance(event, QKeyEvent) and self._shell:
            is_switch = QKeySequence(event.keyCombination()) == QKeySequence(_BY_DESCRIPTION_KEY)
            if is_switch:
                self.by_description.toggle()
            return is_switch
        return False

    def search_by_description(self, words: str) -> None:
        self.by_description.setChecked(True)
        self.field.setText(" ".join(words.split()))

    def _change_way(self) -> None:
        if self.by_description.isChecked():
            self.field.setPlaceholderText(tr("What you see, in English"))
            self.field.setMaxLength(LONGEST_DESCRIPTION)
        else:
            self.field.setPlaceholderText(tr("Scientific name, common name or EPPO code"))
            self.field.setMaxLength(LONGEST_NAME)
        self._search(self.field.text())

    def _follow(self, notice: Notice) -> None:
        if self.by_description.isChecked() and may_change_descriptions(notice):
            self._match(self.field.text(), keep=self.current.label if self.current else None)

    def _show_description(self) -> None:
        if self.description:
            row = self.current if self.by_description.isChecked() else None
            self.description.show_label(row.label if row else None)

    def _match(self, words: str, keep: str | None = None) -> None:
        def show(found: list[Likeness], error: str = "") -> None:
            taxonomy = self._taxonomy
            rows = [_row_of(one, taxonomy) for one in found if taxonomy.has_label(one.label)]
            # A likeness is a guess, so Enter takes none until it is chosen.
            self._show_rows(rows, next((at for at, x in enumerate(rows) if x.label == keep), -1))
            nothing = tr("No description is like these words. Try others, in English.")
            self.hint.show_text(error or (_hint() if rows else nothing))

        if (shell := self._shell) and words.strip():
            shell.operations.run(
                lambda: _likenesses(shell.station, words),
                show,
                failed=lambda error: show([], error),
                key=self,
                owner=self,
            )

    def _search(self, text: str) -> None:
        taxonomy, text = self._taxonomy, text.strip()
        if self._shell:
            self._shell.operations.cancel(self)
        self.hint.show_text(_hint() if self.by_description.isChecked() else "")
        if text and self.by_description.isChecked():
            self.list.setCurrentRow(-1)
            self._match(text)
            return
        if text:
            matches = search_names(text, taxonomy, _MOST_MATCHES)
            found = [(match.label, match.name, match.detail) for match in matches]
        else:
            found = [(x, taxonomy.label_name(x), taxonomy.label_detail(x)) for x in self._offered]
        rows = [NameRow(*each, is_italic(each[0], taxonomy)) for each in found]
        is_known = any(row.name.casefold() == text.casefold() for row in rows)
        if text and self._may_add and not is_known:
            title = tr("Add “{name}”…").format(name=text)
            rows.append(NameRow(None, title, tr("A new taxon, or a new stage of a known one")))
        # With nothing typed, a stray Enter must not pick a name.
        self._show_rows(rows, self._best_row(rows) if text else -1)

    def _best_row(self, rows: list[NameRow]) -> int:
        """A corrected wing is still a wing, and must not be taught as the whole fly."""
        labels = [self._taxonomy.label(row.label) for row in rows if row.label]
        if not (self._part and labels) or labels[0].part or labels[0].stage:
            return 0
        wanted = labels[0].taxon, self._part
        return next((at for at, one in enumerate(labels) if (one.taxon, one.part) == wanted), 0)

    def _show_rows(self, rows: list[NameRow], current: int) -> None:
        self.list.clear()
        self.rows = rows
        self.list.addItems([f"{row.name} {row.detail}" for row in rows])
        self.list.setCurrentRow(current)
        self.moved.emit()


def _row_of(likeness: Likeness, taxonomy: Taxonomy) -> NameRow:
    label = likeness.label
    detail = " · ".join(filter(None, (taxonomy.label_detail(label), likeness.description.text)))
    return NameRow(label, taxonomy.label_name(label), detail, is_italic(label, taxonomy))


def _hint() -> str:
    return tr("English only. Descriptions are model-written, unless edited.")


def _likenesses(station: Station, words: str) -> list[Likeness]:
    from pestloupe.workflows.words import search_descriptions  # Late: it brings onnxruntime.

    return search_descriptions(station, words)


class _Delegate(RowDelegate[NameList]):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: Index,
    ) -> None:
        row = self.owner.rows[index.row()]
        draw_row_background(painter, option)
        area = option.rect.adjusted(12, 4, -12, -4)
        font = QFont(option.font)
        font.setItalic(row.italic)
        first = Qt.AlignmentFlag.AlignTop if row.detail else Qt.AlignmentFlag.AlignVCenter
        colour = colours().text if row.label else colours().accent
        draw_line(painter, area, row.name, font, colour, first)
        draw_line(
            painter, area, row.detail, option.font, colours().muted, Qt.AlignmentFlag.AlignBottom
        )
