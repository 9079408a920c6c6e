"""The canvas: requests frames of the scene from a worker, and shows each as it arrives."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QPalette, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.plot.description import PAPER, Axis, Chart, Mark
from bayescanvas.plot.layout.text import BODY, SMALL
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.views.canvas import CanvasFrame, canvas_frame
from bayescanvas.views.flattening import flatten_to_view
from bayescanvas.views.layers.points import point_marks, selection_marks
from bayescanvas_gui.canvas.mouse import MouseDispatcher
from bayescanvas_gui.canvas.notices import Notices
from bayescanvas_gui.canvas.point_tooltip import PointTooltip
from bayescanvas_gui.canvas.tools.base import ToolContext
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.jobs.tasks import Tasks, edit_in_background
from bayescanvas_gui.render.chart_view import ChartView
from bayescanvas_gui.render.figure_view import FigureView
from bayescanvas_gui.render.formula_label import FormulaLabel
from bayescanvas_gui.render.painting import font_of
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, label, named, set_colour, show_text
from bayescanvas_gui.widgets.theme import screen_style

_LEAST_PIXELS = 16
# While drafts come as quickly as this, moves and new points wait for theirs, which saves a paint.
_QUICK_MILLISECONDS = 70
# With slower drafts, points are painted ahead of the regions, at this interval.
_MILLISECONDS_AHEAD = 30


def frames(
    scene: Scene, size: tuple[int, int], draw: Callable[..., CanvasFrame] = canvas_frame
) -> Iterator[CanvasFrame]:
    yield draw(scene, size, draft=True)
    yield draw(scene, size)


def _same_axes(one: Scene, other: Scene) -> bool:
    return (one.view.kind, one.view.axes) == (other.view.kind, other.view.axes)


class Canvas(QWidget):
    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self._scale = 1.0
        self._draw: Callable[..., CanvasFrame] = canvas_frame
        self._pinning = False
        self._waiting_since: float | None = None
        self._drafts_are_quick = False
        self._shown: object = None
        self._newer_points: tuple[Scene, tuple[Mark, ...]] | None = None
        self.frame: CanvasFrame | None = None
        self.view = named(ChartView(live=True), tr("Canvas"))
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.grid = FigureView()
        self._captioned = QWidget(autoFillBackground=True)
        self._title, self._caption = FormulaLabel(), label(muted=True, wrap=True)
        column(self._captioned, 0, items=[self._title, self.view, self._caption]).setStretch(1, 1)
        for text in (self._title, self._caption):
            text.setContentsMargins(14, 4, 14, 4)
            text.hide()
        self._pages = QStackedWidget()
        self._pages.addWidget(self._captioned)
        self._pages.addWidget(self.grid)
        column(self).addWidget(self._pages)
        self.setMinimumSize(320, 200)
        self.context = ToolContext(document, self.view)
        self.mouse = MouseDispatcher(self.context, self._selection_marks)
        PointTooltip(self.context, lambda: self.frame)
        self.notices = Notices(self, document)
        self.runner = JobRunner(self, self._on_frame, document.show_error, grace_period=0.6, pause=0.06)
        self._points_runner = JobRunner(self, self._on_points, grace_period=math.inf)
        self._points_delay = QTimer(self, singleShot=True)
        self._points_delay.timeout.connect(self._request_points)
        self.view.resized.connect(self._request)
        self.grid.pressed.connect(self._open_pair)
        self.mouse.cannot_paint.connect(self._offer_flattening)
        document.replaced.connect(self._on_replaced)
        document.changed.connect(self._on_changed)
        document.range_changed.connect(self._on_range_changed)
        document.selection_changed.connect(self.mouse.redraw)
        document.active_class_changed.connect(self.mouse.redraw)
        self.set_scale(1.0)

    def set_scale(self, scale: float) -> None:
        """Of type, lines and markers."""
        self._scale, style = scale, screen_style(scale)
        self.view.set_style(style)
        self.grid.set_style(style)
        set_colour(self._captioned, QPalette.ColorRole.Window, style.colour(PAPER))
        self._title.setFont(font_of(style.type_size(BODY + 3), bold=True))
        self._caption.setFont(font_of(style.type_size(SMALL)))

    def draw_with(self, draw: Callable[..., CanvasFrame] | None) -> None:
        """A function to take the place of `canvas_frame`. No frame of the earlier one arrives after this."""
        if (draw := draw or canvas_frame) is not self._draw:
            self._draw = draw
            self.runner.cancel()
            self._request()

    def visible_scene(self) -> Scene:
        """The scene with the exact ranges that are on screen."""
        scene = self._document.scene
        return edits.set_range(scene, *self.view.view()) if self._shows_axes_of(scene) else scene

    def zoom(self, notches: float) -> None:
        if self._shows_axes_of(self._document.scene):
            x, y = self.view.view()
            self.mouse.pan.zoom((sum(x) / 2, sum(y) / 2), notches)

    def showEvent(self, event: QShowEvent) -> None:
        self._request()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.set_scale(self._scale)

    def _request(self) -> None:
        if self.isVisible():
            width, height = (max(side, _LEAST_PIXELS) for side in self.view.plot_size())
            self.runner.submit(partial(frames, self._document.scene, (width, height), self._draw))

    def _request_points(self) -> None:
        """The frame is late, so the points go ahead of their regions."""
        scene = self._document.scene
        if scene.view.kind == "features" and self._shows_axes_of(scene):
            self._points_runner.submit(lambda: [(scene, point_marks(Analysis(scene)))])

    def _on_points(self, points: tuple[Scene, tuple[Mark, ...]]) -> None:
        self._newer_points = points
        self._show()

    def _drop_newer_points(self) -> None:
        self._points_delay.stop()
        self._points_runner.cancel()
        self._newer_points = None

    def _on_replaced(self) -> None:
        self.runner.cancel()
        self._drop_newer_points()
        self.frame = self._shown = None
        self.notices.set_frame_notes(())
        self.view.show_chart(Chart(Axis((0, 1), ticks=False), Axis((0, 1), ticks=False)))

    def _on_changed(self) -> None:
        # Painting every move ahead of a slow draft would take the time that the draft needs.
        if (self._drafts_are_quick or self._waiting_since) and self.isVisible():
            wait = _QUICK_MILLISECONDS if self._drafts_are_quick else _MILLISECONDS_AHEAD
            self.view.hold_paint(wait)
            self._document.throttle.hold(wait)
        if self._waiting_since or not self._drafts_are_quick:
            self._request_points()
        else:
            self._points_delay.start(_MILLISECONDS_AHEAD)
        self._waiting_since = self._waiting_since or time.monotonic()
        self._show()
        self._request()

    def _on_range_changed(self) -> None:
        if not self._pinning:
            self._on_changed()

    def _on_frame(self, frame: CanvasFrame) -> None:
        self.frame, scene = frame, self._document.scene
        if frame.scene is scene:
            self._drop_newer_points()
        if frame.home and not frame.draft and frame.scene is scene:
            # From now on the ranges are fixed, whatever is painted.
            self._pinning = True
            self._document.set_range(*frame.home)
            self._pinning = False
        self.notices.set_frame_notes(frame.notes)
        if frame.chart is None:
            self.grid.show_figure(frame.figure)
        self._pages.setCurrentWidget(self._captioned if frame.chart else self.grid)
        self._title.setText(frame.figure.title)
        self._title.setVisible(bool(frame.figure.title))
        show_text(self._caption, frame.figure.caption)
        self._show()
        if self._waiting_since:
            self._drafts_are_quick = 1000 * (time.monotonic() - self._waiting_since) < _QUICK_MILLISECONDS
            self._waiting_since = None if frame.scene is scene else time.monotonic()
        if frame.draft:
            self.view.paint_now()
        else:
            self.view.release_paint()
        if frame.scene is scene:
            self._document.throttle.release()

    def _shows_axes_of(self, scene: Scene) -> bool:
        if self.frame is None or self.frame.chart is None:
            return False
        return self.frame.scene.features == scene.features and _same_axes(self.frame.scene, scene)

    def _show(self) -> None:
        """The newest picture, under the newest points and the scene's ranges, which need not wait for it."""
        scene, frame = self._document.scene, self.frame
        self.mouse.has_axes = self._shows_axes_of(scene)
        if frame is None or frame.chart is None or frame.home is None or not self._shows_axes_of(scene):
            return
        chart, marks = frame.chart, frame.chart.marks
        if frame.layers and self._newer_points and self._shows_axes_of(self._newer_points[0]):
            marks = frame.layers.with_points(self._newer_points[1])
        y = frame.chart.y.range if scene.view.on_a_line else scene.view.y or frame.home[1]
        x = scene.view.x or frame.home[0]
        # A cost, a prior or a setting changes nothing here until its frame comes.
        if self._shown != (shown := (chart, marks, x, y)):
            self._shown = shown
            self.view.show_chart(
                replace(chart, marks=marks, x=replace(chart.x, range=x), y=replace(chart.y, range=y))
            )
        self.mouse.redraw()

    def _selection_marks(self) -> tuple[Mark, ...]:
        scene = self._document.scene
        if self.frame is None or not self._shows_axes_of(scene):
            return ()
        return selection_marks(scene, self._document.selected_rows, self.frame.places)

    def _open_pair(self, cell: int) -> None:
        from bayescanvas.views.pairs import pair_at

        scene = self._document.scene
        if scene.view.kind == "pairs" and (axes := pair_at(len(scene.features), cell)):
            self._document.edit(tr("View"), edits.set_view, kind="features", axes=axes)

    def _offer_flattening(self) -> None:
        why = msg("A place in this view does not fix all the features, so points cannot be painted here.")
        self.notices.post(Note(why), offer=(tr("Flatten the data to this view"), self._flatten))

    def _flatten(self) -> None:
        asked = self._document.scene

        def flatten(scene: Scene) -> Scene:
            return flatten_to_view(scene) if _same_axes(scene, asked) else scene

        step = tr("Flatten the data to this view")
        edit_in_background(self._document, self._tasks, tr("Flattening…"), step, flatten)
