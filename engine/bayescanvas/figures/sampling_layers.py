from bayescanvas.figures.easel import Drawn, Easel


def resamples(easel: Easel) -> Drawn:
    return Drawn()
