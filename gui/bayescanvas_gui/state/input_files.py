"""The tables, figures and lessons that the user has opened, which no save may replace unawares.

They are kept in the settings, so they are known to every window, and on another day.
"""

import os
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSettings

from bayescanvas.io.tracked_file import same_file

_MOST_INPUTS = 500


def add_input(path: Path) -> None:
    _store(list(dict.fromkeys([Path(os.path.realpath(path)), *_inputs()]))[:_MOST_INPUTS])


def forget_input(path: Path) -> None:
    gone = _matches(path)
    _store([each for each in _inputs() if each not in gone])


def is_input(path: Path) -> bool:
    return bool(_matches(path))


def unused_name(folder: Path, name: str) -> str:
    """`name`, numbered if need be, so that it is that of no input and of no file in `folder`."""
    taken, stem, suffix = {path.name.casefold() for path in _inputs()}, Path(name).stem, Path(name).suffix
    names = (f"{stem} ({number}){suffix}" if number > 1 else name for number in count(1))
    return next(each for each in names if each.casefold() not in taken and not os.path.lexists(folder / each))


def _matches(path: Path) -> list[Path]:
    # Names first, since asking an absent network drive about a file can take long.
    name = Path(os.path.realpath(path)).name.casefold()
    return [each for each in _inputs() if each.name.casefold() == name and same_file(each, path)]


def _inputs() -> list[Path]:
    stored = QSettings().value("inputs", "")
    return [Path(line) for line in stored.splitlines()] if isinstance(stored, str) else []


def _store(paths: list[Path]) -> None:
    QSettings().setValue("inputs", "\n".join(map(str, paths)))
