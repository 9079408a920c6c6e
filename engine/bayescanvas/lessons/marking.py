"""Marks the answer to a step's question, and names the usual slip that would give a wrong one."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.probe import evaluate_probe
from bayescanvas.core.language import Message, decimal_mark, exact, msg, number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.lessons.values import value_of
from bayescanvas.scene import edits
from bayescanvas.scene.lesson import SOLUTION_PREFIX, Question, Step
from bayescanvas.scene.model import Scene
from bayescanvas.studies.solution.solution import solution_of
from bayescanvas.studies.solution.subject import Subject

# Of floating point, so that an answer at the very edge of the tolerance is accepted, and so is an exact 0.
_ROUNDING = 1e-12
_MAX_ROUNDED_PLACES = 10
# Kinds of value, by their names in the solution and as live numbers.
_RATIOS = {"threshold", "ratio", "probe_ratio", "cost_ratio", "cost_factor", "prior_factor"}
_LOG_RATIOS = {"log_threshold", "log_ratio"}
_SQUARES = {"squared_distances", "squared_euclidean_distances", "row_distances", "delta_squared"}
_DISTANCES = {"mahalanobis", "ruler"}
_PROBABILITIES = {"posteriors", "posterior", "error_probabilities", "missed"}
_POINT_TOOLS = ("point", "spray", "blob", "erase")


@dataclass(frozen=True)
class Verdict:
    right: bool
    message: Message


def mark(step: Step, scene: Scene, answer: float = 0) -> Verdict:
    """`answer` is a number, or a class's or choice's index. Only a goal looks at the student's `scene`."""
    question = step.question
    assert question is not None
    if question.kind == "goal":
        return _mark_goal(step, question, scene)
    if _fits(question, answer, step.scene):
        return Verdict(True, msg("Right."))
    for message, slipped, divisor_n in _slips(step.scene):
        with suppress(Problem):
            if _fits(question, answer, slipped, divisor_n):
                return Verdict(False, message)
    if question.kind == "number":
        value = value_of(question.value, step.scene)
        for message, slip in _slips_in_last_step(question.value, value):
            if _within_tolerance(question, answer, slip):
                return Verdict(False, message)
        if answer % 1 and any(answer == round(value, places) for places in range(1, _MAX_ROUNDED_PLACES)):
            return Verdict(False, msg("Nearly: give more digits."))
    return Verdict(False, msg("That is not right. Try again."))


def mark_typed(step: Step, text: str) -> Verdict:
    """For a number with either decimal mark, a fraction or a percentage. Raises a Problem for other text."""
    text = text.strip()
    digits, divisor = text.removesuffix("%"), 100 if text.endswith("%") else 1
    # 4,667 is refused elsewhere, as it may mean thousands. As the right answer it is plain enough.
    with suppress(Problem):
        as_decimal = parse_number(re.sub("[.,]", decimal_mark(), digits))
        if (verdict := mark(step, step.scene, as_decimal / divisor)).right:
            return verdict
    return mark(step, step.scene, parse_number(digits) / divisor)


def answer_sentence(question: Question, scene: Scene) -> str:
    """Raises a Problem if the question has no answer in this scene."""
    if question.kind == "goal":
        return goal_sentence(question, scene)
    if question.kind == "number":
        answer = number(value_of(question.value, scene), 4)
    elif question.kind == "class":
        answer = " / ".join(scene.class_names[index] for index in _right_classes(scene))
    elif question.correct < len(question.choices):
        answer = question.choices[question.correct]
    else:
        raise Problem("Type the choices, one on each line.")
    return tr("Answer: {answer}", answer=answer)


def goal_sentence(question: Question, scene: Scene) -> str:
    value, target = value_of(question.value, scene), question.target
    # With digits enough to show on which side of the target it lies.
    digits = next((n for n in range(3, 17) if number(value, n) != number(target, n)), 3)
    words = {"target": exact(float(target)), "value": number(value, digits)}
    if question.above:
        return tr("Goal: over {target}. Now: {value}.", **words)
    return tr("Goal: under {target}. Now: {value}.", **words)


def _fits(question: Question, answer: float, scene: Scene, divisor_n: bool = False) -> bool:
    if question.kind == "choice":
        return answer == question.correct
    if question.kind == "class":
        if divisor_n:
            return answer == solution_of(scene, divisor_n, by_hand=True).assigned
        return answer in _right_classes(scene)
    return _within_tolerance(question, answer, value_of(question.value, scene, divisor_n))


def _within_tolerance(question: Question, answer: float, value: float) -> bool:
    allowed = question.tolerance * (abs(value) / 100 if question.percent else 1)
    return abs(answer - value) <= allowed + _ROUNDING * (abs(value) if answer else 1)


def _right_classes(scene: Scene) -> list[int]:
    """Several, if they tie."""
    if scene.has_only_densities:
        subject = Subject.of(scene)
        assert subject.evidence is not None
        tied = subject.rule.ties(subject.evidence)[0]
    elif probe := evaluate_probe(Analysis(scene)):
        tied = probe.tied
    else:
        raise Problem("A question about a class needs an item: put the probe in the step's scene.")
    return [index for index, is_tied in enumerate(tied) if is_tied]


def _slips(scene: Scene) -> Iterator[tuple[Message, Scene, bool]]:
    """What to say, the scene that the student has solved instead, and whether with the divisor n."""
    transposed = msg(
        "Not right: that comes from transposing the costs. c(2|1) is the cost of assigning an item of "
        "class 1 to class 2."
    )
    yield transposed, replace(scene, costs=tuple(zip(*scene.costs, strict=True))), False
    equal = edits.set_prior_mode(scene, "equal")
    yield msg("Not right: that comes from ignoring the priors."), equal, False
    classes = range(len(scene.classes))
    unit = tuple(tuple(float(true != assigned) for assigned in classes) for true in classes)
    yield msg("Not right: that comes from ignoring the costs."), replace(scene, costs=unit), False
    neither = msg("Not right: that comes from ignoring both the costs and the priors.")
    yield neither, replace(equal, costs=unit), False
    divisor = msg(
        "Not right: that comes from dividing by n. A sample covariance has the divisor n − 1, and the "
        "pooled one n − g, for g classes."
    )
    yield divisor, scene, True


def _slips_in_last_step(name: str, value: float) -> Iterator[tuple[Message, float]]:
    """What to say, and the number that the student has given in place of `value`."""
    kind = re.sub(r"[._]\d.*", "", name.removeprefix(SOLUTION_PREFIX))
    upside_down = msg("Not right: the ratio is upside down. Check which class goes on top.")
    if kind in _RATIOS and value:
        yield upside_down, 1 / value
    elif kind in _LOG_RATIOS:
        yield upside_down, -value
    elif kind in _SQUARES:
        yield (
            msg("Not right: that is the distance, and the question asks for its square."),
            math.sqrt(abs(value)),
        )
    elif kind in _DISTANCES:
        yield msg("Not right: that is the square of the distance."), value * value
    elif kind in _PROBABILITIES:
        yield msg("Not right: that is the probability of the opposite event."), 1 - value


def _mark_goal(step: Step, question: Question, scene: Scene) -> Verdict:
    if changed := list(_changed_givens(step, scene)):
        message = msg("This goal must be reached without changing: {parts}. Reset the step.", parts=changed)
        return Verdict(False, message)
    value = value_of(question.value, scene)
    if value > question.target if question.above else value < question.target:
        return Verdict(True, msg("You have reached the goal."))
    return Verdict(False, msg("Not there yet."))


def _changed_givens(step: Step, scene: Scene) -> Iterator[Message]:
    """Any ECM falls once the mistakes are free, so what the step offers no control for must stay."""
    given, controls = step.scene, set(step.controls)
    if scene.costs != given.costs and "costs" not in controls:
        yield msg("Costs")
    priors = [(each.priors, [entry.prior for entry in each.classes]) for each in (scene, given)]
    if priors[0] != priors[1] and "priors" not in controls:
        yield msg("Priors")
    if scene.mixtures != given.mixtures and "populations" not in controls:
        yield msg("Populations")
    may_edit_points = step.tool in _POINT_TOOLS or controls & {"classes", "sample", "populations"}
    if scene.points != given.points and not may_edit_points:
        yield msg("Points")
