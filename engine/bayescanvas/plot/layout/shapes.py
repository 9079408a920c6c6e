"""The primitives that a renderer must paint. Lengths are in pixels and colours are "#rrggbb"."""

import math
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bayescanvas.core.arrays import Floats


@dataclass(frozen=True, eq=False)
class Polyline:
    """A row of NaN breaks the line. `dashes` are lengths on and off. `crisp` lines snap to whole pixels."""

    xy: Floats
    colour: str
    width: float
    dashes: tuple[float, ...] = ()
    opacity: float = 1.0
    crisp: bool = False


@dataclass(frozen=True, eq=False)
class Fill:
    """Rings filled by their winding. `hatch` is drawn inside them only."""

    rings: tuple[Floats, ...]
    colour: str
    opacity: float
    hatch: Polyline | None = None


@dataclass(frozen=True)
class Symbol:
    marker: str
    size: float
    face: str | None
    edge: str
    edge_width: float
    opacity: float


@dataclass(frozen=True, eq=False)
class MarkerBatch:
    xy: Floats
    symbol: Symbol


@dataclass(frozen=True)
class Text:
    """One line, with its capitals centred on `y`. `align` is the share of it that comes before `x`.

    `upright` text is turned about that spot to read upwards.
    """

    x: float
    y: float
    text: str
    size: float
    colour: str
    align: float = 0.0
    bold: bool = False
    upright: bool = False

    @property
    def drop(self) -> float:
        """From `y` to the baseline."""
        return 0.36 * self.size


Shape: TypeAlias = Polyline | Fill | MarkerBatch | Text


@cache
def marker_outline(marker: str) -> Floats:
    """The corners of a marker of size 1 about its centre, y downwards. All have a similar area."""
    arm, end = 0.2, 0.58
    quarter = np.array([complex(-arm, -end), complex(arm, -end), complex(arm, -arm)])
    plus = np.concatenate([quarter * 1j**turn for turn in range(4)])
    corners = {
        "circle": _regular(32, 0.5),
        "triangle": _regular(3, 0.7),
        "down": -_regular(3, 0.7),
        "square": _regular(4, 0.63) * 1j**0.5,
        "diamond": _regular(4, 0.65),
        "plus": plus,
        "cross": plus * 1j**0.5,
        "star": _regular(10, 0.74) * np.tile([1, 0.48], 5),
        "pentagon": _regular(5, 0.57),
        "tick": np.array([-0.5j, 0.5j]),
    }[marker]
    return np.column_stack([corners.real, corners.imag])


def _regular(count: int, radius: float) -> NDArray[np.complex128]:
    return np.asarray(-1j * radius * np.exp(2j * math.pi * np.arange(count) / count))
