"""Kernel densities over a grid. Lengths here are in bandwidths.

A round kernel is a product of one factor for each axis, so a matrix product gives a class's density on a
whole lattice, and its logarithm is smooth enough to interpolate. Where that product underflows, the place
is so far from the class that a few of its points hold the whole sum.
"""

from functools import cached_property

import numpy as np

from bayescanvas import progress
from bayescanvas.arrays import Floats, Ints
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.kernel import KernelDensity
from bayescanvas.regions.fields import Field, Flat, FlatTree, Places
from bayescanvas.theory.decision import Evidence

_SPACING = 0.25
_FEWEST_CELLS, _MOST_NODES = 16, 1 << 22
# Two factors at this floor still make a normal number. Sums this far above it are untouched by it.
_LOG_FLOOR, _LOG_TRUSTED = -340.0, -310.0
_REACH = 26.0
# The nearest points are enough once the last of them weighs this little beside the first.
_LOG_NEGLIGIBLE = -10.0
_FIRST_TERMS, _FEW_POINTS = 6, 200

# Rough costs in nanoseconds, which choose between ways to the same answer.
_PRODUCT_COST, _EXP_COST, _NODE_COST, _TREE_COST, _BIN_COST = 0.04, 2.0, 10.0, 150.0, 30.0
_ASKED_PER_PIXEL_OF_SIDE = 40

# From the powers 1, t, t², t³ to the weights of four nodes in a cubic through them.
_CUBIC = np.linalg.inv(np.vander([-1.0, 0.0, 1.0, 2.0], increasing=True)).T


class KernelField(Field):
    def __init__(self, field: Field, source: KernelDensity, flat: Flat) -> None:
        super().__init__(source, field.plane, field.grid)
        self._flat, labels = flat, source.training.labels
        self._class_count = len(source.training.counts)
        members = {
            int(index): np.flatnonzero(labels == index) for index in source.training.counts.nonzero()[0]
        }
        self._classes = {
            index: _Kernels(flat.points.take(rows, axis=1), flat.heights[rows])
            for index, rows in members.items()
        }
        self._low = np.maximum(flat.low, flat.points.min(axis=1) - _REACH)
        self._extent = np.minimum(flat.high, flat.points.max(axis=1) + _REACH) - self._low
        self._lattice = self._make_lattice() if (self._extent > 0).all() else None

    def evidence(self, columns: Places, rows: Places) -> Evidence:
        at = self._flat.at(columns, rows)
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
        cells = np.maximum(np.ceil(self._extent / _SPACING), _FEWEST_CELLS)
        if cells.prod() * len(self._classes) > 3 * _MOST_NODES:
            return None
        # Sharing points out among bins moves a boundary by a small part of a bin.
        pixel = float(np.hypot(*self._flat.steps).min())
        bin_side = min(3 * pixel, max(0.1, min(pixel, _SPACING)))
        plans = [kernels.plan(cells, bin_side) for kernels in self._classes.values()]
        asked = _ASKED_PER_PIXEL_OF_SIDE * max(self.grid.width, self.grid.height)
        if sum(cost for cost, _ in plans) > asked * sum(
            each.cost_of_a_sum() for each in self._classes.values()
        ):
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


class _Kernels:
    """One class's 2×n points, and their squared heights above the plane."""

    def __init__(self, points: Floats, heights: Floats) -> None:
        lowest = heights.min()
        self._points, self._heights = points, heights - lowest
        self._log_share = -lowest / 2 - np.log(len(heights))
        self._low, self._extent = points.min(axis=1), np.ptp(points, axis=1)

    @cached_property
    def _tree(self) -> FlatTree:
        return FlatTree(self._points, self._heights)

    def cost_of_a_sum(self) -> float:
        count = len(self._heights)
        if count <= _FEW_POINTS:
            return 2 * _EXP_COST * count
        # About 200 square bandwidths hold the terms that count, at the densest spots.
        return _TREE_COST * min(count, _FIRST_TERMS + 200 * count / float((self._extent + 1).prod()))

    def plan(self, cells: Floats, bin_side: float) -> tuple[float, float | None]:
        """The cost of `on_lattice`, and the side of bin to give it, if bins are cheaper."""
        count, bins = len(self._heights), self._extent / bin_side + 2
        direct = count * (_EXP_COST * cells.sum() + _PRODUCT_COST * cells.prod())
        products = cells[0] * bins[1] * (bins[0] + cells[1])
        binned = (
            _BIN_COST * count + _NODE_COST * bins.prod() + _EXP_COST * bins @ cells + _PRODUCT_COST * products
        )
        use_bins = binned < direct and bins.prod() <= _MOST_NODES
        return _NODE_COST * cells.prod() + (binned if use_bins else direct), bin_side if use_bins else None

    def on_lattice(self, xs: Floats, ys: Floats, bin_side: float | None) -> Floats:
        if bin_side is None:
            sums = np.zeros((len(xs), len(ys)))
            for part in chunks(len(self._heights), len(xs) + len(ys), 256):
                x, y = self._points[:, part]
                sums += _factors(xs, x, self._heights[part]) @ _factors(ys, y).T
        else:
            sums = self._binned_sums(xs, ys, bin_side)
        log = np.log(np.maximum(sums, np.exp(_LOG_FLOOR)))
        return np.where(log > _LOG_TRUSTED, log + self._log_share, np.nan)

    def _binned_sums(self, xs: Floats, ys: Floats, side: float) -> Floats:
        """Each point is shared among four bins, which keeps its mean, and the kernel narrows to keep its variance."""
        scaled = (self._points - self._low[:, None]) / side
        corner = scaled.astype(int)
        width, height = corner.max(axis=1) + 2
        across, up = scaled - corner
        first = corner[0] * height + corner[1]
        weights = _floored_exp(-0.5 * self._heights)
        masses = np.zeros(width * height)
        for column, share in ((0, weights * (1 - across)), (height, weights * across)):
            np.add.at(masses, first + column, share * (1 - up))
            np.add.at(masses, first + column + 1, share * up)
        narrowing = 1 / np.sqrt(1 - side**2 / 6)
        along_x = _factors((xs - self._low[0]) * narrowing, np.arange(width) * (side * narrowing))
        along_y = _factors((ys - self._low[1]) * narrowing, np.arange(height) * (side * narrowing))
        partial = np.maximum(along_x @ masses.reshape(width, height), np.exp(_LOG_FLOOR))
        return np.asarray(partial @ along_y.T * narrowing**2)

    def log_mean(self, at: Floats, terms: int = _FIRST_TERMS) -> Floats:
        """The log density at 2×m places, from as many of the nearest points as matter."""
        count, log = len(self._heights), np.empty(at.shape[1])
        everything = count <= max(_FEW_POINTS, 16 * terms)
        unfinished: list[Ints] = []
        for part in chunks(len(log), count if everything else terms):
            if everything:
                squares = (self._points[0, :, None] - at[0, part]) ** 2
                squares += (self._points[1, :, None] - at[1, part]) ** 2
                squares += self._heights[:, None]
            else:
                squares = np.square(self._tree.nearest(at[:, part], terms)[0].T, order="C")
                unfinished.append(part.start + np.flatnonzero(squares[0] - squares[-1] > 2 * _LOG_NEGLIGIBLE))
            nearest = squares.min(axis=0)
            squares -= nearest
            squares *= -0.5
            log[part] = np.log(_floored_exp(squares).sum(axis=0)) - nearest / 2 + self._log_share
        if unfinished and len(again := np.concatenate(unfinished)):
            log[again] = self.log_mean(at[:, again], 4 * terms)
        return log


def _factors(nodes: Floats, points: Floats, heights: Floats | float = 0.0) -> Floats:
    """nodes×points values of the kernel along one axis."""
    exponents = np.square(nodes[:, None] - points)
    exponents += heights
    exponents *= -0.5
    return _floored_exp(exponents)


def _floored_exp(exponents: Floats) -> Floats:
    """In place. The floor keeps clear of subnormal numbers, which are slow."""
    return np.asarray(np.exp(np.maximum(exponents, _LOG_FLOOR, out=exponents), out=exponents))
