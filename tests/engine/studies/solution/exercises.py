"""Exercises for the tests, and a reader who redoes each printed equation from its LaTeX."""

import math
import re
from dataclasses import replace
from decimal import Decimal

import numpy as np
from scipy.stats import norm

from bayescanvas.documents.blocks import Equation
from bayescanvas.methods.base import Settings
from bayescanvas.studies.solution.exercise import Exercise, exercise_scene

HAND_METHODS = ("lda", "qda", "rda", "nearest-mean", "mahalanobis", "knn", "kde")
COSTS = np.array([[0.0, 50], [100, 0]])
TEXTBOOK = Exercise(
    "moments",
    ("π₁", "π₂"),
    COSTS,
    np.array([0.6, 0.4]),
    np.array([2.0, 7]),
    np.array([[3.0, 6], [5, 8]]),
    np.array([[[1.0, 1], [1, 2]]] * 2),
)
OWN = replace(TEXTBOOK, covariances=np.array([[[1, 1.5], [1.5, 3]], [[1, 0.5], [0.5, 1]]]), sharing="own")
POOLED = replace(OWN, sharing="pooled", sizes=(11, 21))
DENSITIES = Exercise("densities", ("π₁", "π₂"), COSTS, np.array([0.8, 0.2]), densities=np.array([0.3, 0.5]))
ROWS = Exercise(
    "rows",
    ("π₁", "π₂"),
    COSTS,
    item=np.array([2.0, 7]),
    rows=(np.array([[3.0, 7], [2, 4], [4, 7]]), np.array([[6.0, 9], [5, 7], [4, 8]])),
)


def rows_scene(method, **settings):
    return exercise_scene(replace(ROWS, method=Settings(method, **{"standardize": False, "k": 3} | settings)))


def random_exercise(seed, form, method="lda"):
    """Whole or long numbers, in any unit and far from the origin, with the item now and then far away."""
    random = np.random.default_rng(seed)
    count, size = int(random.integers(2, 5)), int(random.integers(1, 5))
    unit, offset = random.choice([1, 1, 1e-4, 1e5]), random.choice([0, 0, 1000])
    places = random.choice([0, 1, 12])

    def values(*shape):
        return ((3 * random.normal(size=shape)).round(places) + offset) * unit

    roots = random.normal(size=(count, size, size)).round(places)
    covariances = (roots @ roots.transpose(0, 2, 1) + np.eye(size)) * unit**2
    sharing = random.choice(["shared", "own", "pooled"])
    return Exercise(
        form,
        tuple("ABCD"[:count]),
        random.integers(1, 9, (count, count)) * (1 - np.eye(count)),
        random.integers(1, 9, count).astype(float) if seed % 3 else None,
        values(size) + unit * 200 * (seed % 7 == 0),
        values(count, size),
        covariances[[0] * count] if sharing == "shared" else covariances,
        sharing,
        tuple(random.integers(5, 30, count).tolist()) if sharing == "pooled" else (),
        tuple(values(size + random.integers(2, 7), size) for _ in range(count)),
        Settings(method, k=3, standardize=bool(seed % 2)),
        random.random(count).round(2) + 0.01,
    )


_PYTHON = [
    (r"\{,\}", "."),
    (r"\\begin\{([bv])matrix\}", r"\1matrix([["),
    (r"\\end\{[bv]matrix\}", "]])"),
    (r"\\\\", "],["),
    ("&", ","),
    (r"\\times|\\allowbreak", "*"),
    (r"\\left|\\right", ""),
    (r"2\\pi", r"2*pi"),
    (r"\\(frac|sqrt|ln|exp|Phi)", r"\1"),
    (r"\{", "("),
    (r"\}", ")"),
    (r"\^", "**"),
]
_FUNCTIONS = {
    "bmatrix": lambda rows: _Matrix(np.array(rows, float)),
    "vmatrix": np.linalg.det,
    "frac": lambda above: lambda below: above / below,
    "sqrt": math.sqrt,
    "ln": math.log,
    "exp": np.exp,
    "Phi": lambda z: norm.cdf(float(z)),
    "pi": np.pi,
}


class _Matrix:
    """Multiplies as on paper."""

    __array_ufunc__ = None

    def __init__(self, array):
        self.array = array

    def __mul__(self, other):
        product = self.array @ other.array if isinstance(other, _Matrix) else self.array * other
        return product.item() if product.size == 1 else _Matrix(product)

    __rmul__ = __mul__

    def __add__(self, other):
        return _Matrix(self.array + other.array)

    def __sub__(self, other):
        return _Matrix(self.array - other.array)

    def __pow__(self, power):
        return _Matrix(np.linalg.matrix_power(self.array, power))


def calculated(latex):
    """None for a formula in symbols."""
    for pattern, python in _PYTHON:
        latex = re.sub(pattern, python, latex)
    if set(re.findall("[a-zA-Z]+", latex)) - set(_FUNCTIONS):
        return None
    value = eval(latex, dict(_FUNCTIONS))
    return np.ravel(value.array if isinstance(value, _Matrix) else float(value))


def _slack(entry, greatest):
    """Half a unit in the last digit shown, and in the fourth at least."""
    digits, _, power = entry.replace("{,}", ".").strip().rstrip("}").partition(r"\times10^{")
    if "/" in digits:
        return _slack(f"{calculated(digits).item():.4g}", greatest)
    if not float(digits):
        return 1e-12 * (greatest or 1)
    shown = Decimal(digits).scaleb(int(power or 0))
    return 0.5 * 10.0 ** min(shown.as_tuple().exponent, shown.adjusted() - 3)


def redo(solution):
    """Asserts that every side in numbers gives the printed result. Gives the steps that have such sides."""
    redone = set()
    for step in solution.steps:
        for block in step.blocks:
            # Stated values are in braces, and a comparison ends in a symbol.
            if not isinstance(block, Equation) or isinstance(block.row[0], tuple) or step.name == "assigned":
                continue
            _, *sides, result = block.latex.split(" = ")
            entries = re.split(r"&|\\\\", re.sub(r"\\(begin|end)\{bmatrix\}", "", result))
            for value in (value for value in map(calculated, sides) if value is not None):
                printed = calculated(result)
                slack = [_slack(entry, np.abs(printed).max()) for entry in entries]
                assert (np.abs(value - printed) <= slack).all(), block.plain
                redone.add(step.name)
    return redone
