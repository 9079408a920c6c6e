"""Writing that either finishes or leaves the earlier file as it was."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from bayescanvas.language import Message, msg
from bayescanvas.problems import Problem


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write to, which takes the place of `path` only once the block has ended well."""
    target = Path(os.path.realpath(path))
    # In the same folder, because a rename is atomic only within one file system.
    draft = target.parent / f".{secrets.token_hex(6)}.part"
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        # Memory sticks and some network drives keep no modes.
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise Problem(msg("Cannot write {path}: {reason}.", path=path, reason=reason_for(error))) from error
    finally:
        with suppress(OSError):
            draft.unlink()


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
