"""Edits of a rule that is set by cuts on the line."""

import math

from msgspec.structs import replace

from bayescanvas.scene.model import Cuts, Scene


def set_cuts(scene: Scene, cuts: Cuts | None) -> Scene:
    """The cuts take the place of any painted regions. None goes back to the fitted or the Bayes rule."""
    return replace(scene, cuts=cuts, drawing=None)


def move_cut(scene: Scene, cuts: Cuts, index: int, to: float) -> Scene:
    """`cuts`, with one moved no further than its neighbours. Between coins' counts it snaps to halfway."""
    if scene.has_populations and scene.classes[0].population[0].kind == "coin":
        to = math.floor(to) + 0.5
    edges = (-math.inf, *cuts.at, math.inf)
    at = min(max(float(to), edges[index]), edges[index + 2])
    return set_cuts(scene, replace(cuts, at=(*cuts.at[:index], at, *cuts.at[index + 1 :])))
