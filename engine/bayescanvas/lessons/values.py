"""The numbers that a question can ask for: live numbers, and the results of the worked solution."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import Message, msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.lessons.facts import FACTS, NotApplicableError, NumberText
from bayescanvas.scene.lesson import SOLUTION_PREFIX
from bayescanvas.scene.model import Scene
from bayescanvas.studies.solution.solution import solution_of

_RULES = {
    "ecm": msg("Left out"),
    "apparent": msg("Apparent"),
    "test": msg("Test"),
    "true": msg("True"),
    "bayes": msg("Bayes rule"),
    "by_hand": msg("Your rule"),
    "ignoring_costs": msg("Ignoring costs"),
}
_EQUAL_COSTS = msg("Boundary for equal costs")
_OF_EACH_CLASS = {
    "missed": msg("True probability of a mistake"),
    "prior": msg("Prior"),
    "ruler": msg("Euclidean distance"),
    "mahalanobis": msg("Mahalanobis distance"),
    "probe_cost": msg("Expected cost at the probe"),
}
_LABELS: dict[str, Message] = {
    **{name: msg("ECM: {rule}", rule=rule) for name, rule in _RULES.items()},
    **{
        "error" if name == "ecm" else f"{name}_error": msg("Error rate: {rule}", rule=rule)
        for name, rule in _RULES.items()
    },
    "ignoring_x": msg("ECM: {rule}", rule=msg("Ignoring x")),
    "excess": msg("Excess"),
    "above_floor": msg("Yours above the floor"),
    "least_error": msg("Least possible error rate"),
    "left_out_mistakes": msg("Left-out mistakes"),
    "left_out_misses": msg("{value}, class {number}", value=msg("Left-out mistakes"), number=1),
    "left_out_false_alarms": msg("{value}, class {number}", value=msg("Left-out mistakes"), number=2),
    **{
        f"{name}_{number}": msg("{value}, class {number}", value=label, number=number)
        for name, label in _OF_EACH_CLASS.items()
        for number in (1, 2)
    },
    "posterior_1": msg("{value}, class {number}", value=msg("Posterior probability"), number=1),
    "probe_ratio": msg("The likelihood ratio"),
    "threshold": msg("The threshold from the costs and priors"),
    "bayes_cut": msg("Cut of the Bayes rule"),
    "term_sum": msg("Sum of the rule's terms"),
    "cost_ratio": msg("Cost ratio"),
    "cost_factor": msg("The threshold's factor from the costs"),
    "prior_factor": msg("The threshold's factor from the priors"),
    "cost_term": msg("The rule's cost term"),
    "prior_term": msg("The rule's prior term"),
    "covariance_term": msg("The rule's covariance term"),
    "old_boundary": msg("ECM: {rule}", rule=_EQUAL_COSTS),
    "old_boundary_error": msg("Error rate: {rule}", rule=_EQUAL_COSTS),
    **{
        name: msg("{value}, class {number}", value=msg("Left-out mistakes ignoring costs"), number=number)
        for number, name in enumerate(("misses_ignoring_costs", "false_alarms_ignoring_costs"), 1)
    },
    "long_axis": msg("Standard deviation of class 1 along its long axis"),
    "short_axis": msg("Standard deviation of class 1 along its short axis"),
    "middle_found": msg("Percentage of class 2 that is classified correctly"),
    "n": msg("Number of training rows"),
    "k": msg("k of k-NN"),
    "alpha": msg("α of RDA"),
    "lda_true": msg("True ECM of {method}", method="LDA"),
    "qda_true": msg("True ECM of {method}", method="QDA"),
    "squares_agreement": msg("Agreement of QDA and LDA with squares, in per cent"),
    "refit_disagreement": msg("Disagreement of two resamples' fits, in per cent"),
    "resample_mean": msg("Mean ECM of the resamples"),
    "least_ise_bandwidth": msg("Bandwidth with the least density error"),
    "least_ecm_bandwidth": msg("Bandwidth with the least ECM"),
}
# These take many fits.
_SLOW = ("refit_disagreement", "resample_mean", "least_ise_bandwidth", "least_ecm_bandwidth")
# The live numbers that follow from a result of the solution, which alone can work with the divisor n.
_IN_SOLUTION: dict[str, tuple[str, Callable[[float], float]]] = {
    "posterior_1": ("posteriors.1", float),
    "probe_ratio": ("log_ratio", math.exp),
    **{f"probe_cost_{i}": (f"expected_costs.{i}", float) for i in (1, 2)},
    **{f"mahalanobis_{i}": (f"squared_distances.{i}", math.sqrt) for i in (1, 2)},
}


def value_of(name: str, scene: Scene, divisor_n: bool = False) -> float:
    """Unrounded. Raises a Problem if the scene has no such number."""
    with suppress(KeyError, NotApplicableError, OverflowError):
        found = math.nan
        if name.startswith(SOLUTION_PREFIX):
            found = solution_of(scene, divisor_n).values[name.removeprefix(SOLUTION_PREFIX)].number
        elif divisor_n:
            key, convert = _IN_SOLUTION[name]
            found = convert(value_of(SOLUTION_PREFIX + key, scene, divisor_n))
        elif isinstance(text := FACTS[name](Analysis(scene)), NumberText):
            found = text.number
        if math.isfinite(found):
            return found
    raise Problem("This scene has no value for the number that the question asks for.")


def offered_values(scene: Scene, chosen: str = "", quick: bool = False) -> Iterator[tuple[str, str, float]]:
    """The name, label and number of each that the scene has. `chosen` is listed even if it is a given."""
    with suppress(Problem):
        for key, value in solution_of(scene).values.items():
            name = SOLUTION_PREFIX + key
            if math.isfinite(value.number) and (value.step != "given" or name == chosen):
                yield name, value.label, value.number
    for name in steps([name for name in _LABELS if not (quick and name in _SLOW and name != chosen)]):
        with suppress(Problem):
            yield name, str(_LABELS[name]), value_of(name, scene)
