"""A lesson: a few steps, each a live scene with a short text."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from bayescanvas.core.language import translated
from bayescanvas.scene.model import Scene

Control: TypeAlias = Literal[
    "classes", "method", "costs", "priors", "populations", "sample", "beat-bayes", "view"
]
ToolName: TypeAlias = Literal["point", "spray", "blob", "move", "erase", "probe", "regions"]

MAX_STEPS, MAX_CHOICES = 200, 20
SOLUTION_PREFIX = "solution."
DEFAULT_CONTROLS: tuple[Control, ...] = ("method", "costs", "priors")


class Question(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """It asks for a `value`, for the probe's class, for one of the `choices`, or to pass a `target` value.

    `value` names a fact or, after SOLUTION_PREFIX, a result of the worked solution. `tolerance` is a
    percentage of it if `percent`. `correct` is a choice's index. `explanation` shows once it is answered.
    """

    kind: Literal["number", "class", "choice", "goal"] = "number"
    text: str = ""
    value: str = ""
    tolerance: Annotated[float, msgspec.Meta(ge=0)] = 1.0
    percent: bool = True
    choices: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_CHOICES)] = ()
    correct: Annotated[int, msgspec.Meta(ge=0, lt=MAX_CHOICES)] = 0
    target: float = 0.0
    above: bool = False
    hint: str = ""
    explanation: str = ""
    hides_results: bool = True

    @property
    def hides(self) -> bool:
        """A goal is reached by watching the results."""
        return self.hides_results and self.kind != "goal"

    @property
    def has_worked_solution(self) -> bool:
        return self.kind == "class" or (self.kind == "number" and self.value.startswith(SOLUTION_PREFIX))


class Step(msgspec.Struct, frozen=True):
    """`text` and `task`, the thing to try, may name facts in braces, such as {ecm}.

    `tab` is the name of the study that the step opens.
    """

    scene: Scene
    title: str = ""
    text: str = ""
    task: str = ""
    controls: tuple[Control, ...] = DEFAULT_CONTROLS
    tab: str | None = None
    tool: ToolName = "move"
    question: Question | None = None


class Lesson(msgspec.Struct, frozen=True):
    """A `built_in` lesson is written in English, and shown in the user's language."""

    title: str = ""
    summary: str = ""
    steps: tuple[Step, ...] = ()
    built_in: bool = False


def localised(lesson: Lesson) -> Lesson:
    if not lesson.built_in:
        return lesson
    return Lesson(
        translated(lesson.title), translated(lesson.summary), tuple(map(_localised_step, lesson.steps))
    )


def _localised_step(step: Step) -> Step:
    scene, wording = step.scene, step.scene.wording
    scene = replace(
        scene,
        features=tuple(map(translated, scene.features)),
        classes=tuple(replace(entry, name=translated(entry.name)) for entry in scene.classes),
        wording=replace(wording, x_label=translated(wording.x_label), y_label=translated(wording.y_label)),
    )
    return replace(
        step,
        scene=scene,
        title=translated(step.title),
        text=translated(step.text),
        task=translated(step.task),
        question=step.question and _localised_question(step.question),
    )


def _localised_question(question: Question) -> Question:
    words = {name: translated(getattr(question, name)) for name in ("text", "hint", "explanation")}
    return replace(question, choices=tuple(map(translated, question.choices)), **words)
