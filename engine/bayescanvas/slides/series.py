"""Series of slides: a figure built up layer by layer, or one number of a scene swept through a range."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from msgspec import structs

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.quantities import quantities
from bayescanvas.core.language import number
from bayescanvas.core.limits import MAX_MAGNITUDE
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import steps
from bayescanvas.plot.description import CalloutGroup, Chart, Dots, Figure, Mark
from bayescanvas.plot.export.saving import FigureSeries
from bayescanvas.scene import edits
from bayescanvas.scene.edits import set_wording
from bayescanvas.scene.layers import POPULATION_LAYERS
from bayescanvas.scene.model import Explanation, LayerName, Scene
from bayescanvas.slides.slide import freeze_view, layout_template, match_axes, slide_figure
from bayescanvas.views.captions import ecm_text

MAX_FRAMES = 200
_MAX_DIGITS = 12
# How far a value may be moved to make it round, as a share of one step.
_ROUNDING = 0.2


def build_up(scene: Scene, size: str = "slide-16-9") -> FigureSeries:
    """Points, then ellipses, regions, and the Bayes boundary."""
    stages = _stages(freeze_view(scene, size))
    like = layout_template([slide_figure(stages[-1], size)])

    def page(stage: Scene) -> Figure:
        return _with_clutter_of(like, match_axes(like, slide_figure(stage, size)))

    pages: list[Callable[[], Figure]] = [partial(page, stage) for stage in stages]
    if scene.view.on_a_line and len(Analysis(scene).training.x):
        pages[0] = lambda: page(stages[0]).map_charts(_rug_only)
    return FigureSeries(tuple(pages), like)


def _with_clutter_of(like: Figure, figure: Figure) -> Figure:
    """Annotations keep clear of what the last slide draws, so that they stay put as it is added."""
    last = [mark for chart in like.charts for mark in chart.marks if isinstance(mark, CalloutGroup)]

    def changed(mark: Mark) -> Mark:
        if last and isinstance(mark, CalloutGroup) and (mark.x, mark.y) == (last[0].x, last[0].y):
            return replace(mark, clutter=last[0].clutter)
        return mark

    return figure.map_charts(lambda chart: replace(chart, marks=tuple(map(changed, chart.marks))))


def _rug_only(chart: Chart) -> Chart:
    """Keeps only the rug, since a line view draws its fitted curves whatever layers are on."""
    marks = tuple(mark for mark in chart.marks if isinstance(mark, Dots))
    legend = tuple(key for key in chart.legend if key.marker)
    return replace(chart, marks=marks, legend=legend)


def _stages(scene: Scene) -> list[Scene]:
    """A stage with nothing to add is left out. The scene's other layers come in with the regions."""
    analysis = Analysis(scene)
    has_points, known = len(analysis.training.x) > 0, analysis.populations is not None
    if not (has_points or known):
        raise Problem("A series needs points or known populations.")
    # The early slides hide everything that shows a rule.
    early = structs.replace(
        set_wording(scene, summary=False),
        probe=None,
        drawing=None,
        cuts=None,
        explanation=Explanation(),
        annotations=(),
    )
    layers: frozenset[LayerName] = scene.layers & {"test", "weighted"} | {"points"}
    stages = [structs.replace(early, layers=layers)] if has_points else []
    layers |= scene.layers & {"densities"}
    layers |= {"ellipses"} if has_points else {"populations"}
    # The small panels of pairs draw neither ellipses nor a Bayes boundary.
    if scene.view.kind != "pairs":
        stages.append(structs.replace(early, layers=layers))
    if analysis.model or known:
        layers |= scene.layers - POPULATION_LAYERS | {"regions", "boundary"}
        stages.append(structs.replace(scene, layers=layers))
    if known and scene.view.kind != "pairs":
        stages.append(structs.replace(scene, layers=layers | scene.layers | {"bayes"}))
    return stages


@dataclass(frozen=True)
class ParameterSweep:
    """`quantity` is a key of `quantities(scene)`. `start` may be the greater end."""

    quantity: str
    start: float
    stop: float
    frames: int = 25
    log: bool = False


def sweep_series(scene: Scene, sweep: ParameterSweep, size: str = "slide-16-9") -> FigureSeries:
    offered = quantities(scene)
    if not offered:
        raise Problem("A series needs points or known populations.")
    if sweep.quantity not in offered:
        raise Problem("“{name}” cannot be swept in this scene.", name=sweep.quantity)
    quantity = offered[sweep.quantity]
    values = sweep_values(sweep, quantity.integer)
    greatest = max(values)
    # Trying both ends now refuses a bad range before any work is done.
    quantity.apply(scene, min(values), greatest)
    view = freeze_view(quantity.apply(scene, greatest, greatest), size).view
    still = edits.set_view(scene, x=view.x, y=view.y, held=view.held)

    def frame(value: float, spare: str = "") -> Figure:
        changed = quantity.apply(still, value, greatest)
        setting = f"{quantity.title} = {number(value, _MAX_DIGITS)}{spare}"
        parts = (setting, ecm_text(Analysis(changed), spread=False))
        figure, label = slide_figure(changed, size), "   ·   ".join(filter(None, parts))
        if figure.single_chart:
            return figure.map_charts(partial(replace, title=label))
        return replace(figure, title=f"{figure.title}\n{label}".strip())

    def page(value: float) -> Figure:
        return match_axes(like, frame(value))

    # A value between the ends may have more digits than either.
    like = layout_template([frame(value, "0000") for value in steps((values[-1], values[0]))])
    return FigureSeries(tuple(partial(page, value) for value in values), like)


def end_warnings(scene: Scene, sweep: ParameterSweep) -> list[Note]:
    """What the fits warn of at the two ends of a sweep, which is where a setting goes too far."""
    quantity, ends = quantities(scene)[sweep.quantity], (sweep.start, sweep.stop)
    fits = (Analysis(quantity.apply(scene, end, max(ends))) for end in ends if len(scene.points))
    return list({str(note): note for each in fits for note in each.notes}.values())


def sweep_values(sweep: ParameterSweep, integer: bool) -> list[float]:
    """Round numbers, so that a frame's label is the very value in use. No whole number comes twice."""
    ends = (sweep.start, sweep.stop)
    if not 2 <= sweep.frames <= MAX_FRAMES:
        raise Problem("A sweep needs from 2 to {most} frames.", most=MAX_FRAMES)
    if sweep.start == sweep.stop or not all(abs(end) <= MAX_MAGNITUDE for end in ends):
        raise Problem("A sweep must run between two different numbers within ±{limit}.", limit=MAX_MAGNITUDE)
    if sweep.log and min(ends) <= 0:
        raise Problem("On a log scale, both ends of the sweep must be above 0.")
    exact = np.geomspace(*ends, sweep.frames) if sweep.log else np.linspace(*ends, sweep.frames)
    if integer:
        if fractions := [end for end in ends if end % 1]:
            raise Problem("“{text}” is not a whole number.", text=number(fractions[0], _MAX_DIGITS))
        return list(dict.fromkeys(round(value) for value in exact.tolist()))
    inner = zip(exact[1:-1].tolist(), np.abs(np.gradient(exact))[1:-1].tolist(), strict=True)
    rounded = (_rounded(value, _ROUNDING * step) for value, step in inner)
    return [float(sweep.start), *rounded, float(sweep.stop)]


def _rounded(value: float, slack: float) -> float:
    shorter = (float(f"{value:.{digits}g}") for digits in range(2, _MAX_DIGITS))
    return next((short for short in shorter if abs(short - value) <= slack), value)
