"""Cached integration nodes for an analysis's true ECM."""

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.assessment import truth
from bayescanvas.core.cache import memoize

# Up to this many classes, each has nodes enough to carry the whole cost.
_FEW_CLASSES = 8
_DOMINANT_SHARE = 0.15

_nodes = memoize(3)(truth.integration_nodes)


def nodes_for(analysis: Analysis, count: int) -> truth.IntegrationNodes:
    """Needs known populations. Costs and priors matter only if one of many classes dominates the cost."""
    assert analysis.populations is not None
    rule, dominant = analysis.bayes_rule, []
    if len(rule.priors) > _FEW_CLASSES:
        cost_weights = np.array(rule.priors) * np.max(rule.costs, axis=1)
        dominant = np.flatnonzero(cost_weights > _DOMINANT_SHARE * cost_weights.sum()).tolist()
    return _nodes(analysis.populations, count, analysis.scene.seed, tuple(dominant))
