"""The figures of the ECM panel, and the settings. A fact gives None where it does not apply."""

from collections.abc import Callable
from typing import TypeAlias

from bayescanvas.assessment.estimate import Estimate
from bayescanvas.figures.score_sheet import cost_text
from bayescanvas.language import fixed, number
from bayescanvas.pipeline import stages
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.pipeline.scores import Scores, scores
from bayescanvas.scene.model import Scene

Fact: TypeAlias = Callable[[Analysis], str | None]

_ESTIMATES: dict[str, Callable[[Scores], Estimate | None]] = {
    "ecm": lambda found: found.estimates.get(found.headline),
    "apparent": lambda found: found.estimates.get("apparent"),
    "test": lambda found: found.estimates.get("test"),
    "true": lambda found: found.estimates.get("true"),
    "bayes": lambda found: found.bayes,
    "by_hand": lambda found: found.by_hand,
    "ignoring_costs": lambda found: found.ignoring_costs,
}


@stages.stage(2)
def scores_of(scene: Scene) -> Scores:
    return scores(Analysis(scene))


def _cost(pick: Callable[[Scores], float | Estimate | None]) -> Fact:
    def fact(analysis: Analysis) -> str | None:
        found = scores_of(analysis.scene)
        value = pick(found)
        return (
            None
            if value is None
            else cost_text(value.ecm if isinstance(value, Estimate) else value, found.blind)
        )

    return fact


def _error(pick: Callable[[Scores], Estimate | None]) -> Fact:
    return lambda analysis: fixed(estimate.error) if (estimate := pick(scores_of(analysis.scene))) else None


FACTS: dict[str, Fact] = {
    **{name: _cost(pick) for name, pick in _ESTIMATES.items()},
    **{"error" if name == "ecm" else f"{name}_error": _error(pick) for name, pick in _ESTIMATES.items()},
    "excess": _cost(lambda found: found.excess),
    "ignoring_x": _cost(lambda found: found.blind),
    "method": lambda analysis: str(analysis.method.short_title),
    "n": lambda analysis: str(len(analysis.training.x)),
    "k": lambda analysis: str(analysis.scene.method.k),
    "alpha": lambda analysis: number(analysis.scene.method.alpha),
}
