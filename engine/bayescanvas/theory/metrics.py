"""Distances from a class's mean, and the means and covariances of mixtures."""

import math
from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.theory.components import Component
from bayescanvas.theory.covariance import Whitening
from bayescanvas.theory.populations import mixture_weights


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
