"""Infers each column's type, its decimal mark, and which of its cells are missing."""

import re

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.progress import cancellable, steps
from bayescanvas.io.tables.errors import AmbiguousDecimal, NoteWithRemedy
from bayescanvas.io.tables.layout import RowSource
from bayescanvas.io.tables.names import LITERAL, NO_LABEL, column_names, label_key, normalise_text
from bayescanvas.io.tables.numerals import (
    CELL_SEPARATOR,
    OTHER_MARK,
    Blocks,
    ambiguous_rows,
    has_decimal_mark,
    is_number,
    parse,
    parse_block,
)
from bayescanvas.io.tables.roles import identifier_reason
from bayescanvas.io.tables.table import Column, label_codes


def typed_columns(
    cells: list[Blocks], row_numbers: Ints, source: RowSource, decimal: str | None
) -> list[Column]:
    """Leaves out the columns that have neither a name nor a value."""
    _settle_literal_labels(cells, source)
    header = (source.names or []) + [""] * (len(cells) - len(source.names or []))
    proven = [{mark for mark in OTHER_MARK if has_decimal_mark(blocks, mark)} for blocks in cells]
    table_marks = set().union(*proven)
    names = column_names(header)
    columns = []
    for index in steps(range(len(cells))):
        blocks, unnamed = cells[index], not header[index].strip()
        if unnamed and not any(block.replace(CELL_SEPARATOR, "").strip() for block in blocks):
            continue
        marks = proven[index] or table_marks
        mark = decimal or ("," if marks == {","} else ".")
        blocks = _without_codes(blocks, source.missing, mark)
        column = _column(names[index], blocks, mark, source, index, unnamed and source.names is not None)
        if decimal is None and column.holds_numbers and not column.is_note and not identifier_reason(column):
            settled = set(OTHER_MARK) if len(marks) == 1 else set() if marks else {source.likely_mark or ""}
            if (row := _ambiguous_row(column, proven[index], settled)) is not None:
                cause = msg(
                    "Row {row}, column “{column}” holds “{cell}”, "
                    "whose mark could set off decimals or thousands.",
                    row=int(row_numbers[row]),
                    column=column.name,
                    cell=column.cell(row),
                )
                raise AmbiguousDecimal(cause)
        columns.append(column)
    return columns


def _column(
    name: str, blocks: Blocks, mark: str, source: RowSource, index: int, blank_header: bool
) -> Column:
    parsed = [parse_block(block, mark) for block in cancellable(blocks)]
    numbers, is_word = (np.concatenate(part) for part in zip(*parsed, strict=True))
    rows, present, words = len(numbers), numbers[~np.isnan(numbers)], int(is_word.sum())
    holds_numbers = len(present) >= words and index not in source.text_columns
    whole = bool(np.all(present == np.floor(present)))
    if holds_numbers:
        filled = len(present) + words
        distinct = len(np.unique(present)) if whole else 0
    else:
        codes, labels = label_codes(blocks, mark)
        filled, distinct = int((codes >= 0).sum()), len(set(map(label_key, labels)))
    set_aside = index in source.set_aside
    is_note = set_aside or 2 * filled < rows
    described = blank_header, set_aside, source.value_labels.get(index, {})
    return Column(name, is_note, holds_numbers, distinct, mark, numbers, is_word, blocks, *described)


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
        out_of_scale = abs(_log_magnitude(other_way) - rest) + 0.5 < abs(_log_magnitude(read) - rest)
        if mark not in settled or out_of_scale:
            return rows[0]
    return None


def _log_magnitude(values: Floats) -> float:
    """The typical order of magnitude, or NaN if there is none."""
    usable = np.abs(values[np.isfinite(values) & (values != 0)])
    return float(np.log10(np.median(usable))) if len(usable) else np.nan


def _settle_literal_labels(cells: list[Blocks], source: RowSource) -> None:
    """Leaves `LITERAL` on just those cells that are labels though spelt like a missing value."""
    quoted = [blocks for blocks in cells if any(LITERAL in block for block in blocks)]
    parsed = (parse_block(blocks[0], ".") for blocks in quoted)
    among_numbers = any(np.isfinite(numbers).sum() > is_word.sum() for numbers, is_word in parsed)
    if among_numbers or "NA" in source.missing:
        # A file that quotes NA among numbers quotes its missing values too.
        for blocks in quoted:
            blocks[:] = [block.replace(LITERAL, "") for block in blocks]
    elif quoted:
        cause = msg("“NA” in quotes is read as a label, not as a missing value.")
        source.notes.append(NoteWithRemedy(cause, remedy=msg("to read it as missing, give --missing NA.")))
    for index, blocks in enumerate(cells):
        if declared := NO_LABEL.intersection(source.levels.get(index, ())) - {"", "?"}:
            labels = "|".join(map(re.escape, declared))
            whole_cell = re.compile(f"(?<![^{CELL_SEPARATOR}])({labels})(?![^{CELL_SEPARATOR}])")
            blocks[:] = [whole_cell.sub(rf"\1{LITERAL}", block) for block in cancellable(blocks)]


def _without_codes(blocks: Blocks, codes: tuple[str, ...], mark: str) -> Blocks:
    """Empties the cells that equal a code. Numbers are compared by value, so 99 matches 99.0."""
    if not codes:
        return blocks
    numbers = np.array([parse(code, mark) for code in codes if is_number(code)], float)
    words = {normalise_text(code) for code in codes if not is_number(code)}
    cleared = []
    for block in cancellable(blocks):
        cells = block.split(CELL_SEPARATOR)
        if len(numbers):
            for row in np.flatnonzero(np.isin(parse_block(block, mark)[0], numbers)):
                cells[row] = ""
        if any(word.partition(" ")[0] in block or not word.isascii() for word in words):
            coded = {cell for cell in set(cells) if normalise_text(cell) in words}
            cells = ["" if cell in coded else cell for cell in cells]
        cleared.append(CELL_SEPARATOR.join(cells))
    return cleared
