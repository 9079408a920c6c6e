"""Sliders for the features that a slice keeps fixed."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFormLayout, QFrame, QPushButton, QScrollArea, QWidget

from bayescanvas.analysis.automatic import SliceRanges, set_slice_value, slice_ranges
from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.panels.bound_controls import Binding, NumberSlider, SliderRange
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, label, tip

_WIDTH_IN_LINES, _NAME_IN_LINES = 20, 7
_MOST_ROWS_IN_SIGHT = 14


def _slice_key(scene: Scene) -> object:
    return scene.features, scene.view.kind, scene.view.axes


class SlicePopup(QFrame):
    """Hangs below `button` at the window's right edge, to cover the side panel rather than the canvas."""

    def __init__(self, button: QWidget, document: Document) -> None:
        super().__init__(button, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Or the click on the button that closes it would open it again.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self._button, self._document = button, document
        scene = document.scene
        self._slice_key = _slice_key(scene)
        self.sliders: dict[int, NumberSlider] = {}
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reset = QPushButton(tr("Reset to the means"))
        self.reset.clicked.connect(lambda: document.edit(self.reset.text(), partial(edits.set_view, held=())))
        column(self, 6, 8, [self._area, self.reset])
        runner = JobRunner(self)
        runner.result.connect(self._on_ranges)
        runner.failed.connect(document.show_error)
        runner.submit(lambda: [slice_ranges(scene)])
        document.replaced.connect(self.close)
        document.watch(self._refresh)
        self._place(0)

    def hideEvent(self, event: QHideEvent) -> None:
        # Escape can close it in the middle of a drag.
        self._document.end_gesture()

    def _refresh(self) -> None:
        self.reset.setEnabled(bool(self._document.scene.view.held))
        if _slice_key(self._document.scene) != self._slice_key:
            self.close()

    def _on_ranges(self, limits: SliceRanges) -> None:
        scene, rows, metrics = self._document.scene, QWidget(), self.fontMetrics()
        if _slice_key(scene) != self._slice_key:
            return
        name_width = _NAME_IN_LINES * metrics.height()
        form = QFormLayout(rows, verticalSpacing=4)
        form.setContentsMargins(0, 0, 4, 0)
        for feature, name in enumerate(scene.features):
            if feature not in scene.view.axes:
                title = label(metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, name_width))
                title.setToolTip(tip(name))
                self.sliders[feature] = self._slider(limits, feature, name)
                form.addRow(title, self.sliders[feature])
        self._area.setWidget(rows)
        share = min(1, _MOST_ROWS_IN_SIGHT / len(self.sliders))
        self._place(round(rows.sizeHint().height() * share))
        QWidget.setTabOrder(self.sliders[max(self.sliders)].box, self.reset)
        self.sliders[min(self.sliders)].slider.setFocus()

    def _slider(self, limits: SliceRanges, feature: int, name: str) -> NumberSlider:
        binding = Binding(
            self._document,
            tr("Hold {feature} at", feature=name),
            lambda scene: (scene.view.held or limits.means)[feature],
            lambda scene, value: set_slice_value(scene, limits, feature, value),
        )
        return NumberSlider(binding, SliderRange(*limits.ranges[feature]), digits=4)

    def _place(self, rows_height: int) -> None:
        self._area.setFixedHeight(rows_height)
        self.setFixedSize(
            _WIDTH_IN_LINES * self.fontMetrics().height(), rows_height + self.reset.sizeHint().height() + 26
        )
        window = self._button.window()
        left = window.mapToGlobal(QPoint(window.width(), 0)).x() - self.width()
        self.move(left, self._button.mapToGlobal(QPoint(0, self._button.height())).y())
