"""A scene's figure, sized and captioned for export, and the axes that a series of slides shares."""

from collections.abc import Sequence
from dataclasses import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.sizes import SIZES, plot_aspect
from bayescanvas.scene import edits
from bayescanvas.scene.edits import set_wording
from bayescanvas.scene.model import Scene
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.captions import summary
from bayescanvas.views.labels import (
    DefaultLabels,
    class_legend,
    default_labels,
    slice_sentence,
    view_sentence,
)
from bayescanvas.views.line.rescaling import with_y_range
from bayescanvas.views.viewport import default_ranges, ranges_for_page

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
    frame = canvas_frame(_framed(scene, size), _plot_pixels(size))
    if not frame.figure.cells:
        raise Problem(frame.notes[0].message if frame.notes else msg("There is nothing to draw."))
    return frame.figure


def _plot_pixels(size: str) -> tuple[int, int]:
    return _REGION_PIXELS_ACROSS, round(_REGION_PIXELS_ACROSS / plot_aspect(SIZES[size]))


def _framed(scene: Scene, size: str) -> Scene:
    width, height = _plot_pixels(size)
    ranges = ranges_for_page(scene, width / height)
    return edits.set_range(scene, *ranges) if ranges else scene


def freeze_view(scene: Scene, size: str) -> Scene:
    """The scene with explicit ranges and slice values, so that they no longer follow the points."""
    if scene.view.kind == "pairs":
        return scene
    analysis = Analysis(scene)
    if scene.view.kind == "slice" and not scene.view.held:
        scene = edits.set_view(scene, held=tuple(analysis.centre.tolist()))
    return _framed(edits.set_range(scene, *default_ranges(analysis)), size)


def layout_template(figures: Sequence[Figure]) -> Figure:
    """The last figure, with room for the others' text and, on a line, for their highest curves."""
    like = replace(figures[-1], caption=max((figure.caption for figure in figures), key=len))
    charts = [chart for figure in figures if (chart := figure.single_chart)]
    if not charts:
        return like
    heights = (min(chart.y.range[0] for chart in charts), max(chart.y.range[1] for chart in charts))
    legend = max((chart.legend for chart in charts), key=lambda keys: sum(len(key.text) + 4 for key in keys))
    title = max((chart.title for chart in charts), key=len)
    last = charts[-1]
    return replace(like, cells=(replace(last, y=replace(last.y, range=heights), legend=legend, title=title),))


def match_axes(like: Figure, figure: Figure) -> Figure:
    """`figure` on the y range of `like`. Only a line view needs it, as its y range follows its curves."""
    chart, model = figure.single_chart, like.single_chart
    if chart is None or model is None or chart.y == model.y:
        return figure
    return replace(figure, cells=(replace(with_y_range(chart, model.y.range), y=model.y),))
