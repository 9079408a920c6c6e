"""The main window: its menus, its toolbar and its workspace."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QMenu

from bayescanvas.core.language import tr
from bayescanvas_gui.annotations.menu import AnnotateMenu
from bayescanvas_gui.app.menus.data import DataMenu
from bayescanvas_gui.app.menus.exporting import ExportActions
from bayescanvas_gui.app.menus.lessons import LessonsMenu
from bayescanvas_gui.app.menus.report import ReportActions
from bayescanvas_gui.app.menus.standard import EditMenu, FileMenu, HelpMenu, LanguageMenu, ViewMenu
from bayescanvas_gui.app.toolbar import Toolbar
from bayescanvas_gui.app.workspace import Workspace
from bayescanvas_gui.io.scene_files import SceneFiles
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import add_action

_USUAL_SIZE = QSize(1366, 800)
_TITLE_BAR = 40


class MainWindow(QMainWindow):
    """`closed` is sent once unsaved work has been saved or given up."""

    closed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._may_close = False
        self.workspace = Workspace(document)
        self.setCentralWidget(self.workspace.with_tab_bar())
        self.files = SceneFiles(self, document, self.workspace.tasks)
        self.toolbar = Toolbar(self.workspace.canvas)
        self.addToolBar(self.toolbar)
        self._add_menus()
        self.setAcceptDrops(True)
        self._restore_layout()
        document.saved_state_changed.connect(self._show_title)
        self._show_title()
        self.workspace.canvas.view.setFocus()

    def _add_menus(self) -> None:
        file, edit = FileMenu(self, self.document, self.files), EditMenu(self, self.document)
        file.exercise_opened.connect(self.workspace.show_solution)
        view = ViewMenu(self, self.document, self.workspace.canvas)
        annotate = AnnotateMenu(self, self.document, self.workspace.canvas, self.workspace.tasks)
        self.data = DataMenu(self, file, edit)
        self.exporting = ExportActions(self, file, edit)
        ReportActions(self, file)
        self.lessons = LessonsMenu(self, view)
        self.language = LanguageMenu(view)
        view.addMenu(self.language)
        file.addSeparator()
        add_action(file, "quit", tr("Quit"), self.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        menus: tuple[QMenu, ...] = (
            file,
            edit,
            self.data,
            view,
            annotate,
            self.lessons,
            HelpMenu(self, self.document),
        )
        for menu in menus:
            self.menuBar().addMenu(menu)
            # So that shortcuts still work while a presentation hides the menu bar.
            self.addActions(menu.actions())
            for action in menu.actions():
                # macOS would guess a role from the text, and take “Sair da lição” for Quit.
                if action.menuRole() == QAction.MenuRole.TextHeuristicRole:
                    action.setMenuRole(QAction.MenuRole.NoRole)
        self.addActions(self.toolbar.tools.actions())
        self.toolbar.add_button(edit.undo, "mdi6.undo")
        self.toolbar.add_button(edit.redo, "mdi6.redo")
        self.toolbar.addSeparator()
        # The menu's own action would take the button's icon into the menu bar.
        self.toolbar.add_button(
            QAction(tr("Annotate"), self), "mdi6.format-annotation-plus", tr("Annotate")
        ).setMenu(annotate)
        self.toolbar.add_button(view.layers.menuAction(), "mdi6.layers-outline", tr("Layers"))
        self.toolbar.add_button(view.fit, "mdi6.fit-to-screen-outline", tr("Fit view"))
        self.toolbar.add_button(self.exporting.export_action, "mdi6.export-variant", tr("Export"))

    def _show_title(self) -> None:
        mark = "*" if self.document.modified else ""
        # Qt takes [*] for a placeholder of its own unless it is doubled.
        self.setWindowTitle(f"{self.files.shown_name.replace('[*]', '[*][*]')}{mark} — Bayes Canvas")

    def _restore_layout(self) -> None:
        room = self.screen().availableSize()
        self.resize(room.boundedTo(_USUAL_SIZE))
        if room.height() < _USUAL_SIZE.height() + _TITLE_BAR:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        settings = QSettings()
        for key, restore in (("geometry", self.restoreGeometry), ("panels", self.workspace.restoreState)):
            if isinstance(stored := settings.value(key), QByteArray):
                restore(stored)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        local = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if local:
            event.acceptProposedAction()
            self.files.open_first([Path(path) for path in local])

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            event.ignore()
            self.lessons.when_all_safe(self._quit)
            event.setAccepted(self._may_close)

    def _quit(self) -> None:
        self.close_silently()
        self.closed.emit()

    def close_silently(self) -> None:
        """Close without a question, and stop the work that was being done for this window."""
        self._may_close = True
        if not self.isFullScreen():
            settings = QSettings()
            settings.setValue("geometry", self.saveGeometry())
            settings.setValue("panels", self.workspace.saveState())
        self.hide()
        for runner in self.findChildren(JobRunner):
            runner.cancel()
