from bayescanvas.figures.description import Axis, Chart
from bayescanvas.figures.easel import Easel
from bayescanvas.problems import Note


def line_chart(easel: Easel) -> tuple[Chart, tuple[Note, ...]]:
    return Chart(Axis(easel.grid.x), Axis((0, 1))), ()
