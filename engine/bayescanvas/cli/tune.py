from bayescanvas.pipeline.analysis import Analysis


def report(analysis: Analysis) -> dict[str, object]:
    raise NotImplementedError


def describe(analysis: Analysis) -> str:
    raise NotImplementedError
