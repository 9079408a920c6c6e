"""The one route by which features, classes, rows and axes change, so that nothing else goes stale."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, TypeAlias

import numpy as np
from msgspec.structs import replace

from bayescanvas.core.arrays import Ints
from bayescanvas.scene import checks, palette, panels
from bayescanvas.scene.fields import indicator_names
from bayescanvas.scene.model import Class, Explanation, Scene, View, Wording, WordingField
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.components import Component
from bayescanvas.theory.populations import Populations

# For each feature or class after the change: its name, and its index before, or None if it is new.
Origins: TypeAlias = Sequence[tuple[str, int | None]]
_Indices: TypeAlias = list[int | None]

# The views whose axes are computed from the points.
_PROJECTIONS = ("fisher", "fisher-line", "principal")


def unchanged(names: Sequence[str]) -> list[tuple[str, int | None]]:
    return [(name, index) for index, name in enumerate(names)]


def carry_over(
    scene: Scene,
    *,
    features: Origins | None = None,
    classes: Origins | None = None,
    items: Ints | None = None,
    view: View | None = None,
    **given: Any,
) -> Scene:
    """The scene with these features and classes. Every other field follows them, or goes with them.

    `items` are the indices of the new items that stay. `view` replaces the view that would follow.
    `given` fields are in the new terms already, and are taken as they are.
    """
    features = unchanged(scene.features) if features is None else features
    classes = unchanged(scene.class_names) if classes is None else classes
    columns = [origin for _, origin in features]
    changed = _with_features(_with_classes(_with_items(scene, items), classes), features)
    changed = _with_view(scene, replace(changed, view=view or _followed_view(scene.view, columns)), columns)
    changed = replace(changed, **given)
    if changed.view.kind in _PROJECTIONS and (
        len(changed.points) != len(scene.points) or given.get("points", scene.points) != scene.points
    ):
        # The axes turn with the points, so a rule placed on them by hand would become another rule.
        changed = replace(changed, drawing=None, cuts=None)
    checks.check(changed)
    return changed


def _with_items(scene: Scene, kept: Ints | None) -> Scene:
    if kept is None:
        return scene
    names = tuple(scene.item_names[row] if row < len(scene.item_names) else "" for row in kept.tolist())
    return replace(scene, new_items=scene.new_items.take(kept), item_names=names if any(names) else ())


def _with_classes(scene: Scene, classes: Origins) -> Scene:
    if list(classes) == unchanged(scene.class_names):
        return scene
    origins = [origin for _, origin in classes]
    moved = {origin: index for index, origin in enumerate(origins) if origin is not None}
    if not moved:
        scene = replace(without_populations(scene), priors="equal" if scene.priors == "equal" else "data")

    def cost(true: int, assigned: int) -> float:
        row, column = origins[true], origins[assigned]
        return float(true != assigned) if row is None or column is None else scene.costs[row][column]

    def relabelled(rows: Rows) -> Rows:
        labels = np.array([moved.get(old, -1) for old in range(len(scene.classes))])[rows.labels]
        if np.array_equal(labels, rows.labels):
            return rows
        return rows.with_values(rows.values, labels).take(labels >= 0)

    drawing, cuts, (first, second) = scene.drawing, scene.cuts, scene.explanation.pair
    if drawing:
        strokes = (replace(each, label=moved[each.label]) for each in drawing.strokes if each.label in moved)
        drawing = replace(drawing, strokes=tuple(strokes))
    if cuts:
        whole = set(cuts.labels) <= set(moved)
        cuts = replace(cuts, labels=tuple(moved[label] for label in cuts.labels)) if whole else None
    pair = (moved[first], moved[second]) if {first, second} <= set(moved) else Explanation().pair
    annotations = (
        replace(each, classes=tuple(moved[label] for label in each.classes))
        for each in scene.annotations
        if set(each.classes) <= set(moved)
    )
    size = len(classes)
    return replace(
        scene,
        classes=_entries(scene, classes),
        costs=tuple(tuple(cost(true, assigned) for assigned in range(size)) for true in range(size)),
        points=relabelled(scene.points),
        test=relabelled(scene.test),
        drawing=drawing,
        cuts=cuts,
        explanation=replace(scene.explanation, pair=pair),
        studies=replace(scene.studies, positive=moved.get(scene.studies.positive, 0)),
        panels=panels.with_classes(scene.panels, moved, size),
        wording=_with_legend_names(scene, classes),
        annotations=tuple(annotations),
    )


def _entries(scene: Scene, classes: Origins) -> tuple[Class, ...]:
    """A new class gets a colour that is free and, where priors are typed, the average of the others."""
    kept = [scene.classes[origin] for _, origin in classes if origin is not None]
    colours = {entry.colour for entry in kept}
    looks = (index for index in count() if palette.colour_for(index) not in colours)
    typed = [entry.prior for entry in kept if entry.prior is not None]
    entries = []
    for name, origin in classes:
        if origin is None:
            look, prior = next(looks), sum(typed) / len(typed) if typed else None
            entries.append(Class(name, palette.colour_for(look), palette.marker_for(look), prior))
        else:
            entries.append(replace(scene.classes[origin], name=name))
    if typed and not any(typed):
        return tuple(replace(entry, prior=1.0) for entry in entries)
    return tuple(entries)


def _with_legend_names(scene: Scene, classes: Origins) -> Wording:
    renamed = {scene.class_names[origin]: name for name, origin in classes if origin is not None}
    taken = {*scene.class_names, *(name for name, _ in classes)}
    names = tuple(
        (renamed.get(entry, entry), words)
        for entry, words in scene.wording.legend_names
        if entry in renamed or entry not in taken
    )
    formulas = (entry for entry in scene.wording.legend_formulas if entry in renamed or entry not in taken)
    return replace(
        scene.wording,
        legend_names=names,
        legend_formulas=frozenset(renamed.get(entry, entry) for entry in formulas),
    )


def _with_features(scene: Scene, features: Origins) -> Scene:
    if list(features) == unchanged(scene.features):
        return scene
    names, columns = tuple(name for name, _ in features), [origin for _, origin in features]
    indicators = tuple(each for each in scene.indicators if set(indicator_names(*each)) & set(names))
    renamed = {scene.features[origin]: name for name, origin in features if origin is not None}
    transforms = (replace(t, feature=renamed[t.feature]) for t in scene.transforms if t.feature in renamed)
    changed = replace(scene, features=names, indicators=indicators, transforms=tuple(transforms))
    if columns == list(range(len(scene.features))):
        return changed
    kept = tuple(origin for origin in columns if origin is not None)
    changed = replace(changed, classes=tuple(_with_sample_covariance(each, kept) for each in scene.classes))

    def rearranged(rows: Rows) -> Rows:
        values = np.full((len(rows), len(columns)), np.nan)
        values[:, [origin is not None for origin in columns]] = rows.columns(kept)
        return rows.with_values(values)

    points, test, new_items = map(rearranged, (scene.points, scene.test, scene.new_items))
    # A projection's axes stay the same only if its features do.
    annotations = tuple(
        replace(each, axes=tuple(map(columns.index, each.axes)))
        for each in scene.annotations
        if (set(each.axes) <= set(kept) if each.axes else set(columns) == set(range(len(scene.features))))
    )
    changed = replace(changed, points=points, test=test, new_items=new_items, annotations=annotations)
    if len(kept) < len(columns):
        # A typed bandwidth was in the units of the old features.
        return without_populations(replace(changed, method=replace(scene.method, bandwidth=None)))
    marginal = Populations(scene.mixtures).marginal(kept) if scene.has_populations else None
    return without_populations(changed) if marginal is None else with_mixtures(changed, marginal.mixtures)


def _with_sample_covariance(entry: Class, kept: tuple[int, ...]) -> Class:
    old = entry.sample_covariance
    return replace(entry, sample_covariance=old and tuple(tuple(old[i][j] for j in kept) for i in kept))


def with_mixtures(scene: Scene, mixtures: Iterable[tuple[Component, ...]]) -> Scene:
    pairs = zip(scene.classes, mixtures, strict=True)
    return replace(scene, classes=tuple(replace(entry, population=mixture) for entry, mixture in pairs))


def without_populations(scene: Scene) -> Scene:
    """The points stay. The populations' priors go, and so does the user's own rule, which needs them."""
    if not any(scene.mixtures):
        return scene
    classes = tuple(
        Class(entry.name, entry.colour, entry.marker, None if scene.priors == "data" else entry.prior)
        for entry in scene.classes
    )
    return replace(scene, classes=classes, tied_covariances=False, drawing=None, cuts=None)


def _followed_view(view: View, columns: _Indices) -> View:
    """The axes keep their features where these stay, and otherwise take the first that are free."""
    staying = [columns.index(axis) if axis in columns else None for axis in view.axes]
    free = (index for index in range(len(columns)) if index not in staying)
    x, y = (next(free, 0) if axis is None else axis for axis in staying)
    held = tuple(view.held[origin] for origin in columns if origin is not None) if view.held else ()
    kind = "line" if len(columns) == 1 else view.kind
    selected = tuple(index for index, origin in enumerate(columns) if origin in view.selected)
    whole = len(selected) == len(view.selected) < len(columns)
    view = replace(view, kind=kind, axes=(x, y), selected=selected if whole else ())
    return replace(view, held=held if len(held) == len(columns) else ())


def _with_view(old: Scene, scene: Scene, columns: _Indices) -> Scene:
    """A typed label follows what its axis shows. What was placed in other axes' coordinates is dropped."""
    before, after = _shown(old.view, list(range(len(old.features)))), _shown(scene.view, columns)
    labels = dict(zip(before, (old.wording.x_label, old.wording.y_label), strict=True))
    x_label, y_label = (labels.get(axis, "") for axis in after)
    fields: tuple[WordingField, ...] = ("x_label", "y_label")
    typeset = [axis for axis, field in zip(before, fields, strict=True) if field in old.wording.formulas]
    formulas = scene.wording.formulas.difference(fields) | {
        field for axis, field in zip(after, fields, strict=True) if axis in typeset
    }
    scene = replace(
        scene, wording=replace(scene.wording, x_label=x_label, y_label=y_label, formulas=formulas)
    )
    if (before, old.view.kind) != (after, scene.view.kind):
        scene = replace(scene, view=replace(scene.view, x=None, y=None), probe=None)
    elif tuple(map(dict(enumerate(columns)).get, scene.model_features)) == old.model_features:
        return scene
    return replace(scene, drawing=None, cuts=None)


def _shown(view: View, columns: _Indices) -> tuple[object, object]:
    """What each axis shows, in terms of the old features, so that views of two scenes can be compared."""
    x: object
    y: object
    if view.kind in _PROJECTIONS:
        used = frozenset(map(dict(enumerate(columns)).get, view.selected) if view.selected else columns)
        x, y = ((view.kind == "principal", side, used) for side in (0, 1))
    else:
        # An axis past the last feature is left for the checks to refuse.
        x, y = (dict(enumerate(columns)).get(axis) for axis in view.axes)
    return x, ("density", x) if view.on_a_line else y
