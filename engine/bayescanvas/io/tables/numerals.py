"""Parses cells as numbers, in the formats that people and spreadsheets use.

Cells are kept in blocks: a few thousand of a column, joined by `CELL_SEPARATOR`. That takes a tenth of the
memory of separate strings, and lets one call search or convert a whole block.
"""

import math
import re
import unicodedata
from contextlib import suppress
from typing import TypeAlias

import msgspec
import numpy as np

from bayescanvas.core.arrays import Bools, Floats
from bayescanvas.core.progress import cancellable
from bayescanvas.io.tables.names import NO_LABEL, normalise_text

CELL_SEPARATOR = "\0"
# Ends a number that a workbook stored as one, whose point is unambiguous. `str.strip` removes it.
EXACT_SUFFIX = "\x1f"
OTHER_MARK = {".": ",", ",": "."}

Blocks: TypeAlias = list[str]

_NO_NUMBER = {label.casefold() for label in NO_LABEL} | {"-", "--", "–", "—", "~", ".", "none", "n.a.", "n/d"}
_SHEET_ERROR = re.compile(r"#[¡¿]?[\w/]+[!?]")
_UNIT = r"(?:(?:R|US)?[$€£%])"
_PLAIN = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d+)?")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?")
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_AMBIGUOUS_IN_BLOCK = {mark: re.compile(rf"\{mark}\d{{3}}(?![\d{EXACT_SUFFIX}])") for mark in OTHER_MARK}
_FLOATS = msgspec.json.Decoder(list[float | None])
_TO_JSON = bytes.maketrans(f",{CELL_SEPARATOR}{EXACT_SUFFIX}".encode("ascii"), b"., ")
_AS_NULL = dict.fromkeys(NO_LABEL, "null")


def _strip_units(cell: str) -> str:
    """The cell without a currency or per cent sign, and with its minus sign in front."""
    if _PLAIN.fullmatch(cell):
        return cell
    text = re.sub("[−–](?=.)", "-", unicodedata.normalize("NFKC", normalise_text(cell)))
    text = re.sub(rf"^([-(]?){_UNIT} ?(?=.)|(?<=\d) ?{_UNIT}(?=\)?$)", r"\1", text)
    return re.sub(r"^\(([\d., ]+)\)$|^([\d., ]+)-$", r"-\1\2", text)


def parse(cell: str, mark: str = ".") -> float | None:
    """The cell's number, NaN if it is missing, or None for a word. `mark` decides cells like 1.234."""
    text = _strip_units(cell)
    if _PLAIN.fullmatch(text):
        if OTHER_MARK[mark] in text and _AMBIGUOUS.fullmatch(text) and not cell.endswith(EXACT_SUFFIX):
            return float(text.replace(OTHER_MARK[mark], ""))
        return float(text.replace(",", "."))
    if match := _GROUPED.fullmatch(text):
        return float(f"{match[1].replace(match[2], '')}.{match[3] or ''}")
    if text.casefold() in _NO_NUMBER or _SHEET_ERROR.fullmatch(text):
        return math.nan
    return math.inf if text.casefold().lstrip("+-") in ("inf", "infinity", "∞") else None


def is_number(cell: str) -> bool:
    value = parse(cell)
    return value is not None and not math.isnan(value)


def is_word(cell: str) -> bool:
    return parse(cell) is None


def parse_block(block: str, mark: str) -> tuple[Floats, Bools]:
    """Each cell's number or NaN, and whether it is a word."""
    if OTHER_MARK[mark] not in block:
        with suppress(msgspec.DecodeError):
            return _parse_plain(block)
        with suppress(msgspec.DecodeError):
            cells = block.split(CELL_SEPARATOR)
            return _parse_plain(CELL_SEPARATOR.join(map(_AS_NULL.get, cells, cells)))
    cells = block.split(CELL_SEPARATOR)
    parsed = {cell: parse(cell, mark) for cell in set(cells)}
    values = [parsed[cell] for cell in cells]
    return np.array(values, float), np.array([value is None for value in values])


def _parse_plain(block: str) -> tuple[Floats, Bools]:
    """Plain numbers are JSON, whose decoder is several times as fast as `float` on each cell."""
    values = _FLOATS.decode(b"[%b,0]" % block.encode("utf-8").translate(_TO_JSON))
    values.pop()  # The added number makes a lone empty cell an error, where it would be an empty list.
    return np.fromiter(values, float, len(values)), np.zeros(len(values), bool)


def _ambiguous_mark(cell: str) -> str | None:
    """The mark of a cell like 1.234, which could set off decimals or thousands."""
    match = None if cell.endswith(EXACT_SUFFIX) else _AMBIGUOUS.fullmatch(_strip_units(cell))
    return match[1] if match else None


def ambiguous_rows(blocks: Blocks, mark: str) -> list[int]:
    """The rows of the cells whose `mark` could set off decimals or thousands."""
    rows, start = [], 0
    for block in cancellable(blocks):
        if mark in block and _AMBIGUOUS_IN_BLOCK[mark].search(block):
            cells = enumerate(block.split(CELL_SEPARATOR), start)
            rows += [row for row, cell in cells if mark in cell and _ambiguous_mark(cell) == mark]
        start += block.count(CELL_SEPARATOR) + 1
    return rows


def has_decimal_mark(blocks: Blocks, mark: str) -> bool:
    """Whether some cell is a number only if `mark` is the decimal mark, as 1.5 and 0.123 are."""
    return any(
        cell.count(mark) == 1
        and OTHER_MARK[mark] not in cell.partition(mark)[2]
        and not cell.endswith(EXACT_SUFFIX)
        and is_number(cell)
        and not _ambiguous_mark(cell)
        for block in cancellable(blocks)
        # The points of a workbook's own numbers prove nothing.
        if mark in block and not (mark == "." and block.count(mark) == block.count(EXACT_SUFFIX))
        for cell in block.split(CELL_SEPARATOR)
    )
