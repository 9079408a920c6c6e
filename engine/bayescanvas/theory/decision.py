"""The one decision rule: assign the class of least expected cost."""

import math
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from bayescanvas.core.arrays import Bools, Bytes, Floats, Ints
from bayescanvas.core.lazy import cached_property

TIE_TOLERANCE = 1e-10
KEY_TOLERANCE = 1e-9
_LOG_FLOOR = -600.0
# Expected costs above this are untouched by the floor.
_UNDERFLOW_COST = 1e-240
_LEAST_WEIGHT = 1e-12
_MAX_KEPT_LIKELIHOODS = 1_000_000


@dataclass(frozen=True, eq=False)
class Evidence:
    """`log` is m×K, log f_i(x) up to a constant for each row; −inf where a class has none.

    `tie_key` is m×K and not negative: among classes of equal expected cost, the least key wins.
    """

    log: Floats
    tie_key: Floats | None = None

    @cached_property
    def likelihoods(self) -> Floats:
        """K×m, over each row's greatest; all 1 where no class has any. Kept for the next cost or prior."""
        log = np.array(self.log.T, order="C")
        top = log.max(axis=0)
        blank = top == -np.inf
        log[:, blank] = top[blank] = 0
        log -= top
        return np.asarray(np.exp(np.maximum(log, _LOG_FLOOR, out=log), out=log))

    def take(self, rows: Ints) -> "Evidence":
        return Evidence(self.log[rows], None if self.tie_key is None else self.tie_key[rows])


class EvidenceSource(Protocol):
    """A fitted method, known populations, or regions drawn by hand."""

    def evidence(self, x: Floats) -> Evidence:
        """Evidence at the m×p points `x`."""
        ...


@dataclass(frozen=True)
class Rule:
    """Priors, and costs with the true class as the row. Only `eligible` classes are ever assigned."""

    priors: tuple[float, ...]
    costs: tuple[tuple[float, ...], ...]
    eligible: tuple[bool, ...]

    @classmethod
    def of(cls, priors: Floats, costs: Floats, eligible: tuple[bool, ...] | None = None) -> "Rule":
        shares = priors / priors.sum()
        return cls(
            tuple(shares.tolist()), tuple(map(tuple, costs.tolist())), eligible or (True,) * len(priors)
        )

    def ignoring_costs(self) -> "Rule":
        return Rule.of(np.array(self.priors), unit_costs(len(self.priors)), self.eligible)

    @property
    def weighted_costs(self) -> Floats:
        """K×K p_i·c(j|i)."""
        return np.asarray(np.array(self.priors)[:, None] * self.costs)

    @property
    def baseline(self) -> float:
        """The ECM of always assigning `baseline_class`. It sets the decimals with which costs are shown."""
        return baseline_cost(np.array(self.priors), np.array(self.costs)[:, list(self.eligible)])

    @property
    def baseline_class(self) -> int:
        return int(np.where(self.eligible, np.array(self.priors) @ np.array(self.costs), np.inf).argmin())

    def posteriors(self, evidence: Evidence) -> Floats:
        """m×K. Where no class has both prior and evidence, the priors."""
        weights = np.exp(self._log_weights(evidence))
        weights /= weights.sum(axis=0)
        return np.asarray(weights).T

    def expected_costs(self, evidence: Evidence) -> Floats:
        """m×K: the expected cost of assigning each class."""
        return np.asarray(self.posteriors(evidence) @ np.array(self.costs))

    def decide(self, evidence: Evidence) -> Ints:
        """The m assigned classes. Ties go to the least tie key, and then to the earlier class."""
        if self.log_cost_weights is None:
            return self._decide_by_cost(evidence)
        scores = np.add(evidence.log.T, self.log_cost_weights[:, None], order="C")
        # No gap between scores that is wider than this can be a tie of expected costs.
        leading = scores >= scores.max(axis=0) - 2 * len(scores) * TIE_TOLERANCE
        assigned = _first(leading)
        unclear = leading.sum(axis=0, dtype=np.uint8) > 1
        if not all(self.eligible):
            unclear |= leading[~np.array(self.eligible)].any(axis=0)
        if unclear.any():
            rows = np.flatnonzero(unclear)
            assigned[rows] = self._decide_by_cost(evidence.take(rows))
        return assigned

    def ties(self, evidence: Evidence) -> Bools:
        """m×K: which classes share the least expected cost."""
        if self.is_moderate and all(self.eligible) and evidence.log.size <= _MAX_KEPT_LIKELIHOODS:
            expected = (self.weighted_costs / self.weighted_costs.max()).T @ evidence.likelihoods
            return np.asarray(expected <= expected.min(axis=0) * (1 + TIE_TOLERANCE)).T
        log = self._log_weights(evidence)
        # The floor keeps clear of subnormal numbers, which are slow.
        expected = self._scaled_costs.T @ np.exp(np.maximum(log, _LOG_FLOOR))
        if not all(self.eligible):
            expected[~np.array(self.eligible)] = np.inf
        tied = expected <= expected.min(axis=0) * (1 + TIE_TOLERANCE)
        # With zero costs, the choice can rest on posteriors that are too small for a float.
        faint = np.flatnonzero((expected < _UNDERFLOW_COST).sum(axis=0, dtype=np.uint8) > 1)
        if len(faint):
            exact = self._log_expected_costs(log[:, faint])
            tied[:, faint] = exact <= exact.min(axis=0) + TIE_TOLERANCE
        return np.asarray(tied).T

    def log_advantage(self, evidence: Evidence, ours: Ints, theirs: Ints) -> Floats:
        """For each row, the log of what assigning `ours` in place of `theirs` saves over what it loses.

        It is 0 on their boundary and nearly linear there, as the difference of expected costs is not.
        """
        weights = np.exp(np.maximum(self._log_weights(evidence), _LOG_FLOOR))
        savings = weights * (self._scaled_costs[:, theirs] - self._scaled_costs[:, ours])
        with np.errstate(invalid="ignore"):
            return _log(np.maximum(savings, 0).sum(axis=0)) - _log(np.maximum(-savings, 0).sum(axis=0))

    @cached_property
    def log_cost_weights(self) -> Floats | None:
        """log(p_i c_i) if every mistake about class i costs the same c_i, and otherwise None.

        The least expected cost then belongs to the greatest of log f_i(x) + log(p_i c_i).
        """
        cost_weights = []
        for index, (prior, row) in enumerate(zip(self.priors, self.costs, strict=True)):
            mistakes = {*row[:index], *row[index + 1 :]}
            if len(mistakes) != 1:
                return None
            cost = mistakes.pop()
            cost_weights.append(math.log(prior) + math.log(cost) if prior and cost else -math.inf)
        return np.array(cost_weights)

    @cached_property
    def is_moderate(self) -> bool:
        """Whether every mistake weighs enough for a class with an overwhelming lead to be assigned."""
        mistakes = self.weighted_costs[~np.eye(len(self.priors), dtype=bool)]
        return bool(mistakes.size and mistakes.min() > _LEAST_WEIGHT * mistakes.max())

    @cached_property
    def _scaled_costs(self) -> Floats:
        costs = np.array(self.costs, dtype=float)
        return np.asarray(costs / (costs.max() or 1.0))

    def _decide_by_cost(self, evidence: Evidence) -> Bytes:
        tied = self.ties(evidence).T
        assigned = _first(tied)
        if evidence.tie_key is not None and len(rows := (tied.sum(axis=0, dtype=np.uint8) > 1).nonzero()[0]):
            tied = tied.take(rows, axis=1)
            key = np.where(tied, evidence.tie_key.T.take(rows, axis=1), np.inf)
            assigned[rows] = _first(tied & (key <= key.min(axis=0) * (1 + KEY_TOLERANCE)))
        return assigned

    def _log_weights(self, evidence: Evidence) -> Floats:
        """K×m log posteriors, less the greatest. Classes come first: NumPy reduces that axis fastest."""
        log_priors = _log(np.array(self.priors))[:, None]
        log = np.add(evidence.log.T, log_priors, order="C")
        top = log.max(axis=0)
        blank = top == -np.inf
        if blank.any():
            log[:, blank] = log_priors
            top[blank] = log_priors.max()
        log -= top
        return np.asarray(log)

    def _log_expected_costs(self, log_weights: Floats) -> Floats:
        """K×m, with +inf for a class that is not eligible."""
        result = np.full_like(log_weights, np.inf)
        for assigned in np.flatnonzero(self.eligible):
            terms = log_weights + _log(np.array(self.costs)[:, assigned, None])
            result[assigned] = np.logaddexp.reduce(terms, axis=0)
        return result


def _log(values: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        return np.log(values)


def _first(flags: Bools) -> Bytes:
    """The first true row of each column; several times faster than argmax."""
    passed = ~flags[0]
    first = np.zeros(flags.shape[1], np.uint8)
    for row in flags[1:]:
        first += passed.view(np.uint8)
        passed &= ~row
    return first


def unit_costs(class_count: int) -> Floats:
    return 1.0 - np.eye(class_count)


def baseline_cost(priors: Floats, costs: Floats) -> float:
    """The ECM of the best rule that ignores x: min_j Σ_i p_i c(j|i)."""
    return float((priors @ costs).min())
