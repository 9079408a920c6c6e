"""The two graphics items of a chart view: the chart itself, and the overlay above it."""

import math

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from bayescanvas.core.language import decimal_mark
from bayescanvas.plot.description import PAPER, Mark
from bayescanvas.plot.layout.axes import AxesLayout, HeaderSize
from bayescanvas.plot.layout.geometry import Box
from bayescanvas_gui.render.mark_cache import PaintContext, PaintLayer, PaintLayerStack
from bayescanvas_gui.render.painting import paint_shape, rect_of


class _MarksItem(pg.GraphicsObject):  # type: ignore[misc]
    """Does its work when it is painted, so that many changes between two frames cost as much as one."""

    def __init__(self) -> None:
        super().__init__()
        self._bounds = QRectF()
        self._layers = PaintLayerStack()
        self._marks: tuple[Mark, ...] = ()
        self._context: PaintContext | None = None

    def boundingRect(self) -> QRectF:
        return self._bounds

    def show_marks(self, marks: tuple[Mark, ...], context: PaintContext, box: Box) -> None:
        self._marks, self._context = marks, context
        if rect_of(box) != self._bounds:
            self.prepareGeometryChange()
            self._bounds = rect_of(box)


class OverlayItem(_MarksItem):
    def paint(self, painter: QPainter, *_: object) -> None:
        if self._context:
            self._layers.update(self._marks, self._context)
            self._layers.paint(painter)


class ChartItem(_MarksItem):
    """The whole chart, kept as an image so that a moving overlay costs only a copy."""

    def __init__(self) -> None:
        super().__init__()
        self.scatter_layers: list[PaintLayer] | None = None
        self._image = QImage()
        self._frame: tuple[AxesLayout, HeaderSize] | None = None
        self._framed: object = None

    def show_chart(self, frame: AxesLayout, header: HeaderSize, context: PaintContext) -> None:
        self._frame = frame, header
        self.show_marks(frame.chart.marks, context, frame.box)

    def paint(self, painter: QPainter, *_: object) -> None:
        if self._frame and self._context:
            self._refresh(*self._frame, self._context)
            painter.drawImage(QPointF(), self._image)

    def _refresh(self, frame: AxesLayout, header: HeaderSize, context: PaintContext) -> None:
        chart, paper = frame.chart, QColor(context.style.colour(PAPER))
        words = chart.title, chart.legend, decimal_mark()
        framed = context, frame.box, header, words, chart.highlighted, chart.same_scale
        changed = self._layers.update(self._marks, context, self.scatter_layers)
        if framed != self._framed:
            size = [math.ceil(side * context.ratio) for side in (frame.box.width, frame.box.height)]
            if size != [self._image.width(), self._image.height()]:
                self._image = QImage(size[0], size[1], QImage.Format.Format_RGB32)
            self._image.setDevicePixelRatio(context.ratio)
            self._image.fill(paper)
            with QPainter(self._image) as painter:
                self._layers.paint(painter)
                for shape in frame.shapes(context.view, header):
                    paint_shape(painter, shape)
            self._framed = framed
        elif changed:
            with QPainter(self._image) as painter:
                painter.fillRect(rect_of(context.view.box).toRect(), paper)
                self._layers.paint(painter)
