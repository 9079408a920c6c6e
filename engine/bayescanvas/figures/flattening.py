"""Turning a view into the data, so that it can be painted on."""

import numpy as np
from msgspec.structs import replace

from bayescanvas.figures.labels import axis_labels
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.scene.defaults import completed
from bayescanvas.scene.model import Scene, Wording
from bayescanvas.scene.rows import Rows


def flattened(scene: Scene) -> Scene:
    """The view's coordinates become the only features, named as its axes are.

    Populations are dropped, and so are rows that have no place in the view.
    """
    plane, features = Analysis(scene).plane, scene.model_features

    def placed(rows: Rows) -> Rows:
        on_axes = scene.view.kind == "slice"
        places = rows.columns(scene.view.axes) if on_axes else plane.project(rows.columns(features))
        return Rows(places, rows.labels).take(np.flatnonzero(~np.isnan(places).all(axis=1)))

    return completed(
        replace(
            scene,
            features=axis_labels(replace(scene, wording=Wording()))[: len(plane.directions)],
            classes=tuple(replace(entry, population=()) for entry in scene.classes),
            view=replace(scene.view, kind="features", axes=(0, 1), held=()),
            drawing=None,
            cuts=None,
            points=placed(scene.points),
            test=placed(scene.test),
            new_items=placed(scene.new_items),
        )
    )
