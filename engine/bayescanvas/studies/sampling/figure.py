"""The figure of the Sampling tab, for the study that the scene has chosen."""

import time
from collections.abc import Iterator

from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.sampling.bandwidth_figure import bandwidth_figures
from bayescanvas.studies.sampling.learning_figure import learning_figures
from bayescanvas.studies.sampling.resample_figure import resample_figures

# Each yields after every step, and leaves it to the caller to draw that step or not.
_STUDIES = {"resamples": resample_figures, "learning": learning_figures, "bandwidth": bandwidth_figures}
_SECONDS_BETWEEN_FIGURES = 0.25


def iter_results(scene: Scene) -> Iterator[StudyResult[None]]:
    """Partial figures while the work is slow, so that quick work does not flicker; the last is finished."""
    due = time.monotonic() + _SECONDS_BETWEEN_FIGURES
    for draw in _STUDIES[scene.studies.sampling](scene):
        if time.monotonic() >= due:
            yield StudyResult(scene, draw(), None)
            due = time.monotonic() + _SECONDS_BETWEEN_FIGURES
    yield StudyResult(scene, draw(), None)
