"""A waveform over a spectrogram, on one axis of time. It only draws."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from pestloupe.domain.text import local_number
from pestloupe.gui.sound.scales import Ticks, time_ticks
from pestloupe.gui.sound.sheets import Exposure, HeatSheet, Sheet, shade_of
from pestloupe.gui.theme import colours

# Cool, and brighter where louder in both themes, so that Grad-CAM's warm colours stand out.
_SHADES = ((9, 14, 26), (19, 44, 82), (22, 104, 132), (66, 184, 176), (190, 240, 206), (255,) * 3)
_COLOURS = pg.ColorMap((0, 0.25, 0.5, 0.72, 0.9, 1), _SHADES).getLookupTable(nPts=256)
_MARGIN = 12
_ROOM_FOR_LAST_TICK = 18
_GAP = 6


class SoundPlots(QWidget):
    laid_out = Signal()

    def __init__(self, room_below: int = 0) -> None:
        super().__init__()
        self.setMinimumSize(240, 130)
        self.sheet: Sheet | None = None
        self.heat: HeatSheet | None = None
        self.times = (0.0, 1.0)
        self.heights = (0.0, 1.0)
        """The part of the frequency scale that is in view."""
        self.wave_area, self.area = QRectF(), QRectF(0, 0, 1, 1)
        self._room_below = room_below
        self._view = pg.GraphicsView(self)
        self._view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._wave_box, self._box = self._add(_view_box()), self._add(_view_box())
        self._wave_axis, self.frequency_axis, self.time_axis = (
            self._add(pg.AxisItem(side, maxTickLength=4)) for side in ("left", "left", "bottom")
        )
        self._curve = pg.PlotCurveItem(skipFiniteCheck=True)
        self._image, self._heat = (pg.ImageItem(axisOrder="row-major") for _ in range(2))
        self._image.setLookupTable(_COLOURS)
        self._wave_box.addItem(self._curve, ignoreBounds=True)
        for image in (self._image, self._heat):
            self._box.addItem(image, ignoreBounds=True)
        self._box.setBackgroundColor(_SHADES[0])
        self._view.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._apply_theme()

    def x_of(self, seconds: float) -> float:
        start, end = self.times
        return self.area.left() + (seconds - start) / (end - start) * self.area.width()

    def seconds_at(self, x: float) -> float:
        start, end = self.times
        return start + (x - self.area.left()) / self.area.width() * (end - start)

    def y_of(self, hertz: float) -> float:
        bottom, top = self.heights
        height = self.sheet.scale.height(hertz) if self.sheet else 0
        return self.area.bottom() - (height - bottom) / (top - bottom) * self.area.height()

    def height_at(self, y: float) -> float:
        bottom, top = self.heights
        return bottom + (self.area.bottom() - y) / self.area.height() * (top - bottom)

    def hertz_at(self, y: float) -> float:
        return self.sheet.scale.hertz(self.height_at(y)) if self.sheet else 0

    def show_sheet(self, sheet: Sheet | None, exposure: Exposure | None = None) -> None:
        self.sheet = sheet
        self._image.setVisible(sheet is not None)
        self._curve.setVisible(sheet is not None)
        if sheet is not None:
            self._image.setImage(sheet.shades, levels=_levels(exposure or sheet.exposure))
            self._image.setRect(sheet.start, 0, sheet.end - sheet.start, 1)
            self._curve.setData(sheet.wave_times, sheet.wave_values)
        self._set_ranges()

    def expose(self, exposure: Exposure) -> None:
        self._image.setLevels(_levels(exposure))

    def show_heat(self, heat: HeatSheet | None, opacity: float = 1) -> None:
        if heat is not None and heat is not self.heat:
            self._heat.setImage(heat.pixels, autoLevels=False)
            self._heat.setRect(heat.start, 0, heat.end - heat.start, 1)
        self.heat = heat
        self._heat.setVisible(heat is not None)
        self._heat.setOpacity(opacity)

    def show_times(self, start: float, end: float) -> None:
        self.times = (start, end)
        self._set_ranges()

    def show_heights(self, bottom: float, top: float) -> None:
        self.heights = (bottom, top)
        self._set_ranges()

    def small_font(self) -> QFont:
        font = QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * 0.85)
        return font

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._view.setGeometry(self.rect())
        left = self.fontMetrics().horizontalAdvance("00.5 kHz") + 8
        axis_height = self.fontMetrics().height() + 8
        width = self.width() - left - _ROOM_FOR_LAST_TICK
        bottom = self.height() - axis_height - self._room_below
        self.wave_area = QRectF(left, _MARGIN, width, min(max(bottom // 5, 40), 120))
        top = self.wave_area.bottom() + _GAP
        self.area = QRectF(left, top, width, bottom - top)
        for box, axis, area in (
            (self._wave_box, self._wave_axis, self.wave_area),
            (self._box, self.frequency_axis, self.area),
        ):
            box.setGeometry(area)
            axis.setWidth(left)
            axis.setGeometry(QRectF(QPointF(0, area.top()), area.bottomLeft()))
        self.time_axis.setHeight(axis_height)
        self.time_axis.setGeometry(QRectF(left, bottom, width, axis_height))
        self._set_ranges()
        self.laid_out.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._apply_theme()

    def _add(self, item: Any) -> Any:
        self._view.addItem(item)
        return item

    def _set_ranges(self) -> None:
        sheet = self.sheet
        limit = sheet.wave_limit if sheet else 1
        self._wave_box.setRange(xRange=self.times, yRange=(-limit, limit), padding=0)
        self._box.setRange(xRange=self.times, yRange=self.heights, padding=0)
        amplitudes = [
            (value, local_number(value, ".5g")) for value in np.array([-0.5, 0, 0.5]) * limit
        ]
        frequencies = sheet.scale.ticks(*self.heights, self.area.height()) if sheet else []
        _mark(self._wave_axis, (-limit, limit), amplitudes if sheet else [])
        _mark(self.frequency_axis, self.heights, frequencies)
        _mark(self.time_axis, self.times, time_ticks(*self.times, self.area.width()))

    def _apply_theme(self) -> None:
        scheme = colours()
        self._view.setBackground(QColor(scheme.panel))
        self._wave_box.setBackgroundColor(QColor(scheme.window))
        self._curve.setPen(pg.mkPen(scheme.accent))
        for axis in (self._wave_axis, self.frequency_axis, self.time_axis):
            axis.setPen(pg.mkPen(scheme.outline))
            axis.setTextPen(pg.mkPen(scheme.muted))
            axis.setStyle(
                tickFont=self.small_font(),
                hideOverlappingLabels=False,
                autoExpandTextSpace=False,
                tickAlpha=255,
            )


def _view_box() -> Any:
    box = pg.ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0)
    box.disableAutoRange()
    return box


def _levels(exposure: Exposure) -> tuple[float, float]:
    return shade_of(exposure.dark), shade_of(exposure.bright)


def _mark(axis: Any, limits: tuple[float, float], ticks: Ticks) -> None:
    axis.setRange(*limits)
    axis.setTicks([ticks])
