"""Shortening text without cutting a number, which would then be read as another."""

import re

# With its sign, decimals, power and per cent sign, since it means something else without any of them.
NUMBER = re.compile(r"[-+−±<>≈]?\d+(?:[.,]\d+)*(?:[eE][-+−]?\d+|×10)?[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]*(?:\s?%)?")
_LONGEST_NUMBER = 120


def outside_numbers(text: str, index: int) -> int:
    """`index`, or the start of the number that a cut there would split."""
    return next((each.start() for each in NUMBER.finditer(text) if each.start() < index < each.end()), index)


def shortened(text: str, most: int = 40) -> str:
    """To `most` characters. A number that begins the text may run over, so that something is left."""
    if len(text) <= most:
        return text
    end = outside_numbers(text[: most + _LONGEST_NUMBER], most - 1)
    if not end and (first := NUMBER.match(text)) and first.end() <= _LONGEST_NUMBER:
        end = first.end()
    return text[:end] + "…" * (end < len(text))
