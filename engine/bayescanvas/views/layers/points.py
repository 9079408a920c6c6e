"""Layers that draw training points, test points, new items and the selection."""

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import NO_PREDICTION, predictions, shown_rule
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import tr
from bayescanvas.plot.description import INK, Dots, LegendEntry, Mark
from bayescanvas.regions.plane import Plane
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.views.layers.context import LayerContext, LayerOutput

MarkerStyles = tuple[tuple[str, str], ...]

_QUICK_ROWS = 2000


def marker_size(count: int) -> float:
    """Markers shrink in steps as they get many, so that painting does not make them flicker."""
    return next(
        (size for most, size in ((400, 9.0), (1500, 7.0), (6000, 5.0), (30_000, 3.5)) if count <= most), 2.5
    )


def class_dots(
    places: Floats, labels: Ints, looks: MarkerStyles, size: float, hollow: bool = False
) -> tuple[Mark, ...]:
    groups = ((places[labels == label], look) for label, look in enumerate(looks))
    return tuple(
        Dots(group, colour, marker, size, hollow) for group, (colour, marker) in groups if len(group)
    )


def marker_styles(scene: Scene) -> MarkerStyles:
    return tuple((entry.colour, entry.marker) for entry in scene.classes)


def point_marks(analysis: Analysis) -> tuple[Mark, ...]:
    """Training points filled and test points hollow. Unchanged points give the very same marks.

    In a view of two features this fits nothing, so the window calls it to show a new point at once.
    """
    scene = analysis.scene
    shown = ("points" in scene.layers, "test" in scene.layers)
    return _sample_dots(analysis.sample, analysis.plane, marker_styles(scene), shown)


@memoize(4)
def _sample_dots(
    sample: stages.Sample, plane: Plane, looks: MarkerStyles, shown: tuple[bool, bool]
) -> tuple[Mark, ...]:
    size = marker_size(len(sample.training.x) + len(sample.test.x))
    marks: tuple[Mark, ...] = ()
    for rows, is_shown, hollow in ((sample.test, shown[1], True), (sample.training, shown[0], False)):
        if is_shown:
            marks += class_dots(plane.project(rows.x), rows.labels, looks, size, hollow)
    return marks


def selection_marks(scene: Scene, rows: Ints, places: Floats | None) -> tuple[Mark, ...]:
    """Rings on selected rows. `places` has every point's place, in views where that takes a projection."""
    if scene.view.kind == "features":
        places = scene.points.columns(scene.model_features)
    if places is None or not len(rows) or len(places) != len(scene.points):
        return ()
    chosen = places[rows]
    return (
        Dots(chosen[~np.isnan(chosen).any(axis=1)], INK, "square", marker_size(len(places)) + 7, hollow=True),
    )


@memoize(2)
def projected(points: Rows, features: tuple[int, ...], plane: Plane) -> Floats:
    """n×2 places of all the points, NaN for those not in view. On a line the height is 0."""
    places = plane.project(points.columns(features))
    return places if places.shape[1] == 2 else np.column_stack([places, np.zeros(len(places))])


def legend_for_test_points(context: LayerContext) -> LayerOutput:
    if not len(context.analysis.sample.test.x):
        return LayerOutput()
    return LayerOutput(keys=(LegendEntry(tr("Test points"), INK, "circle", hollow=True),))


def misclassified(context: LayerContext) -> LayerOutput:
    analysis, model = context.analysis, context.analysis.model
    if model is None:
        return LayerOutput()
    training = analysis.training
    key = LegendEntry(tr("Misclassified"), INK, "circle", hollow=True)
    if context.draft and len(training.x) > _QUICK_ROWS:
        return LayerOutput(keys=(key,))
    row_evidence = stages.apparent(model)
    evidence = row_evidence.evidence if row_evidence.rows is None else stages.evidence_on(model, training)
    wrong = training.x[analysis.rule.decide(evidence) != training.labels]
    rings = Dots(context.plane.project(wrong), INK, "circle", marker_size(len(training.x)) * 1.9, hollow=True)
    return LayerOutput(over=(rings,), keys=(key,))


def new_items(context: LayerContext) -> LayerOutput:
    """Stars in the colour of the class that each is assigned."""
    scene, shown = context.scene, shown_rule(context.analysis)
    if shown is None:
        return LayerOutput()
    x = scene.new_items.columns(context.analysis.features)
    key = LegendEntry(tr("New items"), INK, "star", hollow=True)
    if context.draft and len(x) > _QUICK_ROWS:
        return LayerOutput(keys=(key,))
    assigned = predictions(*shown, x).assigned
    answered = assigned != NO_PREDICTION
    places, size = context.plane.project(x[answered]), marker_size(len(x)) * 2
    stars = class_dots(
        places, assigned[answered], tuple((entry.colour, "star") for entry in scene.classes), size
    )
    return LayerOutput(over=(*stars, Dots(places, INK, "star", size, hollow=True)), keys=(key,))
