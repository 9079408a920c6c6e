"""Reads a test set or new items for a scene. The table needs only the shown model's features."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from bayescanvas.core.arrays import Bools, Floats
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.io.tables.errors import check_size, truncated_names
from bayescanvas.io.tables.names import normalise_text
from bayescanvas.io.tables.roles import find_class, identifier_reason
from bayescanvas.io.tables.selection import DEFAULTS, ColumnChoice, check_numbers, dropped_note, usable_rows
from bayescanvas.io.tables.table import Column, Table, match_levels
from bayescanvas.scene.fields import indicator_names
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.scene.transforms import Transform


class FeatureEncoding(NamedTuple):
    """How features are made from a table's columns: text columns' levels, and transforms by feature."""

    indicators: Mapping[str, tuple[str, ...]]
    transforms: Mapping[str, Transform]


def read_test_rows(
    scene: Scene, table: Table, choice: ColumnChoice = DEFAULTS
) -> tuple[Rows, tuple[Note, ...]]:
    """The table as the scene's test set, and notes besides the table's own."""
    match = _FeatureMatch(scene, table, other_columns=1)
    classes = _class_column(table, scene.class_names, scene.class_column)
    columns = _columns(table, _source_columns(match.needed, match.encoding), classes)
    codes, labels = classes.labels()
    numeric = [column for source, column in columns.items() if source not in match.encoding.indicators]
    kept = usable_rows(table, numeric, codes >= 0, choice.drop_stray)
    indices = match_levels(codes, labels, scene.class_names, choice.keep_case)
    if (unknown := kept & (indices < 0)).any():
        row = int(unknown.argmax())
        raise Problem(
            "Row {row} of “{table}” has the class “{label}”, which is none of: {names}.",
            row=int(table.row_numbers[row]),
            table=table.name,
            label=labels[codes[row]],
            names=truncated_names(scene.class_names),
        )
    x = _matrix(table, columns, match.needed, match.encoding, kept)
    kept = usable_rows(table, (), kept & ~np.isnan(x).any(axis=1), choice.drop_stray)
    values = match.widened(x, choice.drop_stray)[kept]
    notes = [*dropped_note(table, kept), *match.notes]
    if not match.notes and (count := int(np.isnan(values).any(axis=1).sum())):
        notes.append(Note(msg("Test rows that lack a feature of other views: {count}.", count=count)))
    used = {classes, *columns.values(), *map(table.named, _source_columns(scene.features, match.encoding))}
    return Rows(values, indices[kept], table.source_rows(kept, used)), tuple(notes)


def items_from(scene: Scene, table: Table) -> tuple[Floats, tuple[str, ...], tuple[Note, ...]]:
    """m rows of all the scene's features, NaN where one is lacking; m names or none; and notes."""
    match = _FeatureMatch(scene, table, other_columns=0)
    values = match.widened(features_of(table, match.needed, match.encoding), drop_stray=False)
    return values, _names(scene, table, match.by_name), match.notes


def feature_encoding(scene: Scene, table: Table) -> FeatureEncoding:
    """The scene's features that must be made from other columns. Points saved as CSV hold them ready made."""
    indicators = {
        column: levels
        for column, levels in scene.indicators
        if not any(map(table.named, indicator_names(column, levels)))
    }
    # A feature renamed to look like its column must not pass for ready made.
    transforms = [
        each for each in scene.transforms if table.named(each.column) or not table.named(each.feature)
    ]
    return FeatureEncoding(indicators, {each.feature: each for each in transforms})


class _FeatureMatch:
    """Which features the table must hold, and which others it happens to hold."""

    def __init__(self, scene: Scene, table: Table, other_columns: int) -> None:
        self._scene, self._table = scene, table
        self.encoding = feature_encoding(scene, table)
        shown = [scene.features[feature] for feature in scene.model_features]
        sources = _source_columns(scene.features, self.encoding)
        found = {source for source in sources if table.has_header and table.named(source)}
        self.by_name = bool(found)
        whole = not found and len(table.columns) >= len(sources) + other_columns
        self.needed = list(scene.features) if whole else shown
        others = [name for name in scene.features if name not in self.needed]
        self._extra = [name for name in others if _source_columns([name], self.encoding)[0] in found]
        lacking = _source_columns([name for name in others if name not in self._extra], self.encoding)
        message = msg(
            "“{table}” serves only views without these features, which it lacks: {names}.",
            table=table.name,
            names=truncated_names(lacking),
        )
        self.notes = (Note(message),) if lacking else ()

    def widened(self, needed: Floats, drop_stray: bool) -> Floats:
        """From the needed features to all the scene's."""
        features = self._scene.features
        check_size(len(needed), len(features))
        values = np.full((len(needed), len(features)), np.nan)
        values[:, list(map(features.index, self.needed))] = needed
        if self._extra:
            extra = features_of(self._table, self._extra, self.encoding, drop_stray)
            values[:, list(map(features.index, self._extra))] = extra
        return values


def _names(scene: Scene, table: Table, by_name: bool) -> tuple[str, ...]:
    """The cells of the column that best tells the rows apart: text, row names or distinct whole numbers."""
    indicators = dict(scene.indicators)
    if not by_name and indicators:
        return ()
    if by_name and scene.id_column and (named := table.named(scene.id_column)):
        return tuple(map(normalise_text, named.cells()))
    own = (*scene.features, *indicators, *(each.column for each in scene.transforms), scene.class_column)
    used = {table.named(name) for name in own if by_name}
    best: tuple[str, ...] = ()
    for column in table.columns:
        if column in used or column.is_note or (column.holds_numbers and not by_name):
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


def features_of(
    table: Table, feature_names: Sequence[str], encoding: FeatureEncoding, drop_stray: bool = False
) -> Floats:
    """All m rows in order, m×p. NaN marks a missing cell, an unseen level or, if allowed, a stray word."""
    columns = _columns(table, _source_columns(feature_names, encoding), None)
    for source, column in columns.items():
        if source not in encoding.indicators:
            check_numbers(table, column, np.ones(table.row_count, bool), drop_stray)
    return _matrix(table, columns, feature_names, encoding, np.ones(table.row_count, bool))


def _class_column(table: Table, known: tuple[str, ...], name: str | None) -> Column:
    if name is not None and (table.named(name) or name.isdecimal()):
        return table.column(name)
    # A small test set has too few rows for the rule of few values.
    fitting = [
        column
        for column in table.columns
        if not column.is_note
        and match_levels(np.array([0]), [column.cell(0)], known)[0] >= 0
        and (match_levels(*column.labels(), known) >= 0).all()
    ]
    return fitting[0] if len(fitting) == 1 else find_class(table)[0]


def _source_columns(feature_names: Sequence[str], encoding: FeatureEncoding) -> list[str]:
    """The columns that the features come from: an indicator's is its text column."""
    source_of = {
        name: column
        for column, levels in encoding.indicators.items()
        for name in indicator_names(column, levels)
    }
    source_of |= {name: transform.column for name, transform in encoding.transforms.items()}
    return list(dict.fromkeys(source_of.get(name, name) for name in feature_names))


def _columns(table: Table, sources: list[str], classes: Column | None) -> dict[str, Column]:
    """The column for each source: by name where both tables have a header, and otherwise by position."""
    by_name = {source: column for source in sources if (column := table.named(source))}
    numbered = all(re.fullmatch(r"V\d{1,4}", source) for source in sources)
    if table.has_header and (by_name or not numbered):
        taken = list(by_name.values())
        for source in sources:
            # Two names that are spelt alike must not share one column.
            if source not in by_name or (taken.count(by_name[source]) > 1 and by_name[source].name != source):
                raise table.no_such_column(source)
        return by_name
    offered = [column for column in table.columns if column is not classes]
    if numbered:
        if len(by_name) == len(sources) < len(offered) and classes not in by_name.values():
            return by_name
        sources = sorted(sources, key=lambda source: int(source[1:]))
    numeric = [column for column in offered if column.holds_numbers]
    measured = [c for c in numeric if not c.is_note and not identifier_reason(c)]
    for columns in (offered, numeric, measured):
        if len(columns) == len(sources):
            return dict(zip(sources, columns, strict=True))
    raise Problem(
        "“{table}” cannot be matched by name, so it needs exactly these columns in this order: {names}.",
        table=table.name,
        names=truncated_names(sources),
    )


def _matrix(
    table: Table, columns: dict[str, Column], names: Sequence[str], encoding: FeatureEncoding, rows: Bools
) -> Floats:
    """Only in `rows` need a value have its logarithm or square root."""
    check_size(table.row_count, len(names))
    values, indicators = {}, encoding.indicators
    for source, column in columns.items():
        if source in indicators:
            codes = match_levels(*column.labels(), tuple(indicators[source]))
            for level, name in enumerate(indicator_names(source, indicators[source]), 1):
                values[name] = np.where(codes < 0, np.nan, codes == level)
        else:
            values[source] = column.numbers
    for name in names:
        if transform := encoding.transforms.get(name):
            numbers = np.where(rows, values[transform.column], np.nan)
            values[name] = transform.apply(numbers, table.row_numbers, table.name)
    return np.stack([values[name] for name in names], axis=1)
