"""Lays annotations out in pixels. Those with no place of their own take the best one that is free."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import memoize_small
from bayescanvas.plot.description import INK, PAPER, Axis, Callout, CalloutGroup, Chart, Figure, Mark
from bayescanvas.plot.layout.formula_text import FormulaBlock, fit_block
from bayescanvas.plot.layout.geometry import Box, Viewport, clip_line
from bayescanvas.plot.layout.labels import place_labels
from bayescanvas.plot.layout.shapes import Fill, Polyline, Shape
from bayescanvas.plot.layout.text import SMALL, TextMeasure
from bayescanvas.plot.style import Style

# The type follows the plot's width, so that a crowded screen and a small page look alike.
_SHARE_OF_WIDTH, _MOST_OF_WIDTH = 0.02, 0.05
_LEAST_ON_SCREEN, _LARGEST = 14.0, 16.0
# In ems.
_PADDING, _LONGEST_LINE, _SHORTEST_ARROW = 0.22, 32, 1.8
# The costs of one more line, of lying wholly outside its region, and of touching other text.
_EXTRA_LINE, _OUTSIDE, _OVERLAP = 0.4, 30.0, 1000.0
# Text needs a backing over this much clutter: two points, or a curve that crosses it.
_CROWDED = 0.8
# The cost of lying a whole plot away from the place that it had on screen.
_AWAY = 12.0

# A callout's index and text, and its centre in data coordinates.
Place: TypeAlias = tuple[int, str, tuple[float, float]]


@dataclass(frozen=True, eq=False)
class PlacedCallout:
    """`box` holds the lines, and is empty for a bare arrow. `arrow` has the pixels of its tail and tip."""

    callout: Callout
    box: Box
    block: FormulaBlock
    arrow: Floats | None


def callout_shapes(group: CalloutGroup, view: Viewport, style: Style, measure: TextMeasure) -> list[Shape]:
    arrows: list[Shape] = []
    words: list[Shape] = []
    for each in place_callouts(group, view, style, measure):
        if each.arrow is not None:
            arrows += _arrow(each.arrow, each.callout.clearance * style.scale, view.box, style)
        arrows += _span_arrows(each, view, style)
        if each.block.lines and ((style.greyscale and group.on_regions) or _is_crowded(each, group, view)):
            words.append(
                Fill((each.box.grown(-_PADDING * each.block.size / 2).ring(),), style.colour(PAPER), 0.78)
            )
        x, y = _centre(each.box)
        words += each.block.shapes(x, y - each.block.height / 2, style.colour(INK), measure)
    return arrows + words


@memoize_small(16)
def place_callouts(
    group: CalloutGroup, view: Viewport, style: Style, measure: TextMeasure
) -> tuple[PlacedCallout, ...]:
    """Those that are in view. Those with a place go first, then intervals' labels, then the widest."""
    plot, placed = view.box, []
    least = max(_LEAST_ON_SCREEN * style.scale, style.type_size(SMALL - 1))
    usual = min(
        max(_SHARE_OF_WIDTH * plot.width, least), style.type_size(_LARGEST), _MOST_OF_WIDTH * plot.width
    )

    def fitted(callout: Callout, longest: float = _LONGEST_LINE) -> FormulaBlock:
        room = plot.width - usual, plot.height - usual
        return fit_block(callout.text, usual * callout.size, *room, measure, longest)

    blocks = {each: fitted(each) for each in group.callouts}
    # A label that is close beside a line of text would be read as part of it.
    labels = place_labels(group.labels, view, style, measure)
    taken = [each.box.inset(-usual, 0, -usual, 0) for each in labels]
    tips = {each: view.to_pixels(np.array([each.tip]))[0] for each in group.callouts if each.tip}
    taken += [Box(x, y, 0, 0).grown(_SHORTEST_ARROW * usual) for x, y in tips.values()]
    for callout in sorted(blocks, key=lambda each: (not each.at, not each.span, -blocks[each].width)):
        block = blocks[callout]
        if callout.at:
            centre = view.to_pixels(np.array([callout.at]))
            if block.lines and not plot.grown(1).holds(centre)[0]:
                continue
            centre = (_kept_inside(centre, *_padded(block), plot) if block.lines else centre)[0]
        else:
            cost, centre = _best_place(callout, block, group, view, taken)
            least_cost = 0.0 if callout.costs is None else callout.costs.min()
            for share in (0.76, 0.5, 0.33):
                narrow = fitted(callout, share * blocks[callout].width / blocks[callout].size)
                extra = _EXTRA_LINE * (len(narrow.lines) - len(blocks[callout].lines))
                if extra > 0 and extra + least_cost < cost:
                    other_cost, other = _best_place(callout, narrow, group, view, taken)
                    if other_cost + extra < cost:
                        cost, block, centre = other_cost + extra, narrow, other
        width, height = _padded(block)
        box = Box(centre[0] - width / 2, centre[1] - height / 2, width, height)
        arrow = _from_edge(box, tips[callout]) if callout.tip else None
        taken.append(box)
        if arrow is not None:
            taken += [Box(x, y, 1, 1) for x, y in np.linspace(arrow[0], arrow[1], 12)]
        placed.append(PlacedCallout(callout, box, block, arrow))
    return tuple(placed)


def own_places(chart: Chart, view: Viewport, style: Style, measure: TextMeasure) -> tuple[Place, ...]:
    """Where the callouts that place themselves are in this layout."""
    groups = (mark for mark in chart.marks if isinstance(mark, CalloutGroup))
    placed = (each for group in groups for each in place_callouts(group, view, style, measure))
    free = (each for each in placed if not each.callout.at and not each.callout.span)
    return tuple((each.callout.index, each.callout.text, view.to_data(*_centre(each.box))) for each in free)


def with_places(figure: Figure, places: Sequence[Place]) -> Figure:
    """Its callouts seek the places that they have in another layout, and move on only if they do not fit."""

    def drawn_to_place(callout: Callout, group: CalloutGroup) -> Callout:
        rows, columns = group.clutter.shape
        cells = Viewport(Box(0, 0, columns, rows), Axis(group.x), Axis(group.y))
        down, across = np.indices((rows, columns)) + 0.5
        for index, text, place in places:
            spot = cells.to_pixels(np.array([place]))
            if (index, text) == (callout.index, callout.text) and cells.box.grown(-1e-6).holds(spot)[0]:
                x, y = spot[0]
                if callout.costs is not None and np.isfinite(callout.costs[int(y), int(x)]):
                    away = _AWAY * np.hypot((across - x) / columns, (down - y) / rows)
                    return replace(callout, costs=np.where(np.isfinite(callout.costs), away, np.inf))
        return callout

    def changed(mark: Mark) -> Mark:
        if not isinstance(mark, CalloutGroup):
            return mark
        return replace(mark, callouts=tuple(drawn_to_place(each, mark) for each in mark.callouts))

    return figure.map_charts(lambda chart: replace(chart, marks=tuple(map(changed, chart.marks))))


def _padded(block: FormulaBlock) -> tuple[float, float]:
    padding = 2 * _PADDING * block.size * bool(block.lines)
    return block.width + padding, block.height + padding


def _centre(box: Box) -> Floats:
    return np.array([box.left + box.width / 2, box.top + box.height / 2])


def _kept_inside(centres: Floats, width: float, height: float, plot: Box) -> Floats:
    low = plot.left + width / 2, plot.top + height / 2
    return np.asarray(np.clip(centres, low, (plot.right - width / 2, plot.bottom - height / 2)))


def _best_place(
    callout: Callout, block: FormulaBlock, group: CalloutGroup, view: Viewport, taken: list[Box]
) -> tuple[float, Floats]:
    """The least sum of the costs among the group's cells, and the centre that has it."""
    # The strip under a line view's baseline has no room for a margin.
    margin = 0 if callout.span else block.size
    width, height = np.add(_padded(block), (margin, margin / 2))
    rows, columns = group.clutter.shape
    whole = view.box_of(group.x, group.y)
    corner, cell = np.array([whole.left, whole.top]), np.array([whole.width / columns, whole.height / rows])
    own = np.zeros((rows, columns)) if callout.costs is None else callout.costs
    allowed = np.isfinite(own)
    # A cell's centre and reach along one axis do not depend on the other.
    steps = np.arange(max(rows, columns))[:, None] + 0.5
    centres, half = (
        _kept_inside(corner + steps * cell, width, height, view.box),
        np.array([width, height]) / 2,
    )
    left, top = np.floor((centres - half - corner) / cell).clip(0, (columns, rows)).astype(int).T
    right, bottom = np.ceil((centres + half - corner) / cell).clip(0, (columns, rows)).astype(int).T
    x, left, right = centres[:columns, 0], left[:columns], right[:columns]
    y, top, bottom = centres[:rows, 1], top[:rows], bottom[:rows]

    def covered(values: Floats) -> Floats:
        sums = np.zeros((rows + 1, columns + 1))
        sums[1:, 1:] = values.cumsum(axis=0).cumsum(axis=1)
        bands = sums[bottom] - sums[top]
        return np.asarray(bands[:, right] - bands[:, left])

    costs = own + covered(group.clutter)
    costs += _OUTSIDE * covered(1.0 * ~allowed) / np.maximum(np.outer(bottom - top, right - left), 1)
    boxes = (
        np.array([(box.left, box.right, box.top, box.bottom) for box in taken]).reshape(-1, 4).T[:, :, None]
    )
    across = (x + half[0] > boxes[0]) & (x - half[0] < boxes[1])
    down = (y + half[1] > boxes[2]) & (y - half[1] < boxes[3])
    costs += (_OVERLAP * down.T) @ across
    row, column = divmod(int(costs.argmin()), columns)
    return float(costs[row, column]), np.array([x[column], y[row]])


def _is_crowded(placed: PlacedCallout, group: CalloutGroup, view: Viewport) -> bool:
    """Whether text there needs a backing to be read. Elsewhere a backing would only hide data."""
    whole, shape = view.box_of(group.x, group.y), group.clutter.shape[::-1]
    box = placed.box.grown(-_PADDING * placed.block.size)
    shares = (box.ring()[[0, 2]] - (whole.left, whole.top)) / (whole.width, whole.height)
    (left, top), (right, bottom) = (shares.clip(0, 1) * shape).round().astype(int)
    return bool(group.clutter[top:bottom, left:right].sum() >= _CROWDED)


def _from_edge(box: Box, tip: Floats) -> Floats:
    """An arrow from the side of the box that faces the tip."""
    centre, half = _centre(box), np.array([box.width, box.height]) / 2
    inner = half - half.min()
    start = np.clip(tip, centre - inner, centre + inner)
    share = half.min() / max(np.abs(tip - start).max(), 1e-9)
    return np.array([start + min(share, 1) * (tip - start), tip])


def _span_arrows(placed: PlacedCallout, view: Viewport, style: Style) -> list[Shape]:
    """Out to both ends of an interval, from a label that is below a line view's baseline."""
    box, shapes = placed.box, []
    y = box.top + box.height / 2
    if placed.callout.span and view.to_data(box.left, y)[1] < 0:
        ends = view.box_of(placed.callout.span, view.y.range)
        left, right = max(ends.left, view.box.left), min(ends.right, view.box.right)
        for tail, tip, room in ((box.left, left, box.left - left), (box.right, right, right - box.right)):
            if room > placed.block.size:
                shapes += _arrow(np.array([[tail, y], [tip, y]]), 2 * style.scale, view.box, style)
    return shapes


def _arrow(ends: Floats, clearance: float, plot: Box, style: Style) -> list[Shape]:
    tail, tip = (complex(*end) for end in ends)
    length, ink = abs(tip - tail) - clearance, style.colour(INK)
    if length < 2:
        return []
    forward = (tip - tail) / abs(tip - tail)
    head, tip = forward * min(style.type_size(9.5), length), tail + forward * length
    spots = np.array([tail, tip - 0.7 * head, tip - head * (1 + 0.33j), tip, tip - head * (1 - 0.33j)])
    xy = np.column_stack([spots.real, spots.imag])
    shapes: list[Shape] = [Polyline(clip_line(xy[:2], plot.grown(2)), ink, 1.3 * style.scale)]
    return [*shapes, Fill((xy[1:],), ink, 1.0)] if plot.grown(abs(head)).holds(xy[3:4])[0] else shapes
