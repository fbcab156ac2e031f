"""Finds as thumbnails, each with a line below it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pestloupe.domain.records import Find
from pestloupe.gui.shell import Shell
from pestloupe.gui.theme import colours
from pestloupe.gui.widgets.badges import Look, draw_badge
from pestloupe.gui.widgets.drawing import Index, draw_line, draw_rounded
from pestloupe.gui.widgets.layouts import column
from pestloupe.gui.widgets.lazy_list import LazyList, lazy_view
from pestloupe.workflows.finds import get_finds

_PICTURE = QSize(180, 135)
_MARGIN = 7


class Marking(NamedTuple):
    look: Look | None = None
    is_faded: bool = False


def lazy_finds(parent: QObject, shell: Shell, describe: Callable[[Find], str]) -> LazyList[Find]:
    def read(ids: list[str]) -> dict[str, Find]:
        return {find.id: find for find in get_finds(shell.station, ids)}

    return LazyList(parent, shell.operations, read, describe)


class FindGrid(QFrame):
    def __init__(self, shell: Shell, name: str, marking: Callable[[str], Marking]) -> None:
        """`marking` takes a find's id."""
        super().__init__()
        self.shell = shell
        self.marking = marking
        self.finds = lazy_finds(self, shell, self._describe)
        self.view = lazy_view(self.finds, name)
        self.view.setFlow(QListView.Flow.LeftToRight)
        self.view.setWrapping(True)
        self.view.setResizeMode(QListView.ResizeMode.Adjust)
        self.view.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.view.setItemDelegate(_Delegate(self))
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)
        shell.thumbnails.ready.connect(self.view.viewport().update)

    @property
    def selected(self) -> list[str]:
        parts = self.view.selectionModel().selection().toList()
        return [one for part in parts for one in self.finds.ids[part.top() : part.bottom() + 1]]

    def show_finds(self, ids: Sequence[str]) -> None:
        """Those that stay keep their selection."""
        selected, before = set(self.selected), self.finds.ids
        self.finds.set_ids(ids)
        self.finds.refresh()
        if selected and before != self.finds.ids:
            kept = QItemSelection()
            for index in (
                self.finds.index(row, 0) for row, one in enumerate(ids) if one in selected
            ):
                kept.select(index, index)
            self.view.selectionModel().select(kept, QItemSelectionModel.SelectionFlag.Select)
        self.view.viewport().update()

    def _describe(self, find: Find) -> str:
        look = self.marking(find.id).look
        return "\n".join(filter(None, [_caption(find), look and look.text]))


def _caption(find: Find) -> str:
    return " · ".join(filter(None, [find.details.specimen, find.evidence.name]))


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: FindGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _PICTURE + QSize(2 * _MARGIN, 2 * _MARGIN + option.fontMetrics.height() + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, scheme, tile = self._grid, colours(), option.rect.adjusted(1, 1, -1, -1)
        find, marking = grid.finds.item(index.row()), grid.marking(grid.finds.ids[index.row()])
        if option.state & QStyle.StateFlag.State_Selected:
            draw_rounded(painter, tile, scheme.accent, 10)
            draw_rounded(painter, tile.adjusted(2, 2, -2, -2), scheme.accent_soft, 8)
        elif option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            draw_rounded(painter, tile, scheme.border, 10)
        picture = QRect(option.rect.topLeft() + QPoint(_MARGIN, _MARGIN), _PICTURE)
        painter.setOpacity(0.3 if marking.is_faded else 1)
        grid.shell.thumbnails.draw(painter, picture, find)
        painter.setOpacity(1)
        if marking.look:
            draw_badge(painter, picture.topLeft() + QPoint(5, 5), marking.look)
        if find:
            words = option.rect.adjusted(_MARGIN + 2, 0, -_MARGIN, 1 - _MARGIN)
            bottom = Qt.AlignmentFlag.AlignBottom
            draw_line(painter, words, _caption(find), option.font, scheme.muted, bottom)
