"""Facts from the ECM panel and the settings."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias, TypeVar

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import Scores, bayes_estimate, scores
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import fixed, number
from bayescanvas.scene.model import Scene
from bayescanvas.views.score_text import cost_text

T = TypeVar("T")
Fact: TypeAlias = Callable[[Analysis], str]

_ESTIMATES: dict[str, Callable[[Scores], Estimate | None]] = {
    "ecm": lambda found: found.estimates.get(found.headline),
    "apparent": lambda found: found.estimates.get("apparent"),
    "test": lambda found: found.estimates.get("test"),
    "true": lambda found: found.estimates.get("true"),
    "bayes": lambda found: found.bayes,
    "by_hand": lambda found: found.manual,
    "ignoring_costs": lambda found: found.ignoring_costs,
}


class NotApplicableError(Exception):
    """The fact has no value in this scene."""


def required(value: T | None) -> T:
    if value is None:
        raise NotApplicableError
    return value


@memoize(2)
def scores_of(scene: Scene) -> Scores:
    return scores(Analysis(scene))


def cost(pick: Callable[[Scores], float | Estimate | None], analysis: Analysis) -> str:
    found = scores_of(analysis.scene)
    value = required(pick(found))
    return cost_text(value.ecm if isinstance(value, Estimate) else value, found.baseline)


def error(pick: Callable[[Scores], Estimate | None], analysis: Analysis) -> str:
    return fixed(required(pick(scores_of(analysis.scene))).error)


def _least_error(analysis: Analysis) -> str:
    """With unequal costs the Bayes rule errs more often than this."""
    required(analysis.populations)
    return fixed(required(bayes_estimate(analysis, rule=analysis.bayes_rule.ignoring_costs())).error)


def _model(analysis: Analysis) -> str:
    """The method in use with its main setting, such as "k-NN, k = 15"."""
    method = analysis.method
    parameter = next(iter(method.parameters), None)
    if parameter is None or (value := getattr(analysis.scene.method, parameter.name)) is None:
        return str(method.short_title)
    label = str(parameter.label)
    symbol = label.split()[-1]
    shown = str(value) if parameter.integer else number(value)
    return f"{method.short_title}, {symbol if len(symbol) == 1 else label.lower()} = {shown}"


FACTS: dict[str, Fact] = {
    **{name: partial(cost, pick) for name, pick in _ESTIMATES.items()},
    **{
        "error" if name == "ecm" else f"{name}_error": partial(error, pick)
        for name, pick in _ESTIMATES.items()
    },
    "excess": partial(cost, lambda found: found.excess),
    "ignoring_x": partial(cost, lambda found: found.baseline),
    "least_error": _least_error,
    "model": _model,
    "method": lambda analysis: str(analysis.method.short_title),
    "n": lambda analysis: str(len(analysis.training.x)),
    "k": lambda analysis: str(analysis.scene.method.k),
    "alpha": lambda analysis: number(analysis.scene.method.alpha),
}
