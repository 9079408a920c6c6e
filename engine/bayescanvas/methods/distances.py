"""Standardised features, and squared distances to every training point, for the methods that need them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.lazy import cached_property
from bayescanvas.methods.chunks import chunks
from bayescanvas.theory.covariance import centred, rounding_variance

# Above this many features a matrix product beats taking differences.
_FEW_FEATURES = 8
# The product's rounding is a share of |x|², so results under this share of it are redone.
_TRUSTED_SHARE = 1e-3
_PRODUCT_CELLS = 1 << 21


@dataclass(frozen=True, eq=False)
class Scaling:
    """p centres and p divisors. A `dropped` feature has divisor 1 and counts for nothing."""

    centre: Floats
    scale: Floats
    dropped: Bools

    @classmethod
    def of(cls, x: Floats, standardize: bool) -> "Scaling":
        """With `standardize`, divides by the standard deviations and drops the constant features."""
        centre, deviations = centred(x)
        if not standardize:
            return cls(centre, np.ones(len(centre)), np.zeros(len(centre), bool))
        variances = np.einsum("pn,pn->p", deviations, deviations) / max(len(x) - 1, 1)
        dropped = variances <= rounding_variance(centre)
        return cls(centre, np.where(dropped, 1.0, np.sqrt(variances)), dropped)

    def apply(self, x: Floats) -> Floats:
        # Feature by feature, since NumPy is slow along a short last axis.
        scaled = np.empty(x.shape)
        np.subtract(x.T, self.centre[:, None], out=scaled.T, order="C")
        np.divide(scaled.T, np.where(self.dropped, np.inf, self.scale)[:, None], out=scaled.T, order="C")
        return scaled


def uses_product(points: Floats) -> bool:
    """Whether a PointTable gets its distances from a matrix product."""
    return bool(points.shape[1] > _FEW_FEATURES)


class PointTable:
    """The training points, grouped by class."""

    def __init__(self, points: Floats, labels: Ints) -> None:
        order = np.argsort(labels, kind="stable")
        self._points = points.take(order, axis=0)
        self.labels = labels[order]
        self.column_of_row = np.empty_like(order)
        self.column_of_row[order] = np.arange(len(order))
        counts = np.bincount(labels)
        ends = counts.cumsum()
        self.columns_of_class = {
            index: slice(ends[index] - counts[index], ends[index]) for index in counts.nonzero()[0].tolist()
        }

    @cached_property
    def _factor(self) -> Floats:
        """(−2q, 1, |q|²) times this is |q − x|² for each point x."""
        lengths = np.einsum("np,np->n", self._points, self._points)
        return np.vstack([self._points.T, lengths, np.ones(len(lengths))])

    def squared_distances(self, queries: Floats, skip: Ints | None) -> Iterator[tuple[slice, Floats]]:
        """Slices of the queries, each with its distances to all points.

        `skip` gives for each query a training row to leave out, whose distance is then infinite.
        """
        count = len(self._points)
        least = min(_PRODUCT_CELLS // count + 1, 128) if uses_product(queries) else 1
        for rows in chunks(len(queries), count, least):
            squares = self._between(queries[rows])
            if skip is not None:
                squares[np.arange(len(squares)), self.column_of_row[skip[rows]]] = np.inf
            yield rows, squares

    def _between(self, queries: Floats) -> Floats:
        if not uses_product(queries):
            return _differences(queries, self._points)
        lengths = np.einsum("mp,mp->m", queries, queries)[:, None]
        squares: Floats = np.hstack([-2 * queries, np.ones_like(lengths), lengths]) @ self._factor
        close = np.flatnonzero(squares <= _TRUSTED_SHARE * lengths)
        if len(close) * queries.shape[1] > squares.size:
            return _differences(queries, self._points)
        query, point = np.divmod(close, len(self._points))
        squares[query, point] = ((queries[query] - self._points[point]) ** 2).sum(axis=1)
        return squares


def _differences(queries: Floats, points: Floats) -> Floats:
    import_locked("scipy.spatial.distance")
    from scipy.spatial.distance import cdist

    return np.asarray(cdist(queries, points, "sqeuclidean"))
