"""Builds a study's chart mark by mark."""

import numpy as np
from numpy.typing import ArrayLike

from bayescanvas.plot.description import Axis, Chart, Dash, Dots, LegendEntry, Lines, Mark

# Apart from the first classes' colours, and told apart by their dashes in print.
LEFT_OUT_COLOUR, TEST_COLOUR, TRUE_COLOUR = "#5b3fb5", "#c98500", "#c2255c"


class ChartBuilder:
    """A mark with a `name` gets a legend entry that looks like it."""

    def __init__(self, x: Axis, y: Axis) -> None:
        self.x, self.y = x, y
        self.marks: list[Mark] = []
        self.legend: list[LegendEntry] = []

    def line(self, xy: ArrayLike, colour: str, width: float, dash: Dash = "solid", name: str = "") -> None:
        self.marks.append(Lines(np.asarray(xy, float), colour, width, dash))
        if name:
            self.legend.append(LegendEntry(name, colour, dash=dash))

    def hline(self, y: float, colour: str, width: float, dash: Dash = "solid", name: str = "") -> None:
        self.line([(x, y) for x in self.x.range], colour, width, dash, name)

    def vline(self, x: float, colour: str, width: float, dash: Dash = "solid", name: str = "") -> None:
        self.line([(x, y) for y in self.y.range], colour, width, dash, name)

    def dot(
        self, at: ArrayLike, colour: str, marker: str, size: float, name: str = "", hollow: bool = False
    ) -> None:
        self.marks.append(Dots(np.array([at], float), colour, marker, size, hollow))
        if name:
            self.legend.append(LegendEntry(name, colour, marker, hollow=hollow))

    def build(self, same_scale: bool = False) -> Chart:
        return Chart(self.x, self.y, tuple(self.marks), tuple(self.legend), same_scale=same_scale)
