"""Builds the canvas's figure from a scene, for both the screen and export."""

from dataclasses import dataclass, replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats, Range
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.plot.description import Axis, Callout, Chart, Figure
from bayescanvas.plot.formulas import formula_problem
from bayescanvas.regions.plane import Grid
from bayescanvas.scene.model import Scene
from bayescanvas.views.labels import axis_labels, class_legend, marked_wording, with_legend, wording_problem
from bayescanvas.views.layers import points
from bayescanvas.views.layers.context import LayerContext, LayerOutput, draw_layers
from bayescanvas.views.layers.model import shown_partition
from bayescanvas.views.viewport import default_ranges, equal_aspect_ranges

DRAFT_COARSENESS, _LINE_DRAFT_COARSENESS = 8, 4


@dataclass(frozen=True, eq=False)
class CanvasFrame:
    """`home` is the rectangle that the scene asks for, before it is widened to keep one scale.

    `layers` are the chart's marks but for the points. `places` is n×2: where each point and test row is.
    """

    scene: Scene
    figure: Figure
    notes: tuple[Note, ...] = ()
    draft: bool = False
    home: tuple[Range, Range] | None = None
    layers: LayerOutput | None = None
    places: Floats | None = None

    @property
    def chart(self) -> Chart | None:
        """The chart of a view that has just one, and can be panned."""
        return self.figure.single_chart if self.home else None


def canvas_frame(scene: Scene, size: tuple[int, int], draft: bool = False) -> CanvasFrame:
    """The scene's view on axes of `size` pixels. What cannot be fitted or drawn becomes a note."""
    return analysis_frame(Analysis(scene), size, draft)


def analysis_frame(
    analysis: Analysis,
    size: tuple[int, int],
    draft: bool = False,
    context_type: type[LayerContext] = LayerContext,
) -> CanvasFrame:
    """The same for a caller that brings its own caches of fits and regions."""
    scene = analysis.scene
    if scene.view.kind == "pairs":
        from bayescanvas.views.pairs import pairs_figure

        figure = with_wording(pairs_figure(analysis, size, draft), scene)
        return CanvasFrame(scene, figure, _notes(analysis) + _formula_notes(scene, ()), draft)
    try:
        plane = analysis.plane
    except Problem as problem:
        return CanvasFrame(scene, Figure(()), (problem.note,))
    home = default_ranges(analysis)
    same_scale = scene.view.same_scale and not scene.view.on_a_line
    grid = Grid(*(equal_aspect_ranges(*home, size) if same_scale else home), *size)
    coarseness = _LINE_DRAFT_COARSENESS if scene.view.on_a_line else DRAFT_COARSENESS
    context = context_type(analysis, grid.coarser(coarseness) if draft else grid, draft)
    chart, layers = _line_chart(context) if scene.view.on_a_line else _plane_chart(context)
    if layers.callouts:
        from bayescanvas.views.layers.annotations import callout_group

        group = callout_group(chart, layers.callouts, scene)
        chart, layers.over = replace(chart, marks=(*chart.marks, group)), (*layers.over, group)
    places = (
        None
        if scene.view.kind == "features"
        else points.projected(scene.points, scene.test, analysis.features, plane)
    )
    figure = with_wording(Figure((chart,)), scene)
    notes = _notes(analysis) + layers.notes + _formula_notes(scene, layers.callouts)
    return CanvasFrame(scene, figure, notes, draft, home, layers, places)


def _plane_chart(context: LayerContext) -> tuple[Chart, LayerOutput]:
    scene, grid, layers = context.scene, context.grid, LayerOutput(draw_layers(context))
    x_label, y_label = axis_labels(scene)
    marks = layers.with_points(points.point_marks(context.analysis))
    legend = class_legend(scene, _visible_classes(context)) + layers.keys
    x, y = Axis(grid.x, x_label), Axis(grid.y, y_label)
    return Chart(x, y, marks, legend, same_scale=scene.view.same_scale), layers


def _line_chart(base: LayerContext) -> tuple[Chart, LayerOutput]:
    from bayescanvas.views.line import curves, cuts
    from bayescanvas.views.line.context import LineContext

    context = LineContext(base.analysis, base.grid, base.draft)
    layers, populations = LayerOutput(draw_layers(context)), context.analysis.populations
    x_label, y_label = axis_labels(context.scene)
    x = Axis(context.x, x_label, counts=populations is not None and populations.discrete)
    y = Axis(context.y, y_label or curves.default_y_label(context))
    legend = class_legend(context.scene, cuts.visible_classes(context)) + layers.keys
    return Chart(x, y, layers.under + layers.over, legend), layers


def _visible_classes(context: LayerContext) -> set[int] | None:
    scene = context.scene
    shown = scene.layers & {"regions", "boundary"} and not scene.drawing
    partition = shown_partition(context) if shown else None
    if partition is None:
        return None
    return {label for label in range(len(scene.classes)) if (partition.labels == label).any()}


def with_wording(figure: Figure, scene: Scene) -> Figure:
    wording = marked_wording(scene.wording)
    # The classes' legend entries already have the user's text.
    others = {entry: words for entry, words in wording.legend_names if entry not in scene.class_names}
    figure = with_legend(figure, others, wording.legend)
    return replace(figure, title=wording.title, caption=wording.caption)


def _formula_notes(scene: Scene, callouts: tuple[Callout, ...]) -> tuple[Note, ...]:
    """This typesets every formula, so the thread that paints them finds them in the cache."""
    problems = wording_problem(scene.wording), formula_problem(*(each.text for each in callouts))
    return tuple(problem.note for problem in problems if problem)


def _notes(analysis: Analysis) -> tuple[Note, ...]:
    scene, counts = analysis.scene, analysis.training.counts
    if analysis.populations and not counts.any():
        return ()
    if scene.has_only_densities:
        return (Note(msg("Densities at one item give no regions to draw. See the Solution tab.")),)
    if scene.view.paintable and not counts.any():
        return (Note(msg("Click to add points. Keys 1 to 9 pick the class, and the right button erases.")),)
    if scene.view.paintable and (counts > 0).sum() == 1:
        hint = msg("Now pick another class, on the left or with its number key, and add some of its points.")
        return (Note(hint),)
    return analysis.notes
