"""The work that every row of the benchmark is measured on, and the shape of a result."""

from dataclasses import dataclass
from statistics import median

import numpy as np

from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene, View
from bayescanvas.scene.rows import Rows

WIDTH, HEIGHT = 1000, 800
VIEW_X, VIEW_Y = (0.0, 10.0), (0.0, 8.0)
CLASSES, BLOBS = 3, 4


@dataclass(frozen=True)
class Row:
    measure: str
    target: str
    measured: str
    met: bool
    detail: str = ""


def blobs(n, seed):
    """n×2 points that fill the view, and their labels: three classes, each a mixture of four blobs.

    The blobs depend on the seed alone, so that two sizes of one seed are samples of the same populations.
    """
    random = np.random.default_rng(seed)
    centres = random.uniform((1.0, 1.0), (VIEW_X[1] - 1, VIEW_Y[1] - 1), (CLASSES * BLOBS, 2))
    spreads = random.uniform(0.3, 0.7, CLASSES * BLOBS)
    blob = np.arange(n) % (CLASSES * BLOBS)
    return centres[blob] + spreads[blob, None] * random.standard_normal((n, 2)), blob % CLASSES


def scene_of(n, seed, method, **settings):
    return with_defaults(
        Scene(
            classes=(Class(),) * CLASSES,
            method=Settings(method, **settings),
            view=View(x=VIEW_X, y=VIEW_Y),
            points=Rows(*blobs(n, seed)),
        )
    )


def compared(pairs):
    """For pairs of our time and the baseline's: the median ratio, and the median times in words."""
    ours, baseline = (1000 * median(times) for times in zip(*pairs, strict=True))
    return median(a / b for a, b in pairs), f"{ours:,.2f} ms against {baseline:,.2f} ms"


def at_most(measure, limit, ratio, detail):
    return Row(measure, f"at most {limit:g}×", f"{ratio:.2f}×", ratio <= limit, detail)
