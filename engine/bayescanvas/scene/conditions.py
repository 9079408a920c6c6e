"""A comparison of one column with one value, such as `year >= 2005`. It is parsed, never evaluated."""

import operator
import re
from collections.abc import Container
from typing import Literal, TypeAlias

import msgspec
import numpy as np

from bayescanvas.core.arrays import Bools
from bayescanvas.core.problems import Problem
from bayescanvas.core.shortening import shortened
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.scene.source import Cells, is_text

Comparison: TypeAlias = Literal["=", "!=", "<", "<=", ">", ">="]

SIGNS: dict[Comparison, str] = {"=": "=", "!=": "≠", "<": "<", "<=": "≤", ">": ">", ">=": "≥"}
_FUNCTIONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_SPELLINGS: dict[str, Comparison] = {"==": "=", "<>": "!=", "=>": ">=", "=<": "<="}
_SPELLINGS |= {spelling: key for key, sign in SIGNS.items() for spelling in (key, sign)}
_OPERATOR = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)))
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class Condition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    column: str
    operator: Comparison
    value: str

    def __str__(self) -> str:
        return f"{self.column} {SIGNS[self.operator]} {self.value}"

    def matches(self, cells: Cells) -> Bools:
        """A missing cell never matches. Text has no order, unless it is dates such as 2009-12-31."""
        compare = _FUNCTIONS[self.operator]
        if not is_text(cells):
            return np.asarray(compare(cells, parse_number(self.value)) & ~np.isnan(cells))
        texts, value = set(cells.tolist()) - {""}, self.value
        if _ISO_DATE.fullmatch(value) and all(map(_ISO_DATE.match, texts)):
            found = {text for text in texts if compare(text[: len(value)], value)}
        elif self.operator in ("=", "!="):
            key = str if value in texts else str.casefold
            found = {text for text in texts if compare(key(text), key(value))}
        else:
            raise Problem(
                "Column “{column}” holds text, such as “{cell}”, so it can be compared only with = or ≠.",
                column=self.column,
                cell=shortened(max(texts, default="")),
            )
        return np.fromiter(map(found.__contains__, cells), bool, len(cells))


def parse_condition(text: str, columns: Container[str] = ()) -> Condition:
    """A name among `columns` may itself hold a sign, as “age<30” does. Either side may be in quotes."""
    signs = list(_OPERATOR.finditer(text))
    for sign in [each for each in signs if _unquoted(text[: each.start()]) in columns] or signs:
        column, value = _unquoted(text[: sign.start()]), _unquoted(text[sign.end() :])
        if column and value:
            return Condition(column, _SPELLINGS[sign[0]], value)
    raise Problem(
        "“{text}” is no condition: give a column, one of = != < <= > >=, and a value, as in year>=2005.",
        text=text,
    )


def _unquoted(text: str) -> str:
    return re.sub(r"""^(["'`])(.*)\1$""", r"\2", text.strip())
