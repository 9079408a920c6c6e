"""Reads a table with the user's options, and keeps partial results for the import dialog."""

from dataclasses import dataclass, replace
from pathlib import Path

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.io.tables import (
    AmbiguousDecimal,
    ColumnChoice,
    ColumnRole,
    Dataset,
    Reason,
    Table,
    parse_pasted,
    read_table,
    select,
)
from bayescanvas.io.tables.errors import IdentifierNote
from bayescanvas.io.tables.roles import assign_roles, has_few_values
from bayescanvas.io.tables.selection import DEFAULTS

_PREVIEW_ROWS = 50


@dataclass(frozen=True)
class ImportRequest:
    """`source` is a file, or pasted text."""

    source: Path | str
    sheet: str | None = None
    decimal: str | None = None
    choice: ColumnChoice = DEFAULTS
    missing: tuple[str, ...] = ()  # Codes that stand for a missing cell.

    def table(self) -> Table:
        if isinstance(self.source, Path):
            return read_table(self.source, self.sheet, self.decimal, self.missing)
        return parse_pasted(self.source, self.decimal, self.missing)


@dataclass(frozen=True, eq=False)
class ImportResult:
    """`outcome` is a Problem that other choices may resolve. `preview` holds the first rows as text."""

    request: ImportRequest
    table: Table
    preview: list[list[str]]
    outcome: Dataset | Problem
    roles: tuple[ColumnRole, ...]

    @property
    def is_unambiguous(self) -> bool:
        return (
            isinstance(self.outcome, Dataset) and not self.outcome.identifier and len(self.table.sheets) < 2
        )

    @property
    def notes(self) -> tuple[Note, ...]:
        """The dataset's notes, and warnings about features that were chosen automatically."""
        dataset = self.outcome
        if isinstance(dataset, Problem):
            return ()
        notes = [note for note in dataset.notes if not isinstance(note, IdentifierNote)]
        if self.request.choice.features is None:
            texts = [self.table.column(entry.name) for entry in self.roles if entry.reason is Reason.TEXT]
            if count := sum(has_few_values(column) and column.distinct > 1 for column in texts):
                notes.append(
                    Note(msg("Text columns left out: {count}. See Data > Choose the columns…", count=count))
                )
            if dataset.identifier:
                message = msg(
                    "Feature “{name}” may be an identifier. Untick it in Data > Choose the columns…",
                    name=dataset.identifier,
                )
                notes.append(Note(message))
        return tuple(notes)


def try_import(request: ImportRequest, earlier: ImportResult | None = None) -> ImportResult:
    """Raises a Problem where no choice would help. `earlier` spares reading the same table again."""
    if earlier and _same_table(earlier, request):
        table, preview = earlier.table, earlier.preview
    else:
        try:
            table = request.table()
        except AmbiguousDecimal as doubt:
            # The cells' text is the same under either mark.
            table = replace(request, decimal=".").table()
            return ImportResult(
                request, table, table.text_rows(_PREVIEW_ROWS), doubt, _roles(table, request.choice)
            )
        preview = table.text_rows(_PREVIEW_ROWS)
    try:
        dataset = select(table, request.choice)
    except Problem as problem:
        if len(table.columns) < 2 and len(table.sheets) < 2:
            raise Problem(
                msg("“{table}” has only one column, and a class and a feature take two.", table=table.name)
            ) from problem
        return ImportResult(request, table, preview, problem, _roles(table, request.choice))
    return ImportResult(request, table, preview, dataset, dataset.roles)


def _roles(table: Table, choice: ColumnChoice) -> tuple[ColumnRole, ...]:
    """The file may have lost a column since the choice was made."""
    classes = choice.class_column if table.named(choice.class_column or "") else None
    features = choice.features and tuple(filter(table.named, choice.features))
    return assign_roles(table, classes, features, choice.keep_case)


def _same_table(earlier: ImportResult, request: ImportRequest) -> bool:
    same = replace(earlier.request, choice=request.choice) == request
    return same and not isinstance(earlier.outcome, AmbiguousDecimal)
