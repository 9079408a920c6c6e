"""A table as it was read: named columns, each known as text and as numbers."""

from dataclasses import dataclass, field
from enum import Enum
from itertools import chain, islice

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import cancellable
from bayescanvas.io.tables.errors import truncated_names
from bayescanvas.io.tables.names import has_label, name_key, normalise_text
from bayescanvas.io.tables.numerals import CELL_SEPARATOR, Blocks, parse


class ColumnKind(Enum):
    NUMERIC = "numeric"
    TEXT = "text"
    NOTE = "note"  # Empty in most rows, or set aside by the file itself.


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: ColumnKind
    holds_numbers: bool  # If not, choosing it as a feature gives indicator columns.
    distinct: int  # How many different values it has if they are text or whole numbers; else 0.
    mark: str
    numbers: Floats = field(repr=False)  # NaN for a word or a missing cell.
    is_word: Bools = field(repr=False)
    blocks: Blocks = field(repr=False)
    blank_header: bool = False
    set_aside: bool = False

    def cells(self, limit: int | None = None) -> list[str]:
        cells = chain.from_iterable(block.split(CELL_SEPARATOR) for block in self.blocks)
        return [cell.strip() for cell in islice(cells, limit)]

    def cell(self, row: int) -> str:
        for block in self.blocks:
            if row < (size := block.count(CELL_SEPARATOR) + 1):
                return normalise_text(block.split(CELL_SEPARATOR)[row])
            row -= size
        raise IndexError(row)

    def labels(self) -> tuple[Ints, list[str]]:
        """Each row's index into the distinct labels, or -1 if it has none, and those labels."""
        return label_codes(self.blocks, self.mark)


def label_codes(blocks: Blocks, mark: str) -> tuple[Ints, list[str]]:
    labels: dict[str, int] = {}
    codes = []
    for block in cancellable(blocks):
        cells = block.split(CELL_SEPARATOR)
        code_of = {
            cell: labels.setdefault(_label(cell, mark), len(labels)) if has_label(cell) else -1
            for cell in dict.fromkeys(cells)
        }
        codes.append(np.fromiter(map(code_of.__getitem__, cells), np.intp, len(cells)))
    return np.concatenate(codes), list(labels)


def _label(cell: str, mark: str) -> str:
    label = normalise_text(cell)
    value = parse(cell, mark) if mark in label else None
    return str(int(value)) if value is not None and value.is_integer() else label


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    row_numbers: Ints = field(repr=False)  # Each row's number in the file, as a spreadsheet shows it.
    has_header: bool
    declared_class: str | None = None
    notes: tuple[Note, ...] = ()
    missing_codes: tuple[str, ...] = ()  # Those that the user gave.
    sheets: tuple[str, ...] = ()
    sheet: str | None = None

    @property
    def column_names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @property
    def row_count(self) -> int:
        return len(self.row_numbers)

    def text_rows(self, limit: int | None = None) -> list[list[str]]:
        return [list(row) for row in zip(*(column.cells(limit) for column in self.columns), strict=True)]

    def named(self, name: str) -> Column | None:
        """The column of that name, or else the only one whose name is spelt much like it."""
        for key in (normalise_text, str.casefold, name_key):
            found = [column for column in self.columns if key(column.name) == key(name)]
            if len(found) == 1:
                return found[0]
        return None

    def column(self, name: str) -> Column:
        """The column of that name or, failing that, at that position from 1."""
        if found := self.named(name):
            return found
        for position, column in enumerate(self.columns, 1):
            if name.strip() == str(position):
                return column
        raise self.no_such_column(name)

    def no_such_column(self, name: str) -> Problem:
        return Problem(
            msg(
                "“{table}” has no column “{name}”, only: {names}.",
                table=self.name,
                name=name,
                names=truncated_names(self.column_names),
            )
        )
