"""The kinds of annotation, and which view each annotation belongs to."""

from msgspec.structs import replace

from bayescanvas.core.language import Message, msg
from bayescanvas.scene.model import Annotation, AnnotationKind, Scene, View

EQUATIONS: dict[AnnotationKind, Message] = {
    "ratio": msg("The ratio rule"),
    "distances": msg("The distance rule"),
    "boundary": msg("The boundary's equation"),
}
# How many classes each kind refers to.
CLASS_COUNTS: dict[AnnotationKind, int] = {"text": 0, "region": 1, "error": 2, **dict.fromkeys(EQUATIONS, 2)}
# How many features each kind of view has as its axes. The others compute theirs from the points.
AXIS_COUNTS = {"features": 2, "slice": 2, "line": 1}


def in_view(annotation: Annotation, view: View) -> Annotation:
    """The annotation, as one of that view's. A slice has the coordinates of its two features."""
    kind = "features" if view.kind == "slice" else view.kind
    return replace(annotation, view=kind, axes=view.axes[: AXIS_COUNTS.get(kind, 0)])


def shown_annotations(scene: Scene, *kinds: AnnotationKind) -> list[tuple[int, Annotation]]:
    """Those of the present view, of any kind if none is named, with their indices in the scene."""
    return [
        (index, each)
        for index, each in enumerate(scene.annotations)
        if each == in_view(each, scene.view) and (each.kind in kinds or not kinds)
    ]
