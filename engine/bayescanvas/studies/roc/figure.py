"""Figure of an ROC curve, with a table of its AUC and rates."""

from collections.abc import Iterator

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import fixed, msg, tr
from bayescanvas.plot.description import (
    INK,
    MUTED,
    Area,
    Axis,
    Dash,
    Figure,
    Label,
    TextTable,
)
from bayescanvas.scene.model import Scene
from bayescanvas.studies.chart_builder import LEFT_OUT_COLOUR, TEST_COLOUR, TRUE_COLOUR, ChartBuilder
from bayescanvas.studies.registry import Choice, StudyResult
from bayescanvas.studies.roc.computation import RocAnalysis, RocCurve, iter_roc

_RANGE = (-0.03, 1.03)
_MAX_VERTICES = 3000

POSITIVE_CLASS = Choice(
    "positive",
    msg("Positive class"),
    lambda scene: enumerate(scene.class_names),
    tooltip=msg("The class to detect. All the others count as negative."),
)
CHOICES = (POSITIVE_CLASS,)


def iter_results(scene: Scene) -> Iterator[StudyResult[RocAnalysis]]:
    for found in iter_roc(Analysis(scene)):
        yield StudyResult(scene, _figure(scene, found), found)


def _figure(scene: Scene, found: RocAnalysis) -> Figure:
    bayes = tr("Bayes rule"), tr("AUC of the Bayes rule")
    main = (tr("Left-out"), tr("Left-out AUC")) if found.fitted else bayes
    curves: list[tuple[RocCurve | None, tuple[str, str], str, Dash]] = [
        (found.curve, main, LEFT_OUT_COLOUR, "solid"),
        (found.true, (tr("True"), tr("True AUC")), TRUE_COLOUR, "long-dash"),
        (found.bayes, bayes, INK, "dashed"),
    ]
    false, true = tr("False positive rate"), tr("True positive rate")
    chart = ChartBuilder(Axis(_RANGE, false), Axis(_RANGE, true))
    chart.marks.append(Area(np.vstack([_thinned(found.curve), [1, 0]]), LEFT_OUT_COLOUR, 0.08))
    chart.line([[0, 0], [1, 1]], MUTED, 1.0, "dotted")
    rows, rough = [], "≈" * found.approximate
    for curve, (name, area_name), colour, dash in curves:
        if curve:
            chart.line(_thinned(curve), colour, 2.4 if curve is found.curve else 1.5, dash, name)
            rows.append((area_name, rough * (curve is found.curve) + fixed(curve.area)))
    if any(found.cost_weights):
        along = 2 * np.array(found.cost_weights[::-1]) / max(found.cost_weights)
        name = tr("Equal cost, on average") if found.negative is None else tr("Equal cost")
        chart.line(found.point + np.array([-along, along]), TEST_COLOUR, 1.8, "dash-dot", name)
    chart.dot(found.point, INK, "circle", 8)
    corner = (-0.2 if found.point[0] < 0.6 else 1.2, 1.3 if found.point[1] > 0.2 else -0.3)
    chart.marks.append(Label(found.point, tr("In use"), anchor=corner))
    rows += [(true, rough + fixed(found.point[1])), (false, rough + fixed(found.point[0]))]
    return Figure((chart.build(same_scale=True), TextTable((), tuple(rows), _title(scene, found))), 2)


def _title(scene: Scene, found: RocAnalysis) -> str:
    names = scene.class_names
    if found.negative is None:
        return tr("{positive} against the rest", positive=names[found.positive])
    return tr("{positive} against {negative}", positive=names[found.positive], negative=names[found.negative])


def _thinned(curve: RocCurve) -> Floats:
    """Keeps both ends of every step that is long enough to see."""
    if len(curve.points) <= _MAX_VERTICES:
        return curve.points
    moves = np.diff(np.floor(curve.points.sum(axis=1) * _MAX_VERTICES / 4)) > 0
    return curve.points.compress(np.append(True, moves) | np.append(moves, True), axis=0)
