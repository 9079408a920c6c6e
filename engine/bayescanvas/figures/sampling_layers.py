from bayescanvas.arrays import Range
from bayescanvas.figures.easel import Drawn, Easel


def resamples(easel: Easel, heights: Range = (0, 1)) -> Drawn:
    return Drawn()
