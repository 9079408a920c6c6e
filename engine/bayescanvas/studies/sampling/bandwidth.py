"""KDE's integrated squared error, ∫f̂² − 2∫f̂f + ∫f², and its true ECM against its bandwidth."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis, loss_for
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import SeriesCache, memoize
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import number, tr
from bayescanvas.core.lazy import cached_property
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
from bayescanvas.theory import components
from bayescanvas.theory.components import Component, as_matrix
from bayescanvas.theory.populations import Populations, mixture_weights

NODES = 2**13
MAX_STUDY_ROWS = 5000
# Multiples of the automatic bandwidth, 12% apart.
_MULTIPLES = 10 ** (np.arange(-20, 23) / 20)
_ISE_COLOUR, _ECM_COLOUR = colour_for(2), colour_for(3)
_FINE_NODES, _NODES_PER_KERNEL = 2**15, 2**10
_CHUNK_VALUES = 2**18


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
        raise Problem("Coins have no density for the kernels to be compared with.")
    own_sample = bool(np.count_nonzero(training.counts) > 1)
    if (len(training.x) if own_sample else scene.sample_size) > MAX_STUDY_ROWS:
        raise Problem("This study takes samples of up to {count} points.", count=MAX_STUDY_ROWS)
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


class SquaredError:
    """ISE of a KDE on one class's `points` against its `mixture`. Exact for normal components."""

    def __init__(self, points: Floats, mixture: tuple[Component, ...]) -> None:
        self._points, self._mixture = points, mixture

    def at(self, widths: Floats) -> float:
        """`widths` are the kernel's standard deviations along each feature."""
        own = _mean_kernel(self._points, self._points, math.sqrt(2) * widths)
        cross = mixture_weights(self._mixture) @ [self._overlap(part, widths) for part in self._mixture]
        return max(float(own - 2 * cross + self._true_square), 0.0)

    @cached_property
    def _true_square(self) -> float:
        weights = mixture_weights(self._mixture)
        return float(
            weights @ np.array([[_product(a, b) for b in self._mixture] for a in self._mixture]) @ weights
        )

    def _overlap(self, part: Component, widths: Floats) -> float:
        """∫f̂·part. Without a closed form, the narrower of kernel and component supplies the nodes."""
        points, covariance = self._points, np.diag(widths**2)
        if part.kind == "normal":
            return _mean_density(_convolved(part, covariance), points)
        if np.linalg.slogdet(part.covariance)[1] < 2 * np.log(widths).sum() + len(widths):
            return _mean_kernel(points, _nodes(part, _NODES_PER_KERNEL), widths)
        offsets = _nodes(
            Component(mean=(0.0,) * len(widths), covariance=as_matrix(covariance)), _NODES_PER_KERNEL
        )
        blocks = np.array_split(points, len(points) * offsets.size // _CHUNK_VALUES + 1)
        around = ((block[:, None] + offsets).reshape(-1, len(widths)) for block in steps(blocks))
        return float(
            sum(np.exp(components.log_density(part, x)).sum() for x in around) / len(points) / len(offsets)
        )


def _product(first: Component, second: Component) -> float:
    if first.kind == second.kind == "normal":
        return _mean_density(_convolved(first, np.array(second.covariance)), np.array([second.mean]))
    narrow, wide = sorted((first, second), key=lambda part: np.linalg.slogdet(part.covariance)[1])
    return _mean_density(wide, _nodes(narrow, _FINE_NODES))


def _convolved(part: Component, covariance: Floats) -> Component:
    return replace(part, covariance=as_matrix(covariance + part.covariance))


def _mean_density(part: Component, x: Floats) -> float:
    return float(np.exp(components.log_density(part, x)).mean())


def _nodes(part: Component, count: int) -> Floats:
    if len(part.mean) > 2:
        return components.sample(part, count, np.random.default_rng(0))
    return components.lattice(part, count, 0.0)


def _mean_kernel(first: Floats, second: Floats, widths: Floats) -> float:
    """The kernel's mean height over all pairs of rows."""
    import_locked("scipy.spatial.distance")
    from scipy.spatial.distance import cdist

    total, rows = 0.0, max(_CHUNK_VALUES // len(second), 1)
    first, second = (first - first[0]) / widths, (second - first[0]) / widths
    for start in steps(range(0, len(first), rows)):
        total += np.exp(
            -0.5 * np.minimum(cdist(first[start : start + rows], second, "sqeuclidean"), 120)
        ).sum()
    return float(total / len(first) / len(second) * np.exp(-np.log(widths * math.sqrt(2 * math.pi)).sum()))
