"""The choices of the Sampling tab, and the figure of the study that is chosen."""

import time
from collections.abc import Iterator

from msgspec.structs import replace

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.scene.checks import MAX_RESAMPLES
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import Choice, StudyResult
from bayescanvas.studies.sampling.bandwidth import bandwidth_figures
from bayescanvas.studies.sampling.learning_curves import learner_titles, learning_figures
from bayescanvas.studies.sampling.resample_figure import resample_figures

# Each yields after every step, and leaves it to the caller to draw that step or not.
_STUDIES = {"resamples": resample_figures, "learning": learning_figures, "bandwidth": bandwidth_figures}
_TITLES = {
    "resamples": msg("Resamples"),
    "learning": msg("Learning curves"),
    "bandwidth": msg("Bandwidth of KDE"),
}
_SECONDS_BETWEEN_FIGURES = 0.25

CHOICES = (
    Choice("sampling", msg("Study"), lambda _: [(name, str(title)) for name, title in _TITLES.items()]),
    Choice(
        "learners",
        msg("Methods to compare"),
        lambda scene: learner_titles(scene).items(),
        applies_to=lambda scene: scene.studies.sampling == "learning",
        # So that the other curves keep their colours.
        in_order_chosen=True,
    ),
)


def set_resamples(scene: Scene, count: int) -> Scene:
    if not 2 <= count <= MAX_RESAMPLES:
        raise Problem("The number of samples must be from 2 to {most}.", most=MAX_RESAMPLES)
    return replace(scene, studies=replace(scene.studies, resamples=count))


def iter_results(scene: Scene) -> Iterator[StudyResult[None]]:
    """Partial figures while the work is slow, so that quick work does not flicker; the last is finished."""
    due = time.monotonic() + _SECONDS_BETWEEN_FIGURES
    for draw in _STUDIES[scene.studies.sampling](scene):
        if time.monotonic() >= due:
            yield StudyResult(scene, draw(), None)
            due = time.monotonic() + _SECONDS_BETWEEN_FIGURES
    yield StudyResult(scene, draw(), None)
