"""The tuning curve with its figure."""

from collections.abc import Iterator

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.tuning.computation import TuningCurve, iter_tuning_curve
from bayescanvas.studies.tuning.figure import curve_figure


def iter_results(scene: Scene) -> Iterator[StudyResult[TuningCurve]]:
    for curve in iter_tuning_curve(Analysis(scene)):
        yield StudyResult(scene, curve_figure(scene, curve), curve)
