"""The mouse tools that place annotations, and that drag, edit and delete them."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeAlias

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Callout, CalloutGroup, Dots, Label, Lines, Mark
from bayescanvas.plot.layout.callouts import PlacedCallout, place_callouts
from bayescanvas.plot.style import ACCENT
from bayescanvas.scene.edits.annotations import (
    add_annotations,
    change_annotation,
    put_annotation,
    remove_annotations,
)
from bayescanvas.scene.model import Annotation, Scene
from bayescanvas_gui.canvas.tools.base import GRAB_PIXELS, Handles, Tool, ToolContext, data_position
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.render.painting import measure, rect_of
from bayescanvas_gui.widgets.plain import add_action

_Part: TypeAlias = Literal["at", "tip", "both"]

_SHORTEST_ARROW_PIXELS, _SHAFT_PIXELS, _LEAST_DRAG_PIXELS = 14, 7, 3


class AnnotationTool(Tool):
    """Press where it goes, and drag to what it points at. It sends `finished` after one annotation."""

    finished = Signal()
    edits_points = False
    _start: Pointer | None = None

    def __init__(self, context: ToolContext, kind: str) -> None:
        super().__init__(context)
        self._kind = kind

    def press(self, pointer: Pointer) -> None:
        self._start = pointer

    def release(self, pointer: Pointer) -> None:
        if self._start is None or not _on_axes(self.context, self._start):
            return
        dragged = _distance(self._start.pixel, pointer.pixel) >= _SHORTEST_ARROW_PIXELS
        tip = _snapped(self.context, pointer) if dragged else None
        new = Annotation(at=data_position(self._start), tip=tip, formula=self._kind == "formula")
        if self._kind != "arrow":
            _open_editor(self.context, new, self._add)
        elif tip:
            self._add(new)
        else:
            return
        self.finished.emit()

    def stop(self) -> None:
        self._start = None

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        if self._start is None:
            # Drawn on the canvas, since a notice would take the clicks on what it covers.
            hint = tr("Click where it goes, or drag from there to what it should point at.")
            if self._kind == "arrow":
                hint = tr("Drag from the arrow's tail to its tip. For an arrow with words, use Text.")
            return (Label(data_position(pointer), hint, ACCENT, (0.5, 2.0)),)
        return (Lines(np.array([data_position(self._start), data_position(pointer)]), ACCENT, 1.5),)

    def _add(self, annotation: Annotation) -> None:
        if not annotation.is_empty:
            self.document.edit(tr("Add an annotation"), add_annotations, annotation)


class AnnotationHandles(Handles):
    """Drag the text, an end of the arrow, or its shaft. The last one pressed takes the Delete key."""

    deselected = Signal()
    selected: int | None = None
    _held: tuple[PlacedCallout, _Part] | None = None

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._count = 0
        context.view.installEventFilter(self)
        context.view.pressed.connect(self._deselect)
        context.document.replaced.connect(self._deselect)
        context.document.selection_changed.connect(self._deselect)

    def is_under(self, pointer: Pointer) -> bool:
        return self._under(pointer) is not None

    def press(self, pointer: Pointer) -> None:
        if (hit := self._under(pointer)) is None:
            return
        self.document.select(np.empty(0, int))
        self.selected, self._count = hit[0].callout.index, len(self.document.scene.annotations)
        self._held, self._start, self._moved = hit, pointer, False

    def drag(self, pointer: Pointer) -> None:
        self._moved |= _distance(self._start.pixel, pointer.pixel) >= _LEAST_DRAG_PIXELS
        if self._held is None or not self._moved or self._start.button != Qt.MouseButton.LeftButton:
            return
        (placed, part), view = self._held, self.context.view
        shift, fields = pointer.pixel - self._start.pixel, {}
        if part != "tip":
            fields["at"] = view.to_data(rect_of(placed.box).center() + shift)
        if part == "tip":
            fields["tip"] = _snapped(self.context, pointer)
        elif part == "both" and placed.callout.tip:
            fields["tip"] = view.to_data(view.to_pixel(*placed.callout.tip) + shift)
        self._change(tr("Move the annotation"), placed.callout.index, **fields)

    def release(self, pointer: Pointer) -> None:
        if self._held is None:
            return
        placed, part = self._held
        if pointer.button == Qt.MouseButton.RightButton:
            self._menu(placed).popup(self.context.view.mapToGlobal(pointer.pixel.toPoint()))
        elif self._moved and part != "tip" and not _on_axes(self.context, pointer):
            self._delete(placed.callout.index)
        elif self._start.double and not self._moved:
            self._edit(placed.callout)

    def stop(self) -> None:
        self._held = None

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        hit = self._under(pointer)
        return self._outline(hit[0]) if hit and not self._held else ()

    def knobs(self, scene: Scene) -> tuple[Mark, ...]:
        return tuple(mark for each in self._selection() for mark in self._outline(each))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.Resize):
            # A frame left on screen would be taken for a part of the figure.
            self._deselect()
        deletes = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
        if deletes and event.type() == QEvent.Type.KeyPress and (chosen := self._selection()):
            self._delete(chosen[0].callout.index)
            return True
        return False

    def _deselect(self) -> None:
        if not self._held and self.selected is not None:
            self.selected = None
            self.deselected.emit()

    def _placed(self) -> tuple[PlacedCallout, ...]:
        """None while the picture is behind the scene by an annotation, as its indices would mislead."""
        view = self.context.view
        group = next((mark for mark in view.chart.marks if isinstance(mark, CalloutGroup)), None)
        if group is None or group.total != len(self.document.scene.annotations):
            return ()
        placed = place_callouts(group, *view.layout_basis(), measure)
        return tuple(each for each in placed if each.callout.index >= 0)

    def _selection(self) -> list[PlacedCallout]:
        if self.selected is None or self._count != len(self.document.scene.annotations):
            return []
        return [each for each in self._placed() if each.callout.index == self.selected]

    def _has_own_tip(self, placed: PlacedCallout) -> bool:
        """An error's arrow finds its area by itself."""
        return (
            placed.arrow is not None and self.document.scene.annotations[placed.callout.index].kind != "error"
        )

    def _under(self, pointer: Pointer) -> tuple[PlacedCallout, _Part] | None:
        spot = np.array([pointer.pixel.x(), pointer.pixel.y()])
        for each in reversed(self._placed()):
            arrow = each.arrow if self._has_own_tip(each) else None
            if arrow is not None and math.dist(arrow[1], spot) <= GRAB_PIXELS:
                return each, "tip"
            if each.box.grown(2 if each.block.lines else GRAB_PIXELS).holds(spot[None])[0]:
                return each, "at"
            if arrow is not None:
                along = arrow[1] - arrow[0]
                share = np.clip((spot - arrow[0]) @ along / max(along @ along, 1), 0, 1)
                if math.dist(arrow[0] + share * along, spot) <= _SHAFT_PIXELS:
                    return each, "both"
        return None

    def _outline(self, placed: PlacedCallout) -> tuple[Mark, ...]:
        ring = np.array([self.context.view.to_data(QPointF(*corner)) for corner in placed.box.ring()])
        marks: tuple[Mark, ...] = (Lines(ring, ACCENT, 1.0, "dashed"),)
        if self._has_own_tip(placed):
            ends = np.array([placed.callout.tip, *([] if placed.block.lines else ring[:1])])
            marks += (Dots(ends, ACCENT, "square", 6),)
        return marks

    def _menu(self, placed: PlacedCallout) -> QMenu:
        menu, index = QMenu(self.context.view), placed.callout.index
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        annotation = self.document.scene.annotations[index]

        def offer(name: str, text: str, **fields: Any) -> None:
            add_action(menu, name, text, partial(self._change, text, index, **fields))

        add_action(menu, "edit-annotation", tr("Edit…"), partial(self._edit, placed.callout))
        if placed.block.lines and annotation.at:
            offer("place-annotation", tr("Place automatically"), at=None)
        if placed.block.lines and annotation.tip:
            offer("remove-arrow", tr("Remove the arrow"), tip=None)
        elif placed.arrow is None:
            box, to_data = rect_of(placed.box), self.context.view.to_data
            down = 45 + box.height() / 2
            below = box.center().y() < self.context.view.height() / 2
            tip = box.center() + QPointF(0, down if below else -down)
            offer("add-arrow", tr("Add an arrow"), at=to_data(box.center()), tip=to_data(tip))
        add_action(menu, "delete-annotation", tr("Delete the annotation"), partial(self._delete, index))
        return menu

    def _edit(self, callout: Callout) -> None:
        def put(edited: Annotation) -> None:
            self.document.edit(tr("Edit the annotation"), put_annotation, callout.index, edited)

        _open_editor(self.context, self.document.scene.annotations[callout.index], put, callout.automatic)

    def _change(self, step: str, index: int, /, **fields: Any) -> None:
        self.document.edit(step, change_annotation, index, **fields)

    def _delete(self, index: int) -> None:
        self.selected = None
        self.document.edit(tr("Delete the annotation"), remove_annotations, [index])


def _open_editor(
    context: ToolContext, annotation: Annotation, take: Callable[[Annotation], object], automatic: str = ""
) -> None:
    from bayescanvas_gui.annotations.editor import AnnotationEditor

    editor = AnnotationEditor(context.view.window(), annotation, automatic)
    editor.edited.connect(take)
    context.document.changed.connect(editor.reject)
    editor.open()


def _snapped(context: ToolContext, pointer: Pointer) -> tuple[float, float]:
    """The marker under the mouse, if any; of several, the one that is drawn on top."""
    for mark in reversed(context.view.chart.marks):
        if isinstance(mark, Dots) and len(mark.xy):
            gaps = np.hypot(*((mark.xy - data_position(pointer)) / context.data_size(1)).T)
            nearest = np.nan_to_num(gaps, nan=np.inf).argmin()
            if gaps[nearest] <= mark.size / 2 + 2:
                return float(mark.xy[nearest, 0]), float(mark.xy[nearest, 1])
    return data_position(pointer)


def _on_axes(context: ToolContext, pointer: Pointer) -> bool:
    return rect_of(context.view.layout_basis()[0].box).contains(pointer.pixel)


def _distance(one: QPointF, other: QPointF) -> float:
    return math.hypot(one.x() - other.x(), one.y() - other.y())
