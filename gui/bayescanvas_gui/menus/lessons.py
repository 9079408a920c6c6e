from collections.abc import Callable

from PySide6.QtWidgets import QMainWindow, QMenu

from bayescanvas.language import tr
from bayescanvas_gui.document import Document
from bayescanvas_gui.scene_files import SceneFiles
from bayescanvas_gui.workspace import Workspace


class LessonsMenu(QMenu):
    def __init__(
        self,
        window: QMainWindow,
        document: Document,
        workspace: Workspace,
        files: SceneFiles,
        view_menu: QMenu,
    ) -> None:
        super().__init__(tr("&Lessons"), window)

    def when_safe(self, proceed: Callable[[], object]) -> None:
        proceed()
