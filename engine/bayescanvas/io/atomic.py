"""Atomic file writes: a write either finishes or leaves the earlier file unchanged."""

import errno
import os
import secrets
import shutil
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from bayescanvas.core.language import Message, msg
from bayescanvas.core.problems import Problem

# Held while a temporary file is created or several are renamed, so that quitting cannot interrupt.
_rename_lock = threading.Lock()
_temp_files: dict[Path, BinaryIO] = {}


@contextmanager
def _temp_file_beside(target: Path) -> Iterator[tuple[Path, BinaryIO]]:
    """A new file beside `target`, which is removed after the block unless it has been renamed."""
    if target.is_dir():
        raise IsADirectoryError
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError
    # In the same folder, because a rename is atomic only within one file system.
    temp_path = target.parent / f".{secrets.token_hex(6)}.part"
    with _rename_lock:
        file = _temp_files[temp_path] = temp_path.open("xb")
    try:
        yield temp_path, file
    finally:
        _remove(temp_path, file)
        del _temp_files[temp_path]


def remove_temp_files() -> None:
    """Call before exiting without waiting for writers. No more temporary files can be created."""
    _rename_lock.acquire()
    for temp_path, file in _temp_files.copy().items():
        _remove(temp_path, file)


def _remove(temp_path: Path, file: BinaryIO) -> None:
    # Windows removes no file that is open.
    with suppress(OSError):
        file.close()
    with suppress(OSError):
        temp_path.unlink()


def _sync_and_close(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
    file.close()


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A temporary file to write to, which replaces `path` only if the block raises nothing."""
    target = Path(os.path.realpath(path))
    try:
        with _temp_file_beside(target) as (temp_path, file):
            yield file
            _sync_and_close(file)
            # Memory sticks and some network drives keep no modes.
            with suppress(OSError):
                shutil.copymode(target, temp_path)
            temp_path.replace(target)
    except OSError as error:
        raise _cannot_write(path, error) from error


def write_bytes(path: Path, content: bytes) -> None:
    with atomic_write(path) as file:
        file.write(content)


def write_all_or_none(paths: Sequence[Path], contents: Iterable[bytes]) -> None:
    """Holds one content at a time. Whatever `contents` raises leaves the earlier files as they were."""
    targets = {path: Path(os.path.realpath(path)) for path in paths}
    temp_paths: dict[Path, Path] = {}
    try:
        with ExitStack() as stack:
            for path, content in zip(paths, contents, strict=True):
                temp_paths[path], file = stack.enter_context(_temp_file_beside(targets[path]))
                file.write(content)
                _sync_and_close(file)
            stack.enter_context(_rename_lock)
            with ExitStack() as undo:
                for path, target in targets.items():
                    if target.exists():
                        earlier = target.replace(temp_paths[path].with_suffix(".old"))
                        undo.callback(earlier.replace, target)
                    temp_paths[path].replace(target)
                    undo.callback(target.unlink)
                undo.pop_all()
            for temp_path in temp_paths.values():
                with suppress(OSError):
                    temp_path.with_suffix(".old").unlink()
    except OSError as error:
        raise _cannot_write(path, error) from error


def _cannot_write(path: Path, error: OSError) -> Problem:
    return Problem("Cannot write {path}: {reason}.", path=path, reason=reason_for(error))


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
