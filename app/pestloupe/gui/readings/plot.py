"""A log's raw values over time. Import it late: pyqtgraph takes half a second."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QDateTime, QLocale, QPointF, Qt, QTimeZone, Signal
from PySide6.QtGui import QColor, QKeyEvent

from pestloupe.domain.readings import STANDARD_UNITS, Quantity, Unit
from pestloupe.domain.readings_series import MILLISECOND, MINUTE
from pestloupe.domain.readings_text import moment_text, quantity_name, reading_text
from pestloupe.domain.readings_trace import LogView
from pestloupe.domain.text import tr
from pestloupe.gui.late import Steps
from pestloupe.gui.theme import colours
from pestloupe.gui.widgets.text import tooltip

_AXIS_WIDTH = 62
_MOST_NAMES = 12
_QT_FORMATS = {"%b": "MMM", "%a %d": "ddd dd"}


class TimeAxis(pg.DateAxisItem):  # type: ignore[misc]
    """Names months and weekdays in the window's language, which `strftime` does not follow."""

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        formats = {ticks.spacing: ticks.format for ticks in self.zoomLevel.tickSpecs}
        if not (named := _QT_FORMATS.get(formats[spacing])):
            return list(super().tickStrings(values, scale, spacing))
        times = (QDateTime.fromSecsSinceEpoch(int(value), QTimeZone.utc()) for value in values)
        return [QLocale().toString(time, named) for time in times]


class SeriesPlot(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    """Drag or use the arrows to pan, the wheel or + and - to zoom, and Home to see it all."""

    pointed = Signal(str)
    """The reading under the pointer."""
    evidence_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Plot of the log"))
        self.setBackground(colours().panel)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.ci.setContentsMargins(0, 6, 10, 0)
        self.charts: dict[Quantity, pg.PlotItem] = {}
        self.curves: dict[Quantity, pg.PlotCurveItem] = {}
        self.marks: pg.ScatterPlotItem | None = None
        self._dots: dict[Quantity, pg.ScatterPlotItem] = {}
        self._view: LogView | None = None
        self._units = dict(STANDARD_UNITS)
        self.scene().sigMouseMoved.connect(self._point)

    def showing(self, view: LogView | None, unit: Unit, open_id: str | None = None) -> Steps:
        """A chart at a time. What is in sight stays, if the series is the same."""
        is_same = view is not None and self._view is not None and view.series is self._view.series
        kept = self._first.viewRange()[0] if is_same else None
        self.ci.clear()
        self.charts, self.curves, self._dots, self.marks = {}, {}, {}, None
        self._view = None
        self._units[Quantity.TEMPERATURE] = unit
        self.setUpdatesEnabled(view is None)
        if view is None:
            return
        for number, quantity in enumerate(view.traces):
            yield None
            chart = self._add_chart(view, quantity, number)
            yield None
            self._add_trace(view, quantity, chart)
        yield None
        self._view = view
        self._add_marks(view, open_id)
        self._first.vb.sigXRangeChanged.connect(self._draw)
        self._first.vb.sigResized.connect(self._draw)
        if kept:
            self._first.setXRange(*kept, padding=0)
        else:
            self.show_all()
        self._draw()
        yield None
        self.setUpdatesEnabled(True)

    @property
    def _first(self) -> pg.PlotItem:
        return next(iter(self.charts.values()))

    def show_all(self) -> None:
        if self._view:
            times = self._view.series.times
            ends = [
                times[0] - MINUTE,
                times[-1] + MINUTE,
                *(mark.time for mark in self._view.marks),
            ]
            self._first.setXRange(min(ends) / 1000, max(ends) / 1000, padding=0.02)

    def _add_chart(self, view: LogView, quantity: Quantity, number: int) -> pg.PlotItem:
        scheme, unit = colours(), self._units[quantity]
        # The times are already the logger's own, so the axis must not move them to this zone.
        chart = self.addPlot(
            number, 0, axisItems={"bottom": TimeAxis(utcOffset=0)}, enableMenu=False
        )
        self.charts[quantity] = chart
        self.ci.layout.setRowStretchFactor(number, 1 if number else 2)
        chart.hideButtons()
        chart.setMouseEnabled(y=False)
        chart.showGrid(x=True, y=True, alpha=0.12)
        for side in ("left", "bottom"):
            axis = chart.getAxis(side)
            axis.setPen(scheme.outline)
            axis.setTickPen(scheme.muted)
            axis.setTextPen(scheme.muted)
            axis.setStyle(maxTickLevel=1 if side == "bottom" else 0, tickFont=self.font())
            axis.enableAutoSIPrefix(False)
        left = chart.getAxis("left")
        left.setWidth(_AXIS_WIDTH + 8)
        left.setTickDensity(1.6)
        left.setLabel(f"{quantity_name(quantity)}, {unit.symbol}", color=scheme.text)
        chart.getAxis("bottom").setStyle(showValues=number == len(view.traces) - 1)
        if number:
            chart.setXLink(self._first)
        span = max(int(view.series.times[-1] - view.series.times[0]), 60 * MINUTE) / 1000
        start, end = view.series.times[[0, -1]] / 1000
        chart.setLimits(xMin=start - 2 * span, xMax=end + 2 * span, minXRange=10)
        return chart

    def _add_trace(self, view: LogView, quantity: Quantity, chart: pg.PlotItem) -> None:
        scheme, unit, trace = colours(), self._units[quantity], view.traces[quantity]
        self._add_gaps(view, chart)
        colour = {
            Quantity.TEMPERATURE: scheme.danger,
            Quantity.HUMIDITY: scheme.accent,
            Quantity.ILLUMINANCE: scheme.warning,
        }[quantity]
        self.curves[quantity] = pg.PlotCurveItem(pen=pg.mkPen(colour), antialias=True)
        self._dots[quantity] = pg.ScatterPlotItem(pen=None, brush=colour, size=4)
        chart.addItem(self.curves[quantity])
        chart.addItem(self._dots[quantity])
        rows = [trace.values.argmin(), trace.values.argmax()]
        heights = [unit.from_standard(value) for value in trace.values[rows]]
        chart.addItem(
            pg.ScatterPlotItem(
                trace.times[rows] / 1000,
                heights,
                symbol=["t", "t1"],
                size=9,
                pen=None,
                brush=colour,
            )
        )
        if quantity is Quantity.TEMPERATURE and view.summary.exposure:
            heights.append(unit.from_standard(view.summary.exposure.limit_c))
            chart.addLine(y=heights[-1], pen=pg.mkPen(scheme.text, style=Qt.PenStyle.DashLine))
        margin = max(0.1 * (max(heights) - min(heights)), 0.5)
        chart.setYRange(min(heights) - margin, max(heights) + margin, padding=0)

    def _add_gaps(self, view: LogView, chart: pg.PlotItem) -> None:
        shade = QColor(colours().muted)
        shade.setAlpha(40)
        for gap in view.summary.longest_gaps:
            start = view.series.place_of(gap.start)
            ends = start / 1000, (start + gap.length // MILLISECOND) / 1000
            chart.addItem(
                pg.LinearRegionItem(ends, brush=shade, pen=pg.mkPen(None), movable=False),
                ignoreBounds=True,
            )

    def _add_marks(self, view: LogView, open_id: str | None) -> None:
        scheme, (quantity, trace) = colours(), next(iter(view.traces.items()))
        places = [
            (mark.time / 1000, self._units[quantity].from_standard(trace.value_near(mark.time)))
            for mark in view.marks
        ]
        self.marks = pg.ScatterPlotItem(
            pos=np.array(places).reshape(-1, 2),
            data=list(range(len(places))),
            size=12,
            pen=pg.mkPen(scheme.text, width=2),
            brush=[
                pg.mkBrush(scheme.text if mark.evidence.id == open_id else scheme.panel)
                for mark in view.marks
            ],
            hoverable=True,
            tip=lambda x, y, data: tooltip(view.marks[data].evidence.name),
        )
        self.marks.sigClicked.connect(
            lambda _, points: self.evidence_clicked.emit(view.marks[points[0].data()].evidence.id)
        )
        self._first.addItem(self.marks, ignoreBounds=True)
        for mark, place in zip(view.marks, places, strict=True):
            if mark.evidence.id == open_id or len(places) <= _MOST_NAMES:
                for chart in self.charts.values():
                    chart.addLine(
                        x=place[0], pen=pg.mkPen(scheme.muted, style=Qt.PenStyle.DotLine), z=-1
                    )
            if mark.evidence.id == open_id:
                is_late = 2 * mark.time > view.series.times[0] + view.series.times[-1]
                name = pg.TextItem(
                    mark.evidence.name,
                    scheme.text,
                    anchor=(1.08 if is_late else -0.08, 0.5),
                    fill=scheme.panel,
                    border=scheme.outline,
                )
                name.setPos(*place)
                self._first.addItem(name, ignoreBounds=True)

    def _draw(self) -> None:
        if self._view is None or not self.charts:
            return
        start, end = self._first.viewRange()[0]
        columns = max(int(self._first.vb.width()), 100)
        for quantity, trace in self._view.traces.items():
            points, unit = trace.points(1000 * start, 1000 * end, columns), self._units[quantity]
            seconds, values = points.times / 1000, points.values / unit.factor + unit.zero
            # Smoothing a dense line costs more than it shows.
            is_sparse = len(seconds) <= columns
            self.curves[quantity].setData(
                seconds, values, connect=points.joins, antialias=is_sparse
            )
            is_alone = ~points.joins & ~np.append(False, points.joins[:-1])
            is_dotted = is_alone | (len(seconds) < columns / 12)
            self._dots[quantity].setData(seconds[is_dotted], values[is_dotted])

    def _point(self, position: QPointF) -> None:
        if self._view is None:
            return
        series = self._view.series
        time = int(1000 * self._first.vb.mapSceneToView(position).x())
        row = min(int(np.searchsorted(series.times, time - series.step // 2)), len(series) - 1)
        reading = {
            one: float(values[row])
            for one, values in series.values.items()
            if not np.isnan(values[row])
        }
        text = reading_text(reading, self._units[Quantity.TEMPERATURE])
        self.pointed.emit(f"{moment_text(series.time_at(row))}   {text}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        moves = {
            key.Key_Left: (-0.2, 1.0),
            key.Key_Right: (0.2, 1.0),
            key.Key_Plus: (0.0, 0.5),
            key.Key_Equal: (0.0, 0.5),
            key.Key_Minus: (0.0, 2.0),
        }
        if self.charts and event.key() in moves:
            (start, end), (shift, scale) = self._first.viewRange()[0], moves[key(event.key())]
            middle, half = (start + end) / 2 + shift * (end - start), scale * (end - start) / 2
            self._first.setXRange(middle - half, middle + half, padding=0)
        elif event.key() == key.Key_Home:
            self.show_all()
        else:
            event.ignore()
