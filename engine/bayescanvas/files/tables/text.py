"""Rows from text: delimited, space-aligned, or with Orange's three header rows."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from bayescanvas.files.tables.faults import too_wide
from bayescanvas.files.tables.layout import Form, Row, Source
from bayescanvas.language import msg
from bayescanvas.problems import Problem
from bayescanvas.progress import steps

_PIECE = 100_000
_LONGEST_LINE = 1_000_000
_SAMPLE_LINES = 40
_LINE_END = re.compile(r"\r\n?|\n")
_QUOTED = re.compile(r'"[^"]*"')
_WORD = re.compile(r'"((?:[^"\\]|\\.)*)"|(\S+)')
_ORANGE_NUMBERS = {"c", "continuous"}
_ORANGE_TYPES = _ORANGE_NUMBERS | {"d", "discrete", "s", "string", "text", "t", "time"}
_ORANGE_FLAGS = re.compile(r"(\s*(class|c|meta|m|ignore|i|weight|w|\S+=\S*)(\s|$))*\s*")


def decoded(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # With no sample to judge, strict decoding decides. Judged as prose, a column of “ação” is noise.
    encodings = ["utf_8", "utf_16", "cp1252"]
    best = from_bytes(content, steps=1, chunk_size=1, threshold=10.0, cp_isolation=encodings).best()
    if best is None:
        raise Problem(msg("The file is neither a workbook nor text in UTF-8, UTF-16 or Windows-1252."))
    return str(best)


def lines_of(text: str) -> Iterator[str]:
    """The lines without their ends, with progress."""
    return chain.from_iterable(_pieces(text))


def _pieces(text: str) -> Iterator[list[str]]:
    start = 0
    for goal in steps(range(_PIECE, len(text) + _PIECE, _PIECE)):
        if start < goal:
            line_end = _LINE_END.search(text, goal, goal + _LONGEST_LINE)
            if line_end is None and len(text) > goal + _LONGEST_LINE:
                raise too_wide()
            end = line_end.end() if line_end else len(text)
            # NUL pads some exports, and Ctrl+Z ends old DOS files.
            piece = text[start:end].replace("\0", "").replace("\x1a", "")
            if "\r" in piece:
                piece = piece.replace("\r\n", "\n").replace("\r", "\n")
            yield piece.removesuffix("\n").split("\n")
            start = end


def text_source(text: str) -> Source:
    lines = lines_of(text)
    head = list(islice(lines, _SAMPLE_LINES))
    if head and (declared := re.fullmatch(r'"?sep=([^"])"?[,;\t]*', head[0], re.IGNORECASE)):
        return Source(_delimited(chain(head[1:], lines), declared[1]), Form.DELIMITED, first_row=2)
    first = 1
    while head and not "".join(head).strip():
        first += len(head)
        head = list(islice(lines, _SAMPLE_LINES))
    sample = [line for line in head if line.strip() and not line.startswith(("# ", "```"))]
    delimiter = _delimiter(sample)
    lines = chain(head, lines)
    if delimiter == " ":
        return Source(map(_split_wide if _has_wide_gaps(sample) else _split, lines), Form.SPACED, first)
    rows = _delimited(lines, delimiter)
    if delimiter == "\t" and _is_tab_aligned(sample):
        return Source(([cell for cell in row if cell.strip()] for row in rows), Form.DELIMITED, first)
    return _with_orange_header(Source(rows, Form.DELIMITED, first, "." if delimiter == "," else None))


def _delimiter(sample: list[str]) -> str:
    from clevercsv import Detector

    bare = [_QUOTED.sub("q", line) for line in sample]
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
    dialect = Detector().detect("\n".join(line[:500] for line in bare), delimiters=common)
    return str(dialect.delimiter) if dialect and dialect.delimiter in common else common[0]


def _delimited(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    """Only lines with quotes go through the CSV reader, since splitting takes half the time."""
    waiting: list[str] = []
    fed = iter(lambda: waiting.pop() if waiting else next(lines, None), None)
    reader = csv.reader((f"{line}\n" for line in fed), delimiter=delimiter, skipinitialspace=True)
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
        if not row or (reader.line_num > before + 1 and _swallowed_rows(row, delimiter)):
            raise Problem(msg("Row {row} has a quotation mark that is never closed.", row=number))
        yield row


def _swallowed_rows(row: Row, delimiter: str) -> bool:
    """Whether a cell of several lines goes on with what looks like rows of the table."""
    later_lines = (line for cell in row for line in cell.split("\n")[1:])
    return any(
        line.count(delimiter) >= max(len(row) - 1, 1) and re.search(r"\d", line) for line in later_lines
    )


def _split(line: str) -> Row:
    if '"' not in line:
        return line.split()
    return [bare or quoted.replace('\\"', '"') for quoted, bare in _WORD.findall(line)]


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


def _with_orange_header(source: Source) -> Source:
    head = list(islice(source.rows, 3))
    if len(head) == 3:
        names, types, flags = ([cell.strip() for cell in row] for row in head)
        known = [kind in _ORANGE_TYPES for kind in types if kind and " " not in kind]
        if known and all(known) and all(map(_ORANGE_FLAGS.fullmatch, flags)):
            roles = [set(cell.split()) for cell in flags[: len(names)]]
            source.names, source.likely_mark = names, "."
            source.first_row += 3
            source.text_columns = {i for i, kind in enumerate(types) if kind and kind not in _ORANGE_NUMBERS}
            source.class_column = next((i for i, role in enumerate(roles) if role & {"class", "c"}), None)
            aside = {"meta", "m", "ignore", "i", "weight", "w"}
            source.set_aside = {i for i, role in enumerate(roles) if role & aside}
            return source
    source.rows = chain(head, source.rows)
    return source
