"""The File, Edit, View and Help menus. The Data menu and the export actions add to the first two."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.scene.edits import blank_scene, points
from bayescanvas.scene.layers import SWITCHABLE_LAYERS, Layer
from bayescanvas.scene.model import Scene
from bayescanvas_gui.app.languages import LANGUAGES, chosen_language
from bayescanvas_gui.canvas.canvas import Canvas
from bayescanvas_gui.io.file_choosers import recent_files
from bayescanvas_gui.io.scene_files import SceneFiles
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import add_action, caption

if TYPE_CHECKING:
    from bayescanvas_gui.help.window import HelpWindow

Key = QKeySequence.StandardKey


class FileMenu(QMenu):
    exercise_opened = Signal()

    def __init__(self, parent: QWidget, document: Document, files: SceneFiles) -> None:
        super().__init__(tr("&File"), parent)
        self._window, self._document, self._files = parent, document, files
        add_action(self, "new", tr("New"), lambda: files.adopt(blank_scene()), Key.New)
        add_action(self, "new-line", tr("New, on a line"), lambda: files.adopt(blank_scene(1)))
        add_action(self, "new-exercise", tr("New exercise…"), self._new_exercise, "Ctrl+T")
        add_action(self, "open", tr("Open…"), files.ask_to_open, Key.Open)
        self._recent = self.addMenu(tr("Open recent"))
        self.addSeparator()
        add_action(self, "save", tr("Save"), files.save, Key.Save)
        add_action(self, "save-as", tr("Save as…"), files.save_as, "Ctrl+Shift+S")
        self.aboutToShow.connect(self._list_recent)

    def _new_exercise(self) -> None:
        from bayescanvas_gui.exercises.dialog import ExerciseDialog

        discarded: list[object] = []

        def show(scene: Scene) -> None:
            self._document.open(scene, name=tr("Exercise"), modified=True)
            self.exercise_opened.emit()

        def adopt(scene: Scene) -> None:
            # A job may have changed the open scene while the exercise was being typed.
            self._files.when_safe(partial(show, scene), discarded)

        def ask() -> None:
            ExerciseDialog(self._window, blank_scene(), None, adopt).open()

        self._files.when_safe(ask, discarded)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent_files():
            add_action(self._recent, "recent", caption(path.name), partial(self._files.open_path, path))
        self._recent.setEnabled(not self._recent.isEmpty())


class EditMenu(QMenu):
    """It also holds the number keys that pick a class."""

    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(tr("&Edit"), parent)
        self._document, stack = document, document.undo_stack
        self.undo = add_action(self, "undo", tr("Undo"), stack.undo, Key.Undo)
        self.redo = add_action(self, "redo", tr("Redo"), stack.redo, Key.Redo)
        if QKeySequence("Ctrl+Y") not in self.redo.shortcuts():
            self.redo.setShortcuts([*self.redo.shortcuts(), QKeySequence("Ctrl+Y")])
        self.addSeparator()
        self._select_all = add_action(
            self, "select-all", tr("Select all points"), self._select, Key.SelectAll
        )
        self._on_selection = (
            add_action(
                self, "delete", tr("Delete the selected points"), document.delete_selection, Key.Delete
            ),
            add_action(
                self, "relabel", tr("Give the selected points to the active class"), self._relabel, "Ctrl+L"
            ),
        )
        self._clear = add_action(self, "clear", tr("Delete all points"), self._delete_all)
        self.addSeparator()
        for index in range(9):
            action = QAction(parent, shortcut=QKeySequence(str(index + 1)))
            action.triggered.connect(partial(document.set_active_class, index))
            parent.addAction(action)
        document.watch(self._refresh, document.stack_moved, document.selection_changed)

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

    def _select(self) -> None:
        self._document.select(np.arange(len(self._document.scene.points)))

    def _delete_all(self) -> None:
        rows = np.arange(len(self._document.scene.points))
        self._document.edit(tr("Delete all points"), points.remove_points, rows)

    def _relabel(self) -> None:
        rows, label = self._document.selection, self._document.active_class
        self._document.edit(tr("Change the class"), points.relabel_points, rows, label)


class HelpMenu(QMenu):
    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(tr("&Help"), window)
        self._window = window
        self._help: HelpWindow | None = None
        add_action(
            self,
            "help-method",
            tr("The present method"),
            lambda: self._show(document.scene.method.name),
            "F1",
        )
        add_action(self, "help-rule", tr("The rule and the ECM"), partial(self._show, "rule"))
        add_action(self, "help-keys", tr("Mouse and keys"), partial(self._show, "keys"))
        self.addSeparator()
        about = add_action(self, "about", tr("About Bayes Canvas"), partial(self._show, "about"))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _show(self, topic: str) -> None:
        from bayescanvas_gui.help.window import HelpWindow

        if self._help is None:
            self._help = HelpWindow(self._window)
            self._help.finished.connect(self._forget)
        self._help.show_topic(topic)

    def _forget(self) -> None:
        self._help = None


class ViewMenu(QMenu):
    def __init__(self, parent: QWidget, document: Document, canvas: Canvas) -> None:
        super().__init__(tr("&View"), parent)
        self._document = document
        self.fit = add_action(self, "fit", tr("Fit view"), lambda: document.set_range(None, None), "Ctrl+0")
        add_action(self, "zoom-in", tr("Zoom in"), lambda: canvas.zoom(2), Key.ZoomIn)
        add_action(self, "zoom-out", tr("Zoom out"), lambda: canvas.zoom(-2), Key.ZoomOut)
        self._same_scale = add_action(self, "same-scale", tr("Same scale on both axes"), self._toggle_scale)
        self._same_scale.setCheckable(True)
        self.layers = self.addMenu(tr("Layers"))
        for layer in SWITCHABLE_LAYERS:
            toggle = partial(self._toggle_layer, layer)
            add_action(self.layers, f"layer-{layer.name}", str(layer.label), toggle).setCheckable(True)
        self.layers.aboutToShow.connect(self._refresh_layers)
        self.addSeparator()
        self.aboutToShow.connect(self._refresh)

    def _refresh(self) -> None:
        view = self._document.scene.view
        self._same_scale.setChecked(view.same_scale)
        self._same_scale.setEnabled(not view.on_a_line and view.kind != "pairs")

    def _toggle_scale(self) -> None:
        same = not self._document.scene.view.same_scale
        self._document.edit(self._same_scale.text(), edits.set_view, same_scale=same, x=None, y=None)

    def _refresh_layers(self) -> None:
        """Only the layers that can show something in the present scene are offered."""
        scene = self._document.scene
        for action, layer in zip(self.layers.actions(), SWITCHABLE_LAYERS, strict=True):
            action.setChecked(layer.name in scene.layers)
            action.setVisible(layer.is_offered(scene))

    def _toggle_layer(self, layer: Layer) -> None:
        shown = layer.name not in self._document.scene.layers
        self._document.edit(str(layer.label), edits.set_layer, layer.name, shown)


class LanguageMenu(QMenu):
    chosen = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Language"), parent)
        group = QActionGroup(self)
        for code, name in {"": tr("As the system"), **LANGUAGES}.items():
            action = add_action(self, f"language-{code or 'system'}", name, partial(self._choose, code))
            group.addAction(action).setCheckable(True)
            action.setChecked(code == (chosen_language() or ""))

    def _choose(self, code: str) -> None:
        QSettings().setValue("language", code)
        self.chosen.emit()
