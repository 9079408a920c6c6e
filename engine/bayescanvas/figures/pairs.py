from bayescanvas.figures.description import Figure
from bayescanvas.pipeline.analysis import Analysis


def pairs_figure(analysis: Analysis, size: tuple[int, int], draft: bool) -> Figure:
    return Figure(())


def pair_at(feature_count: int, cell: int) -> tuple[int, int] | None:
    return None
