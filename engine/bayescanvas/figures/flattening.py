"""Turning a view into the data, so that it can be painted on."""

from msgspec.structs import replace

from bayescanvas.figures.labels import axis_labels
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.scene.checks import completed
from bayescanvas.scene.model import Scene, Wording
from bayescanvas.scene.rows import Rows


def flattened(scene: Scene) -> Scene:
    """The view's coordinates become the only features, named as its axes are. Populations are dropped."""
    plane, features = Analysis(scene).plane, scene.model_features
    points, test, new_items = (
        Rows(
            rows.columns(scene.view.axes)
            if scene.view.kind == "slice"
            else plane.project(rows.columns(features)),
            rows.labels,
        )
        for rows in (scene.points, scene.test, scene.new_items)
    )
    return completed(
        replace(
            scene,
            features=axis_labels(replace(scene, wording=Wording()))[: len(plane.directions)],
            classes=tuple(replace(entry, population=()) for entry in scene.classes),
            view=replace(scene.view, kind="features", axes=(0, 1), held=()),
            drawing=None,
            cuts=None,
            points=points,
            test=test,
            new_items=new_items,
        )
    )
