"""Inner loops that can be cancelled without moving the progress bar."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from bayescanvas.core.progress import steps

T = TypeVar("T")


def cancellable(items: Iterable[T]) -> Iterator[T]:
    """For one of several passes within a step, each of which would send the bar back to the step's start."""
    for item in items:
        yield from steps([item])
