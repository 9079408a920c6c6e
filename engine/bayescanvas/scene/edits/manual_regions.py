"""Edits of the decision regions that the user paints by hand."""

from typing import Literal

from msgspec.structs import replace

from bayescanvas.core.problems import Problem
from bayescanvas.scene.model import Drawing, Scene, Stroke
from bayescanvas.theory.populations import NO_MARGINAL, Populations

Pair = tuple[float, float]


def start_drawing(scene: Scene, start: Literal["bayes", "blank"] = "bayes") -> Scene:
    """A drawing with no strokes, in place of any earlier one and of any cuts."""
    if not scene.has_populations:
        raise Problem("Beat Bayes needs known populations: set them up in the Populations tab.")
    if scene.view.kind == "pairs":
        raise Problem("Open one of the pairs to paint regions on it.")
    if Populations(scene.mixtures).marginal(scene.model_features) is None:
        raise Problem(NO_MARGINAL)
    return replace(scene, drawing=Drawing(start), cuts=None, layers=scene.layers | {"regions"})


def stop_drawing(scene: Scene) -> Scene:
    return replace(scene, drawing=None)


def begin_stroke(scene: Scene, label: int, radii: Pair, place: Pair) -> Scene:
    """A dab for one class. If there is no drawing yet, one starts from the Bayes regions."""
    drawing = scene.drawing or Drawing()
    strokes = (*drawing.strokes, Stroke(label, radii, (place,)))
    return replace(start_drawing(scene), drawing=replace(drawing, strokes=strokes))


def extend_stroke(scene: Scene, place: Pair) -> Scene:
    if scene.drawing is None or not scene.drawing.strokes:
        return scene
    *earlier, last = scene.drawing.strokes
    strokes = (*earlier, replace(last, path=(*last.path, place)))
    return replace(scene, drawing=replace(scene.drawing, strokes=strokes))
