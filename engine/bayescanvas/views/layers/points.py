"""Layers that draw training points, test points, new items and the selection."""

from collections.abc import Callable

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import NO_PREDICTION, predictions, shown_rule
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import tr
from bayescanvas.methods.base import SupportVectorModel
from bayescanvas.plot.description import INK, MUTED, Dots, LegendEntry, Mark
from bayescanvas.regions.plane import Plane
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.views.layers.context import LayerContext, LayerItems, OverPoints

Marks = tuple[Mark, ...]
MarkerStyles = tuple[tuple[str, str], ...]

_QUICK_ROWS = 2000


def marker_size(count: int) -> float:
    """Markers shrink in steps as they get many, so that painting does not make them flicker."""
    sizes = ((400, 9.0), (1500, 7.0), (6000, 5.0), (30_000, 3.5))
    return next((size for most, size in sizes if count <= most), 2.5)


def class_dots(xy: Floats, labels: Ints, styles: MarkerStyles, size: float, hollow: bool = False) -> Marks:
    groups = (Dots(xy[labels == label], *style, size, hollow) for label, style in enumerate(styles))
    return tuple(dots for dots in groups if len(dots.xy))


def outlined_dots(xy: Floats, colour: str, marker: str, size: float) -> Marks:
    return Dots(xy, colour, marker, size), Dots(xy, INK, marker, size, hollow=True)


def marker_styles(scene: Scene) -> MarkerStyles:
    return tuple((entry.colour, entry.marker) for entry in scene.classes)


def point_marks(analysis: Analysis) -> Marks:
    """Training points filled and test points hollow. Unchanged points give the very same marks.

    In a view of two features this fits nothing, so the window can show a new point ahead of its regions.
    """
    scene = analysis.scene
    shown = ("points" in scene.layers, "test" in scene.layers)
    return _sample_dots(analysis.sample, analysis.plane, marker_styles(scene), shown)


@memoize(4)
def _sample_dots(
    sample: stages.Sample, plane: Plane, styles: MarkerStyles, shown: tuple[bool, bool]
) -> Marks:
    size = marker_size(len(sample.training.x) + len(sample.test.x))
    marks: Marks = ()
    for rows, is_shown, hollow in ((sample.test, shown[1], True), (sample.training, shown[0], False)):
        if is_shown:
            marks += class_dots(plane.project(rows.x), rows.labels, styles, size, hollow)
    return marks


def row_places(scene: Scene, projections: Floats | None) -> Floats | None:
    """Of the points and then the test rows. A frame has the `projections` that other views take."""
    if scene.view.kind == "features":
        return np.vstack([rows.columns(scene.model_features) for rows in (scene.points, scene.test)])
    fits = projections is not None and len(projections) == len(scene.points) + len(scene.test)
    return projections if fits else None


def selection_marks(scene: Scene, rows: Ints, projections: Floats | None) -> Marks:
    """Rings on selected rows, which index the points and then the test rows."""
    if not len(rows) or (places := row_places(scene, projections)) is None:
        return ()
    chosen = places[rows][~np.isnan(places[rows]).any(axis=1)]
    return (Dots(chosen, INK, "square", marker_size(len(places)) + 7, hollow=True),)


@memoize(2)
def projected(points: Rows, test: Rows, features: tuple[int, ...], plane: Plane) -> Floats:
    """n×2 places of the points and test rows, NaN for those not in view. On a line the height is 0."""
    places = plane.project(np.vstack([points.columns(features), test.columns(features)]))
    return places if places.shape[1] == 2 else np.column_stack([places, np.zeros(len(places))])


def legend_for_test_points(context: LayerContext) -> LayerItems:
    if len(context.analysis.sample.test.x):
        yield LegendEntry(tr("Test points"), INK, "circle", hollow=True)


def misclassified(context: LayerContext) -> LayerItems:
    analysis, model, training = context.analysis, context.analysis.model, context.analysis.training
    if model is None:
        return
    yield LegendEntry(tr("Misclassified"), INK, "circle", hollow=True)
    if context.draft and len(training.x) > _QUICK_ROWS:
        return
    row_evidence = stages.apparent(model)
    evidence = row_evidence.evidence if row_evidence.rows is None else stages.evidence_on(model, training)
    wrong = context.plane.project(training.x[analysis.rule.decide(evidence) != training.labels])
    yield OverPoints([Dots(wrong, INK, "circle", marker_size(len(training.x)) * 1.9, hollow=True)])


def support_vectors(context: LayerContext) -> LayerItems:
    if isinstance(model := context.analysis.model, SupportVectorModel):
        places = context.plane.project(model.training.x[model.support_rows])
        size = marker_size(len(model.training.x)) * 1.55
        yield OverPoints([Dots(places, MUTED, support_vector_marker(context.scene), size, hollow=True)])
        yield legend_for_support_vectors(context.scene, model)


def support_vector_marker(scene: Scene) -> str:
    """Rings, unless rings mark the mistakes. Colour alone would not tell the two apart on a projector."""
    return "diamond" if "misclassified" in scene.layers else "circle"


def legend_for_support_vectors(scene: Scene, model: SupportVectorModel) -> LegendEntry:
    text = tr("Support vectors: {count}", count=len(model.support_rows))
    return LegendEntry(text, MUTED, support_vector_marker(scene), hollow=True)


def new_items(context: LayerContext, place: Callable[[Floats], Floats] = np.asarray) -> LayerItems:
    """Stars in the colour of the class that each is assigned. `place` takes view coordinates to m×2."""
    scene, shown = context.scene, shown_rule(context.analysis)
    if shown is None:
        return
    yield LegendEntry(tr("New items"), INK, "star", hollow=True)
    x = scene.new_items.columns(context.analysis.features)
    if context.draft and len(x) > _QUICK_ROWS:
        return
    assigned = predictions(*shown, x).assigned
    answered = assigned != NO_PREDICTION
    places, size = context.plane.project(x[answered]), marker_size(len(x)) * 2
    for label in np.unique(assigned[answered]).tolist():
        xy = place(places[assigned[answered] == label])
        yield OverPoints([Dots(xy, scene.classes[label].colour, "star", size)])
    yield OverPoints([Dots(place(places), INK, "star", size, hollow=True)])
