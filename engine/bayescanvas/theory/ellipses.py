"""Curves of constant Mahalanobis distance."""

import numpy as np

from bayescanvas.arrays import Floats

_ANGLES = np.linspace(0, 2 * np.pi, 97)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def ellipse(mean: Floats, covariance: Floats, distance: float = 1.0) -> Floats:
    """A closed curve, v×2, at `distance` from the mean. A singular covariance gives a segment."""
    deviations = np.sqrt(np.diag(covariance))
    product = deviations.prod()
    correlation = np.clip(covariance[0, 1] / product, -1, 1) if product > 0 else 0.0
    factor = np.array([[1, 0], [correlation, np.sqrt(1 - correlation**2)]]) * deviations[:, None]
    return np.asarray(mean + distance * _CIRCLE @ factor.T)
