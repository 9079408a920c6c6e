"""Arithmetic that prints itself, with inputs precise enough for a reader to get the printed result."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import reduce

import numpy as np
from numpy.typing import ArrayLike

from bayescanvas.core.arrays import Floats
from bayescanvas.documents.equations import Matrix, Numeral, Operator, Parentheses, Power, Quotient, Root, Row

DIGITS, ALL_DIGITS = 4, 17
# The longest side of a matrix that is printed.
MAX_SIDE = 6
_EXACT_DIGITS = 7
_DENOMINATORS, _MAX_NUMERATOR = np.arange(3, 100), 500
_ROUNDING = 1e-13


def numeral(value: float, digits: int = DIGITS, fractions: bool = True) -> Numeral:
    """Exactly if a short decimal or fraction can, and otherwise to `digits` significant digits."""
    value = float(value) + 0.0
    if digits >= ALL_DIGITS or not math.isfinite(value):
        return Numeral(repr(value).removesuffix(".0"))
    short = f"{value:.{max(digits, _EXACT_DIGITS)}g}"
    if abs(float(short) - value) <= _ROUNDING * abs(value):
        return Numeral(short)
    multiples = value * _DENOMINATORS
    whole = np.abs(multiples - multiples.round()) <= _ROUNDING * np.abs(multiples)
    if fractions and whole.any() and abs(multiples[whole][0]) < _MAX_NUMERATOR:
        return Numeral(f"{multiples[whole][0]:.0f}/{_DENOMINATORS[whole][0]}")
    if 10 ** (digits - 1) <= abs(value) < 10**_EXACT_DIGITS:
        return Numeral(f"{value:.0f}")
    return Numeral(f"{value:#.{digits}g}".removesuffix("."))


def _numerals(array: Floats, digits: int) -> list[Numeral]:
    """Fractions beside rounded decimals read badly, so they are used only if they make every entry exact."""
    cells = [numeral(each, digits) for each in array.ravel().tolist()]
    if np.allclose(list(map(read, cells)), array.ravel(), rtol=2 * _ROUNDING, atol=0):
        return cells
    return [numeral(each, digits, fractions=False) for each in array.ravel().tolist()]


def read(printed: Numeral) -> float:
    above, _, below = printed.text.partition("/")
    return float(above) / float(below or 1)


class Precedence(IntEnum):
    """How tightly an expression holds together, which decides where parentheses go."""

    SUM = 0
    NEGATIVE = 1
    PRODUCT = 2
    QUOTIENT = 3
    WHOLE = 4


@dataclass(frozen=True, eq=False)
class Printed:
    """An expression at some precision, and the value that a reader gets from it."""

    row: Row
    value: Floats
    precedence: Precedence

    def within(self, least: Precedence) -> Row:
        return self.row if self.precedence >= least else (Parentheses(self.row),)


@dataclass(frozen=True, eq=False)
class Expression:
    """`value` is a scalar or a matrix, unrounded. `fits` is false if a matrix in it is too large to print."""

    value: Floats
    printed: Callable[[int], Printed]
    fits: bool

    def __float__(self) -> float:
        return float(self.value.item())

    def __add__(self, other: "Expression") -> "Expression":
        return total([self, other])

    def __sub__(self, other: "Expression") -> "Expression":
        return _apply(
            lambda a, b: _sum(a, -b),
            lambda a, b: ((*a.row, Operator("-"), *b.within(Precedence.PRODUCT)), Precedence.SUM),
            self,
            other,
        )

    def __neg__(self) -> "Expression":
        return _apply(
            np.negative, lambda a: (("-", *a.within(Precedence.PRODUCT)), Precedence.NEGATIVE), self
        )

    def __mul__(self, other: "Expression") -> "Expression":
        """Of scalars or matrices."""
        return _apply(_product, _product_row, self, other)

    def __truediv__(self, other: "Expression") -> "Expression":
        return _apply(np.divide, lambda a, b: ((Quotient(a.row, b.row),), Precedence.QUOTIENT), self, other)

    def __pow__(self, exponent: float) -> "Expression":
        halves = exponent % 1 == 0.5
        raised = (Numeral(f"{2 * exponent:.0f}/2") if halves else numeral(exponent),)
        return _apply(
            lambda a: a**exponent,
            lambda a: ((Power(a.within(Precedence.WHOLE), raised),), Precedence.QUOTIENT),
            self,
        )

    @property
    def T(self) -> "Expression":
        return number(self.value.T)

    def as_redone(self, result: Floats) -> Row:
        """With the fewest digits from which a reader gets `result` as it is printed."""
        shown = _numerals(result, DIGITS)
        # A fraction is followed by its decimal, or is compared with the reader's.
        forms = [shown, [numeral(each, fractions=False) for each in result.ravel().tolist()]]
        targets, slack = (np.array([list(map(of, form)) for form in forms]) for of in (read, _half_unit))
        for digits in range(DIGITS, ALL_DIGITS + 1):
            try:
                printed = self.printed(digits)
            except np.linalg.LinAlgError:
                continue
            if (np.abs(printed.value.ravel() - targets) <= slack).all():
                break
        return printed.row


def number(value: ArrayLike) -> Expression:
    """A scalar, a vector, which is printed as a column, or a matrix. One of a single entry is a scalar."""
    array = np.array(value, float)
    array = array.reshape(()) if array.size == 1 else array.reshape(len(array), -1)

    def printed(digits: int) -> Printed:
        if array.ndim:
            flat, width = _numerals(array, digits), len(array[0])
            cells = tuple(tuple(flat[start : start + width]) for start in range(0, len(flat), width))
            return Printed(
                (Matrix(cells),), np.array([list(map(read, row)) for row in cells]), Precedence.WHOLE
            )
        cell = numeral(array.item(), digits)
        loose = cell.text[0] == "-" or "/" in cell.text or "e" in cell.text
        return Printed((cell,), np.array(read(cell)), Precedence.NEGATIVE if loose else Precedence.WHOLE)

    return Expression(array, printed, max(array.shape, default=1) <= MAX_SIDE)


def total(terms: Iterable[Expression]) -> Expression:
    """Of at least one term."""

    def row(first: Printed, *others: Printed) -> tuple[Row, Precedence]:
        later = (piece for each in others for piece in (Operator("+"), *each.within(Precedence.PRODUCT)))
        return (*first.row, *later), Precedence.SUM if others else first.precedence

    return _apply(lambda *values: reduce(_sum, values), row, *terms)


def root(inner: Expression) -> Expression:
    return _apply(np.sqrt, lambda a: ((Root(a.row),), Precedence.QUOTIENT), inner)


def ln(inner: Expression) -> Expression:
    return _function(r"\ln", lambda a: np.where(np.abs(a - 1) < _ROUNDING, 0.0, np.log(a)), inner)


def exp(inner: Expression) -> Expression:
    return _function(r"\exp", np.exp, inner)


def phi(inner: Expression) -> Expression:
    """The standard normal distribution function."""
    return _function(r"\Phi", lambda a: np.array(math.erfc(-a.item() / math.sqrt(2)) / 2), inner)


def determinant(matrix: Expression) -> Expression:
    if matrix.value.shape == (2, 2):
        a, b, c, d = map(number, matrix.value.flat)
        return a * d - b * c

    def row(inner: Printed) -> tuple[Row, Precedence]:
        (cells,) = inner.row
        return (Matrix(cells.rows, bars=True) if isinstance(cells, Matrix) else cells,), Precedence.WHOLE

    return _apply(lambda a: np.linalg.det(np.atleast_2d(a)), row, matrix)


def inverse(matrix: Expression) -> Expression:
    """Of a covariance matrix."""
    if not matrix.value.ndim:
        return number(1) / matrix
    return _apply(_inverse, lambda a: ((Power(a.row, (Numeral("-1"),)),), Precedence.WHOLE), matrix)


def _inverse(covariance: Floats) -> Floats:
    # Through the correlations, so that features in very different units lose no digits.
    scales = np.sqrt(np.outer(np.diag(covariance), np.diag(covariance)))
    result = np.linalg.inv(covariance / scales)
    return np.asarray(np.where(np.abs(result) < _ROUNDING, 0.0, result) / scales)


def _function(name: str, compute: Callable[[Floats], Floats], inner: Expression) -> Expression:
    return _apply(compute, lambda a: ((name, Parentheses(a.row)), Precedence.QUOTIENT), inner)


def _apply(
    compute: Callable[..., ArrayLike], write: Callable[..., tuple[Row, Precedence]], *operands: Expression
) -> Expression:
    def computed(values: Iterable[Floats]) -> Floats:
        with np.errstate(all="ignore"):
            result = np.asarray(compute(*values), float)
        return result.reshape(()) if result.size == 1 else result

    def printed(digits: int) -> Printed:
        parts = [each.printed(digits) for each in operands]
        row, precedence = write(*parts)
        return Printed(row, computed(each.value for each in parts), precedence)

    return Expression(computed(each.value for each in operands), printed, all(each.fits for each in operands))


def _sum(a: Floats, b: Floats) -> Floats:
    return _without_rounding(a + b, np.abs(a) + np.abs(b))


def _product(a: Floats, b: Floats) -> Floats:
    return _without_rounding(a @ b, np.abs(a) @ np.abs(b)) if a.ndim and b.ndim else a * b


def _without_rounding(result: Floats, size: Floats) -> Floats:
    """What cancels is 0, as it is on paper."""
    return np.where(np.abs(result) < _ROUNDING / 10 * size, 0.0, result)


def _product_row(a: Printed, b: Printed) -> tuple[Row, Precedence]:
    right = b.within(Precedence.PRODUCT)
    # A sign after a fraction or a matrix could be taken for a difference, so negatives have parentheses.
    adjacent = isinstance(right[0], Matrix) or (b.value.ndim and isinstance(right[0], Parentheses))
    left = a.within(
        Precedence.PRODUCT if isinstance(a.row[0], Numeral) and len(a.row) == 1 else Precedence.NEGATIVE
    )
    negative = left[0] == "-"
    row = (*left, Operator("" if adjacent else r"\times"), *right)
    return row, Precedence.NEGATIVE if negative else Precedence.PRODUCT


def _half_unit(printed: Numeral) -> float:
    """In the last digit shown. A short number or a fraction counts as shown to the usual digits."""
    value = abs(read(printed))
    if not value:
        return 0.0
    shown = 0 if "/" in printed.text else len(printed.text.partition("e")[0].replace(".", "").lstrip("-0"))
    return 0.499 * 10.0 ** (math.floor(math.log10(value)) + 1 - max(shown, DIGITS))


ONE, TWO = number(1), number(2)
HALF = ONE / TWO
TWO_PI = Expression(
    np.array(2 * math.pi), lambda _: Printed((r"2\pi",), np.array(2 * math.pi), Precedence.PRODUCT), True
)
