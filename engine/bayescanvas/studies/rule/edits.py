"""Edits of the probe, and of what the Rule tab explains."""

import numpy as np
from msgspec.structs import replace

from bayescanvas.core.arrays import Floats
from bayescanvas.core.limits import MAX_MAGNITUDE
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_numbers
from bayescanvas.scene.edits import set_range, set_view
from bayescanvas.scene.model import Scene, Term


def set_probe(scene: Scene, place: tuple[float, float] | None) -> Scene:
    """`place` is in view coordinates; None removes the probe."""
    if place is None:
        return replace(scene, probe=None)
    x, y = (min(max(float(value), -MAX_MAGNITUDE), MAX_MAGNITUDE) for value in place)
    return replace(scene, probe=(x, 0.0 if scene.view.on_a_line else y))


def set_item(scene: Scene, item: Floats) -> Scene:
    """Puts the probe at an item of the model's features, and brings it into view.

    A place in a projection is not the whole item, so such a view becomes the slice through it.
    """
    if not (np.abs(item) <= MAX_MAGNITUDE).all():
        raise Problem("Every value of the item must be given, and be within ±{limit}.", limit=MAX_MAGNITUDE)
    if len(scene.features) == 1:
        scene = set_view(scene, kind="line")
    elif not scene.view.paintable:
        scene = set_view(scene, kind="slice", held=tuple(item.tolist()))
        item = item[list(scene.view.axes)]
    spans = scene.view.x, scene.view.y
    if any(span and not span[0] < value < span[1] for span, value in zip(spans, item, strict=False)):
        scene = set_range(scene, None, None)
    return set_probe(scene, (item[0], item[-1]))


def send_new_item(scene: Scene, row: int) -> Scene:
    return set_item(scene, scene.new_items.columns(scene.model_features)[row])


def typed_item(scene: Scene) -> Floats | None:
    """The inverse of `set_item`. None also where the probe's item depends on the points."""
    view, probe = scene.view, scene.probe
    if probe is None or not (view.paintable or (view.kind == "slice" and view.held)):
        return None
    if view.paintable:
        return np.array(probe[: len(scene.model_features)])
    item = np.array(view.held)
    item[list(view.axes)] = probe
    return item


def type_item(scene: Scene, text: str) -> Scene:
    """No text removes the probe."""
    if not text.strip():
        return set_probe(scene, None)
    return set_item(scene, np.array(parse_numbers(text, len(scene.model_features))))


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
