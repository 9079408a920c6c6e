"""The registry of studies. The drawer's tabs, a lesson step's tab and the handout all come from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from bayescanvas.core.language import Message, msg
from bayescanvas.plot.description import Figure
from bayescanvas.scene.model import Scene

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class StudyResult(Generic[T]):
    """What a study computed for `scene`, and the figure of that."""

    scene: Scene
    figure: Figure
    data: T


@dataclass(frozen=True)
class Study:
    """A study's code is named as "module:name", and imported on first use so that start-up stays quick.

    name: Lesson files hold it, so it never changes.
    results: A generator in this package that takes a scene and yields StudyResults: any drafts, and then the
        finished one. It raises a Problem if there is nothing to show. None for a tab that has no figure.
    tab: A widget class in `bayescanvas_gui.tabs`. The default shows the figure and has no controls.
    pages: A generator in this package of the handout's figures, if they are not just the finished one.
    line_only: The study applies only to views on a line.
    """

    name: str
    title: Message
    results: str | None
    tab: str = "study_tab:StudyTab"
    pages: str | None = None
    line_only: bool = False

    def applies_to(self, scene: Scene) -> bool:
        return scene.view.on_a_line or not self.line_only

    def iter_results(self, scene: Scene, *options: object) -> Iterator[StudyResult[Any]]:
        """`options` are the choices in the study's tab that the scene does not hold."""
        yield from resolve_name(f"{__package__}.{self.results}")(scene, *options)

    def figure(self, scene: Scene) -> Figure:
        *_, finished = self.iter_results(scene)
        return finished.figure

    def handout_figures(self, scene: Scene) -> Iterator[Figure]:
        if self.pages:
            yield from resolve_name(f"{__package__}.{self.pages}")(scene)
        elif self.results:
            yield self.figure(scene)


# In the order of the tabs.
STUDIES = {
    study.name: study
    for study in (
        Study("rule", msg("Rule"), "rule.figure:iter_results", "rule:RuleTab"),
        Study("cut", msg("Cut"), "cut.figure:iter_results", "cut:CutTab", line_only=True),
        Study("tuning", msg("Tuning"), "tuning.results:iter_results", "tuning:TuningTab"),
        Study("compare", msg("Compare"), "compare.results:iter_results", "compare:CompareTab"),
        Study("roc", msg("ROC"), "roc.figure:iter_results", "roc:RocTab"),
        Study("sampling", msg("Sampling"), "sampling.figure:iter_results", "sampling:SamplingTab"),
        Study(
            "summary",
            msg("Summary"),
            "summary.figure:iter_results",
            "summary:SummaryTab",
            pages="summary.figure:iter_pages",
        ),
        Study("data", msg("Data"), None, "data:DataTab"),
        Study(
            "items",
            msg("New items"),
            "items.figure:iter_results",
            "items:ItemsTab",
            pages="items.figure:iter_pages",
        ),
    )
}
