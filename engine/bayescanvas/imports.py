"""First imports of SciPy and scikit-learn, one thread at a time.

Their modules import each other in circles, so two lanes that start on them at once can deadlock.
Call `load` just before importing from either. Once a module is in, that takes no lock.
"""

import threading
from functools import cache
from importlib import import_module

_lock = threading.RLock()


@cache
def load(module: str) -> None:
    with _lock:
        import_module(module)
