"""One chart on screen. It reports the mouse in data coordinates, through signals."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from bayescanvas.core.arrays import Range
from bayescanvas.core.language import decimal_mark
from bayescanvas.plot.description import PAPER, Axis, Chart, Mark
from bayescanvas.plot.layout.axes import AxesLayout, HeaderSize
from bayescanvas.plot.layout.geometry import Box, Viewport, valid_axis
from bayescanvas.plot.layout.marks import group_marks
from bayescanvas.plot.style import Style
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.render.mark_cache import (
    PaintContext,
    PaintLayer,
    is_large_scatter,
    layer_for,
    paint_layers,
)
from bayescanvas_gui.render.painting import measure, paint_shape, rect_of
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
    double: bool = False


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

    def show_chart(self, chart: Chart) -> None:
        self.chart = chart
        self._arrange()

    def set_style(self, style: Style) -> None:
        self._style = style
        self._arrange()

    def show_cell(self, chart: Chart, style: Style, least_header: HeaderSize) -> None:
        """Show a chart in a grid, whose neighbours' titles may be taller than its own."""
        self._style, self._least_header = style, least_header
        self.show_chart(chart)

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

    def paint_now(self) -> None:
        """For a draft: a paint left to the event loop would wait behind the next move."""
        self._paint_delay.stop()
        self.mouse_target.repaint(self._item.stale_rect())

    def view(self) -> tuple[Range, Range]:
        return self._view.x.range, self._view.y.range

    def layout_basis(self) -> tuple[Viewport, Style]:
        """What the marks are laid out with."""
        return self._view, self._style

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
        view = Viewport(frame.plot(self._header), valid_axis(chart.x), valid_axis(chart.y))
        if chart.same_scale:
            view = view.trimmed() if self._in_grid else view.widened()
        self._view = view
        self._item.show_chart(frame, self._header, PaintContext(view, self._style, self.devicePixelRatioF()))
        self._repaint_soon()
        if self.plot_size() != earlier_size:
            self.resized.emit()

    def _fit_header(self, frame: AxesLayout) -> None:
        """New words may make the header taller, but never shorter, and not while something is dragged."""
        basis = frame.box, frame.style, len(frame.chart.legend), bool(frame.chart.title), self._least_header
        if self._dragging:
            return
        if basis != self._header_basis:
            self._header, self._header_basis = frame.header().joined(self._least_header), basis
        elif QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self._header = self._header.joined(frame.header()).joined(self._least_header)

    def _pointer(self, event: QMouseEvent | QWheelEvent, wheel_steps: float = 0.0) -> Pointer:
        pixel, buttons = event.position(), event.buttons()
        keys, double = event.modifiers(), event.type() == QEvent.Type.MouseButtonDblClick
        return Pointer(*self.to_data(pixel), pixel, event.button(), buttons, keys, wheel_steps, double)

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

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._item.paint_draft(self.mouse_target, event.rect()):
            super().paintEvent(event)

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


class ChartItem(pg.GraphicsObject):  # type: ignore[misc]
    """Does its work when it is painted, so that many changes between two frames cost as much as one.

    The chart is kept as an image, so that a moving overlay costs only a copy.
    A `live` item builds very large scatters on a worker, and shows the last ones until `scatter_ready`.
    """

    scatter_ready = Signal()

    def __init__(self, live: bool) -> None:
        super().__init__()
        self.overlay: tuple[Mark, ...] = ()
        self._shown: tuple[AxesLayout, HeaderSize, PaintContext] | None = None
        self._bounds, self._image = QRectF(), QImage()
        self._layers: list[PaintLayer] = []
        self._layers_in_image: list[PaintLayer] = []
        self._overlay_layers: list[PaintLayer] = []
        self._axes_key: object = None
        self._scatter_key: object = None
        self._scatters: list[PaintLayer] | None = [] if live else None
        if live:
            self._runner = JobRunner(self, self._on_scatters_built, grace_period=math.inf)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def show_chart(self, frame: AxesLayout, header: HeaderSize, context: PaintContext) -> None:
        self._shown = frame, header, context
        if rect_of(frame.box) != self._bounds:
            self.prepareGeometryChange()
            self._bounds = rect_of(frame.box)
        groups = [group for group in group_marks(frame.chart.marks) if is_large_scatter(group)]
        if self._scatters is None or self._scatter_key == (groups, context):
            return
        self._scatter_key, earlier = (groups, context), self._scatters
        if groups:
            self._runner.submit(lambda: [[layer_for(group, context, earlier) for group in groups]])
        else:
            self._runner.cancel()
            self._scatters = []

    def paint(self, painter: QPainter, *_: object) -> None:
        if self._shown is None:
            return
        frame, header, context = self._shown
        self._layers = self._layers_for(frame.chart, context)
        if self._axes_key != (axes_key := _axes_key(*self._shown)):
            self._paint_image(frame, header, context)
            self._axes_key = axes_key
        elif self._layers != self._layers_in_image:
            with QPainter(self._image) as on_image:
                on_image.fillRect(rect_of(context.view.box).toRect(), QColor(context.style.colour(PAPER)))
                paint_layers(on_image, self._layers, context.view)
        self._layers_in_image = self._layers
        painter.drawImage(QPointF(), self._image)
        self._paint_overlay(painter, context)

    def stale_rect(self) -> QRect:
        """The plot alone, unless the axes round it have changed too."""
        if self._shown and self._axes_key == _axes_key(*self._shown):
            return rect_of(self._shown[2].view.box).toRect()
        return self._bounds.toRect()

    def paint_draft(self, widget: QWidget, exposed: QRect) -> bool:
        """Paint a new draft straight on `widget`, as it is seldom needed twice. False if there is none."""
        if self._shown is None or self._axes_key != _axes_key(*self._shown):
            return False
        frame, _, context = self._shown
        earlier, self._layers = self._layers, self._layers_for(frame.chart, context)
        if self._layers == earlier or not (self._layers and self._layers[0].covers(context.view)):
            return False
        with QPainter(widget) as painter:
            if not self.stale_rect().contains(exposed):
                painter.drawImage(QPointF(), self._image)
            paint_layers(painter, self._layers, context.view)
            self._paint_overlay(painter, context)
        return True

    def _paint_overlay(self, painter: QPainter, context: PaintContext) -> None:
        earlier = self._overlay_layers
        self._overlay_layers = [layer_for(group, context, earlier) for group in group_marks(self.overlay)]
        paint_layers(painter, self._overlay_layers, context.view)

    def _on_scatters_built(self, layers: list[PaintLayer]) -> None:
        self._scatters = layers
        self.scatter_ready.emit()

    def _layers_for(self, chart: Chart, context: PaintContext) -> list[PaintLayer]:
        layers: list[PaintLayer] = []
        scatters = iter(self._scatters or ())
        for group in group_marks(chart.marks):
            if self._scatters is not None and is_large_scatter(group):
                layers += islice(scatters, 1)
            else:
                layers.append(layer_for(group, context, self._layers))
        return layers

    def _paint_image(self, frame: AxesLayout, header: HeaderSize, context: PaintContext) -> None:
        size = [math.ceil(side * context.ratio) for side in (frame.box.width, frame.box.height)]
        if size != [self._image.width(), self._image.height()]:
            self._image = QImage(size[0], size[1], QImage.Format.Format_RGB32)
        self._image.setDevicePixelRatio(context.ratio)
        self._image.fill(QColor(context.style.colour(PAPER)))
        with QPainter(self._image) as painter:
            paint_layers(painter, self._layers, context.view)
            for shape in frame.shapes(context.view, header):
                paint_shape(painter, shape)


def _axes_key(frame: AxesLayout, header: HeaderSize, context: PaintContext) -> object:
    """All that the pixels round the plot depend on."""
    chart = frame.chart
    words = chart.title, chart.legend, decimal_mark()
    return context, frame.box, header, words, chart.highlighted, chart.same_scale
