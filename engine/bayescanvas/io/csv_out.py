"""Writes tables as CSV and for the clipboard, escaping text that a spreadsheet would run as a formula."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from bayescanvas.core.language import decimal_mark
from bayescanvas.core.progress import steps
from bayescanvas.io.atomic import write_bytes

CellValue: TypeAlias = str | int | float | None
CellRows: TypeAlias = Iterable[Sequence[CellValue]]

# Apostrophes count too, so that the reader can take exactly one off.
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_NUMBER = re.compile(r"[+-]?(\d[\d.,]*|[.,]\d+)([eE][+-]?\d+)?")
_LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_ROWS_PER_STEP = 1000
_LETTER = re.compile(r"[^\W\deE]")

_spreadsheet_mark, _spreadsheet_separator = ".", ","


def set_spreadsheet_format(mark: str = ".", separator: str = ",") -> None:
    """The decimal mark and list separator of the system's region, by which a spreadsheet reads numbers."""
    global _spreadsheet_mark, _spreadsheet_separator
    _spreadsheet_mark, _spreadsheet_separator = mark, ";" if separator == mark else separator


def for_spreadsheet(shown: str) -> str:
    """A shown cell, with the minus sign and decimal mark that a spreadsheet takes. Words are kept."""
    if _LETTER.search(shown):
        return shown
    plain = re.sub(r"−(?=\d)", "-", shown)
    return re.sub(rf"(?<=\d)[{decimal_mark()}](?=\d)", _spreadsheet_mark, plain)


def rows_with_progress(rows: Sequence[int]) -> Iterator[int]:
    """The indices of rows to write, with progress between batches."""
    for start in steps(range(0, len(rows), _ROWS_PER_STEP)):
        yield from rows[start : start + _ROWS_PER_STEP]


def csv_text(header: Sequence[str], rows: CellRows) -> str:
    """Commas and decimal points, whatever the language: for programs."""
    return _delimited_text(header, rows, ",", ".")


def tsv_text(header: Sequence[str], rows: CellRows) -> str:
    """Tabs and the region's decimal mark: for pasting into a spreadsheet."""
    return _delimited_text(header, rows, "\t", _spreadsheet_mark)


def write_csv(path: Path, header: Sequence[str], rows: CellRows) -> None:
    """As Excel expects in the system's region. It takes a file for UTF-8 only by the byte-order mark."""
    text = _delimited_text(header, rows, _spreadsheet_separator, _spreadsheet_mark)
    write_bytes(path, text.encode("utf-8-sig", "replace"))


def _delimited_text(header: Sequence[str], rows: CellRows, delimiter: str, mark: str) -> str:
    def written(cell: CellValue) -> str:
        if isinstance(cell, str):
            text = re.sub("\r\n?", "\n", cell) if "\r" in cell else cell
            text = f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text.strip()) else text
            # A bare NA would be read back as a missing value, and the csv module cannot quote one cell.
            needs_quotes = text == "NA" or delimiter in text or '"' in text or "\n" in text
            return '"' + text.replace('"', '""') + '"' if needs_quotes else text
        if cell is None or math.isnan(cell):
            return ""
        text = str(cell)
        # Only with a comma delimiter is 1.234 sure not to be read as 1234.
        if delimiter != "," and _LIKE_THOUSANDS.fullmatch(text):
            text += "0"
        return text.replace(".", mark)

    # A lone empty cell is quoted, so that its row is not a blank line.
    lines = (delimiter.join(map(written, row)) or '""' * len(row) for row in chain([header], rows))
    return "".join(f"{line}\n" for line in lines)
