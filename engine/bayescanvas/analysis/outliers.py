"""Finds the new items that are far from every class, whose posteriors say nothing of how odd they are."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import fixed, msg
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import TrainingSet
from bayescanvas.methods.failures import varying
from bayescanvas.theory.covariance import Moments, independent_features, whitening
from bayescanvas.theory.metrics import Metric
from bayescanvas.theory.populations import Populations

# The share of a normal class's new items that lie beyond its limit.
_TAIL = 1e-4
_ROWS_PER_FEATURE = 5
_MAX_NAMED = 5

# A class's metric, and the Mahalanobis distance to which the class reaches.
_Extent: TypeAlias = tuple[Metric, float]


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
