"""Writing several files so that either all of them take their places, or none does."""

import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from bayescanvas.files.atomic import drafting, placing, reason_for, seal
from bayescanvas.language import msg
from bayescanvas.problems import Problem


def write_together(paths: Sequence[Path], contents: Iterable[bytes]) -> None:
    """Holds one content at a time. Whatever `contents` raises leaves the earlier files as they were."""
    targets = {path: Path(os.path.realpath(path)) for path in paths}
    drafts: dict[Path, Path] = {}
    try:
        with ExitStack() as held:
            for path, content in zip(paths, contents, strict=True):
                drafts[path], file = held.enter_context(drafting(targets[path]))
                file.write(content)
                seal(file)
            held.enter_context(placing)
            with ExitStack() as undo:
                for path, target in targets.items():
                    if target.exists():
                        earlier = target.replace(drafts[path].with_suffix(".old"))
                        undo.callback(earlier.replace, target)
                    drafts[path].replace(target)
                    undo.callback(target.unlink)
                undo.pop_all()
            for draft in drafts.values():
                with suppress(OSError):
                    draft.with_suffix(".old").unlink()
    except OSError as error:
        raise Problem(msg("Cannot write {path}: {reason}.", path=path, reason=reason_for(error))) from error
