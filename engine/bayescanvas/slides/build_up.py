"""A figure built up over several slides: points, ellipses, regions, and the Bayes boundary."""

import dataclasses
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Chart, Dots, Figure
from bayescanvas.plot.export.saving import FigureSeries
from bayescanvas.scene.edits.figure_text import set_wording
from bayescanvas.scene.layers import POPULATION_LAYERS
from bayescanvas.scene.model import Explanation, LayerName, Scene
from bayescanvas.slides.slide import freeze_view, layout_template, match_axes, slide_figure


def build_up(scene: Scene, size: str = "slide-16-9") -> FigureSeries:
    stages = _stages(freeze_view(scene))
    like = layout_template([slide_figure(stages[-1], size)])

    def page(stage: Scene) -> Figure:
        return match_axes(like, slide_figure(stage, size))

    pages: list[Callable[[], Figure]] = [partial(page, stage) for stage in stages]
    if scene.view.on_a_line and len(Analysis(scene).training.x):
        pages[0] = lambda: page(stages[0]).map_charts(_rug_only)
    return FigureSeries(tuple(pages), like)


def _rug_only(chart: Chart) -> Chart:
    """Keeps only the rug, since a line view draws its fitted curves whatever layers are on."""
    marks = tuple(mark for mark in chart.marks if isinstance(mark, Dots))
    legend = tuple(key for key in chart.legend if key.marker)
    return dataclasses.replace(chart, marks=marks, legend=legend)


def _stages(scene: Scene) -> list[Scene]:
    """A stage with nothing to add is left out. The scene's other layers come in with the regions."""
    analysis = Analysis(scene)
    has_points, known = len(analysis.training.x) > 0, analysis.populations is not None
    if not (has_points or known):
        raise Problem("A series needs points or known populations.")
    # The early slides hide everything that shows a rule.
    early = replace(
        set_wording(scene, summary=False), probe=None, drawing=None, cuts=None, explanation=Explanation()
    )
    layers: frozenset[LayerName] = scene.layers & {"test", "weighted"} | {"points"}
    stages = [replace(early, layers=layers)] if has_points else []
    layers |= scene.layers & {"densities"}
    layers |= {"ellipses"} if has_points else {"populations"}
    # The small panels of pairs draw neither ellipses nor a Bayes boundary.
    if scene.view.kind != "pairs":
        stages.append(replace(early, layers=layers))
    if analysis.model or known:
        layers |= scene.layers - POPULATION_LAYERS | {"regions", "boundary"}
        stages.append(replace(scene, layers=layers))
    if known and scene.view.kind != "pairs":
        stages.append(replace(scene, layers=layers | scene.layers | {"bayes"}))
    return stages
