"""The Annotate menu."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import CalloutGroup
from bayescanvas.scene.annotations import EQUATIONS
from bayescanvas.scene.edits import annotations
from bayescanvas.scene.model import AnnotationKind, Scene
from bayescanvas.views.canvas import canvas_frame
from bayescanvas_gui.canvas.canvas import Canvas
from bayescanvas_gui.jobs.tasks import Tasks, edit_in_background
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import add_action

_TOOLS = {"text": (msg("Text"), "T"), "formula": (msg("Formula"), "F"), "arrow": (msg("Arrow"), "A")}
_NO_REGIONS = msg("There are no regions to label yet. Add points or known populations first.")
_NO_ERRORS = msg(
    "There are no error areas in view. They need known densities, or a method that estimates them."
)
_NO_EQUATION = msg("This rule has no such equation. The Rule tab shows those that it has.")


class AnnotateMenu(QMenu):
    def __init__(self, parent: QWidget, document: Document, canvas: Canvas, tasks: Tasks) -> None:
        super().__init__(tr("&Annotate"), parent)
        self._document = document
        for name, (title, key) in _TOOLS.items():
            add_action(self, f"annotate-{name}", str(title), partial(canvas.mouse.choose, name), key)
        self.addSeparator()
        add = partial(add_live_annotation, document, tasks)
        add_action(self, "annotate-region", tr("Label the regions"), partial(add, "region"))
        self._errors = add_action(self, "annotate-error", tr("Name the error areas"), partial(add, "error"))
        self.addSeparator()
        for kind, title in EQUATIONS.items():
            add_action(self, f"annotate-{kind}", str(title), partial(add, kind))
        self.addSeparator()
        self._clear = add_action(self, "clear-annotations", tr("Delete all annotations"), self._delete_all)
        document.watch(self._refresh, values=False)

    def _refresh(self) -> None:
        scene = self._document.scene
        for action in self.actions():
            usable = {self._errors: scene.view.on_a_line, self._clear: bool(scene.annotations)}
            action.setEnabled(usable.get(action, scene.view.kind != "pairs"))

    def _delete_all(self) -> None:
        indices = range(len(self._document.scene.annotations))
        self._document.edit(self._clear.text(), annotations.remove_annotations, indices)


def add_live_annotation(document: Document, tasks: Tasks, kind: AnnotationKind) -> None:
    """Region labels, error names or an equation. A message says why, if it would not show."""
    edit_in_background(
        document, tasks, tr("Annotating…"), tr("Add an annotation"), partial(_added, kind=kind)
    )


def _added(scene: Scene, kind: AnnotationKind) -> Scene:
    scene = annotations.add_live(scene, kind)
    chart = canvas_frame(scene, (640, 480), draft=True).chart
    groups = (mark for mark in (chart.marks if chart else ()) if isinstance(mark, CalloutGroup))
    shown = (each.index for group in groups for each in group.callouts if each.index >= 0)
    if not any(scene.annotations[index].kind == kind for index in shown):
        raise Problem({"region": _NO_REGIONS, "error": _NO_ERRORS}.get(kind, _NO_EQUATION))
    return scene
