"""The owner of every cache of computed results, with one memory budget. Any thread may call it.

Entries are measured about once a second, and the least recently used are evicted until the rest fit in
BUDGET_BYTES. An entry in a WorkingSet is in use, and stays even if the budget is exceeded.
"""

import gc
import itertools
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, partial, update_wrapper
from types import FunctionType, ModuleType
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar, cast
from weakref import WeakSet

import numpy as np

from bayescanvas.core.memory import release_free_memory
from bayescanvas.core.progress import steps

P = ParamSpec("P")
T = TypeVar("T")

BUDGET_BYTES = 100_000_000
SERIES_BYTES = 80_000_000

_SECONDS_BETWEEN_TRIMS = 1.0
_SECONDS_BETWEEN_CANCEL_CHECKS = 0.02
# The working set of a caller that records none, such as the command line.
_RECENT_ENTRIES = 16
# Evicting an entry that frees less than this is not worth computing it again.
_NEGLIGIBLE_BYTES = 50_000
# An entry can grow long after its last lookup, so each trim also measures this many idle ones.
_IDLE_ENTRIES_MEASURED = 8
_MAX_OBJECTS_MEASURED = 20_000
_BYTES_PER_TREE_NODE = 90
_NOT_MEASURED = (float, int, str, type, ModuleType, FunctionType)
_PENDING: Any = object()

_clock = itertools.count(1)
_lock, _trim_lock = threading.RLock(), threading.Lock()
_next_trim = 0.0
_caches: "WeakSet[_Memoized[..., Any]]" = WeakSet()
_small_cache_clearers: list[Callable[[], None]] = []
_working_sets: "WeakSet[WorkingSet]" = WeakSet()
_recording: ContextVar["WorkingSet | None"] = ContextVar("working_set", default=None)


class WorkingSet:
    """The entries that one consumer, such as the canvas, used for its last result and since."""

    def __init__(self) -> None:
        self.current: set[int] = set()
        self.previous: set[int] = set()
        with _lock:
            _working_sets.add(self)

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Add the entries that this thread looks up."""
        token = _recording.set(self)
        try:
            yield
        finally:
            _recording.reset(token)

    def advance(self) -> None:
        """Call after a result: releases the entries that were not used since the last call."""
        self.previous, self.current = self.current, set()

    def release(self) -> None:
        self.previous, self.current = set(), set()


class CacheInfo(NamedTuple):
    misses: int
    currsize: int


class _Entry:
    """`serial`, `used` and `measured` are readings of _clock. `lock` is held while the value is computed."""

    def __init__(self, key: Hashable) -> None:
        self.key, self.value, self.lock = key, _PENDING, threading.RLock()
        self.serial = self.used = next(_clock)
        self.measured = 0
        self.blocks: dict[int, int] = {}


class _Memoized(Generic[P, T]):
    def __init__(self, size: int, function: Callable[P, T]) -> None:
        update_wrapper(self, function, updated=())
        self._size, self._function, self._misses = size, function, 0
        self.entries: dict[Hashable, _Entry] = {}
        with _lock:
            _caches.add(self)

    def __call__(self, *arguments: P.args, **named: P.kwargs) -> T:
        key = (arguments, *named.items())
        entry = self.entries.get(key)
        if entry is None:
            with _lock:
                entry = self.entries.setdefault(key, _Entry(key))
        entry.used = next(_clock)
        if working_set := _recording.get():
            working_set.current.add(entry.serial)
        if entry.value is _PENDING:
            self._compute(entry, partial(self._function, *arguments, **named))
        if entry.value is _PENDING:
            return self(*arguments, **named)
        value: T = entry.value
        return value

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self._misses, len(self.finished()))

    def finished(self) -> list[_Entry]:
        with _lock:
            return [entry for entry in self.entries.values() if entry.value is not _PENDING]

    def evict(self, entry: _Entry) -> None:
        with _lock:
            if self.entries.get(entry.key) is entry:
                del self.entries[entry.key]

    def _compute(self, entry: _Entry, compute: Callable[[], T]) -> None:
        while not entry.lock.acquire(timeout=_SECONDS_BETWEEN_CANCEL_CHECKS):
            # An empty step, at which a waiting job can be cancelled.
            list(steps([entry]))
        try:
            if entry.value is not _PENDING:
                return
            # A thread that failed or was cancelled has evicted the entry that this one waited for.
            # If a third has begun anew, its result must be the only one, as results key other caches.
            with _lock:
                if self.entries.setdefault(entry.key, entry) is not entry:
                    return
            self._misses += 1
            entry.value = compute()
        except BaseException:
            self.evict(entry)
            raise
        finally:
            entry.lock.release()
        entry.used = next(_clock)
        if len(self.entries) > self._size:
            needed = _in_use(excluding=_recording.get())
            spare = [each for each in self.finished() if each.serial not in needed]
            for each in sorted(spare, key=lambda each: each.used)[: -self._size]:
                self.evict(each)
        _trim_if_due()


def memoize(size: int) -> Callable[[Callable[P, T]], _Memoized[P, T]]:
    """Cache a pure function of hashable arguments: its last `size` results, and those that others use.

    A thread that asks for a result that another is computing waits for it. Otherwise the canvas and the
    ECM panel would each fit a model of their own after every edit.
    """
    return lambda function: _Memoized(size, function)


def memoize_small(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For results of a few kB at most that a paint looks up many times. They are counted, not measured."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(size)(function)
        _small_cache_clearers.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return decorate


class SeriesCache(Generic[T]):
    """The results of a study's loop. Keep it in a memoized value, which puts it under the budget.

    When full it stops adding: with eviction, every pass through the loop would miss every time.
    """

    def __init__(self, max_bytes: int = SERIES_BYTES) -> None:
        self._max_bytes, self.nbytes = max_bytes, 0
        self.items: dict[Hashable, T] = {}

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        if key in self.items:
            return self.items[key]
        value = compute()
        size = sum(_memory_blocks(value).values())
        with _lock:
            if key not in self.items and self.nbytes + size <= self._max_bytes:
                self.items[key] = value
                self.nbytes += size
        _trim_if_due()
        return value


def clear_caches() -> None:
    """Empty every cache, to give back a closed table's memory. Some hold icons: GUI thread only."""
    for clear in _small_cache_clearers:
        clear()
    with _lock:
        for cache in _caches:
            cache.entries = {}


def trim_caches() -> int:
    """Evict down to the budget, and return the bytes still held. Shared arrays count once."""
    with _lock:
        owners = {entry: cache for cache in _caches for entry in cache.finished()}
    idle = sorted((each for each in owners if each.measured > each.used), key=lambda each: each.measured)
    for entry in owners.keys() - idle[_IDLE_ENTRIES_MEASURED:]:
        entry.measured, entry.blocks = next(_clock), _memory_blocks((entry.key, entry.value))
    newest_first = sorted(owners, key=lambda each: -each.used)
    needed = _in_use() | {entry.serial for entry in newest_first[:_RECENT_ENTRIES]}
    counted: set[int] = set()
    total = 0
    for entry in sorted(newest_first, key=lambda each: each.serial not in needed):
        blocks = entry.blocks
        size = sum(blocks[block] for block in blocks.keys() - counted)
        if entry.serial in needed or size < _NEGLIGIBLE_BYTES or total + size <= BUDGET_BYTES:
            counted.update(blocks)
            total += size
        else:
            owners[entry].evict(entry)
    return total


def _trim_if_due() -> None:
    global _next_trim
    # Where there are jobs, it is left to them: it would stall the window's thread.
    if _working_sets and not _recording.get():
        return
    if time.monotonic() >= _next_trim and _trim_lock.acquire(blocking=False):
        try:
            trim_caches()
            release_free_memory()
        finally:
            _next_trim = time.monotonic() + _SECONDS_BETWEEN_TRIMS
            _trim_lock.release()


def _in_use(excluding: WorkingSet | None = None) -> set[int]:
    with _lock:
        others = [each for each in _working_sets if each is not excluding]
    return set().union(*(part for each in others for part in (each.current, each.previous)))


def _memory_blocks(root: object) -> dict[int, int]:
    """The bytes of each array that `root` keeps alive, by id. A view counts as its whole base array."""
    blocks: dict[int, int] = {}
    seen: set[int] = set()
    level: list[Any] = [root]
    while level:
        containers, bases = [], []
        for item in level[: _MAX_OBJECTS_MEASURED - len(seen)]:
            if id(item) in seen or isinstance(item, _NOT_MEASURED):
                continue
            seen.add(id(item))
            if isinstance(item, np.ndarray) and isinstance(item.base, np.ndarray):
                bases.append(item.base)
            elif isinstance(item, np.ndarray | SeriesCache):
                blocks[id(item)] = item.nbytes
            elif type(item).__module__ == "sklearn.tree._tree":
                # Its nodes are allocated in C, where Python does not see them.
                blocks[id(item)] = item.node_count * _BYTES_PER_TREE_NODE
            else:
                containers.append(item)
        level = bases + gc.get_referents(*containers)
    return blocks
