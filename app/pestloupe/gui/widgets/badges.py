"""Verdicts, watch states and statuses. Each has its own icon and words, as well as a colour."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pestloupe.domain.records import Determination, Find, Status
from pestloupe.domain.records_text import choice_name
from pestloupe.domain.suggestion import Verdict
from pestloupe.domain.text import tr
from pestloupe.domain.watch import WatchState, state_name
from pestloupe.gui.icons import draw_icon
from pestloupe.gui.theme import Tone, colours
from pestloupe.gui.widgets.drawing import stamp

MARK_SIDE = 20
_ICON_SIDE = 14
_PADDING = 7


class Look(NamedTuple):
    text: str
    icon: str
    tone: Tone


def kind_look(find: Find) -> Look | None:
    """None for a whole photo, which its thumbnail tells."""
    if find.region:
        return Look(tr("Region"), "crop", Tone.NEUTRAL)
    return Look(tr("Recording"), "music-note", Tone.NEUTRAL) if find.evidence.seconds else None


def verdict_look(verdict: Verdict) -> Look:
    return {
        Verdict.IDENTIFIED: Look(tr("Identified"), "target", Tone.ACCENT),
        Verdict.UNCERTAIN: Look(tr("Uncertain"), "scales", Tone.WARNING),
        Verdict.UNKNOWN: Look(tr("Unknown"), "question", Tone.NEUTRAL),
    }[verdict]


def watch_look(state: WatchState) -> Look:
    """No state is green or ticked: being off the list does not make goods clean."""
    icon, tone = {
        WatchState.LISTED: ("warning-octagon-fill", Tone.DANGER),
        WatchState.MAYBE: ("warning", Tone.WARNING),
        WatchState.CANNOT_TELL: ("question", Tone.WARNING),
        WatchState.NOT_COVERED: ("circle-dashed", Tone.NEUTRAL),
        WatchState.NOT_LISTED: ("minus-circle", Tone.NEUTRAL),
    }[state]
    return Look(state_name(state), icon, tone)


def status_look(status: Status) -> Look:
    icon, tone = {
        Status.UNREVIEWED: ("circle", Tone.NEUTRAL),
        Status.TENTATIVE: ("pencil-simple", Tone.ACCENT),
        Status.CONFIRMED: ("check-bold", Tone.GOOD),
    }[status]
    return Look(choice_name(status), icon, tone)


def determination_look(determination: Determination) -> Look:
    """There is no tick where no organism is named: it could be read as clean goods."""
    look = status_look(Status.CONFIRMED if determination.confirmed else Status.TENTATIVE)
    if determination.confirmed and not determination.name.taxon:
        return Look(look.text, "user", Tone.NEUTRAL)
    return look


def find_status_look(find: Find) -> Look:
    if find.disputed:
        return Look(tr("Disputed"), "arrows-left-right", Tone.WARNING)
    return (
        determination_look(find.determination) if find.determination else status_look(find.status)
    )


def badge_size(metrics: QFontMetrics, look: Look) -> QSize:
    width = metrics.horizontalAdvance(look.text) + _ICON_SIDE + 2 * _PADDING + 6
    return QSize(width, max(22, metrics.height() + 4))


def draw_badge(painter: QPainter, corner: QPoint, look: Look) -> QRect:
    """For delegates. Returns the area that it took."""
    area = QRect(corner, badge_size(painter.fontMetrics(), look))
    _draw_pill(
        painter, area, look, QRectF(area.x() + _PADDING, area.y(), _ICON_SIDE, area.height())
    )
    painter.save()
    painter.setPen(colours().strong(look.tone))
    words = area.adjusted(_PADDING + _ICON_SIDE + 4, 0, 0, 0)
    painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, look.text)
    painter.restore()
    return area


def draw_mark(painter: QPainter, corner: QPoint, look: Look) -> None:
    """The icon alone, for a thumbnail's corner. Put the words in the tooltip."""
    stamp(painter, QRect(corner, QSize(MARK_SIDE, MARK_SIDE)), _draw_mark, look)


def _draw_mark(painter: QPainter, area: QRect, look: Look) -> None:
    _draw_pill(painter, area, look, QRectF(area).adjusted(3, 3, -3, -3))


def _draw_pill(painter: QPainter, area: QRect, look: Look, icon_area: QRectF) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours().soft(look.tone))
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
    draw_icon(painter, icon_area, look.icon, colours().strong(look.tone))
    painter.restore()


class Badge(QWidget):
    def __init__(self, look: Look | None = None) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_look(look)

    def set_look(self, look: Look | None) -> None:
        self.look = look
        self.setAccessibleName(look.text if look else "")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return badge_size(self.fontMetrics(), self.look) if self.look else QSize(0, 22)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.look:
            with QPainter(self) as painter:
                draw_badge(painter, QPoint(), self.look)


def watch_mark(state: WatchState | None) -> Look | None:
    """What could not be checked gets one too, or it would look like what is off the list."""
    if state and (state.needs_attention or state is WatchState.CANNOT_TELL):
        return watch_look(state)
    return None


def draw_find_marks(painter: QPainter, picture: QRect, find: Find) -> None:
    """The watch state, the status and the kind, each in its corner of a thumbnail."""
    corners = picture.adjusted(3, 3, -2 - MARK_SIDE, -2 - MARK_SIDE)
    for corner, look in (
        (corners.topLeft(), watch_mark(find.watch.state if find.watch else None)),
        (
            corners.bottomRight(),
            None if find.status is Status.UNREVIEWED else find_status_look(find),
        ),
        (corners.bottomLeft(), kind_look(find)),
    ):
        if look:
            draw_mark(painter, corner, look)
