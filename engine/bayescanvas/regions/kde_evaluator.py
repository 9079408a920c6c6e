"""Kernel densities over a grid, interpolated from a lattice. Lengths here are in bandwidths.

A round kernel is a product of one factor for each axis, so a matrix product gives the sum on a whole
lattice. Where that underflows, the place is so far from the class that a few points hold the whole sum.
"""

import numpy as np

from bayescanvas.core import progress
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.lazy import cached_property
from bayescanvas.methods.base import KernelModel
from bayescanvas.methods.chunks import chunks
from bayescanvas.regions.evaluator import GridEvaluator, PixelPositions, ProjectedPoints, ProjectedTree
from bayescanvas.theory.decision import Evidence

# Two factors at this floor still make a normal number. Sums this far above it are untouched by it.
_LOG_FLOOR, _LOG_TRUSTED = -340.0, -310.0
# A lead that no moderate cost or prior overturns.
_LOG_LEAD = 60.0
# No lattice is trusted further than this from every point.
MAX_LATTICE_DISTANCE = 26.0
_MIN_BINS, _MAX_BINS = 32, 1 << 22
# The nearest points are enough once the last of them weighs this little beside the first.
_LOG_NEGLIGIBLE = -10.0
_FIRST_TERMS, _FEW_POINTS, _POINTS_PER_TERM = 6, 500, 60
# Rough costs in nanoseconds, which choose between ways to the same answer.
_PRODUCT_COST, _EXP_COST, _NODE_COST, _TREE_COST, _BIN_COST = 0.04, 2.0, 10.0, 150.0, 30.0
# At this spacing, a cubic through the log densities places boundaries within a small part of a pixel.
_SPACING = 0.25
_MIN_CELLS, _MAX_NODES = 16, 10_000_000
_QUERIES_PER_SIDE_PIXEL = 60

# From the powers 1, t, t², t³ to the weights of four nodes in a cubic through them.
_CUBIC = np.linalg.inv(np.vander([-1.0, 0.0, 1.0, 2.0], increasing=True)).T


class KernelSum:
    """One class's 2×n points, and their squared heights above the plane. A point may count many times."""

    def __init__(self, points: Floats, heights: Floats, counts: Ints) -> None:
        heights = heights - 2 * np.log(counts)
        lowest = heights.min()
        self._points, self._heights = points, heights - lowest
        self.log_share = -lowest / 2 - np.log(counts.sum())
        self._low, self._extent = points.min(axis=1), np.ptp(points, axis=1)

    @cached_property
    def _tree(self) -> ProjectedTree:
        return ProjectedTree(self._points, self._heights)

    @property
    def are_few(self) -> bool:
        return len(self._heights) <= _FEW_POINTS

    def query_cost(self) -> float:
        count = len(self._heights)
        if self.are_few:
            return _EXP_COST * count
        # About 200 square bandwidths hold the terms that count, at the densest spots.
        return _TREE_COST * min(count, _FIRST_TERMS + 200 * count / float((self._extent + 1).prod()))

    def plan(self, cells: Floats, bin_side: float) -> tuple[float, float | None]:
        """The cost of `on_lattice`, and the side of bin to give it, if bins are cheaper."""
        # Under a very wide kernel, classes differ only by what happens within a small part of it.
        bin_side = min(bin_side, float(self._extent.max()) / _MIN_BINS) or bin_side
        count, bins = len(self._heights), self._extent / bin_side + 2
        direct = count * (_EXP_COST * cells.sum() + _PRODUCT_COST * cells.prod())
        products = cells[0] * bins[1] * (bins[0] + cells[1])
        binned = (
            _BIN_COST * count + _NODE_COST * bins.prod() + _EXP_COST * bins @ cells + _PRODUCT_COST * products
        )
        use_bins = not self.are_few and binned < direct and bins.prod() <= _MAX_BINS
        return _NODE_COST * cells.prod() + (binned if use_bins else direct), bin_side if use_bins else None

    def on_lattice(self, xs: Floats, ys: Floats, bin_side: float | None) -> Floats:
        """xs×ys log densities, NaN where they underflow."""
        if bin_side is None:
            sums: Floats = np.zeros((len(xs), len(ys)))
            for part in chunks(len(self._heights), len(xs) + len(ys), 256):
                x, y = self._points[:, part]
                sums += _factors(xs, x, self._heights[part]) @ _factors(ys, y).T
        else:
            sums = self._binned_sums(xs, ys, bin_side)
        log = np.log(np.maximum(sums, np.exp(_LOG_FLOOR)))
        return np.where(log > _LOG_TRUSTED, log + self.log_share, np.nan)

    def _binned_sums(self, xs: Floats, ys: Floats, side: float) -> Floats:
        """A quadratic spline spreads each point over nine bins.

        That keeps its mean and always adds the same variance, which a narrower kernel takes back.
        """
        scaled = (self._points - self._low[:, None]) / side
        nearest = np.rint(scaled)
        off, corner = scaled - nearest, nearest.astype(int)
        across, up = np.stack([(0.5 - off) ** 2 / 2, 0.75 - off**2, (0.5 + off) ** 2 / 2], axis=1)
        across *= _floored_exp(-0.5 * self._heights)
        width, height = corner.max(axis=1) + 3
        first, masses = corner[0] * height + corner[1], np.zeros(width * height)
        for column, row in np.ndindex(3, 3):
            np.add.at(masses[column * height + row :], first, across[column] * up[row])
        narrowing = 1 / np.sqrt(1 - side**2 / 4)
        along_x = _factors((xs - self._low[0] + side) * narrowing, np.arange(width) * (side * narrowing))
        along_y = _factors((ys - self._low[1] + side) * narrowing, np.arange(height) * (side * narrowing))
        partial = np.maximum(along_x @ masses.reshape(width, height), np.exp(_LOG_FLOOR))
        return np.asarray(partial @ along_y.T * narrowing**2)

    def log_mean(self, at: Floats, terms: int = _FIRST_TERMS) -> Floats:
        """The log density at 2×m places, from as many of the nearest points as matter."""
        if len(self._heights) <= max(_FEW_POINTS, _POINTS_PER_TERM * terms):
            return self._log_mean_of_all(at)
        log, unfinished = np.empty(at.shape[1]), np.empty(at.shape[1], bool)
        for part in chunks(len(log), terms):
            exponents = -0.5 * np.square(self._tree.nearest(at[:, part], terms)[0].T, order="C")
            unfinished[part] = exponents[-1] - exponents[0] > _LOG_NEGLIGIBLE
            log[part] = _log_sum(exponents) + self.log_share
        if unfinished.any():
            log[unfinished] = self.log_mean(at[:, unfinished], 4 * terms)
        return log

    def _log_mean_of_all(self, at: Floats) -> Floats:
        """With −½|q − p|² expanded, so that one matrix product gives every exponent."""
        middle = (self._low + self._extent / 2)[:, None]
        points, places = self._points - middle, np.vstack([at - middle, np.ones(at.shape[1])])
        terms = np.vstack([points, -0.5 * ((points**2).sum(axis=0) + self._heights)]).T
        log: Floats = self.log_share - 0.5 * (places[:2] ** 2).sum(axis=0)
        for part in chunks(len(log), len(terms), 16):
            log[part] += _log_sum(terms @ places[:, part])
        return log


def _log_sum(exponents: Floats) -> Floats:
    """log Σ exp down each column, which it overwrites. Single precision will do for each term."""
    greatest = exponents.max(axis=0)
    exponents -= greatest
    terms = np.maximum(exponents, -60.0, out=exponents).astype(np.float32)
    # Where two classes share their nearest point, the faint terms decide, so the sum must keep them.
    return np.asarray(greatest + np.log(np.exp(terms, out=terms).sum(axis=0, dtype=float)))


def _factors(nodes: Floats, points: Floats, heights: Floats | float = 0.0) -> Floats:
    """nodes×points values of the kernel along one axis."""
    exponents = np.square(nodes[:, None] - points)
    exponents += heights
    exponents *= -0.5
    return _floored_exp(exponents)


def _floored_exp(exponents: Floats) -> Floats:
    """In place. The floor keeps clear of subnormal numbers, which are slow."""
    return np.asarray(np.exp(np.maximum(exponents, _LOG_FLOOR, out=exponents), out=exponents))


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
        self._may_interpolate = (self._extent > 0).all() and not delicate

    def evidence(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        at = self._projected.at(columns, rows)
        log = np.full((self._class_count, len(rows)), -np.inf)
        present = list(self._classes)
        if self._lattice is None:
            log[present] = np.nan
        else:
            for part in chunks(len(rows), 16):
                log[present, part] = self._interpolate(self._lattice, at[:, part])
        return self._completed(log, at)

    def at_every_pixel(self, only_leaders: bool) -> Evidence:
        """Where the pixels lie along the kernel's axes, they are a lattice themselves."""
        (across, skew), (_, up) = self._projected.steps
        if skew or not self._may_interpolate or not all(each.are_few for each in self._classes.values()):
            return super().at_every_pixel(only_leaders)
        xs, ys = across * np.arange(self.grid.width), up * np.arange(self.grid.height)
        layers = np.full((self._class_count, len(ys), len(xs)), -np.inf)
        for index, kernels in self._classes.items():
            layers[index] = kernels.on_lattice(xs, ys, None).T
        log = layers.reshape(len(layers), -1)
        if not (unknown := np.isnan(log)).any():
            return Evidence(log.T)
        if only_leaders:
            bound = _LOG_TRUSTED + max(kernels.log_share for kernels in self._classes.values())
            log[unknown & (np.fmax.reduce(log) > bound + _LOG_LEAD)] = bound
        return self._completed(log, np.reshape(np.meshgrid(xs, ys), (2, -1)))

    def _completed(self, log: Floats, at: Floats) -> Evidence:
        """Sums the nearest points where the K×m `log` is NaN."""
        for index, kernels in self._classes.items():
            if len(far := np.flatnonzero(np.isnan(log[index]))):
                log[index, far] = kernels.log_mean(at.take(far, axis=1))
        return Evidence(log.T)

    @cached_property
    def _lattice(self) -> Floats | None:
        """Classes×nodes×nodes log densities, NaN where they underflow; None if a lattice would not pay."""
        cells = np.maximum(np.ceil(self._extent / _SPACING), _MIN_CELLS)
        if not self._may_interpolate or cells.prod() * len(self._classes) > _MAX_NODES:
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
