"""Figure of the ECM against the position of one cut."""

from collections.abc import Iterator

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Range
from bayescanvas.core.language import number, tr
from bayescanvas.plot.description import INK, MUTED, Axis, Figure, LegendEntry
from bayescanvas.plot.style import ACCENT
from bayescanvas.scene.model import Scene
from bayescanvas.studies.chart_builder import ChartBuilder
from bayescanvas.studies.cut.computation import CutCosts, cut_costs
from bayescanvas.studies.registry import StudyResult
from bayescanvas.views.labels import axis_labels
from bayescanvas.views.line.cuts import cut_text
from bayescanvas.views.viewport import default_ranges


def iter_results(scene: Scene, index: int | None = None) -> Iterator[StudyResult[CutCosts]]:
    """For cut `index`, over the canvas's range, so that the two can be read together."""
    analysis = Analysis(scene)
    x = default_ranges(analysis)[0]
    costs = cut_costs(analysis, x, index)
    yield StudyResult(scene, _figure(scene, costs, x), costs)


def _figure(scene: Scene, costs: CutCosts, x: Range) -> Figure:
    top = 1.08 * float(costs.ecm.max()) or 1.0
    left, right = costs.cuts.labels[costs.index : costs.index + 2]
    x_axis = Axis(x, tr("Cut on {feature}", feature=axis_labels(scene)[0]))
    chart, names = ChartBuilder(x_axis, Axis((0, top), tr("ECM"))), scene.class_names
    chart.legend.append(LegendEntry(tr("ECM"), INK, dash="solid"))
    for (true, assigned), share in zip(((left, right), (right, left)), costs.mistakes, strict=True):
        text = tr("{true} taken for {assigned}", true=names[true], assigned=names[assigned])
        chart.line(np.column_stack([costs.at, share]), scene.classes[true].colour, 1.5, name=text)
    if costs.floor is not None:
        text = tr("Best rule: ECM {value}", value=number(costs.floor))
        chart.hline(
            costs.floor, MUTED, 1.2, "dashed", text if costs.best[1] > costs.floor * (1 + 1e-6) else ""
        )
    chart.line(np.column_stack([costs.at, costs.ecm]), INK, 2.4)
    chart.vline(costs.present[0], ACCENT, 1.4)
    best, present = (
        {"cut": cut_text(at, x), "value": number(ecm, 4)} for at, ecm in (costs.best, costs.present)
    )
    chart.dot(costs.best, INK, "circle", 16, tr("Optimum at {cut}: {value}", **best), hollow=True)
    chart.dot(costs.present, ACCENT, "circle", 10, tr("Cut at {cut}: {value}", **present))
    return Figure((chart.build(),), caption=_basis(costs))


def _basis(costs: CutCosts) -> str:
    if costs.basis == "known":
        return tr("True ECM, from the known populations.")
    if costs.basis == "fitted":
        return tr("Estimated from the fitted densities, since the true ones are not known.")
    return tr("Estimated from the training rows, which is optimistic: the method estimates no densities.")
