from PySide6.QtWidgets import QMainWindow, QMenu

from bayescanvas.files.table_scene import scene_from
from bayescanvas.files.tables import read_table, select
from bayescanvas.language import tr
from bayescanvas_gui.document import Document
from bayescanvas_gui.scene_files import SceneFiles
from bayescanvas_gui.workspace import Workspace


class DataMenu(QMenu):
    def __init__(
        self,
        window: QMainWindow,
        document: Document,
        workspace: Workspace,
        files: SceneFiles,
        file_menu: QMenu,
        edit_menu: QMenu,
    ) -> None:
        super().__init__(tr("&Data"), window)
        files.openers[""] = lambda path: workspace.tasks.run(
            path.name,
            lambda: scene_from(select(read_table(path))),
            lambda scene: files.adopt(scene, path.stem, path),
        )
