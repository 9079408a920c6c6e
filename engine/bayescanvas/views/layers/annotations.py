"""The user's text, formulas, arrows and region labels, and the map of what they should not cover."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Range
from bayescanvas.core.imports import import_locked
from bayescanvas.plot.description import Callout, CalloutGroup, Chart, Dots, Lines
from bayescanvas.plot.formulas import marked
from bayescanvas.plot.layout.geometry import Box, Viewport, clip_line, points_along
from bayescanvas.plot.layout.labels import label_layer
from bayescanvas.scene.annotations import shown_annotations
from bayescanvas.scene.model import Annotation, Scene
from bayescanvas.views.layers.context import LayerContext, LayerItems
from bayescanvas.views.layers.model import shown_partition
from bayescanvas.views.layers.populations import painted_regions
from bayescanvas.views.line.context import LineContext

# The cells among which an annotation chooses its place. Row 0 is at the top.
_ROWS, _COLUMNS = 72, 112
# The centre of each cell, as shares of the axes from their top left corner.
_DOWN, _ACROSS = np.meshgrid(
    (np.arange(_ROWS) + 0.5) / _ROWS, (np.arange(_COLUMNS) + 0.5) / _COLUMNS, indexing="ij"
)
_TO_A_TOP_CORNER = _DOWN + 0.6 * np.minimum(_ACROSS, 1.1 - _ACROSS)
# What it costs to cover a cell. The best and worst places in a region differ by about 1.
_COST_OF_LINE, _COST_OF_DOT = 0.25, 0.4
_MOST_DOTS = 5000
# Besides its largest piece, a region's pieces are labelled if they have this share of the view.
_LEAST_PIECE = 0.03


def text_and_arrows(context: LayerContext) -> LayerItems:
    for index, annotation in shown_annotations(context.scene, "text"):
        yield callout(context, index, annotation)


def region_labels(context: LayerContext) -> LayerItems:
    """A label stays where it was dragged while that is in its region, and otherwise places itself."""
    for index, annotation in shown_annotations(context.scene, "region"):
        (label,) = annotation.classes
        own = callout(context, index, annotation, marked(f"R_{{{label + 1}}}"))
        own = replace(own, size=own.size * (1.15 if context.scene.view.on_a_line else 1.4))
        spot = own.tip or own.at
        cell = _cell_at(context, spot) if spot else None
        pieces = _intervals(context, label) if isinstance(context, LineContext) else _pieces(context, label)
        for rank, (costs, span) in enumerate(pieces):
            if cell and np.isfinite(costs[cell]):
                yield replace(own, span=span, costs=costs)
            elif rank == 0 or np.isfinite(costs).mean() >= _LEAST_PIECE:
                yield replace(own, at=None, tip=None, span=span, costs=costs)


def callout(context: LayerContext, index: int, annotation: Annotation, automatic: str = "") -> Callout:
    """`automatic` stands where the user has typed nothing. Unplaced, it seeks its tip or a top corner."""
    at, tip = annotation.at, annotation.tip
    if at and context.scene.view.on_a_line:
        # The height of a line view follows its curves, and the user cannot pan to what it leaves out.
        at = at[0], float(np.clip(at[1], *context.y))
    costs = costs_near(context, tip) if tip else _off_the_rug(context, _TO_A_TOP_CORNER)
    text = marked(annotation.text) if annotation.formula else annotation.text
    live = annotation.kind != "text"
    return Callout(
        text or automatic, at, tip, annotation.size, costs, index=index, live=live, automatic=automatic
    )


def costs_near(context: LayerContext, place: tuple[float, float]) -> Floats:
    across, down = _shares(context, place)
    return _off_the_rug(context, 4 * np.hypot(_ACROSS - across, _DOWN - down))


def _off_the_rug(context: LayerContext, costs: Floats) -> Floats:
    """The strip at the foot of a line view is for its points and its region labels."""
    if not isinstance(context, LineContext):
        return costs
    return np.where(_shares(context, (0, context.bottom))[1] < _DOWN, np.inf, costs)


def callout_group(chart: Chart, callouts: Sequence[Callout], scene: Scene) -> CalloutGroup:
    """With what `chart` draws, for them to keep clear of."""
    cells, clutter = Viewport(Box(0, 0, _COLUMNS, _ROWS), chart.x, chart.y), np.zeros((_ROWS, _COLUMNS))
    dots = [mark for mark in chart.marks if isinstance(mark, Dots) and len(mark.xy)]
    lines = (mark.xy for mark in chart.marks if isinstance(mark, Lines) and len(mark.xy))
    spots = [(points_along(clip_line(cells.to_pixels(xy), cells.box), 0.7), _COST_OF_LINE) for xy in lines]
    spots += [(cells.to_pixels(mark.xy[:: 1 + len(mark.xy) // _MOST_DOTS]), _COST_OF_DOT) for mark in dots]
    for xy, cost in spots:
        columns, rows = xy[cells.box.grown(-1e-6).holds(xy)].astype(int).T
        clutter[rows, columns] = cost

    def clear_of_marker(each: Callout) -> Callout:
        sizes = [mark.size for mark in dots if each.tip and (mark.xy == each.tip).all(axis=1).any()]
        return replace(each, clearance=0.6 * max(sizes) + 2) if sizes else each

    labels = label_layer(chart.marks)
    ranges, on_regions = (chart.x.range, chart.y.range), "regions" in scene.layers
    cleared = tuple(map(clear_of_marker, callouts))
    return CalloutGroup(cleared, clutter, *ranges, labels, on_regions, len(scene.annotations))


def _shares(context: LayerContext, place: tuple[float, float]) -> tuple[float, float]:
    (left, right), (bottom, top) = context.grid.x, context.y
    return (place[0] - left) / (right - left), (top - place[1]) / (top - bottom)


def _cell_at(context: LayerContext, place: tuple[float, float]) -> tuple[int, int] | None:
    across, down = _shares(context, place)
    inside = 0 <= across <= 1 and 0 <= down <= 1
    return (min(int(down * _ROWS), _ROWS - 1), min(int(across * _COLUMNS), _COLUMNS - 1)) if inside else None


def _pieces(context: LayerContext, label: int) -> Iterator[tuple[Floats, None]]:
    """For each connected piece of a region, from the largest down: a cost that is least deep inside it."""
    painted = context.analysis.populations and context.scene.drawing
    if (partition := painted_regions(context) if painted else shown_partition(context)) is None:
        return
    import_locked("scipy.ndimage")
    from scipy import ndimage

    height, width = partition.labels.shape
    inside = partition.labels[((1 - _DOWN) * height).astype(int), (_ACROSS * width).astype(int)] == label
    depth = ndimage.distance_transform_edt(np.pad(inside, 1), (height / _ROWS, width / _COLUMNS))[1:-1, 1:-1]
    for piece in _largest_first(ndimage.label(inside)[0]):
        # The pull of the centroid keeps a label from jumping between places that are equally deep.
        pull = np.hypot(_ACROSS - _ACROSS[piece].mean(), _DOWN - _DOWN[piece].mean())
        yield np.where(piece, pull - depth / depth[piece].max(), np.inf), None


def _intervals(context: LineContext, label: int) -> Iterator[tuple[Floats, Range]]:
    """The same on a line. A label goes under the baseline, as in books, unless the rug is there."""
    if context.line.shown is None:
        return
    scene, rule, (left, right) = context.scene, context.line.shown[1], context.x
    which = np.searchsorted(rule.cuts, left + _ACROSS * (right - left))
    heights = 2 * np.abs(_DOWN - 0.08)
    rug = (len(scene.points) and "points" in scene.layers) or len(scene.test) or len(scene.new_items)
    if not rug and not context.bottom and (cell := _cell_at(context, (left, context.y[0] / 2))):
        heights[cell[0]] = -10
    edges = np.r_[2 * left - right, rule.cuts, 2 * right - left]
    for piece in _largest_first((which + 1) * (rule.labels[which] == label)):
        number = int(which[piece][0])
        costs = heights + 2 * np.abs(_ACROSS - _ACROSS[piece].mean())
        yield np.where(piece, costs, np.inf), (float(edges[number]), float(edges[number + 1]))


def _largest_first(numbered: np.typing.NDArray[np.integer]) -> list[Bools]:
    """The masks of the few largest pieces. Number 0 is none."""
    sizes = np.bincount(numbered.ravel())[1:]
    return [numbered == at + 1 for at in np.argsort(-sizes, kind="stable")[:8] if sizes[at]]
