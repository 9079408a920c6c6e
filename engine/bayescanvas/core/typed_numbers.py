"""Parses numbers that users type, with either decimal mark or as fractions."""

import re

from bayescanvas.core.language import decimal_mark
from bayescanvas.core.problems import Problem


def parse_number(text: str) -> float:
    """With either decimal mark, or as a fraction. The foreign mark in 1,000 is refused as ambiguous."""
    plain = text.strip().replace("−", "-")
    foreign_mark = "," if decimal_mark() == "." else "."
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}[{foreign_mark}]\d{{3}}", plain):
        raise Problem(
            "“{text}” is ambiguous: mark decimals with “{mark}”, and thousands with nothing.",
            text=text,
            mark=decimal_mark(),
        )
    numerator, slash, denominator = plain.replace(",", ".").partition("/")
    try:
        return float(numerator) / (float(denominator) if slash else 1.0)
    except (ValueError, ZeroDivisionError):
        raise Problem("“{text}” is not a number.", text=text) from None
