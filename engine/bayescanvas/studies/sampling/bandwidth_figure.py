"""Figure of KDE's integrated squared error and true ECM against its bandwidth."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats, Range
from bayescanvas.core.language import number, tr
from bayescanvas.methods.base import KernelModel
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import INK, MUTED, Axis, Chart, Dots, Figure, LegendEntry, Lines, Mark
from bayescanvas.scene.model import Scene
from bayescanvas.scene.palette import colour_for
from bayescanvas.studies.sampling.bandwidth_errors import BandwidthErrors, iter_bandwidth_errors
from bayescanvas.views.line.cuts import vertical_lines

_ISE_COLOUR, _ECM_COLOUR = colour_for(2), colour_for(3)


def bandwidth_figures(scene: Scene) -> Iterator[Callable[[], Figure]]:
    for errors in iter_bandwidth_errors(Analysis(scene)):
        yield partial(_figure, scene, errors)


def _figure(scene: Scene, errors: BandwidthErrors) -> Figure:
    x = Axis((float(errors.bandwidths[0]), float(errors.bandwidths[-1])), tr("Bandwidth h"), log=True)
    # The ISE grows fast as h shrinks, so the axis is capped to keep the minimum visible.
    ise_y = (0.0, 1.1 * min(float(np.nanmax(errors.ise)), 8 * float(np.nanmin(errors.ise))) or 1.0)
    margin = 0.1 * (float(np.nanmax(errors.ecm)) - errors.floor) or 0.05
    ecm_y = (errors.floor - margin, float(np.nanmax(errors.ecm)) + margin)
    in_use = METHODS[scene.method.name].provides(KernelModel)
    present = (scene.method.bandwidth or errors.automatic) if in_use else None
    ise_keys = [LegendEntry(tr("Least ISE: h = {h}", h=number(errors.least_ise, 2)), _ISE_COLOUR, "circle")]
    if present:
        ise_keys.append(LegendEntry(tr("In use: h = {h}", h=number(present, 2)), MUTED, dash="solid"))
    ecm_keys = (
        LegendEntry(tr("Least ECM: h = {h}", h=number(errors.least_ecm, 2)), _ECM_COLOUR, "circle"),
        LegendEntry(tr("Bayes floor: {value}", value=number(errors.floor)), INK, dash="dashed"),
    )
    floor = Lines(np.column_stack([x.range, [errors.floor] * 2]), INK, 1.6, "dashed")
    ise = (*_guides(errors, present, ise_y), *_curve(errors, errors.ise, _ISE_COLOUR))
    ecm = (floor, *_guides(errors, present, ecm_y), *_curve(errors, errors.ecm, _ECM_COLOUR))
    charts = (
        Chart(x, Axis(ise_y, tr("ISE")), ise, tuple(ise_keys)),
        Chart(x, Axis(ecm_y, tr("True ECM")), ecm, ecm_keys),
    )
    sample = (
        tr("KDE on the present sample, n = {size}.", size=errors.size)
        if errors.own_sample
        else tr("KDE on a fresh sample, n = {size}.", size=errors.size)
    )
    meaning = tr("ISE is the integrated squared error of a density, averaged over the classes.")
    return Figure(charts, 2, caption=f"{sample} {meaning}")


def _guides(errors: BandwidthErrors, present: float | None, y: Range) -> list[Mark]:
    """Both minima are in both charts, so that the gap between them shows."""
    marks: list[Mark] = [
        Lines(vertical_lines(np.array([at]), y), colour, 1.4, "dotted")
        for at, colour in ((errors.least_ise, _ISE_COLOUR), (errors.least_ecm, _ECM_COLOUR))
    ]
    return [Lines(vertical_lines(np.array([present]), y), MUTED, 1.2), *marks] if present else marks


def _curve(errors: BandwidthErrors, values: Floats, colour: str) -> list[Mark]:
    xy = np.column_stack([errors.bandwidths, values])[~np.isnan(values)]
    return [Lines(xy, colour, 2.4), Dots(xy[xy[:, 1].argmin()][None], colour, size=12)]
