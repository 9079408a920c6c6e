"""Replaces a scene's features with its view's coordinates, so that points can be painted on it."""

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Ints
from bayescanvas.scene.annotations import in_view, shown_annotations
from bayescanvas.scene.edits.carry_over import carry_over
from bayescanvas.scene.model import Scene, ViewKind, Wording
from bayescanvas.scene.rows import Rows
from bayescanvas.views.labels import axis_labels


def flatten_to_view(scene: Scene) -> Scene:
    """The view's coordinates become the only features, named as its axes are.

    Populations are dropped, and so are rows that have no place in the view.
    """
    plane, features = Analysis(scene).plane, scene.model_features

    def placed(rows: Rows) -> tuple[Rows, Ints]:
        on_axes = scene.view.kind == "slice"
        places = rows.columns(scene.view.axes) if on_axes else plane.project(rows.columns(features))
        kept = np.flatnonzero(~np.isnan(places).all(axis=1))
        return rows.with_values(places).take(kept), kept

    names = axis_labels(replace(scene, wording=Wording()))[: len(plane.directions)]
    new_items, kept_items = placed(scene.new_items)
    kind: ViewKind = "features" if len(names) == 2 else "line"
    view = replace(scene.view, kind=kind, axes=(0, len(names) - 1), held=())
    flat = carry_over(
        scene,
        features=[(name, None) for name in names],
        items=kept_items,
        view=view,
        points=placed(scene.points)[0],
        test=placed(scene.test)[0],
        new_items=new_items,
    )
    # The axes show what they showed, so their range, typed labels, probe and annotations still hold.
    annotations = tuple(in_view(each, view) for _, each in shown_annotations(scene))
    return replace(flat, view=view, wording=scene.wording, probe=scene.probe, annotations=annotations)
