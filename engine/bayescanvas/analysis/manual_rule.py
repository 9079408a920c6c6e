"""The manual rule, which the user paints with the brush or sets by cuts."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.strokes import UNPAINTED, StrokeCache, painted_labels
from bayescanvas.assessment.truth import IntegrationNodes
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.problems import Problem
from bayescanvas.regions.plane import Plane
from bayescanvas.scene.model import Cuts, Drawing
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule, unit_costs
from bayescanvas.theory.populations import Populations


@dataclass(frozen=True)
class PaintedRule:
    """Strokes over the Bayes regions or over the first class. A patch runs through the unseen dimensions."""

    drawing: Drawing
    plane: Plane
    populations: Populations
    bayes_rule: Rule

    def assign(self, x: Floats) -> Ints:
        labels = painted_labels(self.drawing.strokes, self.plane.project(x))
        bare = np.flatnonzero(labels == UNPAINTED)
        if self.drawing.start == "bayes" and len(bare):
            labels[bare] = self.bayes_rule.decide(self.populations.evidence(x[bare]))
        return np.maximum(labels, 0)

    def assign_nodes(self, nodes: IntegrationNodes) -> Ints:
        labels = _stroke_cache(nodes, self.plane).labels(self.drawing.strokes)
        background = _decisions(nodes, self.bayes_rule) if self.drawing.start == "bayes" else 0
        return np.where(labels == UNPAINTED, background, labels)

    def evidence(self, x: Floats) -> Evidence:
        return _one_hot_evidence(self.assign(x), len(self.bayes_rule.priors))


@dataclass(frozen=True)
class CutRule:
    """A place right on a cut belongs to the interval on its left."""

    cuts: Cuts
    plane: Plane
    class_count: int

    def assign(self, x: Floats) -> Ints:
        return np.array(self.cuts.labels)[np.searchsorted(self.cuts.at, self.plane.project(x)[:, 0])]

    def assign_nodes(self, nodes: IntegrationNodes) -> Ints:
        return self.assign(nodes.x)

    def evidence(self, x: Floats) -> Evidence:
        return _one_hot_evidence(self.assign(x), self.class_count)


def manual_source(analysis: Analysis) -> PaintedRule | CutRule | None:
    """The drawing, where the populations are known; or else the cuts, on a line."""
    scene = analysis.scene
    # Where the view has no plane, the canvas says why.
    with suppress(Problem):
        if scene.drawing and analysis.populations:
            return PaintedRule(scene.drawing, analysis.plane, analysis.populations, analysis.bayes_rule)
        if scene.cuts and scene.view.on_a_line:
            return CutRule(scene.cuts, analysis.plane, len(scene.classes))
    return None


def manual_rule(analysis: Analysis) -> tuple[EvidenceSource, Rule] | None:
    """The manual rule as evidence and a Rule that only reads off the class. Assess it with the scene's."""
    source, size = manual_source(analysis), len(analysis.scene.classes)
    return (source, Rule.of(np.ones(size), unit_costs(size))) if source else None


@memoize(2)
def _stroke_cache(nodes: IntegrationNodes, plane: Plane) -> StrokeCache:
    return StrokeCache(plane.project(nodes.x))


@memoize(2)
def _decisions(nodes: IntegrationNodes, rule: Rule) -> Ints:
    return rule.decide(nodes.evidence)


def _one_hot_evidence(labels: Ints, class_count: int) -> Evidence:
    return Evidence(np.where(np.arange(class_count)[:, None] == labels, 0.0, -np.inf).T)
