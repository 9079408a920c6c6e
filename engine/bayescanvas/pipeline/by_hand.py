from bayescanvas.assessment.estimate import Estimate
from bayescanvas.pipeline.analysis import Analysis


def by_hand_estimate(analysis: Analysis, node_count: int) -> Estimate | None:
    return None
