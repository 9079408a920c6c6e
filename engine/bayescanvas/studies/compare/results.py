"""The comparison with its figure."""

from collections.abc import Iterator

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.scene.model import Scene
from bayescanvas.studies.compare.computation import iter_comparison
from bayescanvas.studies.compare.figure import ComparisonReport, comparison_report
from bayescanvas.studies.registry import StudyResult


def iter_results(scene: Scene) -> Iterator[StudyResult[ComparisonReport]]:
    analysis = Analysis(scene)
    for found in iter_comparison(analysis):
        report = comparison_report(analysis, found)
        yield StudyResult(scene, report.figure, report)
