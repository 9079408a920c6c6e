"""Edits of the probe, and of what the Rule tab explains."""

from msgspec.structs import replace

from bayescanvas.core.limits import MAX_MAGNITUDE
from bayescanvas.scene.model import Scene, Term


def set_probe(scene: Scene, place: tuple[float, float] | None) -> Scene:
    """`place` is in view coordinates; None removes the probe."""
    if place is None:
        return replace(scene, probe=None)
    x, y = (min(max(float(value), -MAX_MAGNITUDE), MAX_MAGNITUDE) for value in place)
    return replace(scene, probe=(x, 0.0 if scene.view.on_a_line else y))


def set_term(scene: Scene, term: Term, on: bool) -> Scene:
    off = scene.explanation.terms_off
    return replace(
        scene, explanation=replace(scene.explanation, terms_off=off - {term} if on else off | {term})
    )


def set_pair_member(scene: Scene, side: int, index: int) -> Scene:
    """Choosing the class that is on the other side swaps the two."""
    own, other = scene.explanation.pair[side], scene.explanation.pair[1 - side]
    other = own if other == index else other
    return replace(
        scene, explanation=replace(scene.explanation, pair=(other, index) if side else (index, other))
    )


def set_of_truth(scene: Scene, of_truth: bool) -> Scene:
    return replace(scene, explanation=replace(scene.explanation, of_truth=of_truth))
