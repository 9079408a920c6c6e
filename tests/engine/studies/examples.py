import numpy as np

from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene, View
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.components import Component


def rows(counts, features=2, seed=0):
    """Overlapping classes, each with its own mean and covariance."""
    shapes, noise = np.random.default_rng(99), np.random.default_rng(seed)
    blocks = [
        noise.normal(size=(count, features)) @ (np.eye(features) + 0.4 * shapes.normal(size=(features,) * 2))
        + shapes.normal(size=features)
        for count in counts
    ]
    return Rows(np.vstack(blocks), np.repeat(range(len(counts)), counts))


def sampled(counts=(30, 20), features=2, method="lda", kind="features", **fields):
    return with_defaults(
        Scene(
            classes=(Class(),) * len(counts),
            points=rows(counts, features),
            method=Settings(method),
            view=View(kind),
            **fields,
        )
    )


def binormal(count=40, method="lda", distance=2.0):
    """N(0, I) and N((distance, 0), I)."""
    means = np.array([[0.0, 0.0], [distance, 0.0]])
    labels = np.repeat([0, 1], count)
    x = np.random.default_rng(1).normal(size=(2 * count, 2)) + means[labels]
    classes = tuple(Class(population=(Component(mean=tuple(mean)),)) for mean in means.tolist())
    return with_defaults(Scene(classes=classes, points=Rows(x, labels), method=Settings(method)))
