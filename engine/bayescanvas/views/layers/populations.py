"""The layers that show known populations in the plane: the Bayes rule, and other rules against it."""

from functools import partial

import numpy as np

from bayescanvas.analysis.manual_rule import UNPAINTED, PaintedRule, StrokeCache, manual_source
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.plot.description import INK, LegendEntry, Lines, RegionFill, Shading
from bayescanvas.plot.style import rgb_channels
from bayescanvas.regions.contours import join_curves
from bayescanvas.regions.outlines import outline
from bayescanvas.regions.plane import Grid
from bayescanvas.scene.layers import POPULATION_LAYERS
from bayescanvas.theory.metrics import ellipse, half_axes
from bayescanvas.theory.populations import NO_MARGINAL
from bayescanvas.views.labels import signed_legend
from bayescanvas.views.layers.context import LayerContext, LayerItems, OverPoints, Partition
from bayescanvas.views.layers.points import outlined_dots

# A violet, which is none of the first classes' colours.
MANUAL_RULE_COLOUR = "#7b3fc4"
_SIGNED_GRID_WIDTH = 320
_MAX_SIGNED_ALPHA = 170
# Decisions spent on smoothing the painted boundary, for each pixel of the longer side.
_PROBES = 20


def notes(context: LayerContext) -> LayerItems:
    """Says why a layer that is on cannot be drawn."""
    scene = context.scene
    if context.analysis.populations is None:
        if scene.drawing or scene.layers & POPULATION_LAYERS - {"populations"}:
            yield Note(NO_MARGINAL)
    elif "signed" in scene.layers and len(scene.classes) != 2:
        yield Note(msg("The map of h(x) needs exactly two classes."))


def manual_boundary(context: LayerContext) -> LayerItems:
    if "boundary" in context.scene.layers and (painting := painted_regions(context)):
        yield Lines(painting.outlines.boundary, MANUAL_RULE_COLOUR, 2.6)
        yield LegendEntry(tr("Your rule"), MANUAL_RULE_COLOUR, dash="solid")


def bayes_boundary(context: LayerContext) -> LayerItems:
    if known := context.analysis.populations:
        bayes = context.partition(known, context.analysis.bayes_rule)
        yield Lines(bayes.outlines.boundary, INK, 2.2, "dashed")
        yield LegendEntry(tr("Bayes boundary"), INK, dash="dashed")


def ellipses(context: LayerContext) -> LayerItems:
    """Every component's mean, and its Mahalanobis distances 1 and 2 as the view sees them."""
    features, plane = list(context.analysis.features), context.plane
    for entry in context.scene.classes:
        means = plane.project(np.array([part.mean for part in entry.population])[:, features])
        shapes = [
            plane.weights.T @ np.array(part.covariance)[np.ix_(features, features)] @ plane.weights
            for part in entry.population
        ]
        for distance, width, opacity in ((1, 1.8, 0.9), (2, 1.2, 0.7)):
            outlines = [ellipse(mean, shape, distance) for mean, shape in zip(means, shapes, strict=True)]
            yield Lines(join_curves(outlines), entry.colour, width, "long-dash", opacity)
        if "axes" in context.scene.layers:
            halves = 2 * np.array([half_axes(shape, np.ones(2)).T for shape in shapes])
            ends = np.stack([means[:, None] - halves, means[:, None] + halves], axis=2)
            yield Lines(join_curves(ends.reshape(-1, 2, 2)), entry.colour, 1.6)
        yield OverPoints(outlined_dots(means, entry.colour, "cross", 13))
    yield LegendEntry(tr("Populations"), INK, "cross", hollow=True)


def painted_regions(context: LayerContext) -> Partition | None:
    rule, grid = manual_source(context.analysis), context.grid
    if not isinstance(rule, PaintedRule):
        return None
    stroke_labels = _stroke_cache(grid).labels(rule.drawing.strokes).reshape(grid.height, grid.width)
    background = (
        context.partition(rule.populations, rule.bayes_rule).labels if rule.drawing.start == "bayes" else 0
    )
    labels = np.where(stroke_labels == UNPAINTED, background, stroke_labels.view(np.uint8))

    def decide(columns: Floats, rows: Floats) -> Ints:
        return rule.assign(rule.plane.embed(grid.coordinates(columns, rows)))

    classes, probes = len(context.scene.classes), max(labels.shape) * _PROBES
    return Partition(labels, grid, partial(outline, labels, grid, decide, classes, probes))


@memoize(2)
def _stroke_cache(grid: Grid) -> StrokeCache:
    return StrokeCache(grid.centres())


def disagreement(context: LayerContext) -> LayerItems:
    """Shades where the painted rule, or else the fitted one, differs from the Bayes rule."""
    analysis, populations, grid = context.analysis, context.analysis.populations, context.grid
    if populations is None:
        return
    if painting := painted_regions(context):
        labels = painting.labels
    elif analysis.model:
        labels = context.partition(analysis.model, analysis.rule).labels
    else:
        yield Note(msg("To see a rule disagree with Bayes, draw a sample or paint regions."))
        return
    differs = (labels != context.partition(populations, analysis.bayes_rule).labels).view(np.uint8)

    def nearest(columns: Floats, rows: Floats) -> Ints:
        places = np.rint([rows, columns]).astype(int)
        return np.asarray(differs.take(np.ravel_multi_index(tuple(places), differs.shape, mode="clip")))

    def polygons() -> tuple[tuple[Floats, ...], ...]:
        return outline(differs, grid, nearest, 2, 0).polygons

    yield RegionFill(differs, polygons, (None, INK), grid.x, grid.y, opacity=0.24)
    yield LegendEntry(tr("Differs from Bayes"), INK)


def signed_difference(context: LayerContext) -> LayerItems:
    """h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x). The depth of colour goes as √|h|, so that the tails show."""
    classes, populations = context.scene.classes, context.analysis.populations
    if populations is None or (cost_weights := context.analysis.bayes_rule.log_cost_weights) is None:
        return
    grid = context.grid.coarser(context.grid.width / _SIGNED_GRID_WIDTH * (2 if context.draft else 1))
    log = evidence_at(populations, context.plane.embed(grid.centres())).log + cost_weights
    first, second = np.exp(log - np.nan_to_num(log.max(), neginf=0.0)).T
    h = (second - first).reshape(grid.height, grid.width)
    colours = np.array([rgb_channels(entry.colour) for entry in classes])[(h > 0).astype(int)]
    # Where the two terms are equal but for rounding, there is nothing to show.
    depth = np.sqrt(np.abs(h) / max(np.abs(h).max(), 1e-9))
    rgba = np.dstack([colours, _MAX_SIGNED_ALPHA * depth]).round().astype(np.uint8)
    yield Shading(rgba, grid.x, grid.y)
    yield from signed_legend(context.scene)
