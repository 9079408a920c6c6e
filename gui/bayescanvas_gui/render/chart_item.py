"""The graphics item that paints a chart, and an overlay above it."""

import math
from itertools import islice

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from bayescanvas.core.language import decimal_mark
from bayescanvas.plot.description import PAPER, Mark
from bayescanvas.plot.layout.axes import AxesLayout, HeaderSize
from bayescanvas.plot.layout.marks import group_marks
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.render.mark_cache import (
    PaintContext,
    PaintLayer,
    is_large_scatter,
    layer_for,
    paint_layers,
)
from bayescanvas_gui.render.painting import paint_shape, rect_of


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
        self._overlay_layers: list[PaintLayer] = []
        self._axes_key: object = None
        self._scatter_key: object = None
        self._scatters: list[PaintLayer] | None = [] if live else None
        if live:
            self._runner = JobRunner(self, grace_period=math.inf)
            self._runner.result.connect(self._on_scatters_built)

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
        self._refresh(frame, header, context)
        painter.drawImage(QPointF(), self._image)
        earlier = self._overlay_layers
        self._overlay_layers = [layer_for(group, context, earlier) for group in group_marks(self.overlay)]
        paint_layers(painter, self._overlay_layers, context.view)

    def _on_scatters_built(self, layers: list[PaintLayer]) -> None:
        self._scatters = layers
        self.scatter_ready.emit()

    def _refresh(self, frame: AxesLayout, header: HeaderSize, context: PaintContext) -> None:
        chart, paper = frame.chart, QColor(context.style.colour(PAPER))
        words = chart.title, chart.legend, decimal_mark()
        axes_key = context, frame.box, header, words, chart.highlighted, chart.same_scale
        earlier, scatters, self._layers = self._layers, iter(self._scatters or ()), []
        for group in group_marks(chart.marks):
            if self._scatters is not None and is_large_scatter(group):
                self._layers += islice(scatters, 1)
            else:
                self._layers.append(layer_for(group, context, earlier))
        if axes_key != self._axes_key:
            size = [math.ceil(side * context.ratio) for side in (frame.box.width, frame.box.height)]
            if size != [self._image.width(), self._image.height()]:
                self._image = QImage(size[0], size[1], QImage.Format.Format_RGB32)
            self._image.setDevicePixelRatio(context.ratio)
            self._image.fill(paper)
            with QPainter(self._image) as painter:
                paint_layers(painter, self._layers, context.view)
                for shape in frame.shapes(context.view, header):
                    paint_shape(painter, shape)
            self._axes_key = axes_key
        elif self._layers != earlier:
            with QPainter(self._image) as painter:
                painter.fillRect(rect_of(context.view.box).toRect(), paper)
                paint_layers(painter, self._layers, context.view)
