"""The finds of the open case in a row. A photo shows the number of its regions."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QWheelEvent
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem

from pestloupe.domain.text import local_number, tr
from pestloupe.gui.inspect import sizes
from pestloupe.gui.inspect.cursor import Cursor, watch_with_regions
from pestloupe.gui.theme import colours, set_style
from pestloupe.gui.widgets.badges import MARK_SIDE, draw_find_marks, draw_mark, watch_mark
from pestloupe.gui.widgets.drawing import Index, draw_line, draw_rounded
from pestloupe.gui.widgets.layouts import row
from pestloupe.gui.widgets.lazy_list import lazy_view
from pestloupe.gui.widgets.thumbnails import Thumbnails

_CELL = QSize(92, 74)


class Filmstrip(QFrame):
    def __init__(self, cursor: Cursor, thumbnails: Thumbnails) -> None:
        super().__init__()
        set_style(self, role="footer")
        self.setFixedHeight(sizes.FILMSTRIP_HEIGHT)
        self._cursor = cursor
        self._shown: tuple[int | None, str | None] = (None, None)
        self.view = view = lazy_view(cursor.finds, tr("Finds of the case"))
        view.setFlow(QListView.Flow.LeftToRight)
        view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        view.setItemDelegate(_Delegate(cursor, thumbnails))
        self.setLayout(row(view, margins=(8, 7, 8, 0)))
        view.pressed.connect(lambda index: cursor.go_to_row(index.row()))
        thumbnails.ready.connect(view.viewport().update)
        cursor.tallies.updated.connect(view.viewport().update)
        cursor.find_changed.connect(self._follow)

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar = self.view.horizontalScrollBar()
        bar.setValue(bar.value() - event.angleDelta().y())

    def _follow(self) -> None:
        cursor = self._cursor
        shown = (cursor.row, cursor.find.id if cursor.find else None)
        # Not on every change, which would undo the user's own scrolling.
        if shown != self._shown and cursor.row is not None:
            self.view.setCurrentIndex(cursor.finds.index(cursor.row, 0))
            self.view.viewport().update()
        self._shown = shown


class _Delegate(QStyledItemDelegate):
    def __init__(self, cursor: Cursor, thumbnails: Thumbnails) -> None:
        super().__init__(cursor)
        self._cursor = cursor
        self._thumbnails = thumbnails

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _CELL

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        find = self._cursor.finds.item(index.row())
        cell = QRect(option.rect.topLeft(), _CELL)
        if index.row() == self._cursor.row:
            draw_rounded(painter, cell, colours().accent, 9)
            draw_rounded(painter, cell.adjusted(2, 2, -2, -2), colours().panel, 7)
        area = cell.adjusted(4, 4, -4, -4)
        self._thumbnails.draw(painter, area, find, 5)
        if find:
            draw_find_marks(painter, area, find)
        if find and (tally := self._cursor.tallies.item(index.row())):
            if look := watch_mark(watch_with_regions(find, tally)):
                draw_mark(painter, area.topLeft() + QPoint(3, 3), look)
            # As on a name, the question mark says that nobody has accepted it yet.
            number = local_number(tally.total, ",") + "?" * bool(tally.proposed)
            width = max(option.fontMetrics.horizontalAdvance(number) + 12, MARK_SIDE)
            pill = QRect(area.x() + 3, area.bottom() - MARK_SIDE - 2, width, MARK_SIDE)
            draw_rounded(painter, pill, colours().neutral_soft, MARK_SIDE / 2)
            centre = Qt.AlignmentFlag.AlignCenter
            draw_line(painter, pill, number, option.font, colours().text, centre)
