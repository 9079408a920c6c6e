"""A rule's predictions for given items: assigned class, posteriors and expected costs.

Posteriors say nothing of how odd an item is, so `far_items` finds those far from every class.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import fixed, msg
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import TrainingSet
from bayescanvas.methods.failures import varying
from bayescanvas.theory.covariance import Moments, independent_features, whitening
from bayescanvas.theory.decision import EvidenceSource, Rule
from bayescanvas.theory.metrics import Metric
from bayescanvas.theory.populations import Populations

NO_PREDICTION = -1
# The share of a normal class's new items that lie beyond its limit.
_TAIL = 1e-4
_ROWS_PER_FEATURE = 5
_MAX_NAMED = 5

# A class's metric, and the Mahalanobis distance to which the class reaches.
_Extent: TypeAlias = tuple[Metric, float]


@dataclass(frozen=True, eq=False)
class Predictions:
    """m classes, and m×K posteriors and expected costs; NO_PREDICTION and NaN if a feature is missing."""

    assigned: Ints
    posteriors: Floats
    expected_costs: Floats


def predictions(source: EvidenceSource, rule: Rule, x: Floats) -> Predictions:
    complete = ~np.isnan(x).any(axis=1)
    blank = np.full((len(x), len(rule.priors)), np.nan)
    result = Predictions(np.full(len(x), NO_PREDICTION), blank, blank.copy())
    if complete.any():
        evidence = evidence_at(source, x[complete])
        result.assigned[complete] = rule.decide(evidence)
        result.posteriors[complete] = rule.posteriors(evidence)
        result.expected_costs[complete] = rule.expected_costs(evidence)
    return result


def shown_rule(analysis: Analysis) -> tuple[EvidenceSource, Rule] | None:
    """The fitted method, or where there is none, the Bayes rule."""
    if analysis.model:
        return analysis.model, analysis.rule
    return (analysis.populations, analysis.bayes_rule) if analysis.populations else None


def prediction_at(analysis: Analysis, place: tuple[float, float]) -> Predictions | None:
    """The shown rule's prediction at a place in the view."""
    shown = shown_rule(analysis)
    if shown is None:
        return None
    return predictions(*shown, analysis.plane.embed(np.array([place[: len(analysis.plane.directions)]])))


def far_items(analysis: Analysis, x: Floats) -> dict[int, float]:
    """The rows of `x` beyond the limit of every class, each with its least Mahalanobis distance."""
    if analysis.model:
        extents = _sample_extents(analysis.training)
    else:
        extents = _population_extents(analysis.populations) if analysis.populations else []
    if not extents:
        return {}
    distances = np.array([_distances(metric, x) for metric, _ in extents])
    far = (distances > np.array([[limit] for _, limit in extents])).all(axis=0)
    return dict(zip(np.flatnonzero(far).tolist(), distances.min(axis=0)[far].tolist(), strict=True))


def far_notes(far: dict[int, float], name_of: Callable[[int], str]) -> tuple[Note, ...]:
    if not far:
        return ()
    if len(far) == 1:
        [(row, distance)] = far.items()
        message = msg(
            "Item “{name}” is far from every class (Mahalanobis distance {distance} to the nearest). "
            "Its posteriors cannot be trusted; check its values and units.",
            name=name_of(row),
            distance=fixed(distance, 1),
        )
        return (Note(message),)
    named = [f"{name_of(row)} (d = {fixed(far[row], 1)})" for row in list(far)[:_MAX_NAMED]]
    message = msg(
        "Items far from every class, by Mahalanobis distance d ({count} in all): {items}. "
        "Their posteriors cannot be trusted; check their values and units.",
        count=len(far),
        items="; ".join(named + ["…"] * (len(far) > len(named))),
    )
    return (Note(message),)


@memoize(4)
def _sample_extents(training: TrainingSet) -> list[_Extent]:
    """In the numeric features, since no level of a text feature is a mistake of measurement."""
    whole = Moments.of(training.x, training.labels, len(training.class_names))
    numeric: Ints = np.intersect1d(training.numeric_features, np.flatnonzero(varying(whole)))
    if not len(numeric):
        return []
    kept, moments = numeric, whole.select(numeric)
    if moments.pooled_whitening is None:
        kept = numeric[independent_features(moments.total, moments.magnitude)]
        moments = whole.select(kept)
    extents = []
    for index in whole.present:
        count, mean, own = int(whole.counts[index]), whole.means[index], moments.covariances[index]
        if count >= _ROWS_PER_FEATURE * len(kept) and whitening(own, moments.means[index]):
            metric = Metric.of(mean, whole.covariances[index], kept)
            limit = _squared_limit(len(kept), count - 1)
        elif moments.pooled_whitening is not None:
            metric, limit = Metric.of(mean, whole.pooled, kept), _squared_limit(len(kept), whole.dof)
        else:
            metric = Metric.of(mean, np.diag(whole.total.diagonal()), numeric)
            limit = _squared_limit(len(numeric))
        # A class with long tails reaches at least as far as its own rows do.
        farthest = _distances(metric, training.x[training.labels == index]).max() * (1 + 1e-9)
        extents.append((metric, max(np.sqrt(limit * (1 + 1 / count)), farthest)))
    return extents


def _population_extents(populations: Populations) -> list[_Extent]:
    parts = [part for mixture in populations.mixtures for part in mixture]
    features, limit = np.arange(populations.dimension), np.sqrt(_squared_limit(populations.dimension))
    return [(Metric.of(np.array(part.mean), np.array(part.covariance), features), limit) for part in parts]


def _squared_limit(features: int, dof: int | None = None) -> float:
    """The quantile of Hotelling's T² for a covariance with this much freedom, or of χ² for a known one."""
    import_locked("scipy.special")
    from scipy.special import chdtri, fdtri

    if dof is None:
        return float(chdtri(features, _TAIL))
    spare = dof - features + 1
    return float(dof * features / spare * fdtri(features, spare, 1 - _TAIL))


def _distances(metric: Metric, x: Floats) -> Floats:
    return np.asarray(np.linalg.norm((x - metric.mean) @ metric.matrix.T, axis=1))
