"""The two things in a chart's scene: its picture, and the overlay above it."""

import math

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from bayescanvas.figures.description import PAPER, Mark
from bayescanvas.figures.layout.frame import Frame, Header
from bayescanvas.figures.layout.geometry import Box
from bayescanvas.language import decimal_mark
from bayescanvas_gui.drawing.layers import Layer, Layers, Setting
from bayescanvas_gui.drawing.painting import paint_shape, rect_of


class _Item(pg.GraphicsObject):  # type: ignore[misc]
    """Does its work when it is painted, so that many changes between two frames cost as much as one."""

    def __init__(self) -> None:
        super().__init__()
        self._bounds = QRectF()
        self._layers = Layers()
        self._marks: tuple[Mark, ...] = ()
        self._setting: Setting | None = None

    def boundingRect(self) -> QRectF:
        return self._bounds

    def show_marks(self, marks: tuple[Mark, ...], setting: Setting, box: Box) -> None:
        self._marks, self._setting = marks, setting
        if rect_of(box) != self._bounds:
            self.prepareGeometryChange()
            self._bounds = rect_of(box)


class Overlay(_Item):
    def paint(self, painter: QPainter, *_: object) -> None:
        if self._setting:
            self._layers.update(self._marks, self._setting)
            self._layers.paint(painter)


class Picture(_Item):
    """The whole chart, kept as an image so that a moving overlay costs only a copy."""

    def __init__(self) -> None:
        super().__init__()
        self.throngs: list[Layer] | None = None
        self._image = QImage()
        self._frame: tuple[Frame, Header] | None = None
        self._framed: object = None

    def show_chart(self, frame: Frame, header: Header, setting: Setting) -> None:
        self._frame = frame, header
        self.show_marks(frame.chart.marks, setting, frame.box)

    def paint(self, painter: QPainter, *_: object) -> None:
        if self._frame and self._setting:
            self._refresh(*self._frame, self._setting)
            painter.drawImage(QPointF(), self._image)

    def _refresh(self, frame: Frame, header: Header, setting: Setting) -> None:
        chart, paper = frame.chart, QColor(setting.style.colour(PAPER))
        words = chart.title, chart.legend, decimal_mark()
        framed = setting, frame.box, header, words, chart.highlighted, chart.same_scale
        changed = self._layers.update(self._marks, setting, self.throngs)
        if framed != self._framed:
            size = [math.ceil(side * setting.ratio) for side in (frame.box.width, frame.box.height)]
            if size != [self._image.width(), self._image.height()]:
                self._image = QImage(size[0], size[1], QImage.Format.Format_RGB32)
            self._image.setDevicePixelRatio(setting.ratio)
            self._image.fill(paper)
            with QPainter(self._image) as painter:
                self._layers.paint(painter)
                for shape in frame.shapes(setting.view, header):
                    paint_shape(painter, shape)
            self._framed = framed
        elif changed:
            with QPainter(self._image) as painter:
                painter.fillRect(rect_of(setting.view.box).toRect(), paper)
                self._layers.paint(painter)
