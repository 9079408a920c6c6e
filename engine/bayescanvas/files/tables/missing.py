"""Cells that a code, such as -999, marks as missing."""

import numpy as np

from bayescanvas.files.tables.numerals import JOINT, Blocks, is_number, parse, parse_block
from bayescanvas.files.tables.pacing import cancellable
from bayescanvas.files.tables.words import tidy


def without_codes(blocks: Blocks, codes: tuple[str, ...], mark: str) -> Blocks:
    """Empties the cells that equal a code. Numbers are compared by value, so 99 matches 99.0."""
    if not codes:
        return blocks
    numbers = np.array([parse(code, mark) for code in codes if is_number(code)], float)
    words = {tidy(code) for code in codes if not is_number(code)}
    cleared = []
    for block in cancellable(blocks):
        cells = block.split(JOINT)
        if len(numbers):
            for row in np.flatnonzero(np.isin(parse_block(block, mark)[0], numbers)):
                cells[row] = ""
        if any(word.partition(" ")[0] in block or not word.isascii() for word in words):
            coded = {cell for cell in set(cells) if tidy(cell) in words}
            cells = ["" if cell in coded else cell for cell in cells]
        cleared.append(JOINT.join(cells))
    return cleared
