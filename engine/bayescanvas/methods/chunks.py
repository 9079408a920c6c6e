"""Cuts long arrays into pieces, so that memory stays bounded and the work can be cancelled."""

from collections.abc import Iterator

from bayescanvas.core.progress import steps

# Work arrays of this many numbers stay in the processor's cache.
_CELLS = 1 << 16


def chunks(count: int, width: int, least: int = 1) -> Iterator[slice]:
    """Slices over `count` rows that need `width` numbers each, at least `least` rows at a time."""
    size = max(_CELLS // max(width, 1), least)
    for start in steps(range(0, count, size)):
        yield slice(start, start + size)
