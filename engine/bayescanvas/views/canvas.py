"""Builds the canvas's figure from a scene, for both the screen and export."""

from dataclasses import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.plot.description import Axis, Chart, Figure
from bayescanvas.regions.plane import Grid
from bayescanvas.scene.model import Scene
from bayescanvas.views.frame import CanvasFrame
from bayescanvas.views.labels import axis_labels, class_legend
from bayescanvas.views.layers import points
from bayescanvas.views.layers.context import LayerContext, LayerOutput, draw_layers
from bayescanvas.views.layers.model import shown_partition
from bayescanvas.views.user_text import with_legend_names
from bayescanvas.views.viewport import default_ranges, equal_aspect_ranges

DRAFT_COARSENESS, _LINE_DRAFT_COARSENESS = 8, 4


def canvas_frame(scene: Scene, size: tuple[int, int], draft: bool = False) -> CanvasFrame:
    """The scene's view on axes of `size` pixels. What cannot be fitted or drawn becomes a note."""
    analysis = Analysis(scene)
    if scene.view.kind == "pairs":
        from bayescanvas.views.pairs import pairs_figure

        return CanvasFrame(
            scene, _with_wording(pairs_figure(analysis, size, draft), scene), _notes(analysis), draft
        )
    try:
        plane = analysis.plane
    except Problem as problem:
        return CanvasFrame(scene, Figure(()), (problem.note,))
    home = default_ranges(analysis)
    same_scale = scene.view.same_scale and not scene.view.on_a_line
    grid = Grid(*(equal_aspect_ranges(*home, size) if same_scale else home), *size)
    coarseness = _LINE_DRAFT_COARSENESS if scene.view.on_a_line else DRAFT_COARSENESS
    context = LayerContext(analysis, grid.coarser(coarseness) if draft else grid, draft)
    layers = None
    if scene.view.on_a_line:
        from bayescanvas.views.line.chart import line_chart

        chart, notes = line_chart(analysis, context.grid, draft)
    else:
        layers = draw_layers(context)
        chart, notes = _plane_chart(context, layers), layers.notes
    places = (
        None if scene.view.kind == "features" else points.projected(scene.points, analysis.features, plane)
    )
    return CanvasFrame(
        scene, _with_wording(Figure((chart,)), scene), _notes(analysis) + notes, draft, home, layers, places
    )


def _plane_chart(context: LayerContext, layers: LayerOutput) -> Chart:
    scene, grid = context.scene, context.grid
    x_label, y_label = axis_labels(scene)
    return Chart(
        Axis(grid.x, x_label),
        Axis(grid.y, y_label),
        (*layers.under, *points.point_marks(context.analysis), *layers.over),
        class_legend(scene, _visible_classes(context)) + layers.keys,
        same_scale=scene.view.same_scale,
    )


def _visible_classes(context: LayerContext) -> set[int] | None:
    scene = context.scene
    shown = scene.layers & {"regions", "boundary"} and not scene.drawing
    partition = shown_partition(context) if shown else None
    if partition is None:
        return None
    return {label for label in range(len(scene.classes)) if (partition.labels == label).any()}


def _with_wording(figure: Figure, scene: Scene) -> Figure:
    # The classes' legend entries already have the user's text.
    others = {entry: words for entry, words in scene.wording.legend_names if entry not in scene.class_names}
    cells = with_legend_names(figure, others).cells
    if not scene.wording.legend:
        cells = tuple(replace(cell, legend=()) if isinstance(cell, Chart) else cell for cell in cells)
    return replace(figure, cells=cells, title=scene.wording.title, caption=scene.wording.caption)


def _notes(analysis: Analysis) -> tuple[Note, ...]:
    scene, counts = analysis.scene, analysis.training.counts
    if analysis.populations and not counts.any():
        return ()
    if scene.view.paintable and not counts.any():
        return (Note(msg("Click to add points. Keys 1 to 9 pick the class, and the right button erases.")),)
    if scene.view.paintable and (counts > 0).sum() == 1:
        return (
            Note(
                msg("Now pick another class, on the left or with its number key, and add some of its points.")
            ),
        )
    return analysis.notes
