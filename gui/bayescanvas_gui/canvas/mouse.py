"""Gives each press on the canvas to the right tool, and draws what the tools show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from bayescanvas.plot.description import Mark
from bayescanvas_gui.annotations.tools import AnnotationHandles, AnnotationTool
from bayescanvas_gui.canvas.tools.base import Handles, Tool, ToolContext, data_position
from bayescanvas_gui.canvas.tools.handles import CutHandles, PopulationHandles, ProbeHandle, ProbeTool
from bayescanvas_gui.canvas.tools.move import MoveTool, PanTool
from bayescanvas_gui.canvas.tools.paint import BlobTool, EraseTool, PointTool, RegionBrush, SprayTool
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.state.document import scene_shape


class MouseDispatcher(QObject):
    """`hovered` carries the place under the mouse, or None."""

    hovered = Signal(object)
    tool_changed = Signal(str)
    cannot_paint = Signal()

    def __init__(self, context: ToolContext, selection_marks: Callable[[], tuple[Mark, ...]]) -> None:
        super().__init__(context.view)
        self._context, self._selection_marks = context, selection_marks
        self.tools: dict[str, Tool] = {
            "point": PointTool(context),
            "spray": SprayTool(context),
            "blob": BlobTool(context),
            "move": MoveTool(context),
            "erase": EraseTool(context),
            "probe": ProbeTool(context),
            "regions": RegionBrush(context),
        }
        for kind in ("text", "formula", "arrow"):
            self.tools[kind] = placer = AnnotationTool(context, kind)
            placer.finished.connect(self._resume_tool)
        self.pan = PanTool(context)
        self.annotations = AnnotationHandles(context)
        self.annotations.deselected.connect(self.redraw)
        self._all_handles = (
            self.annotations,
            ProbeHandle(context),
            CutHandles(context),
            PopulationHandles(context),
        )
        self.tool = self.lasting_tool = "point"
        # Until the view shows the scene's own axes, a press would paint in the wrong units.
        self.has_axes = False
        self._active_tool: Tool | None = None
        self._active_button = Qt.MouseButton.NoButton
        self._pointer: Pointer | None = None
        self._space_down = self._acting = False
        view = context.view
        view.pressed.connect(self._on_pressed)
        view.moved.connect(self._on_moved)
        view.released.connect(self._on_released)
        view.wheeled.connect(self._on_wheeled)
        view.left.connect(self._on_left)
        view.installEventFilter(self)
        context.document.replaced.connect(self.end_drag)
        self._shape = scene_shape(context.document.scene)
        context.document.changed.connect(self._on_scene_changed)
        context.document.undo_stack.canRedoChanged.connect(self._on_undone)

    def choose(self, tool: str) -> None:
        self.end_drag()
        self.tool = tool
        if not isinstance(self.tools[tool], AnnotationTool):
            self.lasting_tool = tool
        self.tool_changed.emit(tool)
        self.redraw()

    def _resume_tool(self) -> None:
        self.choose(self.lasting_tool)

    def end_drag(self) -> None:
        if self._active_tool:
            self._context.document.throttle.flush()
            tool, self._active_tool = self._active_tool, None
            tool.stop()
            self._context.document.end_gesture()

    def redraw(self) -> None:
        if self._acting:
            # It follows the tool's action anyway.
            return
        scene, pointer = self._context.document.scene, self._pointer
        marks = [*self._selection_marks(), *(knob for each in self._handles for knob in each.knobs(scene))]
        if pointer:
            tool = self._active_tool or self._tool_for(pointer, Qt.MouseButton.LeftButton)
            usable = scene.view.paintable or not tool.edits_points
            marks += tool.marks(pointer) if usable else ()
            self._show_cursor(tool)
        self._context.view.set_overlay(marks)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space_down = event.type() != QEvent.Type.KeyRelease
            self.redraw()
        elif event.type() == QEvent.Type.FocusOut:
            self._space_down = False
        elif event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.Hide):
            self.end_drag()
        return False

    @property
    def _handles(self) -> list[Handles]:
        """Those of the populations would be in the way of painting regions."""
        painting = self.tool == "regions"
        return [each for each in self._all_handles if not (painting and isinstance(each, PopulationHandles))]

    def _show_cursor(self, tool: Tool) -> None:
        shape = Qt.CursorShape.ArrowCursor if isinstance(tool, MoveTool) else Qt.CursorShape.CrossCursor
        if tool is self.pan or isinstance(tool, Handles):
            shape = Qt.CursorShape.ClosedHandCursor if self._active_tool else Qt.CursorShape.OpenHandCursor
        if self._context.view.mouse_target.cursor().shape() != shape:
            self._context.view.mouse_target.setCursor(shape)

    def _tool_for(self, pointer: Pointer, button: Qt.MouseButton) -> Tool:
        if self._space_down or button not in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            return self.pan
        if button == Qt.MouseButton.RightButton:
            return self.annotations if self.annotations.is_under(pointer) else self.tools["erase"]
        if isinstance(self.tools[self.tool], AnnotationTool):
            return self.tools[self.tool]
        under = (handles for handles in self._handles if handles.is_under(pointer))
        return next(under, None) or self.tools[self.tool]

    def _on_scene_changed(self) -> None:
        """A tool remembers rows and places, which an edit from the keyboard can invalidate."""
        shape, self._shape = self._shape, scene_shape(self._context.document.scene)
        timed = isinstance(self._active_tool, SprayTool) and shape == self._shape
        if not self._acting and not timed:
            self.end_drag()

    def _on_undone(self, can_redo: bool) -> None:
        if can_redo:
            self.end_drag()

    def _act(self, action: Callable[[Pointer], None], pointer: Pointer) -> None:
        self._acting = True
        try:
            action(pointer)
        finally:
            self._acting = False

    def _on_pressed(self, pointer: Pointer) -> None:
        document, view = self._context.document, self._context.view
        view.setFocus()
        second_button = pointer.buttons & self._active_button and pointer.button != self._active_button
        if not self.has_axes or (self._active_tool and second_button):
            return
        self.end_drag()
        self._pointer = pointer
        tool = self._tool_for(pointer, pointer.button)
        if tool.edits_points and not document.scene.view.paintable:
            self.cannot_paint.emit()
            return
        if document.scene.view.x is None:
            document.set_range(*view.view())
        self._active_tool, self._active_button = tool, pointer.button
        document.begin_gesture()
        self._act(tool.press, pointer)
        self.redraw()

    def _on_moved(self, pointer: Pointer) -> None:
        if self._active_tool and not pointer.buttons & self._active_button:
            self.end_drag()
        if self._active_tool and not self._active_tool.draws_strokes:
            self._context.document.throttle.follow(partial(self._follow, pointer))
        else:
            self._follow(pointer)

    def _follow(self, pointer: Pointer) -> None:
        self._pointer = pointer
        if self._active_tool:
            self._act(self._active_tool.drag, pointer)
        # No hover results during a drag: they would compete with the drafts.
        self.hovered.emit(None if self._active_tool else data_position(pointer))
        self.redraw()

    def _on_released(self, pointer: Pointer) -> None:
        self._context.document.throttle.flush()
        if self._active_tool and pointer.button == self._active_button:
            self._act(self._active_tool.release, pointer)
            self.end_drag()
            self.redraw()

    def _on_wheeled(self, pointer: Pointer) -> None:
        if self.has_axes and not self._active_tool:
            self.pan.zoom(data_position(pointer), pointer.wheel_steps)

    def _on_left(self) -> None:
        self._pointer = None
        self.hovered.emit(None)
        self.redraw()
