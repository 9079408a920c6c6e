"""Lays a chart's labels out in pixels, each near its place but clear of the others and of the curves."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.plot.description import PAPER, Label, Lines, Mark
from bayescanvas.plot.layout.geometry import Box, Viewport, clip_line, points_along
from bayescanvas.plot.layout.shapes import Fill, Polyline, Shape
from bayescanvas.plot.layout.text import LEADING, SMALL, TextMeasure, text_block, wrap
from bayescanvas.plot.style import Style

# Such a label interrupts the line that it names, as on a map's contours.
_CENTRED = (0.5, 0.5)
# Moves up and down, in heights of the label, nearest first.
_MOVES = np.array([0, *(sign * step / 6 for step in range(1, 49) for sign in (1, -1))])
# Moves outwards of a label with a tip, in its own widths, and what one such width costs.
_SHIFTS, _SHIFTED = np.arange(13) / 4, 1.5
# Against 1 for moving by its own height: covering any curve, changing sides, and touching a label.
_ON_CURVE, _OTHER_SIDE, _OVERLAP = 1.6, 0.6, 1000.0


@dataclass(frozen=True)
class PlacedLabel:
    label: Label
    box: Box
    lines: list[str]


def label_layer(marks: Sequence[Mark]) -> tuple[Label | Lines, ...]:
    """The labels, and then the curves that they avoid. Empty if there are no labels."""
    labels = tuple(mark for mark in marks if isinstance(mark, Label))
    return labels and (*labels, *(mark for mark in marks if isinstance(mark, Lines)))


def label_shapes(layer: Sequence[Mark], view: Viewport, style: Style, measure: TextMeasure) -> list[Shape]:
    size, placed = style.type_size(SMALL), place_labels(layer, view, style, measure)
    shapes: list[Shape] = [_leader(each, view, style) for each in placed if each.label.tip]
    for each in placed:
        box, colour = each.box, style.colour(each.label.colour)
        shapes.append(
            Fill((box.ring(),), style.colour(PAPER), 1.0 if each.label.anchor == _CENTRED else 0.78)
        )
        shapes += text_block(each.lines, box.left + box.width / 2, box.top + 0.05 * size, size, colour)
    return shapes


def _leader(placed: PlacedLabel, view: Viewport, style: Style) -> Polyline:
    """From the tip to the middle of the label's nearer end."""
    box, [tip] = placed.box, view.to_pixels(np.array([placed.label.tip]))
    end = box.left if tip[0] < box.left + box.width / 2 else box.right, box.top + box.height / 2
    xy = clip_line(np.array([tip, end]), view.box)
    return Polyline(xy, style.colour(placed.label.colour), style.scale, (style.scale, 2 * style.scale))


def place_labels(
    layer: Sequence[Mark], view: Viewport, style: Style, measure: TextMeasure
) -> list[PlacedLabel]:
    """Those that are in view. Earlier labels choose first."""
    plot, size = view.box, style.type_size(SMALL)
    labels = [mark for mark in layer if isinstance(mark, Label)]
    curves: list[Floats] = [np.zeros((0, 2))]
    if any(label.anchor != _CENTRED for label in labels):
        lines = (mark.xy for mark in layer if isinstance(mark, Lines))
        curves += [points_along(clip_line(view.to_pixels(xy), plot), size / 2) for xy in lines]
    on_curves, placed = np.vstack(curves), list[PlacedLabel]()
    for label in labels:
        at = view.to_pixels(np.array([label.at]))
        text = wrap(label.text, plot.width - size, size, measure)
        if text and plot.grown(1).holds(at)[0]:
            width = max(measure(line, size, False) for line in text) + 0.6 * size
            height = (len(text) * LEADING + 0.1) * size
            box = _best_box(
                label, Box(at[0, 0], at[0, 1], width, height), plot, [p.box for p in placed], on_curves
            )
            placed.append(PlacedLabel(label, box, text))
    return placed


def _best_box(label: Label, own: Box, plot: Box, taken: list[Box], on_curves: Floats) -> Box:
    """`own` has the label's size, and its corner at the label's place."""
    width, height, (across, up) = own.width, own.height, label.anchor
    choices = across + (2 * across - 1) * _SHIFTS if label.tip else [across, 1 - across]
    sides, moves = (each.ravel() for each in np.meshgrid(choices, _MOVES))
    # Pushed inside the axes, so that a label near an edge can still be read.
    left = np.maximum(plot.left, np.minimum(own.left - sides * width, plot.right - width))
    top = np.maximum(plot.top, np.minimum(own.top + (moves + up - 1) * height, plot.bottom - height))
    costs = np.abs(top - top[0]) / height
    costs += _SHIFTED * np.abs(sides - across) if label.tip else _OTHER_SIDE * (sides != across)
    for box in taken:
        beside = (left >= box.right - 0.01) | (left + width <= box.left + 0.01)
        costs += _OVERLAP * ~(beside | (top >= box.bottom - 0.01) | (top + height <= box.top + 0.01))
    if label.anchor != _CENTRED:
        x, y = on_curves[np.abs(on_curves[:, 0] - left[0]) < (np.ptp(sides) + 1) * width].T[:, :, None]
        # The backing's margin may touch a curve.
        inset = 0.08 * height
        within = (
            (left + inset < x) & (x < left + width - inset) & (top + inset < y) & (y < top + height - inset)
        )
        costs += _ON_CURVE * within.any(axis=0)
    best = costs.argmin()
    return Box(float(left[best]), float(top[best]), width, height)
