"""The context shared by a line view's layers: its curves and their scale."""

import math
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.line import LineAnalysis
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.core.arrays import Floats, Range
from bayescanvas.core.lazy import cached_property
from bayescanvas.methods.base import RegressionModel
from bayescanvas.scene.annotations import EQUATIONS, shown_annotations
from bayescanvas.theory.decision import Rule
from bayescanvas.theory.line_densities import LineDensities
from bayescanvas.views.layers.context import LayerContext

# Any deeper, and the axis could put a negative number beside the rug.
_RUG_DEPTH = 0.108
_HEADROOM, _HEADROOM_FOR_EQUATION = 1.15, 1.5
_STEPS = (1.0, 1.25, 1.6, 2.0, 2.5, 3.2, 4.0, 5.0, 6.4, 8.0, 10.0)
_SAMPLES = 600


@dataclass(frozen=True, eq=False)
class DensityCurves:
    """Densities as drawn: class i's is multiplied by `weights[i]`."""

    densities: LineDensities
    loss: Rule
    weights: Floats
    known: bool

    @property
    def peak(self) -> float:
        return float((self.densities.peaks * self.weights).max())


@dataclass(frozen=True, eq=False)
class LineContext(LayerContext):
    @property
    def x(self) -> Range:
        return self.grid.x

    @cached_property
    def line(self) -> LineAnalysis:
        return LineAnalysis(self.analysis, self.x)

    @cached_property
    def colours(self) -> tuple[str, ...]:
        return tuple(entry.colour for entry in self.scene.classes)

    @cached_property
    def regression(self) -> RegressionModel | None:
        """The model whose fitted lines take the densities' place."""
        model = self.analysis.model
        return model if isinstance(model, RegressionModel) and "parts" in self.scene.layers else None

    @cached_property
    def signed(self) -> bool:
        wanted = "signed" in self.scene.layers and len(self.colours) == 2
        return wanted and self.line.known is not None and self.regression is None

    @property
    def weighted(self) -> bool:
        """h(x) is the gap between the weighted curves, so it brings their scale with it."""
        return self.signed or "weighted" in self.scene.layers

    @cached_property
    def curves(self) -> tuple[DensityCurves, ...]:
        """The density curves, the known ones first. Errors are shaded under the first."""
        analysis, line, curves = self.analysis, self.line, []
        if line.known and not self.regression and ("populations" in self.scene.layers or self.signed):
            curves.append(self._curves(line.known, analysis.bayes_rule, known=True))
        if line.fitted:
            curves.append(self._curves(line.fitted, analysis.loss, known=False))
        return tuple(curves)

    @property
    def shows_distances(self) -> bool:
        """A naive rule has neither densities nor posteriors: it compares distances."""
        return not self.curves and self.analysis.model is not None and self.analysis.method.naive

    def distances(self, places: Floats) -> Floats:
        """K×m, from a naive rule's evidence exp(−d²/2). NaN for a class with no fit."""
        evidence = evidence_at(self.analysis.required_model(), self.plane.embed(places[:, None]))
        return np.where(self.analysis.rule.eligible, np.sqrt(np.abs(2 * evidence.log)), np.nan).T

    @cached_property
    def xs(self) -> Floats:
        """Where to evaluate curves: evenly over the view, and wherever a narrow peak may be."""
        blocks: list[Floats] = [np.linspace(*self.x, _SAMPLES)]
        blocks += [curves.densities.knots for curves in self.curves if not curves.densities.discrete]
        xs = self.in_view(np.unique(np.concatenate(blocks)))
        return xs.take(np.unique(np.linspace(0, len(xs) - 1, 3 * _SAMPLES).astype(int)))

    @cached_property
    def top(self) -> float:
        if self.shows_distances:
            # The lowest curve decides, so it stays in sight wherever there are points.
            places = self.plane.project(self.analysis.training.x)
            across = self.distances(np.linspace(places.min(), places.max(), _SAMPLES))
            return _rounded_up(1.5 * float(np.nanmin(across, axis=0).max()))
        if not self.curves:
            return 1.4 if self.regression else _HEADROOM
        first, peak = self.curves[0], max(curves.peak for curves in self.curves)
        headroom = _HEADROOM_FOR_EQUATION if shown_annotations(self.scene, *EQUATIONS) else _HEADROOM
        # A spiky estimate may run off the top, so that it does not flatten the truth.
        return _rounded_up(headroom * (min(peak, 1.5 * first.peak) if first.known else peak))

    @cached_property
    def bottom(self) -> float:
        """The lowest y of any curve. The rug is drawn below it."""
        if self.signed:
            known = self.curves[0]
            return -min(_rounded_up(float(known.densities.peaks[0] * known.weights[0])), self.top)
        return -0.45 if self.regression else 0.0

    @property
    def y(self) -> Range:
        return self.bottom - _RUG_DEPTH * (self.top - self.bottom), self.top

    def in_view(self, x: Floats) -> Floats:
        return x[(self.x[0] <= x) & (x <= self.x[1])]

    def _curves(self, densities: LineDensities, loss: Rule, known: bool) -> DensityCurves:
        weights = loss.weighted_costs.max(axis=1) if self.weighted else np.ones(len(self.colours))
        return DensityCurves(densities, loss, weights, known)


def _rounded_up(value: float) -> float:
    """Rounds up in coarse steps, so that the scale seldom moves during a drag."""
    if not value > 1e-300:
        return 1.0
    power = 10.0 ** math.floor(math.log10(value))
    return power * next((step for step in _STEPS if step * power >= value), _STEPS[-1])
