"""The ECM of a rule on the line as one of its cuts moves, and the edits that move it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.line import LineAnalysis, as_cuts, errors_of
from bayescanvas.core.arrays import Floats, Range
from bayescanvas.core.cache import memoize
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import TrainingSet
from bayescanvas.regions.intervals import Intervals
from bayescanvas.regions.plane import Plane
from bayescanvas.scene.model import Cuts, Scene
from bayescanvas.theory.decision import Rule
from bayescanvas.theory.line_densities import confusion_of

Basis: TypeAlias = Literal["known", "fitted", "rows"]

_SAMPLES = 401
_MAX_STEPS = 1000
_TOLERANCE = 1e-9


@dataclass(frozen=True, eq=False)
class CutCosts:
    """`ecm` at each of `at`, for cut `index` of `cuts`, which lies at `present`; each place is (cut, ECM).

    `mistakes` is 2×m: the ECM due to the class on the left being taken for the one on the right, and the
    other way round. `best` is the least ECM that this cut can reach, and `optimum` the best rule of all,
    which costs `floor`. On the "rows" basis there is no floor, and `optimum` only has this cut at its best.
    """

    basis: Basis
    cuts: Cuts
    index: int
    at: Floats
    ecm: Floats
    mistakes: Floats
    present: tuple[float, float]
    best: tuple[float, float]
    optimum: Cuts
    floor: float | None

    @property
    def optimal(self) -> bool:
        return self.present[1] <= (self.best[1] if self.floor is None else self.floor) * (1 + _TOLERANCE)


def cut_costs(analysis: Analysis, span: Range, index: int | None = None) -> CutCosts:
    """The ECM over `span`, up to the neighbouring cuts. With no `index`, for the cut in the densest data."""
    if not analysis.scene.view.on_a_line:
        raise Problem("Cuts belong to a view on a line: choose one feature, or Fisher's axis.")
    line = LineAnalysis(analysis, span)
    if line.known is None:
        analysis.required_model()
    if line.shown is None or not len(line.shown[1].cuts):
        raise Problem("This rule assigns one class everywhere, so it has no cut to move.")
    rule = line.shown[1]
    densities = line.known or line.fitted
    loss = analysis.bayes_rule if line.known else analysis.loss
    ideal = line.cuts_of(densities, loss) if densities else None
    if densities:
        cdf: Callable[[Floats], Floats] = densities.cdf
        steps = densities.knots if densities.discrete else np.empty(0)
    else:
        rows = _sorted_places(analysis.training, line.plane)
        cdf, steps = partial(_shares_below, rows), np.unique(np.concatenate(rows))
    if index is None or index >= len(rule.cuts):
        index = _densest_cut(rule, cdf, loss, span)
    whole = densities.present if densities else 1.0 * np.array(loss.eligible)
    parts = partial(_parts, rule, index, cdf, whole, loss)
    low, present, high = np.r_[-np.inf, rule.cuts, np.inf][index : index + 3].tolist()
    start, end = max(low, min(span[0], present)), min(high, max(span[1], present))
    # The least ECM is at a cut of the best rule, between two steps, or at an end.
    turns = (steps[1:] + steps[:-1]) / 2 if len(steps) else ideal.cuts if ideal else steps
    candidates = np.r_[np.clip(turns, low, high), present, start, end]
    totals = parts(candidates)[0]
    least = int((totals <= totals.min() * (1 + _TOLERANCE)).argmax())
    best = float(candidates[least]), float(totals[least])
    at = _places(min(start, best[0]), max(end, best[0]), steps, (present, best[0]))
    curve, moved = parts(at), rule.cuts.copy()
    moved[index] = best[0]
    return CutCosts(
        "known" if line.known else "fitted" if densities else "rows",
        as_cuts(rule),
        index,
        at,
        curve[0],
        curve[1:],
        (present, float(totals[-3])),
        best,
        as_cuts(ideal or Intervals(moved, rule.labels)),
        errors_of(ideal, densities, loss).ecm if ideal and densities else None,
    )


def _parts(
    rule: Intervals, index: int, cdf: Callable[[Floats], Floats], totals: Floats, loss: Rule, at: Floats
) -> Floats:
    """3×m: the ECM with the cut at each place, and the two mistakes between the classes beside it."""
    cost_weights, now = loss.weighted_costs, cdf(rule.cuts)
    cost_parts = confusion_of(now, totals, rule.labels) * cost_weights
    left, right = rule.labels[index : index + 2]
    gained = cdf(at) - now[:, index, None]
    rows = [
        cost_parts.sum() + (cost_weights[:, left] - cost_weights[:, right]) @ gained,
        cost_parts[left, right] - cost_weights[left, right] * gained[left],
        cost_parts[right, left] + cost_weights[right, left] * gained[right],
    ]
    return np.asarray(np.maximum(rows, 0))


def _densest_cut(rule: Intervals, cdf: Callable[[Floats], Floats], loss: Rule, span: Range) -> int:
    reach = (span[1] - span[0]) / 20
    return int((np.array(loss.priors) @ (cdf(rule.cuts + reach) - cdf(rule.cuts - reach))).argmax())


def _places(start: float, end: float, steps: Floats, marked: tuple[float, ...]) -> Floats:
    steps = steps[(start < steps) & (steps < end)]
    steps = steps if len(steps) <= _MAX_STEPS else steps[:0]
    return np.unique(np.r_[np.linspace(start, end, _SAMPLES), steps, np.nextafter(steps, -np.inf), marked])


@memoize(2)
def _sorted_places(training: TrainingSet, plane: Plane) -> list[Floats]:
    places = plane.project(training.x)[:, 0]
    return [np.sort(places[training.labels == label]) for label in range(len(training.counts))]


def _shares_below(rows: list[Floats], x: Floats) -> Floats:
    return np.array([np.searchsorted(places, x, "right") / max(len(places), 1) for places in rows])


def set_cuts(scene: Scene, cuts: Cuts | None) -> Scene:
    """The cuts take the place of any painted regions. None goes back to the fitted or the Bayes rule."""
    return replace(scene, cuts=cuts, drawing=None)


def move_cut(scene: Scene, cuts: Cuts, index: int, to: float) -> Scene:
    """`cuts`, with one moved no further than its neighbours. Between coins' counts it snaps to halfway."""
    if scene.has_populations and scene.classes[0].population[0].kind == "coin":
        to = math.floor(to) + 0.5
    edges = (-math.inf, *cuts.at, math.inf)
    at = min(max(float(to), edges[index]), edges[index + 2])
    return set_cuts(scene, replace(cuts, at=(*cuts.at[:index], at, *cuts.at[index + 1 :])))
