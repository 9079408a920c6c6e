"""Reads a second table, a test set or new items, into the features and classes of the first."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TypeAlias

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.io.tables.errors import check_size, truncated_names
from bayescanvas.io.tables.levels import match_levels
from bayescanvas.io.tables.roles import find_class, identifier_reason
from bayescanvas.io.tables.selection import (
    DEFAULTS,
    ColumnChoice,
    Dataset,
    check_numbers,
    dropped_note,
    stack_columns,
    usable_rows,
)
from bayescanvas.io.tables.table import Column, ColumnKind, Table
from bayescanvas.scene.fields import indicator_names

Indicators: TypeAlias = Mapping[str, tuple[str, ...]]


def features_of(
    table: Table,
    feature_names: Sequence[str],
    indicators: Indicators = MappingProxyType({}),
    drop_stray: bool = False,
) -> Floats:
    """All m rows in order, m×p. NaN marks a missing cell, an unseen level or, if allowed, a stray word."""
    columns = _columns(table, source_columns(feature_names, indicators), None)
    for source, column in columns.items():
        if source not in indicators:
            check_numbers(table, column, np.ones(table.row_count, bool), drop_stray)
    return _matrix(table, columns, feature_names, indicators)


def select_like(
    table: Table,
    feature_names: Sequence[str],
    indicators: Indicators,
    class_names: Sequence[str],
    class_column: str | None,
    choice: ColumnChoice = DEFAULTS,
) -> Dataset:
    """A labelled table whose labels index `class_names`. `choice.features` plays no part.

    Its notes leave out the table's own.
    """
    known = tuple(class_names)
    classes = _class_column(table, known, choice.class_column or class_column)
    columns = _columns(table, source_columns(feature_names, indicators), classes)
    codes, labels = classes.labels()
    numeric = [column for source, column in columns.items() if source not in indicators]
    kept = usable_rows(table, numeric, codes >= 0, choice.drop_stray)
    indices = match_levels(codes, labels, known, choice.keep_case)
    if (unknown := kept & (indices < 0)).any():
        row = int(unknown.argmax())
        raise Problem(
            msg(
                "Row {row} of “{table}” has the class “{label}”, which is none of: {names}.",
                row=int(table.row_numbers[row]),
                table=table.name,
                label=labels[codes[row]],
                names=truncated_names(known),
            )
        )
    x = _matrix(table, columns, feature_names, indicators)
    kept = usable_rows(table, (), kept & ~np.isnan(x).any(axis=1), choice.drop_stray)
    return Dataset(
        x[kept],
        indices[kept],
        known,
        tuple(feature_names),
        classes.name,
        tuple(column.name for column in columns.values()),
        dict(indicators),
        int((~kept).sum()),
        tuple(dropped_note(table, kept)),
        kept,
    )


def _class_column(table: Table, known: tuple[str, ...], name: str | None) -> Column:
    if name is not None and (table.named(name) or name.isdecimal()):
        return table.column(name)
    # A small test set has too few rows for the rule of few values.
    fitting = [
        column
        for column in table.columns
        if column.kind is not ColumnKind.NOTE
        and match_levels(np.array([0]), [column.cell(0)], known)[0] >= 0
        and (match_levels(*column.labels(), known) >= 0).all()
    ]
    return fitting[0] if len(fitting) == 1 else find_class(table)[0]


def source_columns(feature_names: Sequence[str], indicators: Indicators) -> list[str]:
    source_of = {
        name: column for column, levels in indicators.items() for name in indicator_names(column, levels)
    }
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
                raise table.lacks(source)
        return by_name
    offered = [column for column in table.columns if column is not classes]
    if numbered:
        if len(by_name) == len(sources) < len(offered) and classes not in by_name.values():
            return by_name
        sources = sorted(sources, key=lambda source: int(source[1:]))
    numeric = [column for column in offered if column.holds_numbers]
    measured = [c for c in numeric if c.kind is ColumnKind.NUMERIC and not identifier_reason(c)]
    for columns in (offered, numeric, measured):
        if len(columns) == len(sources):
            return dict(zip(sources, columns, strict=True))
    raise Problem(
        msg(
            "“{table}” cannot be matched by name, so it needs exactly these columns in this order: {names}.",
            table=table.name,
            names=truncated_names(tuple(sources)),
        )
    )


def _matrix(table: Table, columns: dict[str, Column], names: Sequence[str], indicators: Indicators) -> Floats:
    check_size(table.row_count, len(names))
    values = {}
    for source, column in columns.items():
        if source in indicators:
            codes = match_levels(*column.labels(), tuple(indicators[source]))
            for level, name in enumerate(indicator_names(source, indicators[source]), 1):
                values[name] = np.where(codes < 0, np.nan, codes == level)
        else:
            values[source] = column.numbers
    return stack_columns([values[name] for name in names])
