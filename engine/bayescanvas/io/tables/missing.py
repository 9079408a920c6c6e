"""Exceptions to the usual spellings of a missing cell: codes such as -999, and labels such as NA."""

import numpy as np

from bayescanvas.core.language import msg
from bayescanvas.core.progress import cancellable
from bayescanvas.io.tables.body import RawColumns
from bayescanvas.io.tables.errors import NoteWithRemedy
from bayescanvas.io.tables.layout import RowSource
from bayescanvas.io.tables.names import LITERAL, NO_LABEL, normalise_text
from bayescanvas.io.tables.numerals import CELL_SEPARATOR, Blocks, is_number, parse, parse_block


def settle_literal_labels(body: RawColumns, source: RowSource) -> None:
    """Leaves `LITERAL` on just those cells of `body` that are labels though spelt like a missing value."""
    quoted = [blocks for blocks in body.columns if any(LITERAL in block for block in blocks)]
    if any(map(_has_numbers, quoted)) or "NA" in source.missing:
        # A file that quotes NA among numbers quotes its missing values too.
        for blocks in quoted:
            blocks[:] = [block.replace(LITERAL, "") for block in blocks]
    elif quoted:
        cause = msg("“NA” in quotes is read as a label, not as a missing value.")
        body.notes.append(NoteWithRemedy(cause, remedy=msg("to read it as missing, give --missing NA.")))
    for index, blocks in enumerate(body.columns):
        if declared := NO_LABEL.intersection(source.levels.get(index, ())) - {"", "?"}:
            blocks[:] = [
                CELL_SEPARATOR.join(
                    cell + LITERAL * (cell in declared) for cell in block.split(CELL_SEPARATOR)
                )
                for block in cancellable(blocks)
            ]


def _has_numbers(blocks: Blocks) -> bool:
    numbers, is_word = parse_block(blocks[0], ".")
    return bool(np.isfinite(numbers).sum() > is_word.sum())


def without_codes(blocks: Blocks, codes: tuple[str, ...], mark: str) -> Blocks:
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
