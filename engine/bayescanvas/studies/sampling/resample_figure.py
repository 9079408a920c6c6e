"""Draws the resamples: their boundaries as a canvas layer, and beside a dot plot of their ECMs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import msgspec
import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.line import LineAnalysis
from bayescanvas.core.arrays import Floats, Range
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.plot.description import INK, MUTED, Area, Axis, Chart, Dots, Figure, LegendEntry, Lines, Mark
from bayescanvas.plot.style import ACCENT
from bayescanvas.regions.plane import Grid
from bayescanvas.regions.solver import RegionSolver
from bayescanvas.scene.model import Explanation, LayerName, Scene
from bayescanvas.scene.priors import chosen_priors
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.chart_builder import ChartBuilder
from bayescanvas.studies.sampling.repeats import rule_or_none
from bayescanvas.studies.sampling.resamples import ResampleEcms, iter_resample_ecms, resample_fits
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.layers.context import LayerContext, LayerItems
from bayescanvas.views.line.cuts import vertical_lines

# Faint lines need no fine grid, and with one size a draft can use those of the last finished frame.
_GRID = (330, 240)
_PIXELS = (520, 380)
_BINS = 36


class ResampleBoundaries:
    """Each resample's boundary in a view. On a line the cuts span the heights `y`."""

    def __init__(self, analysis: Analysis, x: Range, y: Range) -> None:
        self._analysis, self._refits, self._grid = analysis, resample_fits(analysis), Grid(x, y, *_GRID)
        scene = analysis.scene
        priors = tuple(chosen_priors(scene, np.array(self._refits.sizes)).tolist())
        self._traced = _traced(self._refits, priors, scene.costs, analysis.plane, self._grid)

    @property
    def legend_entry(self) -> LegendEntry:
        count = self._analysis.scene.studies.resamples
        if self._refits.populations:
            return LegendEntry(tr("Fresh samples: {count}", count=count), MUTED, dash="solid")
        return LegendEntry(tr("Bootstrap samples: {count}", count=count), MUTED, dash="solid")

    def trace(self, index: int) -> None:
        if index in self._traced:
            return
        analysis, grid, model = self._analysis, self._grid, self._refits.model(index)
        rule = rule_or_none(analysis.scene, model) if model else None
        if model is None or rule is None:
            self._traced[index] = np.empty((0, 2))
        elif analysis.scene.view.on_a_line:
            cuts = LineAnalysis(analysis, grid.x).cuts_of(model, rule).cuts
            self._traced[index] = vertical_lines(cuts, grid.y)
        else:
            region_solver = RegionSolver(model, analysis.plane, grid)
            self._traced[index] = region_solver.outlines(rule, region_solver.labels(rule)).boundary

    def marks(self) -> tuple[Mark, ...]:
        """Those traced so far, each a mark of its own so that they darken where they agree."""
        count = self._analysis.scene.studies.resamples
        opacity = min(0.3, 1.3 / count**0.5)
        curves = (self._traced.get(index) for index in range(count))
        return tuple(Lines(xy, INK, 1.0, opacity=opacity) for xy in curves if xy is not None and len(xy))


@memoize(4)
def _traced(*key: object) -> dict[int, Floats]:
    """The boundaries found so far, by resample."""
    return {}


def resamples(context: LayerContext) -> LayerItems:
    """A draft traces nothing new."""
    try:
        boundaries = ResampleBoundaries(context.analysis, context.grid.x, context.y)
    except Problem:
        # Nothing can be fitted, and the canvas says why.
        return
    for index in steps(range(0 if context.draft else context.scene.studies.resamples)):
        boundaries.trace(index)
    yield from boundaries.marks()
    yield boundaries.legend_entry


def resample_figures(scene: Scene) -> Iterator[Callable[[], Figure]]:
    analysis, background = Analysis(scene), _background_chart(scene)
    boundaries = ResampleBoundaries(analysis, background.x.range, background.y.range) if background else None
    for index, spread in enumerate(iter_resample_ecms(analysis)):
        if boundaries:
            boundaries.trace(index)
        yield partial(_figure, analysis, background, boundaries, spread)


def _background_chart(scene: Scene) -> Chart | None:
    """The view's chart with little but its axes and the Bayes boundary. None for the pairs view."""
    if scene.view.kind == "pairs":
        return None
    layers: set[LayerName] = {"bayes"} if Analysis(scene).populations else {"points"}
    layers |= {"populations"} if scene.view.on_a_line else set()
    bare = msgspec.structs.replace(
        scene,
        layers=frozenset(layers),
        view=msgspec.structs.replace(scene.view, same_scale=False),
        probe=None,
        # One sample's fitted densities would only hide the true ones.
        points=Rows() if "bayes" in layers and scene.view.kind == "line" else scene.points,
        drawing=None,
        cuts=None,
        annotations=(),
        explanation=Explanation(),
    )
    return canvas_frame(bare, _PIXELS).chart


def _figure(
    analysis: Analysis, background: Chart | None, boundaries: ResampleBoundaries | None, spread: ResampleEcms
) -> Figure:
    charts = [_ecm_dot_plot(spread)]
    if background and boundaries:
        faint = [replace(mark, opacity=0.45) if isinstance(mark, Dots) else mark for mark in background.marks]
        named = analysis.scene.view.on_a_line or spread.floor is None
        keys = background.legend if named else tuple(key for key in background.legend if key.dash)
        charts.insert(
            0,
            replace(background, marks=(*boundaries.marks(), *faint), legend=(*keys, boundaries.legend_entry)),
        )
    words = {"method": analysis.method.short_title, "size": spread.size}
    caption = (
        tr(
            "{method} refitted to bootstrap samples of n = {size}, and judged on the rows that each missed.",
            **words,
        )
        if spread.floor is None
        else tr("{method} refitted to fresh samples of n = {size} from the populations.", **words)
    )
    if failed := len(spread.ecms) - len(spread.found):
        caption += " " + tr("Samples that gave no rule: {count}.", count=failed)
    return Figure(tuple(charts), len(charts), caption=caption)


def _ecm_dot_plot(spread: ResampleEcms) -> Chart:
    """A dot for each sample, piled up where they are close."""
    ecms = np.sort(spread.found)
    mark_at = spread.baseline if spread.floor is None else spread.floor
    low, high = float(ecms.min(initial=mark_at)), float(ecms.max(initial=mark_at))
    margin = 0.08 * (high - low) or 0.05 * high or 0.05
    bins = np.floor((ecms - low) / ((high - low + margin) / _BINS))
    heights = np.arange(len(ecms)) - np.searchsorted(bins, bins) + 1.0
    y = (0.0, max(float(heights.max(initial=0)) + 1, 7))
    x = Axis((low - margin, high + margin), tr("Out-of-bag ECM") if spread.floor is None else tr("True ECM"))
    chart = ChartBuilder(x, Axis(y, tr("Samples"), ticks=False))
    if len(ecms) > 1:
        mean, deviation = spread.mean, spread.deviation
        sides = np.maximum(mean + deviation * np.array([-1, -1, 1, 1]), spread.floor or 0)
        chart.marks.append(Area(np.column_stack([sides, [0, y[1], y[1], 0]]), ACCENT, 0.12))
        text = tr("Mean {mean}, SD {deviation}", mean=number(mean), deviation=number(deviation, 2))
        chart.vline(mean, ACCENT, 1.6, name=text)
    if spread.floor is None:
        chart.vline(mark_at, MUTED, 1.8, "dotted", tr("Ignoring x: {value}", value=number(mark_at)))
    else:
        chart.vline(mark_at, INK, 1.8, "dashed", tr("Bayes floor: {value}", value=number(mark_at)))
    chart.marks.append(Dots(np.column_stack([ecms, heights]), ACCENT, size=9 if y[1] < 16 else 6))
    return chart.build()
