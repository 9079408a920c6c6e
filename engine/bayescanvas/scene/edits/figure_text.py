"""Edits of the figure's title, caption, axis labels and legend text."""

from typing import Any

from msgspec.structs import replace

from bayescanvas.scene.model import Scene


def set_wording(scene: Scene, /, **fields: Any) -> Scene:
    return replace(scene, wording=replace(scene.wording, **fields))


def set_legend_name(scene: Scene, entry: str, words: str) -> Scene:
    """`entry` is a class's name, or another entry's automatic words. Empty `words` bring those back."""
    names = {**dict(scene.wording.legend_names), entry: words}
    return set_wording(scene, legend_names=tuple(pair for pair in names.items() if pair[1]))
