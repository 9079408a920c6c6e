"""Writes several files atomically: either all of them are replaced, or none is."""

import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.io.atomic import reason_for, rename_lock, sync_and_close, temp_file_beside


def write_all_or_none(paths: Sequence[Path], contents: Iterable[bytes]) -> None:
    """Holds one content at a time. Whatever `contents` raises leaves the earlier files as they were."""
    targets = {path: Path(os.path.realpath(path)) for path in paths}
    temp_paths: dict[Path, Path] = {}
    try:
        with ExitStack() as stack:
            for path, content in zip(paths, contents, strict=True):
                temp_paths[path], file = stack.enter_context(temp_file_beside(targets[path]))
                file.write(content)
                sync_and_close(file)
            stack.enter_context(rename_lock)
            with ExitStack() as undo:
                for path, target in targets.items():
                    if target.exists():
                        earlier = target.replace(temp_paths[path].with_suffix(".old"))
                        undo.callback(earlier.replace, target)
                    temp_paths[path].replace(target)
                    undo.callback(target.unlink)
                undo.pop_all()
            for draft in temp_paths.values():
                with suppress(OSError):
                    draft.with_suffix(".old").unlink()
    except OSError as error:
        raise Problem(msg("Cannot write {path}: {reason}.", path=path, reason=reason_for(error))) from error
