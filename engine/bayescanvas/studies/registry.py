"""The registry of studies. The drawer's tabs, a lesson step's tab and the handout all come from it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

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
class Choice:
    """A field of `scene.studies`, for which the study's tab shows a control while it `applies_to` the scene.

    `options` gives (value, text) pairs. A field that is a tuple holds any number of them: in the options'
    order or, with `in_order_chosen`, with the newest last.
    """

    field: str
    label: Message
    options: Callable[[Scene], Iterable[tuple[Any, str]]]
    applies_to: Callable[[Scene], bool] = lambda scene: True
    tooltip: Message | None = None
    in_order_chosen: bool = False

    def read(self, scene: Scene) -> Any:
        return getattr(scene.studies, self.field)

    def choose(self, scene: Scene, value: object) -> Scene:
        """Sets the field or, if that is a tuple, toggles `value` in it."""
        if isinstance(old := self.read(scene), tuple):
            order = dict.fromkeys((*old, value)) if self.in_order_chosen else dict(self.options(scene))
            value = tuple(each for each in order if (each in old) != (each == value))
        return replace(scene, studies=replace(scene.studies, **{self.field: value}))


@dataclass(frozen=True)
class Study:
    """Its code is given by name, and imported on first use so that start-up stays quick.

    name: Lesson files hold it, so it never changes.
    module: In this package; None for a tab with no figure. Its `iter_results(scene)` yields StudyResults,
        any drafts and then the finished one, or raises a Problem. It may also define `CHOICES`, and
        `iter_pages(scene)` if a handout's figures are not just the finished one.
    tab: A class in `bayescanvas_gui.tabs`. The default shows the choices and the figure.
    line_only: The study applies only to views on a line.
    """

    name: str
    title: Message
    module: str | None
    tab: str = "study_tab:StudyTab"
    line_only: bool = False

    @property
    def _code(self) -> ModuleType:
        return import_module(f"{__package__}.{self.module}")

    @property
    def choices(self) -> tuple[Choice, ...]:
        return getattr(self._code, "CHOICES", ())

    def applies_to(self, scene: Scene) -> bool:
        return scene.view.on_a_line or not self.line_only

    def iter_results(self, scene: Scene, *options: object) -> Iterator[StudyResult[Any]]:
        """`options` are those of the study's tab that the scene does not hold."""
        yield from self._code.iter_results(scene, *options)

    def figure(self, scene: Scene) -> Figure:
        *_, finished = self.iter_results(scene)
        return finished.figure

    def handout_figures(self, scene: Scene) -> Iterable[Figure]:
        if self.module is None:
            return ()
        return self._code.iter_pages(scene) if hasattr(self._code, "iter_pages") else [self.figure(scene)]


# In the order of the tabs.
STUDIES = {
    study.name: study
    for study in (
        Study("rule", msg("Rule"), "rule.figure", "rule:RuleTab"),
        Study("solution", msg("Solution"), "solution.figure", "solution:SolutionTab"),
        Study("cut", msg("Cut"), "cut.figure", "cut:CutTab", line_only=True),
        Study("tuning", msg("Tuning"), "tuning.figure", "tuning:TuningTab"),
        Study("compare", msg("Compare"), "compare.figure", "compare:CompareTab"),
        Study("roc", msg("ROC"), "roc.figure", "roc:RocTab"),
        Study("sampling", msg("Sampling"), "sampling.figure", "sampling:SamplingTab"),
        Study("summary", msg("Summary"), "summary.figure", "summary:SummaryTab"),
        Study("analysis", msg("Analysis"), "discriminant.figure", "discriminant:DiscriminantTab"),
        Study("data", msg("Data"), None, "data:DataTab"),
        Study("items", msg("New items"), "items.figure", "items:ItemsTab"),
    )
}
