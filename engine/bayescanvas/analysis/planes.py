"""The plane or line that each kind of view shows, in the space of its model's features."""

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import memoize
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import TrainingSet
from bayescanvas.regions.plane import Plane
from bayescanvas.theory.covariance import Moments

_RANK_TOLERANCE = 1e-10


@memoize(8)
def slice_plane(axes: tuple[int, ...], held: tuple[float, ...]) -> Plane:
    return Plane.of_features(axes, np.array(held))


@memoize(4)
def fisher_plane(training: TrainingSet, dimension: int) -> Plane:
    """The directions that best separate the class means, scaled to a pooled variance of 1.

    Two classes have one such direction; the second is then the widest that is uncorrelated with it.
    """
    centre, scale = _centre_and_scale(training)
    moments = Moments.of((training.x - centre) / scale, training.labels, len(training.class_names))
    present, pooled = training.counts > 0, np.nan_to_num(moments.pooled)
    variances, axes = np.linalg.eigh(pooled)
    kept = variances > _RANK_TOLERANCE
    if kept.sum() < dimension or present.sum() < 2:
        raise Problem("Fisher's view needs two classes, with points that vary within them.")
    whiten = axes[:, kept] / np.sqrt(variances[kept])
    means = moments.means[present] @ whiten
    separation, turns = np.linalg.eigh((means.T * training.counts[present]) @ means)
    turns = turns[:, ::-1]
    if dimension == 2 and separation[-2] <= _RANK_TOLERANCE * separation[-1]:
        rest = turns[:, 1:]
        widest = np.linalg.eigh((rest.T * variances[kept]) @ rest)[1][:, -1]
        turns = np.column_stack([turns[:, 0], rest @ widest])
    weights = _fix_signs(whiten @ turns[:, :dimension])
    return Plane(centre, weights.T @ pooled * scale, weights / scale[:, None])


@memoize(4)
def principal_plane(training: TrainingSet, standardize: bool) -> Plane:
    centre, scale = _centre_and_scale(training)
    scale = scale if standardize else np.ones_like(scale)
    z = (training.x - centre) / scale
    weights = _fix_signs(np.linalg.eigh(z.T @ z)[1][:, :-3:-1])
    return Plane(centre, weights.T * scale, weights / scale[:, None])


def _centre_and_scale(training: TrainingSet) -> tuple[Floats, Floats]:
    if len(training.x) < 3:
        raise Problem("This view needs at least three points that have all the features.")
    deviations = training.x.std(axis=0, ddof=1)
    return training.x.mean(axis=0), np.where(np.ptp(training.x, axis=0) > 0, deviations, 1.0)


def _fix_signs(weights: Floats) -> Floats:
    """Each column's largest weight made positive, so that the picture does not flip from fit to fit."""
    return np.asarray(weights * np.sign(weights[np.abs(weights).argmax(axis=0), range(weights.shape[1])]))
