"""Writing that either finishes or leaves the earlier file as it was."""

import errno
import os
import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from bayescanvas.language import Message, msg
from bayescanvas.problems import Problem

# Held while a draft is made, or several are put in their places, so that quitting cannot come in between.
placing = threading.Lock()
_drafts: dict[Path, BinaryIO] = {}


@contextmanager
def drafting(target: Path) -> Iterator[tuple[Path, BinaryIO]]:
    """A new file beside `target`, which is removed after the block unless it has been renamed."""
    if target.is_dir():
        raise IsADirectoryError
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError
    # In the same folder, because a rename is atomic only within one file system.
    draft = target.parent / f".{secrets.token_hex(6)}.part"
    with placing:
        file = _drafts[draft] = draft.open("xb")
    try:
        yield draft, file
    finally:
        _remove(draft, file)
        del _drafts[draft]


def abandon_drafts() -> None:
    """For a program that is about to end without waiting for its writers. No more drafts can be made."""
    placing.acquire()
    for draft, file in _drafts.copy().items():
        _remove(draft, file)


def _remove(draft: Path, file: BinaryIO) -> None:
    # Windows removes no file that is open.
    with suppress(OSError):
        file.close()
    with suppress(OSError):
        draft.unlink()


def seal(file: BinaryIO) -> None:
    """Close it, with all of it on the disk."""
    file.flush()
    os.fsync(file.fileno())
    file.close()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write to, which takes the place of `path` only once the block has ended well."""
    target = Path(os.path.realpath(path))
    try:
        with drafting(target) as (draft, file):
            yield file
            seal(file)
            # Memory sticks and some network drives keep no modes.
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise Problem(msg("Cannot write {path}: {reason}.", path=path, reason=reason_for(error))) from error


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


def reason_for(error: OSError) -> Message | str:
    """The cause of a failed read or write, in words that can be translated where it is a common one."""
    match error:
        case FileNotFoundError() | NotADirectoryError():
            return msg("there is no such file or folder")
        case IsADirectoryError():
            return msg("it is a folder")
        case PermissionError() | OSError(errno=errno.EROFS):
            return msg("permission is denied, or another program has it open")
        case OSError(errno=errno.ENOSPC):
            return msg("the disk is full")
    return error.strerror or str(error)
