"""The rule between the scene's chosen pair of classes, as if there were no others.

Class 1 is the first of the pair. A logarithm is ±inf for a ratio with one zero, and None for 0/0.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.probe import ExplainedRule, ProbeResult, distance_in, explained_rule
from bayescanvas.core.arrays import Floats
from bayescanvas.scene.model import Term
from bayescanvas.theory.conics import Conic
from bayescanvas.theory.decision import Evidence, Rule
from bayescanvas.theory.metrics import Metric

TERMS: tuple[Term, ...] = ("distance", "cost", "prior", "covariance")


@dataclass(frozen=True)
class PairDecision:
    """The pair at the probe: log(f_1/f_2), and the class that it picks."""

    log_ratio: float
    winner: int
    tied: bool


@dataclass(frozen=True)
class RatioRule:
    """Assign 1 where f_1/f_2 ≥ [c(1|2)/c(2|1)]·[p_2/p_1], in logarithms."""

    pair: tuple[int, int]
    log_cost_ratio: float | None
    log_prior_ratio: float | None

    @property
    def log_threshold(self) -> float | None:
        """None when neither mistake costs anything."""
        return _sum([self.log_cost_ratio, self.log_prior_ratio])


@dataclass(frozen=True, eq=False)
class TermRule:
    """Assign 1 where d²_1 ≤ d²_2 + the cost, prior and covariance terms that are not `off`.

    `values` holds those terms, off or not; the naive methods have none. `constant` is the sum of those on.
    With "distance" off, d is the Euclidean distance over `common_deviation`.
    `conic` is in the view's coordinates, and None unless the constant is finite. Its values times `unit`
    are d²_1 − d²_2 − constant.
    """

    pair: tuple[int, int]
    metrics: tuple[Metric, Metric]
    values: dict[Term, float | None]
    switchable: tuple[Term, ...]
    off: tuple[Term, ...]
    constant: float | None
    common_deviation: float
    conic: Conic | None
    unit: float

    def squared_distances(self, item: Floats) -> tuple[float, float]:
        first, second = (metric.distance(item) for metric in self.metrics)
        return self.unit * first * first, self.unit * second * second


def ratio_rule(analysis: Analysis) -> RatioRule | None:
    """None when one of the pair has no points or cannot be fitted."""
    rule, (one, other) = explained_rule(analysis).rule, analysis.scene.explanation.pair
    if not (rule.eligible[one] and rule.eligible[other]):
        return None
    return RatioRule(
        (one, other),
        _log_ratio(rule.costs[other][one], rule.costs[one][other]),
        _log_ratio(rule.priors[other], rule.priors[one]),
    )


def decide_pair(analysis: Analysis, result: ProbeResult | None) -> PairDecision | None:
    """None without a probe, or where neither class has both prior and evidence."""
    one, other = analysis.scene.explanation.pair
    if result is None or ratio_rule(analysis) is None or result.scores[[one, other]].max() == -np.inf:
        return None
    explained, pair = explained_rule(analysis), sorted((one, other))
    rule = explained.rule
    alone = Rule.of(np.array(rule.priors)[pair], np.array(rule.costs)[np.ix_(pair, pair)])
    log, key = result.evidence.log, result.evidence.tie_key
    evidence = Evidence(log[:, pair], None if key is None else key[:, pair])
    tied = bool(explained.ties(alone, evidence).all())
    return PairDecision(float(log[0, one] - log[0, other]), pair[alone.decide(evidence)[0]], tied)


def term_rule(analysis: Analysis) -> TermRule | None:
    """None unless the classes are normal, or the method is one of the naive two."""
    explained, ratios = explained_rule(analysis), ratio_rule(analysis)
    if ratios is None or not explained.geometry.normal:
        return None
    (first, second), unit = _metrics(explained, ratios.pair)
    values: dict[Term, float | None] = {}
    if not explained.naive:
        values["cost"] = None if ratios.log_cost_ratio is None else -2 * ratios.log_cost_ratio
        values["prior"] = None if ratios.log_prior_ratio is None else -2 * ratios.log_prior_ratio
        values["covariance"] = second.log_determinant - first.log_determinant
    switchable = () if explained.euclidean else TERMS[: 1 + len(values)]
    off = tuple(term for term in switchable if term in analysis.scene.explanation.terms_off)
    variance = (first.variance + second.variance) / 2
    if "distance" in off:
        first, second = Metric.round(first.mean, variance), Metric.round(second.mean, variance)
    constant, conic = _sum(value for term, value in values.items() if term not in off), None
    if constant is not None and math.isfinite(constant):
        plane = analysis.plane
        conic = Conic.between(distance_in(plane, first), distance_in(plane, second), constant)
    return TermRule(
        ratios.pair, (first, second), values, switchable, off, constant, math.sqrt(variance), conic, unit
    )


def _metrics(explained: ExplainedRule, pair: tuple[int, int]) -> tuple[tuple[Metric, Metric], float]:
    """The pair's metrics, and the factor that turns their squares into the rule's own."""
    geometry = explained.geometry
    if explained.euclidean:
        # It has no spread by which to judge what is negligible, so the gap between the means serves.
        one, other = geometry.means[list(pair)]
        variance = float((one - other) @ (one - other)) / 4 or 1.0
        return (Metric.round(one, variance), Metric.round(other, variance)), variance
    first, second = (geometry.metrics[index] for index in pair)
    assert first is not None
    assert second is not None
    return (first, second), 1.0


def _log_ratio(above: float, below: float) -> float | None:
    if above and below:
        return math.log(above) - math.log(below)
    return math.inf if above else -math.inf if below else None


def _sum(logs: Iterable[float | None]) -> float | None:
    total = sum((math.nan if log is None else log for log in logs), 0.0)
    return None if math.isnan(total) else total
