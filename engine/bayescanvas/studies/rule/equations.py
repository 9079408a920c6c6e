"""The rule's formulas, with enough digits to hold: the boundary's equation, and the two derivations."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.pair_rule import PairDecision, RatioRule, TermRule
from bayescanvas.analysis.probe import ProbeResult
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import Message, decimal_mark, msg, number, tr
from bayescanvas.scene.model import Term
from bayescanvas.theory.conics import Conic
from bayescanvas.theory.decision import TIE_TOLERANCE

MIN_DIGITS, MAX_DIGITS = 4, 15
# The share by which rounding may change the equation's value near the classes.
_ROUNDING_TOLERANCE = 0.02

_NAMES = {
    "empty": msg("There is no boundary"),
    "line": msg("The boundary is a line"),
    "parallel-lines": msg("The boundary is two parallel lines"),
    "crossing-lines": msg("The boundary is two crossing lines"),
    "ellipse": msg("The boundary is an ellipse"),
    "parabola": msg("The boundary is a parabola"),
    "hyperbola": msg("The boundary is a hyperbola"),
}
TERM_NAMES: dict[Term, Message] = {
    "distance": msg("Distance"),
    "cost": msg("Cost"),
    "prior": msg("Prior"),
    "covariance": msg("Covariance"),
}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_MIN_LOG, _LARGEST_LOG = 1e-13, 700


def inequality(conic: Conic, unit: float, symbols: tuple[str, ...]) -> tuple[str, ...]:
    """Where the first class is assigned, in pieces between which a line may break.

    A linear rule is written βᵀx + a ≥ 0, and a quadratic one xᵀAx − 2bᵀx + a ≤ 0.
    """
    names = [_shifted(symbol, float(origin)) for symbol, origin in zip(symbols, conic.origin, strict=True)]
    v = (conic.check_points - conic.origin).T
    terms: list[tuple[float, str, Floats]] = []
    for i, j in zip(*np.triu_indices(len(names)), strict=True):
        product = f"{names[i]}²" if i == j else names[i] + names[j]
        terms.append((conic.square[i, j] * (1 if i == j else 2), product, v[i] * v[j]))
    terms += [*zip(conic.linear, names, v, strict=True), (conic.level, "", np.ones(v.shape[1]))]
    curved = bool(conic.square.any())
    factor = unit if curved else -unit / 2
    coefficients = factor * np.array([term[0] for term in terms])
    digits = _digits(coefficients, np.array([term[2] for term in terms]), abs(factor))
    pieces = [
        f"{'−' if value < 0 else '+'} {_scaled(number(abs(value), digits), term[1])}"
        for value, term in zip(coefficients, terms, strict=True)
        if value
    ] or ["+ 0"]
    pieces[0] = pieces[0].removeprefix("+ ").replace("− ", "−", pieces[0].startswith("−"))
    pieces[-1] += " ≤ 0" if curved else " ≥ 0"
    return tuple(pieces)


def shape_name(conic: Conic) -> str:
    if conic.shape == "circle":
        centre, radius = conic.circle
        where = coordinates(centre, min(radius, conic.spread))
        return tr(
            "The boundary is a circle of radius {radius} about {centre}",
            radius=number(radius, _digits_for(radius, conic.spread)),
            centre=where,
        )
    if conic.shape != "cuts":
        return str(_NAMES[conic.shape])
    scale = min([conic.spread, *np.diff(conic.cuts)])
    cuts = [_coordinate_text(cut, scale) for cut in conic.cuts]
    if len(cuts) == 1:
        return tr("The cut is at {cut}", cut=cuts[0])
    return tr("The cuts are at {first} and {second}", first=cuts[0], second=cuts[1])


def coordinates(place: Iterable[float], scale: float) -> str:
    """A place, good to a small share of `scale`."""
    values = [_coordinate_text(value, scale) for value in place]
    return values[0] if len(values) == 1 else f"({(', ' if decimal_mark() == '.' else '; ').join(values)})"


def _coordinate_text(value: float, scale: float) -> str:
    return number(value if abs(value) > 1e-9 * scale else 0.0, _digits_for(value, scale))


def _digits_for(value: float, scale: float) -> int:
    if not 0 < scale < abs(value):
        return MIN_DIGITS
    return min(MIN_DIGITS + math.floor(math.log10(abs(value))) - math.floor(math.log10(scale)), MAX_DIGITS)


def _shifted(symbol: str, origin: float) -> str:
    return f"({symbol} {'−' if origin > 0 else '+'} {number(abs(origin), MAX_DIGITS)})" if origin else symbol


def _scaled(coefficient: str, product: str) -> str:
    return product if coefficient == "1" and product else f"{coefficient} {product}".strip()


def _digits(coefficients: Floats, products: Floats, unit: float) -> int:
    """`products` has a row for each coefficient, and a column for each place where the equation must hold."""
    sizes = np.abs(coefficients @ products)
    allowed = _ROUNDING_TOLERANCE * np.maximum(sizes / 4, min(unit, float(sizes.mean())))
    for digits in range(MIN_DIGITS, MAX_DIGITS):
        rounded = np.array([float(f"{value:.{digits}g}") for value in coefficients])
        if (np.abs(rounded - coefficients) @ np.abs(products) <= allowed).all():
            return digits
    return MAX_DIGITS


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
