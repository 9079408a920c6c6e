import numpy as np

from bayescanvas.methods.base import Settings
from bayescanvas.scene import defaults
from bayescanvas.scene.layers import DEFAULT_LAYERS
from bayescanvas.scene.model import Class, Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.sampling.learning_curves import iter_learning_curves
from bayescanvas.theory.components import Component
from bayescanvas.theory.populations import Populations


def normal(mean, deviation=1.0, **fields):
    means = np.atleast_1d(mean).astype(float)
    covariance = np.diag(np.broadcast_to(deviation, means.shape) ** 2.0)
    return Component(mean=tuple(means.tolist()), covariance=tuple(map(tuple, covariance.tolist())), **fields)


def scene_of(*classes, n=0, method="lda", known=True, add=(), priors=None, **fields):
    """Each class is a component or a tuple of them. `n` points are drawn from them."""
    mixtures = tuple(each if isinstance(each, tuple) else (each,) for each in classes)
    x, labels = Populations(mixtures).sample(
        n, np.ones(len(classes)) / len(classes), np.random.default_rng(1)
    )
    entries = zip(mixtures, priors or [None] * len(classes), strict=True)
    return defaults.with_defaults(
        Scene(
            classes=tuple(Class(prior=prior, population=each if known else ()) for each, prior in entries),
            points=Rows(x, labels),
            method=method if isinstance(method, Settings) else Settings(method, standardize=False),
            layers=DEFAULT_LAYERS | set(add),
            **fields,
        )
    )


def learning_curves(analysis):
    *_, finished = iter_learning_curves(analysis)
    return finished
