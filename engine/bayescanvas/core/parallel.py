"""Loops that use every core, where no window needs one."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from bayescanvas.core.progress import steps

T = TypeVar("T")

# Each thread holds a fit of its own.
_MAX_THREADS = 5
_ROWS_PER_BLOCK = 1000

_threads = ContextVar("threads", default=1)


@contextmanager
def using_all_cores() -> Iterator[None]:
    token = _threads.set(min(os.cpu_count() or 1, _MAX_THREADS))
    try:
        yield
    finally:
        _threads.reset(token)


def blocks(count: int) -> list[slice]:
    """Slices over `count` rows, each worth a thread."""
    return [slice(start, start + _ROWS_PER_BLOCK) for start in range(0, count, _ROWS_PER_BLOCK)]


def for_each(function: Callable[[T], None], items: Sequence[T], in_threads: bool = True) -> None:
    """Call `function` on each item, with progress. Threads are used only within `using_all_cores`."""
    if not in_threads or _threads.get() == 1 or len(items) == 1:
        for item in steps(items):
            function(item)
        return
    pool = ThreadPoolExecutor(_threads.get())
    try:
        for future in steps([pool.submit(function, item) for item in items]):
            future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
