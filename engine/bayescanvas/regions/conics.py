"""Fast label rasters for normal classes: along a pixel row, two classes meet at a quadratic's roots."""

from itertools import combinations

import numpy as np

from bayescanvas.core.arrays import Bytes, Floats
from bayescanvas.core.cache import memoize
from bayescanvas.regions.evaluator import GridEvaluator
from bayescanvas.theory.decision import Evidence, Rule

# Every pair of classes cuts every row, so with more classes than this, refinement is quicker.
MAX_CONIC_CLASSES = 6
_ON_CENTRE = 1e-7

# Six samples, in half-widths and half-heights from the middle, fix the terms u², uv, u, v², v and 1.
_U, _V = np.array([[0.0, 1, -1, 0, 0, 1], [0.0, 0, 0, 1, -1, 1]])
_TERMS = np.linalg.inv([_U * _U, _U * _V, _U, _V * _V, _V, np.ones(6)])


def conic_evidence(evaluator: GridEvaluator) -> Evidence:
    """Quadratic evidence at every pixel, row after row, from six samples however many features there are."""
    width, height = evaluator.grid.width, evaluator.grid.height
    samples = evaluator.evidence((_U + 1) * (width / 2), (_V + 1) * (height / 2)).log.T
    fitted = np.isfinite(samples).all(axis=1)
    log = (np.where(fitted[:, None], samples, 0) @ _TERMS) @ _terms_at_pixels(width, height)
    log[~fitted] = -np.inf
    return Evidence(log.T)


@memoize(2)
def _terms_at_pixels(width: int, height: int) -> Floats:
    u, v = np.meshgrid(np.arange(width) * (2 / width) - 1, np.arange(height) * (2 / height) - 1)
    return np.reshape([u * u, u * v, u, v * v, v, np.ones_like(u)], (6, -1))


def conic_labels(evaluator: GridEvaluator, rule: Rule, log_cost_weights: Floats) -> Bytes:
    """height×width labels for quadratic evidence, where the greatest evidence + `log_cost_weights` wins."""
    width, height = evaluator.grid.width, evaluator.grid.height
    samples = evaluator.evidence((_U + 1) * (width / 2), (_V + 1) * (height / 2))
    scores = samples.log.T + log_cost_weights[:, None]
    other, one = zip(*combinations(range(len(scores)), 2), strict=True)
    v = np.arange(height) * (2 / height) - 1
    with np.errstate(all="ignore"):
        a, uv, u, vv, slope, constant = ((scores.take(one, 0) - scores.take(other, 0)) @ _TERMS).T[..., None]
        half_b, c = (uv * v + u) / 2, (vv * v + slope) * v + constant
        # This form of the roots stays accurate as a vanishes. Where there are none, they are NaN.
        q = -half_b - np.copysign(np.sqrt(half_b * half_b - a * c), half_b)
        roots = (np.concatenate([q / a, c / q]) + 1) * (width / 2)
    roots = np.fmin(np.fmax(roots, -0.5), width - 0.5)
    roots = roots[(roots.max(axis=1) > -0.5) & (roots.min(axis=1) < width - 0.5)]
    cuts, after = np.ceil(roots - _ON_CENTRE), np.ceil(roots + _ON_CENTRE)
    # A pixel whose centre is on a boundary is a run of its own, and the rule's ties settle it.
    cuts = np.concatenate([np.zeros((1, height)), cuts, after[(after != cuts).any(axis=1)]])
    row_starts = np.arange(0, height * width, width)
    starts = np.sort(np.append(cuts + row_starts, height * width))
    lengths = starts[1:] - starts[:-1]
    runs = np.flatnonzero(lengths > 0)
    lengths = lengths[runs]
    middles = starts[runs] + (lengths - 1) / 2
    rows = np.floor(middles / width)
    labels = evaluator.decide(rule, middles - rows * width, rows)
    return np.repeat(labels.astype(np.uint8), lengths.astype(int)).reshape(height, width)
