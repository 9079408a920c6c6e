"""Reads a test set or new items for a scene. The table needs only the shown model's features."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note
from bayescanvas.io.tables import ColumnChoice, ColumnKind, Table, features_of, select_like
from bayescanvas.io.tables.errors import check_size, truncated_names
from bayescanvas.io.tables.matching import Indicators, source_columns
from bayescanvas.io.tables.names import normalise_text
from bayescanvas.io.tables.roles import identifier_reason
from bayescanvas.io.tables.selection import DEFAULTS
from bayescanvas.scene.fields import indicator_names
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows


@dataclass(frozen=True, eq=False)
class ImportedItems:
    """m rows of all the scene's features, NaN where one is lacking, and m names or none."""

    values: Floats
    names: tuple[str, ...]
    notes: tuple[Note, ...]


def read_test_rows(
    scene: Scene, table: Table, choice: ColumnChoice = DEFAULTS
) -> tuple[Rows, tuple[Note, ...]]:
    match = _FeatureMatch(scene, table, other_columns=1)
    test = select_like(table, match.needed, match.indicators, scene.class_names, scene.class_column, choice)
    values = match.widened(test.x, match.extra_values(choice.drop_stray)[test.kept])
    notes = [*test.notes, *match.notes]
    if not match.notes and (count := int(np.isnan(values).any(axis=1).sum())):
        notes.append(Note(msg("Test rows that lack a feature of other views: {count}.", count=count)))
    return Rows(values, test.labels), tuple(notes)


def items_from(scene: Scene, table: Table) -> ImportedItems:
    match = _FeatureMatch(scene, table, other_columns=0)
    values = match.widened(features_of(table, match.needed, match.indicators), match.extra_values(False))
    return ImportedItems(values, _names(scene, table, match.by_name), match.notes)


class _FeatureMatch:
    """Which features the table must hold, and which others it happens to hold."""

    def __init__(self, scene: Scene, table: Table, other_columns: int) -> None:
        self._scene, self._table = scene, table
        # Points that were saved as CSV hold the indicators themselves.
        self.indicators: Indicators = {
            column: levels
            for column, levels in scene.indicators
            if not any(map(table.named, indicator_names(column, levels)))
        }
        shown = [scene.features[feature] for feature in scene.model_features]
        sources = source_columns(scene.features, self.indicators)
        found = {source for source in sources if table.has_header and table.named(source)}
        self.by_name = bool(found)
        whole = not found and len(table.columns) >= len(sources) + other_columns
        self.needed = list(scene.features) if whole else shown
        others = [name for name in scene.features if name not in self.needed]
        self._extra = [name for name in others if source_columns([name], self.indicators)[0] in found]
        lacking = source_columns([name for name in others if name not in self._extra], self.indicators)
        message = msg(
            "“{table}” serves only views without these features, which it lacks: {names}.",
            table=table.name,
            names=truncated_names(tuple(lacking)),
        )
        self.notes = (Note(message),) if lacking else ()

    def extra_values(self, drop_stray: bool) -> Floats:
        if not self._extra:
            return np.empty((self._table.row_count, 0))
        return features_of(self._table, self._extra, self.indicators, drop_stray)

    def widened(self, needed: Floats, extra: Floats) -> Floats:
        features = self._scene.features
        check_size(len(needed), len(features))
        values = np.full((len(needed), len(features)), np.nan)
        for names, part in ((self.needed, needed), (self._extra, extra)):
            values[:, [features.index(name) for name in names]] = part
        return values


def _names(scene: Scene, table: Table, by_name: bool) -> tuple[str, ...]:
    """The cells of the column that best tells the rows apart: text, row names or distinct whole numbers."""
    indicators = dict(scene.indicators)
    if not by_name and indicators:
        return ()
    used = {table.named(name) for name in (*scene.features, *indicators, scene.class_column) if by_name}
    best: tuple[str, ...] = ()
    for column in table.columns:
        if column in used or column.kind is ColumnKind.NOTE or (column.holds_numbers and not by_name):
            continue
        if column.holds_numbers and not (column.numbers == column.numbers.round()).all():
            continue
        cells = tuple(map(normalise_text, column.cells()))
        distinct = len(set(cells))
        if distinct == len(cells):
            return cells
        if (not column.holds_numbers or identifier_reason(column)) and distinct > len(set(best)):
            best = cells
    return best
