"""Finds the table among the rows of a file: below its title, and above its total or footnote."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from bayescanvas.core.problems import Note, Problem
from bayescanvas.io.tables.names import NO_LABEL, is_class_name, normalise_text
from bayescanvas.io.tables.numerals import is_number, is_word

Row: TypeAlias = list[str]


class RowFormat(Enum):
    GRID = auto()  # A cell's place is certain.
    DELIMITED = auto()  # A stray separator moves cells.
    SPACED = auto()  # So does any space.


class Merge(NamedTuple):
    """A sheet's cell that is merged down. Rows are numbered as the sheet shows them, and columns from 0."""

    top: int
    bottom: int
    column: int


@dataclass
class RowSource:
    """Rows as a file holds them, blank ones included, and what the file declares about its columns."""

    rows: Iterator[Row]
    form: RowFormat
    first_row: int = 1
    likely_mark: str | None = None
    names: Row | None = None  # The header, once it is declared or found.
    text_columns: set[int] = field(default_factory=set)
    set_aside: set[int] = field(default_factory=set)
    class_column: int | None = None
    levels: dict[int, Row] = field(default_factory=dict)  # The values that are declared for a column.
    value_labels: dict[int, dict[str, str]] = field(default_factory=dict)  # What a column's codes stand for.
    merged: list[Merge] = field(default_factory=list)
    missing: tuple[str, ...] = ()  # Codes for a missing cell, besides the usual ones.
    notes: list[Note] = field(default_factory=list)
    sheets: tuple[str, ...] = ()
    sheet: str | None = None


@dataclass(frozen=True)
class TableLayout:
    start: int  # The index of the first row of data.
    skipped: int  # How many rows of text above the data are not the header.
    width: int
    numeric: list[int]  # The columns that start with numbers,
    labels: list[int]  # and those that start with words.


def is_blank(row: Row) -> bool:
    return not "".join(row).strip()


def is_comment(row: Row) -> bool:
    return row[0].startswith(("# ", "```")) or row[0] == "#" or (len(row) == 1 and row[0].startswith("##"))


class _LeadingRows:
    """The first rows of a file. The later half of them show what a row of data looks like."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows = {index: row for index, row in enumerate(rows) if not is_blank(row)}
        filled = [row for row in self.rows.values() if not is_comment(row)] or list(self.rows.values())
        self.body = filled[len(filled) // 2 :]
        lengths = Counter(map(len, self.body))
        self.width = max(lengths, key=lambda length: (lengths[length], length))
        columns = range(self.width)
        self.core = [c for c in columns if 2 * len(_filled(self.body, c)) >= len(self.body)]
        self.numeric = [
            c
            for c in columns
            if _mostly_numbers(_filled(self.body, c)) or _mostly_numbers(_filled(filled, c))
        ]
        self.labels = [c for c in self.core if c not in self.numeric]

    def cells(self, row: Row, columns: list[int]) -> Row:
        return [row[c].strip() for c in columns if c < len(row) and row[c].strip()]

    def is_full(self, row: Row) -> bool:
        # The cell over row names or labels is often left empty.
        return 2 * len(self.cells(row, self.core)) > len(self.core) or (
            len(self.core) == len(row) == 2 and not row[0].strip()
        )

    def is_header(self, index: int) -> bool:
        row = self.rows[index]
        if not self.is_full(row):
            return False
        over_numbers = self.cells(row, self.numeric)
        numbers, words = sum(map(is_number, over_numbers)), sum(map(is_word, over_numbers))
        below = [other for at, other in self.rows.items() if at > index]
        labels = [c for c in self.labels if c < len(row)]
        repeated = [row[c].strip() in _filled(below, c) for c in labels]
        if not self.numeric or words > max(numbers, all(repeated) and bool(labels) and len(below) > 3):
            return True
        # Columns may be named by numbers, such as years.
        if any(is_class_name(cell) and cell.strip() not in _filled(below, c) for c, cell in enumerate(row)):
            return True
        few = [c for c in labels if 2 * len(set(_filled(below, c))) <= len(below)]
        if few and not any(repeated) and words:
            return True
        if not _is_consecutive(over_numbers) or any(repeated):
            return False
        whole = any(all(cell.isdecimal() for cell in self.cells(other, self.numeric)) for other in below)
        return len(below) > 3 and not whole and (bool(few) or len(row) > 2)

    def is_remark(self, row: Row) -> bool:
        """A comment, or a title that may have a number in it."""
        has_gaps = len(self.cells(row, self.core)) < len(self.core)
        return is_comment(row) or (has_gaps and any(map(is_word, self.cells(row, self.numeric))))

    def is_data(self, index: int) -> bool:
        row = self.rows[index]
        has_numbers = any(map(is_number, self.cells(row, self.numeric)))
        return self.is_full(row) and has_numbers and not self.is_remark(row) and not self.is_header(index)

    def is_units(self, index: int) -> bool:
        """Words over the numbers and nothing else, or a ruled line."""
        row = self.rows[index]
        if re.fullmatch("[-=: ]+", line := "".join(row)) and re.search("---|===", line):
            return True
        units = [cell for cell in self.cells(row, self.numeric) if cell not in NO_LABEL]
        return (
            len(self.core) > 1
            and len(units) > (0 if self.labels else len(self.numeric) / 2)
            and len(units) == len(self.cells(row, self.core))
            and not any(map(is_number, units))
        )

    def has_row_names(self, header: Row) -> bool:
        """R writes no header cell over row names."""
        names = _filled(self.body, 0)
        return (
            len(header) == self.width - 1
            and self.width - 1 in self.core
            and len(set(names)) == len(self.body)
            and all(name.isdecimal() or is_word(name) for name in names)
        )


def _filled(rows: list[Row], column: int) -> Row:
    return [cell for row in rows if column < len(row) and (cell := row[column].strip())]


def _mostly_numbers(cells: Row) -> bool:
    return sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells)))


def _is_consecutive(cells: Row) -> bool:
    whole = len(cells) > 1 and all(re.fullmatch(r"\d{1,4}", cell) for cell in cells)
    return whole and all(int(after) == int(before) + 1 for before, after in pairwise(cells))


def find_layout(rows: list[Row], source: RowSource) -> TableLayout:
    """`rows` are the first of the source, and not all blank. A header among them becomes `source.names`."""
    # A word that stands for a missing number must not make a row of data look like a header.
    codes = set(filter(is_word, source.missing))
    head = _LeadingRows([["NA" if cell.strip() in codes else cell for cell in row] for row in rows])
    kinds = head.numeric, head.labels
    if source.names is not None:
        return TableLayout(0, 0, len(source.names), *kinds)
    at = _header_index(head, source.form)
    if at is None:
        full = (index for index, row in head.rows.items() if _is_first_data_row(head, row))
        start = next(full, min(head.rows))
        return TableLayout(start, sum(index < start for index in head.rows), head.width, *kinds)
    header, top = _uncommented(rows[at], head.width), at
    for upper in (at, at - 1):
        if upper >= 0 and (joined := _two_row_header(head, upper)):
            header, top, at = joined, upper, upper + 1
            break
    if source.form is not RowFormat.GRID and head.has_row_names(header):
        header = ["", *header]
    if max(head.core, default=0) >= len(header) or (
        source.form is RowFormat.SPACED and len(header) > head.width
    ):
        raise Problem(
            "The header in row {row} does not fit the rows below it (names: {names}, cells: {cells}).",
            row=source.first_row + at,
            names=len(header),
            cells=head.width,
        )
    skipped = sum(index < top for index in head.rows)
    units = at + 1 in head.rows and head.is_units(at + 1)
    source.names = header
    return TableLayout(at + 1 + units, skipped + units, max(head.width, len(header)), *kinds)


def _is_first_data_row(head: _LeadingRows, row: Row) -> bool:
    """A first row with missing cells is data too, where a title is not."""
    cells = head.cells(row, head.numeric)
    has_label = any(cell in _filled(head.body, c) for c, cell in enumerate(row) if c in head.core)
    lacks_numbers = (
        len(row) == head.width and not any(map(is_word, cells)) and (head.is_full(row) or has_label)
    )
    return not head.is_remark(row) and (any(map(is_number, cells)) or lacks_numbers)


def _header_index(head: _LeadingRows, form: RowFormat) -> int | None:
    first_data = next(filter(head.is_data, head.rows), max(head.rows) + 1)

    def width_difference(index: int) -> int:
        return abs(len(_uncommented(head.rows[index], head.width)) - head.width)

    def is_prose(index: int) -> bool:
        """A comment, or a title in spaced text, splits into cells only by chance."""
        title = form is RowFormat.SPACED and index + 1 not in head.rows
        return bool(width_difference(index)) and (title or is_comment(head.rows[index]))

    found = [
        index for index in head.rows if index < first_data and head.is_header(index) and not is_prose(index)
    ]
    if not head.numeric:
        found = found[:1] if len(head.core) > 1 else [i for i in found if not is_comment(head.rows[i])][:1]

    def rank(index: int) -> tuple[int, ...]:
        row = head.rows[index]
        blank_rows_below = sum(below not in head.rows for below in range(index, first_data))
        names = len(set(head.cells(row, head.core))) - width_difference(index) * (form is RowFormat.SPACED)
        return not is_comment(row), names, -blank_rows_below, any(map(is_class_name, row)), -index

    return max(found, key=rank, default=None)


def _two_row_header(head: _LeadingRows, index: int) -> Row | None:
    """The names from a row of groups, each merged across its columns, and the row below it.

    None if the rows are no such pair, or the lower one names every column without help.
    """
    if index not in head.rows or index + 1 not in head.rows or is_comment(head.rows[index]):
        return None
    rows = head.rows[index], head.rows[index + 1]
    upper, lower = ([*map(normalise_text, row), *[""] * (max(map(len, rows)) - len(row))] for row in rows)
    groups: Row = []
    for cell in upper:
        groups.append(cell or (groups[-1] if groups else ""))
    triples = list(zip(groups, upper, lower, strict=True))
    spans = any(group and name and not cell for group, cell, name in triples)
    over_numbers = [cell for cell in head.cells(lower, head.numeric) if cell not in NO_LABEL]
    is_names = any(map(is_word, over_numbers)) and not any(map(is_number, over_numbers))
    counts = Counter(lower)
    needs_upper = any(group and counts[name] > 1 if name else cell for group, cell, name in triples)
    if not (spans and is_names and any(upper[1:]) and needs_upper):
        return None
    # A heading over one column is that column's name, and what stands below it may be only a unit.
    alone = [bool(cell and after) for cell, after in pairwise([*upper, "end"])]
    return [
        f"{groups[c]} {name}".strip() if name and (counts[name] > 1 or alone[c]) else name or upper[c]
        for c, name in enumerate(lower)
    ]


def _uncommented(header: Row, width: int) -> Row:
    """NumPy writes its header as a comment."""
    if header[0] == "#" and len(header) > width:
        return header[1:]
    return [re.sub("^# (?!of )", "", header[0]), *header[1:]]
