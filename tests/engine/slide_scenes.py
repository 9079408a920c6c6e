"""Scenes for the tests of exports."""

import numpy as np

from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.components import Component


def clouds(names=("A", "B"), count=40, features=2, method="qda", known=False, **fields):
    """Unit normal classes, 1.5 apart along the first feature."""
    labels = np.arange(count) % len(names)
    means = 1.5 * np.arange(len(names))[:, None] * np.eye(features)[0]
    x = np.random.default_rng(1).normal(size=(count, features)) + means[labels]
    classes = tuple(
        Class(name, population=(Component("normal", mean=tuple(mean)),) * known)
        for name, mean in zip(names, means.tolist(), strict=True)
    )
    return with_defaults(Scene(classes=classes, method=Settings(method), points=Rows(x, labels), **fields))
