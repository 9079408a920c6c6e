"""The pairs view: a triangular grid of two-feature fits, with the legend in the spare cells."""

from dataclasses import replace

import numpy as np

from bayescanvas.analysis.analysis import Analysis, rule_for
from bayescanvas.analysis.extra_fits import MAX_PAIR_FEATURES, PairAnalysis, cached_fit, required_loss
from bayescanvas.analysis.planes import slice_plane
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.plot.description import PAPER, Axis, Chart, Dots, Figure, Label, LegendEntry, Mark
from bayescanvas.regions.plane import Grid
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import TIE_TOLERANCE
from bayescanvas.views.labels import class_legend
from bayescanvas.views.score_text import cost_text
from bayescanvas.views.thumbnails import thumbnail_notice, thumbnail_points, thumbnail_rule
from bayescanvas.views.viewport import default_ranges

_QUICK_ROWS = 1000
_MIN_PIXELS = 16
_LEGEND_ROWS = 16


def pair_at(feature_count: int, cell: int) -> tuple[int, int] | None:
    """The horizontal and vertical features of a cell, or None for one above the diagonal."""
    side = _side(feature_count)
    row, column = divmod(cell, side)
    return (column, row + 1) if 0 <= row < min(side, feature_count - 1) and column <= row else None


def pairs_figure(analysis: Analysis, size: tuple[int, int], draft: bool) -> Figure:
    """A draft leaves out the ECM of a fit that would be slow to assess. The least ECM is framed."""
    scene = edits.set_range(analysis.scene, None, None)
    count, side = len(scene.features), _side(len(scene.features))
    pixels = max(size[0] // side, _MIN_PIXELS), max(size[1] // side, _MIN_PIXELS)
    pairs = [(cell, axes) for cell in range(side**2) if (axes := pair_at(count, cell))]
    panels = {cell: _panel(PairAnalysis(scene, axes), pixels, draft) for cell, axes in steps(pairs)}
    costs = [estimate.ecm for _, estimate in panels.values() if estimate]
    cells: list[Chart | None] = [None] * side**2
    for cell, (chart, estimate) in panels.items():
        if estimate:
            text = "≈" * estimate.approximate + cost_text(estimate.ecm, max(costs))
            least = estimate.ecm <= min(costs) * (1 + TIE_TOLERANCE) < max(costs)
            chart = replace(chart, title=tr("Left-out ECM {ecm}", ecm=text), highlighted=least)
        # Only the outer axes are labelled.
        x = chart.x if cell // side == side - 1 else replace(chart.x, label="")
        cells[cell] = replace(chart, x=x, y=replace(chart.y, label="") if cell % side else chart.y)
    spare = [cell for column in range(side - 1, 0, -1) for cell in range(column, column * side, side)]
    for cell, chart in zip(spare, _legend_charts(scene, side, len(spare)), strict=False):
        cells[cell] = chart
    if not spare and cells[0]:
        cells[0] = replace(cells[0], legend=class_legend(scene, None))
    return Figure(tuple(cells), side)


def _side(feature_count: int) -> int:
    return max(min(feature_count, MAX_PAIR_FEATURES) - 1, 1)


def _panel(pair: PairAnalysis, pixels: tuple[int, int], draft: bool) -> tuple[Chart, Estimate | None]:
    scene, plane = pair.scene, slice_plane((0, 1), (0.0, 0.0))
    grid = Grid(*default_ranges(pair), *pixels)
    x = Axis(grid.x, scene.features[pair.features[0]], ticks=False)
    y = Axis(grid.y, scene.features[pair.features[1]], ticks=False)
    points = thumbnail_points(scene, pair.training, plane) if "points" in scene.layers else ()
    try:
        required_loss(pair)
        model = (fit := cached_fit(pair, scene.method.name)).model()
    except Problem:
        return Chart(x, y, (*points, thumbnail_notice(tr("Cannot be fitted"), grid))), None
    rule = rule_for(scene, model)
    tints, boundary = thumbnail_rule(scene, model, rule, plane, grid)
    marks = tints * ("regions" in scene.layers) + points + (boundary,) * ("boundary" in scene.layers)
    slow = pair.method.cross_validated or len(pair.training.x) > _QUICK_ROWS
    if draft and slow and not fit.assessed:
        return Chart(x, y, marks, title=tr("Left-out ECM {ecm}", ecm="…")), None
    return Chart(x, y, marks), fit.evidence().estimates(pair, rule)["left_out"]


def _legend_charts(scene: Scene, side: int, room: int) -> list[Chart]:
    """The classes, over as many as `room` cells. The first also says if features are left out."""
    count = len(scene.features)
    keys = class_legend(scene, None) if scene.wording.legend else ()
    lines = _LEGEND_ROWS // side
    if len(keys) > lines * room:
        keys = (*keys[: lines * room - 1], LegendEntry("…", PAPER))
    charts = [_legend_chart(keys[start : start + lines], lines) for start in range(0, len(keys), lines)]
    if count > MAX_PAIR_FEATURES:
        title = tr("First {shown} of {count} features", shown=MAX_PAIR_FEATURES, count=count)
        charts = [replace(charts[0] if charts else _legend_chart((), lines), title=title), *charts[1:]]
    return charts


def _legend_chart(keys: tuple[LegendEntry, ...], lines: int) -> Chart:
    marks: list[Mark] = []
    for line, key in enumerate(keys):
        height = 0.5 + ((len(keys) - 1) / 2 - line) / lines
        marks.append(Dots(np.array([[0.1, height]]), key.colour, key.marker or "circle"))
        marks.append(Label((0.16, height), key.text, anchor=(0.0, 0.5)))
    blank = Axis((0, 1), ticks=False)
    return Chart(blank, blank, tuple(marks), title=tr("Classes") if keys else "")
