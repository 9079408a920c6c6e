"""Which priors a scene stands for."""

import numpy as np

from bayescanvas.arrays import Floats, Ints
from bayescanvas.scene.model import Scene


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
