"""The open scene and its undo stack. Every edit goes through `Document.edit`."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeAlias

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QUndoCommand, QUndoStack

from bayescanvas.core.arrays import Ints, Range
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.io.scene_file import TrackedFile
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas.scene.edits.points import remove_points
from bayescanvas.scene.model import Scene

Edit: TypeAlias = Callable[[Scene], Scene]
_P = ParamSpec("_P")

_UNDO_STEPS = 200
_NO_ROWS: Ints = np.empty(0, int)


class Document(QObject):
    """For the window's thread only. Connect its signals to methods of QObjects: it outlives windows.

    `changed` follows any change of the scene but a pan or zoom, which is no step to undo and sends
    `range_changed`. `replaced` comes just before the `changed` of a newly opened scene.
    `structure_changed` comes just before `changed`, but while a drag only moves points, costs, priors or
    a method's numbers, it waits for the drag's end.
    The active class and the selected rows are not part of the scene.
    """

    changed = Signal()
    structure_changed = Signal()
    range_changed = Signal()
    replaced = Signal()
    saved_state_changed = Signal()
    stack_moved = Signal()
    active_class_changed = Signal()
    selection_changed = Signal()
    # The keyboard should go back to the canvas.
    typing_done = Signal()
    # A Note that something was done, which needs showing only for a moment.
    confirmed = Signal(object)
    # A Note, and whether it is an error.
    message_posted = Signal(object, bool)

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.file: TrackedFile | None = None
        self.name = ""
        # Counts the scenes opened, so that a slow job can tell whether its own is still here.
        self.opening = 0
        self.active_class = 0
        # While this is set, it is shown in place of making any edit.
        self.lock: Note | None = None
        self.selection = self._test_selection = _NO_ROWS
        self.undo_stack = QUndoStack(self, undoLimit=_UNDO_STEPS)
        self.undo_stack.cleanChanged.connect(self.saved_state_changed)
        self.undo_stack.indexChanged.connect(self.stack_moved)
        self.throttle = MoveThrottle(self)
        self._gesture: object | None = None
        self._structure_is_behind = False

    @property
    def modified(self) -> bool:
        return not self.undo_stack.isClean()

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    def open(
        self, scene: Scene, file: TrackedFile | None = None, name: str = "", modified: bool = False
    ) -> None:
        """Start afresh. `file` is where Save writes; `name` stands in the title when there is none."""
        self.scene, self.file, self.name = scene, file, file.path.stem if file else name
        self._gesture, self.active_class = None, 0
        self.selection = self._test_selection = _NO_ROWS
        self.opening += 1
        self.throttle.drop()
        self.undo_stack.clear()
        if modified:
            self.undo_stack.resetClean()
        else:
            # Clearing a stack that is empty already leaves it as unclean as it was.
            self.undo_stack.setClean()
        self.replaced.emit()
        self.structure_changed.emit()
        self.changed.emit()
        self.saved_state_changed.emit()
        self.active_class_changed.emit()
        self.selection_changed.emit()

    def mark_saved(self, scene: Scene, file: TrackedFile | None) -> None:
        """`scene` is what was written: the user may have gone on editing meanwhile."""
        self.file, self.name = file, file.path.stem if file else self.name
        if _with_range_of(self.scene, scene) == self.scene:
            self.undo_stack.setClean()
        else:
            self.undo_stack.resetClean()
        self.saved_state_changed.emit()

    def edit(
        self,
        label: str,
        edit: Callable[Concatenate[Scene, _P], Scene],
        /,
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> bool:
        """Apply `edit(scene, ...)` as a step named `label`. A Problem is shown instead, and gives False."""
        try:
            scene = edit(self.scene, *args, **kwargs)
        except Problem as problem:
            self.show_error(problem)
            return False
        if scene != self.scene:
            if self.lock:
                self.confirm(self.lock)
                return False
            self.undo_stack.push(_EditCommand(self, label, scene, self._gesture))
        return True

    def watch(self, slot: Callable[[], object], *others: SignalInstance, values: bool = True) -> None:
        """Call `slot` now, after every change of the scene, and on the `others` signals.

        A widget that shows no dragged `values` follows `structure_changed`, and so costs a drag nothing.
        """
        for signal in (self.changed if values else self.structure_changed, *others):
            signal.connect(slot)
        slot()

    def begin_gesture(self) -> None:
        """Until `end_gesture`, edits merge into one step."""
        self._gesture = object()

    def end_gesture(self) -> None:
        self.throttle.flush()
        self._gesture = None
        if self._structure_is_behind:
            self._structure_is_behind = False
            self.structure_changed.emit()

    def set_range(self, x: Range | None, y: Range | None) -> None:
        if (x, y) != (self.scene.view.x, self.scene.view.y):
            self.scene = edits.set_range(self.scene, x, y)
            self.range_changed.emit()

    def set_active_class(self, index: int) -> None:
        if index != self.active_class and 0 <= index < len(self.scene.classes):
            self.active_class = index
            self.active_class_changed.emit()

    @property
    def selected_rows(self) -> Ints:
        """`selection`, and the selected test rows numbered on from the points."""
        return np.concatenate([self.selection, len(self.scene.points) + self._test_selection])

    def select(self, rows: Ints, test_rows: Ints = _NO_ROWS) -> None:
        """Indices into the scene's points, and into its test set, whose rows cannot be edited."""
        if not (np.array_equal(rows, self.selection) and np.array_equal(test_rows, self._test_selection)):
            self.selection, self._test_selection = rows, test_rows
            self.selection_changed.emit()

    def delete_selection(self) -> None:
        self.edit(tr("Delete the selected points"), remove_points, self.selection)

    def show_note(self, note: Note) -> None:
        self.message_posted.emit(note, False)

    def confirm(self, note: Note) -> None:
        self.confirmed.emit(note)

    def show_error(self, problem: Problem) -> None:
        self.message_posted.emit(problem.note, True)

    def show_scene(self, scene: Scene) -> None:
        """For undo steps alone."""
        earlier, self.scene = self.scene, scene
        # A throttled move would otherwise land on top of an undo.
        self.throttle.drop()
        resized = (len(scene.points), len(scene.test)) != (len(earlier.points), len(earlier.test))
        rows_gone = resized and len(self.selected_rows)
        class_gone = self.active_class >= len(scene.classes)
        # Indices are corrected before any signal announces the new scene.
        if rows_gone:
            self.selection = self._test_selection = _NO_ROWS
        if class_gone:
            self.active_class = len(scene.classes) - 1
        self._structure_is_behind = self._gesture is not None and _same_structure(earlier, scene)
        if not self._structure_is_behind:
            self.structure_changed.emit()
        self.changed.emit()
        if rows_gone:
            self.selection_changed.emit()
        if class_gone:
            self.active_class_changed.emit()


class _EditCommand(QUndoCommand):
    def __init__(self, document: Document, label: str, after: Scene, gesture: object | None) -> None:
        super().__init__(label)
        self._document, self._before, self._after, self._gesture = document, document.scene, after, gesture
        self._done_once = False

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _EditCommand) or other._gesture is not self._gesture:
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        # The first time, the edit may have set a range on purpose.
        scene = self._restored(self._after) if self._done_once else self._after
        self._done_once = True
        self._document.show_scene(scene)

    def undo(self) -> None:
        self._document.show_scene(self._restored(self._before))

    def _restored(self, scene: Scene) -> Scene:
        """A step that asked for the view to be fitted anew takes the view back and forth with it."""
        refitted = self._before.view.x is not None and self._after.view.x is None
        return scene if refitted else _with_range_of(self._document.scene, scene)


def scene_shape(scene: Scene) -> object:
    """What a remembered place on the axes, or a class's index, depends on."""
    return scene.features, scene.view.kind, scene.view.axes, len(scene.classes)


def _same_structure(one: Scene, other: Scene) -> bool:
    """Whether they differ only in the points' places, the costs, the priors and the method's numbers."""
    if one.points.labels is not other.points.labels or len(one.classes) != len(other.classes):
        return False
    numbers = {each.name: getattr(other.method, each.name) for each in METHODS[one.method.name].parameters}
    classes = tuple(replace(a, prior=b.prior) for a, b in zip(one.classes, other.classes, strict=True))
    method = replace(one.method, **numbers)
    return replace(one, points=other.points, costs=other.costs, classes=classes, method=method) == other


def _with_range_of(present: Scene, scene: Scene) -> Scene:
    """Undo leaves the pan and zoom alone, unless it goes back to other axes."""
    now, then = present.view, scene.view
    same_axes = (now.kind, now.axes, present.features) == (then.kind, then.axes, scene.features)
    return edits.set_range(scene, now.x, now.y) if same_axes else scene


class MoveThrottle(QObject):
    """While a draft is pending, only the newest mouse move is kept, with a timeout.

    Threads share one interpreter, so acting on every move would starve the worker that makes the draft.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Clear while a draft is pending. Less urgent jobs wait for it.
        self.idle = threading.Event()
        self.idle.set()
        self._move: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.flush)
        # Two passes of the event loop let a newer move, which came during the paint, get in first.
        self._next_pass = QTimer(self, singleShot=True, interval=0)
        self._next_pass.timeout.connect(self._flush_soon)

    @property
    def behind(self) -> bool:
        return self._move is not None

    def follow(self, move: Callable[[], None]) -> None:
        """`move` must make any earlier one needless."""
        self._move = move
        if self.idle.is_set():
            self.flush()

    def hold(self, milliseconds: int) -> None:
        if self.idle.is_set():
            self.idle.clear()
            self._timer.start(milliseconds)

    def release(self) -> None:
        self.idle.set()
        self._timer.stop()
        self._next_pass.start()

    def _flush_soon(self) -> None:
        if self.idle.is_set():
            self._timer.start(0)

    def flush(self) -> None:
        self._timer.stop()
        self.idle.set()
        move, self._move = self._move, None
        if move:
            move()

    def drop(self) -> None:
        self._move = None
