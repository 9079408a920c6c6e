"""A table's chosen columns as a scene."""

from bayescanvas.files.tables import Dataset
from bayescanvas.methods.contract import Settings
from bayescanvas.scene.checks import completed
from bayescanvas.scene.model import Class, Scene, View
from bayescanvas.scene.rows import Rows


def scene_from(dataset: Dataset, method: Settings | None = None) -> Scene:
    """It opens on the first two features, which have units of their own and so are standardised."""
    return completed(
        Scene(
            features=dataset.feature_names,
            class_column=dataset.class_column,
            indicators=tuple(dataset.indicators.items()),
            imported=True,
            classes=tuple(Class(name) for name in dataset.class_names),
            method=method or Settings(),
            view=View(same_scale=False),
            points=Rows(dataset.x, dataset.labels),
        )
    )
