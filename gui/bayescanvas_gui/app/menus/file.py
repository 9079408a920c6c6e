"""The first part of the File menu: new, open, recent and save."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene.edits import blank_scene
from bayescanvas_gui.io.scene_files import SceneFiles, recent_files
from bayescanvas_gui.widgets.plain import add_action, caption

Key = QKeySequence.StandardKey


class FileMenu(QMenu):
    def __init__(self, parent: QWidget, files: SceneFiles) -> None:
        super().__init__(tr("&File"), parent)
        self._files = files
        add_action(self, "new", tr("New"), lambda: files.adopt(blank_scene()), Key.New)
        add_action(self, "new-line", tr("New, on a line"), lambda: files.adopt(blank_scene(1)))
        add_action(self, "open", tr("Open…"), files.ask_to_open, Key.Open)
        self._recent = self.addMenu(tr("Open recent"))
        self.addSeparator()
        add_action(self, "save", tr("Save"), files.save, Key.Save)
        add_action(self, "save-as", tr("Save as…"), files.save_as, "Ctrl+Shift+S")
        self.aboutToShow.connect(self._list_recent)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent_files():
            add_action(self._recent, "recent", caption(path.name), partial(self._files.open_path, path))
        self._recent.setEnabled(not self._recent.isEmpty())
