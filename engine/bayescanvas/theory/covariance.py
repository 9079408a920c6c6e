"""Class means and covariances, whitening, and a rank test that is invariant to units and origin."""

import math
from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.limits import MAX_MAGNITUDE

# A feature is a combination of others when they leave less than this share of its variance unexplained.
RANK_TOLERANCE = 1e-10
_ROUNDING = 4 * float(np.finfo(float).eps)


@dataclass(frozen=True, eq=False)
class Moments:
    """K counts, K×p means (NaN for an empty class) and K×p×p sums of squares and products about them."""

    counts: Ints
    means: Floats
    scatters: Floats

    @classmethod
    def of(cls, x: Floats, labels: Ints, class_count: int) -> "Moments":
        counts = np.zeros(class_count, np.intp)
        means = np.full((class_count, x.shape[1]), np.nan)
        scatters = np.zeros((class_count, x.shape[1], x.shape[1]))
        for index in range(class_count):
            if len(rows := (labels == index).nonzero()[0]):
                counts[index] = len(rows)
                means[index], deviations = centred(x.take(rows, axis=0))
                scatters[index] = deviations @ deviations.T
        return cls(counts, means, scatters)

    def select(self, features: Ints) -> "Moments":
        if len(features) == self.means.shape[1]:
            return self
        return Moments(self.counts, self.means[:, features], self.scatters[:, features[:, None], features])

    @cached_property
    def present(self) -> Ints:
        """The classes that have rows."""
        return self.counts.nonzero()[0]

    @cached_property
    def dof(self) -> int:
        """n − K, counting only the classes that have rows."""
        return int(self.counts.sum()) - len(self.present)

    @cached_property
    def covariances(self) -> Floats:
        """K×p×p, with divisor n_i − 1; NaN for a class of under two rows."""
        return self.scatters / np.where(self.counts > 1, self.counts - 1, np.nan)[:, None, None]

    @cached_property
    def pooled(self) -> Floats:
        """p×p, with divisor n − K; NaN when no class has two rows."""
        return np.asarray(self.scatters.sum(axis=0) / (self.dof or np.nan))

    @cached_property
    def centre(self) -> Floats:
        """The mean of all rows."""
        means, counts = self.means[self.present], self.counts[self.present]
        return np.asarray(means[0] + counts @ (means - means[0]) / counts.sum())

    @cached_property
    def total(self) -> Floats:
        """The p×p covariance of all rows, whatever their class."""
        offsets, counts = self.means[self.present] - self.centre, self.counts[self.present]
        scatter = self.scatters.sum(axis=0) + (offsets.T * counts) @ offsets
        return np.asarray(scatter / max(counts.sum() - 1, 1))

    @cached_property
    def magnitude(self) -> Floats:
        """How large each feature's values are, which tells how finely they were rounded."""
        return np.asarray(np.abs(self.means[self.present]).max(axis=0))

    @cached_property
    def pooled_whitening(self) -> "Whitening | None":
        """None when the pooled covariance is singular."""
        return whitening(self.pooled, self.magnitude) if self.dof >= self.means.shape[1] else None


def centred(x: Floats) -> tuple[Floats, Floats]:
    """The mean of the n×p rows `x`, and their deviations from it as p×n."""
    # Taking off one row first keeps a large offset out of the sum, and leaves a constant exactly 0.
    deviations = np.subtract(x.T, x[0][:, None], order="C", dtype=float)
    shift = deviations.sum(axis=1) / len(x)
    deviations -= shift[:, None]
    return x[0] + shift, deviations


def rounding_variance(magnitude: Floats) -> Floats:
    """The variance up to which values of this size count as constant."""
    return np.asarray((_ROUNDING * magnitude) ** 2 + MAX_MAGNITUDE**-2)


def _least_variance(variances: Floats, magnitude: Floats) -> Floats:
    return RANK_TOLERANCE * variances + rounding_variance(magnitude)


@dataclass(frozen=True, eq=False)
class Whitening:
    """A factor of a covariance Σ: |matrix · v|² = vᵀΣ⁻¹v."""

    matrix: Floats
    log_determinant: float

    @classmethod
    def of(cls, covariance: Floats) -> "Whitening":
        """For a covariance that is known to be positive definite."""
        if len(covariance) == 2:
            # Written out, since on the plane the calls to LAPACK would take a third of a fit.
            (first, _), (product, second) = covariance.tolist()
            if not (first > 0 and (rest := second - (slope := product / first) * product) > 0):
                raise np.linalg.LinAlgError
            matrix = [[first**-0.5, 0.0], [-slope * rest**-0.5, rest**-0.5]]
            return cls(np.array(matrix), math.log(first) + math.log(rest))
        lower = np.linalg.cholesky(covariance)
        pivots = lower.diagonal()
        return cls(np.linalg.inv(lower / pivots[:, None]) / pivots, 2 * float(np.log(pivots).sum()))


def whitening(covariance: Floats, magnitude: Floats) -> Whitening | None:
    """None when some feature hardly varies once the others are known."""
    least = _least_variance(covariance.diagonal(), magnitude)
    if not (covariance.diagonal() > least).all():
        return None
    try:
        factor = Whitening.of(covariance)
    except np.linalg.LinAlgError:
        return None
    precisions = (factor.matrix**2).sum(axis=0)
    return factor if (precisions * least).max() < 1 else None


def independent_features(covariance: Floats, magnitude: Floats) -> Ints:
    """The features that are neither constant nor a combination of earlier ones."""
    if whitening(covariance, magnitude) is not None:
        return np.arange(len(covariance))
    least = _least_variance(covariance.diagonal(), magnitude)
    matrix = np.zeros_like(covariance)
    precisions = np.zeros(len(covariance))
    for feature in range(len(covariance)):
        explained = matrix @ covariance[feature]
        residual = covariance[feature, feature] - explained @ explained
        if residual > least[feature]:
            row = -explained @ matrix
            row[feature] = 1
            row /= np.sqrt(residual)
            if ((precisions + row**2) * least).max() < 1:
                matrix[feature] = row
                precisions += row**2
    return precisions.nonzero()[0]
