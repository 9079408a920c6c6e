"""How much memory this process holds. Only Linux with glibc says."""

import ctypes
import os
import platform
from pathlib import Path

from bayescanvas.core.cache import clear_caches

_FIELDS = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


class _Heap(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_size_t) for name in _FIELDS.split())


def reading():
    """A leak shows in the heap in use. The resident size also counts what malloc keeps for later."""
    if platform.libc_ver()[0] != "glibc":
        return ""
    resident = int(Path("/proc/self/statm").read_bytes().split()[1]) * os.sysconf("SC_PAGESIZE")
    clear_caches()
    survey = ctypes.CDLL(None).mallinfo2
    survey.restype = _Heap
    heap = survey()
    return f"{resident / 1e6:5.0f} MB resident {(heap.uordblks + heap.hblkhd) / 1e6:5.0f} MB in use"
