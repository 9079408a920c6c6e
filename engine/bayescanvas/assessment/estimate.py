"""Estimates a rule's ECM from the classes that it assigned to labelled rows; holds out test rows."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.theory.decision import Rule, unit_costs

SMALL_SAMPLE_ROWS = 10


@dataclass(frozen=True, eq=False)
class Estimate:
    """`confusion` is K×K, true class by assigned: counts, or for a true cost P(assigned | true).

    `parts` is K×K and sums to `ecm`. `absent` lists classes that have a prior but no rows in this set.
    `approximate` marks a figure from a subsample or a draft integral; its error is in `standard_error`.
    """

    ecm: float
    error: float
    standard_error: float
    confusion: Floats | Ints
    parts: Floats
    small_sample: bool = False
    absent: tuple[int, ...] = ()
    approximate: bool = False

    @property
    def rows(self) -> int | None:
        """How many rows were classified. None for a true cost, which counts no rows."""
        return int(self.confusion.sum()) if self.confusion.dtype.kind in "iu" else None

    @property
    def wrong(self) -> int | None:
        return None if self.rows is None else self.rows - int(np.trace(self.confusion))

    @property
    def wrong_share(self) -> float | None:
        """The plain share of the rows that are wrong, whereas `error` weights each class by its prior."""
        return self.wrong / self.rows if self.rows and self.wrong is not None else None


def estimate(labels: Ints, assigned: Ints, loss: Rule, approximate: bool = False) -> Estimate | None:
    """The ECM under the priors and costs of `loss`. None if no row's class has a prior above 0."""
    size = len(loss.priors)
    confusion = np.bincount(labels.astype(np.intp) * size + assigned, minlength=size**2).reshape(size, size)
    counts = confusion.sum(axis=1)
    priors = np.where(counts > 0, loss.priors, 0.0)
    if priors.sum() == 0:
        return None
    priors /= priors.sum()
    costs, divisors = np.array(loss.costs), np.maximum(counts, 1)
    chances = priors[:, None] * confusion / divisors[:, None]
    variances = _cost_variances(confusion, costs, np.array(loss.eligible))
    return Estimate(
        ecm=float((chances * costs).sum()),
        error=float((chances * unit_costs(size)).sum()),
        standard_error=float(np.sqrt((priors**2 * variances / divisors).sum())),
        confusion=confusion,
        parts=chances * costs,
        small_sample=bool((counts[counts > 0] < SMALL_SAMPLE_ROWS).any()),
        absent=tuple(np.flatnonzero((counts == 0) & (np.array(loss.priors) > 0)).tolist()),
        approximate=approximate,
    )


def _cost_variances(confusion: Ints, costs: Floats, eligible: Bools) -> Floats:
    """Per-class cost variances. One right and one wrong row are added, so that no errors is not ± 0."""
    wrong = unit_costs(len(costs)) * eligible
    padded = confusion + np.eye(len(costs)) + wrong / np.maximum(wrong.sum(axis=1, keepdims=True), 1)
    chances = padded / padded.sum(axis=1, keepdims=True)
    means = (chances * costs).sum(axis=1, keepdims=True)
    return np.asarray((chances * (costs - means) ** 2).sum(axis=1))


def hold_out(labels: Ints, share: float, seed: int) -> Bools:
    """A mask of the test rows: `share` of each class, but never its last row.

    Each row gets its own random key, so adding a point barely changes the split.
    """
    keys = np.random.default_rng(seed).random(len(labels))
    is_test = np.zeros(len(labels), bool)
    for label in np.unique(labels):
        rows = np.flatnonzero(labels == label)
        amount = min(round(share * len(rows)), len(rows) - 1)
        is_test[rows[np.argsort(keys[rows])[:amount]]] = True
    return is_test
