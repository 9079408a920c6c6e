"""The controls of the test set: none, a random split of the points, or a second file."""

from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene.edits import cells
from bayescanvas_gui.io.second_tables import ask_for_test_set
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.bound_controls import Binding, NumberBox
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import label, row

_NONE, _SPLIT, _FILE = range(3)


class HoldoutBar(QWidget):
    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self.source = QComboBox()
        self.source.setAccessibleName(tr("Test set"))
        self.source.addItems([tr("No test set"), tr("Test on a random split"), tr("Test on a file…")])
        self.source.activated.connect(self._on_source)
        self._share_label = label(tr("Share"))
        purpose = tr("The share of each class that is set aside, as a decimal or a fraction")
        share = Binding(document, tr("Test share"), lambda scene: scene.holdout, cells.set_holdout, purpose)
        self.share = NumberBox(share, digits=3)
        self.again = QPushButton(tr("New split"))
        self.again.clicked.connect(lambda: document.edit(tr("New split"), cells.next_seed))
        self.detail = label(muted=True)
        row(self.source, self._share_label, self.share, self.again, self.detail, owner=self)
        document.watch(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        source = _FILE if len(scene.test) else _SPLIT if scene.holdout else _NONE
        self.source.setCurrentIndex(source)
        for widget in (self._share_label, self.share, self.again):
            widget.setVisible(source == _SPLIT)
        self.detail.setVisible(source != _NONE)
        self.detail.setText(
            tr("Test rows: {count}", count=len(scene.test))
            if source == _FILE
            else tr("Seed: {seed}", seed=scene.seed)
        )

    def _on_source(self, source: int) -> None:
        if source == _FILE:
            ask_for_test_set(self._document, self._tasks)
        else:
            share = (self._document.scene.holdout or cells.DEFAULT_HOLDOUT) if source == _SPLIT else 0
            self._document.edit(tr("Test set"), cells.set_holdout, share)
        self._refresh()
