"""How KDE's bandwidth bears on the error of its densities, and on the true cost of its rule."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bayescanvas.arrays import Floats
from bayescanvas.assessment.squared_error import SquaredError
from bayescanvas.language import msg
from bayescanvas.methods import catalogue
from bayescanvas.methods.contract import Settings, Training
from bayescanvas.methods.kernel import KernelDensity
from bayescanvas.pipeline import repeats
from bayescanvas.pipeline.analysis import Analysis, prices_for
from bayescanvas.pipeline.repeats import Judge, Shelf
from bayescanvas.pipeline.stages import stage
from bayescanvas.problems import Problem
from bayescanvas.progress import steps
from bayescanvas.theory.populations import Populations

NODES = 2**13
MOST_ROWS = 5000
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
        """The bandwidth that has it."""
        return float(self.bandwidths[np.nanargmin(self.ise)])

    @property
    def least_ecm(self) -> float:
        return float(self.bandwidths[np.nanargmin(self.ecm)])


class _Sweep:
    def __init__(self, training: Training, populations: Populations, standardize: bool) -> None:
        self._training, self._standardize = training, standardize
        automatic = self.model(None)
        if automatic.notes:
            raise Problem(automatic.notes[0].message)
        self.automatic, self._scale = automatic.bandwidth, automatic.scale
        self._trials = Shelf(repeats.trial_bytes)
        self._ises = Shelf[float](lambda _: 0)
        self._errors = [
            SquaredError(training.x[training.labels == label], populations.mixtures[label])
            for label in np.flatnonzero(training.counts).tolist()
        ]

    def model(self, bandwidth: float | None) -> KernelDensity:
        model = catalogue.fit(
            self._training, Settings("kde", bandwidth=bandwidth, standardize=self._standardize)
        )
        assert isinstance(model, KernelDensity)
        return model

    def trial(self, bandwidth: float, judge: Judge) -> repeats.Trial | None:
        return self._trials.get(bandwidth, lambda: judge.trial(self.model(bandwidth)))

    def ise(self, bandwidth: float) -> float:
        widths = bandwidth * self._scale
        return self._ises.get(bandwidth, lambda: float(np.mean([each.at(widths) for each in self._errors])))


_sweep = stage(1)(_Sweep)
_drawn = stage(1)(repeats.fresh_sample)


def bandwidth_errors(analysis: Analysis) -> BandwidthErrors:
    *_, finished = growing_bandwidth_errors(analysis)
    return finished


def growing_bandwidth_errors(analysis: Analysis) -> Iterator[BandwidthErrors]:
    """One more bandwidth each time, from coarse steps to fine. It is of KDE whatever the scene's method."""
    scene, populations, training = analysis.scene, repeats.required_populations(analysis), analysis.training
    if populations.discrete:
        raise Problem(msg("Coins have no density for the kernels to be compared with."))
    own_sample = np.count_nonzero(training.counts) > 1
    if (len(training.x) if own_sample else scene.sample_size) > MOST_ROWS:
        raise Problem(msg("This study takes samples of up to {count} points.", count=MOST_ROWS))
    if not own_sample:
        sizes = repeats.class_sizes(scene.sample_size, analysis.bayes_rule.priors)
        training = _drawn(populations, sizes, training, scene.seed)
    sweep, judge = _sweep(training, populations, scene.method.standardize), Judge(analysis, NODES)
    # Says so if every class that has points has a prior of 0.
    prices_for(scene, training)
    bandwidths = sweep.automatic * _MULTIPLES
    ise, ecm = np.full((2, len(bandwidths)), np.nan)
    for index in steps(sorted(range(len(bandwidths)), key=lambda index: -np.gcd(index, 6))):
        bandwidth = float(bandwidths[index])
        ise[index], ecm[index] = sweep.ise(bandwidth), judge.ecm(sweep.trial(bandwidth, judge))
        yield BandwidthErrors(
            bandwidths,
            ise.copy(),
            ecm.copy(),
            judge.floor,
            sweep.automatic,
            len(training.x),
            bool(own_sample),
        )
