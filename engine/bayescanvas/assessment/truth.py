"""True costs: any rule integrated against known populations, over the whole space.

The nodes follow the populations' own components, so the view and the units play no part, and a narrow
component gets as many as a wide one. All rules are summed over the same nodes, at each of which the
Bayes rule pays least, so the error of the sum does not put a rule under the floor.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from msgspec.structs import replace

from bayescanvas.arrays import Floats, Ints
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.progress import steps
from bayescanvas.theory import components
from bayescanvas.theory.components import Component
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule, unit_costs
from bayescanvas.theory.populations import Populations, log_sum, shares

Grade: TypeAlias = Literal["exact", "fine", "curve", "draft", "random"]

FINE_NODES = 2**19
CURVE_NODES = 2**16
DRAFT_NODES = 2**13
# Of Σ_i p_i max_j c(j|i). A fine integral that may be further out than this is marked as approximate.
TOLERANCE = 2e-4
_MOST_VALUES = 2**23
_MOST_RANDOM_NODES = 2**17
_MOST_NODES_A_CLASS_ON_A_LINE = 2**16
_LEAST_NODES_A_COMPONENT = 16
_CHUNK = 2**15
# Every 5th node is a lattice too, and so is every 8th. Against closed forms, the scatter of their sums
# gives about 2.5 times the error of the whole, since a lattice does better than a mean of its parts.
_STRIDES, _OVERSTATEMENT = (5, 8), 2.5
_STRANDS = _STRIDES[0] * _STRIDES[1]


@dataclass(frozen=True, eq=False)
class Nodes:
    """N×p points, the true evidence there, and K×N masses: each class's probability at each point."""

    x: Floats
    evidence: Evidence
    masses: Floats
    grade: Grade

    def cost_of(self, assigned: Ints, prices: Rule) -> Estimate:
        """The true ECM of a rule that assigns these N classes to the nodes."""
        priors, costs = np.array(prices.priors), np.array(prices.costs)
        size, strands = len(priors), _STRANDS if self.grade in ("fine", "draft") else 1
        bins = assigned.astype(np.intp) * strands
        for strand in range(1, strands):
            bins[strand::strands] += strand
        sums = np.array([np.bincount(bins, mass, size * strands) for mass in self.masses], float)
        by_strand = sums.reshape(size, size, strands)
        confusion = by_strand.sum(axis=2)
        chances = priors[:, None] * confusion
        error = self._error(assigned, priors, costs, by_strand)
        return Estimate(
            ecm=float((chances * costs).sum()),
            error=float((chances * unit_costs(size)).sum()),
            standard_error=error,
            confusion=confusion,
            parts=chances * costs,
            approximate=self.grade in ("random", "draft") or error > 0,
        )

    def _error(self, assigned: Ints, priors: Floats, costs: Floats, by_strand: Floats) -> float:
        """The standard error, or 0 where the figure is as good as its grade promises."""
        scale = float(priors @ costs.max(axis=1))
        deviations = costs - (by_strand.sum(axis=2) * costs).sum(axis=1, keepdims=True)
        if self.grade == "random":
            return float(np.linalg.norm(priors @ (self.masses * deviations[:, assigned])))
        if self.grade in ("exact", "curve"):
            return 0.0
        influence = np.einsum("i,ij,ijs->s", priors, deviations, by_strand)
        variances = [(influence.reshape(-1, n).sum(axis=0) ** 2).sum() * n / (n - 1) for n in _STRIDES]
        error = float(np.sqrt(np.mean(variances))) / _OVERSTATEMENT
        if self.grade == "draft":
            # A lattice's error falls as N^(−3/4) along a boundary. That steadies the figure during a drag.
            return max(error, float(scale * len(self.x) ** -0.75))
        return error if 2 * error > TOLERANCE * scale else 0.0


def integration_nodes(
    populations: Populations, count: int = FINE_NODES, seed: int = 0, weighty: tuple[int, ...] = ()
) -> Nodes:
    """About `count` nodes: exact for coins, a lattice in one and two dimensions, and random above.

    The `weighty` classes, if any, share half of them besides their even share of the rest.
    """
    dimension, size = populations.dimension, len(populations.mixtures)
    if populations.discrete:
        tosses = max(part.tosses for mixture in populations.mixtures for part in mixture)
        outcomes = np.arange(tosses + 1.0)[:, None]
        evidence = populations.evidence(outcomes)
        return Nodes(outcomes, evidence, np.exp(evidence.log.T), "exact")
    grade: Grade = "draft" if count < CURVE_NODES else "curve" if count < FINE_NODES else "fine"
    # An even grid on a line is already good to 1/N, and Monte Carlo reports its own error.
    enough = {1: size * _MOST_NODES_A_CLASS_ON_A_LINE, 2: count}.get(dimension, _MOST_RANDOM_NODES)
    count = min(count, enough, _MOST_VALUES // max(size, dimension))
    portions = np.ones(size) + np.isin(range(size), weighty) * size / max(len(weighty), 1)
    amounts = (count * portions / portions.sum()).tolist()
    crowds = list(map(_crowd, populations.mixtures, amounts))
    generator = np.random.default_rng(seed if dimension > 2 else 0)
    x = np.concatenate(
        [
            components.sample(part, int(part.weight), generator)
            if dimension > 2
            else components.lattice(part, int(part.weight), generator.random())
            for crowd in steps(crowds)
            for part in crowd
        ]
    )
    evidence = evidence_at(populations, x)
    mixed = any(len(crowd) > 1 for crowd in crowds)
    of_crowds = evidence_at(Populations(tuple(crowds)), x) if mixed else evidence
    totals = [[sum(part.weight for part in crowd)] for crowd in crowds]
    log_crowding = log_sum(of_crowds.log.T + np.log(totals))
    # Rounding can put a node a hair outside a bounded component; it then carries no mass.
    masses = np.exp(evidence.log.T - np.where(np.isfinite(log_crowding), log_crowding, 0))
    masses /= masses.sum(axis=1, keepdims=True)
    return Nodes(x, evidence, masses, "random" if dimension > 2 else grade)


def _crowd(mixture: tuple[Component, ...], count: float) -> tuple[Component, ...]:
    """The density of a class's nodes: its mixture, with each component's number of nodes as its weight."""
    return tuple(
        replace(part, weight=max(round(count * share), _LEAST_NODES_A_COMPONENT))
        for part, share in zip(mixture, shares(mixture).tolist(), strict=True)
    )


def evidence_at(source: EvidenceSource, x: Floats) -> Evidence:
    """`source.evidence(x)`, in chunks between which the work can be stopped."""
    parts = [source.evidence(x[start : start + _CHUNK]) for start in steps(range(0, len(x), _CHUNK))]
    keys = [part.tie_key.T for part in parts if part.tie_key is not None]
    return Evidence(np.hstack([part.log.T for part in parts]).T, np.hstack(keys).T if keys else None)
