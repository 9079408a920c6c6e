"""All of a window's unsaved work as one ZIP archive, so that a crash cannot leave its parts out of step."""

import os
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from bayescanvas.core.problems import Problem
from bayescanvas.io.atomic import atomic_write, reason_for
from bayescanvas.io.lesson_file import decode_lesson, encode_lesson
from bayescanvas.io.scene_file import TrackedFile, decode_json, decode_scene, encode_scene
from bayescanvas.scene.lesson import Lesson
from bayescanvas.scene.model import Scene

ARCHIVE = "work.zip"
_SCENE, _DRAFT, _PLAYED, _INDEX = "scene.bayes", "lesson.bayeslesson", "played.bayeslesson", "index.json"
_STEP = "step-{}.bayes"


@dataclass(frozen=True)
class UnsavedWork:
    """`scene` is the open one, and `draft` the teacher's own lesson; each is None unless it is unsaved.

    `played` is the lesson being played, at `step`. `steps` holds the unsaved scenes of its other steps.
    """

    scene: Scene | None = None
    scene_file: TrackedFile | None = None
    draft: Lesson | None = None
    draft_file: TrackedFile | None = None
    played: Lesson | None = None
    step: int = 0
    steps: dict[int, Scene] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.scene or self.draft or self.steps)


class _Index(msgspec.Struct):
    # By member, the path and digest of the file that Save writes. A path need not be valid UTF-8.
    files: dict[str, tuple[bytes, str | None]] = {}
    step: int = 0
    steps: list[int] = []


def has_work(folder: Path) -> bool:
    return any((folder / name).exists() for name in (ARCHIVE, _SCENE, _DRAFT))


def write_work(folder: Path, work: UnsavedWork) -> None:
    files = {_SCENE: work.scene_file, _DRAFT: work.draft_file}
    stored = {name: (os.fsencode(file.path), file.digest) for name, file in files.items() if file}
    scenes = {_SCENE: work.scene} | {_STEP.format(step + 1): scene for step, scene in work.steps.items()}
    with atomic_write(folder / ARCHIVE) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(_INDEX, msgspec.json.encode(_Index(stored, work.step, sorted(work.steps))))
        for name, scene in scenes.items():
            if scene:
                archive.writestr(name, encode_scene(scene))
        for name, lesson in ((_DRAFT, work.draft), (_PLAYED, work.played)):
            if lesson:
                archive.writestr(name, encode_lesson(lesson))


def read_work(folder: Path) -> UnsavedWork:
    try:
        if (folder / ARCHIVE).exists():
            with zipfile.ZipFile(folder / ARCHIVE) as archive:
                members = {name: archive.read(name) for name in archive.namelist()}
        else:
            # The first release kept these two as files of their own.
            paths = folder / _SCENE, folder / _DRAFT
            members = {path.name: path.read_bytes() for path in paths if path.exists()}
    except (OSError, zipfile.BadZipFile) as error:
        reason = reason_for(error) if isinstance(error, OSError) else str(error)
        raise Problem("Cannot read {path}: {reason}.", path=folder, reason=reason) from error
    index = decode_json(members.get(_INDEX, b"{}"), _Index)
    files = {
        name: TrackedFile(Path(os.fsdecode(path)), digest) for name, (path, digest) in index.files.items()
    }
    return UnsavedWork(
        decode_scene(members[_SCENE]) if _SCENE in members else None,
        files.get(_SCENE),
        decode_lesson(members[_DRAFT]) if _DRAFT in members else None,
        files.get(_DRAFT),
        decode_lesson(members[_PLAYED]) if _PLAYED in members else None,
        index.step,
        {step: decode_scene(members[_STEP.format(step + 1)]) for step in index.steps},
    )
