"""A scene's features as the columns that the user knows: a text column's indicators are one field."""

import math
from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import decimal_mark, number
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.scene.source import Cells
from bayescanvas.scene.transforms import Transform


def indicator_names(column: str, levels: tuple[str, ...]) -> list[str]:
    return [f"{column}={level}" for level in levels[1:]]


@dataclass(frozen=True)
class FeatureColumn:
    """One numeric feature, or with `levels`, the indicators of all its levels but the first.

    With a `transform`, values are shown and typed as they were before it.
    """

    name: str
    features: tuple[int, ...]
    levels: tuple[str, ...] = ()
    transform: Transform | None = None

    def value(self, row: Floats) -> float | str | None:
        """Of a row of all the scene's features. A painted point may lie between levels."""
        values = [float(row[feature]) for feature in self.features]
        if all(map(math.isnan, values)):
            return None
        if not self.levels:
            return float(self.transform.undo(np.array(values))[0]) if self.transform else values[0]
        if set(values) <= {0, 1} and sum(values) <= 1:
            return self.levels[values.index(1) + 1 if 1 in values else 0]
        return "; ".join(map(number, values))

    def cells(self, rows: Rows) -> Cells:
        """The value of every row."""
        values = rows.columns(self.features)
        if not self.levels:
            return self.transform.undo(values[:, 0]) if self.transform else values[:, 0]
        _, first, codes = np.unique(np.nan_to_num(values, nan=np.inf), True, True, axis=0)
        return np.array([self.value(rows.values[row]) or "" for row in first], object)[codes.ravel()]

    def typed(self, row: Floats) -> str:
        """The text that `parsed` turns back into this very value."""
        value = self.value(row)
        if isinstance(value, float):
            return repr(value).removesuffix(".0").replace(".", decimal_mark())
        return value or ""

    def parsed(self, text: str) -> list[float]:
        """The values of its features. No text is a missing value."""
        if not text.strip():
            return [math.nan] * len(self.features)
        if not self.levels:
            values = np.array([parse_number(text)])
            return list((self.transform.apply(values) if self.transform else values).tolist())
        if text not in self.levels:
            raise Problem("“{text}” is none of these: {known}.", text=text, known=self.levels)
        return [float(text == level) for level in self.levels[1:]]


def fields_of(scene: Scene, original: bool = False) -> tuple[FeatureColumn, ...]:
    """In the order of the features. Indicators that have lost one of their set count as numbers.

    With `original`, a transformed feature has its column's name and units.
    """
    position = {name: index for index, name in enumerate(scene.features)}
    fields = [FeatureColumn(name, (index,)) for name, index in position.items()]
    for each in scene.transforms if original else ():
        fields[position[each.feature]] = FeatureColumn(each.column, (position[each.feature],), (), each)
    for column, levels in scene.indicators:
        names = indicator_names(column, levels)
        if all(name in position for name in names):
            field = FeatureColumn(column, tuple(position[name] for name in names), levels)
            for feature in field.features:
                fields[feature] = field
    return tuple(dict.fromkeys(fields))
