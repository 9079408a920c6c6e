"""Builds a `Dataset` of labelled points from a table and a choice of its columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.limits import MAX_CLASSES, MAX_FEATURES, MAX_MAGNITUDE
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import cancellable
from bayescanvas.core.shortening import shortened
from bayescanvas.io.tables.errors import (
    IdentifierNote,
    NoClass,
    NoFeatures,
    ResolvableProblem,
    check_size,
    truncated_names,
)
from bayescanvas.io.tables.roles import (
    LEAKING,
    ColumnRole,
    Reason,
    Role,
    assign_roles,
    find_class,
    naming_column,
    separates,
)
from bayescanvas.io.tables.table import Column, Table, merge_case_variants, sort_levels
from bayescanvas.scene.fields import indicator_names
from bayescanvas.scene.source import SourceRows


@dataclass(frozen=True)
class ColumnChoice:
    """A column is a name or, failing that, a position from 1. None takes the default."""

    class_column: str | None = None
    features: tuple[str, ...] | None = None
    keep_case: bool = False
    drop_stray: bool = False
    id_column: str | None = None  # It names the rows. With "", none does.


DEFAULTS = ColumnChoice()


@dataclass(frozen=True, eq=False)
class Dataset:
    x: Floats  # n×p
    labels: Ints  # n indices into class_names
    class_names: tuple[str, ...]
    feature_names: tuple[str, ...]
    class_column: str
    feature_columns: tuple[str, ...]
    indicators: dict[str, tuple[str, ...]]  # Each chosen text column's levels, the first included.
    notes: tuple[Note, ...]
    kept: Bools = field(repr=False)  # Which of the table's rows these are.
    roles: tuple[ColumnRole, ...]  # One for each of the table's columns.
    missing_codes: tuple[str, ...]
    source: SourceRows = field(repr=False)
    id_column: str

    @property
    def dropped_rows(self) -> int:
        return len(self.kept) - len(self.x)

    @property
    def identifier(self) -> str | None:
        """A feature that may only name the rows."""
        return next((r.name for r in self.roles if r.reason is Reason.POSSIBLE_IDENTIFIER), None)


def select(table: Table, choice: ColumnChoice = DEFAULTS) -> Dataset:
    """The rows that have a class and every feature. A text feature becomes indicators."""
    classes, _ = find_class(table, choice.class_column, choice.features)
    roles = assign_roles(table, choice.class_column, choice.features, choice.keep_case, choice.id_column)
    if choice.features is None:
        features = [c for c, entry in zip(table.columns, roles, strict=True) if entry.role is Role.FEATURE]
        none = msg("The table has no numeric column besides the class, its copies and identifiers.")
    else:
        features, none = list(dict.fromkeys(map(table.column, choice.features))), msg("No feature is chosen.")
    if not features:
        raise NoFeatures(none)
    if classes in features:
        raise NoFeatures(msg("Column “{name}” cannot be both the class and a feature.", name=classes.name))
    notes = [*table.notes, *_role_notes(table, roles, choice.features is None)]
    if classes.holds_numbers and 0 < 10 * classes.is_word.sum() < table.row_count:
        place = _first_cell(table, classes, classes.is_word)
        notes.append(Note(msg("Most classes are numbers, but row {row} has “{cell}”.", **place)))
    coded = {}
    for column in [classes, *(feature for feature in features if not feature.holds_numbers)]:
        codes, labels, merges = merge_case_variants(*column.labels(), choice.keep_case)
        coded[column] = codes, labels
        notes += merges[:5]
    numeric = [feature for feature in features if feature.holds_numbers]
    labelled = np.logical_and.reduce([codes >= 0 for codes, _ in coded.values()])
    kept = usable_rows(table, numeric, labelled, choice.drop_stray)
    levels = {column: len(np.unique(codes[kept])) for column, (codes, _) in coded.items()}
    _check_counts(classes, levels[classes], sum(levels.get(column, 2) - 1 for column in features), kept)

    names: list[str] = []
    parts: list[Floats | Bools] = []
    indicators = {}
    indices, class_names = sort_levels(*coded[classes], kept)
    leaking = {entry.name for entry in roles if entry.finding in LEAKING}  # These have a note already.
    separating = []
    for column in cancellable(features):
        values: Floats | Ints
        if column.holds_numbers:
            names.append(column.name)
            parts.append(values := column.numbers[kept])
        else:
            values, indicators[column.name] = sort_levels(*coded[column], kept)
            names += indicator_names(column.name, indicators[column.name])
            parts += [values == level for level in range(1, levels[column])]
        if column.name not in leaking and separates(values, indices, ordered=column.holds_numbers):
            separating.append(column.name)
    if len(set(names)) < len(names):
        raise NoFeatures(msg("Two features would both be called “{name}”.", name=max(names, key=names.count)))
    if separating:
        message = msg(
            "Features that alone separate the classes perfectly: {names}. "
            "Check that they were not derived from the class.",
            names=truncated_names(separating),
        )
        notes.append(Note(message))
    id_column = naming_column(table, roles) if choice.id_column is None else choice.id_column
    id_column = id_column and table.column(id_column).name
    return Dataset(
        np.stack(parts, axis=1, dtype=float),
        indices,
        class_names,
        tuple(names),
        classes.name,
        tuple(column.name for column in features),
        indicators,
        (*notes, *dropped_note(table, kept)),
        kept,
        roles,
        table.missing_codes,
        table.source_rows(kept, {column for column in (classes, *features) if column.name != id_column}),
        id_column,
    )


def _role_notes(table: Table, roles: Sequence[ColumnRole], default_features: bool) -> list[Note]:
    """Notes on the columns that the user may well have meant otherwise."""
    notes = [
        Note(msg("Feature “{name}” may give the class away: {reason}.", name=r.name, reason=r.finding.value))
        for r in roles
        if r.role is Role.FEATURE and r.finding in LEAKING
    ]
    if not default_features:
        return notes
    left_out: dict[Reason, list[str]] = {}
    for column, entry in zip(table.columns, roles, strict=True):
        if entry.reason is Reason.POSSIBLE_IDENTIFIER:
            message = msg("Feature “{name}” may be an identifier.", name=entry.name)
            notes.append(IdentifierNote(message, remedy=msg("leave it out with --features.")))
        repeating = entry.reason is Reason.IDENTIFIER_NAME and column.distinct < table.row_count
        notable = repeating or entry.reason in (Reason.MOSTLY_EMPTY, Reason.CLASS_COUNTER, Reason.CLASS_COPY)
        if (notable and column.holds_numbers) or entry.reason is Reason.UNITS:
            left_out.setdefault(entry.reason, []).append(entry.name)
    return notes + [
        Note(msg("Columns left out ({reason}): {names}.", reason=reason.value, names=truncated_names(names)))
        for reason, names in left_out.items()
    ]


def usable_rows(table: Table, numeric: Sequence[Column], labelled: Bools, drop_stray: bool) -> Bools:
    """The labelled rows that have a number in each of the columns."""
    kept = labelled.copy()
    for column in cancellable(numeric):
        check_numbers(table, column, labelled, drop_stray)
        kept &= ~np.isnan(column.numbers)
    if not kept.any():
        raise Problem("No row of “{table}” has a class and every feature.", table=table.name)
    return kept


def check_numbers(table: Table, column: Column, rows: Bools, allow_words: bool) -> None:
    """Refuses a word, or a number past the limit, in those rows of a numeric column."""
    if not allow_words and (words := column.is_word & rows).any():
        place = _first_cell(table, column, words)
        cause = msg("Row {row}, column “{column}” holds “{cell}”, which is not a number.", **place)
        raise ResolvableProblem(cause, msg("correct it, or leave such rows out with --drop-stray."))
    if (huge := (np.abs(column.numbers) > MAX_MAGNITUDE) & rows).any():
        raise Problem(
            "Row {row}, column “{column}” holds “{cell}”, which is past the limit of ±{limit}.",
            **_first_cell(table, column, huge),
            limit=MAX_MAGNITUDE,
        )


def _first_cell(table: Table, column: Column, rows: Bools) -> dict[str, Any]:
    """The arguments of a message about the first of those rows."""
    row = int(rows.argmax())
    return {"row": int(table.row_numbers[row]), "column": column.name, "cell": shortened(column.cell(row))}


def _check_counts(column: Column, classes: int, features: int, kept: Bools) -> None:
    if classes > MAX_CLASSES:
        raise NoClass(
            msg(
                "Column “{name}” has {count} different values, past the limit of {limit} classes.",
                name=column.name,
                count=classes,
                limit=MAX_CLASSES,
            )
        )
    if not features:
        raise NoFeatures(msg("The chosen text columns have the same value in every row."))
    if features > MAX_FEATURES:
        raise NoFeatures(
            msg(
                "The columns give {count} features, past the limit of {limit}.",
                count=features,
                limit=MAX_FEATURES,
            )
        )
    check_size(int(kept.sum()), features)


def dropped_note(table: Table, kept: Bools) -> list[Note]:
    """A note that lists the rows that are not kept, if there are any."""
    count, rows = int((~kept).sum()), truncated_names([str(row) for row in table.row_numbers[~kept][:13]])
    message = msg(
        "Rows dropped for lack of a class or a feature: {count} (at {rows}).", count=count, rows=rows
    )
    return [Note(message)] if count else []
