"""A scene's features as the columns that the user knows: a text column's indicators are one field."""

import math
from dataclasses import dataclass

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import decimal_mark, number
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.scene.model import Scene


def indicator_names(column: str, levels: tuple[str, ...]) -> list[str]:
    return [f"{column}={level}" for level in levels[1:]]


@dataclass(frozen=True)
class FeatureColumn:
    """One numeric feature, or with `levels`, the indicators of all its levels but the first."""

    name: str
    features: tuple[int, ...]
    levels: tuple[str, ...] = ()

    def value(self, row: Floats) -> float | str | None:
        """Of a row of all the scene's features. A painted point may lie between levels."""
        values = [float(row[feature]) for feature in self.features]
        if all(map(math.isnan, values)):
            return None
        if not self.levels:
            return values[0]
        if set(values) <= {0, 1} and sum(values) <= 1:
            return self.levels[values.index(1) + 1 if 1 in values else 0]
        return "; ".join(map(number, values))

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
            return [parse_number(text)]
        if text not in self.levels:
            raise Problem("“{text}” is none of these: {known}.", text=text, known=self.levels)
        return [float(text == level) for level in self.levels[1:]]


def fields_of(scene: Scene) -> tuple[FeatureColumn, ...]:
    """In the order of the features. Indicators that have lost one of their set count as numbers."""
    position = {name: index for index, name in enumerate(scene.features)}
    fields = [FeatureColumn(name, (index,)) for name, index in position.items()]
    for column, levels in scene.indicators:
        names = indicator_names(column, levels)
        if all(name in position for name in names):
            field = FeatureColumn(column, tuple(position[name] for name in names), levels)
            for feature in field.features:
                fields[feature] = field
    return tuple(dict.fromkeys(fields))
