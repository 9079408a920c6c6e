"""The errors and notes of table import, as types that the import dialog can tell apart.

`str()` of a problem or a note ends with the switch that resolves it. The window shows
`problem.note.message` or `note.message`, which is the cause alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bayescanvas.core.language import Message, msg
from bayescanvas.core.limits import MAX_CELLS, MAX_FEATURES, MAX_ROWS
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.shortening import shortened


@dataclass(frozen=True, kw_only=True)
class NoteWithRemedy(Note):
    remedy: Message

    def __str__(self) -> str:
        return f"{str(self.message).removesuffix('.')}; {self.remedy}"


class IdentifierNote(NoteWithRemedy):
    """A note that a feature may be a row identifier. The window shows its own remedy."""


class ResolvableProblem(Problem):
    """A problem that another choice of sheet, decimal mark or columns would resolve."""

    def __init__(self, cause: Message, remedy: Message) -> None:
        super().__init__(cause)
        self.note = NoteWithRemedy(cause, remedy=remedy)


class NoClass(ResolvableProblem):
    def __init__(self, cause: Message) -> None:
        super().__init__(cause, msg("choose the class column with --class."))


class AmbiguousClass(NoClass):
    def __init__(self, candidates: tuple[str, ...]) -> None:
        super().__init__(
            msg("Several columns could be the class: {names}.", names=truncated_names(candidates))
        )
        self.candidates = candidates


class NoFeatures(ResolvableProblem):
    def __init__(self, cause: Message) -> None:
        super().__init__(cause, msg("choose the features with --features."))


class AmbiguousDecimal(ResolvableProblem):
    def __init__(self, cause: Message) -> None:
        super().__init__(cause, msg("give the decimal mark with --decimal."))


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise Problem("The table is past the limit of {limit} rows.", limit=with_thousands(MAX_ROWS))
    if rows * columns > MAX_CELLS:
        raise Problem("The table is past the limit of {limit} cells.", limit=with_thousands(MAX_CELLS))


def check_width(columns: int) -> None:
    # A table may be wider than the features that are chosen from it.
    if columns > 4 * MAX_FEATURES:
        raise too_wide()


def too_wide() -> Problem:
    return Problem("The table is far wider than the limit of {limit} features.", limit=MAX_FEATURES)


def with_thousands(count: int) -> str:
    """Thousands set off by spaces, which reads the same under either decimal mark."""
    return f"{count:,}".replace(",", " ")


def truncated_names(names: Sequence[str]) -> tuple[str, ...]:
    """The first twelve names, each shortened, for a list in a message."""
    return tuple(map(shortened, names[:12])) + ("…",) * (len(names) > 12)
