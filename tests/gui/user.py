"""Drives the real window with mouse and key events."""

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMenu, QStyle, QStyleOptionSlider

from bayescanvas_gui.jobs.runner import JobRunner

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
NO_BUTTON, NO_KEYS = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
# A change of size climbs one parent at each pass over the posted events.
_DEEPEST_NESTING = 20


def send_mouse(widget, kind, pixel, button=NO_BUTTON, buttons=NO_BUTTON, keys=NO_KEYS):
    pixel = QPointF(pixel)
    QApplication.sendEvent(widget, QMouseEvent(kind, pixel, widget.mapToGlobal(pixel), button, buttons, keys))


class User:
    def __init__(self, window):
        self.window, self.document, self.workspace = window, window.document, window.workspace
        self.canvas = self.workspace.canvas
        self._held = NO_BUTTON

    @property
    def scene(self):
        return self.document.scene

    @property
    def notice(self):
        notices = self.canvas.notices
        return notices.text.text() if notices.isVisible() else ""

    def wait_for(self, signal, seconds=120):
        loop, timer = QEventLoop(), QTimer(singleShot=True)
        signal.connect(loop.quit)
        timer.timeout.connect(loop.quit)
        timer.start(seconds * 1000)
        loop.exec()
        assert timer.isActive(), "the window never answered"

    def settle(self):
        """Until every lane has finished, and what it gave has been laid out."""
        while True:
            QApplication.processEvents()
            for _ in range(_DEEPEST_NESTING):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            busy = [runner for runner in self.window.findChildren(JobRunner) if runner.busy]
            if busy:
                self.wait_for(busy[0].busy_changed)
            elif not self.document.throttle.behind:
                return

    def open(self, scene):
        self.document.open(scene)
        self.settle()

    def act(self, name):
        """Choose the menu or toolbar action with this object name."""
        action = self.window.findChild(QAction, name)
        for menu in action.associatedObjects():
            if isinstance(menu, QMenu):
                menu.aboutToShow.emit()
        assert action.isEnabled(), name
        action.trigger()

    def press(self, place, button=LEFT, keys=NO_KEYS):
        """On the canvas, at a place in data values."""
        self._held = button
        self._on_canvas(QEvent.Type.MouseButtonPress, place, button, keys)

    def move(self, place):
        self._on_canvas(QEvent.Type.MouseMove, place, NO_BUTTON)

    def release(self, place):
        button, self._held = self._held, NO_BUTTON
        self._on_canvas(QEvent.Type.MouseButtonRelease, place, button)

    def drag(self, start, end=None, button=LEFT, moves=5):
        """With no `end`, a click."""
        self.press(start, button)
        for place in np.linspace(start, end, moves + 1)[1:] if end is not None else ():
            self.move(place)
        self.release(start if end is None else end)

    def wheel(self, place, notches):
        target, pixel = self.canvas.view.mouse_target, self.canvas.view.to_pixel(*place)
        turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(
            pixel, target.mapToGlobal(pixel), QPoint(), turn, NO_BUTTON, NO_KEYS, phase, False
        )
        QApplication.sendEvent(target, event)

    def _on_canvas(self, kind, place, button, keys=NO_KEYS):
        view = self.canvas.view
        send_mouse(view.mouse_target, kind, view.to_pixel(*place), button, self._held, keys)

    def key(self, key, keys=NO_KEYS):
        # An inactive window remembers its focus even in a widget since hidden, which no real key reaches.
        focus = self.window.focusWidget()
        QTest.keyClick(focus if focus and focus.isVisible() else self.window, key, keys)

    def click(self, button):
        assert button.isVisible()
        QTest.mouseClick(button, LEFT)

    def type(self, box, text):
        box.selectAll()
        for letter in text:
            QTest.sendKeyEvent(QTest.KeyAction.Click, box, Qt.Key.Key_A, letter, NO_KEYS)
        if not text:
            QTest.keyClick(box, Qt.Key.Key_Delete)
        QTest.keyClick(box, Qt.Key.Key_Return)

    def pick(self, picker, value):
        """Choose from a bound Picker's list."""
        picker.showPopup()
        view = picker.view()
        view.setCurrentIndex(picker.model().index(picker.values.index(value), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)

    def slide(self, slider, share, release=True, moves=4):
        """Drag a QSlider's handle to a share of its length."""
        option = QStyleOptionSlider()
        slider.initStyleOption(option)
        handle = slider.style().subControlRect(
            QStyle.ComplexControl.CC_Slider, option, QStyle.SubControl.SC_SliderHandle, slider
        )
        start = QPointF(handle.center())
        end = QPointF(handle.width() / 2 + share * (slider.width() - handle.width()), start.y())
        if not slider.isSliderDown():
            send_mouse(slider, QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
        for step in range(1, moves + 1):
            send_mouse(slider, QEvent.Type.MouseMove, start + (end - start) * (step / moves), buttons=LEFT)
        if release:
            send_mouse(slider, QEvent.Type.MouseButtonRelease, end, LEFT)

    def type_cost(self, true, assigned, text):
        matrix = self.workspace.costs.matrix
        cell = matrix.visualRect(matrix.model().index(true, assigned))
        QTest.mouseClick(matrix.viewport(), LEFT, pos=cell.center())
        self.type(next(box for box in matrix.findChildren(QLineEdit) if box.isVisible()), text)
        QApplication.processEvents()

    def dialog(self, kind=QDialog):
        """The newest open dialog of that kind, or None."""
        return next((each for each in reversed(self.window.findChildren(kind)) if each.isVisible()), None)

    def choose_file(self, path):
        """Answer the open file dialog."""
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()
