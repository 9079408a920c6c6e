"""Reads a table with the user's options, and keeps partial results for the import dialog."""

from dataclasses import dataclass, replace
from pathlib import Path

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.io.tables.errors import AmbiguousDecimal, IdentifierNote
from bayescanvas.io.tables.reading import parse_pasted, read_table
from bayescanvas.io.tables.roles import ColumnRole, Reason, assign_roles, has_few_values
from bayescanvas.io.tables.selection import DEFAULTS, ColumnChoice, Dataset, select
from bayescanvas.io.tables.table import Table

_PREVIEW_ROWS = 50


@dataclass(frozen=True)
class ImportRequest:
    """`source` is a file, or pasted text."""

    source: Path | str
    sheet: str | None = None
    decimal: str | None = None
    choice: ColumnChoice = DEFAULTS
    missing: tuple[str, ...] = ()  # Codes that stand for a missing cell.

    @property
    def name(self) -> str:
        return self.source.name if isinstance(self.source, Path) else tr("Pasted cells")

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
    try:
        table = earlier.table if earlier and _same_table(earlier, request) else request.table()
        outcome = _selected(table, request.choice)
    except AmbiguousDecimal as problem:
        # The cells' text is the same under either mark.
        table, outcome = replace(request, decimal=".").table(), problem
    roles = outcome.roles if isinstance(outcome, Dataset) else _roles(table, request.choice)
    return ImportResult(request, table, table.text_rows(_PREVIEW_ROWS), outcome, roles)


def _selected(table: Table, choice: ColumnChoice) -> Dataset | Problem:
    try:
        return select(table, choice)
    except Problem as problem:
        if len(table.columns) < 2 and len(table.sheets) < 2:
            raise Problem(
                msg("“{table}” has only one column, and a class and a feature take two.", table=table.name)
            ) from problem
        return problem


def _roles(table: Table, choice: ColumnChoice) -> tuple[ColumnRole, ...]:
    """The file may have lost a column since the choice was made."""
    classes = choice.class_column if table.named(choice.class_column or "") else None
    features = choice.features and tuple(filter(table.named, choice.features))
    return assign_roles(table, classes, features, choice.keep_case)


def _same_table(earlier: ImportResult, request: ImportRequest) -> bool:
    same = replace(earlier.request, choice=request.choice) == request
    return same and not isinstance(earlier.outcome, AmbiguousDecimal)
