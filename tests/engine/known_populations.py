"""Scenes with known populations, and their true costs."""

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import bayes_estimate, manual_estimate
from bayescanvas.assessment.truth import FINE_NODES
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene
from bayescanvas.theory.components import Component, as_matrix

KINDS = ("normal", "t", "uniform", "lognormal")


def part(mean, covariance=1.0, kind="normal", **fields):
    """A single number stands for that multiple of the identity."""
    mean = np.atleast_1d(mean).astype(float)
    covariance = np.array(covariance, float) if np.ndim(covariance) else covariance * np.eye(len(mean))
    return Component(kind, mean=tuple(mean.tolist()), covariance=as_matrix(covariance), **fields)


def known(*mixtures, priors=None, **fields):
    classes = tuple(
        Class(prior=prior, population=mixture if isinstance(mixture, tuple) else (mixture,))
        for mixture, prior in zip(mixtures, priors or [None] * len(mixtures), strict=True)
    )
    return with_defaults(Scene(classes=classes, **fields))


def random_scene(seed, dimension=2, size=3):
    """Mixtures of every kind, with uneven priors and costs."""
    generator = np.random.default_rng(seed)

    def component():
        factor = generator.normal(size=(dimension, dimension)) / 2
        covariance = factor @ factor.T + 0.3 * np.eye(dimension)
        mean, kind = 1.3 * generator.normal(size=dimension), KINDS[generator.integers(4)]
        return part(mean, covariance, kind, weight=generator.uniform(0.3, 1))

    mixtures = [tuple(component() for _ in range(generator.integers(1, 3))) for _ in range(size)]
    costs = generator.uniform(0.5, 4, (size, size)) * (1 - np.eye(size))
    priors = generator.uniform(0.3, 1, size).tolist()
    return known(*mixtures, priors=priors, costs=tuple(map(tuple, costs.tolist())), seed=seed)


def tolerance(scene):
    return 2e-4 * np.array(Analysis(scene).bayes_rule.priors) @ np.max(scene.costs, axis=1)


def floor(scene, count=FINE_NODES):
    return bayes_estimate(Analysis(scene), count)


def own_cost(scene, count=FINE_NODES):
    return manual_estimate(Analysis(scene), count)
