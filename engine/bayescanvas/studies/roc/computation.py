"""A scene's ROC curves, its rule's point on them, and the costs that put the rule on a chosen point."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.extra_fits import curve_nodes
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.limits import MAX_MAGNITUDE
from bayescanvas.core.problems import Problem
from bayescanvas.scene.edits import set_cost
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import Evidence, Rule

# Log ratios this close are one score: 1 vote to 2 and 3 votes to 6 differ only by rounding.
_TIE_TOLERANCE = 1e-9
_QUICK_ROWS = 5000
_MAX_LOG_RATIO = math.log(MAX_MAGNITUDE / 10)


@dataclass(frozen=True, eq=False)
class RocCurve:
    """`points` is (v+1)×2, false and true positive rates from (0, 0) to (1, 1). Tied scores make one step.

    Calling positive the scores above t gives point i, for any t with floors[i] < t < ceilings[i].
    """

    points: Floats
    floors: Floats
    ceilings: Floats

    @property
    def area(self) -> float:
        """The chance that a positive item outscores a negative one, with a tie as a half."""
        x, y = self.points.T
        return float(np.diff(x) @ (y[1:] + y[:-1]) / 2)


def log_ratios(evidence: Evidence, positive: int, rest: Floats) -> Floats:
    """The log-odds up to a constant: log of f_positive over the others' mixture with the K weights `rest`.

    Unlike posteriors they do not saturate. Where neither side has any evidence, the ratio is 1.
    """
    others = np.flatnonzero(rest)
    own = evidence.log[:, positive]
    mixed = np.logaddexp.reduce(evidence.log.T[others] + np.log(rest[others])[:, None], axis=0)
    with np.errstate(invalid="ignore"):
        return np.where(own == mixed, 0.0, own - mixed)


def roc_curve(scores: Floats, positives: Floats, negatives: Floats) -> RocCurve:
    """`positives` and `negatives` are the m items' weights on each side."""
    order = np.argsort(-scores)
    scores = scores[order]
    last = np.flatnonzero(np.append(scores[1:] < scores[:-1] - _TIE_TOLERANCE, True))
    rates = np.column_stack([np.cumsum(weights[order])[last] for weights in (negatives, positives)])
    first = np.append(0, last[:-1] + 1)
    return RocCurve(
        np.vstack([[0.0, 0.0], rates / rates[-1]]),
        np.append(scores[first], -np.inf),
        np.append(np.inf, scores[last]),
    )


@dataclass(frozen=True, eq=False)
class RocAnalysis:
    """`curve` and `point` are from left-out scores, or with no fitted model are those of the Bayes rule.

    Along the line of equal cost, `cost_weights` · (FPR, 1 − TPR) is constant.
    `true` is the fitted scores' curve on the populations, and `bayes` the best possible.
    `negative` is the other class, if there is just one.
    """

    positive: int
    negative: int | None
    priors: tuple[float, ...]
    curve: RocCurve
    point: tuple[float, float]
    cost_weights: tuple[float, float]
    fitted: bool = False
    naive: bool = False
    approximate: bool = False
    true: RocCurve | None = None
    bayes: RocCurve | None = None

    @property
    def movable(self) -> bool:
        """Whether a ratio of two costs moves the point along the curve."""
        if self.negative is None or self.naive:
            return False
        return self.priors[self.positive] > 0 and self.priors[self.negative] > 0


def roc(analysis: Analysis) -> RocAnalysis:
    """The ROC of class `scene.studies.positive` against the rest, mixed by their priors."""
    positive, nodes = analysis.scene.studies.positive, curve_nodes(analysis)
    if nodes is None or len(analysis.scene.classes) < 2:
        return _left_out_roc(analysis)
    loss = analysis.bayes_rule
    rest = _negative_weights(loss, positive)
    masses = nodes.masses[positive], rest @ nodes.masses
    bayes = roc_curve(log_ratios(nodes.evidence, positive, rest), *masses)
    if analysis.model is None:
        return _with_operating_point(bayes, loss.decide(nodes.evidence), masses, loss, positive)
    found = _left_out_roc(analysis)
    scores = roc_scores(analysis, stages.at_nodes(analysis.model, nodes), positive)
    return replace(found, true=roc_curve(scores, *masses), bayes=bayes)


def iter_roc(analysis: Analysis) -> Iterator[RocAnalysis]:
    """Yields the left-out curve alone first if the true curves are slow, and then the full result."""
    if analysis.populations and len(analysis.training.x) > _QUICK_ROWS and analysis.model:
        yield _left_out_roc(analysis)
    yield roc(analysis)


def _left_out_roc(analysis: Analysis) -> RocAnalysis:
    model, training, positive = analysis.required_model(), analysis.training, analysis.scene.studies.positive
    if not training.counts[positive]:
        name = analysis.scene.class_names[positive]
        raise Problem("“{name}” has no points: choose another positive class.", name=name)
    for index, note in model.failed_classes:
        if index == positive or sum(analysis.rule.eligible) < 2:
            raise Problem(note.message, note.try_method)
    row_evidence = stages.left_out(model)
    labels = training.labels if row_evidence.rows is None else training.labels[row_evidence.rows]
    counts = np.maximum(np.bincount(labels, minlength=len(training.counts)), 1)
    weights = (
        (labels == positive) / counts[positive],
        (_negative_weights(analysis.loss, positive) / counts)[labels],
    )
    curve = roc_curve(roc_scores(analysis, row_evidence.evidence, positive), *weights)
    found = _with_operating_point(
        curve, analysis.rule.decide(row_evidence.evidence), weights, analysis.loss, positive
    )
    return replace(found, fitted=True, naive=analysis.method.naive, approximate=row_evidence.rows is not None)


def _negative_weights(loss: Rule, positive: int) -> Floats:
    """K weights that sum to 1 over the other classes; equal ones where none of those has a prior."""
    others = np.array(loss.eligible) & (np.arange(len(loss.priors)) != positive)
    weights = others * np.array(loss.priors)
    return np.asarray(weights / weights.sum() if weights.any() else others / others.sum())


def roc_scores(analysis: Analysis, evidence: Evidence, positive: int) -> Floats:
    # A naive rule has equal priors of its own.
    mixer = replace(analysis.loss, priors=analysis.rule.priors)
    return log_ratios(evidence, positive, _negative_weights(mixer, positive))


def _with_operating_point(
    curve: RocCurve, assigned: Ints, weights: tuple[Floats, Floats], loss: Rule, positive: int
) -> RocAnalysis:
    called, priors, costs = assigned == positive, np.array(loss.priors), np.array(loss.costs)
    others = [index for index, eligible in enumerate(loss.eligible) if eligible and index != positive]
    negative = others[0] if len(others) == 1 else None
    point = float(weights[1] @ called), float(weights[0] @ called)
    miss = float(priors[positive] * costs[positive] @ _negative_weights(loss, positive))
    return RocAnalysis(
        positive, negative, loss.priors, curve, point, (float(priors @ costs[:, positive]), miss)
    )


def set_costs_for_point(scene: Scene, found: RocAnalysis, place: tuple[float, float]) -> Scene:
    """The scene with the roundest cost ratio that puts a `movable` point on the corner nearest to `place`."""
    assert found.negative is not None
    # The rule calls positive the scores above log(p₋/p₊) − log(cost of a miss / cost of a false alarm).
    even = math.log(found.priors[found.negative]) - math.log(found.priors[found.positive])
    low = np.maximum(even - found.curve.ceilings, -_MAX_LOG_RATIO)
    high = np.minimum(even - found.curve.floors, _MAX_LOG_RATIO)
    distances = np.where(low < high, ((found.curve.points - place) ** 2).sum(axis=1), np.inf)
    corner = distances.argmin()
    margin = min((high[corner] - low[corner]) / 4, 1e-6)
    least, most = math.exp(low[corner] + margin), math.exp(high[corner] - margin)
    miss = _roundest(least, most) if least > 1 else 1.0
    alarm = _roundest(1 / most, 1 / least) if most < 1 else 1.0
    return set_cost(
        set_cost(scene, found.positive, found.negative, miss), found.negative, found.positive, alarm
    )


def _roundest(least: float, most: float) -> float:
    """The smallest of the numbers in the range that have the fewest digits."""
    for places in range(17):
        power = math.floor(math.log10(least)) - places
        value = float(f"{math.ceil(least / 10.0**power)}e{power}")
        if value <= most:
            return value
    return least
