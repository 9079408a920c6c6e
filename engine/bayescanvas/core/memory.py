"""Keeps glibc's malloc from holding on to freed memory."""

import ctypes
import platform
import sys
import time

_M_ARENA_MAX = -8
# Pages that were given back are slow to touch again, which a drag would notice.
_SECONDS_BETWEEN_RELEASES = 2.0

_glibc = ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None
_next_release = 0.0


def use_one_heap() -> None:
    """Call it before any thread starts. Otherwise each gets a heap, and each heap stays at its peak size."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)


def release_free_memory() -> None:
    """Give the heap's free pages back to the system, unless that was done a moment ago."""
    global _next_release
    if _glibc and time.monotonic() >= _next_release:
        _next_release = time.monotonic() + _SECONDS_BETWEEN_RELEASES
        _glibc.malloc_trim(0)
