"""The rule that the Rule tab explains, and its evaluation at the probe."""

import math
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import (
    EQUAL_DISTANCE,
    Classifier,
    KernelModel,
    NeighbourModel,
    RegressionModel,
    TrainingSet,
)
from bayescanvas.methods.distances import Scaling
from bayescanvas.methods.entry import Method
from bayescanvas.methods.registry import METHODS
from bayescanvas.regions.plane import Plane
from bayescanvas.theory.conics import PlaneDistance
from bayescanvas.theory.covariance import Moments, independent_features, whitening
from bayescanvas.theory.decision import Evidence, Rule
from bayescanvas.theory.metrics import Metric, mixture_moments
from bayescanvas.theory.populations import Populations


@dataclass(frozen=True, eq=False)
class ClassGeometry:
    """K×p means (NaN for an empty class), and each class's Mahalanobis metric where it has one.

    The metrics are the method's own if it uses covariances, and otherwise the classes' own.
    `normal` says that the rule compares distances from the means, so that it can be split into terms.
    """

    means: Floats
    metrics: tuple[Metric | None, ...]
    normal: bool


@dataclass(frozen=True, eq=False)
class ExplainedRule:
    """A fitted method, or the Bayes rule of the known populations."""

    source: Classifier | Populations
    rule: Rule

    @property
    def method(self) -> Method | None:
        return METHODS[self.source.settings.name] if isinstance(self.source, Classifier) else None

    @property
    def euclidean(self) -> bool:
        return self.method is not None and self.method.euclidean

    @property
    def naive(self) -> bool:
        return self.method is not None and self.method.naive

    @property
    def has_densities(self) -> bool:
        return self.method is None or self.method.has_densities

    @property
    def geometry(self) -> ClassGeometry:
        source = self.source
        return _known_geometry(source) if isinstance(source, Populations) else _fitted_geometry(source)

    def ties(self, rule: Rule, evidence: Evidence) -> Bools:
        """The classes that tie at one item."""
        # In tiny units all the nearest mean's posteriors are alike, though its distances are not.
        if self.euclidean:
            return np.asarray(evidence.log[0] == evidence.log[0].max())
        return np.asarray(rule.ties(evidence)[0])


@dataclass(frozen=True, eq=False)
class Neighbours:
    """k-NN's neighbours as training rows, nearest first. `tied_last` marks ties for the k-th place."""

    rows: Ints
    tied_last: Bools
    radius: float
    votes: Ints
    sizes: Ints


@dataclass(frozen=True, eq=False)
class ProbeResult:
    """A rule's values at the probe. Arrays have an entry for each class; an undefined distance is NaN.

    `log_evidence` is the log density where the rule has densities. `scores` are log(prior × evidence).
    `tied` marks the classes that share the least expected cost.
    """

    place: Floats
    item: Floats
    evidence: Evidence
    euclidean: Floats
    mahalanobis: Floats
    log_evidence: Floats
    scores: Floats
    posteriors: Floats
    expected_costs: Floats
    assigned: int
    tied: Bools
    neighbours: Neighbours | None


def explained_rule(analysis: Analysis) -> ExplainedRule:
    """Raises a Problem where there is no rule to explain."""
    scene = analysis.scene
    if len(scene.classes) < 2:
        raise Problem("A rule needs at least two classes.")
    if scene.view.kind == "pairs":
        raise Problem("Click one of the panels to see its rule.")
    if analysis.populations and (scene.explanation.of_truth or analysis.model is None):
        return ExplainedRule(analysis.populations, analysis.bayes_rule)
    return ExplainedRule(analysis.required_model(), analysis.rule)


def evaluate_probe(analysis: Analysis) -> ProbeResult | None:
    """None without a probe."""
    explained, probe = explained_rule(analysis), analysis.scene.probe
    if probe is None:
        return None
    place = np.array(probe[: len(analysis.plane.directions)])
    x = analysis.plane.embed(place[None])
    source, rule, geometry = explained.source, explained.rule, explained.geometry
    evidence = source.evidence(x)
    log_evidence = _log_evidence(explained, x, evidence)
    with np.errstate(divide="ignore"):
        scores = log_evidence + np.log(rule.priors)
    return ProbeResult(
        place,
        x[0],
        evidence,
        np.array([math.hypot(*(x[0] - mean)) for mean in geometry.means]),
        np.array([metric.distance(x[0]) if metric else np.nan for metric in geometry.metrics]),
        log_evidence,
        scores,
        rule.posteriors(evidence)[0],
        rule.expected_costs(evidence)[0],
        int(rule.decide(evidence)[0]),
        explained.ties(rule, evidence),
        _neighbours(source, x[0]) if isinstance(source, NeighbourModel) else None,
    )


def distance_in(plane: Plane, metric: Metric) -> PlaneDistance:
    """The metric's full distance, as a function of the view's coordinates."""
    anchor = plane.project(metric.mean[None])
    residual = metric.matrix @ (plane.embed(anchor)[0] - metric.mean)
    return PlaneDistance(metric.matrix @ plane.directions.T, anchor[0], residual)


def local_precision(plane: Plane, model: NeighbourModel | KernelModel) -> Floats:
    """The d×d matrix P for which a step v in the view has the length √(vᵀPv) to this model."""
    slopes = plane.directions / _divisors(model.training, model.settings.standardize)
    return np.asarray(slopes @ slopes.T)


@memoize(4)
def _divisors(training: TrainingSet, standardize: bool) -> Floats:
    scaling = Scaling.of(training.x, standardize)
    return np.where(scaling.dropped, np.inf, scaling.scale)


def _log_evidence(explained: ExplainedRule, x: Floats, evidence: Evidence) -> Floats:
    source, log = explained.source, evidence.log[0]
    if (densities := source.log_densities(x)) is not None:
        return np.asarray(densities[0])
    if explained.naive or isinstance(source, Populations | NeighbourModel | RegressionModel):
        return np.asarray(log)
    # These leave a constant open. It is set so that the evidence is a probability over n_i/n.
    counts, log = source.training.counts, log - log.max()
    return np.asarray(log - np.log(np.exp(log) @ counts / counts.sum()))


def _neighbours(model: NeighbourModel, item: Floats) -> Neighbours:
    rows, distances = model.neighbours(item)
    tied_last = (distances * EQUAL_DISTANCE >= distances[model.k - 1]) & (len(rows) > model.k)
    votes = np.bincount(model.training.labels[rows], minlength=len(model.training.class_names))
    return Neighbours(rows, tied_last, float(distances[-1]), votes, model.training.counts)


@memoize(4)
def _known_geometry(populations: Populations) -> ClassGeometry:
    moments = [mixture_moments(mixture) for mixture in populations.mixtures]
    metrics: list[Metric | None] = [None] * len(moments)
    for index, (mean, covariance) in enumerate(moments):
        # Tiny components far apart make a mixture that is a line to within rounding.
        with suppress(np.linalg.LinAlgError):
            metrics[index] = Metric.of(mean, covariance, np.arange(len(mean)))
    normal = all(len(mixture) == 1 and mixture[0].kind == "normal" for mixture in populations.mixtures)
    return ClassGeometry(np.array([mean for mean, _ in moments]), tuple(metrics), normal)


@memoize(4)
def _fitted_geometry(model: Classifier) -> ClassGeometry:
    normals, (means, own) = model.normals(), _sample_geometry(model.training)
    if normals is None or METHODS[model.settings.name].euclidean:
        return ClassGeometry(means, own, normals is not None)
    metrics = tuple(
        Metric.of(mean, covariance, np.array(normals.kept)) if np.isfinite(mean).all() else None
        for mean, covariance in zip(normals.means, normals.covariances, strict=True)
    )
    return ClassGeometry(means, metrics, True)


@memoize(4)
def _sample_geometry(training: TrainingSet) -> tuple[Floats, tuple[Metric | None, ...]]:
    moments = Moments.of(training.x, training.labels, len(training.class_names))
    kept: Ints = np.arange(training.x.shape[1])
    if moments.pooled_whitening is None:
        kept = independent_features(moments.total, moments.magnitude)
    return moments.means, tuple(
        Metric.of(mean, covariance, kept)
        if count > len(kept) > 0 and whitening(covariance[np.ix_(kept, kept)], mean[kept])
        else None
        for count, mean, covariance in zip(moments.counts, moments.means, moments.covariances, strict=True)
    )
