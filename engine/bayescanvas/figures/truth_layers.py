"""The layers that show known populations in the plane: the Bayes rule, and other rules against it."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.arrays import Bytes, Floats, Ints
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.figures.description import INK, MUTED, Dots, Key, Lines, Mark, Regions, Shading
from bayescanvas.figures.easel import Drawn, Easel, class_tints, joined
from bayescanvas.figures.style import channels
from bayescanvas.language import msg, tr
from bayescanvas.lazy import cached_property
from bayescanvas.pipeline import stages
from bayescanvas.pipeline.by_hand import PaintedRule, hand_source
from bayescanvas.problems import Note
from bayescanvas.regions.outlines import Outlines, outline
from bayescanvas.regions.plane import Grid
from bayescanvas.regions.strokes import UNPAINTED, Coats
from bayescanvas.theory.ellipses import ellipse, half_axes
from bayescanvas.theory.populations import NO_MARGINAL, Populations

# A violet, which is none of the first classes' colours.
BY_HAND = "#7b3fc4"
_SIGNED_GRID_WIDTH = 320
_DEEPEST_SIGNED = 170
# Decisions spent on smoothing the painted boundary, for each pixel of the longer side.
_PROBES = 20


def tints(easel: Easel) -> Drawn:
    layers, populations = easel.scene.layers, easel.analysis.populations
    if populations is None:
        return Drawn()
    drawn, painting = Drawn(), _painting(easel)
    # Under the map of h(x), a region's tint would read as a sign.
    signed = "signed" in layers and len(easel.scene.classes) == 2
    if painting and "regions" in layers and not signed:
        regions = class_tints(easel.scene, easel.grid, painting.labels, painting.outlines, easel.draft)
        drawn += Drawn(under=(regions,))
    if "signed" in layers:
        drawn += _signed(easel, populations)
    if "disagreement" in layers:
        drawn += _disagreement(easel, populations)
    return drawn


def curves(easel: Easel) -> Drawn:
    scene, analysis = easel.scene, easel.analysis
    if not scene.has_populations:
        return Drawn()
    drawn = _ellipses(easel) if "populations" in scene.layers else Drawn()
    if analysis.populations is None:
        wanted = scene.drawing or scene.layers & {"bayes", "disagreement", "signed"}
        return drawn + Drawn(notes=(Note(NO_MARGINAL),) if wanted else ())
    if (painting := _painting(easel)) and "boundary" in scene.layers:
        line = Lines(painting.outlines.boundary, BY_HAND, 2.6)
        drawn += Drawn(under=(line,), keys=(Key(tr("Your rule"), BY_HAND, dash="solid"),))
    if "bayes" in scene.layers:
        boundary = easel.partition(analysis.populations, analysis.bayes_rule).outlines.boundary
        key = Key(tr("Bayes boundary"), INK, dash="dashed")
        drawn += Drawn(under=(Lines(boundary, INK, 2.2, "dashed"),), keys=(key,))
    return drawn


def _ellipses(easel: Easel) -> Drawn:
    """Every component's mean, and its Mahalanobis distances 1 and 2 as the view sees them."""
    features, plane = list(easel.analysis.features), easel.plane
    rings: list[Mark] = []
    centres: list[Mark] = []
    for entry in easel.scene.classes:
        means = plane.project(np.array([part.mean for part in entry.population])[:, features])
        shapes = [
            plane.weights.T @ np.array(part.covariance)[np.ix_(features, features)] @ plane.weights
            for part in entry.population
        ]
        for distance, width, opacity in ((1, 1.8, 0.9), (2, 1.2, 0.7)):
            outlines = [ellipse(mean, shape, distance) for mean, shape in zip(means, shapes, strict=True)]
            rings.append(Lines(joined(outlines), entry.colour, width, "long-dash", opacity))
        if "axes" in easel.scene.layers:
            halves = (2 * half_axes(shape, np.ones(2)).T for shape in shapes)
            axes = [
                mean + np.array([-half, half])
                for mean, pair in zip(means, halves, strict=True)
                for half in pair
            ]
            rings.append(Lines(joined(axes), entry.colour, 1.6))
        centres += [Dots(means, entry.colour, "cross", 13), Dots(means, INK, "cross", 13, hollow=True)]
    key = Key(tr("Populations"), INK, "cross", hollow=True)
    return Drawn(tuple(rings), tuple(centres), (key,))


@dataclass(frozen=True, eq=False)
class _Painting:
    """The painted rule on a grid."""

    rule: PaintedRule
    grid: Grid
    labels: Bytes
    probes: int

    @cached_property
    def outlines(self) -> Outlines:
        def decide(columns: Floats, rows: Floats) -> Ints:
            return self.rule.assign(self.rule.plane.embed(self.grid.coordinates(columns, rows)))

        return outline(self.labels, self.grid, decide, len(self.rule.bayes_rule.priors), self.probes)


def _painting(easel: Easel) -> _Painting | None:
    rule, grid = hand_source(easel.analysis), easel.grid
    if not isinstance(rule, PaintedRule):
        return None
    coats = _coats(grid).labels(rule.drawing.strokes).reshape(grid.height, grid.width)
    ground = easel.partition(rule.populations, rule.bayes_rule).labels if rule.drawing.start == "bayes" else 0
    labels = np.where(coats == UNPAINTED, ground, coats.view(np.uint8))
    return _Painting(rule, grid, labels, max(labels.shape) * _PROBES)


@stages.stage(2)
def _coats(grid: Grid) -> Coats:
    return Coats(grid.centres())


def _disagreement(easel: Easel, populations: Populations) -> Drawn:
    analysis, grid = easel.analysis, easel.grid
    if painting := _painting(easel):
        labels = painting.labels
    elif analysis.model:
        labels = easel.partition(analysis.model, analysis.rule).labels
    else:
        return Drawn(notes=(Note(msg("To see a rule disagree with Bayes, draw a sample or paint regions.")),))
    differs = (labels != easel.partition(populations, analysis.bayes_rule).labels).view(np.uint8)

    def nearest(columns: Floats, rows: Floats) -> Ints:
        places = np.rint([rows, columns]).astype(int)
        return np.asarray(differs.take(np.ravel_multi_index(tuple(places), differs.shape, mode="clip")))

    def polygons() -> tuple[tuple[Floats, ...], ...]:
        return outline(differs, grid, nearest, 2, 0).polygons

    regions = Regions(differs, polygons, (None, INK), grid.x, grid.y, opacity=0.24)
    return Drawn(under=(regions,), keys=(Key(tr("Differs from Bayes"), MUTED),))


def _signed(easel: Easel, populations: Populations) -> Drawn:
    """h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x). The depth of colour goes as √|h|, so that the tails show."""
    classes, stakes = easel.scene.classes, easel.analysis.bayes_rule.log_stakes
    if len(classes) != 2 or stakes is None:
        return Drawn(notes=(Note(msg("The map of h(x) needs exactly two classes.")),))
    grid = easel.grid.coarser(easel.grid.width / _SIGNED_GRID_WIDTH * (2 if easel.draft else 1))
    log = evidence_at(populations, easel.plane.embed(grid.centres())).log + stakes
    first, second = np.exp(log - np.nan_to_num(log.max(), neginf=0.0)).T
    h = (second - first).reshape(grid.height, grid.width)
    colours = np.array([channels(entry.colour) for entry in classes])[(h > 0).astype(int)]
    # Where the two terms are equal but for rounding, there is nothing to show.
    depth = np.sqrt(np.abs(h) / max(np.abs(h).max(), 1e-9))
    rgba = np.dstack([colours, _DEEPEST_SIGNED * depth]).round().astype(np.uint8)
    own_words = dict(easel.scene.wording.legend_names)
    below, above = (own_words.get(entry.name) or entry.name for entry in classes)
    keys = (
        Key(tr("h(x) < 0: {name} is cheaper", name=below), classes[0].colour),
        Key(tr("h(x) > 0: {name} is cheaper", name=above), classes[1].colour),
    )
    return Drawn(under=(Shading(rgba, grid.x, grid.y),), keys=keys)
