"""Converts a chart's marks to pixel shapes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.plot.description import (
    MUTED,
    PAPER,
    Area,
    CalloutGroup,
    Dash,
    Dots,
    Hatch,
    Label,
    Lines,
    Mark,
    RegionFill,
)
from bayescanvas.plot.layout.callouts import callout_shapes
from bayescanvas.plot.layout.geometry import Box, Viewport, clip_line, clip_ring
from bayescanvas.plot.layout.labels import label_layer, label_shapes
from bayescanvas.plot.layout.shapes import Fill, MarkerBatch, Polyline, Shape, Symbol
from bayescanvas.plot.layout.text import TextMeasure
from bayescanvas.plot.style import Style

# Above this many dots the last class would hide the others, so the classes are interleaved.
INTERLEAVE_THRESHOLD = 1000
_ROUNDS = 20
_GOLDEN_TURN = (math.sqrt(5) - 1) / 2

_DASHES: dict[Dash, tuple[float, ...]] = {
    "solid": (),
    "dashed": (3.5, 2.2),
    "dotted": (1, 1.6),
    "dash-dot": (4.5, 1.6, 1, 1.6),
    "long-dash": (7.5, 2.2),
    "dash-dot-dot": (4, 1.4, 1, 1.4, 1, 1.4),
}


def dot_count(marks: Iterable[Mark]) -> int:
    return sum(len(mark.xy) for mark in marks if isinstance(mark, Dots))


def group_marks(marks: Sequence[Mark]) -> list[tuple[Mark, ...]]:
    """Each mark alone, except that a run of dots of one size makes one layer, and all labels the top one."""
    layers: list[tuple[Mark, ...]] = []
    others = (mark for mark in marks if not isinstance(mark, Label))
    for size, run in groupby(others, lambda mark: mark.size if isinstance(mark, Dots) else None):
        alike = tuple(run)
        layers += [(mark,) for mark in alike] if size is None else [alike]
    return [*layers, labels] if (labels := label_layer(marks)) else layers


def shapes_of(layer: Sequence[Mark], view: Viewport, style: Style, measure: TextMeasure) -> list[Shape]:
    """The shapes of any layer but a Shading, which is an image."""
    match mark := layer[0]:
        case Dots():
            return _marker_batches([each for each in layer if isinstance(each, Dots)], view, style)
        case Lines():
            xy = clip_line(view.to_pixels(mark.xy), view.box.grown(mark.width * style.scale + 2))
            return [stroke(replace(mark, xy=xy), style)] if len(xy) > 1 else []
        case Area():
            return fill([view.to_pixels(mark.xy)], mark.colour, mark.opacity, mark.hatch, view.box, style)
        case RegionFill():
            return _regions(mark, view, style)
        case Label():
            return label_shapes(layer, view, style, measure)
        case CalloutGroup():
            return callout_shapes(mark, view, style, measure)
    return []


def stroke(lines: Lines, style: Style) -> Polyline:
    """`lines` are already in pixels."""
    unit = max(lines.width, 1.6) * style.scale
    dashes = tuple(unit * length for length in _DASHES[lines.dash])
    return Polyline(lines.xy, style.colour(lines.colour), lines.width * style.scale, dashes, lines.opacity)


def symbol(dots: Dots, style: Style) -> Symbol:
    colour, size = style.colour(dots.colour), dots.size * style.scale
    if dots.hollow or dots.marker == "tick":
        width = min(1.4, dots.size / 5) * style.scale
        return Symbol(dots.marker, size, None, colour, width, dots.opacity)
    # An edge would wash out a tiny marker.
    width = 0.8 * style.scale if dots.size >= 5 else 0
    return Symbol(dots.marker, size + width, colour, style.colour(PAPER), width, dots.opacity)


def fill(
    rings: Iterable[Floats], colour: str, opacity: float, hatch: Hatch, within: Box, style: Style
) -> list[Shape]:
    """`rings` are already in pixels."""
    clipped = (clip_ring(ring, within.grown(2)) for ring in rings)
    seen = tuple(ring for ring in clipped if len(ring) > 2)
    lines = _hatching(hatch, within, style) if hatch else None
    return [Fill(seen, style.colour(colour), opacity, lines)] if seen else []


def _hatching(angles: Hatch, box: Box, style: Style) -> Polyline:
    gap, reach = 7 * style.scale, math.hypot(box.width, box.height) / 2
    centre = complex(box.left + box.width / 2, box.top + box.height / 2)
    across = 1j * gap * np.arange(-(reach // gap), reach // gap + 1)
    level = (across[:, None] + np.array([-reach, reach, np.nan])).ravel()
    ends = centre + np.concatenate([level * 1j ** (-angle / 90) for angle in angles])
    return Polyline(np.column_stack([ends.real, ends.imag]), style.colour(MUTED), 0.6 * style.scale, (), 0.55)


def _regions(regions: RegionFill, view: Viewport, style: Style) -> list[Shape]:
    shapes: list[Shape] = []
    hatches = regions.hatches or [()] * len(regions.colours)
    for rings, colour, hatch in zip(regions.polygons(), regions.colours, hatches, strict=False):
        if colour:
            shapes += fill(map(view.to_pixels, rings), colour, regions.opacity, hatch, view.box, style)
    return shapes


def _marker_batches(layer: list[Dots], view: Viewport, style: Style) -> list[Shape]:
    interleaved = len(layer) > 1 and dot_count(layer) > INTERLEAVE_THRESHOLD
    rounds = _ROUNDS if interleaved else 1
    batches = []
    for dots in layer:
        marker, xy = symbol(dots, style), view.to_pixels(dots.xy)
        rows = np.flatnonzero(view.box.grown(marker.size).holds(xy))
        if not interleaved:
            batches.append([MarkerBatch(xy if len(rows) == len(xy) else xy[rows], marker)])
            continue
        # The top rounds are the thinnest, and a row's round does not change as rows are added.
        turn = (rows + 1) * _GOLDEN_TURN
        depth = np.minimum(-3 * np.log(turn - np.floor(turn)), rounds - 1).astype(np.uint8)
        rows = rows[np.argsort(depth, kind="stable")]
        ends = np.bincount(depth, minlength=rounds).cumsum().tolist()
        batches.append([MarkerBatch(part, marker) for part in np.split(xy.T.take(rows, axis=1).T, ends[:-1])])
    order = (batches[(turn + i) % len(batches)][turn] for turn in range(rounds) for i in range(len(batches)))
    return [batch for batch in order if len(batch.xy)]
