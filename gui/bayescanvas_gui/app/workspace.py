"""The canvas and the panels round it, and where each stands."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QSplitter, QTabWidget, QWidget

from bayescanvas.core.arrays import Range
from bayescanvas.core.language import tr
from bayescanvas.scene.model import Scene
from bayescanvas.views.viewport import cropped_ranges
from bayescanvas_gui.canvas.canvas import Canvas
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.lessons.session import LessonSession
from bayescanvas_gui.panels.classes import ClassesPanel
from bayescanvas_gui.panels.costs_and_priors import CostsPanel, PriorsPanel
from bayescanvas_gui.panels.cursor import CursorPanel
from bayescanvas_gui.panels.ecm import EcmPanel
from bayescanvas_gui.panels.method import MethodPanel
from bayescanvas_gui.panels.populations import PopulationsPanel
from bayescanvas_gui.panels.view_bar import ViewBar
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.drawer import TabDrawer
from bayescanvas_gui.widgets.plain import column, scroll_area

_LEFT_WIDTH, _RIGHT_WIDTH = 268, 252
# A splitter scales these to its height.
_CANVAS_AND_DRAWER_HEIGHTS = [5800, 4200]
_BLANK_CANVAS_AND_DRAWER_HEIGHTS = [2500, 7500]
# In a narrower window the tabs' figures do not fit between the side panels.
_LEAST_WIDTH_FOR_INNER_DRAWER = 1200


class Workspace(QSplitter):
    def __init__(self, document: Document) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=3)
        self._document = document
        self.tasks = Tasks()
        self.classes, self.priors = ClassesPanel(document), PriorsPanel(document)
        self.method, self.costs = MethodPanel(document, self.choose_best), CostsPanel(document)
        self.populations = PopulationsPanel(document, self.tasks)
        self.view_bar = ViewBar(document)
        self.canvas = Canvas(document, self.tasks)
        self.drawer = TabDrawer(document, self.tasks)
        self.ecm, self.at_cursor = EcmPanel(document), CursorPanel(document)

        self.left = QTabWidget(documentMode=True)
        self.left.addTab(scrolling(self.classes, self.method, self.costs, self.priors), tr("Model"))
        self.left.addTab(scrolling(self.populations), tr("Populations"))
        self.right = scrolling(self.ecm, self.at_cursor)
        self._inner, self._outer = (
            QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=3) for _ in range(2)
        )
        self._inner.addWidget(self.canvas)
        self._inner.addWidget(self.drawer)
        # The drawer moves out when it lacks room, so it must not stop the window from getting that narrow.
        self._inner.setMinimumWidth(self.canvas.minimumWidth())
        middle = QWidget()
        column(middle, 0, items=[self.view_bar, self._inner, self.tasks]).setStretch(1, 1)
        for widget in (self.left, middle, self.right):
            self.addWidget(widget)
        self.setStretchFactor(1, 1)
        self.setSizes([_LEFT_WIDTH, 800, _RIGHT_WIDTH])

        self.canvas.mouse.hovered.connect(self.at_cursor.point_at)
        self.canvas.mouse.tool_changed.connect(self._on_tool)
        self.ecm.confusion.export_wanted.connect(self.drawer.export_wanted)
        self.ecm.confusion.cell_clicked.connect(self._show_confusion_cell)
        document.replaced.connect(self._on_replaced)
        document.typing_done.connect(self.canvas.view.setFocus)
        self.drawer.opened.connect(self._make_room_for_drawer)
        self.drawer.closed.connect(self._undo_crop)
        self.drawer.buttons.chosen.connect(self.canvas.notices.clear_messages)
        self._uncropped: Scene | None = None
        self._cropped: tuple[Range, Range] | None = None
        self._crop_runner = JobRunner(self, self._crop)
        self._placing = QTimer(self, singleShot=True, interval=0)
        self._placing.timeout.connect(self._place_drawer)
        for widget in (self, self._inner, self.drawer):
            widget.installEventFilter(self)

    def with_tab_bar(self) -> QWidget:
        """The tabs run under the side panels too: under the canvas alone, they would widen the window."""
        whole = QWidget()
        self._outer.addWidget(self)
        layout = column(whole, 0, items=[self._outer])
        layout.setStretch(0, 1)
        layout.addWidget(self.drawer.buttons, 0, Qt.AlignmentFlag.AlignHCenter)
        return whole

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            # Later: a splitter crashes if it gets a widget while it is laying out its others.
            self._placing.start()
        return False

    def _place_drawer(self) -> None:
        narrow = self.width() < _LEAST_WIDTH_FOR_INNER_DRAWER and not self.window().isFullScreen()
        fits = self.drawer.minimumSizeHint().width() <= self._inner.width()
        splitter = self._inner if fits and not narrow else self._outer
        if splitter.indexOf(self.drawer) < 0:
            splitter.addWidget(self.drawer)
            splitter.setSizes(_CANVAS_AND_DRAWER_HEIGHTS)

    def _on_replaced(self) -> None:
        scene = self._document.scene
        if not len(scene.points) and not scene.has_populations:
            self.canvas.mouse.choose("point")

    def _on_tool(self, tool: str) -> None:
        if tool == "probe" and self.drawer.current != "solution":
            self.drawer.open_tab("rule")
        elif tool == "regions":
            self.left.setCurrentIndex(1)

    def _show_confusion_cell(
        self, shown: Scene, estimate: str, true: int | None, assigned: int | None
    ) -> None:
        from bayescanvas_gui.tabs.data import DataTab

        # Until its numbers catch up with an edit, the matrix may show classes that have gone or moved.
        if shown.class_names != self._document.scene.class_names:
            return
        self.drawer.open_tab("data")
        tab = self.drawer.tab("data")
        assert isinstance(tab, DataTab)
        tab.show_confusion_cell(estimate, true, assigned)

    def show_solution(self) -> None:
        # With the Point tool, a stray click would add a row to the exercise.
        self.canvas.mouse.choose("move")
        self.drawer.open_tab("solution")
        blank = self._document.scene.has_only_densities
        for splitter in (self._inner, self._outer):
            splitter.setSizes(_BLANK_CANVAS_AND_DRAWER_HEIGHTS if blank else _CANVAS_AND_DRAWER_HEIGHTS)

    def choose_best(self) -> None:
        from bayescanvas_gui.tabs.tuning import TuningTab

        self.drawer.open_tab("tuning")
        tab = self.drawer.tab("tuning")
        assert isinstance(tab, TuningTab)
        tab.choose_best()

    def _make_room_for_drawer(self) -> None:
        for splitter in (self._inner, self._outer):
            splitter.setSizes(_CANVAS_AND_DRAWER_HEIGHTS)
        # With one scale on both axes, a lower canvas shrinks the data sideways too, so blank margins go.
        # A lesson keeps the view that its author chose.
        if LessonSession.of(self._document).step is None:
            scene = self._uncropped = self._document.scene
            self._crop_runner.submit(lambda: [cropped_ranges(scene)])

    def _crop(self, ranges: tuple[Range, Range] | None) -> None:
        if ranges and self._document.scene is self._uncropped:
            self._cropped = ranges
            self._document.set_range(*ranges)

    def _undo_crop(self) -> None:
        """Unless the user has moved the view meanwhile."""
        view = self._document.scene.view
        if self._uncropped and (view.x, view.y) == self._cropped:
            self._document.set_range(self._uncropped.view.x, self._uncropped.view.y)
        self._uncropped = self._cropped = None


def scrolling(*panels: QWidget) -> QScrollArea:
    content = QWidget()
    # The area does not scroll sideways, so nothing in it may make the content wider than the area.
    content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    column(content, spacing=14, margin=8, items=panels).addStretch()
    area = scroll_area()
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setMinimumWidth(_RIGHT_WIDTH - 20)
    area.setWidget(content)
    return area
