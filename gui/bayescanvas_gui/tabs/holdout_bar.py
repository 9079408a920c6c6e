"""The Data tab's controls of the test set."""

from PySide6.QtWidgets import QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.shortening import shortened
from bayescanvas.scene.edits import cells
from bayescanvas_gui.io.table_opener import ask_for_test_set
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.bound_controls import Binding, NumberBox
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.column_dialogs import ConditionDialog
from bayescanvas_gui.widgets.plain import combo_box, label, push_button, row, set_visible

_NONE, _SPLIT, _COLUMN, _FILE = range(4)


class HoldoutBar(QWidget):
    """None, a random split of the points, those that meet a condition, or a second file."""

    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self.source = combo_box(tr("Test set"))
        self.source.addItems(
            [tr("No test set"), tr("Test on a random split"), tr("Test by a column…"), tr("Test on a file…")]
        )
        self.source.activated.connect(self._on_source)
        self._share_label = label(tr("Share"))
        purpose = tr("The share of each class that is set aside, as a decimal or a fraction")
        share = Binding(document, tr("Test share"), lambda scene: scene.holdout, cells.set_holdout, purpose)
        self.share = NumberBox(share, digits=3)
        self.again = push_button(tr("New split"), "", lambda: document.edit(tr("New split"), cells.next_seed))
        self.detail = label(muted=True)
        self.detail.setMinimumWidth(1)
        row(self.source, self._share_label, self.share, self.again, self.detail, owner=self)
        document.watch(self._refresh, values=False)

    def _refresh(self) -> None:
        scene = self._document.scene
        source = (
            _COLUMN if scene.test_where else _FILE if len(scene.test) else _SPLIT if scene.holdout else _NONE
        )
        self.source.setCurrentIndex(source)
        set_visible(source == _SPLIT, self._share_label, self.share, self.again)
        self.detail.setVisible(source != _NONE)
        count = tr("Test rows: {count}", count=len(scene.test))
        details = {_COLUMN: f"{shortened(str(scene.test_where))} · {count}", _FILE: count}
        self.detail.setText(details.get(source) or tr("Seed: {seed}", seed=scene.seed))

    def _on_source(self, source: int) -> None:
        if source == _FILE:
            ask_for_test_set(self._document, self._tasks)
        elif source == _COLUMN:
            ConditionDialog(self._document, self._tasks).open()
        else:
            share = (self._document.scene.holdout or cells.DEFAULT_HOLDOUT) if source == _SPLIT else 0
            self._document.edit(tr("Test set"), cells.set_holdout, share)
        self._refresh()
