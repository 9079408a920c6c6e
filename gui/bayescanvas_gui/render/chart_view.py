"""One chart on screen. It reports the mouse in data coordinates, through signals."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from bayescanvas.core.arrays import Range
from bayescanvas.plot.description import Axis, Chart, Mark
from bayescanvas.plot.layout.axes import AxesLayout, HeaderSize
from bayescanvas.plot.layout.geometry import Box, Viewport, valid_axis
from bayescanvas.plot.style import Style
from bayescanvas_gui.render.chart_item import ChartItem
from bayescanvas_gui.render.mark_cache import PaintContext
from bayescanvas_gui.render.painting import measure
from bayescanvas_gui.widgets.theme import screen_style

_WHEEL_NOTCH = 120


@dataclass(frozen=True)
class Pointer:
    """The mouse, at `x` and `y` in data values. `wheel_steps` is positive away from the user."""

    x: float
    y: float
    pixel: QPointF
    button: Qt.MouseButton = Qt.MouseButton.NoButton
    buttons: Qt.MouseButton = Qt.MouseButton.NoButton
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    wheel_steps: float = 0.0


class ChartView(pg.GraphicsView):  # type: ignore[misc]
    """`resized` is sent whenever the plot area changes size, whatever the cause.

    A view `in_grid` is a cell of a figure: as in an export, it keeps equal scales by narrowing its plot
    and not by widening a range, and it leaves the wheel to whatever scrolls.
    A `live` view draws very many points on a worker, so they may follow a moment later.
    """

    resized = Signal()
    pressed = Signal(object)
    moved = Signal(object)
    released = Signal(object)
    wheeled = Signal(object)
    left = Signal()

    # Qt sends events while the base class is being built.
    _built = False

    def __init__(self, parent: QWidget | None = None, *, in_grid: bool = False, live: bool = False) -> None:
        super().__init__(parent, background=None)
        self._in_grid = in_grid
        self.chart = Chart(Axis((0, 1)), Axis((0, 1)))
        self._style = screen_style()
        self._wanted: tuple[Range, Range] = ((0, 1), (0, 1))
        self._header, self._least_header = HeaderSize(), HeaderSize()
        self._header_basis: object = None
        self._dragging = False
        self._paint_delay = QTimer(self, singleShot=True)
        self._paint_delay.timeout.connect(self.release_paint)
        self._view = Viewport(Box(0, 0, 1, 1), self.chart.x, self.chart.y)
        self._item = ChartItem(live)
        self._item.scatter_ready.connect(self._repaint_soon)
        self.addItem(self._item)
        self.mouse_target: QWidget = self.viewport()
        self.mouse_target.setMouseTracking(True)
        # The chart's image covers it all.
        self.mouse_target.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAcceptDrops(False)
        self.mouse_target.setAcceptDrops(False)
        self._built = True
        self._arrange()

    def show_chart(self, chart: Chart, keep_view: bool = False) -> None:
        self.chart = chart
        if not keep_view:
            self._wanted = chart.x.range, chart.y.range
        self._arrange()

    def set_style(self, style: Style) -> None:
        self._style = style
        self._arrange()

    def show_cell(self, chart: Chart, style: Style, least_header: HeaderSize) -> None:
        """Show a chart in a grid, whose neighbours' titles may be taller than its own."""
        self._style, self._least_header = style, least_header
        self.show_chart(chart)

    def set_view(self, x: Range, y: Range) -> None:
        self._wanted = x, y
        self._arrange()

    def set_overlay(self, marks: Iterable[Mark]) -> None:
        marks = tuple(marks)
        if marks or self._item.overlay:
            self._item.overlay = marks
            self._repaint_soon()

    def hold_paint(self, milliseconds: int) -> None:
        """Let changes wait that long at most, to be painted together with a chart that is about to come."""
        if not self._paint_delay.isActive():
            self._paint_delay.start(milliseconds)

    def release_paint(self) -> None:
        self._paint_delay.stop()
        self.mouse_target.update()

    def view(self) -> tuple[Range, Range]:
        return self._view.x.range, self._view.y.range

    def plot_size(self) -> tuple[int, int]:
        return round(self._view.box.width), round(self._view.box.height)

    def to_data(self, pixel: QPointF) -> tuple[float, float]:
        return self._view.to_data(pixel.x(), pixel.y())

    def to_pixel(self, x: float, y: float) -> QPointF:
        return QPointF(*self._view.to_pixels(np.array([[x, y]]))[0].tolist())

    def _repaint_soon(self) -> None:
        if not self._paint_delay.isActive():
            self.mouse_target.update()

    def _arrange(self) -> None:
        chart, earlier_size = self.chart, self.plot_size()
        box = Box(0, 0, max(1, self.width()), max(1, self.height()))
        frame = AxesLayout(chart, box, self._style, measure)
        self._fit_header(frame)
        x = valid_axis(replace(chart.x, range=self._wanted[0]))
        y = valid_axis(replace(chart.y, range=self._wanted[1]))
        view = Viewport(frame.plot(self._header), x, y)
        if chart.same_scale:
            view = view.trimmed() if self._in_grid else view.widened()
        self._view = view
        self._item.show_chart(frame, self._header, PaintContext(view, self._style, self.devicePixelRatioF()))
        self._repaint_soon()
        if self.plot_size() != earlier_size:
            self.resized.emit()

    def _fit_header(self, frame: AxesLayout) -> None:
        """New words may make the header taller, but never shorter, and not while something is dragged."""
        basis = frame.box, frame.style, len(frame.chart.legend), bool(frame.chart.title)
        if self._dragging:
            return
        if basis != self._header_basis:
            self._header, self._header_basis = frame.header().joined(self._least_header), basis
        elif QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self._header = self._header.joined(frame.header()).joined(self._least_header)

    def _pointer(self, event: QMouseEvent | QWheelEvent, wheel_steps: float = 0.0) -> Pointer:
        pixel, buttons = event.position(), event.buttons()
        return Pointer(*self.to_data(pixel), pixel, event.button(), buttons, event.modifiers(), wheel_steps)

    def _end_drag_if_released(self, event: QMouseEvent) -> None:
        if self._dragging and event.buttons() == Qt.MouseButton.NoButton:
            self._dragging = False
            self._arrange()

    def sizeHint(self) -> QSize:
        return QSize(640, 480)

    def event(self, event: QEvent) -> bool:
        if self._built and event.type() == QEvent.Type.DevicePixelRatioChange:
            self._arrange()
        return bool(super().event(event))

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._built:
            self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragging = True
        self.pressed.emit(self._pointer(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.moved.emit(self._pointer(event))
        self._end_drag_if_released(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit(self._pointer(event))
        self._end_drag_if_released(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.setAccepted(not self._in_grid)
        self.wheeled.emit(self._pointer(event, event.angleDelta().y() / _WHEEL_NOTCH))

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._dragging = False

    def leaveEvent(self, event: QEvent) -> None:
        self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()
