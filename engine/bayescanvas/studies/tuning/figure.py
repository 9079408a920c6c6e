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
    Dash,
    Figure,
    Label,
)
from bayescanvas.scene.model import Scene
from bayescanvas.studies.chart_builder import LEFT_OUT_COLOUR, TEST_COLOUR, TRUE_COLOUR, ChartBuilder
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.tuning.computation import TuningCurve, iter_tuning_curve
from bayescanvas.views.score_text import cost_text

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
    left_out = heights.get("left_out", np.empty(0))
    low, high = np.maximum(left_out - errors, 0), left_out + errors
    reach = np.concatenate([np.array([curve.bayes], float), high, *heights.values()])
    top = 1.08 * (float(np.nan_to_num(reach).max()) or 1.0)
    parameter = curve.parameter
    x = Axis(_x_range(curve), str(parameter.axis_label or parameter.label), parameter.log)
    chart = ChartBuilder(x, Axis((0.0, top), tr("ECM")))
    chart.marks += _band(values, low, high)
    for key, height in heights.items():
        colour, dash, width = _LOOKS[key]
        chart.line(np.column_stack([values, height]), colour, width, dash, _title(curve, key))
    if curve.bayes is not None:
        chart.hline(curve.bayes, INK, 1.4, "dashed", tr("Bayes floor"))
    if curve.present is not None:
        if curve.present > 0 or not parameter.log:
            chart.vline(curve.present, INK, 1.2)
        chart.marks.append(_present_label(curve, curve.present, top))
    if curve.best is not None:
        scale = Analysis(scene).loss.baseline
        least = float(heights["left_out"][curve.values.index(curve.best)])
        text = tr("Best: {value} (ECM {ecm})", value=curve.best, ecm=cost_text(least, scale))
        chart.dot((curve.best, least), LEFT_OUT_COLOUR, "star", 18, text)
        if "test" in heights and not np.isnan(heights["test"]).all():
            at = int(np.nanargmin(heights["test"]))
            value, least = curve.values[at], float(heights["test"][at])
            text = tr("Test minimum: {value} (ECM {ecm})", value=value, ecm=cost_text(least, scale))
            chart.dot((value, least), TEST_COLOUR, "circle", 12, text, hollow=True)
    gap = tr("The curve has a gap. {reason}", reason=curve.gap.message) if curve.gap else ""
    return Figure((chart.build(),), caption=gap)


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
    upper, lower = np.column_stack([values, high]), np.column_stack([values, low])
    return [Area(np.vstack([lower[r], upper[r[::-1]]]), LEFT_OUT_COLOUR, 0.15) for r in runs if len(r) > 1]
