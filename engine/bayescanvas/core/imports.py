"""Serialises the first imports of SciPy and scikit-learn.

Their modules have circular imports, so two threads that import them at once can deadlock.
Call `import_locked` just before importing from either. For a module already loaded it takes no lock.
"""

import threading
from functools import cache
from importlib import import_module

_lock = threading.RLock()


@cache
def import_locked(module: str) -> None:
    with _lock:
        import_module(module)
