"""KDE's integrated squared error and true ECM as functions of its bandwidth."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis, loss_for
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import SeriesCache, memoize
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods import registry
from bayescanvas.methods.base import KernelModel, Settings, TrainingSet
from bayescanvas.studies.sampling import repeats
from bayescanvas.studies.sampling.repeats import RiskEvaluator
from bayescanvas.studies.sampling.squared_error import SquaredError
from bayescanvas.theory.populations import Populations

NODES = 2**13
MAX_STUDY_ROWS = 5000
# Multiples of the automatic bandwidth, 12% apart.
_MULTIPLES = 10 ** (np.arange(-20, 23) / 20)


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
    own_sample = np.count_nonzero(training.counts) > 1
    if (len(training.x) if own_sample else scene.sample_size) > MAX_STUDY_ROWS:
        raise Problem(msg("This study takes samples of up to {count} points.", count=MAX_STUDY_ROWS))
    if not own_sample:
        sizes = repeats.class_sizes(scene.sample_size, analysis.bayes_rule.priors)
        training = _cached_sample(populations, sizes, training, scene.seed)
    fits, evaluator = (
        _bandwidth_fits(training, populations, scene.method.standardize),
        RiskEvaluator(analysis, NODES),
    )
    # Raises a Problem if every class that has points has a prior of 0.
    loss_for(scene, training)
    bandwidths = fits.automatic * _MULTIPLES
    ise, ecm = np.full((2, len(bandwidths)), np.nan)
    for index in steps(sorted(range(len(bandwidths)), key=lambda index: -np.gcd(index, 6))):
        bandwidth = float(bandwidths[index])
        ise[index], ecm[index] = fits.ise(bandwidth), evaluator.ecm(fits.fit_evidence(bandwidth, evaluator))
        yield BandwidthErrors(
            bandwidths,
            ise.copy(),
            ecm.copy(),
            evaluator.floor,
            fits.automatic,
            len(training.x),
            bool(own_sample),
        )
