"""Converts a dataset to a scene, and a scene's points to a table."""

from pathlib import Path

from bayescanvas.core.arrays import Ints
from bayescanvas.io.csv_out import rows_with_progress, tsv_text, write_csv
from bayescanvas.io.tables.selection import Dataset
from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.model import Class, Scene, View
from bayescanvas.scene.rows import Rows


def scene_from(dataset: Dataset) -> Scene:
    """The view shows the first two features, skipping an identifier and indicators if it can.

    The features have units of their own, so they are standardised.
    """
    numeric = [index for index, name in enumerate(dataset.feature_names) if name in dataset.feature_columns]
    others = [index for index, name in enumerate(dataset.feature_names) if name != dataset.identifier]
    if len(others) >= 2:
        numeric = [index for index in numeric if index in others] + others
    first, second, *_ = dict.fromkeys([*numeric, 0, 1])
    return with_defaults(
        Scene(
            features=dataset.feature_names,
            class_column=dataset.class_column,
            indicators=tuple(dataset.indicators.items()),
            missing_codes=dataset.missing_codes,
            imported=True,
            classes=tuple(Class(name) for name in dataset.class_names),
            method=Settings(standardize=True),
            view=View(axes=(first, second), same_scale=False),
            points=Rows(dataset.x, dataset.labels),
        )
    )


def write_points(path: Path, scene: Scene) -> None:
    """Indicators are written as numbers, so that reading the file gives the same features unasked."""
    class_column, names, points = scene.class_column, scene.class_names, scene.points
    while class_column in scene.features:
        class_column += "_"
    rows = rows_with_progress(range(len(points)))
    cells = ([*points.values[row].tolist(), names[points.labels[row]]] for row in rows)
    write_csv(path, [*scene.features, class_column], cells)


def points_text(scene: Scene, rows: Ints) -> str:
    """Those rows as the Data tab shows them, for pasting into a spreadsheet."""
    fields, names, points = fields_of(scene), scene.class_names, scene.points
    cells = (
        [names[points.labels[row]], *(field.value(points.values[row]) for field in fields)]
        for row in rows_with_progress(rows.tolist())
    )
    return tsv_text([scene.class_column, *(field.name for field in fields)], cells)
