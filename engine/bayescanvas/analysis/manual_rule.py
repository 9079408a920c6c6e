"""The manual rule, which the user paints with the brush or sets by cuts, and the points that it covers."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.assessment.truth import IntegrationNodes
from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.regions.plane import Plane
from bayescanvas.scene.model import Cuts, Drawing, Stroke
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule, unit_costs
from bayescanvas.theory.populations import Populations

UNPAINTED = -1
# Up to this many point-segment pairs, measuring all is faster than pruning by bounding box.
_MAX_DIRECT_PAIRS = 2**14


class StrokeCache:
    """Caches `painted_labels` at fixed points, and paints only what a drawing has added. Thread-safe."""

    def __init__(self, places: Floats) -> None:
        self._places = np.asfortranarray(places)
        self._lock = threading.Lock()
        self._strokes: tuple[Stroke, ...] = ()
        self._labels = painted_labels((), self._places)

    def labels(self, strokes: tuple[Stroke, ...]) -> Ints:
        with self._lock:
            added = _added(self._strokes, strokes)
            fresh = painted_labels(strokes if added is None else added, self._places)
            self._labels = fresh if added is None else np.where(fresh == UNPAINTED, self._labels, fresh)
            self._strokes = strokes
            return self._labels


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


def painted_labels(strokes: Sequence[Stroke], places: Floats) -> Ints:
    """The class of the last stroke over each of the m×d places, or UNPAINTED. On a line only x counts."""
    axes = np.ascontiguousarray(places.T)
    labels = np.full(len(places), UNPAINTED, np.int8)
    # Newest stroke first, so that no point is tested against strokes that a later one covers.
    for stroke in steps([stroke for stroke in reversed(strokes) if stroke.path]):
        radii = np.array(stroke.radii)[: len(axes), None]
        path = np.array(stroke.path * (2 if len(stroke.path) == 1 else 1)).T[: len(axes)]
        near = np.flatnonzero(_in_box(axes, path, radii) & (labels == UNPAINTED))
        if len(near):
            origin = path[:, :1]
            covered = _covered((axes.take(near, axis=1) - origin) / radii, (path - origin) / radii)
            labels[near[covered]] = stroke.label
    return labels


def _added(old: tuple[Stroke, ...], new: tuple[Stroke, ...]) -> tuple[Stroke, ...] | None:
    """What must be painted over `old` to give `new`, or None if `new` does not go on from it."""
    if new[: len(old)] == old:
        return new[len(old) :]
    last = len(old) - 1
    if len(new) <= last or new[:last] != old[:last]:
        return None
    was, now = old[last], new[last]
    if (now.label, now.radii, now.path[: len(was.path)]) != (was.label, was.radii, was.path):
        return None
    return Stroke(now.label, now.radii, now.path[max(len(was.path) - 1, 0) :]), *new[last + 1 :]


def _in_box(axes: Floats, path: Floats, margin: Floats | float) -> Bools:
    low, high = path.min(axis=1, keepdims=True) - margin, path.max(axis=1, keepdims=True) + margin
    return np.asarray(((axes >= low) & (axes <= high)).all(axis=0))


def _covered(axes: Floats, path: Floats) -> Bools:
    """Which of the d×m places lie within 1 of the d×v path. A long path is halved, and each half boxed."""
    segments = path.shape[1] - 1
    if segments == 1 or segments * axes.shape[1] <= _MAX_DIRECT_PAIRS:
        offsets, spans = axes[:, None] - path[:, :-1, None], np.diff(path)[:, :, None]
        along = (offsets * spans).sum(axis=0) / np.maximum((spans**2).sum(axis=0), 1e-100)
        offsets -= np.clip(along, 0, 1) * spans
        return np.asarray(((offsets**2).sum(axis=0) <= 1).any(axis=0))
    covered = np.zeros(axes.shape[1], bool)
    for half in (path[:, : segments // 2 + 1], path[:, segments // 2 :]):
        near = np.flatnonzero(_in_box(axes, half, 1.0) > covered)
        covered[near] = _covered(axes.take(near, axis=1), half)
    return covered
