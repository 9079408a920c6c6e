"""Infers each column's type and decimal mark."""

from dataclasses import replace

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import msg
from bayescanvas.core.progress import cancellable, steps
from bayescanvas.io.tables.body import RawColumns
from bayescanvas.io.tables.errors import AmbiguousDecimal
from bayescanvas.io.tables.layout import RowSource, column_names
from bayescanvas.io.tables.missing import without_codes
from bayescanvas.io.tables.names import label_key
from bayescanvas.io.tables.numerals import (
    CELL_SEPARATOR,
    OTHER_MARK,
    Blocks,
    ambiguous_rows,
    has_decimal_mark,
    parse_block,
)
from bayescanvas.io.tables.roles import identifier_reason
from bayescanvas.io.tables.table import Column, ColumnKind, label_codes


def typed_columns(body: RawColumns, source: RowSource, decimal: str | None) -> list[Column]:
    """Leaves out the columns that have neither a name nor a value."""
    width = len(body.columns)
    header = (body.header or []) + [""] * (width - len(body.header or []))
    proven = [{mark for mark in OTHER_MARK if has_decimal_mark(blocks, mark)} for blocks in body.columns]
    table_marks = set().union(*proven)
    names = column_names(header)
    columns = []
    for index in steps(range(width)):
        blocks = body.columns[index]
        if not header[index].strip() and not any(
            block.replace(CELL_SEPARATOR, "").strip() for block in blocks
        ):
            continue
        marks = proven[index] or table_marks
        mark = decimal or ("," if marks == {","} else ".")
        blocks = without_codes(blocks, source.missing, mark)
        column = _column(names[index], blocks, mark, index in source.text_columns, index in source.set_aside)
        if body.header is not None and not header[index].strip():
            column = replace(column, blank_header=True)
        if decimal is None and column.kind is ColumnKind.NUMERIC and not identifier_reason(column):
            settled = set(OTHER_MARK) if len(marks) == 1 else set() if marks else {source.likely_mark or ""}
            row = _ambiguous_row(column, proven[index], settled)
            if row is not None:
                cause = msg(
                    "Row {row}, column “{column}” holds “{cell}”, "
                    "whose mark could set off decimals or thousands.",
                    row=int(body.row_numbers[row]),
                    column=column.name,
                    cell=column.cell(row),
                )
                raise AmbiguousDecimal(cause)
        columns.append(column)
    return columns


def _column(name: str, blocks: Blocks, mark: str, is_text: bool, set_aside: bool) -> Column:
    parsed = [parse_block(block, mark) for block in cancellable(blocks)]
    numbers, is_word = (np.concatenate(part) for part in zip(*parsed, strict=True))
    rows, present, words = len(numbers), numbers[~np.isnan(numbers)], int(is_word.sum())
    holds_numbers = len(present) >= words and not is_text
    whole = bool(np.all(present == np.floor(present)))
    if holds_numbers:
        filled = len(present) + words
        distinct = len(np.unique(present)) if whole else 0
    else:
        codes, labels = label_codes(blocks, mark)
        filled, distinct = int((codes >= 0).sum()), len(set(map(label_key, labels)))
    kind = (
        ColumnKind.NOTE
        if set_aside or 2 * filled < rows
        else ColumnKind.NUMERIC
        if holds_numbers
        else ColumnKind.TEXT
    )
    return Column(name, kind, holds_numbers, distinct, mark, numbers, is_word, blocks, set_aside=set_aside)


def _ambiguous_row(column: Column, proven: set[str], settled: set[str]) -> int | None:
    """The first cell like 1.234 that the rest of the table leaves ambiguous.

    `proven` holds the decimal marks that the column itself shows, and `settled` those whose role is known.
    """
    for mark in OTHER_MARK:
        if proven == {mark} or not (rows := ambiguous_rows(column.blocks, mark)):
            continue
        read = column.numbers[rows]
        other_way = read * 1000 if mark == column.mark else read / 1000
        rest = _log_magnitude(np.delete(column.numbers, rows))
        # Beside 407 and 950, “1,150” is not 1.15, whatever the other columns say.
        if mark not in settled or abs(_log_magnitude(other_way) - rest) + 0.5 < abs(
            _log_magnitude(read) - rest
        ):
            return rows[0]
    return None


def _log_magnitude(values: Floats) -> float:
    """The typical order of magnitude, or NaN if there is none."""
    usable = np.abs(values[np.isfinite(values) & (values != 0)])
    return float(np.log10(np.median(usable))) if len(usable) else np.nan
