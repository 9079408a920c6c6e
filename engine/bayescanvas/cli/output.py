"""What the commands print: plain-text tables, and notes on standard error."""

import sys
from collections.abc import Sequence

from bayescanvas.core.language import Message
from bayescanvas.core.problems import Note


def print_notes(*notes: Note | Message) -> None:
    for note in notes:
        print(note, file=sys.stderr)


def format_table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """The first `left` columns flush left, and the others flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([*map(str.ljust, row[:left], widths), *map(str.rjust, row[left:], widths[left:])]).rstrip()
        for row in rows
    )
