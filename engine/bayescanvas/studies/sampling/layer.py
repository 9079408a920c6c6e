"""Layer that draws each resample's decision boundary as a faint line."""

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.line import LineAnalysis
from bayescanvas.core.arrays import Floats, Range
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.plot.description import INK, MUTED, LegendEntry, Lines, Mark
from bayescanvas.regions.plane import Grid
from bayescanvas.regions.solver import RegionSolver
from bayescanvas.scene.priors import chosen_priors
from bayescanvas.studies.sampling.repeats import rule_or_none
from bayescanvas.studies.sampling.resamples import resample_fits
from bayescanvas.views.layers.context import LayerContext, LayerItems
from bayescanvas.views.line.cuts import vertical_lines

# Faint lines need no fine grid, and with one size a draft can use those of the last finished frame.
_GRID = (330, 240)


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
