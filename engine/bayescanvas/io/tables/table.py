"""A table as it was read: named columns, each known as text, as numbers and as levels (distinct labels)."""

import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import chain, islice

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import cancellable
from bayescanvas.io.tables.errors import NoteWithRemedy, truncated_names
from bayescanvas.io.tables.names import has_label, label_key, name_key, natural_key, normalise_text
from bayescanvas.io.tables.numerals import CELL_SEPARATOR, Blocks, parse
from bayescanvas.scene.source import Cells, SourceRows

_CODE = re.compile(rf"(?<![^{CELL_SEPARATOR}])(0\d|\d{{16}})")


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    is_note: bool  # Empty in most rows, or set aside by the file itself.
    holds_numbers: bool  # If not, choosing it as a feature gives indicator columns.
    distinct: int  # How many different values it has if they are text or whole numbers; else 0.
    mark: str
    numbers: Floats = field(repr=False)  # NaN for a word or a missing cell.
    is_word: Bools = field(repr=False)
    blocks: Blocks = field(repr=False)
    blank_header: bool
    set_aside: bool
    value_labels: dict[str, str] = field(repr=False)  # What SPSS's or Stata's codes stand for.

    def cells(self, limit: int | None = None) -> list[str]:
        cells = chain.from_iterable(block.split(CELL_SEPARATOR) for block in self.blocks)
        texts = [cell.strip() for cell in islice(cells, limit)]
        return texts if self.holds_numbers else list(map(self.value_labels.get, texts, texts))

    def cell(self, row: int) -> str:
        return normalise_text(self.cells(row + 1)[row])

    def labels(self) -> tuple[Ints, list[str]]:
        """Each row's index into the distinct labels, or -1 if it has none, and those labels."""
        codes, labels = label_codes(self.blocks, self.mark)
        return codes, list(map(self.value_labels.get, labels, labels))

    def kept_cells(self) -> Cells:
        """As a scene keeps them. Codes such as 007 are text, and so is a number too long for a float."""
        coded = self.distinct and any(map(_CODE.search, self.blocks))
        if self.holds_numbers and not self.is_word.any() and not coded:
            return np.where(np.isfinite(self.numbers), self.numbers, np.nan)
        codes, labels = self.labels()
        return np.array([*labels, ""], object)[codes]


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    row_numbers: Ints = field(repr=False)  # Each row's number in the file, as a spreadsheet shows it.
    has_header: bool
    declared_class: str | None
    notes: tuple[Note, ...]
    missing_codes: tuple[str, ...]  # Those that the user gave.
    sheets: tuple[str, ...]
    sheet: str | None
    dropped: tuple[int, ...] = ()  # The numbers of the file's rows that an earlier reading left out.

    @property
    def column_names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @property
    def row_count(self) -> int:
        return len(self.row_numbers)

    def text_rows(self, limit: int | None = None) -> list[list[str]]:
        return [list(row) for row in zip(*(column.cells(limit) for column in self.columns), strict=True)]

    def source_rows(self, kept: Bools, used: Container[Column | None]) -> SourceRows:
        """The `kept` rows' numbers, and their cells in the columns that are not `used`."""
        columns = {each.name: each.kept_cells() for each in cancellable(self.columns) if each not in used}
        dropped = tuple(sorted({*self.dropped, *self.row_numbers[~kept].tolist()} - {0}))
        return SourceRows(self.name, dropped, self.row_numbers, columns, np.flatnonzero(kept))

    def named(self, name: str) -> Column | None:
        """The column of that name, or else the only one whose name is spelt much like it."""
        for key in (normalise_text, str.casefold, name_key):
            found = [column for column in self.columns if key(column.name) == key(name)]
            if len(found) == 1:
                return found[0]
        return None

    def column(self, name: str) -> Column:
        """The column of that name or, failing that, at that position from 1."""
        by_position = {str(position): column for position, column in enumerate(self.columns, 1)}
        if found := self.named(name) or by_position.get(name.strip()):
            return found
        raise self.no_such_column(name)

    def no_such_column(self, name: str) -> Problem:
        return Problem(
            "“{table}” has no column “{name}”, only: {names}.",
            table=self.name,
            name=name,
            names=truncated_names(self.column_names),
        )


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


def merge_case_variants(
    codes: Ints, labels: list[str], keep_case: bool
) -> tuple[Ints, list[str], list[Note]]:
    """Gives labels that differ only in letter case the spelling that most rows have."""
    if keep_case:
        return codes, labels, []
    counts = np.bincount(codes[codes >= 0], minlength=len(labels))
    spellings = defaultdict(list)
    for code, label in enumerate(labels):
        spellings[label_key(label)].append(code)
    target = np.full(len(labels) + 1, -1)
    notes: list[Note] = []
    for group in spellings.values():
        target[group] = min(group, key=lambda code: (-counts[code], labels[code]))
        if len(group) > 1:
            cause = msg(
                "These labels are all read as “{label}”: {labels}.",
                label=labels[target[group[0]]],
                labels=truncated_names(sorted(labels[code] for code in group)),
            )
            notes.append(NoteWithRemedy(cause, remedy=msg("keep them apart with --keep-case.")))
    return target[codes], labels, notes


def sort_levels(codes: Ints, labels: list[str], kept: Bools) -> tuple[Ints, tuple[str, ...]]:
    """The kept rows' indices into the labels that they use, and those labels in natural order."""
    used = sorted(np.unique(codes[kept]), key=lambda code: natural_key(labels[code]))
    rank = np.zeros(len(labels), np.intp)
    rank[used] = np.arange(len(used))
    return rank[codes[kept]], tuple(labels[code] for code in used)


def match_levels(codes: Ints, labels: list[str], known: tuple[str, ...], keep_case: bool = False) -> Ints:
    """Each row's index into `known`, or -1 where its label is missing or another."""
    alike = defaultdict(list)
    for index, label in enumerate(() if keep_case else known):
        alike[label_key(label)].append(index)
    exact = {label: index for index, label in enumerate(known)}

    def index_of(label: str) -> int:
        close = alike.get(label_key(label), [])
        return exact.get(label, close[0] if len(close) == 1 else -1)

    indices: Ints = np.array([*map(index_of, labels), -1])[codes]
    return indices
