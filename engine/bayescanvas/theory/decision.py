"""The one decision rule: assign the class of least expected cost."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from bayescanvas.arrays import Floats, Ints

TIE_TOLERANCE = 1e-10
KEY_TOLERANCE = 1e-9


@dataclass(frozen=True, eq=False)
class Evidence:
    """`log` is m×K, log f_i(x) up to a constant for each row; −inf where a class has none.

    `tie_key` is m×K and not negative: among classes of equal expected cost, the least key wins.
    """

    log: Floats
    tie_key: Floats | None = None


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
        return cls(tuple(shares.tolist()), tuple(map(tuple, costs.tolist())), eligible or (True,) * len(priors))

    def ignoring_costs(self) -> "Rule":
        return Rule.of(np.array(self.priors), unit_costs(len(self.priors)), self.eligible)

    def posteriors(self, evidence: Evidence) -> Floats:
        """m×K. Where no class has both prior and evidence, the priors."""
        weights = self._weights(evidence)
        return np.asarray(weights / weights.sum(axis=0)).T

    def expected_costs(self, evidence: Evidence) -> Floats:
        """m×K: the expected cost of assigning each class."""
        return self.posteriors(evidence) @ np.array(self.costs)

    def decide(self, evidence: Evidence) -> Ints:
        """The m assigned classes. Ties go to the least tie key, and then to the earlier class."""
        tied = self.ties(evidence).T
        if evidence.tie_key is not None:
            key = np.where(tied, evidence.tie_key.T, np.inf)
            tied &= key <= key.min(axis=0) * (1 + KEY_TOLERANCE)
        assigned = np.zeros(tied.shape[1], np.uint8)
        undecided = ~tied[0]
        for row in tied[1:]:
            assigned += undecided
            undecided &= ~row
        return assigned

    def ties(self, evidence: Evidence) -> np.typing.NDArray[np.bool_]:
        """m×K: which classes share the least expected cost."""
        expected = np.array(self.costs).T @ self._weights(evidence)
        expected[~np.array(self.eligible)] = np.inf
        return np.asarray(expected <= expected.min(axis=0) * (1 + TIE_TOLERANCE)).T

    def _weights(self, evidence: Evidence) -> Floats:
        """K×m multiples of the posteriors. Classes come first because NumPy reduces that axis fastest."""
        with np.errstate(divide="ignore"):
            log_priors = np.log(self.priors)[:, None]
        log = np.add(evidence.log.T, log_priors, order="C")
        top = log.max(axis=0)
        blank = np.isneginf(top)
        if blank.any():
            log[:, blank] = log_priors
            top[blank] = 0
        log -= top
        # A class that is possible keeps a trace of weight, so that a mistake that costs nothing stays
        # cheaper than one that costs something, however far the point is from the data.
        return np.asarray(np.exp(np.maximum(log, -600.0, out=log, where=log > -np.inf), out=log))


def unit_costs(class_count: int) -> Floats:
    return 1.0 - np.eye(class_count)


def blind_cost(priors: Floats, costs: Floats) -> float:
    """The ECM of the best rule that ignores x: min_j Σ_i p_i c(j|i)."""
    return float((priors @ costs).min())
