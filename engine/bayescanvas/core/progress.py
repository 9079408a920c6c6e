"""Progress reporting and cancellation for long work, without a callback in every signature."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """Raised by a progress callback to stop the work."""


@dataclass
class _ProgressRange:
    """The share of the whole job that the innermost running step stands for."""

    report: Callable[[float], None]
    start: float = 0.0
    length: float = 1.0
    reported: float = 0.0

    def move_to(self, share: float) -> None:
        self.reported = share
        self.report(share)


_span: ContextVar[_ProgressRange | None] = ContextVar("span", default=None)


@contextmanager
def report_progress(report: Callable[[float], None]) -> Iterator[None]:
    """Call `report` with the finished share, 0 to 1, between steps of the work on this thread."""
    token = _span.set(_ProgressRange(report))
    try:
        yield
    finally:
        _span.reset(token)


def report_share(share: float) -> None:
    """Report that this share of the innermost running step is finished."""
    if span := _span.get():
        span.move_to(span.start + span.length * share)


def steps(items: Sequence[T]) -> Iterator[T]:
    """Iterate over `items`, reporting before each. Nested loops share their outer step's span."""
    span = _span.get()
    if span is None:
        yield from items
        return
    start, length = span.start, span.length
    try:
        for index, item in enumerate(items):
            span.start, span.length = start + length * index / len(items), length / len(items)
            span.move_to(span.start)
            yield item
    finally:
        span.start, span.length = start, length


def cancellable(items: Iterable[T]) -> Iterator[T]:
    """Iterate over `items`, checking for cancellation before each without moving the progress bar."""
    span = _span.get()
    for item in items:
        if span:
            span.report(span.reported)
        yield item
