"""Marks made ready to paint, and kept for as long as they and the view stay the same."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from bayescanvas.figures.description import PAPER, Dots, Mark, Regions, Shading
from bayescanvas.figures.easel import joined
from bayescanvas.figures.layout.geometry import Box, Viewport
from bayescanvas.figures.layout.marks import CROWD, in_layers, shapes_of
from bayescanvas.figures.layout.rasters import placed
from bayescanvas.figures.layout.shapes import Shape, Stamps
from bayescanvas.figures.style import Style, channels
from bayescanvas_gui.drawing.crowd import crowd_image
from bayescanvas_gui.drawing.painting import colour_of, measure, paint_shape, path_of, rect_of, sprite

# Larger markers, in device pixels, are quicker painted than written.
_WIDEST_WRITTEN = 33
_THRONG = 20_000
_MOST_STRETCH = 4
_FAR = 1e6


@dataclass(frozen=True)
class Setting:
    """All that a mark's pixels depend on. `ratio` is device pixels to a logical one."""

    view: Viewport
    style: Style
    ratio: float


class Layer:
    def __init__(self, marks: tuple[Mark, ...], setting: Setting) -> None:
        self.marks, self.setting = marks, setting
        self._shapes: list[Shape] = []
        self._patches: list[tuple[QPainterPath, QColor]] = []
        self._raster: tuple[QImage, Box] | None = None
        self._crowd: tuple[QImage, float, float] | None = None
        mark = marks[0]
        if isinstance(mark, Regions) and mark.coarse and not any(mark.hatches):
            self._patches = _patches(mark, setting)
            return
        if isinstance(mark, Shading) or (isinstance(mark, Regions) and not any(mark.hatches)):
            self._raster = _raster(mark, setting)
            return
        shapes = shapes_of(marks, setting.view, setting.style, measure)
        piles = [shape for shape in shapes if isinstance(shape, Stamps)]
        crowded = sum(len(pile.xy) for pile in piles) > CROWD
        if crowded and sprite(piles[0].symbol, setting.ratio).width() <= _WIDEST_WRITTEN:
            self._crowd = crowd_image(piles, setting.view.box, setting.ratio)
        else:
            self._shapes = shapes

    def shows(self, marks: tuple[Mark, ...]) -> bool:
        return len(marks) == len(self.marks) and all(map(_same, marks, self.marks))

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for path, colour in self._patches:
            painter.fillPath(path, colour)
        if self._raster:
            image, box = self._raster
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(rect_of(box), image, QRectF(image.rect()))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        if self._crowd:
            image, left, top = self._crowd
            painter.drawImage(QPointF(left, top), image)
        for shape in self._shapes:
            paint_shape(painter, shape)

    def paint_stretched(self, painter: QPainter, view: Viewport) -> None:
        """Into another view than its own, unless the two are too unlike."""
        own = self.setting.view
        box = view.box_of(own.x.range, own.y.range)
        across, down = box.width / own.box.width, box.height / own.box.height
        if all(1 / _MOST_STRETCH < stretch < _MOST_STRETCH for stretch in (across, down)):
            painter.save()
            painter.translate(box.left - across * own.box.left, box.top - down * own.box.top)
            painter.scale(across, down)
            self.paint(painter)
            painter.restore()


class Layers:
    """A stack of layers that rebuilds only those that changed."""

    def __init__(self) -> None:
        self._layers: list[Layer] = []
        self._setting: Setting | None = None

    def update(self, marks: Iterable[Mark], setting: Setting, throngs: list[Layer] | None = None) -> bool:
        """Whether anything now looks different. Given `throngs` take the places of the largest layers."""
        earlier, moved = self._layers, setting != self._setting
        self._setting, ready = setting, iter(throngs or ())
        layers = (
            next(ready, None)
            if throngs is not None and is_throng(group)
            else layer_for(group, setting, earlier)
            for group in in_layers(marks)
        )
        self._layers = [layer for layer in layers if layer]
        return moved or self._layers != earlier

    def paint(self, painter: QPainter) -> None:
        if self._setting is None:
            return
        painter.save()
        painter.setClipRect(rect_of(self._setting.view.box).toRect())
        for layer in self._layers:
            if layer.setting.view == self._setting.view:
                layer.paint(painter)
            else:
                layer.paint_stretched(painter, self._setting.view)
        painter.restore()


def layer_for(group: tuple[Mark, ...], setting: Setting, earlier: list[Layer]) -> Layer:
    usable = (layer for layer in earlier if layer.shows(group) and layer.setting == setting)
    return next(usable, None) or Layer(group, setting)


def is_throng(group: tuple[Mark, ...]) -> bool:
    return sum(len(mark.xy) for mark in group if isinstance(mark, Dots)) > _THRONG


def _same(mark: Mark, other: Mark) -> bool:
    if mark is other:
        return True
    return type(mark) is type(other) and all(
        value is getattr(other, name) if isinstance(value, np.ndarray) else value == getattr(other, name)
        for name, value in vars(mark).items()
        if name != "polygons"
    )


def _patches(mark: Regions, setting: Setting) -> list[tuple[QPainterPath, QColor]]:
    """Already mixed with the paper, which is all that lies under them: Qt blends far more slowly."""
    paper, patches = np.array(channels(setting.style.colour(PAPER))), []
    for rings, colour in zip(mark.polygons(), mark.colours, strict=True):
        if rings and colour:
            tint = paper + mark.opacity * (channels(setting.style.colour(colour)) - paper)
            path = path_of(setting.view.to_pixels(joined(list(rings))).clip(-_FAR, _FAR))
            patches.append((path, QColor(*tint.round().astype(int).tolist())))
    return patches


def _raster(mark: Regions | Shading, setting: Setting) -> tuple[QImage, Box] | None:
    seen = placed(mark.labels if isinstance(mark, Regions) else mark.rgba, mark.x, mark.y, setting.view)
    if seen is None:
        return None
    cells = np.ascontiguousarray(seen[0][::-1], dtype=np.uint8)
    height, width = cells.shape[:2]
    if isinstance(mark, Regions):
        image = QImage(cells.data, width, height, width, QImage.Format.Format_Indexed8)
        tints = [colour_of(setting.style.colour(c), mark.opacity).rgba() if c else 0 for c in mark.colours]
        image.setColorTable(tints + [0] * (256 - len(tints)))
    else:
        image = QImage(cells.data, width, height, 4 * width, QImage.Format.Format_RGBA8888)
    # The conversion copies, so the image does not outlive the array that it borrowed.
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied), seen[1]
