"""True ECM: numerical integration of any rule against known populations, over the whole space.

The nodes follow the populations' own components, so the view and the units play no part, and a narrow
component gets as many as a wide one. All rules are summed over the same nodes, at each of which the
Bayes rule has the least cost, so integration error cannot put a rule below the Bayes ECM.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from msgspec.structs import replace

from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.progress import steps
from bayescanvas.theory import components
from bayescanvas.theory.components import Component
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule, unit_costs
from bayescanvas.theory.populations import Populations, mixture_weights

Accuracy: TypeAlias = Literal["exact", "fine", "curve", "draft", "random"]

FINE_NODES = 2**19
CURVE_NODES = 2**16
DRAFT_NODES = 2**13
# A share of Σ_i p_i max_j c(j|i). A fine integral whose error may exceed it is marked approximate.
TOLERANCE = 2e-4
_MAX_VALUES = 2**23
_MAX_RANDOM_NODES = 2**17
_MAX_NODES_PER_CLASS_1D = 2**16
_MIN_NODES_PER_COMPONENT = 16
_CHUNK = 2**15
# Every 5th node is a lattice too, and so is every 8th. Against closed forms, the scatter of their sums
# gives about 2.5 times the error of the whole, since a lattice does better than a mean of its parts.
_STRIDES, _ERROR_CALIBRATION = (5, 8), 2.5
_SUBLATTICES = _STRIDES[0] * _STRIDES[1]


@dataclass(frozen=True, eq=False)
class IntegrationNodes:
    """N×p points, the true evidence there, and K×N masses: each class's probability at each point."""

    x: Floats
    evidence: Evidence
    masses: Floats
    accuracy: Accuracy

    def cost_of(self, assigned: Ints, loss: Rule) -> Estimate:
        """The true ECM of a rule that assigns these N classes to the nodes."""
        priors, costs = np.array(loss.priors), np.array(loss.costs)
        size, sublattices = len(priors), _SUBLATTICES if self.accuracy in ("fine", "draft") else 1
        bins = assigned.astype(np.intp) * sublattices
        for sublattice in range(1, sublattices):
            bins[sublattice::sublattices] += sublattice
        sums = np.array([np.bincount(bins, mass, size * sublattices) for mass in self.masses], float)
        by_sublattice = sums.reshape(size, size, sublattices)
        confusion = by_sublattice.sum(axis=2)
        chances = priors[:, None] * confusion
        error = self._error(assigned, priors, costs, by_sublattice)
        return Estimate(
            ecm=float((chances * costs).sum()),
            error=float((chances * unit_costs(size)).sum()),
            standard_error=error,
            confusion=confusion,
            parts=chances * costs,
            approximate=self.accuracy in ("random", "draft") or error > 0,
        )

    def _error(self, assigned: Ints, priors: Floats, costs: Floats, by_sublattice: Floats) -> float:
        """The standard error, or 0 where the result is within the tolerance of its `accuracy`."""
        scale = float(priors @ costs.max(axis=1))
        deviations = costs - (by_sublattice.sum(axis=2) * costs).sum(axis=1, keepdims=True)
        if self.accuracy == "random":
            return float(np.linalg.norm(priors @ (self.masses * deviations[:, assigned])))
        if self.accuracy in ("exact", "curve"):
            return 0.0
        influence = np.einsum("i,ij,ijs->s", priors, deviations, by_sublattice)
        variances = [(influence.reshape(-1, n).sum(axis=0) ** 2).sum() * n / (n - 1) for n in _STRIDES]
        error = float(np.sqrt(np.mean(variances))) / _ERROR_CALIBRATION
        if self.accuracy == "draft":
            # A lattice's error falls as N^(−3/4) along a boundary. That steadies the figure during a drag.
            return max(error, float(scale * len(self.x) ** -0.75))
        return error if 2 * error > TOLERANCE * scale else 0.0


def integration_nodes(
    populations: Populations, count: int = FINE_NODES, seed: int = 0, dominant: tuple[int, ...] = ()
) -> IntegrationNodes:
    """About `count` nodes: exact for coins, a lattice in one and two dimensions, and random above.

    The `dominant` classes, if any, share half of them besides their even share of the rest.
    """
    dimension, size = populations.dimension, len(populations.mixtures)
    if populations.discrete:
        tosses = max(part.tosses for mixture in populations.mixtures for part in mixture)
        outcomes = np.arange(tosses + 1.0)[:, None]
        evidence = populations.evidence(outcomes)
        return IntegrationNodes(outcomes, evidence, np.exp(evidence.log.T), "exact")
    accuracy: Accuracy = "draft" if count < CURVE_NODES else "curve" if count < FINE_NODES else "fine"
    # An even grid on a line is already good to 1/N, and Monte Carlo reports its own error.
    enough = {1: size * _MAX_NODES_PER_CLASS_1D, 2: count}.get(dimension, _MAX_RANDOM_NODES)
    count = min(count, enough, _MAX_VALUES // max(size, dimension))
    portions = np.ones(size) + np.isin(range(size), dominant) * size / max(len(dominant), 1)
    amounts = (count * portions / portions.sum()).tolist()
    node_mixtures = list(map(_node_mixture, populations.mixtures, amounts))
    generator = np.random.default_rng(seed if dimension > 2 else 0)
    x = np.concatenate(
        [
            components.sample(part, int(part.weight), generator)
            if dimension > 2
            else components.lattice(part, int(part.weight), generator.random())
            for node_mixture in steps(node_mixtures)
            for part in node_mixture
        ]
    )
    evidence = evidence_at(populations, x)
    mixed = any(len(node_mixture) > 1 for node_mixture in node_mixtures)
    node_evidence = evidence_at(Populations(tuple(node_mixtures)), x) if mixed else evidence
    totals = [[sum(part.weight for part in node_mixture)] for node_mixture in node_mixtures]
    log_node_density = np.logaddexp.reduce(node_evidence.log.T + np.log(totals))
    # Rounding can put a node a hair outside a bounded component; it then carries no mass.
    masses = np.exp(evidence.log.T - np.where(np.isfinite(log_node_density), log_node_density, 0))
    masses /= masses.sum(axis=1, keepdims=True)
    return IntegrationNodes(x, evidence, masses, "random" if dimension > 2 else accuracy)


def _node_mixture(mixture: tuple[Component, ...], count: float) -> tuple[Component, ...]:
    """The density of a class's nodes: its mixture, with each component's number of nodes as its weight."""
    return tuple(
        replace(part, weight=max(round(count * share), _MIN_NODES_PER_COMPONENT))
        for part, share in zip(mixture, mixture_weights(mixture).tolist(), strict=True)
    )


def evidence_at(source: EvidenceSource, x: Floats) -> Evidence:
    """`source.evidence(x)`, in chunks between which the work can be stopped."""
    parts = [source.evidence(x[start : start + _CHUNK]) for start in steps(range(0, len(x), _CHUNK))]
    keys = [part.tie_key.T for part in parts if part.tie_key is not None]
    return Evidence(np.hstack([part.log.T for part in parts]).T, np.hstack(keys).T if keys else None)
