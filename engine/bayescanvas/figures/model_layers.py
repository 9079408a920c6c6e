"""The layers that show a fitted method in the plane."""

import numpy as np

from bayescanvas.arrays import Floats
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.figures.description import INK, MUTED, Dots, Key, Lines, Mark, Shading
from bayescanvas.figures.easel import Drawn, Easel, Partition, joined
from bayescanvas.figures.style import channels
from bayescanvas.language import msg, tr
from bayescanvas.methods.contract import Classifier
from bayescanvas.pipeline import stages
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.pipeline.verdicts import shown_rule
from bayescanvas.problems import Note
from bayescanvas.regions.contours import level_curves
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.theory.covariance import class_covariances, class_means
from bayescanvas.theory.ellipses import ellipse
from bayescanvas.theory.populations import Populations

_CONTOUR_SHARES_OF_PEAK = np.array([0.03, 0.15, 0.4, 0.75])
_CONTOUR_GRID_WIDTH = 180
_QUICK_ROWS = 1000


def shown_partition(easel: Easel) -> Partition | None:
    shown = shown_rule(easel.analysis)
    return easel.partition(*shown) if shown else None


def regions(easel: Easel) -> Drawn:
    """The method's regions, or with no method the Bayes rule's. Painted regions or h(x) take their place."""
    scene = easel.scene
    signed = "signed" in scene.layers and len(scene.classes) == 2
    replaced = (scene.drawing or signed) and easel.analysis.populations
    partition = shown_partition(easel) if "regions" in scene.layers and not replaced else None
    return Drawn(under=(partition.tinted(scene, easel.draft),)) if partition else Drawn()


def shading(easel: Easel) -> Drawn:
    """The classes' colours mixed by posterior, and paler where the classes are more alike."""
    partition = shown_partition(easel) if "shading" in easel.scene.layers else None
    if partition is None:
        return Drawn()
    posteriors = partition.surface.posteriors(partition.rule)
    even = 1 / max(sum(partition.rule.eligible), 2)
    certainty = np.clip((posteriors.max(axis=2) - even) / (1 - even), 0, 1)
    colours = posteriors @ np.array([channels(entry.colour) for entry in easel.scene.classes])
    rgba = np.dstack([colours, 105 * certainty]).round().astype(np.uint8)
    return Drawn(under=(Shading(rgba, easel.grid.x, easel.grid.y),))


def boundary(easel: Easel) -> Drawn:
    analysis = easel.analysis
    if "boundary" not in easel.scene.layers or analysis.model is None:
        return Drawn()
    line = Lines(easel.partition(analysis.model, analysis.rule).outlines.boundary)
    has_company = analysis.populations or "equal-costs" in easel.scene.layers
    return Drawn(
        under=(line,), keys=(Key(str(analysis.method.short_title), INK, dash="solid"),) if has_company else ()
    )


def equal_costs(easel: Easel) -> Drawn:
    shown = shown_rule(easel.analysis)
    if "equal-costs" not in easel.scene.layers or shown is None:
        return Drawn()
    source, rule = shown
    line = Lines(easel.partition(source, rule.ignoring_costs()).outlines.boundary, MUTED, 2.4, "dotted")
    return Drawn(under=(line,), keys=(Key(tr("With equal costs"), MUTED, dash="dotted"),))


def ties(easel: Easel) -> Drawn:
    """Where k-NN's votes leave two classes level, so that the nearest point decides."""
    analysis, grid = easel.analysis, easel.grid.coarser(1 if easel.draft else 2)
    if "ties" not in easel.scene.layers or analysis.model is None or easel.scene.method.name != "knn":
        return Drawn()
    evidence = evidence_at(analysis.model, easel.plane.embed(grid.centres()))
    tied = analysis.rule.ties(evidence).sum(axis=1).reshape(grid.height, grid.width) > 1
    rgba = np.full((*tied.shape, 4), 128, np.uint8)
    rgba[..., 3] = 110 * tied
    return Drawn(under=(Shading(rgba, grid.x, grid.y),), keys=(Key(tr("Tied votes"), MUTED),))


def ellipses(easel: Easel) -> Drawn:
    """Class means, and Mahalanobis distances 1 and 2 under the covariances that the method uses."""
    if "ellipses" not in easel.scene.layers or not len(easel.analysis.training.x):
        return Drawn()
    curves: list[Mark] = []
    centres: list[Mark] = []
    for entry, mean, covariance in zip(easel.scene.classes, *_moments(easel.analysis), strict=True):
        if np.isfinite(mean).all():
            centres += [
                Dots(mean[None], entry.colour, "plus", 17),
                Dots(mean[None], INK, "plus", 17, hollow=True),
            ]
        if np.isfinite(covariance).all():
            curves.append(
                Lines(joined([ellipse(mean, covariance, distance) for distance in (1, 2)]), entry.colour, 1.6)
            )
    key = Key(tr("Mean, with distances 1 and 2"), INK, "plus", hollow=True)
    return Drawn(tuple(curves), tuple(centres), (key,))


def _moments(analysis: Analysis) -> tuple[Floats, Floats]:
    """K×2 means and K×2×2 covariances in the view's coordinates."""
    training, plane, size = analysis.training, analysis.plane, len(analysis.scene.classes)
    places = plane.project(training.x)
    means = class_means(places, training.labels, size)
    normals = analysis.model.normals() if analysis.model else None
    if normals is None or len(normals.kept) < len(analysis.features):
        return means, class_covariances(places, training.labels, size)
    return means, plane.weights.T @ normals.covariances @ plane.weights


def densities(easel: Easel) -> Drawn:
    """Contours of the fitted densities, or where the method has none, of the known ones."""
    analysis = easel.analysis
    if "densities" not in easel.scene.layers:
        return Drawn()
    source = analysis.model if analysis.model and analysis.method.has_densities else analysis.populations
    if source is None:
        complaint = msg(
            "{method} estimates no densities, so it has no contours.", method=analysis.method.short_title
        )
        return Drawn(notes=(Note(complaint, "kde"),) if analysis.model else ())
    if easel.draft and easel.scene.method.name == "kde" and len(analysis.training.x) > _QUICK_ROWS:
        return Drawn()
    grid = easel.grid.coarser(easel.grid.width / _CONTOUR_GRID_WIDTH * (2 if easel.draft else 1))
    curves = zip(easel.scene.classes, _contours(source, easel.plane, grid), strict=True)
    return Drawn(
        under=tuple(Lines(curve, entry.colour, 1.0, opacity=0.75) for entry, curve in curves if len(curve))
    )


@stages.stage(3)
def _contours(source: Classifier | Populations, plane: Plane, grid: Grid) -> list[Floats]:
    # The levels hang from each class's peak among its own points, so panning does not move them.
    if isinstance(source, Populations):
        spots = source.centres
    else:
        spots = source.training.x[:: len(source.training.x) // _QUICK_ROWS + 1]
    at_spots = source.log_densities(plane.embed(plane.project(spots)))
    values = source.log_densities(plane.embed(grid.centres()))
    if at_spots is None or values is None:
        return []
    return [
        level_curves(column.reshape(grid.height, grid.width), grid, peak + np.log(_CONTOUR_SHARES_OF_PEAK))
        if np.isfinite(peak)
        else np.empty((0, 2))
        for column, peak in zip(values.T, at_spots.max(axis=0), strict=True)
    ]
