"""Where two squared distances differ by a constant: a conic in the plane, or up to two cuts on a line."""

import math
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.lazy import cached_property

ConicShape: TypeAlias = Literal[
    "empty", "cuts", "line", "parallel-lines", "crossing-lines", "circle", "ellipse", "parabola", "hyperbola"
]

_EPSILON = float(np.finfo(float).eps)
_NEGLIGIBLE = 1e-9
_ROUNDING = 1e-13
# Classes more than this many standard deviations from 0 get an origin of their own.
_FAR = 50


@dataclass(frozen=True, eq=False)
class PlaneDistance:
    """d²(u) = |slopes·(u − anchor) + residual|², for d coordinates u. `slopes` is r×d."""

    slopes: Floats
    anchor: Floats
    residual: Floats

    def whitened(self, place: Floats) -> Floats:
        return np.asarray(self.slopes @ (place - self.anchor) + self.residual)

    @cached_property
    def precision(self) -> Floats:
        return self.slopes.T @ self.slopes

    @cached_property
    def axes(self) -> Floats:
        """Columns of length 1 by this distance; fewer than d if it ignores some direction."""
        return unit_axes(self.precision)

    @property
    def centre(self) -> Floats:
        """Where the distance is least."""
        return np.asarray(self.anchor - self.axes @ (self.axes.T @ (self.slopes.T @ self.residual)))


def unit_axes(precision: Floats) -> Floats:
    """A d×r matrix B with Bᵀ·precision·B = I, where r is the rank in any units."""
    diagonal = precision.diagonal()
    scale = np.sqrt(np.where(diagonal > 0, diagonal, 1))
    values, vectors = np.linalg.eigh(precision / scale / scale[:, None])
    kept = values > _ROUNDING
    return np.asarray(vectors[:, kept] / np.sqrt(values[kept]) / scale[:, None])


@dataclass(frozen=True, eq=False)
class Conic:
    """d²_1 − d²_2 − constant = vᵀ·square·v + linear·v + level, with v = u − origin. Class 1 has it ≤ 0.

    `origin` is 0, or a round number near the classes where they lie far from 0.
    `axes` are steps of one standard deviation. `check_points` are m×d places in and round the classes.
    """

    origin: Floats
    square: Floats
    linear: Floats
    level: float
    axes: Floats
    check_points: Floats
    shape: ConicShape

    @classmethod
    def between(cls, first: PlaneDistance, second: PlaneDistance, constant: float) -> "Conic":
        """`constant` is finite."""
        precision = (first.precision + second.precision) / 2
        axes = unit_axes(precision)
        pull = sum(each.slopes.T @ each.whitened(first.anchor) for each in (first, second)) / 2
        middle = first.anchor - axes @ (axes.T @ pull)
        spreads = np.linalg.norm(axes, axis=1)
        origin = np.array([_round_origin(*pair) for pair in zip(middle, spreads, strict=True)])

        sizes = np.sqrt(precision.diagonal())
        square = _zero_if_rounding(first.precision - second.precision, np.outer(sizes, sizes))
        # Means far from 0 were rounded coarsely, and a degenerate conic is still to be seen as one.
        blur = _NEGLIGIBLE + 8 * _EPSILON * float(np.abs(middle) @ sizes)
        shape = _shape(square, *_expansion(first, second, constant, middle), axes, blur)
        marks = [*_points_around(middle, axes), *np.linspace(first.centre, second.centre, 9)]
        marks += [place for each in (first, second) for place in _points_around(each.centre, each.axes)]
        return cls(origin, square, *_expansion(first, second, constant, origin), axes, np.array(marks), shape)

    def values(self, places: Floats) -> Floats:
        """At m×d places."""
        v = places - self.origin
        return np.asarray(((v @ self.square + self.linear) * v).sum(axis=1) + self.level)

    @property
    def spread(self) -> float:
        """The least standard deviation along a coordinate."""
        return min((float(each) for each in np.linalg.norm(self.axes, axis=1) if each), default=1.0)

    @property
    def cuts(self) -> tuple[float, ...]:
        """Ascending. There are none unless the shape is "cuts"."""
        if self.shape != "cuts":
            return ()
        a, half_b, c = float(self.square[0, 0]), float(self.linear[0]) / 2, self.level
        # This form of the roots stays accurate as a vanishes.
        q = -half_b - math.copysign(math.sqrt(max(half_b**2 - a * c, 0)), half_b)
        curved = abs(a) * self.spread**2 > _NEGLIGIBLE
        roots = ([c / q] if q else [0.0]) + ([q / a] if curved else [])
        return tuple(sorted(float(self.origin[0]) + root for root in roots))

    @property
    def circle(self) -> tuple[Floats, float]:
        """The centre and radius, when the shape is "circle"."""
        curvature = float(self.square[0, 0])
        shift = -self.linear / (2 * curvature)
        return self.origin + shift, math.sqrt(max(float(shift @ shift) - self.level / curvature, 0))


def _expansion(
    first: PlaneDistance, second: PlaneDistance, constant: float, about: Floats
) -> tuple[Floats, float]:
    """The gradient and the value of d²_1 − d²_2 − constant at one place."""
    one, other = first.whitened(about), second.whitened(about)
    size = np.abs(first.slopes.T) @ np.abs(one) + np.abs(second.slopes.T) @ np.abs(other)
    gradient = 2 * _zero_if_rounding(first.slopes.T @ one - second.slopes.T @ other, size)
    value = (one - other) @ (one + other) - constant
    return gradient, float(_zero_if_rounding(value, one @ one + other @ other + abs(constant)))


def _zero_if_rounding(differences: Floats, sizes: Floats) -> Floats:
    """0 for what is only the rounding of terms of these sizes."""
    return np.where(np.abs(differences) > _ROUNDING * sizes, differences, 0.0)


def _round_origin(middle: float, spread: float) -> float:
    if not spread or abs(middle) <= _FAR * spread:
        return 0.0
    digits = min(math.floor(math.log10(abs(middle))) - math.floor(math.log10(spread)), 15)
    return float(f"{middle:.{digits}g}")


def _points_around(centre: Floats, axes: Floats) -> list[Floats]:
    steps = [*axes.T, axes.sum(axis=1), axes @ (-1.0) ** np.arange(axes.shape[1])]
    return [centre + reach * step for step in steps for reach in (-3, -1, 1, 3)]


def _shape(square: Floats, gradient: Floats, value: float, axes: Floats, blur: float) -> ConicShape:
    """Judged in standard deviations from the middle of the classes, so in no particular units."""
    curvatures, turn = np.linalg.eigh(axes.T @ square @ axes)
    slopes = gradient @ axes @ turn
    curved = np.abs(curvatures) > _NEGLIGIBLE
    drops = slopes[curved] ** 2 / (4 * curvatures[curved])
    extreme = value - drops.sum()
    sloping = (np.abs(slopes[~curved]) > blur * (1 + np.abs(slopes).sum())).any()
    touches = abs(extreme) <= blur * (1 + np.abs(drops).sum())
    signs = set(np.sign(curvatures[curved]).tolist())
    if len(signs) == 2:
        return "crossing-lines" if touches else "hyperbola"
    # A point or a line at which the classes only tie separates no regions.
    if not sloping and (touches or not signs or np.sign(extreme) in signs):
        return "empty"
    if len(square) == 1:
        return "cuts"
    if sloping:
        return "parabola" if signs else "line"
    if curved.sum() == 1:
        return "parallel-lines"
    unevenness = np.abs(square - square[0, 0] * np.eye(2)).max()
    return "circle" if unevenness <= _NEGLIGIBLE * abs(square[0, 0]) else "ellipse"
