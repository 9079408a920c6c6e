"""The small simulated example that the first start shows."""

import numpy as np

from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene, View
from bayescanvas.scene.rows import Rows

_POINTS_PER_CLASS = 40
# Each class's mean, and a matrix that shapes its cloud.
_CLOUDS = (
    ((-1.9, 0.9), ((0.9, 0.55), (-0.3, 0.75))),
    ((1.9, 1.0), ((1.15, -0.3), (0.2, 0.85))),
    ((0.1, -1.3), ((0.85, 0.1), (0.0, 0.6))),
)


def welcome_scene() -> Scene:
    generator = np.random.default_rng(4)
    clouds = [generator.standard_normal((_POINTS_PER_CLASS, 2)) @ shape + mean for mean, shape in _CLOUDS]
    return with_defaults(
        Scene(
            classes=(Class(),) * len(_CLOUDS),
            method=Settings("qda", standardize=False),
            view=View(x=(-5.0, 5.0), y=(-4.0, 3.6)),
            points=Rows(np.vstack(clouds).round(3), np.arange(len(_CLOUDS)).repeat(_POINTS_PER_CLASS)),
        )
    )
