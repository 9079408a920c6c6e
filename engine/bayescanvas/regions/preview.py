"""Fast preview regions for use during a drag: the rule on a coarse grid, with interpolated boundaries."""

from functools import partial

import numpy as np

from bayescanvas.core.arrays import Bytes, Floats
from bayescanvas.methods.base import Classifier
from bayescanvas.regions.arcs import trace
from bayescanvas.regions.outlines import LocateBoundary, Outlines, arc_vertices, bisected
from bayescanvas.regions.solver import RegionSolver
from bayescanvas.theory.decision import Rule

_HALVINGS_ON_CURVES, _HALVINGS_ON_STEPS = 4, 2
# Past this many edges to a node of the longer side, boundaries are too dense to bisect, and run midway.
_MAX_EDGES = 24


class PreviewRegions(RegionSolver):
    """Misses regions smaller than a cell. A smooth method is evaluated once, whatever rules follow."""

    def outlines(self, rule: Rule, labels: Bytes) -> Outlines:
        decide = partial(self._search_evaluator().decide, rule)

        def by_bisection(inside: Floats, outside: Floats, sides: Bytes) -> Floats:
            halvings = _HALVINGS_ON_STEPS if self._is_piecewise_constant else _HALVINGS_ON_CURVES
            tangled = inside.shape[1] > _MAX_EDGES * max(labels.shape)
            return bisected(decide, inside, outside, sides[0], 0 if tangled else halvings)

        # Known populations can jump, at the edge of a uniform one.
        smooth = isinstance(self._plain.source, Classifier) and not self._is_piecewise_constant
        place: LocateBoundary = partial(self._interpolated, rule) if smooth else by_bisection
        # All vertices are kept, as simplifying takes longer than drawing them.
        arcs = trace(labels, decide)
        points, bounds = arc_vertices(arcs, self.grid, place)
        return Outlines(self.grid.coordinates(*points), bounds, arcs.sides, arcs.ends, len(rule.priors))

    def posteriors(self, rule: Rule) -> Floats:
        return rule.posteriors(self._evidence()).reshape(self.grid.height, self.grid.width, -1)

    def _first_pass(self) -> tuple[int, None]:
        # k-NN and trees are slow to evaluate, so their first pass uses every other node.
        return 2 if self._is_piecewise_constant else 1, None

    def _interpolated(self, rule: Rule, inside: Floats, outside: Floats, sides: Bytes) -> Floats:
        columns, rows = np.hstack([inside, outside]).astype(np.intp)
        ours, theirs = np.hstack([sides, sides])
        if self._is_normal:
            evidence = self._plain.evidence(columns, rows)
        else:
            evidence = self._evidence().take(rows * self.grid.width + columns)
        leads = rule.log_advantage(evidence, ours, theirs)
        ahead, behind = np.abs(leads).reshape(2, -1)
        with np.errstate(invalid="ignore"):
            share = ahead / (ahead + behind)
        return inside + (outside - inside) * np.where(np.isfinite(ahead + behind + share), share, 0.5)
