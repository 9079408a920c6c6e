"""The Edit menu, and the number keys that pick a class."""

from functools import partial

import numpy as np
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene.edits import points as point_edits
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import add_action

Key = QKeySequence.StandardKey


class EditMenu(QMenu):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(tr("&Edit"), parent)
        self._document, stack = document, document.undo_stack
        self.undo = add_action(self, "undo", tr("Undo"), stack.undo, Key.Undo)
        self.redo = add_action(self, "redo", tr("Redo"), stack.redo, Key.Redo)
        if QKeySequence("Ctrl+Y") not in self.redo.shortcuts():
            self.redo.setShortcuts([*self.redo.shortcuts(), QKeySequence("Ctrl+Y")])
        self.addSeparator()
        self._select_all = add_action(
            self, "select-all", tr("Select all points"), self._select_everything, Key.SelectAll
        )
        self._on_selection = (
            add_action(self, "delete", tr("Delete the selected points"), self._delete, Key.Delete),
            add_action(
                self, "relabel", tr("Give the selected points to the active class"), self._relabel, "Ctrl+L"
            ),
        )
        self._clear = add_action(self, "clear", tr("Delete all points"), self._delete_everything)
        self.addSeparator()
        for index in range(9):
            action = QAction(parent, shortcut=QKeySequence(str(index + 1)))
            action.triggered.connect(partial(self._pick_class, index))
            parent.addAction(action)
        for signal in (document.stack_moved, document.selection_changed, document.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        stack = self._document.undo_stack
        self.undo.setEnabled(stack.canUndo())
        self.redo.setEnabled(stack.canRedo())
        self.undo.setText(tr("Undo: {step}", step=stack.undoText()) if stack.canUndo() else tr("Undo"))
        self.redo.setText(tr("Redo: {step}", step=stack.redoText()) if stack.canRedo() else tr("Redo"))
        for action in self._on_selection:
            action.setEnabled(bool(len(self._document.selection)))
        for action in (self._select_all, self._clear):
            action.setEnabled(bool(len(self._document.scene.points)))

    def _pick_class(self, index: int) -> None:
        self._document.set_active_class(index)

    def _select_everything(self) -> None:
        self._document.select(np.arange(len(self._document.scene.points)))

    def _delete(self) -> None:
        rows = self._document.selection
        self._document.edit(
            tr("Delete the selected points"), lambda scene: point_edits.remove_points(scene, rows)
        )

    def _delete_everything(self) -> None:
        rows = np.arange(len(self._document.scene.points))
        self._document.edit(tr("Delete all points"), lambda scene: point_edits.remove_points(scene, rows))

    def _relabel(self) -> None:
        rows, label = self._document.selection, self._document.active_class
        self._document.edit(
            tr("Change the class"), lambda scene: point_edits.relabel_points(scene, rows, label)
        )
