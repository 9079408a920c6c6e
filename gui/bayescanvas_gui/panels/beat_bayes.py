"""Beat Bayes: start, restart and stop painting decision regions by hand."""

from typing import Literal

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene.edits import manual_regions
from bayescanvas_gui.panels.bound_controls import layer_check_box
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, label, push_button, set_visible


class BeatBayesSection(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._hint = label(muted=True, wrap=True)
        self.from_nothing = push_button(
            tr("Start from nothing"),
            tr("Everything is assigned to the first class until you paint over it."),
            lambda: self._start("blank"),
        )
        self.from_bayes = push_button(
            tr("Start from the Bayes regions"),
            tr("Change any patch of the best rule, and see what it costs."),
            lambda: self._start("bayes"),
        )
        self.again = push_button(
            tr("Start again"), tr("Remove all that you have painted."), self._start_again
        )
        self.stop = push_button(tr("Stop"), tr("Give up your own rule."), self._stop)
        purpose = tr(
            "h(x) = c(1|2)·p₂·f₂(x) − c(2|1)·p₁·f₁(x). The Bayes rule assigns the first class where "
            "h ≤ 0, and changing any patch adds the integral of |h| over it to the ECM."
        )
        self.signed = layer_check_box(document, tr("Signed cost h(x)"), "signed", purpose)
        buttons = self.from_nothing, self.from_bayes, self.again, self.stop
        column(self, items=[heading(tr("Beat Bayes")), self._hint, *buttons, self.signed])
        document.watch(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        drawing = scene.drawing if scene.has_populations else None
        if drawing:
            self._hint.setText(tr("Drag on the canvas to paint. Keys 1 to 9 pick the class."))
        else:
            self._hint.setText(tr("Paint your own regions, and try to get under the Bayes floor."))
        set_visible(drawing is None, self.from_nothing, self.from_bayes)
        set_visible(drawing is not None, self.again, self.stop)
        self.again.setEnabled(bool(drawing and drawing.strokes))
        self.signed.setVisible(scene.has_populations and len(scene.classes) == 2)

    def _start(self, start: Literal["bayes", "blank"]) -> None:
        if self._document.edit(tr("Beat Bayes"), manual_regions.start_drawing, start):
            self._choose_tool("regions")
            if start == "blank" and self._document.active_class == 0:
                # The first class is everywhere already, so its brush would seem to do nothing.
                self._document.set_active_class(1)

    def _start_again(self) -> None:
        if drawing := self._document.scene.drawing:
            self._start(drawing.start)

    def _stop(self) -> None:
        self._document.edit(tr("Stop"), manual_regions.stop_drawing)
        self._choose_tool("move")

    def _choose_tool(self, tool: str) -> None:
        if action := self.window().findChild(QAction, f"tool-{tool}"):
            action.trigger()
