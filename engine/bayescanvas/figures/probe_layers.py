from bayescanvas.figures.easel import Drawn, Easel


def terms_boundary(easel: Easel) -> Drawn:
    return Drawn()


def probe(easel: Easel) -> Drawn:
    return Drawn()
