"""Curves of constant Mahalanobis distance."""

import numpy as np

from bayescanvas.core.arrays import Floats

_ANGLES = np.linspace(0, 2 * np.pi, 97)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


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
