"""Formats a boundary's equation and shape, with enough digits for the equation to hold."""

import math
from collections.abc import Iterable

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import decimal_mark, msg, number, tr
from bayescanvas.theory.conics import Conic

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
