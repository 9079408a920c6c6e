"""The list of pictures: every function under `@picture` in a module of `pages`."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

IMAGES = Path(__file__).parents[2] / "docs" / "images"


@dataclass(frozen=True)
class Picture:
    file_name: str
    draw: Callable


_pictures = {}


def picture(file_name):
    """Registers a function that takes a `PictureUser` and returns a widget, a QImage or a file's bytes."""

    def register(draw):
        name = Path(file_name).stem
        assert name not in _pictures, f"two pictures are named {name}"
        _pictures[name] = Picture(file_name, draw)
        return draw

    return register


def all_pictures():
    for module in pkgutil.iter_modules([str(Path(__file__).with_name("pages"))]):
        import_module(f"tests.pictures.pages.{module.name}")
    return _pictures
