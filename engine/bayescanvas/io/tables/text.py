"""Reads rows from delimited or space-aligned text, and the types and roles that Orange's headers declare."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.io.tables.errors import too_wide
from bayescanvas.io.tables.layout import Row, RowFormat, RowSource
from bayescanvas.io.tables.names import LITERAL
from bayescanvas.io.tables.numerals import is_number

_CHUNK_CHARS = 100_000
_LONGEST_LINE = 1_000_000
_SAMPLE_LINES = 40
_LINE_END = re.compile(r"\r\n?|\n")
# Only a whole cell may hold line breaks, so that a stray quotation mark does not take in other rows.
_QUOTED = re.compile(r'(?<![^\t;|,\n])"[^"]*"(?![^\t;|,\n])|"[^"\n]*"')
_QUOTED_NA = re.compile(r'(?<!")"NA"(?!")')
_WORD = re.compile(r'"((?:[^"\\]|\\.)*)"|(\S+)')
_NUMBERS = {"c", "continuous"}
_TYPES = _NUMBERS | {"d", "discrete", "s", "string", "text", "t", "time"}
_FLAGS = re.compile(r"(\s*(class|c|meta|m|ignore|i|weight|w|\S+=\S*)(\s|$))*\s*")
_SET_ASIDE = {"meta", "m", "ignore", "i", "weight", "w"}
# A letter for the role, one for the type, or both in either order: cD#species.
_FLAGGED_NAME = re.compile(r"([cmiw][CDST]?|[CDST][cmiw]?)#(\S.*)")


def decoded(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # With no sample to judge, strict decoding decides. Judged as prose, a column of “ação” is noise.
    encodings = ["utf_8", "utf_16", "cp1252"]
    best = from_bytes(content, steps=1, chunk_size=1, threshold=10.0, cp_isolation=encodings).best()
    if best is None:
        raise Problem("The file is neither a workbook nor text in UTF-8, UTF-16 or Windows-1252.")
    return str(best)


def lines_of(text: str) -> Iterator[str]:
    """The lines without their ends, with progress."""
    start = 0
    for goal in steps(range(_CHUNK_CHARS, len(text) + _CHUNK_CHARS, _CHUNK_CHARS)):
        if start < goal:
            line_end = _LINE_END.search(text, goal, goal + _LONGEST_LINE)
            if line_end is None and len(text) > goal + _LONGEST_LINE:
                raise too_wide()
            end = line_end.end() if line_end else len(text)
            # NUL pads some exports, and Ctrl+Z ends old DOS files.
            piece = text[start:end].replace("\0", "").replace("\x1a", "")
            if "\r" in piece:
                piece = piece.replace("\r\n", "\n").replace("\r", "\n")
            yield from piece.removesuffix("\n").split("\n")
            start = end


def text_source(text: str) -> RowSource:
    lines = lines_of(text)
    head = list(islice(lines, _SAMPLE_LINES))
    if head and (declared := re.fullmatch(r'"?sep=([^"])"?[,;\t]*', head[0], re.IGNORECASE)):
        return RowSource(_delimited(chain(head[1:], lines), declared[1]), RowFormat.DELIMITED, first_row=2)
    first = 1
    while head and not "".join(head).strip():
        first += len(head)
        head = list(islice(lines, _SAMPLE_LINES))
    sample = [line for line in head if line.strip() and not line.startswith(("# ", "```"))]
    delimiter = _delimiter(sample)
    lines = chain(head, lines)
    if delimiter == " ":
        split = _split_wide if _has_wide_gaps(sample) else _split
        return RowSource(map(split, lines), RowFormat.SPACED, first)
    rows = _delimited(lines, delimiter)
    if delimiter == "\t" and _is_tab_aligned(sample):
        return RowSource(([cell for cell in row if cell.strip()] for row in rows), RowFormat.DELIMITED, first)
    return with_orange_header(RowSource(rows, RowFormat.DELIMITED, first, "." if delimiter == "," else None))


def _delimiter(sample: list[str]) -> str:
    bare = _QUOTED.sub("q", "\n".join(sample)).split("\n")
    body = bare[len(bare) // 2 :]
    common = [
        mark for mark in "\t;|, " if 2 * sum(mark in line.strip(" ") for line in body) >= max(len(body), 1)
    ]
    alike = [line for line in bare if line.count(",") in {other.count(",") for other in body}]
    only_decimal_commas = not any(re.search(r"(?<!\d),|,(?!\d)|,\d+,|\.\d+,\d+\.", line) for line in alike)
    if "," in common and only_decimal_commas and (len(common) > 1 or "," not in bare[0]):
        common.remove(",")
    if len(common) > 1 and " " in common:
        common.remove(" ")
    if len(common) < 2:
        return common[0] if common else "\t"
    return max(common, key=lambda mark: _regularity(bare, mark))


def _regularity(lines: list[str], delimiter: str) -> tuple[int, int]:
    """How many lines the delimiter splits into equally many cells, and how many numbers it gives."""
    widths = Counter(line.count(delimiter) for line in lines if delimiter in line)
    cells = (cell for line in lines for cell in line[:500].split(delimiter))
    return max(widths.values(), default=0), sum(is_number(cell) and cell[-1] != "," for cell in cells)


def _with_literal_na(line: str) -> str:
    """R writes the text NA in quotes, and a missing value without them."""
    return _QUOTED_NA.sub(f'"NA{LITERAL}"', line) if '"NA"' in line else line


def _delimited(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    """Only lines with quotes go through the CSV reader, since splitting takes half the time."""
    waiting: list[str] = []
    ended = False

    def fed() -> Iterator[str]:
        nonlocal ended
        while (line := waiting.pop() if waiting else next(lines, None)) is not None:
            yield _with_literal_na(line) + "\n"
        ended = True

    reader = csv.reader(fed(), delimiter=delimiter, skipinitialspace=True)
    for number, line in enumerate(lines, 1):
        if '"' not in line:
            yield line.split(delimiter)
            continue
        waiting.append(line)
        before = reader.line_num
        try:
            row = next(reader)
        except csv.Error:
            row = []
        if not row or (reader.line_num > before + 1 and _spans_table_rows(row, line, delimiter, ended)):
            raise Problem("Row {row} has a quotation mark that is never closed.", row=number)
        yield row


def _spans_table_rows(row: Row, first_line: str, delimiter: str, unclosed: bool) -> bool:
    """Whether a cell of several lines goes on with rows of the table, as against prose with commas."""
    later = [line.split(delimiter) for cell in row for line in cell.split("\n")[1:] if line.strip()]
    if unclosed:
        return bool(later)
    first = first_line.replace('"', "").split(delimiter)
    numeric = [index for index, cell in enumerate(first) if is_number(cell)]

    def is_like_a_row(cells: Row) -> bool:
        numbers = [index for index, cell in enumerate(cells) if is_number(cell)]
        return bool(numbers) and 2 * len(set(numeric) & set(numbers)) >= len(numeric)

    return any(len(cells) >= max(len(row), 2) and is_like_a_row(cells) for cells in later)


def _split(line: str) -> Row:
    if '"' not in line:
        return line.split()
    return [bare or quoted.replace('\\"', '"') for quoted, bare in _WORD.findall(_with_literal_na(line))]


def _split_wide(line: str) -> Row:
    return re.split(r"\s{2,}", line.strip())


def _has_wide_gaps(sample: list[str]) -> bool:
    """Whether columns are parted by several spaces, so that single ones belong to names and labels."""
    rows = [_split_wide(line) for line in sample]
    widths = {len(row) for row in rows[len(rows) // 2 :]}
    joins_numbers = any(re.search(r'(^| )[-+.,\d]+ [-+.\d]|"', cell) for row in rows[1:] for cell in row)
    return len(widths) == 1 and widths != {1} and widths == {len(rows[0])} and not joins_numbers


def _is_tab_aligned(sample: list[str]) -> bool:
    """Whether some rows have extra tabs to line their cells up."""
    rows = [line.rstrip().split("\t") for line in sample]
    filled = {sum(bool(cell.strip()) for cell in row) for row in rows}
    return len(filled) == 1 and filled != {len(rows[0]) - 1} and len(set(map(len, rows))) > 1


def with_orange_header(source: RowSource) -> RowSource:
    """Takes a header of three rows, or one of flagged names, off the source. Other sources stay whole."""
    head = list(islice(source.rows, 3))
    rows = [[cell.strip() for cell in row] for row in head]
    taken = 0
    if len(rows) == 3 and _are_types_and_flags(*rows[1:]):
        taken = 3
        _declare(source, *rows)
    elif rows and any(flagged := [_FLAGGED_NAME.fullmatch(cell) for cell in rows[0]]):
        taken = 1
        letters = [match[1] if match else "" for match in flagged]
        _declare(
            source,
            [match[2] if match else cell for match, cell in zip(flagged, rows[0], strict=True)],
            ["".join(filter(str.isupper, flags)).lower() for flags in letters],
            ["".join(filter(str.islower, flags)) for flags in letters],
        )
    source.first_row += taken
    source.rows = chain(head[taken:], source.rows)
    return source


def _are_types_and_flags(types: Row, flags: Row) -> bool:
    """A type may be blank, or a list of values between spaces."""
    named = [kind for kind in types if kind and " " not in kind]
    return bool(named or any(flags)) and _TYPES.issuperset(named) and all(map(_FLAGS.fullmatch, flags))


def _declare(source: RowSource, names: Row, types: Row, flags: Row) -> None:
    roles = [set(cell.split()) for cell in flags[: len(names)]]
    source.names, source.likely_mark, source.missing = names, ".", ("~",)
    source.text_columns = {i for i, kind in enumerate(types) if kind and kind not in _NUMBERS}
    source.levels = {i: kind.split() for i, kind in enumerate(types) if " " in kind}
    source.class_column = next((i for i, role in enumerate(roles) if role & {"class", "c"}), None)
    source.set_aside = {i for i, role in enumerate(roles) if role & _SET_ASIDE}
