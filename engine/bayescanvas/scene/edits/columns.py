"""Edits by column: the rows' names, a test set chosen by a condition, and a feature's logarithm or root."""

from itertools import islice

import numpy as np
from msgspec.structs import replace

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.scene.conditions import Condition
from bayescanvas.scene.edits.carry_over import carry_over, unchanged
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.scene.source import Cells, cell_text, is_text
from bayescanvas.scene.transforms import Transform, TransformKind


def kept_columns(scene: Scene) -> tuple[str, ...]:
    """The names of the table's columns that are neither the class nor a feature."""
    return tuple(scene.points.source.columns) if scene.points.source else ()


def set_id_column(scene: Scene, name: str) -> Scene:
    """With "", the rows have no names."""
    if name and name not in kept_columns(scene):
        raise _no_column(name, kept_columns(scene))
    return replace(scene, id_column=name)


def row_names(scene: Scene, rows: Rows) -> Cells:
    """Of the scene's points or test rows, with "" for a row that has none."""
    if not rows.source or scene.id_column not in rows.source.columns:
        return np.full(len(rows), "", object)
    cells = rows.source.column(scene.id_column)
    return cells if is_text(cells) else np.array(list(map(cell_text, cells.tolist())), object)


def without_sources(scene: Scene) -> Scene:
    """For a file that others get: the same numbers, with no row's name, number or other columns."""
    points, test = (Rows(rows.values, rows.labels) for rows in (scene.points, scene.test))
    return replace(scene, points=points, test=test, id_column="")


def condition_columns(scene: Scene) -> tuple[str, ...]:
    """The columns that can choose a test set: the kept ones, and the features as the table had them."""
    return tuple(dict.fromkeys([*kept_columns(scene), *(f.name for f in fields_of(scene, original=True))]))


def column_cells(scene: Scene, name: str) -> Cells:
    """The points' cells in one of `condition_columns`."""
    if scene.points.source and name in scene.points.source.columns:
        return scene.points.source.column(name)
    for field in fields_of(scene, original=True):
        if field.name == name:
            return field.cells(scene.points)
    raise _no_column(name, condition_columns(scene))


def column_examples(scene: Scene, name: str) -> str:
    """What the column holds, in a few words: its range, or its first few texts."""
    cells = column_cells(without_test_set(scene), name)
    if is_text(cells):
        return "; ".join(islice(filter(None, dict.fromkeys(cells)), 5))
    known = cells[~np.isnan(cells)]
    return f"{number(known.min(), 7)} … {number(known.max(), 7)}" if len(known) else ""


def without_test_set(scene: Scene) -> Scene:
    """The rows that a condition set aside go back among the points, in the order of the file."""
    if scene.test_where is None:
        return replace(scene, test=Rows(), holdout=0.0)
    points = scene.points.joined(scene.test)
    order = np.argsort(np.where(points.numbers > 0, points.numbers, np.inf), kind="stable")
    return carry_over(scene, points=points.take(order), test=Rows(), test_where=None, holdout=0.0)


def set_test_rows(scene: Scene, test: Rows) -> Scene:
    return replace(without_test_set(scene), test=test)


def set_test_where(scene: Scene, condition: Condition) -> Scene:
    """The rows that meet the condition leave the points, and take the place of any other test set."""
    scene = without_test_set(scene)
    chosen = condition.matches(column_cells(scene, condition.column))
    if not chosen.any():
        raise Problem("No row has {condition}, so there is nothing to test on.", condition=str(condition))
    if chosen.all():
        raise Problem("Every row has {condition}, so there is nothing to train on.", condition=str(condition))
    points = scene.points
    return carry_over(scene, points=points.take(~chosen), test=points.take(chosen), test_where=condition)


def transform_of(scene: Scene, feature: int) -> Transform | None:
    return next((each for each in scene.transforms if each.feature == scene.features[feature]), None)


def transformed_item(scene: Scene, item: Floats) -> Floats:
    """The model's features, from values in the units of the table."""
    pairs = zip(
        (transform_of(scene, feature) for feature in scene.model_features), item[:, None], strict=True
    )
    return np.concatenate([transform.apply(value) if transform else value for transform, value in pairs])


def set_transform(scene: Scene, feature: int, kind: TransformKind | None) -> Scene:
    """In the points, the test set and the new items. None brings the feature's own values back."""
    old = transform_of(scene, feature)
    if kind == (old.kind if old else None):
        return scene
    column = old.column if old else scene.features[feature]
    if any(field.levels and feature in field.features for field in fields_of(scene)):
        raise Problem("“{name}” stands for text, which has no logarithm or square root.", name=column)
    new = Transform.of(kind, column) if kind else None

    def converted(rows: Rows, title: str) -> Rows:
        if not len(rows):
            return rows
        values = rows.values.copy()
        own = old.undo(values[:, feature]) if old else values[:, feature]
        table = rows.source.name if rows.source else title
        values[:, feature] = new.apply(own, rows.numbers, table) if new else own
        return rows.with_values(values)

    # To all else it is a new feature, since ranges, labels and populations were in the old units.
    features = unchanged(scene.features)
    features[feature] = new.feature if new else column, None
    return carry_over(
        scene,
        features=features,
        view=replace(scene.view, held=()),
        points=converted(scene.points, tr("Points")),
        test=converted(scene.test, tr("Test set")),
        new_items=converted(scene.new_items, tr("New items")),
        transforms=tuple(each for each in (*scene.transforms, new) if each and each is not old),
    )


def _no_column(name: str, known: tuple[str, ...]) -> Problem:
    return Problem(
        "There is no column “{name}” to choose, only: {names}.", name=name, names=known[:20] or "–"
    )
