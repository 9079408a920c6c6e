"""The pieces of a help page, as rich text. Words are escaped; formulas are markup."""

import re
from collections.abc import Iterable
from html import escape


def heading(words: object, level: int = 3) -> str:
    return f"<h{level}>{escape(str(words))}</h{level}>"


def paragraph(words: object) -> str:
    return f"<p>{escape(str(words))}</p>"


def formula(text: str) -> str:
    """In `text`, _i lowers a letter or a digit."""
    lowered = re.sub(r"_(\w)", r"<sub>\1</sub>", text)
    return f'<p align="center"><big>{lowered}</big></p>'


def table(rows: Iterable[tuple[object, object]]) -> str:
    lines = (
        f"<tr><td><b>{escape(str(first))}</b></td><td>{escape(str(second))}</td></tr>"
        for first, second in rows
    )
    return f'<table cellpadding="4">{"".join(lines)}</table>'
