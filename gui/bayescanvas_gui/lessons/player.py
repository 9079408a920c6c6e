"""Arranges the window for a lesson's step, and for presenting."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFont, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QToolBar, QWidget

from bayescanvas.core.language import tr
from bayescanvas_gui.app.workspace import Workspace
from bayescanvas_gui.lessons.session import LessonSession
from bayescanvas_gui.state.document import Document

Key = Qt.Key

_LESSON_WIDTH = 330
_RIGHT_WIDTH = 252
_LEAST_SCALE = 1.3
# Type is as tall, against the screen, as ordinary type is on one this many pixels high.
_SCREEN_HEIGHT_AT_ORDINARY_TYPE = 580


class LessonPlayer(QObject):
    presenting_changed = Signal(bool)

    def __init__(self, window: QMainWindow, document: Document, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._document, self._workspace = window, document, workspace
        self._session = LessonSession.of(document)
        self._page: QWidget | None = None
        self._ordinary_sizes: list[int] | None = None
        self._ordinary_state = window.windowState()
        self.presenting = False
        self._in_lesson = [self._key(Key.Key_PageUp, -1), self._key(Key.Key_PageDown, 1)]
        arrows = ((Key.Key_Left, -1), (Key.Key_Up, -1), (Key.Key_Right, 1), (Key.Key_Down, 1))
        self._in_presentation = [self._key(key, step) for key, step in arrows]
        escape = QShortcut(QKeySequence(Key.Key_Escape), window)
        escape.activated.connect(lambda: self.present(False))
        self._in_presentation.append(escape)
        self._session.step_changed.connect(self._on_step)
        self._on_step()

    def present(self, on: bool) -> None:
        """Full screen, in large type, with nothing but the canvas, the ECM and the step's own controls."""
        if on == self.presenting:
            return
        self.presenting, window, workspace = on, self._window, self._workspace
        scale = self._scale()
        # The tabs are full as it is, so they grow less.
        drawer_scale = max(scale / _LEAST_SCALE, 1.0)
        for panel, factor in ((workspace, scale), (workspace.drawer, drawer_scale)):
            font = QFont()
            if on:
                font.setPointSizeF(window.fontInfo().pointSizeF() * factor)
            panel.setFont(font)
        workspace.canvas.set_scale(scale)
        workspace.drawer.set_scale(drawer_scale)
        bars = window.menuBar(), *window.findChildren(QToolBar), workspace.left.tabBar()
        for widget in (*bars, workspace.drawer.buttons, workspace.at_cursor, workspace.ecm.confusion):
            widget.setVisible(not on)
        if on:
            self._ordinary_state = window.windowState()
            window.showFullScreen()
        else:
            window.setWindowState(self._ordinary_state)
        self._arrange()
        workspace.canvas.view.setFocus()
        self.presenting_changed.emit(on)

    def _scale(self) -> float:
        height = self._window.screen().size().height()
        return max(height / _SCREEN_HEIGHT_AT_ORDINARY_TYPE, _LEAST_SCALE) if self.presenting else 1.0

    def _key(self, key: Qt.Key, step: int) -> QShortcut:
        shortcut = QShortcut(QKeySequence(key), self._window)
        shortcut.activated.connect(lambda: self._session.go_to(self._session.index + step))
        return shortcut

    def _on_step(self) -> None:
        if step := self._session.step:
            self._workspace.canvas.mouse.choose(step.tool)
            self._workspace.drawer.open_tab(step.tab)
        self._arrange()

    def _arrange(self) -> None:
        step, workspace = self._session.step, self._workspace
        for shortcut in self._in_lesson:
            shortcut.setEnabled(step is not None)
        for shortcut in self._in_presentation:
            shortcut.setEnabled(self.presenting)
        workspace.view_bar.pickers.setVisible(
            not self.presenting or (step is not None and "view" in step.controls)
        )
        if step or self.presenting:
            self._show_page()
        elif self._page and self._ordinary_sizes:
            workspace.left.setTabVisible(workspace.left.indexOf(self._page), False)
            workspace.left.setCurrentIndex(0)
            workspace.setSizes(self._ordinary_sizes)
            self._ordinary_sizes = None

    def _show_page(self) -> None:
        from bayescanvas_gui.lessons.page import LessonPage

        workspace, left = self._workspace, self._workspace.left
        if not isinstance(self._page, LessonPage):
            self._page = LessonPage(self._document, workspace, self._session)
            left.addTab(self._page, tr("Lesson"))
        self._page.show_step(self.presenting)
        left.setTabVisible(left.indexOf(self._page), True)
        left.setCurrentWidget(self._page)
        self._ordinary_sizes = self._ordinary_sizes or workspace.sizes()
        sides = (
            (230 * self._scale(), 185 * self._scale()) if self.presenting else (_LESSON_WIDTH, _RIGHT_WIDTH)
        )
        width = self._window.screen().size().width() if self.presenting else self._window.width()
        workspace.setSizes([round(sides[0]), round(width - sum(sides)), round(sides[1])])
