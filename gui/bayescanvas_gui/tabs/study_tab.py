"""The base classes of the tabs that show a study's figure."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QToolButton, QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Chart, Figure
from bayescanvas.studies.registry import Choice, Study, StudyResult
from bayescanvas.views.labels import subset_sentence
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.bound_controls import Binding, BoundComboBox
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.render.figure_view import FigureView
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import (
    HintLabel,
    add_action,
    caption,
    column,
    icon_button,
    label,
    row,
    show_text,
    text_button,
    tip,
)
from bayescanvas_gui.widgets.progress import USUAL_DELAY, Dimmer, DimOverlay, ProgressStrip

T = TypeVar("T")


class StudyTab(QWidget, Generic[T]):
    """Computes only while visible, on its own JobRunner, so it never delays the canvas.

    T is the type of the study's data. A Problem is shown in place of the figure.
    """

    export_wanted = Signal(object)
    tab_wanted = Signal(str)
    dimming_delay = USUAL_DELAY

    def __init__(self, study: Study, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self.study, self.document, self.tasks = study, document, tasks
        self.result: StudyResult[T] | None = None
        self.view = FigureView()
        self.message = label(muted=True, wrap=True)
        self.message.setContentsMargins(12, 8, 12, 8)
        self.runner = JobRunner(self, self._on_result, self._show_message, grace_period=0.3, pause=0.05)
        self.progress = ProgressStrip(self)
        self.progress.follow(self.runner)
        self.progress.cancelled.connect(self._on_cancelled)
        self.restart_button = text_button(tr("Start again"), "", self.refresh)
        self.restart_button.hide()
        self.export_button = icon_button("mdi6.export-variant", tr("Export this figure"), self._export)
        self.hint = HintLabel()
        self.bar = row(spacing=6, margin=(8, 3, 4, 0))
        self.body_widget = QWidget()
        self.body = row(self.view, stretch=0, owner=self.body_widget, spacing=0)
        self.column = column(self, 2, items=(self.bar, self.message, self.body_widget))
        self.column.setStretchFactor(self.body_widget, 1)
        self.choices = {choice.field: self._add_choice(choice) for choice in study.choices}
        self.setup_ui()
        self._arrange()
        self.overlay = DimOverlay(self)
        self._dimmer = Dimmer(self.runner, self.dimming_delay)
        self._dimmer.changed.connect(self._dim)
        document.replaced.connect(self._clear)
        document.changed.connect(self.refresh)
        document.changed.connect(self._dimmer.on_edit)
        self._on_result(None)

    def setup_ui(self) -> None:
        """Override it to add controls to `bar`, widgets beside the figure to `body`, or notes to `column`."""

    def add_button(self, text: str, act: Callable[[], object], icon: str = "", hint: str = "") -> QToolButton:
        """With an icon, `text` is the tooltip."""
        button = icon_button(icon, text, act) if icon else text_button(text, hint or text, act)
        self.bar.addWidget(button)
        return button

    def set_presenting(self, on: bool) -> None:
        """Override it if the tab behaves otherwise in presentation mode."""

    def hide_results(self, hidden: bool) -> None:
        """For a tab that stays on offer while a lesson's question is open."""

    def advance(self, by: int) -> bool:
        """Override it to take the keys for next and previous. False leaves them to the lesson."""
        return False

    def options(self) -> tuple[object, ...]:
        """The choices that the scene does not hold. The study's function gets them after the scene."""
        return ()

    def screen_figure(self, result: StudyResult[T]) -> Figure:
        """Override it where the screen shows something other than the exported figure."""
        return result.figure

    def show_result(self, result: StudyResult[T] | None) -> None:
        self.view.show_figure(self.screen_figure(result) if result else None)

    def show_hint(self, text: str, cursor: Qt.CursorShape = Qt.CursorShape.ArrowCursor) -> None:
        """Says what the mouse does on the charts, and gives them the cursor for that."""
        self.hint.setText(text if self.result else "")
        self.hint.setToolTip(tip(self.hint.text()))
        for index, cell in enumerate(self.result.figure.cells if self.result else ()):
            if isinstance(cell, Chart):
                self.view.chart_view(index).mouse_target.setCursor(cursor)

    def refresh(self) -> None:
        if self.isVisible():
            self.restart_button.hide()
            for choice in self.study.choices:
                self.choices[choice.field].setVisible(choice.applies_to(self.document.scene))
            self.runner.submit(partial(self.study.iter_results, self.document.scene, *self.options()))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.runner.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dim(self._dimmer.dimmed)

    def _dim(self, dimmed: bool) -> None:
        self.overlay.setGeometry(self.rect().adjusted(0, self.export_button.geometry().bottom() + 1, 0, 0))
        self.overlay.raise_()
        self.overlay.setVisible(dimmed)

    def _add_choice(self, choice: Choice) -> QWidget:
        document = self.document
        binding = Binding(document, str(choice.label), choice.read, choice.choose)

        def describe(name: str) -> tuple[str, bool]:
            return dict(choice.options(document.scene))[name], name in choice.read(document.scene)

        control: QPushButton | BoundComboBox
        if isinstance(choice.read(document.scene), tuple):
            control, names = QPushButton(binding.name), dict(choice.options(document.scene))
            control.setMenu(CheckMenu(self, choice.field, names, describe, binding.set))
        else:
            control = BoundComboBox(binding, lambda scene: list(choice.options(scene)))
            control.setMinimumContentsLength(18)
            self.bar.addWidget(label(binding.name))
        control.setToolTip(tip(str(choice.tooltip or choice.label)))
        self.bar.addWidget(control)
        return control

    def _arrange(self) -> None:
        # The strip keeps its space, so that the figure does not jump when work starts.
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy.setRetainSizeWhenHidden(True)
        self.progress.setSizePolicy(policy)
        for widget in (self.hint, self.progress, self.restart_button, self.export_button):
            self.bar.addWidget(widget, int(widget is self.progress))
        controls = [item.widget() for i in range(self.bar.count()) if (item := self.bar.itemAt(i))]
        focusable = (each for each in controls if each and each.focusPolicy() != Qt.FocusPolicy.NoFocus)
        for first, second in pairwise(focusable):
            QWidget.setTabOrder(first, second)

    def _on_result(self, result: StudyResult[T] | None) -> None:
        self.result = result
        self.message.hide()
        self.export_button.setEnabled(result is not None)
        self._dimmer.on_result(result is None or result.scene is self.document.scene)
        self.show_result(result)

    def _clear(self) -> None:
        self.runner.cancel()
        self._on_result(None)

    def _show_message(self, text: Problem | str) -> None:
        self._on_result(None)
        show_text(self.message, str(text))

    def _on_cancelled(self) -> None:
        self._show_message(tr("Cancelled."))
        self.restart_button.show()

    def _export(self) -> None:
        if self.result:
            figure, subset = self.result.figure, subset_sentence(self.result.scene)
            self.export_wanted.emit(replace(figure, caption=f"{subset} {figure.caption}".strip()))


class DraggableTab(StudyTab[T]):
    """A tab whose chart is a control. A press and the drag after it are one step to undo."""

    _dragging = False

    def setup_ui(self) -> None:
        self.view.pressed.connect(self._on_pressed)
        self.view.dragged.connect(self._on_dragged)
        self.view.released.connect(self._end_drag)

    def edit_at(self, result: StudyResult[T], pointer: Pointer) -> None:
        """Edit the scene. `result` is the one on screen, which may be of an earlier scene."""
        raise NotImplementedError

    def show_result(self, result: StudyResult[T] | None) -> None:
        super().show_result(result)
        if result is None:
            # The chart is gone, and no release will come from it.
            self._end_drag()

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_drag()
        super().hideEvent(event)

    def _on_pressed(self, _cell: int, pointer: Pointer) -> None:
        if pointer.button == Qt.MouseButton.LeftButton and self.result:
            self._dragging = True
            self.document.begin_gesture()
            self.edit_at(self.result, pointer)

    def _on_dragged(self, _cell: int, pointer: Pointer) -> None:
        if self._dragging and self.result:
            self.document.throttle.follow(partial(self.edit_at, self.result, pointer))

    def _end_drag(self) -> None:
        if self._dragging:
            self._dragging = False
            self.document.end_gesture()


class CheckMenu(QMenu):
    """Stays open after a click, so that several can be ticked at one go.

    `describe` gives a name's text and whether it is ticked. Its action is named `prefix-name`.
    """

    def __init__(
        self,
        parent: QWidget,
        prefix: str,
        names: Iterable[str],
        describe: Callable[[str], tuple[str, bool]],
        toggle: Callable[[str], object],
    ) -> None:
        super().__init__(parent)
        self._describe = describe
        self._actions = {
            name: add_action(self, f"{prefix}-{name}", "", partial(toggle, name)) for name in names
        }
        self.aboutToShow.connect(self._refresh)
        self._refresh()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if action := self.actionAt(event.position().toPoint()):
            action.trigger()
            self._refresh()
        else:
            super().mouseReleaseEvent(event)

    def _refresh(self) -> None:
        for name, action in self._actions.items():
            text, checked = self._describe(name)
            action.setText(caption(text))
            action.setCheckable(True)
            action.setChecked(checked)
