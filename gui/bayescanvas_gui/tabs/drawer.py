"""The tabs under the canvas, closed until one is asked for."""

from pkgutil import resolve_name

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from bayescanvas.studies.registry import STUDIES
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.render.figure_view import FigureView
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.tabs.tab_bar import DrawerTabBar
from bayescanvas_gui.widgets.theme import screen_style


class TabDrawer(QStackedWidget):
    """`buttons` is the row that opens and closes it; the window places that."""

    export_wanted = Signal(object)
    opened = Signal()
    closed = Signal()

    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self._tabs: dict[str, QWidget] = {}
        self._scale = 1.0
        self.current: str | None = None
        self.buttons = DrawerTabBar({name: str(study.title) for name, study in STUDIES.items()})
        self.buttons.chosen.connect(self.open_tab)
        self._had_cuts = False
        document.changed.connect(self._follow_scene)
        self.hide()
        self._follow_scene()

    def tab(self, name: str) -> QWidget:
        if name not in self._tabs:
            tab_class = resolve_name(f"{__package__}.{STUDIES[name].tab}")
            tab = self._tabs[name] = tab_class(STUDIES[name], self._document, self._tasks)
            self.addWidget(tab)
            if isinstance(tab, StudyTab):
                tab.export_wanted.connect(self.export_wanted)
        return self._tabs[name]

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
        if name and not STUDIES[name].applies_to(self._document.scene):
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
        for name, study in STUDIES.items():
            self.buttons.set_available(name, study.applies_to(scene))
        had_cuts, self._had_cuts = self._had_cuts, scene.cuts is not None
        if self.current and not STUDIES[self.current].applies_to(scene):
            self.open_tab(None)
        elif self._had_cuts and not had_cuts and scene.view.on_a_line and self.current is None:
            self.open_tab("cut")
