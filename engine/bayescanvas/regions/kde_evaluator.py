"""Kernel densities over a grid, interpolated from a lattice. Lengths here are in bandwidths."""

import numpy as np

from bayescanvas.core import progress
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.methods.base import KernelModel
from bayescanvas.methods.chunks import chunks
from bayescanvas.regions.evaluator import GridEvaluator, PixelPositions, ProjectedPoints
from bayescanvas.regions.kernel_sum import MAX_LATTICE_DISTANCE, KernelSum
from bayescanvas.theory.decision import Evidence

# At this spacing, a cubic through the log densities places boundaries within a small part of a pixel.
_SPACING = 0.25
_MIN_CELLS, _MAX_NODES = 16, 10_000_000
_QUERIES_PER_SIDE_PIXEL = 60

# From the powers 1, t, t², t³ to the weights of four nodes in a cubic through them.
_CUBIC = np.linalg.inv(np.vander([-1.0, 0.0, 1.0, 2.0], increasing=True)).T


class KdeEvaluator(GridEvaluator):
    def __init__(self, evaluator: GridEvaluator, source: KernelModel, projected: ProjectedPoints) -> None:
        super().__init__(source, evaluator.plane, evaluator.grid)
        self._projected, self._class_count = projected, len(source.training.counts)
        repeats = projected.has_many_repeats()
        self._classes = {
            int(index): _kernels(projected, np.flatnonzero(source.training.labels == index), repeats)
            for index in source.training.counts.nonzero()[0]
        }
        # Round a point that classes share, their densities differ by less than interpolation errs.
        delicate = repeats and all(kernels.are_few for kernels in self._classes.values())
        self._low = np.maximum(projected.low, projected.points.min(axis=1) - MAX_LATTICE_DISTANCE)
        high = np.minimum(projected.high, projected.points.max(axis=1) + MAX_LATTICE_DISTANCE)
        self._extent = high - self._low
        self._lattice = self._make_lattice() if (self._extent > 0).all() and not delicate else None

    def evidence(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        at = self._projected.at(columns, rows)
        log = np.full((self._class_count, len(rows)), -np.inf)
        present = list(self._classes)
        if self._lattice is None:
            log[present] = np.nan
        else:
            for part in chunks(len(rows), 16):
                log[present, part] = self._interpolate(self._lattice, at[:, part])
        for index, kernels in self._classes.items():
            if len(far := np.flatnonzero(np.isnan(log[index]))):
                log[index, far] = kernels.log_mean(at.take(far, axis=1))
        return Evidence(log.T)

    def _make_lattice(self) -> Floats | None:
        """Classes×nodes×nodes log densities, NaN where they underflow; None if a lattice would not pay."""
        cells = np.maximum(np.ceil(self._extent / _SPACING), _MIN_CELLS)
        if cells.prod() * len(self._classes) > _MAX_NODES:
            return None
        # Sharing points out among bins moves a boundary by a small part of a bin.
        pixel = float(np.hypot(*self._projected.steps).min())
        bin_side = min(3 * pixel, max(0.1, min(2 * pixel, _SPACING)))
        plans = [kernels.plan(cells, bin_side) for kernels in self._classes.values()]
        asked = _QUERIES_PER_SIDE_PIXEL * max(self.grid.width, self.grid.height)
        if sum(cost for cost, _ in plans) > asked * sum(each.query_cost() for each in self._classes.values()):
            return None
        xs, ys = (
            low + np.arange(-1, count + 2) * (extent / count)
            for low, extent, count in zip(self._low, self._extent, cells, strict=True)
        )
        work = list(zip(self._classes.values(), plans, strict=True))
        return np.array([kernels.on_lattice(xs, ys, side) for kernels, (_, side) in progress.steps(work)])

    def _interpolate(self, lattice: Floats, at: Floats) -> Floats:
        """Classes×m values of the bicubic through the nodes round each place; NaN outside the lattice."""
        cells = np.array(lattice.shape[1:])[:, None] - 3
        scaled = (at - self._low[:, None]) * (cells / self._extent[:, None])
        inside = ((scaled >= 0) & (scaled < cells)).all(axis=0)
        scaled *= inside
        corner = scaled.astype(int)
        t = scaled - corner
        across, up = _CUBIC @ np.stack([np.ones_like(t), t, t * t, t * t * t], axis=1)
        height = lattice.shape[2]
        block = (np.arange(4)[:, None] * height + np.arange(4)).reshape(-1, 1)
        nodes = block + (corner[0] * height + corner[1])
        weights = (across[:, None] * up).reshape(16, -1)
        values = np.array([np.einsum("nm,nm->m", weights, layer.take(nodes)) for layer in lattice])
        values[:, ~inside] = np.nan
        return values


def _kernels(projected: ProjectedPoints, rows: Ints, merge_repeats: bool) -> KernelSum:
    counts: Ints = np.ones(len(rows), int)
    if merge_repeats:
        _, first, counts = np.unique(projected.fingerprints[rows], return_index=True, return_counts=True)
        rows = rows[first]
    return KernelSum(projected.points.take(rows, axis=1), projected.heights[rows], counts)
