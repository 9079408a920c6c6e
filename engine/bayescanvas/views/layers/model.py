"""The layers that show a fitted method in the plane."""

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import shown_rule
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import Classifier, KernelModel
from bayescanvas.plot.description import INK, MUTED, LegendEntry, Lines, Shading
from bayescanvas.plot.style import rgb_channels
from bayescanvas.regions.contours import join_curves, level_curves
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.theory.covariance import Moments
from bayescanvas.theory.metrics import ellipse
from bayescanvas.theory.populations import Populations
from bayescanvas.views.layers.context import LayerContext, LayerItems, OverPoints, Partition
from bayescanvas.views.layers.points import outlined_dots
from bayescanvas.views.layers.populations import painted_regions

_CONTOUR_SHARES_OF_PEAK = np.array([0.03, 0.15, 0.4, 0.75])
_CONTOUR_GRID_WIDTH = 180
_QUICK_ROWS = 1000


def shown_partition(context: LayerContext) -> Partition | None:
    shown = shown_rule(context.analysis)
    return context.partition(*shown) if shown else None


def regions(context: LayerContext) -> LayerItems:
    """The painted regions, or else the method's, or with no method the Bayes rule's."""
    scene, known = context.scene, context.analysis.populations
    # Under the map of h(x), a region's tint would read as a sign.
    if known and "signed" in scene.layers and len(scene.classes) == 2:
        return
    partition = painted_regions(context) if known and scene.drawing else shown_partition(context)
    if partition:
        yield partition.tinted(scene, context.draft)


def shading(context: LayerContext) -> LayerItems:
    """The classes' colours mixed by posterior, and paler where the classes are more alike."""
    if (shown := shown_rule(context.analysis)) is None:
        return
    source, rule = shown
    posteriors = stages.region_solver(source, context.plane, context.grid, context.draft).posteriors(rule)
    even = 1 / max(sum(rule.eligible), 2)
    certainty = np.clip((posteriors.max(axis=2) - even) / (1 - even), 0, 1)
    colours = posteriors @ np.array([rgb_channels(entry.colour) for entry in context.scene.classes])
    rgba = np.dstack([colours, 105 * certainty]).round().astype(np.uint8)
    yield Shading(rgba, context.grid.x, context.grid.y)


def boundary(context: LayerContext) -> LayerItems:
    analysis = context.analysis
    if analysis.model:
        yield Lines(context.partition(analysis.model, analysis.rule).outlines.boundary)
        if analysis.populations or "equal-costs" in context.scene.layers:
            yield LegendEntry(str(analysis.method.short_title), INK, dash="solid")


def equal_costs(context: LayerContext) -> LayerItems:
    if shown := shown_rule(context.analysis):
        source, rule = shown
        yield Lines(context.partition(source, rule.ignoring_costs()).outlines.boundary, MUTED, 2.4, "dotted")
        yield LegendEntry(tr("With equal costs"), MUTED, dash="dotted")


def ties(context: LayerContext) -> LayerItems:
    """Shades where k-NN's votes are tied, so that the nearest point decides."""
    analysis, grid = context.analysis, context.grid.coarser(1 if context.draft else 2)
    if analysis.model is None:
        return
    evidence = evidence_at(analysis.model, context.plane.embed(grid.centres()))
    tied = analysis.rule.ties(evidence).sum(axis=1).reshape(grid.height, grid.width) > 1
    rgba = np.full((*tied.shape, 4), 128, np.uint8)
    rgba[..., 3] = 110 * tied
    yield Shading(rgba, grid.x, grid.y)
    yield LegendEntry(tr("Tied votes"), MUTED)


def ellipses(context: LayerContext) -> LayerItems:
    """Class means, and Mahalanobis distances 1 and 2 under the covariances that the method uses."""
    if not len(context.analysis.training.x):
        return
    for entry, mean, covariance in zip(context.scene.classes, *_moments(context.analysis), strict=True):
        if np.isfinite(mean).all():
            yield OverPoints(outlined_dots(mean[None], entry.colour, "plus", 17))
        if np.isfinite(covariance).all():
            rings = join_curves(ellipse(mean, covariance, distance) for distance in (1, 2))
            yield Lines(rings, entry.colour, 1.6)
    yield LegendEntry(tr("Mean, with distances 1 and 2"), INK, "plus", hollow=True)


def _moments(analysis: Analysis) -> tuple[Floats, Floats]:
    """K×2 means and K×2×2 covariances in the view's coordinates."""
    training, plane, size = analysis.training, analysis.plane, len(analysis.scene.classes)
    moments = Moments.of(plane.project(training.x), training.labels, size)
    normals = analysis.model.normals() if analysis.model else None
    if normals is None or len(normals.kept) < len(analysis.features):
        return moments.means, moments.covariances
    return moments.means, plane.weights.T @ normals.covariances @ plane.weights


def densities(context: LayerContext) -> LayerItems:
    """Contours of the fitted densities, or where the method has none, of the known ones."""
    analysis = context.analysis
    source = analysis.model if analysis.model and analysis.method.has_densities else analysis.populations
    if source is None:
        if analysis.model:
            title = analysis.method.short_title
            yield Note(msg("{method} estimates no densities, so it has no contours.", method=title), "kde")
        return
    if context.draft and analysis.method.provides(KernelModel) and len(analysis.training.x) > _QUICK_ROWS:
        return
    grid = context.grid.coarser(context.grid.width / _CONTOUR_GRID_WIDTH * (2 if context.draft else 1))
    for entry, curve in zip(context.scene.classes, _contours(source, context.plane, grid), strict=True):
        if len(curve):
            yield Lines(curve, entry.colour, 1.0, opacity=0.75)


@memoize(3)
def _contours(source: Classifier | Populations, plane: Plane, grid: Grid) -> list[Floats]:
    # Levels are relative to each class's peak at its own points, so panning does not move them.
    if isinstance(source, Populations):
        spots = source.centres
    else:
        spots = source.training.x[:: len(source.training.x) // _QUICK_ROWS + 1]
    at_spots = source.log_densities(plane.embed(plane.project(spots)))
    values = source.log_densities(plane.embed(grid.centres()))
    if at_spots is None or values is None:
        return []
    levels = at_spots.max(axis=0)[:, None] + np.log(_CONTOUR_SHARES_OF_PEAK)
    fields = values.T.reshape(-1, grid.height, grid.width)
    return [level_curves(field, grid, heights) for field, heights in zip(fields, levels, strict=True)]
