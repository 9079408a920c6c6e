"""A scene's figure as it goes onto a page."""

from dataclasses import replace

from bayescanvas.figures.canvas import canvas_frame
from bayescanvas.figures.description import Figure
from bayescanvas.figures.export import SIZES, plot_aspect
from bayescanvas.figures.labels import view_sentence
from bayescanvas.problems import Problem
from bayescanvas.scene.model import Scene

_REGION_PIXELS_ACROSS = 1400


def slide_figure(scene: Scene, size: str = "slide-16-9") -> Figure:
    """`size` is a key of SIZES."""
    frame = canvas_frame(
        scene, (_REGION_PIXELS_ACROSS, round(_REGION_PIXELS_ACROSS / plot_aspect(SIZES[size])))
    )
    if not frame.figure.cells:
        raise Problem(frame.notes[0].message)
    return replace(
        frame.figure, caption=" ".join(filter(None, [scene.wording.caption, view_sentence(scene)]))
    )
