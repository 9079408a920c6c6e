"""How much memory this process and its worker hold. Only Linux with glibc says."""

import ctypes
import multiprocessing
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
    window, worker = _resident("self"), sum(_resident(each.pid) for each in multiprocessing.active_children())
    clear_caches()
    survey = ctypes.CDLL(None).mallinfo2
    survey.restype = _Heap
    heap = survey()
    in_use = (heap.uordblks + heap.hblkhd) / 1e6
    return f"{window + worker:5.0f} MB resident ({worker:3.0f} in the worker) {in_use:5.0f} MB in use"


def _resident(process):
    return int(Path(f"/proc/{process}/statm").read_bytes().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6
