"""Rows from Weka's attribute-relation files."""

import re
from collections.abc import Iterator

from bayescanvas.files.tables.faults import check_width
from bayescanvas.files.tables.layout import Form, Row, Source
from bayescanvas.files.tables.text import lines_of
from bayescanvas.language import msg
from bayescanvas.problems import Problem

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"\s*@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\S.*)", re.IGNORECASE)
_VALUE = re.compile(rf"{_QUOTED}|%.*|[^,\s{{}}%][^,\s{{}}]*")


def is_arff(text: str) -> bool:
    return bool(re.search(r"(^|\r)[ \t]*@attribute\s", text[:100_000], re.IGNORECASE | re.MULTILINE))


def arff_source(text: str) -> Source:
    lines = lines_of(text)
    names: Row = []
    defaults: Row = []  # What a sparse row leaves out.
    text_columns = set()
    for number, line in enumerate(lines, 1):
        if attribute := _ATTRIBUTE.match(line):
            kind = attribute[2]
            if not kind.lower().startswith(("numeric", "real", "integer")):
                text_columns.add(len(names))
            names.append(_unquoted(attribute[1]))
            defaults.append([*_values(kind), "?"][0] if kind.startswith("{") else "0")
            check_width(len(names))
        elif names and line.strip().lower().startswith("@data"):
            return Source(
                _rows(lines, defaults, number + 1), Form.SPACED, number + 1, ".", names, text_columns
            )
    raise Problem(msg("The ARFF file has no @data line below its attributes."))


def _rows(lines: Iterator[str], defaults: Row, first: int) -> Iterator[Row]:
    places = {str(index): index for index in range(len(defaults))}
    for number, line in enumerate(lines, first):
        values = _values(line)
        if line.lstrip().startswith("{"):
            if len(values) % 2 or not places.keys() >= set(values[::2]):
                raise Problem(
                    msg("Row {row} is not a list of attribute numbers with their values.", row=number)
                )
            given = {places[place]: value for place, value in zip(values[::2], values[1::2], strict=True)}
            values = [given.get(index, default) for index, default in enumerate(defaults)]
        yield values


def _values(line: str) -> Row:
    return [_unquoted(value) for value in _VALUE.findall(line) if value[0] != "%"]


def _unquoted(value: str) -> str:
    return re.sub(r"\\(.)", r"\1", value[1:-1]) if value[0] in "'\"" and value[-1] == value[0] else value
