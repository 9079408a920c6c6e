"""Figure of a tuning curve."""

from collections.abc import Iterator

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import TITLES
from bayescanvas.core.arrays import Floats, Range
from bayescanvas.core.language import tr
from bayescanvas.plot.description import (
    INK,
    MUTED,
    Area,
    Axis,
    Chart,
    Dash,
    Dots,
    Figure,
    Label,
    LegendEntry,
    Lines,
    Mark,
)
from bayescanvas.scene.model import Scene
from bayescanvas.studies.compare.computation import cost_scale
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.tuning.computation import TuningCurve, iter_tuning_curve
from bayescanvas.views.score_text import cost_text

# Apart from the first classes' colours, and told apart by their dashes in print.
LEFT_OUT_COLOUR, TEST_COLOUR, TRUE_COLOUR = "#5b3fb5", "#c98500", "#c2255c"
_LOOKS: dict[str, tuple[str, Dash, float]] = {
    "apparent": (MUTED, "dotted", 2.0),
    "left_out": (LEFT_OUT_COLOUR, "solid", 2.4),
    "test": (TEST_COLOUR, "dash-dot", 2.0),
    "true": (TRUE_COLOUR, "long-dash", 2.0),
}


def iter_results(scene: Scene) -> Iterator[StudyResult[TuningCurve]]:
    for curve in iter_tuning_curve(Analysis(scene)):
        yield StudyResult(scene, _figure(scene, curve), curve)


def _figure(scene: Scene, curve: TuningCurve) -> Figure:
    values = np.array(curve.values, float)
    heights = {key: np.array(curve.ecm(key), float) for key in curve.estimates}
    errors = np.array([each and each.standard_error for each in curve.estimates.get("left_out", ())], float)
    marks: list[Mark] = []
    keys: list[LegendEntry] = []
    reach = [np.array([curve.bayes], float), *heights.values()]
    if "left_out" in heights:
        low, high = np.maximum(heights["left_out"] - errors, 0), heights["left_out"] + errors
        marks += _band(values, low, high)
        reach.append(high)
    x, y = _x_range(curve), (0.0, 1.08 * (float(np.nan_to_num(np.concatenate(reach)).max()) or 1.0))
    for key, height in heights.items():
        colour, dash, width = _LOOKS[key]
        marks.append(Lines(np.column_stack([values, height]), colour, width, dash))
        keys.append(LegendEntry(_title(curve, key), colour, dash=dash))
    if curve.bayes is not None:
        marks.append(Lines(np.array([[x[0], curve.bayes], [x[1], curve.bayes]]), INK, 1.4, "dashed"))
        keys.append(LegendEntry(tr("Bayes floor"), INK, dash="dashed"))
    if curve.present is not None:
        if curve.present > 0 or not curve.parameter.log:
            marks.append(Lines(np.array([[curve.present, y[0]], [curve.present, y[1]]], float), INK, 1.2))
        marks.append(_present_label(curve, curve.present, y[1]))
    if curve.best is not None:
        scale = cost_scale(Analysis(scene))
        least = float(heights["left_out"][curve.values.index(curve.best)])
        marks.append(Dots(np.array([[curve.best, least]]), LEFT_OUT_COLOUR, "star", 18))
        best = tr("Best: {value} (ECM {ecm})", value=curve.best, ecm=cost_text(least, scale))
        keys.append(LegendEntry(best, LEFT_OUT_COLOUR, "star"))
        if "test" in heights and not np.isnan(heights["test"]).all():
            at = int(np.nanargmin(heights["test"]))
            value, least = curve.values[at], float(heights["test"][at])
            marks.append(Dots(np.array([[value, least]]), TEST_COLOUR, "circle", 12, hollow=True))
            text = tr("Test minimum: {value} (ECM {ecm})", value=value, ecm=cost_text(least, scale))
            keys.append(LegendEntry(text, TEST_COLOUR, "circle", hollow=True))
    name = str(curve.parameter.axis_label or curve.parameter.label)
    chart = Chart(Axis(x, name, curve.parameter.log), Axis(y, tr("ECM")), tuple(marks), tuple(keys))
    gap = tr("The curve has a gap. {reason}", reason=curve.gap.message) if curve.gap else ""
    return Figure((chart,), caption=gap)


def _title(curve: TuningCurve, key: str) -> str:
    rough = "≈ " * any(each.approximate for each in curve.estimates[key] if each)
    if key == "left_out":
        return rough + tr("{estimate} ± 1 s.e.", estimate=TITLES[curve.headline])
    return rough + str(TITLES[key])


def _present_label(curve: TuningCurve, present: float, top: float) -> Label:
    """The "In use" label: beside its line where there is room, or at the end nearest the value."""
    values = curve.values
    on_the_right = present > values[len(values) * 3 // 4]
    place = min(max(present, values[0]), values[-1])
    return Label(
        (place, top), tr("In use: {value}", value=present), anchor=(1.05 if on_the_right else -0.05, 1.1)
    )


def _x_range(curve: TuningCurve) -> Range:
    """With a margin, so that a mark on the first or last value is whole."""
    low, high = curve.values[0], curve.values[-1]
    if curve.parameter.log:
        factor = (high / low) ** 0.02 if high > low else 2
        return low / factor, high * factor
    return low - 0.02 * (high - low), high + 0.02 * (high - low)


def _band(values: Floats, low: Floats, high: Floats) -> list[Area]:
    """One piece for each stretch between gaps."""
    known = np.flatnonzero(~np.isnan(low))
    runs = np.split(known, np.flatnonzero(np.diff(known) > 1) + 1)
    return [
        Area(
            np.column_stack([np.r_[values[run], values[run[::-1]]], np.r_[low[run], high[run[::-1]]]]),
            LEFT_OUT_COLOUR,
            0.15,
        )
        for run in runs
        if len(run) > 1
    ]
