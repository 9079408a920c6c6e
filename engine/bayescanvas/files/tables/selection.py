"""From a table and a choice of its columns to labelled points."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from bayescanvas import limits
from bayescanvas.arrays import Bools, Floats, Ints
from bayescanvas.files.tables.faults import (
    AmbiguousClass,
    IdentifierAdvice,
    NoClass,
    NoFeatures,
    StrayWord,
    check_size,
    listed,
    shortened,
)
from bayescanvas.files.tables.levels import in_order, merged
from bayescanvas.files.tables.pacing import cancellable
from bayescanvas.files.tables.table import Column, Kind, Table
from bayescanvas.language import msg
from bayescanvas.problems import Note, Problem
from bayescanvas.progress import steps
from bayescanvas.scene.fields import indicator_names

_MEASUREMENT = re.compile(r"[<>~]? ?[-+]?\d[\d.,]* ?[^\d]{1,12}")
# In fewer rows, whole measurements are often all different.
_LEAST_IDENTIFIED_ROWS = 10


@dataclass(frozen=True)
class Choice:
    """A column is a name or, failing that, a position from 1. None takes the default."""

    class_column: str | None = None
    features: tuple[str, ...] | None = None
    keep_case: bool = False
    drop_stray: bool = False


DEFAULTS = Choice()


@dataclass(frozen=True, eq=False)
class Dataset:
    x: Floats  # n×p
    labels: Ints  # n indices into class_names
    class_names: tuple[str, ...]
    feature_names: tuple[str, ...]
    class_column: str
    feature_columns: tuple[str, ...]
    indicators: dict[str, tuple[str, ...]]  # Each chosen text column's levels, the first included.
    dropped_rows: int
    notes: tuple[Note, ...]
    kept: Bools = field(repr=False)  # Which of the table's rows these are.
    identifier: str | None = None  # A feature that may only name the rows.


def select(table: Table, choice: Choice = DEFAULTS) -> Dataset:
    classes = class_column_of(table, choice)
    features = _features(table, choice, classes)
    notes = [*table.notes, *_doubts(table, classes, choice.features is None)]
    identifier = _identifier(table, classes, features)
    if identifier and choice.features is None:
        doubt = msg("Feature “{name}” may be an identifier.", name=identifier)
        notes.append(IdentifierAdvice(doubt, remedy=msg("leave it out with --features.")))
    coded = {}
    for column in [classes, *(feature for feature in features if not feature.holds_numbers)]:
        codes, labels, merges = merged(*column.labels(), choice.keep_case)
        coded[column] = codes, labels
        notes += merges[:5]
    numeric = [feature for feature in features if feature.holds_numbers]
    labelled = np.logical_and.reduce([codes >= 0 for codes, _ in coded.values()])
    kept = usable_rows(table, numeric, labelled, choice.drop_stray)
    _check_classes(classes, len(np.unique(coded[classes][0][kept])))
    _check_features(sum(len(np.unique(coded[c][0][kept])) - 1 if c in coded else 1 for c in features), kept)

    names: list[str] = []
    parts: list[Floats | Bools] = []
    indicators = {}
    for column in features:
        if column.holds_numbers:
            names.append(column.name)
            parts.append(column.numbers[kept])
        else:
            codes, indicators[column.name] = in_order(*coded[column], kept)
            names += indicator_names(column.name, indicators[column.name])
            parts += [codes == level for level in range(1, len(indicators[column.name]))]
    if len(set(names)) < len(names):
        raise NoFeatures(msg("Two features would both be called “{name}”.", name=max(names, key=names.count)))
    indices, class_names = in_order(*coded[classes], kept)
    return Dataset(
        side_by_side(parts),
        indices,
        class_names,
        tuple(names),
        classes.name,
        tuple(column.name for column in features),
        indicators,
        int((~kept).sum()),
        (*notes, *dropped_note(table, kept)),
        kept,
        identifier,
    )


def class_column_of(table: Table, choice: Choice) -> Column:
    if choice.class_column is not None:
        return table.column(choice.class_column)
    features = {table.column(name).name for name in choice.features or ()}
    candidates = tuple(name for name in table.class_candidates if name not in features)
    if len(candidates) > 1:
        raise AmbiguousClass(candidates)
    if not candidates:
        raise NoClass(
            msg(
                "No column of “{table}” is named as the class or has few values "
                "(at most {limit}, and at most half the rows).",
                table=table.name,
                limit=limits.MAX_CLASSES,
            )
        )
    return table.column(candidates[0])


def _features(table: Table, choice: Choice, classes: Column) -> list[Column]:
    if choice.features is None:
        features = [c for c in table.columns if c.kind is Kind.NUMERIC and c is not classes]
        if not features:
            raise NoFeatures(msg("The table has no numeric column besides the class and running numbers."))
        return features
    features = list(dict.fromkeys(map(table.column, choice.features)))
    if classes in features:
        raise NoFeatures(msg("Column “{name}” cannot be both the class and a feature.", name=classes.name))
    if not features:
        raise NoFeatures(msg("No feature is chosen."))
    return features


def _doubts(table: Table, classes: Column, default_features: bool) -> list[Note]:
    """Notes on what the user may well have meant otherwise."""
    others = [column for column in table.columns if default_features and column is not classes]
    notes = []
    if sparse := tuple(c.name for c in others if c.holds_numbers and _is_mostly_empty(c)):
        notes.append(msg("Columns left out for being mostly empty: {names}.", names=listed(sparse)))
    if worded := tuple(c.name for c in others if c.kind is Kind.TEXT and _has_units(c)):
        notes.append(msg("Columns left out for words beside their numbers: {names}.", names=listed(worded)))
    if classes.holds_numbers and 0 < 10 * classes.is_word.sum() < table.row_count:
        row = int(classes.is_word.argmax())
        label, number = shortened(classes.cell(row)), int(table.row_numbers[row])
        notes.append(msg("Most classes are numbers, but row {row} has “{label}”.", row=number, label=label))
    return [Note(message) for message in notes]


def _identifier(table: Table, classes: Column, features: list[Column]) -> str | None:
    """The leading column, if it is one of several features and its numbers are whole and all different."""
    first = next((c for c in table.columns if c is not classes and c.kind is not Kind.RUNNING), None)
    if first is None or first not in features or not first.holds_numbers or len(features) < 2:
        return None
    numbers = first.numbers[~np.isnan(first.numbers)]
    whole = len(numbers) >= _LEAST_IDENTIFIED_ROWS and (numbers == numbers.round()).all()
    return first.name if whole and len(np.unique(numbers)) == len(numbers) else None


def _is_mostly_empty(column: Column) -> bool:
    return column.kind is Kind.NOTE and 2 * int(np.isnan(column.numbers).sum()) > len(column.numbers)


def _has_units(column: Column) -> bool:
    cells = column.cells(20)
    return 2 * sum(bool(_MEASUREMENT.fullmatch(cell)) for cell in cells) > len(cells)


def usable_rows(table: Table, numeric: Sequence[Column], labelled: Bools, drop_stray: bool) -> Bools:
    """The labelled rows that have a number in each of the columns."""
    kept = labelled.copy()
    for column in cancellable(numeric):
        check_numbers(table, column, labelled, drop_stray)
        kept &= ~np.isnan(column.numbers)
    if not kept.any():
        raise Problem(msg("No row of “{table}” has a class and every feature.", table=table.name))
    return kept


def check_numbers(table: Table, column: Column, rows: Bools, allow_words: bool) -> None:
    if not allow_words and (strays := column.is_word & rows).any():
        row = int(strays.argmax())
        raise StrayWord(int(table.row_numbers[row]), column.name, column.cell(row))
    if (huge := (np.abs(column.numbers) > limits.MAX_MAGNITUDE) & rows).any():
        row = int(huge.argmax())
        raise Problem(
            msg(
                "Row {row}, column “{column}” holds “{cell}”, which is past the limit of ±{limit}.",
                row=int(table.row_numbers[row]),
                column=column.name,
                cell=shortened(column.cell(row)),
                limit=limits.MAX_MAGNITUDE,
            )
        )


def _check_classes(column: Column, count: int) -> None:
    if count > limits.MAX_CLASSES:
        raise NoClass(
            msg(
                "Column “{name}” has {count} different values, past the limit of {limit} classes.",
                name=column.name,
                count=count,
                limit=limits.MAX_CLASSES,
            )
        )


def _check_features(count: int, kept: Bools) -> None:
    if not count:
        raise NoFeatures(msg("The chosen text columns have the same value in every row."))
    if count > limits.MAX_FEATURES:
        raise NoFeatures(
            msg(
                "The columns give {count} features, past the limit of {limit}.",
                count=count,
                limit=limits.MAX_FEATURES,
            )
        )
    check_size(int(kept.sum()), count)


def side_by_side(parts: Sequence[Floats | Bools]) -> Floats:
    x = np.empty((len(parts[0]), len(parts)))
    rows = max(1, 200_000 // len(parts))
    for start in steps(range(0, len(x), rows)):
        x[start : start + rows] = np.array([part[start : start + rows] for part in parts]).T
    return x


def dropped_note(table: Table, kept: Bools) -> list[Note]:
    dropped = table.row_numbers[~kept]
    if not len(dropped):
        return []
    rows = listed(tuple(map(str, dropped[:13])))
    return [
        Note(
            msg(
                "Rows dropped for lack of a class or a feature: {count} (at {rows}).",
                count=len(dropped),
                rows=rows,
            )
        )
    ]
