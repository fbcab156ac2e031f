"""Strokes that item delegates share."""

from collections.abc import Callable
from math import ceil
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pestloupe.gui.theme import colours

Index = QModelIndex | QPersistentModelIndex
_Owner = TypeVar("_Owner", bound=QObject)


class RowDelegate(QStyledItemDelegate, Generic[_Owner]):
    """For rows of a few lines of text, which `owner` holds."""

    def __init__(self, owner: _Owner, *, lines: int, padding: int) -> None:
        super().__init__(owner)
        self.owner = owner
        self._lines, self._padding = lines, padding

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._lines * option.fontMetrics.height() + self._padding)


def stamp(painter: QPainter, area: QRect, draw: Callable[..., None], *details: object) -> None:
    """For what a view repeats many times: copies what `draw(painter, area, *details)` once drew."""
    if area.isEmpty():
        return
    ratio, width, height = painter.device().devicePixelRatioF(), area.width(), area.height()
    key, pixmap = f"{draw, details, width, height, ratio, hash(colours())}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(ceil(width * ratio), ceil(height * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as onto:
            draw(onto, QRect(0, 0, width, height), *details)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(area.topLeft(), pixmap)


def draw_rounded(painter: QPainter, area: QRect, colour: str, radius: float = 6) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)
    painter.restore()


def draw_row_background(painter: QPainter, option: QStyleOptionViewItem) -> None:
    area = option.rect.adjusted(4, 1, -4, -1)
    if option.state & QStyle.StateFlag.State_Selected:
        draw_rounded(painter, area, colours().accent_soft)
        bar = QRect(area.x(), area.y() + 8, 3, area.height() - 16)
        draw_rounded(painter, bar, colours().accent, 1.5)
    elif option.state & QStyle.StateFlag.State_MouseOver:
        draw_rounded(painter, area, colours().hover)


def draw_line(
    painter: QPainter,
    area: QRect,
    text: str,
    font: QFont,
    colour: str,
    alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignVCenter,
) -> None:
    """One line of text, with an ellipsis where it does not fit."""
    painter.save()
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, alignment | Qt.TextFlag.TextSingleLine, fitted)
    painter.restore()
