"""Evaluates a source's evidence at pixel positions of a grid.

Slow evidence is cached, so that dragging a cost or a prior only redoes the decision.
"""

import math
import threading
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.lazy import cached_property
from bayescanvas.methods.base import Classifier
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.distances import Scaling
from bayescanvas.regions.outlines import MAX_HALVINGS
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule

# Columns or rows. Whole numbers are the pixels' centres.
PixelPositions: TypeAlias = Floats | Ints

_MANY_REPEATS = 0.05
# A tree takes as long over one neighbour as a table of all distances does over this many points.
_POINTS_PER_NEIGHBOUR = 16
_INDEX_MASK = (1 << 12) - 1
_MAX_NUMBERS = 1 << 22
# Ascending keys, closed by one that no place has; each key's slot; and the `_stacked` evidence by slot.
_EMPTY: tuple[Ints, Ints, Floats] = np.array([np.iinfo(np.int64).max]), np.zeros(1, np.int32), np.empty(0)


class GridEvaluator:
    """Calls the source directly. Subclasses get the same evidence faster by working in the plane."""

    def __init__(self, source: EvidenceSource, plane: Plane, grid: Grid) -> None:
        self.source, self.plane, self.grid = source, plane, grid

    def evidence(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        """Its tie key may be infinite for classes that have no evidence."""
        return self.exact(columns, rows)

    def at_every_pixel(self, only_leaders: bool) -> Evidence:
        """Row after row. With `only_leaders`, a class that trails by many powers of ten may be overstated."""
        rows, columns = np.indices((self.grid.height, self.grid.width)).reshape(2, -1)
        return self.evidence(columns, rows)

    def exact(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        return self.source.evidence(self.plane.embed(self.grid.coordinates(columns, rows)))

    def decide(
        self, rule: Rule, columns: PixelPositions, rows: PixelPositions, evidence: Evidence | None = None
    ) -> Ints:
        """The labels at the places, from their `evidence` if that is at hand."""
        evidence = evidence or self.evidence(columns, rows)
        labels = rule.decide(evidence)
        if evidence.tie_key is not None:
            keyless = np.flatnonzero(evidence.tie_key[np.arange(len(labels)), labels] == np.inf)
            if len(keyless) and len(tied := keyless[rule.ties(evidence.take(keyless)).sum(axis=1) > 1]):
                labels[tied] = rule.decide(self.exact(columns[tied], rows[tied]))
        return labels


@dataclass(frozen=True, eq=False)
class ProjectedPoints:
    """Training points in orthonormal axes on the plane, in the units of the method's distance.

    `points` is 2×n, and `heights` holds their n squared distances from the plane. The place (column, row)
    is at `steps` · (column, row). `low` and `high` are the corners of a box round the grid.
    """

    points: Floats
    heights: Floats
    steps: Floats
    low: Floats
    high: Floats

    @classmethod
    def of(cls, source: Classifier, unit: float, plane: Plane, grid: Grid, margin: int) -> "ProjectedPoints":
        """Distances are the source's, over `unit`. The box reaches `margin` pixels past the grid."""
        x = source.training.x
        scaling = Scaling.of(x, source.settings.standardize)
        divisors = np.where(scaling.dropped, np.inf, scaling.scale * unit)[:, None]
        axes, steps = np.linalg.qr(plane.directions.T * grid.pixel / divisors)
        origin = plane.embed(grid.coordinates(np.zeros(1), np.zeros(1)))
        offsets = np.subtract(x.T, origin.T, order="C") / divisors
        points = axes.T @ offsets
        heights = ((offsets - axes @ points) ** 2).sum(axis=0) if len(offsets) > 2 else np.zeros(len(x))
        right, top = grid.width + margin, grid.height + margin
        corners = steps @ [[-1, right, -1, right], [-1, -1, top, top]]
        return cls(points, heights, steps, corners.min(axis=1), corners.max(axis=1))

    @property
    def fingerprints(self) -> Floats:
        """n numbers that are equal where the points are."""
        return np.asarray(self.points[0] + np.pi * self.points[1] + np.e * self.heights)

    def has_many_repeats(self) -> bool:
        """Whether many points coincide, as with counts, scores and rounded measurements."""
        return bool(np.mean(np.diff(np.sort(self.fingerprints)) == 0) > _MANY_REPEATS)

    def at(self, columns: PixelPositions, rows: PixelPositions) -> Floats:
        """2×m."""
        return np.asarray(self.steps @ np.array([columns, rows], float))


class ProjectedTree:
    """Finds the points nearest to places on the plane, in three dimensions however many the data have."""

    def __init__(self, points: Floats, heights: Floats) -> None:
        self.size, self._points, self._heights = len(heights), points, heights

    @cached_property
    def _tree(self) -> Any:
        import_locked("scipy.spatial")
        from scipy.spatial import cKDTree

        lifted = np.vstack([self._points, np.sqrt(self._heights)]) if self._heights.any() else self._points
        return cKDTree(lifted.T, balanced_tree=False, compact_nodes=False)

    def nearest(self, at: Floats, count: int) -> tuple[Floats, Ints]:
        """m×count ascending distances from the 2×m `at`, and the points' indices."""
        if self.size <= min(_POINTS_PER_NEIGHBOUR * count, _INDEX_MASK):
            return self._nearest_of_all(at, count)
        queries = np.zeros((at.shape[1], self._tree.m))
        queries[:, :2] = at.T
        distances, indices = self._tree.query(queries, count)
        return distances.reshape(-1, count), indices.reshape(-1, count)

    def _nearest_of_all(self, at: Floats, count: int) -> tuple[Floats, Ints]:
        """Each index is stored in the last bits of its distance, since sorting is quicker than argsort."""
        nearest = np.empty((at.shape[1], count), np.int64)
        for part in chunks(len(nearest), 4 * self.size):
            squares = np.square(at[0, part, None] - self._points[0])
            squares += np.square(at[1, part, None] - self._points[1])
            squares += self._heights
            bits = squares.view(np.int64)
            bits &= ~_INDEX_MASK
            bits |= np.arange(self.size)
            squares.partition(count - 1)
            nearest[part] = bits[:, :count]
        nearest.view(np.float64).sort()
        return np.sqrt((nearest & ~_INDEX_MASK).view(np.float64)), nearest & _INDEX_MASK


class CachingEvaluator(GridEvaluator):
    """Caches by position, on the lattice of the outlines' finest bisection. Thread-safe."""

    def __init__(self, evaluator: GridEvaluator) -> None:
        super().__init__(evaluator.source, evaluator.plane, evaluator.grid)
        self._evaluator, self._lock, self._stored = evaluator, threading.Lock(), _EMPTY
        self._unfiled: list[tuple[PixelPositions, PixelPositions, Evidence]] = []

    def evidence(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        known, slots, store = self._stored
        if len(known) > 1:
            keys = _keys(columns, rows)
            found = np.searchsorted(known, keys)
            values = store.take(slots[found], axis=2)
            if len(missing := np.flatnonzero(known[found] != keys)):
                values[..., missing] = _stacked(self._fresh(columns[missing], rows[missing]))
            return Evidence(*values.transpose(0, 2, 1))
        return self._fresh(columns, rows)

    def _fresh(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        evidence = self._evaluator.evidence(columns, rows)
        self._unfiled.append((columns.copy(), rows.copy(), evidence))
        return evidence

    def next_rule(self) -> None:
        """Files what was computed since the last call. One rule never asks twice, and most are the last."""
        unfiled, self._unfiled = self._unfiled, []
        if unfiled:
            columns, rows, evidence = zip(*unfiled, strict=True)
            keys = _keys(np.concatenate(columns), np.concatenate(rows))
            self._add(keys, np.concatenate([_stacked(each) for each in evidence], axis=2))

    def _add(self, keys: Ints, values: Floats) -> None:
        """A full cache starts again. Readers need no lock, because a slot is written only once."""
        with self._lock:
            full = (len(self._stored[0]) + len(keys)) * math.prod(values.shape[:2]) > _MAX_NUMBERS
            known, slots, old = _EMPTY if full else self._stored
            used, store = len(known) - 1, old
            if used + len(keys) > old.shape[-1] or not used:
                store = np.empty((*values.shape[:2], 2 * (used + len(keys))))
                store[..., :used] = old[..., :used]
            store[..., used : used + len(keys)] = values
            merged = np.concatenate([known, keys])
            # Both parts are in order, or nearly, which a stable sort merges in one pass.
            order = np.argsort(merged, kind="stable")
            slots = np.concatenate([slots, np.arange(used, used + len(keys), dtype=np.int32)])
            self._stored = merged[order], slots[order], store


def _keys(columns: PixelPositions, rows: PixelPositions) -> Ints:
    fineness = 1 << MAX_HALVINGS
    return np.asarray(((rows * fineness).astype(np.int64) << 32) + (columns * fineness).astype(np.int64))


def _stacked(evidence: Evidence) -> Floats:
    """1×K×m evidence, or 2×K×m with its tie keys."""
    return np.array([part.T for part in (evidence.log, evidence.tie_key) if part is not None])
