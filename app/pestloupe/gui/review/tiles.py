"""Draws one find of the grid."""

from collections import OrderedDict
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QImage, QPainter, QPixmap

from pestloupe.domain.records import Find
from pestloupe.domain.records_rules import supported_name
from pestloupe.domain.records_text import name_text
from pestloupe.domain.suggestion import Verdict
from pestloupe.domain.taxonomy import Taxonomy
from pestloupe.domain.text import tr
from pestloupe.gui.inspect.headline import suggestion_headline, suggestion_look
from pestloupe.gui.review.sitting import Entry
from pestloupe.gui.theme import Tone, colours
from pestloupe.gui.widgets.badges import (
    Look,
    draw_find_marks,
    find_status_look,
    watch_look,
)
from pestloupe.gui.widgets.drawing import draw_line
from pestloupe.gui.widgets.name_list import is_italic
from pestloupe.gui.widgets.thumbnails import Thumbnails

PADDING = 7


class Caption(NamedTuple):
    name: str
    standing: str
    italic: bool = False
    tone: Tone | None = None


def caption_of(find: Find, taxonomy: Taxonomy, likelier: str | None = None) -> Caption:
    if given := find.determination:
        look = find_status_look(find)
        if likelier and likelier != given.name.id:
            text = tr("Likelier: {name}").format(name=taxonomy.label_name(likelier))
            look = Look(text, look.icon, Tone.WARNING)
        italic = given.name.id is not None and is_italic(given.name.id, taxonomy)
        return Caption(name_text(given.name, taxonomy), look.text, italic, look.tone)
    if find.by_regions:
        look = find_status_look(find)
        return Caption(tr("Named by its regions"), look.text, tone=look.tone)
    is_nameless = supported_name(find.suggestion, taxonomy) is None
    if find.finder_label and is_nameless:
        return Caption(f"{taxonomy.label_name(find.finder_label)}?", tr("The finder's guess"))
    if find.proposed_by and is_nameless:
        return Caption(tr("Insect"), tr("Box not yet accepted"))
    if find.suggestion is None:
        return Caption(find.evidence.name, tr("Not diagnosed yet"))
    if find.suggestion.verdict is Verdict.UNKNOWN:
        return Caption(tr("No suggestion"), suggestion_look(find.suggestion, taxonomy).text)
    headline = suggestion_headline(find.suggestion, taxonomy)
    if find.suggestion.verdict is Verdict.IDENTIFIED and headline.score:
        standing = tr("Suggested, {score}").format(score=headline.score)
    else:
        standing = suggestion_look(find.suggestion, taxonomy).text
    return Caption(headline.title, standing, headline.italic)


def description_of(entry: Entry) -> str:
    """For a tooltip or a screen reader."""
    find = entry.find
    if find is None:
        return tr("Withdrawn")
    caption = caption_of(find, entry.taxonomy)
    watch = watch_look(find.watch.state).text if find.watch else ""
    return "\n".join(filter(None, (caption.name, caption.standing, watch, find.evidence.name)))


def caption_height(metrics: QFontMetrics) -> int:
    return 2 * metrics.height() + 4


def picture_rect(cell: QRect, metrics: QFontMetrics) -> QRect:
    return cell.adjusted(PADDING, PADDING, -PADDING, -PADDING - caption_height(metrics))


class Tiles:
    """Keeps finished tiles as pixmaps, so that scrolling and a key only copy pixels."""

    def __init__(self, thumbnails: Thumbnails) -> None:
        self._thumbnails = thumbnails
        self._drawn: OrderedDict[str, tuple[Entry, object, QPixmap]] = OrderedDict()

    def draw(
        self, painter: QPainter, cell: QRect, entry: Entry | None, likelier: str | None
    ) -> bool:
        """False if its thumbnail is still to come."""
        find = entry.find if entry else None
        if entry is None or find is None:
            self._thumbnails.draw(painter, picture_rect(cell, painter.fontMetrics()), None)
            if entry:
                self._draw_caption(painter, cell, Caption(tr("Withdrawn"), ""))
            return True
        ratio = painter.device().devicePixelRatioF()
        manner = (cell.size(), ratio, colours(), likelier)
        known = self._drawn.get(find.id)
        if known is None or known[0] is not entry or known[1] != manner:
            caption = caption_of(find, entry.taxonomy, likelier)
            if self.thumbnail(find, cell.size(), ratio) is None:
                self._draw_find(painter, cell, find, caption)
                return False
            pixmap = QPixmap(cell.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as onto:
                onto.setFont(painter.font())
                self._draw_find(onto, QRect(QPoint(), cell.size()), find, caption)
            known = self._drawn[find.id] = (entry, manner, pixmap)
        self._drawn.move_to_end(find.id)
        painter.drawPixmap(cell.topLeft(), known[2])
        return True

    def keep_at_most(self, count: int) -> None:
        while len(self._drawn) > count:
            self._drawn.popitem(last=False)

    def prefetch(self, entry: Entry | None, cell: QSize, ratio: float) -> None:
        if entry and entry.find and entry.find.id not in self._drawn:
            self.thumbnail(entry.find, cell, ratio)

    def thumbnail(self, find: Find, cell: QSize, ratio: float) -> QImage | None:
        return self._thumbnails.get(find, round((cell.width() - 2 * PADDING) * ratio))

    def _draw_find(self, painter: QPainter, cell: QRect, find: Find, caption: Caption) -> None:
        area = picture_rect(cell, painter.fontMetrics())
        self._thumbnails.draw(painter, area, find)
        draw_find_marks(painter, area, find)
        self._draw_caption(painter, cell, caption)

    def _draw_caption(self, painter: QPainter, cell: QRect, caption: Caption) -> None:
        words = cell.adjusted(PADDING + 1, 0, -PADDING, -PADDING + 1)
        words.setTop(picture_rect(cell, painter.fontMetrics()).bottom() + 5)
        font, small = QFont(painter.font()), QFont(painter.font())
        font.setItalic(caption.italic)
        small.setPointSizeF(small.pointSizeF() * 0.9)
        colour = getattr(colours(), caption.tone or "muted")
        draw_line(painter, words, caption.name, font, colours().text, Qt.AlignmentFlag.AlignTop)
        draw_line(painter, words, caption.standing, small, colour, Qt.AlignmentFlag.AlignBottom)
