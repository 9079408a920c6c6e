"""The headers with which Orange declares the types and roles of a table's columns."""

import re
from itertools import chain, islice

from bayescanvas.io.tables.layout import Row, RowSource

_NUMBERS = {"c", "continuous"}
_TYPES = _NUMBERS | {"d", "discrete", "s", "string", "text", "t", "time"}
_FLAGS = re.compile(r"(\s*(class|c|meta|m|ignore|i|weight|w|\S+=\S*)(\s|$))*\s*")
_SET_ASIDE = {"meta", "m", "ignore", "i", "weight", "w"}
# A letter for the role, one for the type, or both in either order: cD#species.
_FLAGGED_NAME = re.compile(r"([cmiw][CDST]?|[CDST][cmiw]?)#(\S.*)")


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
