"""The canvas and the panels round it, and where each stands."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QSplitter, QTabWidget, QWidget

from bayescanvas.core.language import tr
from bayescanvas_gui.canvas.canvas import Canvas
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.classes import ClassesPanel
from bayescanvas_gui.panels.costs import CostsPanel
from bayescanvas_gui.panels.cursor import CursorPanel
from bayescanvas_gui.panels.ecm import EcmPanel
from bayescanvas_gui.panels.method import MethodPanel
from bayescanvas_gui.panels.populations import PopulationsPanel
from bayescanvas_gui.panels.priors import PriorsPanel
from bayescanvas_gui.panels.view_bar import ViewBar
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.drawer import TabDrawer
from bayescanvas_gui.widgets.plain import column

_LEFT_WIDTH, _RIGHT_WIDTH = 268, 252
_DRAWER_SHARE = 0.42


class Workspace(QSplitter):
    def __init__(self, document: Document) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=3)
        self._document = document
        self.tasks = Tasks()
        self.classes, self.priors = ClassesPanel(document), PriorsPanel(document)
        self.method, self.costs = MethodPanel(document), CostsPanel(document)
        self.populations = PopulationsPanel(document, self.tasks)
        self.view_bar = ViewBar(document)
        self.canvas = Canvas(document, self.tasks)
        self.drawer = TabDrawer(document, self.tasks)
        self.ecm, self.at_cursor = EcmPanel(document), CursorPanel(document)

        self.left = QTabWidget(documentMode=True)
        self.left.addTab(scrolling(self.classes, self.method, self.costs, self.priors), tr("Model"))
        self.left.addTab(scrolling(self.populations), tr("Populations"))
        self.right = scrolling(self.ecm, self.at_cursor)
        self._stack = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=3)
        self._stack.addWidget(self.canvas)
        self._stack.addWidget(self.drawer)
        middle = QWidget()
        centre = column(middle, 0)
        for widget in (self.view_bar, self._stack, self.tasks, self.drawer.buttons):
            centre.addWidget(widget, widget is self._stack)
        for widget in (self.left, middle, self.right):
            self.addWidget(widget)
        self.setStretchFactor(1, 1)
        self.setSizes([_LEFT_WIDTH, 800, _RIGHT_WIDTH])

        self.canvas.mouse.hovered.connect(self.at_cursor.point_at)
        self.canvas.mouse.tool_changed.connect(self._on_tool)
        self.method.best_wanted.connect(self.choose_best)
        self.ecm.confusion.export_wanted.connect(self.drawer.export_wanted)
        document.replaced.connect(self._on_replaced)
        document.typing_done.connect(self._focus_canvas)
        self.drawer.opened.connect(self._make_room_for_drawer)

    def _on_replaced(self) -> None:
        scene = self._document.scene
        if not len(scene.points) and not scene.has_populations:
            self.canvas.mouse.choose("point")

    def _focus_canvas(self) -> None:
        self.canvas.view.setFocus()

    def _on_tool(self, tool: str) -> None:
        if tool == "probe":
            self.drawer.open_tab("rule")
        elif tool == "regions":
            self.left.setCurrentIndex(1)

    def choose_best(self) -> None:
        from bayescanvas_gui.tabs.tuning import TuningTab

        self.drawer.open_tab("tuning")
        tab = self.drawer.tab("tuning")
        assert isinstance(tab, TuningTab)
        tab.choose_best()

    def _make_room_for_drawer(self) -> None:
        height = self._stack.height()
        self._stack.setSizes([round(height * (1 - _DRAWER_SHARE)), round(height * _DRAWER_SHARE)])


def scrolling(*panels: QWidget) -> QScrollArea:
    content = QWidget()
    layout = column(content, spacing=14, margin=8)
    for panel in panels:
        layout.addWidget(panel)
    layout.addStretch()
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setMinimumWidth(_RIGHT_WIDTH - 20)
    area.setWidget(content)
    return area
