"""The priors in force for a scene: typed, equal or estimated from the data."""

import numpy as np

from bayescanvas.assessment.estimate import hold_out
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows


def stated_priors(scene: Scene) -> Floats:
    """The typed priors over their sum, or else equal ones. These are the populations' own priors."""
    typed = np.array([1.0 if entry.prior is None else entry.prior for entry in scene.classes])
    if scene.priors == "equal":
        typed = np.ones(len(typed))
    return np.asarray(typed / typed.sum())


def chosen_priors(scene: Scene, counts: Ints) -> Floats:
    """The priors that the user asked for, given the classes' numbers of rows."""
    if scene.priors == "data" and counts.any():
        return np.asarray(counts / counts.sum())
    return stated_priors(scene)


def training_counts(scene: Scene) -> Ints:
    """Each class's rows that the model in view is fitted to: those with its features, less the hold-out."""
    share = 0.0 if len(scene.test) else scene.holdout
    return _counts(scene.points, scene.model_features, share, scene.seed, len(scene.classes))


@memoize(2)
def _counts(points: Rows, features: tuple[int, ...], holdout: float, seed: int, class_count: int) -> Ints:
    missing = np.isnan(points.columns(features))
    unused = missing.any(axis=1) if missing.any() else np.zeros(len(points), bool)
    if holdout:
        unused |= hold_out(points.labels, holdout, seed)
    return np.bincount(points.labels[~unused] if unused.any() else points.labels, minlength=class_count)
