"""Thumbnails that are made on a worker, newest request first, and kept under a cap."""

from collections import OrderedDict

from PySide6.QtCore import QObject, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from pestloupe.domain.errors import PestloupeError
from pestloupe.domain.records import Find
from pestloupe.gui.icons import draw_icon
from pestloupe.gui.images import reduced
from pestloupe.gui.operations import Lane, Operations
from pestloupe.gui.theme import colours
from pestloupe.gui.widgets.drawing import draw_rounded, stamp
from pestloupe.workflows.features import content_of
from pestloupe.workflows.station import Station
from pestloupe.workflows.thumbnails import THUMBNAIL_SIDE, thumbnail

_Key = tuple[str, int]
_MOST_BYTES = 32 * 2**20
# A request older than this many has scrolled out of sight.
_MOST_WAITING = 200
_BATCH = 3
_SIDE_STEP = 32


class Thumbnails(QObject):
    """Call `draw` from a paint, and connect `ready` to the view's `update`."""

    ready = Signal()

    def __init__(self, station: Station, operations: Operations) -> None:
        super().__init__(operations)
        self._station = station
        self._operations = operations
        self._images: OrderedDict[_Key, QImage] = OrderedDict()
        self._bytes = 0
        self._waiting: dict[_Key, Find] = {}
        self._loading: list[_Key] = []

    def get(self, find: Find, side: int) -> QImage | None:
        """None until it is made, and a null image if it cannot be."""
        key = (content_of(find), -(-side // _SIDE_STEP) * _SIDE_STEP)
        if key in self._images:
            self._images.move_to_end(key)
            return self._images[key]
        if key not in self._loading:
            if not self._waiting:
                # After the paint that asks, which a busy worker would slow.
                self._operations.call_soon(self._load_next)
            self._waiting.pop(key, None)
            self._waiting[key] = find
            if len(self._waiting) > _MOST_WAITING:
                del self._waiting[next(iter(self._waiting))]
        return None

    def draw(self, painter: QPainter, area: QRect, find: Find | None, radius: float = 6) -> None:
        """Fill `area` with the middle of the find, or with a placeholder."""
        side = max(area.width(), area.height()) * painter.device().devicePixelRatioF()
        image = self.get(find, round(side)) if find else None
        if image is None or image.isNull():
            stamp(painter, area, _draw_placeholder, "image" if image is None else "file-x", radius)
            return
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setPen(Qt.PenStyle.NoPen)
        # A box is tight around its insect, so none of it is cut off.
        modes = Qt.AspectRatioMode
        mode = modes.KeepAspectRatio if find and find.box else modes.KeepAspectRatioByExpanding
        cover = QRectF()
        cover.setSize(QSizeF(image.size()).scaled(QSizeF(area.size()), mode))
        if find and find.box:
            painter.setBrush(QColor(colours().neutral_soft))
            painter.drawRoundedRect(area, radius, radius)
        cover.moveCenter(QRectF(area).center())
        scale = cover.width() / image.width()
        brush = QBrush(image)
        brush.setTransform(QTransform(scale, 0, 0, scale, cover.x(), cover.y()))
        painter.setBrush(brush)
        painter.drawRoundedRect(cover.intersected(QRectF(area)), radius, radius)
        painter.restore()

    def _load_next(self) -> None:
        if self._loading or not self._waiting:
            return
        batch = [self._waiting.popitem() for _ in range(min(_BATCH, len(self._waiting)))]
        self._loading = [key for key, _ in batch]
        self._operations.run(
            lambda: [self._make(find, side) for (_, side), find in batch],
            self._keep,
            failed=lambda _: self._keep([QImage()] * len(batch)),
            lane=Lane.THUMBNAIL,
        )

    def _make(self, find: Find, side: int) -> QImage:
        # Two sizes on the disk serve every view.
        stored_side = THUMBNAIL_SIDE if side <= THUMBNAIL_SIDE * 3 // 4 else 2 * THUMBNAIL_SIDE
        try:
            image = QImage.fromData(thumbnail(self._station, find, stored_side))
        except PestloupeError:
            return QImage()  # The cause is shown when the photo is opened.
        return reduced(image, side)

    def _keep(self, images: list[QImage]) -> None:
        for key, image in zip(self._loading, images, strict=True):
            self._images[key] = image
            self._bytes += image.sizeInBytes()
        while self._bytes > _MOST_BYTES:
            self._bytes -= self._images.popitem(last=False)[1].sizeInBytes()
        self._loading = []
        self._load_next()
        self.ready.emit()


def _draw_placeholder(painter: QPainter, area: QRect, icon_name: str, radius: float) -> None:
    draw_rounded(painter, area, colours().neutral_soft, radius)
    middle = QRectF(0, 0, 20, 20)
    middle.moveCenter(QRectF(area).center())
    draw_icon(painter, middle, icon_name, QColor(colours().disabled))
