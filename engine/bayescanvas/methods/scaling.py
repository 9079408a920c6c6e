"""Centring and standardisation of features, for the methods that measure distances."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Bools, Floats
from bayescanvas.theory.covariance import centred, rounding_variance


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
