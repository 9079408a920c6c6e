"""The integrated squared error of a kernel density estimate: ∫f̂² − 2∫f̂f + ∫f²."""

import math

import numpy as np
from msgspec.structs import replace

from bayescanvas.core.arrays import Floats
from bayescanvas.core.imports import import_locked
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.progress import steps
from bayescanvas.theory import components
from bayescanvas.theory.components import Component
from bayescanvas.theory.populations import mixture_weights

_FINE_NODES, _NODES_PER_KERNEL = 2**15, 2**10
_CHUNK_VALUES = 2**18


class SquaredError:
    """ISE of a KDE on one class's `points` against its `mixture`. Exact for normal components."""

    def __init__(self, points: Floats, mixture: tuple[Component, ...]) -> None:
        self._points, self._mixture = points, mixture

    def at(self, widths: Floats) -> float:
        """`widths` are the kernel's standard deviations along each feature."""
        own = _mean_kernel(self._points, self._points, math.sqrt(2) * widths)
        cross = mixture_weights(self._mixture) @ [self._overlap(part, widths) for part in self._mixture]
        return max(float(own - 2 * cross + self._true_square), 0.0)

    @cached_property
    def _true_square(self) -> float:
        weights = mixture_weights(self._mixture)
        return float(
            weights @ np.array([[_product(a, b) for b in self._mixture] for a in self._mixture]) @ weights
        )

    def _overlap(self, part: Component, widths: Floats) -> float:
        """∫f̂·part. Without a closed form, the narrower of kernel and component supplies the nodes."""
        points, covariance = self._points, np.diag(widths**2)
        if part.kind == "normal":
            return _mean_density(_convolved(part, covariance), points)
        if np.linalg.slogdet(part.covariance)[1] < 2 * np.log(widths).sum() + len(widths):
            return _mean_kernel(points, _nodes(part, _NODES_PER_KERNEL), widths)
        offsets = _nodes(
            Component(mean=(0.0,) * len(widths), covariance=_as_tuples(covariance)), _NODES_PER_KERNEL
        )
        blocks = np.array_split(points, len(points) * offsets.size // _CHUNK_VALUES + 1)
        around = ((block[:, None] + offsets).reshape(-1, len(widths)) for block in steps(blocks))
        return float(
            sum(np.exp(components.log_density(part, x)).sum() for x in around) / len(points) / len(offsets)
        )


def _product(first: Component, second: Component) -> float:
    if first.kind == second.kind == "normal":
        return _mean_density(_convolved(first, np.array(second.covariance)), np.array([second.mean]))
    narrow, wide = sorted((first, second), key=lambda part: np.linalg.slogdet(part.covariance)[1])
    return _mean_density(wide, _nodes(narrow, _FINE_NODES))


def _convolved(part: Component, covariance: Floats) -> Component:
    return replace(part, covariance=_as_tuples(covariance + part.covariance))


def _as_tuples(matrix: Floats) -> tuple[tuple[float, ...], ...]:
    return tuple(map(tuple, matrix.tolist()))


def _mean_density(part: Component, x: Floats) -> float:
    return float(np.exp(components.log_density(part, x)).mean())


def _nodes(part: Component, count: int) -> Floats:
    if len(part.mean) > 2:
        return components.sample(part, count, np.random.default_rng(0))
    return components.lattice(part, count, 0.0)


def _mean_kernel(first: Floats, second: Floats, widths: Floats) -> float:
    """The kernel's mean height over all pairs of rows."""
    import_locked("scipy.spatial.distance")
    from scipy.spatial.distance import cdist

    total, rows = 0.0, max(_CHUNK_VALUES // len(second), 1)
    first, second = (first - first[0]) / widths, (second - first[0]) / widths
    for start in steps(range(0, len(first), rows)):
        total += np.exp(
            -0.5 * np.minimum(cdist(first[start : start + rows], second, "sqeuclidean"), 120)
        ).sum()
    return float(total / len(first) / len(second) * np.exp(-np.log(widths * math.sqrt(2 * math.pi)).sum()))
