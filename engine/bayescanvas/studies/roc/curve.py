"""ROC curves of one class against the rest."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.theory.decision import Evidence

# Log ratios this close are one score: 1 vote to 2 and 3 votes to 6 differ only by rounding.
_TIE_TOLERANCE = 1e-9


@dataclass(frozen=True, eq=False)
class RocCurve:
    """`points` is (v+1)×2, false and true positive rates from (0, 0) to (1, 1). Tied scores make one step.

    Calling positive the scores above t gives point i, for any t with floors[i] < t < ceilings[i].
    """

    points: Floats
    floors: Floats
    ceilings: Floats

    @property
    def area(self) -> float:
        """The chance that a positive item outscores a negative one, with a tie as a half."""
        x, y = self.points.T
        return float(np.diff(x) @ (y[1:] + y[:-1]) / 2)


def log_ratios(evidence: Evidence, positive: int, rest: Floats) -> Floats:
    """The log-odds up to a constant: log of f_positive over the others' mixture with the K weights `rest`.

    Unlike posteriors they do not saturate. Where neither side has any evidence, the ratio is 1.
    """
    others = np.flatnonzero(rest)
    own = evidence.log[:, positive]
    mixed = np.logaddexp.reduce(evidence.log.T[others] + np.log(rest[others])[:, None], axis=0)
    with np.errstate(invalid="ignore"):
        return np.where(own == mixed, 0.0, own - mixed)


def roc_curve(scores: Floats, positives: Floats, negatives: Floats) -> RocCurve:
    """`positives` and `negatives` are the m items' weights on each side."""
    order = np.argsort(-scores)
    scores = scores[order]
    last = np.flatnonzero(np.append(scores[1:] < scores[:-1] - _TIE_TOLERANCE, True))
    rates = np.column_stack([np.cumsum(weights[order])[last] for weights in (negatives, positives)])
    first = np.append(0, last[:-1] + 1)
    return RocCurve(
        np.vstack([[0.0, 0.0], rates / rates[-1]]),
        np.append(scores[first], -np.inf),
        np.append(np.inf, scores[last]),
    )
