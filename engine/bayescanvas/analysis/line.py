"""A line view's densities, the cuts of its rules, and the errors that they make, over the whole line."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.manual_rule import CutRule, PaintedRule, manual_rule
from bayescanvas.core.arrays import Floats, Range
from bayescanvas.core.cache import memoize
from bayescanvas.core.lazy import cached_property
from bayescanvas.methods.base import Classifier, KernelModel, TrainingSet
from bayescanvas.methods.registry import METHODS
from bayescanvas.regions.intervals import Intervals, intervals
from bayescanvas.regions.plane import Plane
from bayescanvas.scene.model import Cuts
from bayescanvas.theory.components import Component
from bayescanvas.theory.decision import EvidenceSource, Rule
from bayescanvas.theory.line_densities import (
    KernelMixture,
    LineDensities,
    LineMixture,
    confusion_of,
    projected,
)
from bayescanvas.theory.populations import Populations

RuleOrigin: TypeAlias = Literal["hand", "fitted", "bayes"]

_ROW_KNOTS = 2000
_CUT_OFFSET = 1e-7
_IDENTITY_AXIS = Plane.of_features((0,), np.zeros(1))


@dataclass(frozen=True, eq=False)
class LineErrors:
    """K×K P(assigned | true), and the parts of the ECM."""

    chances: Floats
    parts: Floats

    @property
    def ecm(self) -> float:
        return float(self.parts.sum())


def errors_of(rule: Intervals, densities: LineDensities, loss: Rule) -> LineErrors:
    chances = confusion_of(densities.cdf(rule.cuts), densities.present, rule.labels)
    return LineErrors(chances, chances * loss.weighted_costs)


def as_cuts(rule: Intervals) -> Cuts:
    return Cuts(tuple(rule.cuts.tolist()), tuple(rule.labels.tolist()))


class LineAnalysis:
    """A line view's densities and cuts. Cuts are sought wherever there is data or mass, and over `view`."""

    def __init__(self, analysis: Analysis, view: Range | None = None) -> None:
        self.analysis, self.plane, self._view = analysis, analysis.plane, view

    @cached_property
    def known(self) -> LineDensities | None:
        """None also where the populations have no marginal of a known kind on Fisher's axis."""
        populations = self.analysis.populations
        return _known(populations, self.plane) if populations else None

    @cached_property
    def fitted(self) -> LineDensities | None:
        model = self.analysis.model
        return _fitted(model, self.plane) if model else None

    @cached_property
    def bayes_cuts(self) -> Intervals | None:
        """On Fisher's axis, of the best rule that sees that score alone."""
        return self.cuts_of(self.known, self.analysis.bayes_rule) if self.known else None

    @cached_property
    def fitted_cuts(self) -> Intervals | None:
        model = self.analysis.model
        return self.cuts_of(model, self.analysis.rule) if model else None

    @cached_property
    def manual_cuts(self) -> Intervals | None:
        manual = manual_rule(self.analysis)
        if manual is None:
            return None
        source, rule = manual
        if isinstance(source, CutRule):
            return Intervals(np.array(source.cuts.at, float), np.array(source.cuts.labels))
        return self.cuts_of(source, rule)

    @property
    def shown(self) -> tuple[RuleOrigin, Intervals] | None:
        """The manual rule, or else the fitted one, or else the Bayes rule."""
        if self.manual_cuts:
            return "hand", self.manual_cuts
        if self.fitted_cuts:
            return "fitted", self.fitted_cuts
        return ("bayes", self.bayes_cuts) if self.bayes_cuts else None

    def cuts_of(self, source: EvidenceSource, rule: Rule) -> Intervals:
        """`source` is in the model's features, unless it is LineDensities."""
        plane = self.plane
        if isinstance(source, KernelModel) and len(plane.origin) == 1:
            # The same densities, summed over the near kernels alone.
            source, plane = _kernels(source, plane), _IDENTITY_AXIS
        elif isinstance(source, LineDensities):
            plane = _IDENTITY_AXIS
        if isinstance(source, LineDensities) and source.discrete:
            return _discrete_intervals(source, rule)
        knots = _knots(self.analysis.training, self.plane, self.known, self.fitted)
        seeds = None if isinstance(source, Classifier) else knots[:, None]
        if isinstance(source, PaintedRule):
            dabs = [place[0] for stroke in source.drawing.strokes for place in stroke.path]
            seeds = np.r_[knots, dabs][:, None]
        low, high = _search_range(knots)
        found = intervals(source, plane, rule, (low, high), seeds)
        if self._view and self._view[0] < low:
            found = _joined(intervals(source, plane, rule, (self._view[0], low)), found)
        if self._view and self._view[1] > high:
            found = _joined(found, intervals(source, plane, rule, (high, self._view[1])))
        if self.known and self.known.discrete:
            return _nudge_off_integers(found, source, plane, rule)
        return found


@memoize(4)
def _known(populations: Populations, plane: Plane) -> LineDensities | None:
    if populations.dimension == 1 and plane.weights[0, 0] == 1 and plane.origin[0] == 0:
        return LineDensities(tuple(map(LineMixture, populations.mixtures)), populations.discrete)
    if any(part.kind not in ("normal", "t") for mixture in populations.mixtures for part in mixture):
        return None
    return LineDensities(
        tuple(
            LineMixture(tuple(projected(part, plane.origin, plane.weights[:, 0]) for part in mixture))
            for mixture in populations.mixtures
        )
    )


@memoize(4)
def _fitted(model: Classifier, plane: Plane) -> LineDensities | None:
    if isinstance(model, KernelModel):
        return _kernels(model, plane)
    normals = model.normals()
    if normals is None or not METHODS[model.settings.name].has_densities:
        return None
    classes = []
    for mean, covariance in zip(normals.means, normals.covariances, strict=True):
        whole = Component(mean=tuple(mean), covariance=tuple(map(tuple, covariance)))
        part = projected(whole, plane.origin, plane.weights[:, 0])
        classes.append(LineMixture((part,) if part.covariance[0][0] > 0 else ()))
    return LineDensities(tuple(classes))


@memoize(4)
def _kernels(model: KernelModel, plane: Plane) -> LineDensities:
    training = model.training
    places = plane.project(training.x)[:, 0]
    width = model.bandwidth * float(np.linalg.norm(model.scale * plane.weights[:, 0]))
    classes: list[LineMixture | KernelMixture] = [
        KernelMixture.on(places[training.labels == label], width) if count else LineMixture()
        for label, count in enumerate(training.counts)
    ]
    return LineDensities(tuple(classes))


@memoize(4)
def _knots(
    training: TrainingSet, plane: Plane, known: LineDensities | None, fitted: LineDensities | None
) -> Floats:
    places = np.sort(plane.project(training.x)[:, 0])
    blocks = [places[:: len(places) // _ROW_KNOTS + 1], places[-1:]]
    return np.unique(np.concatenate(blocks + [each.knots for each in (known, fitted) if each]))


def _search_range(knots: Floats) -> Range:
    low, high = (float(knots[0]), float(knots[-1])) if len(knots) else (0.0, 0.0)
    margin = (high - low) / 4 or max(abs(high) / 10, 1.0)
    return low - margin, high + margin


def _joined(left: Intervals, right: Intervals) -> Intervals:
    return Intervals(np.concatenate([left.cuts, right.cuts]), np.concatenate([left.labels, right.labels[1:]]))


def _discrete_intervals(coins: LineDensities, rule: Rule) -> Intervals:
    counts = coins.knots
    labels = rule.decide(coins.evidence(counts[:, None]))
    changes = np.flatnonzero(labels[1:] != labels[:-1])
    return Intervals(counts[changes] + 0.5, np.concatenate([labels[:1], labels[changes + 1]]))


def _nudge_off_integers(found: Intervals, source: EvidenceSource, plane: Plane, rule: Rule) -> Intervals:
    """Moves a cut that is on an integer slightly, so that the whole bar goes to its assigned class."""
    counts = np.round(found.cuts)
    on_a_count = np.abs(found.cuts - counts) < _CUT_OFFSET
    if not on_a_count.any():
        return found
    goes_left = rule.decide(source.evidence(plane.embed(counts[:, None]))) == found.labels[:-1]
    moved = np.where(on_a_count, counts + np.where(goes_left, _CUT_OFFSET, -_CUT_OFFSET), found.cuts)
    return Intervals(np.sort(moved), found.labels)
