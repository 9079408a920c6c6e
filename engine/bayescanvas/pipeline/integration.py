"""The nodes over which an analysis's true costs are summed."""

import numpy as np

from bayescanvas.assessment import truth
from bayescanvas.pipeline import stages
from bayescanvas.pipeline.analysis import Analysis

# Up to this many classes, each has nodes enough to carry the whole cost.
_FEW_CLASSES = 8
_WEIGHTY_SHARE = 0.15

_nodes = stages.stage(3)(truth.integration_nodes)


def nodes_for(analysis: Analysis, count: int) -> truth.Nodes:
    """Needs known populations. Costs and priors matter only when they make one of many classes weighty."""
    assert analysis.populations is not None
    rule, weighty = analysis.bayes_rule, []
    if len(rule.priors) > _FEW_CLASSES:
        stakes = np.array(rule.priors) * np.max(rule.costs, axis=1)
        weighty = np.flatnonzero(stakes > _WEIGHTY_SHARE * stakes.sum()).tolist()
    return _nodes(analysis.populations, count, analysis.scene.seed, tuple(weighty))
