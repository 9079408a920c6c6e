"""Writing several files so that either all of them take their places, or none does."""

import os
import secrets
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from bayescanvas.files.atomic import reason_for
from bayescanvas.language import msg
from bayescanvas.problems import Problem


def write_together(paths: Sequence[Path], contents: Iterable[bytes]) -> None:
    """Holds one content at a time. Whatever `contents` raises leaves the earlier files as they were."""
    targets = {path: Path(os.path.realpath(path)) for path in paths}
    drafts = {path: target.parent / f".{secrets.token_hex(6)}.part" for path, target in targets.items()}
    try:
        for path, content in zip(paths, contents, strict=True):
            _write_draft(drafts[path], targets[path], content)
        with ExitStack() as undo:
            for path, target in targets.items():
                if target.exists():
                    earlier = target.replace(drafts[path].with_suffix(".old"))
                    undo.callback(earlier.replace, target)
                drafts[path].replace(target)
                undo.callback(target.unlink)
            undo.pop_all()
    except OSError as error:
        raise Problem(msg("Cannot write {path}: {reason}.", path=path, reason=reason_for(error))) from error
    finally:
        _remove(drafts.values())
    _remove(draft.with_suffix(".old") for draft in drafts.values())


def _write_draft(draft: Path, target: Path, content: bytes) -> None:
    if target.is_dir():
        raise IsADirectoryError
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
