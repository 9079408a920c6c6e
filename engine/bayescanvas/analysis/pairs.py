"""Analysis of a model fitted on two features alone, for the pairs view."""

import inspect

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.extra_fits import LazyFit, cached_fit, settings_for_method
from bayescanvas.core.cache import memoize
from bayescanvas.core.lazy import cached_property

MAX_PAIR_FEATURES = 6

_pair_sample = memoize(MAX_PAIR_FEATURES * (MAX_PAIR_FEATURES - 1) // 2)(inspect.unwrap(stages.sample))


class PairAnalysis(Analysis):
    """Its sample and its fit stay out of the shared caches, which a grid of pairs would flush."""

    @cached_property
    def sample(self) -> stages.Sample:
        return self._sample_from(_pair_sample)

    @property
    def lazy_fit(self) -> LazyFit:
        settings = self.scene.method
        return cached_fit(self.sample, settings_for_method(settings, settings.name), self.scene.seed)
