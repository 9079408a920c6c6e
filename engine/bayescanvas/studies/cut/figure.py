"""Figure of the ECM against the position of one cut."""

from collections.abc import Iterator

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Range
from bayescanvas.core.language import number, tr
from bayescanvas.plot.description import INK, MUTED, Axis, Chart, Dots, Figure, LegendEntry, Lines, Mark
from bayescanvas.plot.style import ACCENT
from bayescanvas.scene.model import Scene
from bayescanvas.studies.cut.computation import CutCosts, cut_costs
from bayescanvas.studies.registry import StudyResult
from bayescanvas.views.labels import axis_labels
from bayescanvas.views.line.cuts import cut_text, vertical_lines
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
    marks: list[Mark] = []
    keys = [LegendEntry(tr("ECM"), INK, dash="solid")]
    for (true, assigned), paid in zip(((left, right), (right, left)), costs.mistakes, strict=True):
        colour, names = scene.classes[true].colour, scene.class_names
        marks.append(Lines(np.column_stack([costs.at, paid]), colour, 1.5))
        text = tr("{true} taken for {assigned}", true=names[true], assigned=names[assigned])
        keys.append(LegendEntry(text, colour, dash="solid"))
    if costs.floor is not None:
        marks.append(Lines(np.array([[x[0], costs.floor], [x[1], costs.floor]]), MUTED, 1.2, "dashed"))
    if costs.floor is not None and costs.best[1] > costs.floor * (1 + 1e-6):
        keys.append(
            LegendEntry(tr("Best rule: ECM {value}", value=number(costs.floor)), MUTED, dash="dashed")
        )
    marks += [
        Lines(np.column_stack([costs.at, costs.ecm]), INK, 2.4),
        Lines(vertical_lines(np.array(costs.present[:1]), (0, top)), ACCENT, 1.4),
        Dots(np.array([costs.best]), INK, "circle", 16, hollow=True),
        Dots(np.array([costs.present]), ACCENT, "circle", 10),
    ]
    best, present = (
        {"cut": cut_text(at, x), "value": number(ecm, 4)} for at, ecm in (costs.best, costs.present)
    )
    keys += [
        LegendEntry(tr("Optimum at {cut}: {value}", **best), INK, "circle", hollow=True),
        LegendEntry(tr("Cut at {cut}: {value}", **present), ACCENT, "circle"),
    ]
    x_axis = Axis(x, tr("Cut on {feature}", feature=axis_labels(scene)[0]))
    return Figure(
        (Chart(x_axis, Axis((0, top), tr("ECM")), tuple(marks), tuple(keys)),), caption=_basis(costs)
    )


def _basis(costs: CutCosts) -> str:
    if costs.basis == "known":
        return tr("True ECM, from the known populations.")
    if costs.basis == "fitted":
        return tr("Estimated from the fitted densities, since the true ones are not known.")
    return tr("Estimated from the training rows, which is optimistic: the method estimates no densities.")
