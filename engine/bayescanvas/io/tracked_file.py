"""A scene's or lesson's file, with a digest of what it held, so that a save can notice others' changes."""

import hashlib
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.io.scene_file import read_document, write_document

T = TypeVar("T")

# A second save waits for the first, and so does not take it for another program's.
_saving = threading.Lock()


class ChangedOnDisk(Problem):
    """The file no longer holds what was last read from it or written to it."""


@dataclass(eq=False)
class TrackedFile:
    """With no `digest`, the next write replaces whatever is there."""

    path: Path
    digest: str | None = None

    def write(self, encode: Callable[[], bytes], force: bool = False) -> None:
        with _saving:
            known = self.digest is not None and os.path.lexists(self.path)
            if not force and known and read_document(self.path, _digest) != self.digest:
                raise ChangedOnDisk(
                    msg(
                        "Another window or program has changed “{name}” since it was opened or saved here. "
                        "Replacing it loses those changes.",
                        name=self.path.name,
                    )
                )
            content = encode()
            write_document(self.path, content)
            self.digest = _digest(content)


def read_tracked(path: Path, decode: Callable[[bytes], T]) -> tuple[T, TrackedFile]:
    """The decoded file, and a `TrackedFile` of the same bytes."""
    decoded, digest = read_document(path, lambda content: (decode(content), _digest(content)))
    return decoded, TrackedFile(path.absolute(), digest)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def same_file(one: Path, other: Path) -> bool:
    """False if either is missing. It sees through links, and through case where the disk ignores it."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
