"""Controls tied to one value of the scene: each shows it, and turns the user's changes into edits.

`name` is the accessible name and the undo step's. `read` is also called on scenes for which the control
is about to be removed, where it may raise LookupError. `purpose` is the tooltip.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QMainWindow,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleOptionSlider,
    QWidget,
)

from bayescanvas.core.language import number
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import ComboBox, named, row, tip

_LOG_STEPS = 400
_LONGEST_NUMBER = len("−1.234e+100")
_ARROW_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1}


def set_name(control: QWidget, name: str) -> None:
    """For a control with no label beside it: what a screen reader and the tooltip call it."""
    named(control, name, name)


@dataclass(frozen=True)
class Binding:
    document: Document
    name: str
    read: Callable[[Scene], Any]
    write: Callable[[Scene, Any], Scene]
    purpose: str = ""

    def set(self, value: object) -> bool:
        return self.document.edit(self.name, lambda scene: self.write(scene, value))

    def show(self, display: Callable[[Any], object]) -> None:
        with suppress(LookupError):
            display(self.read(self.document.scene))


class TextBox(QLineEdit):
    """Edits when the user presses Enter or leaves it."""

    def __init__(self, binding: Binding) -> None:
        super().__init__()
        named(self, binding.name, binding.purpose)
        self._binding = binding
        self.editingFinished.connect(self._on_finished)
        binding.document.watch(self.refresh, values=isinstance(self, NumberBox))

    def refresh(self) -> None:
        self._binding.show(self._display)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(self.window(), QMainWindow):
            self._binding.document.typing_done.emit()

    def _display(self, value: Any) -> None:
        if (text := self._text_of(value)) != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def _text_of(self, value: Any) -> str:
        return str(value)

    def _value_of(self, text: str) -> object:
        return text.strip()

    def _on_finished(self) -> None:
        if not self.isModified():
            return
        self.setModified(False)
        try:
            self._binding.set(self._value_of(self.text()))
        except Problem as problem:
            self._binding.document.show_error(problem)
        self.refresh()


class NumberBox(TextBox):
    """Takes either decimal mark. An `integer` box refuses fractions, and writes an int."""

    def __init__(self, binding: Binding, integer: bool = False, digits: int = 4) -> None:
        self._integer, self._digits = integer, digits
        super().__init__(binding)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self._on_text_changed)

    def sizeHint(self) -> QSize:
        """A longer number than usual widens the box: with its end cut off, it would read as another."""
        texts = "−0." + "0" * self._digits, self.text()[:_LONGEST_NUMBER]
        return QSize(max(map(self.fontMetrics().horizontalAdvance, texts)) + 12, super().sizeHint().height())

    def _on_text_changed(self) -> None:
        # Laying the panel out again at each move of a slider would delay the canvas.
        if self.sizeHint().width() != self.width():
            self.updateGeometry()

    def _text_of(self, value: Any) -> str:
        return "" if value is None else str(value) if self._integer else number(value, self._digits)

    def _value_of(self, text: str) -> object:
        value = parse_number(text)
        if self._integer and not value.is_integer():
            raise Problem("“{text}” is not a whole number.", text=text)
        return int(value) if self._integer else value


@dataclass(frozen=True)
class SliderRange:
    """A slider's range. Its box takes values beyond it."""

    low: float
    high: float
    log: bool = False
    integer: bool = False

    @property
    def steps(self) -> int:
        if self.integer and self.log:
            # So many that a step is under 1 at the high end too, and no whole number is skipped.
            return math.ceil(self.high * math.log(self.high / self.low))
        return round(self.high - self.low) if self.integer else _LOG_STEPS if self.log else 100

    def value_at(self, step: int) -> float:
        """Rounded to what a person would type, so that the box shows the very value in use."""
        share = step / self.steps
        if self.log:
            value = self.low * (self.high / self.low) ** share
            return round(value) if self.integer else float(f"{value:.2g}")
        places = None if self.integer else 2 - math.floor(math.log10(self.high - self.low))
        return round(self.low + (self.high - self.low) * share, places)

    def next_value(self, value: float, direction: int) -> float:
        """The slider's nearest value above (1) or below (−1) `value`, which stays if there is none."""
        values = map(self.value_at, range(self.steps + 1)[::direction])
        return next((other for other in values if (other - value) * direction > 0), value)

    def step_of(self, value: float) -> int:
        value = min(max(value, self.low), self.high)
        if self.log:
            return round(self.steps * math.log(value / self.low) / math.log(self.high / self.low))
        return round(self.steps * (value - self.low) / (self.high - self.low))


class _Slider(QSlider):
    """Leaves the wheel to the panel that scrolls, and makes all of one press a single gesture."""

    # An arrow key's direction. Several steps can round to one value, and a key must move past them all.
    stepped = Signal(int)

    def __init__(self, binding: Binding) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        named(self, binding.name, binding.purpose)
        self._document = binding.document

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := _ARROW_KEYS.get(Qt.Key(event.key())):
            self.stepped.emit(direction)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._document.begin_gesture()
        option = QStyleOptionSlider()
        self.initStyleOption(option)
        handle = self.style().subControlRect(
            QStyle.ComplexControl.CC_Slider, option, QStyle.SubControl.SC_SliderHandle, self
        )
        place = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and not handle.left() <= place.x() <= handle.right():
            # The handle comes to the mouse, so that the press goes on as a drag.
            along, length = place.x() - handle.width() // 2, self.width() - handle.width()
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), along, length))
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._document.end_gesture()


class NumberSlider(QWidget):
    """A slider that acts while it is dragged, and a box, which may make an edit of its own."""

    def __init__(
        self,
        binding: Binding,
        span: SliderRange,
        digits: int = 3,
        write_typed: Callable[[Scene, Any], Scene] | None = None,
    ) -> None:
        super().__init__()
        self._binding, self._span = binding, span
        self.slider = _Slider(binding)
        self.box = NumberBox(replace(binding, write=write_typed or binding.write), span.integer, digits)
        row(self.slider, self.box, stretch=0, owner=self)
        self.set_span(span)
        self.slider.valueChanged.connect(self._on_slid)
        self.slider.stepped.connect(self._on_stepped)
        binding.document.changed.connect(self._place_handle)

    def set_span(self, span: SliderRange) -> None:
        self._span = span
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, span.steps)
        self.slider.setPageStep(max(span.steps // 10, 1))
        self.refresh()

    def refresh(self) -> None:
        self.box.refresh()
        self._place_handle()

    def _place_handle(self) -> None:
        self._binding.show(self._display)

    def _display(self, value: Any) -> None:
        # Several steps can round to one value; the handle stays where the user left it.
        if value not in (None, self._span.value_at(self.slider.value())) and not self.slider.isSliderDown():
            with QSignalBlocker(self.slider):
                self.slider.setValue(self._span.step_of(value))

    def _on_stepped(self, direction: int) -> None:
        value = self._binding.read(self._binding.document.scene)
        value = self._span.value_at(self.slider.value()) if value is None else value
        self._binding.set(self._span.next_value(value, direction))

    def _on_slid(self, step: int) -> None:
        if self.slider.isSliderDown():
            self._binding.document.throttle.follow(partial(self._set_step, step))
        else:
            self._set_step(step)

    def _set_step(self, step: int) -> None:
        if not self._binding.set(self._span.value_at(step)):
            self.refresh()


class BoundCheckBox(QCheckBox):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding.name)
        named(self, binding.name, binding.purpose)
        self._binding = binding
        self.clicked.connect(self._on_clicked)
        binding.document.watch(self.refresh)

    def refresh(self) -> None:
        self._binding.show(self.setChecked)

    def _on_clicked(self) -> None:
        self._binding.set(self.isChecked())
        self.refresh()


def layer_check_box(document: Document, name: str, layer: str, purpose: str) -> BoundCheckBox:
    def write(scene: Scene, shown: bool) -> Scene:
        return edits.set_layer(scene, layer, shown)

    return BoundCheckBox(Binding(document, name, lambda scene: layer in scene.layers, write, purpose))


class PanelComboBox(ComboBox):
    """No text widens it, and it leaves the wheel to the panel that scrolls."""

    def __init__(self, name: str) -> None:
        super().__init__(maxVisibleItems=20, minimumContentsLength=8)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._texts: list[str] = []

    def set_texts(self, texts: list[str]) -> None:
        if texts != self._texts:
            self._texts = texts
            self.clear()
            self.addItems(texts)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class BoundComboBox(PanelComboBox):
    """`options` gives (value, text) pairs for a scene."""

    def __init__(self, binding: Binding, options: Callable[[Scene], Sequence[tuple[object, str]]]) -> None:
        super().__init__(binding.name)
        self.setToolTip(tip(binding.purpose))
        self._binding, self._options = binding, options
        self.activated.connect(self._on_activated)
        binding.document.watch(self.refresh, values=False)

    def refresh(self) -> None:
        options = self._options(self._binding.document.scene)
        self.values = [value for value, _ in options]
        self.set_texts([text for _, text in options])
        self._binding.show(
            lambda value: self.setCurrentIndex(self.values.index(value) if value in self.values else -1)
        )

    def _on_activated(self, index: int) -> None:
        self._binding.set(self.values[index])
        self.refresh()
