"""KDE's integrated squared error and true ECM against its bandwidth, and their figure."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from bayescanvas.analysis.analysis import Analysis, loss_for
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import SeriesCache, memoize
from bayescanvas.core.language import msg, number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods import registry
from bayescanvas.methods.base import KernelModel, Settings, TrainingSet
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import INK, MUTED, Axis, Figure
from bayescanvas.scene.model import Scene
from bayescanvas.scene.palette import colour_for
from bayescanvas.studies.chart_builder import ChartBuilder
from bayescanvas.studies.sampling import repeats
from bayescanvas.studies.sampling.repeats import RiskEvaluator
from bayescanvas.studies.sampling.squared_error import SquaredError
from bayescanvas.theory.populations import Populations

NODES = 2**13
MAX_STUDY_ROWS = 5000
# Multiples of the automatic bandwidth, 12% apart.
_MULTIPLES = 10 ** (np.arange(-20, 23) / 20)
_ISE_COLOUR, _ECM_COLOUR = colour_for(2), colour_for(3)


@dataclass(frozen=True, eq=False)
class BandwidthErrors:
    """For one sample of `size` rows: the classes' mean ISE and the true ECM, NaN where still to come.

    `own_sample` says that the sample is the scene's, and not one drawn for want of points.
    """

    bandwidths: Floats
    ise: Floats
    ecm: Floats
    floor: float
    automatic: float
    size: int
    own_sample: bool

    @property
    def least_ise(self) -> float:
        """The bandwidth with the least ISE."""
        return float(self.bandwidths[np.nanargmin(self.ise)])

    @property
    def least_ecm(self) -> float:
        return float(self.bandwidths[np.nanargmin(self.ecm)])


class _BandwidthFits:
    def __init__(self, training: TrainingSet, populations: Populations, standardize: bool) -> None:
        self._training, self._standardize = training, standardize
        automatic = self.model(None)
        if automatic.notes:
            raise Problem(automatic.notes[0].message)
        self.automatic, self._scale = automatic.bandwidth, automatic.scale
        self._evidence_cache = SeriesCache[repeats.FitEvidence | None]()
        self._ises = SeriesCache[float]()
        self._errors = [
            SquaredError(training.x[training.labels == label], populations.mixtures[label])
            for label in np.flatnonzero(training.counts).tolist()
        ]

    def model(self, bandwidth: float | None) -> KernelModel:
        model = registry.fit(
            self._training, Settings("kde", bandwidth=bandwidth, standardize=self._standardize)
        )
        assert isinstance(model, KernelModel)
        return model

    def fit_evidence(self, bandwidth: float, evaluator: RiskEvaluator) -> repeats.FitEvidence | None:
        return self._evidence_cache.get(bandwidth, lambda: evaluator.fit_evidence(self.model(bandwidth)))

    def ise(self, bandwidth: float) -> float:
        widths = bandwidth * self._scale
        return self._ises.get(bandwidth, lambda: float(np.mean([each.at(widths) for each in self._errors])))


_bandwidth_fits = memoize(1)(_BandwidthFits)
_cached_sample = memoize(1)(repeats.fresh_sample)


def bandwidth_errors(analysis: Analysis) -> BandwidthErrors:
    *_, finished = iter_bandwidth_errors(analysis)
    return finished


def iter_bandwidth_errors(analysis: Analysis) -> Iterator[BandwidthErrors]:
    """Yields after each bandwidth, coarse steps first. It uses KDE whatever the scene's method."""
    scene, populations, training = analysis.scene, repeats.required_populations(analysis), analysis.training
    if populations.discrete:
        raise Problem(msg("Coins have no density for the kernels to be compared with."))
    own_sample = bool(np.count_nonzero(training.counts) > 1)
    if (len(training.x) if own_sample else scene.sample_size) > MAX_STUDY_ROWS:
        raise Problem(msg("This study takes samples of up to {count} points.", count=MAX_STUDY_ROWS))
    if not own_sample:
        sizes = repeats.class_sizes(scene.sample_size, analysis.bayes_rule.priors)
        training = _cached_sample(populations, sizes, training, scene.seed)
    fits = _bandwidth_fits(training, populations, scene.method.standardize)
    evaluator = RiskEvaluator(analysis, NODES)
    # Raises a Problem if every class that has points has a prior of 0.
    loss_for(scene, training)
    bandwidths = fits.automatic * _MULTIPLES
    ise, ecm = np.full((2, len(bandwidths)), np.nan)
    for index in steps(sorted(range(len(bandwidths)), key=lambda index: -np.gcd(index, 6))):
        bandwidth = float(bandwidths[index])
        ise[index], ecm[index] = fits.ise(bandwidth), evaluator.ecm(fits.fit_evidence(bandwidth, evaluator))
        yield BandwidthErrors(
            bandwidths, ise.copy(), ecm.copy(), evaluator.floor, fits.automatic, len(training.x), own_sample
        )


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
    ise, ecm = ChartBuilder(x, Axis(ise_y, tr("ISE"))), ChartBuilder(x, Axis(ecm_y, tr("True ECM")))
    ecm.hline(errors.floor, INK, 1.6, "dashed", tr("Bayes floor: {value}", value=number(errors.floor)))
    if present:
        ise.vline(present, MUTED, 1.2, name=tr("In use: h = {h}", h=number(present, 2)))
        ecm.vline(present, MUTED, 1.2)
    for chart, values, colour, least in (
        (ise, errors.ise, _ISE_COLOUR, tr("Least ISE: h = {h}", h=number(errors.least_ise, 2))),
        (ecm, errors.ecm, _ECM_COLOUR, tr("Least ECM: h = {h}", h=number(errors.least_ecm, 2))),
    ):
        # Both minima are in both charts, so that the gap between them shows.
        chart.vline(errors.least_ise, _ISE_COLOUR, 1.4, "dotted")
        chart.vline(errors.least_ecm, _ECM_COLOUR, 1.4, "dotted")
        xy = np.column_stack([errors.bandwidths, values])[~np.isnan(values)]
        chart.line(xy, colour, 2.4)
        chart.dot(xy[xy[:, 1].argmin()], colour, "circle", 12, least)
        chart.legend.reverse()
    sample = (
        tr("KDE on the present sample, n = {size}.", size=errors.size)
        if errors.own_sample
        else tr("KDE on a fresh sample, n = {size}.", size=errors.size)
    )
    meaning = tr("ISE is the integrated squared error of a density, averaged over the classes.")
    return Figure((ise.build(), ecm.build()), 2, caption=f"{sample} {meaning}")
