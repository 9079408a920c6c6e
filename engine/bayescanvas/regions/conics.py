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
# A lead of this share of the greatest score is no tie, and no error of rounding in the quadratics.
_CLEAR_LEAD = 1e-8

# Six samples, in half-widths and half-heights from the middle, fix the terms u², uv, u, v², v and 1.
_U, _V = np.array([[0.0, 1, -1, 0, 0, 1], [0.0, 0, 0, 1, -1, 1]])


def _terms(u: Floats, v: Floats) -> Floats:
    terms = np.ones((6, len(u)))
    terms[0], terms[1], terms[2], terms[3], terms[4] = u * u, u * v, u, v * v, v
    return terms


_TERMS = np.linalg.inv(_terms(_U, _V))


def conic_evidence(evaluator: GridEvaluator) -> Evidence:
    """Quadratic evidence at every pixel, row after row, from six samples however many features there are."""
    width, height = evaluator.grid.width, evaluator.grid.height
    samples = evaluator.evidence((_U + 1) * (width / 2), (_V + 1) * (height / 2)).log.T
    fitted = np.isfinite(samples.sum(axis=1))
    log = (np.where(fitted[:, None], samples, 0) @ _TERMS) @ _terms_at_pixels(width, height)
    log[~fitted] = -np.inf
    return Evidence(log.T)


@memoize(2)
def _terms_at_pixels(width: int, height: int) -> Floats:
    u, v = np.meshgrid(np.arange(width) * (2 / width) - 1, np.arange(height) * (2 / height) - 1)
    return _terms(u.ravel(), v.ravel())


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
    starts = np.append(cuts + np.arange(0, height * width, width), height * width).astype(np.int32)
    starts.sort()
    lengths = starts[1:] - starts[:-1]
    runs = lengths.nonzero()[0]
    lengths = lengths[runs]
    middles = starts[runs] + (lengths - 1) / 2
    rows = np.floor(middles / width)
    columns = middles - rows * width
    labels, unclear = np.zeros(len(rows), np.uint8), np.arange(len(rows))
    if all(rule.eligible) and np.isfinite(size := np.abs(scores).max()):
        values = (scores @ _TERMS) @ _terms(columns * (2 / width) - 1, rows * (2 / height) - 1)
        leading = (values >= values.max(axis=0) - _CLEAR_LEAD * max(size, 1)).view(np.uint8)
        for index in range(1, len(leading)):
            labels += leading[index] * index
        unclear = (leading.sum(axis=0, dtype=np.uint8) != 1).nonzero()[0]
    if len(unclear):
        labels[unclear] = evaluator.decide(rule, columns[unclear], rows[unclear])
    return labels.repeat(lengths).reshape(height, width)
