"""A lesson: a few steps, each a live scene with a short text."""

from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from bayescanvas.core.language import translated
from bayescanvas.scene.model import Scene

Control: TypeAlias = Literal[
    "classes", "method", "costs", "priors", "populations", "sample", "beat-bayes", "view"
]
ToolName: TypeAlias = Literal["point", "spray", "blob", "move", "erase", "probe", "regions"]

MAX_STEPS = 200
DEFAULT_CONTROLS: tuple[Control, ...] = ("method", "costs", "priors")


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
    )
