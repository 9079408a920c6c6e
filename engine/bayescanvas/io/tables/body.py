"""Gathers the rows of data into columns, a chunk at a time."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import chain, islice
from operator import iadd

import numpy as np

from bayescanvas.core.arrays import Ints
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.io.tables.errors import check_size, check_width
from bayescanvas.io.tables.layout import (
    Merge,
    Row,
    RowFormat,
    RowSource,
    TableLayout,
    find_layout,
    is_blank,
    is_comment,
)
from bayescanvas.io.tables.names import name_key
from bayescanvas.io.tables.numerals import CELL_SEPARATOR, Blocks, is_number, is_word

_HEAD_ROWS = 60
_BLOCK_LENGTH = 16_000
_CHUNK_CELLS = 8_000  # Few enough to stay in the processor's cache.
_CHUNK_ROWS = 2_000
_FOOT_ROWS = 5
_SUMMARY = re.compile(
    r"(grand|sub)?(tota(l|ls|is|les)|sum|s[ou]ma|mean|average|media|promedio)(gen?e?ral)?:?"
)


@dataclass(frozen=True)
class RawColumns:
    header: Row | None
    columns: list[Blocks]
    row_numbers: Ints
    notes: list[Note]


def read_columns(source: RowSource) -> RawColumns:
    first, head = _head(source)
    source.first_row = first
    layout = find_layout(head, source)
    rows: Iterator[Row] = chain(head[layout.start :], source.rows)
    if source.merged:
        rows = _filled_down(rows, first + layout.start, source.merged)
    columns: list[Blocks] = [[] for _ in range(layout.width)]
    numbers: list[Ints] = []
    count = 0
    pending: list[Row] = []  # The last rows wait until it is known whether they are a footer.
    pending_numbers: list[int] = []

    def store(size: int) -> None:
        nonlocal count
        count += size
        check_size(count, layout.width)
        cells: Row = reduce(iadd, pending[:size], [])
        for index, blocks in enumerate(columns):
            part = cells[index :: layout.width]
            if blocks and len(blocks[-1]) < _BLOCK_LENGTH:
                part.insert(0, blocks.pop())
            blocks.append(CELL_SEPARATOR.join(part))
        numbers.append(np.array(pending_numbers[:size]))
        del pending[:size], pending_numbers[:size]

    for chunk, chunk_numbers in _chunks(rows, first + layout.start, layout, source.form):
        pending += chunk
        pending_numbers += chunk_numbers
        if len(pending) > 4 * _FOOT_ROWS + _HEAD_ROWS:
            store(len(pending) - _FOOT_ROWS)
    notes = (
        [Note(msg("Rows skipped above the data as titles or units: {count}.", count=layout.skipped))]
        if layout.skipped
        else []
    )
    size = len(pending) - _footer_rows(pending, columns, layout)
    if size < len(pending):
        notes.append(
            Note(msg("Rows from {row} on are skipped as totals or footnotes.", row=pending_numbers[size]))
        )
    if size:
        store(size)
    if not count:
        raise Problem(msg("The table has a header but no rows of data."))
    return RawColumns(layout.header, columns, np.concatenate(numbers), notes)


def _head(source: RowSource) -> tuple[int, list[Row]]:
    """The number of the first row that is not blank, and the rows from there on that show the layout."""
    for number, row in enumerate(source.rows, source.first_row):
        if not is_blank(row):
            head = []
            for later in chain([row], islice(source.rows, _HEAD_ROWS)):
                check_width(len(later))
                head.append(later)
            return number, head
    raise Problem(msg("The table is empty."))


def _filled_down(rows: Iterator[Row], first: int, merged: list[Merge]) -> Iterator[Row]:
    """Gives a merged cell's value to every row that the cell covers. Blank rows stay blank."""
    starting = defaultdict(list)
    for merge in merged:
        starting[merge.top].append(merge)
    covering: list[tuple[Merge, str]] = []
    for number, row in enumerate(rows, first):
        covering = [(merge, value) for merge, value in covering if merge.bottom >= number]
        if not is_blank(row):
            for merge, value in covering:
                row[merge.column] = value
        covering += [(m, row[m.column]) for m in starting.get(number, ()) if 0 <= m.column < len(row)]
        yield row


def _chunks(
    rows: Iterator[Row], first: int, layout: TableLayout, form: RowFormat
) -> Iterator[tuple[list[Row], list[int]]]:
    """Rows of the table's width with their numbers, less blank rows and comments."""
    size = min(_CHUNK_ROWS, _CHUNK_CELLS // layout.width)
    numbered = enumerate(rows, first)
    while True:
        chunk, numbers, number = [], [], None
        for number, row in islice(numbered, size):
            if len(row) != layout.width or not row[0].strip() or row[0][0] in "#`":
                if is_blank(row[: layout.width]) or _is_comment_row(row, layout):
                    continue
                row = _fit_to_width(row, number, layout, form)
            chunk.append(row)
            numbers.append(number)
        if number is None:
            return
        yield chunk, numbers


def _is_comment_row(row: Row, layout: TableLayout) -> bool:
    """A comment, as against a row whose label starts like one."""
    return is_comment(row) and (len(row) != layout.width or not any(map(is_number, row)))


def _fit_to_width(row: Row, number: int, layout: TableLayout, form: RowFormat) -> Row:
    """Pads a short row. Cuts a remark off a long one, unless a stray separator may have moved cells."""
    kept, extra = row[: layout.width], row[layout.width :]
    moved = any(map(is_number, extra)) or (
        extra and any(is_number(cell) for c, cell in enumerate(kept) if c in layout.labels)
    )
    if moved or (form is RowFormat.SPACED and extra):
        raise Problem(
            msg(
                "Row {row} has more cells than the table has columns ({cells} against {columns}).",
                row=number,
                cells=len(row),
                columns=layout.width,
            )
        )
    return kept + [""] * (layout.width - len(kept))


def _footer_rows(last: list[Row], earlier: list[Blocks], layout: TableLayout) -> int:
    count = 0
    while count < min(_FOOT_ROWS, len(last)):
        *above, row = last[: len(last) - count]
        (column, cell), *others = [(index, cell) for index, cell in enumerate(row) if cell.strip()]
        footnote = not others and layout.width > 1 and column in layout.numeric and is_word(cell)
        # A class may well be called “Mean” or “Média”, but then other rows have it too, or there are few.
        repeated = any(other[column] == cell for other in above) or any(cell in b for b in earlier[column])
        few = len(above) < _FOOT_ROWS and not earlier[column]
        may_be_class = column not in layout.numeric and (repeated or few)
        total = _SUMMARY.fullmatch(name_key(cell)) and not may_be_class
        if not footnote and not total:
            break
        count += 1
    return count
