"""Edits of the Compare tab's settings."""

from msgspec.structs import replace

from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.model import Scene


def set_compared(scene: Scene, method: str, compared: bool) -> Scene:
    names = tuple(
        name for name in METHODS if (compared if name == method else name in scene.studies.compared)
    )
    return replace(scene, studies=replace(scene.studies, compared=names))
