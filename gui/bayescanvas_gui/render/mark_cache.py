"""Marks made ready to paint, and kept for as long as they and the view stay the same."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from bayescanvas.core.cache import memoize_small
from bayescanvas.plot.description import PAPER, Dots, Mark, RegionFill, Shading
from bayescanvas.plot.layout.geometry import Box, Viewport, place_image
from bayescanvas.plot.layout.marks import INTERLEAVE_THRESHOLD, dot_count, shapes_of
from bayescanvas.plot.layout.shapes import MarkerBatch, Shape
from bayescanvas.plot.style import Style, rgb_channels
from bayescanvas_gui.render.painting import colour_of, measure, paint_shape, rect_of, sprite
from bayescanvas_gui.render.scatter_raster import scatter_image

# Larger markers, in device pixels, are faster to paint than to rasterise.
_MAX_RASTER_MARKER = 33
_LARGE_SCATTER = 20_000
_MOST_STRETCH = 4
_FAR = 1e6


@dataclass(frozen=True)
class PaintContext:
    """All that a mark's pixels depend on. `ratio` is device pixels to a logical one."""

    view: Viewport
    style: Style
    ratio: float


class PaintLayer:
    def __init__(self, marks: tuple[Mark, ...], context: PaintContext) -> None:
        self.marks, self.context = marks, context
        self._shapes: list[Shape] = []
        self._patches: list[tuple[QPolygonF, QColor]] = []
        self._image: tuple[QImage, Box] | None = None
        mark = marks[0]
        if isinstance(mark, RegionFill) and mark.coarse:
            self._patches = _patches(mark, context)
        elif isinstance(mark, RegionFill | Shading):
            self._image = _raster(mark, context)
        else:
            self._shapes = shapes_of(marks, context.view, context.style, measure)
        batches = [shape for shape in self._shapes if isinstance(shape, MarkerBatch)]
        many = sum(len(batch.xy) for batch in batches) > INTERLEAVE_THRESHOLD
        if many and sprite(batches[0].symbol, context.ratio).width() <= _MAX_RASTER_MARKER:
            self._shapes, self._image = [], scatter_image(batches, context.view.box, context.ratio)

    def covers(self, view: Viewport) -> bool:
        """Whether it paints every pixel of the plot opaquely."""
        mark = self.marks[0]
        if not (self._patches and isinstance(mark, RegionFill) and all(mark.colours)):
            return False
        spans = ((mark.x, view.x.range, view.box.width), (mark.y, view.y.range, view.box.height))
        return all(
            max(own[0] - seen[0], seen[1] - own[1]) < 0.25 * (seen[1] - seen[0]) / pixels
            for own, seen, pixels in spans
        )

    def shows(self, marks: tuple[Mark, ...]) -> bool:
        return len(marks) == len(self.marks) and all(map(_same, marks, self.marks))

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for polygon, colour in self._patches:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawPolygon(polygon)
        if self._image:
            image, box = self._image
            smooth = not isinstance(self.marks[0], Dots)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
            painter.drawImage(rect_of(box), image)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        for shape in self._shapes:
            paint_shape(painter, shape)

    def paint_stretched(self, painter: QPainter, view: Viewport) -> None:
        """Paint into a different viewport, unless the scales differ too much."""
        own = self.context.view
        box = view.box_of(own.x.range, own.y.range)
        across, down = box.width / own.box.width, box.height / own.box.height
        if all(1 / _MOST_STRETCH < stretch < _MOST_STRETCH for stretch in (across, down)):
            painter.save()
            painter.translate(box.left - across * own.box.left, box.top - down * own.box.top)
            painter.scale(across, down)
            self.paint(painter)
            painter.restore()


def paint_layers(painter: QPainter, layers: Iterable[PaintLayer], view: Viewport) -> None:
    painter.save()
    painter.setClipRect(rect_of(view.box).toRect())
    for layer in layers:
        if layer.context.view == view:
            layer.paint(painter)
        else:
            layer.paint_stretched(painter, view)
    painter.restore()


def layer_for(group: tuple[Mark, ...], context: PaintContext, earlier: list[PaintLayer]) -> PaintLayer:
    usable = (layer for layer in earlier if layer.shows(group) and layer.context == context)
    return next(usable, None) or PaintLayer(group, context)


def is_large_scatter(group: tuple[Mark, ...]) -> bool:
    return dot_count(group) > _LARGE_SCATTER


def _same(mark: Mark, other: Mark) -> bool:
    return type(mark) is type(other) and all(
        value is getattr(other, name) if isinstance(value, np.ndarray) else value == getattr(other, name)
        for name, value in vars(mark).items()
        if name != "polygons"
    )


def _patches(mark: RegionFill, context: PaintContext) -> list[tuple[QPolygonF, QColor]]:
    """Already mixed with the paper, which is all that lies under them: Qt blends far more slowly."""
    # One polygon for all of a class's rings: the way to each is retraced at the end, and encloses nothing.
    shapes = [
        (np.concatenate([*rings, *(ring[:1] for ring in rings[::-1])]), colour)
        for rings, colour in zip(mark.polygons(), mark.colours, strict=True)
        if rings and colour
    ]
    if not shapes:
        return []
    if all(mark.colours):
        # The others are painted over the most intricate class, so a rectangle will do for it.
        shapes.sort(key=lambda shape: -len(shape[0]))
        shapes[0] = np.array([mark.x, mark.y])[[0, 1], [[0, 0], [1, 0], [1, 1], [0, 1]]], shapes[0][1]
    pixels, patches = context.view.to_pixels(np.concatenate([xy for xy, _ in shapes])).clip(-_FAR, _FAR), []
    for xy, colour in shapes:
        polygon = pg.functions.create_qpolygonf(len(xy))
        pg.functions.ndarray_from_qpolygonf(polygon)[:], pixels = pixels[: len(xy)], pixels[len(xy) :]
        patches.append((polygon, _tint(colour, mark.opacity, context.style)))
    return patches


@memoize_small(64)
def _tint(colour: str, opacity: float, style: Style) -> QColor:
    paper = np.array(rgb_channels(style.colour(PAPER)))
    return QColor(
        *(paper + opacity * (rgb_channels(style.colour(colour)) - paper)).round().astype(int).tolist()
    )


def _raster(mark: RegionFill | Shading, context: PaintContext) -> tuple[QImage, Box] | None:
    values = mark.labels if isinstance(mark, RegionFill) else mark.rgba
    seen = place_image(values, mark.x, mark.y, context.view)
    if seen is None:
        return None
    cells = np.ascontiguousarray(seen[0][::-1], dtype=np.uint8)
    height, width = cells.shape[:2]
    if isinstance(mark, RegionFill):
        image = QImage(cells.data, width, height, width, QImage.Format.Format_Indexed8)
        tints = [colour_of(context.style.colour(c), mark.opacity).rgba() if c else 0 for c in mark.colours]
        image.setColorTable(tints + [0] * (256 - len(tints)))
    else:
        image = QImage(cells.data, width, height, 4 * width, QImage.Format.Format_RGBA8888)
    # The conversion copies, so the image does not outlive the array that it borrowed.
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied), seen[1]
