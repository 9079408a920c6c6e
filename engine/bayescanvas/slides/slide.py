"""A scene's figure, sized and captioned for export."""

from dataclasses import replace

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export import SIZES, plot_aspect
from bayescanvas.scene.edits.figure_text import set_wording
from bayescanvas.scene.model import Scene
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.captions import summary
from bayescanvas.views.labels import class_legend, slice_sentence, view_sentence
from bayescanvas.views.user_text import DefaultLabels, default_labels

_REGION_PIXELS_ACROSS = 1400


def slide_figure(scene: Scene, size: str = "slide-16-9") -> Figure:
    """`size` is a key of SIZES."""
    wording = scene.wording
    figure = _canvas_figure(scene, size)
    details = [view_sentence(scene), slice_sentence(scene), summary(scene) if wording.summary else ""]
    caption = wording.caption.strip()
    # The user's words need not end in a full stop.
    if caption[-1:].isalnum() and any(details):
        caption += "."
    return replace(figure, caption=" ".join(filter(None, [caption, *details])))


def slide_labels(scene: Scene, size: str = "slide-16-9") -> DefaultLabels:
    """The labels and legend entries that the scene's wording can replace."""
    plain = set_wording(scene, x_label="", y_label="", legend=True, legend_names=())
    own = default_labels(_canvas_figure(plain, size))
    of_classes = {key.text for winners in (None, ()) for key in class_legend(plain, winners)}
    legend = (*scene.class_names, *(entry for entry in own.legend if entry not in of_classes))
    return DefaultLabels(legend=legend) if scene.view.kind == "pairs" else replace(own, legend=legend)


def _canvas_figure(scene: Scene, size: str) -> Figure:
    height = round(_REGION_PIXELS_ACROSS / plot_aspect(SIZES[size]))
    frame = canvas_frame(scene, (_REGION_PIXELS_ACROSS, height))
    if not frame.figure.cells:
        raise Problem(frame.notes[0].message if frame.notes else msg("There is nothing to draw."))
    return frame.figure
