"""Evaluates a source's evidence at pixel positions of a grid."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.methods.base import Classifier
from bayescanvas.methods.scaling import Scaling
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule

# Columns or rows. Whole numbers are the pixels' centres.
PixelPositions: TypeAlias = Floats | Ints

_MANY_REPEATS = 0.05


class GridEvaluator:
    """Calls the source directly. Subclasses get the same evidence faster by working in the plane."""

    def __init__(self, source: EvidenceSource, plane: Plane, grid: Grid) -> None:
        self.source, self.plane, self.grid = source, plane, grid

    def evidence(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        """Its tie key may be infinite for classes that have no evidence."""
        return self.exact(columns, rows)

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
        import_locked("scipy.spatial")
        from scipy.spatial import cKDTree

        self.size = len(heights)
        lifted = np.vstack([points, np.sqrt(heights)]) if heights.any() else points
        self._tree = cKDTree(lifted.T, balanced_tree=False, compact_nodes=False)

    def nearest(self, at: Floats, count: int) -> tuple[Floats, Ints]:
        """m×count ascending distances from the 2×m `at`, and the points' indices."""
        queries = np.zeros((at.shape[1], self._tree.m))
        queries[:, :2] = at.T
        distances, indices = self._tree.query(queries, count)
        return distances.reshape(-1, count), indices.reshape(-1, count)
