"""The drawer under the canvas, closed until a tab is asked for, and the row of tabs that opens it."""

from pkgutil import resolve_name

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QSizePolicy,
    QStackedWidget,
    QStyle,
    QStyleOptionTab,
    QStylePainter,
    QTabBar,
    QWidget,
)

from bayescanvas.core.language import tr
from bayescanvas.studies.registry import STUDIES
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.render.figure_view import FigureView
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.plain import named
from bayescanvas_gui.widgets.theme import screen_style

# Pixels that a tab adds to its title: where there is room, and at the least.
_USUAL_PADDING, _LEAST_PADDING = 28, 8
_MARK_PIXELS = 3
_STATEMENT_TAB = "solution"


class TabDrawer(QStackedWidget):
    """`buttons` is the row that opens and closes it; the window places that."""

    export_wanted = Signal(object)
    opened = Signal()
    closed = Signal()

    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self._tabs: dict[str, QWidget] = {}
        self._scale, self._presenting, self._results_hidden = 1.0, False, False
        self.current: str | None = None
        self.buttons = DrawerTabBar({name: str(study.title) for name, study in STUDIES.items()})
        self.buttons.chosen.connect(self.open_tab)
        self._had_cuts = False
        self.hide()
        document.watch(self._follow_scene, values=False)

    def tab(self, name: str) -> QWidget:
        if name not in self._tabs:
            tab_class = resolve_name(f"{__package__}.{STUDIES[name].tab}")
            tab = self._tabs[name] = tab_class(STUDIES[name], self._document, self._tasks)
            self.addWidget(tab)
            if isinstance(tab, StudyTab):
                tab.export_wanted.connect(self.export_wanted)
                tab.set_presenting(self._presenting)
                tab.hide_results(self._results_hidden)
                tab.tab_wanted.connect(self.open_tab)
        return self._tabs[name]

    def set_presenting(self, on: bool) -> None:
        self._presenting = on
        for tab in self.findChildren(StudyTab):
            tab.set_presenting(on)

    def hide_results(self, hidden: bool) -> None:
        """Only the worked solution's statement stays on offer."""
        self._results_hidden = hidden
        for tab in self.findChildren(StudyTab):
            tab.hide_results(hidden)
        title = tr("Given") if hidden else str(STUDIES[_STATEMENT_TAB].title)
        self.buttons.setTabText(self.buttons.names.index(_STATEMENT_TAB), title)
        self._follow_scene()

    def _offers(self, name: str) -> bool:
        return STUDIES[name].applies_to(self._document.scene) and (
            not self._results_hidden or name == _STATEMENT_TAB
        )

    def advance(self, by: int) -> bool:
        """Whether the open tab had a next or previous step of its own to show."""
        tab = self.currentWidget()
        return self.current is not None and isinstance(tab, StudyTab) and tab.advance(by)

    def set_scale(self, scale: float) -> None:
        """Of the figures' type, lines and markers."""
        self._scale = scale
        for view in self.findChildren(FigureView):
            view.set_style(screen_style(scale))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.set_scale(self._scale)

    def open_tab(self, name: str | None) -> None:
        """None closes the drawer, as does a study that does not apply to the scene."""
        if name and not self._offers(name):
            name = None
        was_closed, self.current = self.current is None, name
        self.buttons.set_current(name)
        if name:
            self.setCurrentWidget(self.tab(name))
            self.set_scale(self._scale)
        self.setVisible(name is not None)
        if name and was_closed:
            self.opened.emit()
        elif not name and not was_closed:
            self.closed.emit()

    def _follow_scene(self) -> None:
        """Offers the studies that apply, and opens the Cut tab when a cut is first dragged."""
        scene = self._document.scene
        for name in STUDIES:
            self.buttons.set_available(name, self._offers(name))
        had_cuts, self._had_cuts = self._had_cuts, scene.cuts is not None
        if self.current and not self._offers(self.current):
            self.open_tab(None)
        elif self._had_cuts and not had_cuts and scene.view.on_a_line and self.current is None:
            self.open_tab("cut")


class DrawerTabBar(QTabBar):
    """`chosen` carries a tab's name, or None when the open tab is clicked again.

    A QTabBar always has a current tab, so a hidden first one stands for the closed drawer.
    """

    chosen = Signal(object)

    def __init__(self, titles: dict[str, str]) -> None:
        super().__init__(shape=QTabBar.Shape.RoundedSouth, expanding=False, drawBase=False)
        self.names: list[str | None] = [None, *titles]
        named(self, tr("Tabs"), tr("Click a tab to open it under the canvas, and again to close it."))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for title in ("", *titles.values()):
            self.addTab(title)
        self.setTabVisible(0, False)
        self.set_current(None)
        self.currentChanged.connect(lambda index: self.chosen.emit(self.names[index]))

    def set_current(self, name: str | None) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(self.names.index(name))

    def set_available(self, name: str, available: bool) -> None:
        current, index = self.currentIndex(), self.names.index(name)
        if self.isTabVisible(index) != available:
            with QSignalBlocker(self):
                self.setTabVisible(index, available)
                self.setCurrentIndex(current)
            self.updateGeometry()

    def tabSizeHint(self, index: int) -> QSize:
        return self.minimumTabSizeHint(index) + QSize(_USUAL_PADDING - _LEAST_PADDING, 0)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.fontMetrics().size(0, self.tabText(index)) + QSize(_LEAST_PADDING, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The style would cut the title of a tab that has less than the style's own padding.
        with (painter := QStylePainter(self)):
            for index in filter(self.isTabVisible, range(self.count())):
                option, box = QStyleOptionTab(), self.tabRect(index)
                self.initStyleOption(option, index)
                painter.drawControl(QStyle.ControlElement.CE_TabBarTabShape, option)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.tabText(index))
                if index == self.currentIndex():
                    mark = box.adjusted(1, box.height() - _MARK_PIXELS, -1, 0)
                    painter.fillRect(mark, self.palette().highlight())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_current = self.tabAt(event.position().toPoint()) == self.currentIndex()
        if on_current and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(None)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.chosen.emit(None if self.currentIndex() else self.names[1])
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
