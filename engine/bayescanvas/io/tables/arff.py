"""Reads rows from Weka's ARFF files."""

import re
from collections.abc import Iterator

from bayescanvas.core.problems import Problem
from bayescanvas.core.shortening import shortened
from bayescanvas.io.tables.errors import check_width
from bayescanvas.io.tables.layout import Row, RowFormat, RowSource
from bayescanvas.io.tables.numerals import parse
from bayescanvas.io.tables.text import lines_of

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"\s*@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\S.*)", re.IGNORECASE)
_VALUE = re.compile(rf"{_QUOTED}|%.*|[^,\s{{}}%]+")
_QUOTED_OR_COMMENT = re.compile(rf"{_QUOTED}|%.*")
_WEIGHT = re.compile(r"\S[\s,]*\{\s*([^\s{}]+)\s*\}\s*$")


def is_arff(text: str) -> bool:
    return bool(re.search(r"(^|\r)[ \t]*@attribute\s", text[:100_000], re.IGNORECASE | re.MULTILINE))


def arff_source(text: str) -> RowSource:
    lines = lines_of(text)
    names: Row = []
    defaults: Row = []  # What a sparse row leaves out.
    text_columns, levels = set(), {}
    for number, line in enumerate(lines, 1):
        if attribute := _ATTRIBUTE.match(line):
            kind = attribute[2]
            if not kind.lower().startswith(("numeric", "real", "integer")):
                text_columns.add(len(names))
            if kind.startswith("{"):
                levels[len(names)] = _values(kind)
            names.append(_unquoted(attribute[1]))
            defaults.append([*_values(kind), "?"][0] if kind.startswith("{") else "0")
            check_width(len(names))
        elif names and line.strip().lower().startswith("@data"):
            rows = _rows(lines, defaults, number + 1)
            return RowSource(rows, RowFormat.SPACED, number + 1, ".", names, text_columns, levels=levels)
    raise Problem("The ARFF file has no @data line below its attributes.")


def _rows(lines: Iterator[str], defaults: Row, first: int) -> Iterator[Row]:
    places = {str(index): index for index in range(len(defaults))}
    for number, line in enumerate(lines, first):
        values = _values(line)
        if "{" in line and (found := _WEIGHT.search(_masked(line))):
            if parse(weight := found[1]) != 1:
                raise Problem(
                    "Row {row} has the weight {weight}, and row weights are not supported.",
                    row=number,
                    weight=shortened(weight),
                )
            values.pop()
        if line.lstrip().startswith("{"):
            if len(values) % 2 or not places.keys() >= set(values[::2]):
                raise Problem("Row {row} is not a list of attribute numbers with their values.", row=number)
            given = {places[place]: value for place, value in zip(values[::2], values[1::2], strict=True)}
            values = [given.get(index, default) for index, default in enumerate(defaults)]
        yield values


def _masked(line: str) -> str:
    """Without its comment, and with a letter for each quoted value."""
    return _QUOTED_OR_COMMENT.sub(lambda match: "" if match[0][0] == "%" else "q", line)


def _values(line: str) -> Row:
    return [_unquoted(value) for value in _VALUE.findall(line) if value[0] != "%"]


def _unquoted(value: str) -> str:
    return re.sub(r"\\(.)", r"\1", value[1:-1]) if value[0] in "'\"" and value[-1] == value[0] else value
