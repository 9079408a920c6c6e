"""Computes the decision regions of any rule from one source's evidence over one grid, or a preview."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import numpy as np

from bayescanvas.core.arrays import Bytes, Floats, Ints
from bayescanvas.core.lazy import cached_property
from bayescanvas.methods.base import Classifier, KernelModel, NeighbourModel
from bayescanvas.methods.registry import METHODS
from bayescanvas.regions.conics import MAX_CONIC_CLASSES, conic_evidence, conic_labels
from bayescanvas.regions.evaluator import CachingEvaluator, GridEvaluator, ProjectedPoints
from bayescanvas.regions.kde_evaluator import KdeEvaluator
from bayescanvas.regions.knn_evaluator import MAX_NEIGHBOURS, KnnEvaluator
from bayescanvas.regions.outlines import LocateBoundary, Outlines, arc_vertices, bisected, outline, trace
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.refinement import coarse_step, lattice, refine
from bayescanvas.regions.seeds import Seeds, pixel_seeds
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule

T = TypeVar("T")

# Decisions spent on placing outlines, for each pixel of the longer side.
_PROBES_ON_CURVES, _PROBES_ON_STEPS = 30, 20
_POSTERIOR_STEP = 4
_HALVINGS_ON_CURVES = 4
# Past this many edges to a node of the longer side, boundaries are too dense to bisect, and run midway.
_MAX_EDGES = 24
_FINE_STEPS = 0.15


class RegionSolver:
    """Gives label rasters, outlines and posteriors. Thread-safe, and lazy: it computes on first use."""

    def __init__(self, source: EvidenceSource, plane: Plane, grid: Grid) -> None:
        self.grid, self._plain = grid, GridEvaluator(source, plane, grid)
        self._is_normal = isinstance(source, Classifier) and source.normals() is not None
        self._is_piecewise_constant = (
            isinstance(source, Classifier) and METHODS[source.settings.name].piecewise_constant
        )
        self._lock = threading.RLock()
        self._made: dict[object, Any] = {}

    def labels(self, rule: Rule) -> Bytes:
        """height×width: the class at each pixel's centre. Row 0 is at the lowest y."""
        weights = rule.log_cost_weights if self._is_normal and len(rule.priors) <= MAX_CONIC_CLASSES else None
        # Where a cost weight is 0, ties decide, and their borders are not those of the conics.
        if weights is not None and np.isfinite(weights[list(rule.eligible)]).all():
            return conic_labels(self._plain, rule, weights)
        (step, seeds), evaluator = self._once("first pass", self._first_pass), self._search_evaluator()
        if isinstance(evaluator, CachingEvaluator):
            evaluator.next_rule()
        columns, rows = lattice(self.grid, step)
        coarse = evaluator.decide(rule, columns.ravel(), rows.ravel(), self._evidence(step)).astype(np.uint8)
        return refine(partial(evaluator.decide, rule), coarse.reshape(rows.shape), step, self.grid, seeds)

    def outlines(self, rule: Rule, labels: Bytes) -> Outlines:
        """The curves between the `labels` that this rule gave."""
        probes = max(labels.shape) * (_PROBES_ON_STEPS if self._is_piecewise_constant else _PROBES_ON_CURVES)
        decide = partial(self._search_evaluator().decide, rule)
        return outline(labels, self.grid, decide, len(rule.priors), probes)

    def posteriors(self, rule: Rule) -> Floats:
        """h×w×K on a grid over the same rectangle."""
        coarser = self.grid.coarser(_POSTERIOR_STEP)
        evidence = self._once(
            coarser, lambda: self._evaluator().evidence(*self.grid.places(coarser.centres()).T)
        )
        return rule.posteriors(evidence).reshape(coarser.height, coarser.width, -1)

    def _first_pass(self) -> tuple[int, Seeds | None]:
        """The pixels between the nodes of the coarse grid, and the seeds for what it may miss."""
        step = coarse_step(self.grid)
        log = self._evidence(step).log.T.reshape(-1, *lattice(self.grid, step)[0].shape)
        # Evidence that is piecewise constant has no margin peaks.
        return step, pixel_seeds(self._plain, None if self._is_piecewise_constant else log, step)

    def _evidence(self, step: int = 1) -> Evidence:
        return self._once(step, lambda: self._evaluator().evidence(*map(np.ravel, lattice(self.grid, step))))

    def _once(self, name: object, make: Callable[[], T]) -> T:
        """Computes a value once. A thread that asks while another is computing it waits."""
        with self._lock:
            if name not in self._made:
                self._made[name] = make()
            made: T = self._made[name]
            return made

    def _evaluator(self) -> GridEvaluator:
        return self._once("evaluator", lambda: _fastest_evaluator(self._plain))

    def _search_evaluator(self) -> GridEvaluator:
        """Caches piecewise-constant evidence, whose jumps are queried again when the rule changes."""
        if self._is_piecewise_constant:
            return self._once("caching evaluator", lambda: CachingEvaluator(self._evaluator()))
        return self._evaluator()


def _fastest_evaluator(plain: GridEvaluator) -> GridEvaluator:
    source = plain.source
    if not isinstance(source, KernelModel | NeighbourModel):
        return plain
    unit = source.bandwidth if isinstance(source, KernelModel) else 1.0
    projected = ProjectedPoints.of(source, unit, plain.plane, plain.grid, coarse_step(plain.grid))
    if not (projected.high > projected.low).all():
        return plain
    if isinstance(source, KernelModel):
        return KdeEvaluator(plain, source, projected)
    # Repeated rows tie at every place, which only the method itself can settle.
    if source.k > min(MAX_NEIGHBOURS, len(projected.heights) - 1) or projected.has_many_repeats():
        return plain
    return KnnEvaluator(plain, source, projected)


class PreviewRegions(RegionSolver):
    """For use during a drag: the rule on a coarse grid, with interpolated boundaries.

    It misses regions smaller than a cell. A smooth method is evaluated once, whatever rules follow.
    """

    def labels(self, rule: Rule) -> Bytes:
        if self._is_piecewise_constant and not self._is_smooth:
            return super().labels(rule)
        return rule.decide(self._at_nodes(rule)).astype(np.uint8).reshape(self.grid.height, self.grid.width)

    def outlines(self, rule: Rule, labels: Bytes) -> Outlines:
        def decide(columns: Floats, rows: Floats) -> Ints:
            return self._search_evaluator().decide(rule, columns, rows)

        def by_search(inside: Floats, outside: Floats, sides: Bytes) -> Floats:
            if inside.shape[1] > _MAX_EDGES * max(labels.shape):
                return (inside + outside) / 2
            if not self._is_piecewise_constant:
                return bisected(decide, inside, outside, sides[0], _HALVINGS_ON_CURVES)
            # As two bisections, but in one call, which costs k-NN and forests more than its places do.
            quarter = (outside - inside) / 4
            places = np.concatenate([inside + quarter * each for each in (1, 2, 3)], axis=1)
            first, middle, last = decide(*places).reshape(3, -1) == sides[0]
            return np.asarray(inside + quarter * np.where(middle, last + 2.5, first + 0.5))

        def in_cells(columns: Floats, rows: Floats) -> Ints:
            """Which diagonal of a chequered cell is joined is too small a matter to ask a method again."""
            width = self.grid.width
            corner = rows.astype(np.intp) * width + columns.astype(np.intp)
            if not self._is_smooth:
                return labels.take(corner).astype(np.intp)
            log = self._at_nodes(rule).log[np.add.outer(corner, [0, 1, width, width + 1])]
            return rule.decide(Evidence(log.mean(axis=1)))

        place: LocateBoundary = partial(self._interpolated, rule) if self._is_smooth else by_search
        # All vertices are kept, as simplifying takes longer than drawing them.
        arcs = trace(labels, in_cells)
        points, bounds = arc_vertices(arcs, self.grid, place)
        return Outlines(self.grid.coordinates(*points), bounds, arcs.sides, arcs.ends, len(rule.priors))

    def posteriors(self, rule: Rule) -> Floats:
        return rule.posteriors(self._at_nodes(rule)).reshape(self.grid.height, self.grid.width, -1)

    def _first_pass(self) -> tuple[int, None]:
        # k-NN and trees are slow to evaluate, so their first pass uses every other node.
        return 2, None

    @cached_property
    def _is_smooth(self) -> bool:
        """Whether boundaries can be interpolated. Known populations jump, at the edge of a uniform one."""
        source = self._plain.source
        if not isinstance(source, Classifier):
            return False
        if not self._is_piecewise_constant:
            return True
        if len(source.training.x) <= self.grid.width * self.grid.height:
            return False
        # With more rows than nodes, the steps of k-NN or a forest are finer than a cell; a tree's are not.
        log = self._evidence(2).log
        return bool((log[1:] != log[:-1]).any(axis=1).mean() > _FINE_STEPS)

    def _at_nodes(self, rule: Rule) -> Evidence:
        if self._is_normal:
            return self._once("conics", lambda: conic_evidence(self._plain))
        if self._is_piecewise_constant and self._is_smooth:
            return self._once("averaged", self._averaged)
        # Only kernels have a quicker way for the leaders alone.
        only_leaders = isinstance(self._plain.source, KernelModel) and rule.is_moderate
        return self._once(("nodes", only_leaders), lambda: self._evaluator().at_every_pixel(only_leaders))

    def _averaged(self) -> Evidence:
        """At every node, from the first pass's nodes round it."""
        coarse, shape = self._evidence(2), lattice(self.grid, 2)[0].shape

        def spread(values: Floats) -> Floats:
            values = values.reshape(-1, *shape)
            for axis in (1, 2):
                twice = values.repeat(2, axis)
                values = (twice + np.roll(twice, -1, axis)) / 2
            return values[:, : self.grid.height, : self.grid.width].reshape(len(values), -1).T

        keys = None if coarse.tie_key is None else spread(coarse.tie_key.T)
        return Evidence(np.log(spread(coarse.likelihoods)), keys)

    def _interpolated(self, rule: Rule, inside: Floats, outside: Floats, sides: Bytes) -> Floats:
        columns, rows = np.concatenate([inside, outside], axis=1).astype(np.intp)
        ours, theirs = np.concatenate([sides, sides], axis=1)
        evidence = Evidence(self._at_nodes(rule).log.T.take(rows * self.grid.width + columns, axis=1).T)
        ahead, behind = np.abs(rule.log_advantage(evidence, ours, theirs)).reshape(2, -1)
        with np.errstate(invalid="ignore"):
            share = ahead / (ahead + behind)
        return inside + (outside - inside) * np.where(np.isfinite(ahead + behind + share), share, 0.5)
