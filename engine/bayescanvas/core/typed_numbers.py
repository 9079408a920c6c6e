"""Parses numbers that users type, with either decimal mark or as fractions."""

import re
from fractions import Fraction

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


def parse_numbers(text: str, count: int) -> list[float]:
    """`count` numbers between spaces or semicolons or, if that gives another count, between commas."""
    inner = re.sub(r"\s*/\s*", "/", text.strip().strip("()[]'′ᵀ"))
    spaced = [part.rstrip(",") for part in re.findall(r"[^\s;]+", inner) if part != ","]
    # A comma between digits is a decimal mark if anything else parts the values.
    by_commas = inner.split(",") if len(spaced) == 1 else []
    for parts in (spaced, by_commas):
        if len(parts) == count:
            return list(map(parse_number, parts))
    raise Problem(
        "“{text}” must hold one number for each feature: {count}. Put spaces between them.",
        text=text.strip(),
        count=count,
    )


def typed_text(value: float) -> str:
    """The shortest decimal or fraction that `parse_number` turns back into this very value."""
    fraction = Fraction(value).limit_denominator(1000)
    decimal = repr(value).removesuffix(".0").replace(".", decimal_mark())
    return str(fraction) if float(fraction) == value and len(decimal) > 12 else decimal
