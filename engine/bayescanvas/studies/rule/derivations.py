"""The rule's two derivations: the ratio against its threshold, and the distances with their terms."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from bayescanvas.analysis.pair_rule import PairDecision, RatioRule, TermRule
from bayescanvas.analysis.probe import ProbeResult
from bayescanvas.core.language import Message, msg, number, tr
from bayescanvas.scene.model import Term
from bayescanvas.studies.rule.equations import MAX_DIGITS, MIN_DIGITS
from bayescanvas.theory.decision import TIE_TOLERANCE

TERM_NAMES: dict[Term, Message] = {
    "distance": msg("Distance"),
    "cost": msg("Cost"),
    "prior": msg("Prior"),
    "covariance": msg("Covariance"),
}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_MIN_LOG, _LARGEST_LOG = 1e-13, 700


@dataclass(frozen=True)
class DerivationPart:
    """A value after its `operator`. `name` is in words; `value` and `formula` never hold a user's text."""

    operator: str
    value: str
    name: str
    formula: str = ""
    off: bool = False


@dataclass(frozen=True)
class Derivation:
    """With a probe, the inequality there and the class that follows. Without one, the general rule."""

    parts: tuple[DerivationPart, ...]
    outcome: str
    outcome_name: str


def exponential(log: float, digits: int = MIN_DIGITS) -> str:
    """e to the power `log`, also where a float cannot hold that, or tell it from 1."""
    if _LARGEST_LOG < abs(log) < math.inf or (digits == MAX_DIGITS and 0 < abs(log) < _MIN_LOG):
        return f"exp({number(log, digits)})"
    return number(math.exp(log), digits)


def ratio_derivation(
    rule: RatioRule, decision: PairDecision | None, densities: bool, names: tuple[str, ...]
) -> Derivation | None:
    """None when neither mistake costs anything."""
    threshold, costs, priors = rule.log_threshold, rule.log_cost_ratio, rule.log_prior_ratio
    if threshold is None or costs is None or priors is None:
        return None
    one, other, i, j = _indices(rule.pair)
    name, letter = (tr("Density ratio"), "f") if densities else (tr("Evidence ratio"), "e")
    formula = f"{letter}{i}/{letter}{j}"
    left, relation, outcome, digits = DerivationPart("", formula, name), "≥", names[rule.pair[0]], MIN_DIGITS
    if decision:
        relation = "=" if decision.tied else ">" if decision.winner == rule.pair[0] else "<"
        digits = (
            digits if decision.tied else _distinguishing_digits(exponential, decision.log_ratio, threshold)
        )
        left = DerivationPart("", exponential(decision.log_ratio, digits), name, formula)
        outcome = tr("a tie") if decision.tied else names[decision.winner]
    # "Cost ratio" always has the cost of missing the earlier class on top, as on the slider.
    costs_name = tr("Inverse cost ratio") if rule.pair[0] < rule.pair[1] else tr("Cost ratio")
    parts = (
        left,
        DerivationPart(
            relation, exponential(costs, digits), costs_name, f"c({one}|{other})/c({other}|{one})"
        ),
        DerivationPart("×", exponential(priors, digits), tr("Prior ratio"), f"p{j}/p{i}"),
        DerivationPart("=", exponential(threshold, digits), tr("Threshold")),
    )
    return Derivation(parts, outcome, _outcome_name(names))


def term_derivation(rule: TermRule, result: ProbeResult | None, names: tuple[str, ...]) -> Derivation | None:
    """None when the terms have no sum."""
    if rule.constant is None:
        return None
    one, other, i, j = _indices(rule.pair)
    squares, digits = (f"d{i}²", f"d{j}²"), MIN_DIGITS
    euclidean = "distance" in rule.off or "distance" not in rule.switchable
    name = tr("Euclidean") if euclidean else str(TERM_NAMES["distance"])
    parts = [DerivationPart("", squares[0], name), DerivationPart("≤", squares[1], name)]
    outcome, total = names[rule.pair[0]], f"{squares[1]} + {_addend(rule.constant, digits)}"
    if result:
        first, second = rule.squared_distances(result.item)
        excess = float(rule.conic.values(result.place[None])[0]) if rule.conic else -rule.constant
        tied = abs(excess) <= 2 * TIE_TOLERANCE
        digits = digits if tied else _distinguishing_digits(number, first, second + rule.constant)
        relation = "=" if tied else "<" if excess < 0 else ">"
        parts = [
            DerivationPart("", number(first, digits), name, squares[0]),
            DerivationPart(relation, number(second, digits), name, squares[1]),
        ]
        outcome = tr("a tie") if tied else names[rule.pair[excess > 0]]
        total = number(second + rule.constant, digits)
    formulas = {
        "cost": f"2 log[c({other}|{one})/c({one}|{other})]",
        "prior": f"2 log(p{i}/p{j})",
        "covariance": f"log(|Σ{j}|/|Σ{i}|)",
    }
    for term, value in rule.values.items():
        if value is None or term in rule.off:
            parts.append(DerivationPart("+", "0", tr("{term} (off)", term=TERM_NAMES[term]), off=True))
        else:
            parts.append(DerivationPart("+", _addend(value, digits), str(TERM_NAMES[term]), formulas[term]))
    if rule.values:
        parts.append(DerivationPart("=", total, tr("Sum")))
    return Derivation(tuple(parts), outcome, _outcome_name(names))


def _outcome_name(names: tuple[str, ...]) -> str:
    return tr("Of the pair") if len(names) > 2 else tr("Assign")


def _indices(pair: tuple[int, int]) -> tuple[str, str, str, str]:
    """The two classes' numbers, and the same as subscripts."""
    one, other = str(pair[0] + 1), str(pair[1] + 1)
    return one, other, one.translate(_SUBSCRIPTS), other.translate(_SUBSCRIPTS)


def _addend(value: float, digits: int) -> str:
    value = round(value, 13)
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


def _distinguishing_digits(written: Callable[[float, int], str], one: float, other: float) -> int:
    """The number of digits needed to print two different values differently."""
    enough = (n for n in range(MIN_DIGITS, MAX_DIGITS) if written(one, n) != written(other, n))
    return next(enough, MAX_DIGITS)
