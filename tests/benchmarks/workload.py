"""The work that every row of the benchmark is measured on, and the shape of a result."""

from dataclasses import dataclass

import numpy as np

WIDTH, HEIGHT = 1000, 800
VIEW_X, VIEW_Y = (0.0, 10.0), (0.0, 8.0)
CLASSES, BLOBS = 3, 4


@dataclass(frozen=True)
class Row:
    measure: str
    target: str
    value: float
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
