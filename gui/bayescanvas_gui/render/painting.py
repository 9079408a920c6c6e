"""Paints shapes with Qt."""

import math
from typing import cast

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QPen, QPixmap
from shiboken6 import wrapInstance

from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import memoize_small
from bayescanvas.plot.formulas import has_formula
from bayescanvas.plot.layout.formula_text import measures_formulas, split_formulas
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.shapes import Fill, MarkerBatch, Polyline, Shape, Symbol, Text, marker_outline
from bayescanvas.regions.contours import join_curves

# Qt's time to fill a stroke grows faster than its length, so long ones are drawn in pieces.
_PIECE = 96
# Up to this width, the square ends of segments pass for joins.
_WIDEST_UNJOINED = 3
# In a line of more segments than this, those that are shorter than `_SHORT` pixels become hairlines.
_MANY_SEGMENTS, _SHORT = 8000, 4


def rect_of(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def colour_of(colour: str, opacity: float = 1.0) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def font_of(size: float, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(size)))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


@memoize_small(4096)
@measures_formulas
def measure(text: str, size: float, bold: bool) -> float:
    return QFontMetricsF(font_of(size, bold)).horizontalAdvance(text)


def paint_shape(painter: QPainter, shape: Shape) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    match shape:
        case Polyline():
            _paint_stroke(painter, shape)
        case Fill():
            _paint_fill(painter, shape)
        case MarkerBatch():
            _paint_markers(painter, shape)
        case Text() if has_formula(shape.text):
            for part in split_formulas(shape, measure):
                paint_shape(painter, part)
        case Text():
            _paint_text(painter, shape)


def paint_symbol(painter: QPainter, symbol: Symbol) -> None:
    """Centred on the painter's origin."""
    corners = marker_outline(symbol.marker) * symbol.size
    path = path_of(np.vstack([corners, corners[:1]]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if symbol.face:
        painter.fillPath(path, colour_of(symbol.face, symbol.opacity))
    if symbol.edge_width:
        pen = QPen(colour_of(symbol.edge, symbol.opacity), symbol.edge_width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)


@memoize_small(512)
def sprite(symbol: Symbol, ratio: float) -> QImage:
    """A square of an odd number of device pixels with the symbol in its middle."""
    side = 2 * math.ceil((0.75 * symbol.size + symbol.edge_width / 2) * ratio) + 1
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(side / 2, side / 2)
        painter.scale(ratio, ratio)
        paint_symbol(painter, symbol)
    return image


@memoize_small(512)
def _sprite_pixmap(symbol: Symbol, ratio: float) -> QPixmap:
    return QPixmap.fromImage(sprite(symbol, ratio))


def _paint_markers(painter: QPainter, batch: MarkerBatch) -> None:
    device = painter.deviceTransform()
    ratio = device.m11()
    pixmap = _sprite_pixmap(batch.symbol, ratio)
    # Ten doubles are laid out as a PixmapFragment is: centre, source rectangle, scales, rotation, opacity.
    fragments = np.empty((len(batch.xy), 10))
    fragments[:, :2] = np.floor(batch.xy * ratio + (device.dx(), device.dy())) + 0.5
    fragments[:, 2:] = 0, 0, pixmap.width(), pixmap.height(), 1, 1, 0, 1
    first = cast(QPainter.PixmapFragment, wrapInstance(fragments.ctypes.data, QPainter.PixmapFragment))
    painter.save()
    # Whole device pixels keep a sprite sharp, and make it a plain copy.
    painter.setWorldTransform(device.inverted()[0], combine=True)
    painter.drawPixmapFragments(first, len(fragments), pixmap)
    painter.restore()


def _paint_stroke(painter: QPainter, stroke: Polyline) -> None:
    if stroke.width <= 0:
        return
    ratio = painter.deviceTransform().m11()
    pen = QPen(colour_of(stroke.colour, stroke.opacity), stroke.width)
    if stroke.crisp:
        thickness = max(1, round(stroke.width * ratio))
        pen.setWidthF(thickness / ratio)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        snapped = (np.round(stroke.xy * ratio - thickness / 2) + thickness / 2) / ratio
        painter.strokePath(path_of(snapped), pen)
        return
    # Round ends would close the gaps between dashes, and show where see-through pieces meet.
    flat = stroke.dashes or stroke.opacity < 1
    if not flat and stroke.width <= _WIDEST_UNJOINED:
        _paint_segments(painter, stroke.xy, pen)
        return
    pen.setCapStyle(Qt.PenCapStyle.FlatCap if flat else Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin if stroke.width > 3 else Qt.PenJoinStyle.BevelJoin)
    if stroke.dashes:
        pen.setDashPattern([length / stroke.width for length in stroke.dashes])
    length = max(1, len(stroke.xy)) if stroke.dashes else _PIECE
    for start in range(0, len(stroke.xy) - 1, length):
        painter.strokePath(path_of(stroke.xy[start : start + length + 1]), pen)


def _paint_segments(painter: QPainter, xy: Floats, pen: QPen) -> None:
    """Qt draws separate segments several times faster than it outlines and fills one path."""
    ends = np.concatenate([xy[:-1], xy[1:]], axis=1)
    # Where the pen is lifted this is NaN, and so neither short nor long.
    squared_lengths = (ends[:, 2] - ends[:, 0]) ** 2 + (ends[:, 3] - ends[:, 1]) ** 2
    parts = [(squared_lengths >= 0, pen)]
    if len(ends) > _MANY_SEGMENTS:
        parts = [(squared_lengths < _SHORT**2, QPen(pen.color(), 0)), (squared_lengths >= _SHORT**2, pen)]
    for chosen, its_pen in parts:
        # Four doubles are laid out as a QLineF is, so Qt reads the array in place.
        lines = ends.compress(chosen, axis=0).astype(np.float64, order="C", copy=False)
        if len(lines):
            painter.setPen(its_pen)
            painter.drawLines(cast(QLineF, wrapInstance(lines.ctypes.data, QLineF)), len(lines))


def _paint_fill(painter: QPainter, fill: Fill) -> None:
    path = path_of(join_curves(fill.rings))
    path.setFillRule(Qt.FillRule.WindingFill)
    painter.fillPath(path, colour_of(fill.colour, fill.opacity))


def _paint_text(painter: QPainter, text: Text) -> None:
    painter.save()
    painter.translate(round(text.x), round(text.y))
    if text.upright:
        painter.rotate(-90)
    painter.setFont(font_of(text.size, text.bold))
    painter.setPen(QColor(text.colour))
    start = -text.align * measure(text.text, text.size, text.bold)
    painter.drawText(QPointF(round(start), round(text.drop)), text.text)
    painter.restore()


def path_of(xy: Floats) -> QPainterPath:
    path: QPainterPath = pg.arrayToQPath(xy[:, 0], xy[:, 1], connect="finite")
    return path
