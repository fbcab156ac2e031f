"""What the new model answered for each label. A cell opens its finds."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.gui.requests import OpenFind, ShowFinds
from pestloupe.gui.shell import Shell
from pestloupe.gui.teach.find_grid import FindGrid, Marking
from pestloupe.gui.theme import Tone, colours
from pestloupe.gui.widgets.buttons import button
from pestloupe.gui.widgets.dialog import Dialog
from pestloupe.gui.widgets.drawing import Index, draw_line, draw_rounded
from pestloupe.gui.widgets.text import Text, tooltip

Cells = Mapping[tuple[str, str], Sequence[str]]
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_MOST_WIDE_COLUMNS = 9
_MOST_ON_A_DIAGONAL = 20
_WIDE, _WIDEST, _NARROW = 110, 170, 36
_NAMES, _TURNED_NAMES = 230, 130


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self._keep({}, Taxonomy())

    def show_cells(self, cells: Cells, taxonomy: Taxonomy) -> None:
        self.beginResetModel()
        self._keep(cells, taxonomy)
        self.endResetModel()

    def _keep(self, cells: Cells, taxonomy: Taxonomy) -> None:
        self.cells, self.name = cells, taxonomy.label_name
        self.totals, errors = Counter[str](), Counter[str]()
        for (label, answer), ids in cells.items():
            self.totals[label] += len(ids)
            errors[label] += len(ids) * (label != answer)
        self.labels = sorted(self.totals, key=lambda label: (-errors[label], self.name(label)))
        given = defaultdict(list)
        for label, answer in sorted(cells, key=lambda cell: (-len(cells[cell]), cell)):
            given[label].append(answer)
        answers = [answer for label in self.labels for answer in (label, *given[label])]
        # Among hundreds of labels, a straight diagonal would put the mistakes far out of sight.
        diagonal = self.labels if len(self.labels) <= _MOST_ON_A_DIAGONAL else []
        self.answers = list(dict.fromkeys([*diagonal, *answers]))

    def cell(self, index: Index) -> tuple[str, str]:
        return self.labels[index.row()], self.answers[index.column()]

    def finds(self, index: Index) -> Sequence[str]:
        return self.cells.get(self.cell(index), ())

    def sentence(self, index: Index) -> str:
        label, answer = self.cell(index)
        text = (
            tr("{label}, named rightly: {count:,} of {total:,}")
            if label == answer
            else tr("{label}, taken for {answer}: {count:,} of {total:,}")
        )
        names = {"label": self.name(label), "answer": self.name(answer)}
        return text.format(**names, count=len(self.finds(index)), total=self.totals[label])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.labels)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.answers)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> str | None:
        labels = self.answers if orientation is Qt.Orientation.Horizontal else self.labels
        name = self.name(labels[section]) if section < len(labels) else ""
        return {_ROLE.DisplayRole: name, _ROLE.ToolTipRole: tooltip(name)}.get(_ROLE(role))

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> str | None:
        if role == _ROLE.ToolTipRole:
            return tooltip(self.sentence(index))
        return self.sentence(index) if role == _ROLE.AccessibleTextRole else None


class ConfusionMatrix(QTableView):
    opened = Signal(str, list)
    """What a cell stands for, and its finds."""

    def __init__(self) -> None:
        super().__init__()
        self.counts = _Model(self)
        self.setAccessibleName(tr("Confusion matrix"))
        self.setModel(self.counts)
        self.setHorizontalHeader(_Names(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Names(Qt.Orientation.Vertical, self))
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 16)
        self.setItemDelegate(_Delegate(self))
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.clicked.connect(self._open)

    @property
    def is_narrow(self) -> bool:
        return len(self.counts.answers) > _MOST_WIDE_COLUMNS

    def show_cells(self, cells: Cells, taxonomy: Taxonomy) -> None:
        self.counts.show_cells(cells, taxonomy)
        self._fit_columns()
        self.updateGeometries()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def _fit_columns(self) -> None:
        room = (self.width() - _NAMES - _NARROW) // max(len(self.counts.answers), 1)
        width = _NARROW if self.is_narrow else min(max(room, _WIDE), _WIDEST)
        self.horizontalHeader().setDefaultSectionSize(width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: Index) -> None:
        if index.isValid() and (finds := self.counts.finds(index)):
            self.opened.emit(self.counts.sentence(index), list(finds))


class _Names(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, matrix: ConfusionMatrix) -> None:
        super().__init__(orientation, matrix)
        self._matrix = matrix
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def sizeHint(self) -> QSize:
        lines = 2 * self.fontMetrics().height() + 14
        return QSize(_NAMES, _TURNED_NAMES if self._matrix.is_narrow else lines)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        name, font, scheme = (
            str(self.model().headerData(section, self.orientation())),
            self.font(),
            colours(),
        )
        if self.orientation() is Qt.Orientation.Vertical:
            draw_line(painter, rect.adjusted(10, 0, -8, 0), name, font, scheme.text)
        elif self._matrix.is_narrow:
            painter.save()
            painter.translate(rect.bottomLeft())
            painter.rotate(-90)
            draw_line(
                painter, QRect(4, 0, rect.height() - 10, rect.width()), name, font, scheme.muted
            )
            painter.restore()
        else:
            middle, area = Qt.AlignmentFlag.AlignHCenter, rect.adjusted(4, 8, -4, -4)
            first, _, rest = name.partition(" ")
            if rest:
                draw_line(
                    painter, area, first, font, scheme.muted, middle | Qt.AlignmentFlag.AlignTop
                )
            bottom = middle | Qt.AlignmentFlag.AlignBottom
            draw_line(painter, area, rest or first, font, scheme.muted, bottom)


class _Delegate(QStyledItemDelegate):
    def __init__(self, matrix: ConfusionMatrix) -> None:
        super().__init__(matrix)
        self._counts = matrix.counts

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        scheme, area = colours(), option.rect.adjusted(2, 2, -2, -2)
        (label, answer), count = self._counts.cell(index), len(self._counts.finds(index))
        tone = Tone.GOOD if label == answer else Tone.DANGER
        if option.state & (QStyle.StateFlag.State_HasFocus) or (
            count and option.state & QStyle.StateFlag.State_MouseOver
        ):
            draw_rounded(painter, option.rect, scheme.accent, 7)
        draw_rounded(painter, area, scheme.soft(tone).name() if count else scheme.window, 5)
        if count:
            depth = scheme.strong(tone)
            depth.setAlphaF(0.2 * count / self._counts.totals[label])
            draw_rounded(painter, area, depth.name(QColor.NameFormat.HexArgb), 5)
        if count or label == answer:
            bold = QFont(option.font)
            bold.setWeight(QFont.Weight.DemiBold)
            draw_line(painter, area, str(count), bold, scheme.text, Qt.AlignmentFlag.AlignCenter)


class FindsDialog(Dialog):
    def __init__(self, shell: Shell, title: str, find_ids: Sequence[str]) -> None:
        """`find_ids` are those that this station has."""
        super().__init__(shell.window, tr("Held-out examples"))
        self.grid = FindGrid(shell, tr("Held-out examples"), lambda _: Marking())
        self.grid.show_finds(find_ids)

        def leave_for(request: OpenFind | ShowFinds) -> None:
            self.accept()
            shell.send(request)

        self.grid.view.doubleClicked.connect(
            lambda index: leave_for(OpenFind(find_ids[index.row()]))
        )
        self.review_button = button(
            tr("Open in Review"),
            lambda: leave_for(ShowFinds(title, find_ids)),
            icon_name="squares-four",
        )
        self.review_button.setEnabled(bool(find_ids))
        self.buttons.insertWidget(0, self.review_button)
        self.set_content(Text(title, "heading", wrap=True), self.grid, grow=self.grid)
        self.resize_within_window(840, 490 if len(find_ids) > 4 else 320)
