"""Edits of the Sampling tab's settings."""

from typing import Literal

from msgspec.structs import replace

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import NeighbourModel
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.checks import MAX_RESAMPLES
from bayescanvas.scene.model import Scene

KNN_SQRT_K = "knn-growing"
LEARNERS = tuple(
    name
    for method in METHODS.values()
    for name in ((method.name, KNN_SQRT_K) if method.provides(NeighbourModel) else (method.name,))
)


def set_study(scene: Scene, study: Literal["resamples", "learning", "bandwidth"]) -> Scene:
    return replace(scene, studies=replace(scene.studies, sampling=study))


def set_resamples(scene: Scene, count: int) -> Scene:
    if not 2 <= count <= MAX_RESAMPLES:
        raise Problem(msg("The number of samples must be from 2 to {most}.", most=MAX_RESAMPLES))
    return replace(scene, studies=replace(scene.studies, resamples=count))


def toggle_learner(scene: Scene, name: str) -> Scene:
    """A new one comes last, so that the other curves keep their colours."""
    names = scene.studies.learners
    learners = tuple(other for other in names if other != name) if name in names else (*names, name)
    return replace(scene, studies=replace(scene.studies, learners=learners))
