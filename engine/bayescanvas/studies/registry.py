"""The registry of studies. The drawer's tabs, a lesson step's tab and the handout all come from it."""

from dataclasses import dataclass

from bayescanvas.core.language import Message, msg
from bayescanvas.scene.model import Scene


@dataclass(frozen=True)
class Study:
    """Lesson files hold `name`, so it never changes. A `line_only` study applies to views on a line."""

    name: str
    title: Message
    line_only: bool = False

    def applies_to(self, scene: Scene) -> bool:
        return scene.view.on_a_line or not self.line_only


STUDIES = {
    study.name: study
    for study in (
        Study("rule", msg("Rule")),
        Study("cut", msg("Cut"), line_only=True),
        Study("tuning", msg("Tuning")),
        Study("compare", msg("Compare")),
        Study("roc", msg("ROC")),
        Study("sampling", msg("Sampling")),
        Study("summary", msg("Summary")),
        Study("data", msg("Data")),
        Study("items", msg("New items")),
    )
}
