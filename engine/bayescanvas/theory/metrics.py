"""Mahalanobis distances and their ellipses, and the means and covariances of mixtures."""

import math
from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.theory.components import Component
from bayescanvas.theory.covariance import Whitening
from bayescanvas.theory.populations import mixture_weights

_ANGLES = np.linspace(0, 2 * np.pi, 97)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


@dataclass(frozen=True, eq=False)
class Metric:
    """d(x) = |matrix·(x − mean)|. `variance` is the mean variance of the features that it uses."""

    mean: Floats
    matrix: Floats
    log_determinant: float
    variance: float

    @classmethod
    def of(cls, mean: Floats, covariance: Floats, kept: Ints) -> "Metric":
        """The covariance of the `kept` features must be positive definite. The others count for nothing."""
        block = covariance[np.ix_(kept, kept)]
        factor, matrix = Whitening.of(block), np.zeros((len(kept), len(mean)))
        matrix[:, kept] = factor.matrix
        return cls(mean, matrix, factor.log_determinant, float(block.diagonal().mean()))

    @classmethod
    def round(cls, mean: Floats, variance: float) -> "Metric":
        """Euclidean distance, in units of √variance."""
        return cls(mean, np.eye(len(mean)) / math.sqrt(variance), len(mean) * math.log(variance), variance)

    def distance(self, item: Floats) -> float:
        return math.hypot(*(self.matrix @ (item - self.mean)))


def mixture_moments(mixture: tuple[Component, ...]) -> tuple[Floats, Floats]:
    weights, means = mixture_weights(mixture), np.array([part.mean for part in mixture])
    mean = means[0] + weights @ (means - means[0])
    within = np.tensordot(weights, np.array([part.covariance for part in mixture]), 1)
    return mean, within + ((means - mean).T * weights) @ (means - mean)


def ellipse(mean: Floats, covariance: Floats, distance: float = 1.0) -> Floats:
    """A closed curve, v×2, at `distance` from the mean. A singular covariance gives a segment."""
    deviations = np.sqrt(np.diag(covariance))
    product = deviations.prod()
    correlation = np.clip(covariance[0, 1] / product, -1, 1) if product > 0 else 0.0
    factor = np.array([[1, 0], [correlation, np.sqrt(1 - correlation**2)]]) * deviations[:, None]
    return np.asarray(mean + distance * _CIRCLE @ factor.T)


def half_axes(covariance: Floats, units: Floats) -> Floats:
    """d×d: in its columns, the half-axes at distance 1, which are square on a screen with these `units`."""
    variances, directions = np.linalg.eigh(covariance / units / units[:, None])
    return np.asarray(units[:, None] * directions * np.sqrt(np.maximum(variances, 1e-14 * variances[-1])))


def stretch_to(axes: Floats, moved: int, tip: Floats, units: Floats) -> Floats:
    """The d×d map that takes the half-axis `moved` to `tip`. The other turns with it and keeps its length."""
    before, target = axes / units[:, None], tip / units
    after = np.empty_like(before)
    after[:, moved] = target
    if len(before) == 2:
        across = np.array([-target[1], target[0]]) / np.hypot(*target)
        handed = np.sign(np.linalg.det(before)) * (-1) ** moved
        after[:, 1 - moved] = handed * across * np.hypot(*before[:, 1 - moved])
    return np.asarray(units[:, None] * (after @ np.linalg.inv(before)) / units)
