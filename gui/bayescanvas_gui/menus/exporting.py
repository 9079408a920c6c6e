from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow, QMenu

from bayescanvas.language import tr
from bayescanvas_gui.document import Document
from bayescanvas_gui.scene_files import SceneFiles
from bayescanvas_gui.widgets.plain import add_action
from bayescanvas_gui.workspace import Workspace


class Exporting(QObject):
    def __init__(
        self,
        window: QMainWindow,
        document: Document,
        workspace: Workspace,
        files: SceneFiles,
        file_menu: QMenu,
        edit_menu: QMenu,
    ) -> None:
        super().__init__(window)
        self.export_action = add_action(file_menu, "export", tr("Export figure…"), lambda: None, "Ctrl+E")
