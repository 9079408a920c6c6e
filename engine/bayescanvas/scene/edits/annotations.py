"""Adding, changing and removing annotations."""

from collections.abc import Container
from itertools import permutations
from typing import Any

from msgspec.structs import replace

from bayescanvas.scene import checks
from bayescanvas.scene.annotations import CLASS_COUNTS, EQUATIONS, in_view, shown_annotations
from bayescanvas.scene.model import Annotation, AnnotationKind, Scene


def add_annotations(scene: Scene, *annotations: Annotation) -> Scene:
    """To the present view. A region label, error name or equation that is there already is not doubled."""
    there = {(each.kind, each.classes) for _, each in shown_annotations(scene) if each.kind != "text"}
    new = (in_view(each, scene.view) for each in annotations if (each.kind, each.classes) not in there)
    return _checked(scene, (*scene.annotations, *new))


def add_live(scene: Scene, kind: AnnotationKind) -> Scene:
    """A label for every region, a name for every error, or an equation for the Rule tab's pair."""
    if kind in EQUATIONS:
        return add_annotations(scene, Annotation(kind, classes=scene.explanation.pair))
    if kind == "error":
        scene = replace(scene, layers=scene.layers | {"errors"})
    choices = permutations(range(len(scene.classes)), CLASS_COUNTS[kind])
    return add_annotations(scene, *(Annotation(kind, classes=classes) for classes in choices))


def put_annotation(scene: Scene, index: int, annotation: Annotation) -> Scene:
    """One with nothing left to show is removed."""
    new = () if annotation.is_empty else (annotation,)
    return _checked(scene, (*scene.annotations[:index], *new, *scene.annotations[index + 1 :]))


def change_annotation(scene: Scene, index: int, /, **fields: Any) -> Scene:
    return put_annotation(scene, index, replace(scene.annotations[index], **fields))


def remove_annotations(scene: Scene, indices: Container[int]) -> Scene:
    kept = (each for index, each in enumerate(scene.annotations) if index not in indices)
    return replace(scene, annotations=tuple(kept))


def _checked(scene: Scene, annotations: tuple[Annotation, ...]) -> Scene:
    changed = replace(scene, annotations=annotations)
    checks.check_annotations(changed)
    return changed
