"""Edits of the points and the new items as table cells, and of the test set."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.problems import Problem
from bayescanvas.scene import checks
from bayescanvas.scene.edits.carry_over import carry_over
from bayescanvas.scene.edits.columns import without_test_set
from bayescanvas.scene.fields import FeatureColumn, fields_of, indicator_names
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows

DEFAULT_HOLDOUT = 0.3


def set_point_value(scene: Scene, row: int, field: FeatureColumn, text: str) -> Scene:
    return carry_over(scene, points=_with_value(scene.points, row, field, text))


def add_blank_point(scene: Scene, label: int) -> Scene:
    return carry_over(scene, points=scene.points.joined(Rows(_blank_row(scene), [label])))


def rename_field(scene: Scene, field: FeatureColumn, name: str) -> Scene:
    name = name.strip()
    if not name:
        raise Problem("A name cannot be blank.")
    if any(other.name == name for other in fields_of(scene) if other != field):
        raise Problem("Two features are both named “{name}”.", name=name)
    names = dict(zip(field.features, indicator_names(name, field.levels) or [name], strict=True))
    return carry_over(
        scene,
        features=[(names.get(index, old), index) for index, old in enumerate(scene.features)],
        indicators=tuple((name if old == field.name else old, levels) for old, levels in scene.indicators),
    )


def set_holdout(scene: Scene, share: float) -> Scene:
    """Test on this share of each class, in place of any test table. With 0 there is no test set."""
    checks.check_holdout(share)
    return replace(without_test_set(scene), holdout=float(share))


def next_seed(scene: Scene) -> Scene:
    return replace(scene, seed=(scene.seed + 1) % 2**32)


def item_name(scene: Scene, row: int) -> str:
    return scene.item_names[row] if row < len(scene.item_names) else ""


def add_items(scene: Scene, values: Floats, names: Sequence[str] = ()) -> Scene:
    return _with_items(scene, scene.new_items.joined(Rows(values)), [*_item_names(scene), *names])


def add_blank_item(scene: Scene) -> Scene:
    return add_items(scene, _blank_row(scene))


def set_item_value(scene: Scene, row: int, field: FeatureColumn, text: str) -> Scene:
    return _with_items(scene, _with_value(scene.new_items, row, field, text), _item_names(scene))


def rename_item(scene: Scene, row: int, name: str) -> Scene:
    names = _item_names(scene)
    names[row] = name.strip()
    return _with_items(scene, scene.new_items, names)


def remove_items(scene: Scene, rows: Ints) -> Scene:
    return carry_over(scene, items=np.delete(np.arange(len(scene.new_items)), rows))


def _item_names(scene: Scene) -> list[str]:
    return [item_name(scene, row) for row in range(len(scene.new_items))]


def _with_items(scene: Scene, items: Rows, names: Sequence[str]) -> Scene:
    checks.check_rows(items, scene)
    return replace(scene, new_items=items, item_names=tuple(names) if any(names) else ())


def _with_value(rows: Rows, row: int, field: FeatureColumn, text: str) -> Rows:
    values = rows.values.copy()
    values[row, field.features] = field.parsed(text)
    return rows.with_values(values)


def _blank_row(scene: Scene) -> Floats:
    return np.full((1, len(scene.features)), np.nan)
