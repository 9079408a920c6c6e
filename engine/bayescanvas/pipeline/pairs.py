"""Models fitted on two features alone, as the grid of pairs shows them."""

import inspect

from bayescanvas.lazy import cached_property
from bayescanvas.pipeline import stages
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.pipeline.trials import Trial, kept_trial, own_settings

MOST_FEATURES = 6

_pair_sample = stages.stage(MOST_FEATURES * (MOST_FEATURES - 1) // 2)(inspect.unwrap(stages.sample))


class PairAnalysis(Analysis):
    """Its sample and its fit stay out of the shared caches, which a grid of pairs would flush."""

    @cached_property
    def sample(self) -> stages.Sample:
        return self._sample_from(_pair_sample)

    @property
    def trial(self) -> Trial:
        settings = self.scene.method
        return kept_trial(self.sample, own_settings(settings, settings.name), self.scene.seed)
