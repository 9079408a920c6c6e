"""A `cached_property` that takes no lock.

Python 3.11's holds one lock for all instances of a class, so a slow fit on one thread would stall the
others, the window's too. Here two threads may both compute a value, and the first to finish is kept.
"""

import sys
from functools import cached_property as _standard
from typing import TYPE_CHECKING

__all__ = ["cached_property"]

if TYPE_CHECKING or sys.version_info >= (3, 12):
    from functools import cached_property
else:

    class cached_property(_standard):
        def __get__(self, instance, owner=None):
            return (
                self if instance is None else instance.__dict__.setdefault(self.attrname, self.func(instance))
            )
