"""Reads a file or pasted text into a `Table`. Thread-safe; reports progress and can be cancelled."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from itertools import chain, islice
from operator import iadd
from pathlib import Path

import numpy as np

from bayescanvas.core.arrays import Ints
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import steps
from bayescanvas.core.worker import in_own_process
from bayescanvas.io.scene_file import read_document
from bayescanvas.io.tables.arff import arff_source, is_arff
from bayescanvas.io.tables.columns import typed_columns
from bayescanvas.io.tables.errors import check_size, check_width
from bayescanvas.io.tables.labelled import is_labelled, labelled_source, refuse_r_data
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
from bayescanvas.io.tables.names import column_names, name_key
from bayescanvas.io.tables.numerals import CELL_SEPARATOR, Blocks, is_number, is_word
from bayescanvas.io.tables.table import Table
from bayescanvas.io.tables.text import decoded, text_source
from bayescanvas.io.tables.workbook import is_workbook, workbook_source

_HEAD_ROWS = 60
_BLOCK_LENGTH = 16_000
_CHUNK_CELLS = 8_000  # Few enough to stay in the processor's cache.
_FOOT_ROWS = 5
_SUMMARY = re.compile(
    r"(grand|sub)?(tota(l|ls|is|les)|sum|s[ou]ma|mean|average|media|promedio)(gen?e?ral)?:?"
)


def read_table(
    path: Path, sheet: str | None = None, decimal: str | None = None, missing: tuple[str, ...] = ()
) -> Table:
    """The format is detected from the content.

    `decimal` is "." or ",", and decides numbers like 1.234. A cell equal to a code in `missing` is empty.
    """
    refuse_r_data(path)
    content = read_document(path, bytes)
    if is_labelled(content):
        try:
            return in_own_process(_labelled_table, path.stem, content, decimal, missing)
        except ChildProcessError as error:
            raise Problem("The SPSS or Stata file is damaged: its reader crashed.") from error
    source = workbook_source(content, sheet) if is_workbook(content) else decoded(content)
    del content
    return _table(path.stem, source, decimal, missing)


def _labelled_table(name: str, content: bytes, decimal: str | None, missing: tuple[str, ...]) -> Table:
    return _table(name, labelled_source(content), decimal, missing)


def parse_pasted(text: str, decimal: str | None = None, missing: tuple[str, ...] = ()) -> Table:
    text = text.encode("utf-8", "replace").decode("utf-8-sig")
    return _table(tr("Pasted cells"), text, decimal, missing)


def _table(name: str, rows: RowSource | str, decimal: str | None, missing: tuple[str, ...]) -> Table:
    if decimal not in (None, ".", ","):
        raise Problem("The decimal mark must be a point or a comma, not “{mark}”.", mark=decimal)
    for stage in steps(("rows", "columns")):
        if stage == "rows":
            source = (arff_source if is_arff(rows) else text_source)(rows) if isinstance(rows, str) else rows
            source.missing += missing
            cells, row_numbers = read_columns(source)
        else:
            columns = tuple(typed_columns(cells, row_numbers, source, decimal))
    declared = None if source.class_column is None else column_names(source.names or [])[source.class_column]
    has_header, notes = source.names is not None, tuple(source.notes)
    return Table(
        name, columns, row_numbers, has_header, declared, notes, missing, source.sheets, source.sheet
    )


def read_columns(source: RowSource) -> tuple[list[Blocks], Ints]:
    """Each column's cells, and each row's number in the file. The header and notes go to `source`."""
    head = _head(source)
    layout = find_layout(head, source)
    rows = enumerate(chain(head[layout.start :], source.rows), source.first_row + layout.start)
    columns: list[Blocks] = [[] for _ in range(layout.width)]
    numbers = array("q")
    pending: list[Row] = []  # The last rows wait until it is known whether they are a footer.
    chunk_rows = _FOOT_ROWS + max(_HEAD_ROWS, _CHUNK_CELLS // layout.width)
    for number, row in _filled_down(rows, source.merged) if source.merged else rows:
        if len(row) != layout.width or not row[0].strip() or row[0][0] in "#`":
            # A row whose label starts like a comment has numbers too.
            comment = row and is_comment(row) and (len(row) != layout.width or not any(map(is_number, row)))
            if comment or is_blank(row[: layout.width]):
                continue
            row = _fit_to_width(row, number, layout, source.form)
        pending.append(row)
        numbers.append(number)
        if len(pending) > chunk_rows:
            check_size(len(numbers) - _FOOT_ROWS, layout.width)
            _append_rows(columns, pending[:-_FOOT_ROWS])
            del pending[:-_FOOT_ROWS]
    if layout.skipped:
        message = msg("Rows skipped above the data as titles or units: {count}.", count=layout.skipped)
        source.notes.append(Note(message))
    if footer := _footer_rows(pending, columns, layout):
        message = msg("Rows from {row} on are skipped as totals or footnotes.", row=numbers[-footer])
        source.notes.append(Note(message))
        del pending[-footer:], numbers[-footer:]
    if not numbers:
        raise Problem("The table has a header but no rows of data.")
    check_size(len(numbers), layout.width)
    if pending:
        _append_rows(columns, pending)
    return columns, np.array(numbers)


def _append_rows(columns: list[Blocks], rows: list[Row]) -> None:
    cells: Row = reduce(iadd, rows, [])
    for index, blocks in enumerate(columns):
        part = cells[index :: len(columns)]
        if blocks and len(blocks[-1]) < _BLOCK_LENGTH:
            part.insert(0, blocks.pop())
        blocks.append(CELL_SEPARATOR.join(part))


def _head(source: RowSource) -> list[Row]:
    """The rows that show the layout, from the first that is not blank."""
    for row in source.rows:
        if not is_blank(row):
            head = []
            for later in chain([row], islice(source.rows, _HEAD_ROWS)):
                check_width(len(later))
                head.append(later)
            return head
        source.first_row += 1
    raise Problem("The table is empty.")


def _filled_down(rows: Iterator[tuple[int, Row]], merged: list[Merge]) -> Iterator[tuple[int, Row]]:
    """Gives a merged cell's value to every row that the cell covers. Blank rows stay blank."""
    starting = defaultdict(list)
    for merge in merged:
        starting[merge.top].append(merge)
    covering: list[tuple[Merge, str]] = []
    for number, row in rows:
        covering = [(merge, value) for merge, value in covering if merge.bottom >= number]
        if not is_blank(row):
            for merge, value in covering:
                row[merge.column] = value
        covering += [(m, row[m.column]) for m in starting.get(number, ()) if 0 <= m.column < len(row)]
        yield number, row


def _fit_to_width(row: Row, number: int, layout: TableLayout, form: RowFormat) -> Row:
    """Pads a short row. Cuts a remark off a long one, unless a stray separator may have moved cells."""
    kept, extra = row[: layout.width], row[layout.width :]
    words_moved = extra and any(is_number(cell) for c, cell in enumerate(kept) if c in layout.labels)
    if words_moved or any(map(is_number, extra)) or (form is RowFormat.SPACED and extra):
        raise Problem(
            "Row {row} has more cells than the table has columns ({cells} against {columns}).",
            row=number,
            cells=len(row),
            columns=layout.width,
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
