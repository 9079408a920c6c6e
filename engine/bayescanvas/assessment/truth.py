"""True costs: any rule integrated against known populations, over the whole space.

The nodes follow the populations' own components, so the view and the units play no part, and a narrow
component gets as many as a wide one. All rules are summed over the same nodes, at each of which the
Bayes rule pays least, so no rule can come out under the floor.
"""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from bayescanvas.arrays import Floats, Ints
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.progress import steps
from bayescanvas.theory import components
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule, unit_costs
from bayescanvas.theory.populations import Populations, shares

FINE_NODES = 2**19
CURVE_NODES = 2**16
DRAFT_NODES = 2**13
_MOST_VALUES = 2**23
_LEAST_NODES_A_COMPONENT = 16
_CHUNK = 2**15


@dataclass(frozen=True, eq=False)
class Nodes:
    """N×p points, the true evidence there, and K×N masses: each class's probability at each point."""

    x: Floats
    evidence: Evidence
    masses: Floats
    random: bool = False
    draft: bool = False

    def cost_of(self, assigned: Ints, prices: Rule) -> Estimate:
        """The true ECM of a rule that assigns these N classes to the nodes."""
        priors, costs = np.array(prices.priors), np.array(prices.costs)
        confusion = np.array([np.bincount(assigned, mass, len(priors)) for mass in self.masses])
        chances = priors[:, None] * confusion
        return Estimate(
            ecm=float((chances * costs).sum()),
            error=float((chances * unit_costs(len(priors))).sum()),
            standard_error=self._error(assigned, priors, costs, confusion),
            confusion=confusion,
            parts=chances * costs,
            approximate=self.random or self.draft,
        )

    def _error(self, assigned: Ints, priors: Floats, costs: Floats, confusion: Floats) -> float:
        if self.random:
            deviations = costs - (confusion * costs).sum(axis=1, keepdims=True)
            influence = priors @ (self.masses * deviations[:, assigned])
            return float(np.sqrt(influence @ influence))
        # A lattice's error falls as N^(−3/4) where the rule has boundaries.
        return float(priors @ costs.max(axis=1) * len(self.x) ** -0.75) if self.draft else 0.0


def integration_nodes(populations: Populations, count: int = FINE_NODES, seed: int = 0) -> Nodes:
    """About `count` nodes: exact for coins, a lattice in one and two dimensions, and random above."""
    dimension, size = populations.dimension, len(populations.mixtures)
    if populations.discrete:
        tosses = max(part.tosses for mixture in populations.mixtures for part in mixture)
        outcomes = np.arange(tosses + 1.0)[:, None]
        evidence = populations.evidence(outcomes)
        return Nodes(outcomes, evidence, np.exp(evidence.log.T))
    draft = count < CURVE_NODES
    # An even grid on a line is already good to 1/N, and Monte Carlo reports its own error.
    count = min(count if dimension == 2 else min(count, 2**17), _MOST_VALUES // max(size, dimension))
    generator = np.random.default_rng(seed if dimension > 2 else 0)
    blocks, mixture_of_nodes = [], []
    for mixture in steps(populations.mixtures):
        for part, share in zip(mixture, shares(mixture), strict=True):
            amount = max(round(count / size * share), _LEAST_NODES_A_COMPONENT)
            if dimension > 2:
                blocks.append(components.sample(part, amount, generator))
            else:
                blocks.append(components.lattice(part, amount, generator.random()))
            mixture_of_nodes.append((part, amount))
    x = np.concatenate(blocks)
    evidence = evidence_at(populations, x)
    crowding = Populations((tuple(replace(part, weight=amount) for part, amount in mixture_of_nodes),))
    log_crowding = evidence_at(crowding, x).log.T
    # Rounding can put a node a hair outside a bounded component; it then carries no mass.
    masses = np.exp(evidence.log.T - np.where(np.isfinite(log_crowding), log_crowding, 0))
    return Nodes(x, evidence, masses / masses.sum(axis=1, keepdims=True), dimension > 2, draft)


def evidence_at(source: EvidenceSource, x: Floats) -> Evidence:
    """`source.evidence(x)`, in chunks between which the work can be stopped."""
    parts = [source.evidence(x[start : start + _CHUNK]) for start in steps(range(0, len(x), _CHUNK))]
    keys = [part.tie_key.T for part in parts if part.tie_key is not None]
    return Evidence(np.hstack([part.log.T for part in parts]).T, np.hstack(keys).T if keys else None)
