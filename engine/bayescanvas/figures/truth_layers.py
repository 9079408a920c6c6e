from bayescanvas.figures.easel import Drawn, Easel


def tints(easel: Easel) -> Drawn:
    return Drawn()


def curves(easel: Easel) -> Drawn:
    return Drawn()
