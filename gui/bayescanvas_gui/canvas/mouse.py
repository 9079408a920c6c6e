"""Gives each press on the canvas to the right tool, and draws what the tools show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from bayescanvas.figures.description import Mark
from bayescanvas_gui.canvas.blob import BlobTool
from bayescanvas_gui.canvas.cut_handles import CutHandles
from bayescanvas_gui.canvas.erase import EraseTool
from bayescanvas_gui.canvas.move import MoveTool
from bayescanvas_gui.canvas.pan import PanTool
from bayescanvas_gui.canvas.point import PointTool
from bayescanvas_gui.canvas.population_handles import PopulationHandles
from bayescanvas_gui.canvas.probe import ProbeHandle, ProbeTool
from bayescanvas_gui.canvas.region_brush import RegionBrush
from bayescanvas_gui.canvas.spray import SprayTool
from bayescanvas_gui.canvas.tool import Bench, Handles, Tool, place_of
from bayescanvas_gui.drawing.chart_view import Pointer


class Mouse(QObject):
    """`hovered` carries the place under the mouse, or None."""

    hovered = Signal(object)
    tool_changed = Signal(str)
    cannot_paint = Signal()

    def __init__(self, bench: Bench, selection_marks: Callable[[], tuple[Mark, ...]]) -> None:
        super().__init__(bench.view)
        self._bench, self._selection_marks = bench, selection_marks
        self.tools: dict[str, Tool] = {
            "point": PointTool(bench),
            "spray": SprayTool(bench),
            "blob": BlobTool(bench),
            "move": MoveTool(bench),
            "erase": EraseTool(bench),
            "probe": ProbeTool(bench),
            "regions": RegionBrush(bench),
        }
        self.pan = PanTool(bench)
        self._handles: tuple[Handles, ...] = (ProbeHandle(bench), CutHandles(bench), PopulationHandles(bench))
        self.tool = "point"
        # Until the view shows the scene's own axes, a press would paint in the wrong units.
        self.has_axes = False
        self._held: Tool | None = None
        self._held_button = Qt.MouseButton.NoButton
        self._pointer: Pointer | None = None
        self._space_down = self._acting = False
        view = bench.view
        view.pressed.connect(self._on_pressed)
        view.moved.connect(self._on_moved)
        view.released.connect(self._on_released)
        view.wheeled.connect(self._on_wheeled)
        view.left.connect(self._on_left)
        view.installEventFilter(self)
        bench.document.replaced.connect(self.let_go)
        self._shape = self._scene_shape()
        bench.document.changed.connect(self._on_scene_changed)
        bench.document.undo_stack.canRedoChanged.connect(self._on_undone)

    def choose(self, tool: str) -> None:
        self.let_go()
        self.tool = tool
        self.tool_changed.emit(tool)
        self.redraw()

    def let_go(self) -> None:
        if self._held:
            self._bench.document.pace.catch_up()
            held, self._held = self._held, None
            held.stop()
            self._bench.document.end_gesture()

    def redraw(self) -> None:
        scene, pointer = self._bench.document.scene, self._pointer
        marks = [
            *self._selection_marks(),
            *(knob for handles in self._handles for knob in handles.knobs(scene)),
        ]
        if pointer:
            tool = self._held or self._tool_for(pointer, Qt.MouseButton.LeftButton)
            usable = scene.view.paintable or not tool.edits_points
            marks += tool.marks(pointer) if usable else ()
            self._show_cursor(tool)
        self._bench.view.set_overlay(marks)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space_down = event.type() != QEvent.Type.KeyRelease
            self.redraw()
        elif event.type() == QEvent.Type.FocusOut:
            self._space_down = False
        elif event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.Hide):
            self.let_go()
        return False

    def _show_cursor(self, tool: Tool) -> None:
        shape = Qt.CursorShape.ArrowCursor if isinstance(tool, MoveTool) else Qt.CursorShape.CrossCursor
        if tool is self.pan or isinstance(tool, Handles):
            shape = Qt.CursorShape.ClosedHandCursor if self._held else Qt.CursorShape.OpenHandCursor
        if self._bench.view.mouse_target.cursor().shape() != shape:
            self._bench.view.mouse_target.setCursor(shape)

    def _tool_for(self, pointer: Pointer, button: Qt.MouseButton) -> Tool:
        if self._space_down or button not in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            return self.pan
        if button == Qt.MouseButton.RightButton:
            return self.tools["erase"]
        under = (handles for handles in self._handles if handles.is_under(pointer))
        return next(under, None) or self.tools[self.tool]

    def _scene_shape(self) -> object:
        scene = self._bench.document.scene
        return scene.features, scene.view.kind, scene.view.axes, len(scene.classes)

    def _on_scene_changed(self) -> None:
        """A tool remembers rows and places, which an edit from the keyboard could take from under it."""
        shape, self._shape = self._shape, self._scene_shape()
        timed = isinstance(self._held, SprayTool) and shape == self._shape
        if not self._acting and not timed:
            self.let_go()

    def _on_undone(self, can_redo: bool) -> None:
        if can_redo:
            self.let_go()

    def _act(self, action: Callable[[Pointer], None], pointer: Pointer) -> None:
        self._acting = True
        try:
            action(pointer)
        finally:
            self._acting = False

    def _on_pressed(self, pointer: Pointer) -> None:
        document, view = self._bench.document, self._bench.view
        view.setFocus()
        if not self.has_axes:
            return
        if self._held and pointer.buttons & self._held_button and pointer.button != self._held_button:
            return
        self.let_go()
        self._pointer = pointer
        tool = self._tool_for(pointer, pointer.button)
        if tool.edits_points and not document.scene.view.paintable:
            self.cannot_paint.emit()
            return
        if document.scene.view.x is None:
            document.set_range(*view.view())
        self._held, self._held_button = tool, pointer.button
        document.begin_gesture()
        self._act(tool.press, pointer)
        self.redraw()

    def _on_moved(self, pointer: Pointer) -> None:
        if self._held and not pointer.buttons & self._held_button:
            self.let_go()
        if self._held and not self._held.draws_strokes:
            self._bench.document.pace.follow(partial(self._follow, pointer))
        else:
            self._follow(pointer)

    def _follow(self, pointer: Pointer) -> None:
        self._pointer = pointer
        if self._held:
            self._act(self._held.drag, pointer)
        # During a drag the worker has better things to do.
        self.hovered.emit(None if self._held else place_of(pointer))
        self.redraw()

    def _on_released(self, pointer: Pointer) -> None:
        self._bench.document.pace.catch_up()
        if self._held and pointer.button == self._held_button:
            self._act(self._held.release, pointer)
            self.let_go()
            self.redraw()

    def _on_wheeled(self, pointer: Pointer) -> None:
        if self.has_axes and not self._held:
            self.pan.zoom(place_of(pointer), pointer.wheel_steps)

    def _on_left(self) -> None:
        self._pointer = None
        self.hovered.emit(None)
        self.redraw()
