"""Keeps glibc's malloc from holding on to freed memory."""

import ctypes
import platform
import sys

_M_ARENA_MAX = -8


def use_one_heap() -> None:
    """Call it before any thread starts. Otherwise each gets a heap, and each heap stays at its peak size."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
