"""The size of a sample from the known populations, and the button that draws it."""

from PySide6.QtWidgets import QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene.edits import populations as population_edits
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.bound_controls import Binding, NumberBox
from bayescanvas_gui.state.background_edit import edit_in_background
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, label, push_button, row, tip


class SampleControls(QWidget):
    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        size = Binding(
            document, tr("Sample size"), lambda scene: scene.sample_size, population_edits.set_sample_size
        )
        self.size_box = NumberBox(size, integer=True, digits=5)
        self.size_box.setToolTip(tip(tr("The number of points in all. The priors choose each one's class.")))
        self.draw = push_button(
            tr("Draw a sample"), tr("Replace the points with new ones from the populations."), self._draw
        )
        column(self, items=[heading(tr("Sample")), row(label("n"), self.size_box, self.draw, stretch=2)])
        document.watch(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        self.setEnabled(scene.has_populations)
        self.draw.setText(tr("Draw again") if len(scene.points) else tr("Draw a sample"))

    def _draw(self) -> None:
        # A button takes no focus on macOS, so a size that was just typed would not be in force.
        self.size_box.editingFinished.emit()
        scene = self._document.scene
        draw = population_edits.draw_again if len(scene.points) else population_edits.draw_sample
        edit_in_background(self._document, self._tasks, tr("Drawing a sample…"), tr("Draw a sample"), draw)
