"""Lessons as UTF-8 JSON."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from bayescanvas.core.limits import MAX_CELLS
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.io.scene_file import (
    FORMAT,
    decode_json,
    encode_scene,
    encode_value,
    read_document,
    scene_from_fields,
    unknown_value,
    versioned_fields,
    without_defaults,
)
from bayescanvas.scene.edits.columns import without_sources
from bayescanvas.scene.edits.populations import draw_sample
from bayescanvas.scene.examples import EXAMPLES
from bayescanvas.scene.lesson import DEFAULT_CONTROLS, MAX_STEPS, Control, Lesson, Question, Step, ToolName
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import STUDIES

SUFFIX = ".bayeslesson"
# A step changes these groups of settings key by key, and replaces any other field whole.
_MERGED_FIELDS = {"method", "view", "explanation", "studies", "wording"}


class _StoredStep(msgspec.Struct, forbid_unknown_fields=True):
    """`scene` holds a scene's fields. With `start`, they change the "previous" step's scene or an example.

    With `sample`, the points are then drawn from the populations.
    """

    title: str = ""
    text: str = ""
    task: str = ""
    controls: tuple[Control, ...] = DEFAULT_CONTROLS
    tab: str | None = None
    tool: ToolName = "move"
    question: Question | None = None
    start: str | None = None
    sample: bool = False
    scene: dict[str, msgspec.Raw] = {}


class _StoredLesson(msgspec.Struct, forbid_unknown_fields=True):
    title: str = ""
    summary: str = ""
    steps: list[_StoredStep] = []


def read_lesson(path: Path, built_in: bool = False) -> Lesson:
    return replace(read_document(path, decode_lesson), built_in=built_in)


def read_lesson_info(path: Path) -> _StoredLesson:
    """For a lesson's title and summary. It is quick, since it builds no scene."""
    return read_document(path, _stored)


def encode_lesson(lesson: Lesson) -> bytes:
    """A lesson is handed out, so it holds no row's name or other columns."""
    stored = [
        {**without_defaults(step), "scene": msgspec.Raw(encode_scene(without_sources(step.scene)))}
        for step in lesson.steps
    ]
    heading = without_defaults(Lesson(lesson.title, lesson.summary))
    return msgspec.json.encode({"format": FORMAT, **heading, "steps": stored})


def decode_lesson(content: bytes) -> Lesson:
    stored = _stored(content)
    if not 1 <= len(stored.steps) <= MAX_STEPS:
        raise Problem("A lesson must have from 1 to {limit} steps.", limit=MAX_STEPS)
    built: list[Step] = []
    for number, step in enumerate(steps(stored.steps), 1):
        if step.tab is not None and step.tab not in STUDIES:
            raise Problem(unknown_value(f"steps[{number - 1}].tab", step.tab[:200]))
        try:
            scene = _scene_of(step, built[-1].scene if built else None)
        except Problem as problem:
            raise Problem("Step {number}: {reason}", number=number, reason=problem.note.message) from problem
        built.append(
            Step(scene, step.title, step.text, step.task, step.controls, step.tab, step.tool, step.question)
        )
        # A few bytes can ask for a large sample, so the file's size bounds nothing.
        if sum(each.scene.points.values.size for each in built) > MAX_CELLS:
            raise Problem("There are more cells than the limit of {limit}.", limit=MAX_CELLS)
    return Lesson(stored.title, stored.summary, tuple(built))


def _stored(content: bytes) -> _StoredLesson:
    return decode_json(msgspec.json.encode(versioned_fields(content)), _StoredLesson)


def _scene_of(step: _StoredStep, previous: Scene | None) -> Scene:
    fields = {name: value for name, value in step.scene.items() if name != "format"}
    if step.start is not None:
        if step.start != "previous" and step.start not in EXAMPLES:
            raise Problem(unknown_value("start", step.start))
        start = previous if step.start == "previous" else EXAMPLES[step.start].build()
        if start is None:
            raise Problem("The first step has no previous one to start from.")
        # Defaults are spelt out, or those that depend on a changed field would change with it.
        base = {name: msgspec.Raw(encode_value(value)) for name, value in asdict(start).items()}
        for name in _MERGED_FIELDS & fields.keys():
            merged = decode_json(base[name], dict[str, Any]) | decode_json(fields[name], dict[str, Any])
            fields[name] = msgspec.Raw(msgspec.json.encode(merged))
        fields = base | fields
    scene = scene_from_fields(fields)
    return draw_sample(scene) if step.sample else scene
