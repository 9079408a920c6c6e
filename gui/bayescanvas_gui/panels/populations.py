"""The Populations panel: buttons that create the true densities, and then their controls."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene.edits import populations as population_edits
from bayescanvas_gui.jobs.tasks import Tasks, edit_in_background
from bayescanvas_gui.panels.beat_bayes import BeatBayesSection
from bayescanvas_gui.panels.bound_controls import Binding, NumberBox
from bayescanvas_gui.panels.mixture_editor import MixtureEditor
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, icon_button, label, push_button, row


class PopulationsPanel(QWidget):
    """`known` is built when it is first seen, so that it does not slow the start."""

    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self.empty_state = _EmptyState(document, tasks)
        self.known: _PopulationControls | None = None
        self._layout = column(self, items=[self.empty_state])
        document.structure_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        there = self._document.scene.has_populations
        if there and self.known is None and self.isVisible():
            self.known = _PopulationControls(self._document, self._tasks)
            self._layout.addWidget(self.known)
        self.empty_state.setVisible(not there)
        if self.known:
            self.known.setVisible(there)


class _EmptyState(QWidget):
    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self.new = push_button(
            tr("New populations"),
            tr("A normal population for each class, to drag and reshape."),
            lambda: document.edit(tr("New populations"), population_edits.start_populations),
        )
        self.from_points = push_button(
            tr("From the points"),
            tr("Fit normal components to each class, and take them as true."),
            self._fit,
        )
        self.coin = push_button(
            tr("A loaded coin"),
            tr("Replace the scene with a coin that is loaded one way or the other. Undo brings it back."),
            lambda: document.edit(tr("A loaded coin"), lambda _scene: population_edits.coin_scene()),
        )
        words = tr(
            "Set the true density of each class. You then see the best possible boundary, "
            "and can hold any method, or your own regions, against it."
        )
        explanation, buttons = label(words, muted=True, wrap=True), (self.new, self.from_points, self.coin)
        column(self, 6, items=[heading(tr("Known populations")), explanation, *buttons])
        document.watch(self._refresh, values=False)

    def _refresh(self) -> None:
        self.from_points.setEnabled(len(self._document.scene.points) > 0)

    def _fit(self) -> None:
        title, step = tr("Fitting populations…"), tr("New populations")
        edit_in_background(self._document, self._tasks, title, step, population_edits.fit_populations)


class _PopulationControls(QWidget):
    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        remove = tr("Remove the populations")
        self.remove = icon_button(
            "mdi6.delete-outline", remove, lambda: document.edit(remove, population_edits.remove_populations)
        )
        self.mixture = MixtureEditor(document)
        self.sample = SampleControls(document, tasks)
        self.beat_bayes = BeatBayesSection(document)
        top = row(heading(tr("Known populations")), self.remove, stretch=0)
        column(self, 2, items=[top, self.mixture, 12, self.sample, 12, self.beat_bayes])


class SampleControls(QWidget):
    """The size of a sample from the known populations, and the button that draws it."""

    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        name, purpose = (
            tr("Sample size"),
            tr("The number of points in all. The priors choose each one's class."),
        )
        size = Binding(
            document, name, lambda scene: scene.sample_size, population_edits.set_sample_size, purpose
        )
        self.size_box = NumberBox(size, integer=True, digits=5)
        self.draw = push_button(
            tr("Draw a sample"), tr("Replace the points with new ones from the populations."), self._draw
        )
        column(self, items=[heading(tr("Sample")), row(label("n"), self.size_box, self.draw, stretch=2)])
        document.watch(self._refresh, values=False)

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
