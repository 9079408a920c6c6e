"""Dims results that belong to an earlier scene, so that two panels never disagree unmarked."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bayescanvas_gui.jobs.runner import JobRunner

USUAL_DELAY = 200


class Dimmer(QObject):
    """Dims once `runner` has owed a result for `delay` milliseconds, until an up-to-date result comes."""

    changed = Signal(bool)

    def __init__(self, runner: JobRunner, delay: int = USUAL_DELAY) -> None:
        super().__init__(runner)
        self._runner = runner
        self.dimmed = False
        self._timer = QTimer(self, singleShot=True, interval=delay)
        self._timer.timeout.connect(self._dim)
        runner.busy_changed.connect(self._on_busy)

    def on_edit(self) -> None:
        """Call it after the new scene's job is submitted."""
        if not self._timer.interval():
            self._dim()
        elif not self._timer.isActive():
            self._timer.start()

    def on_result(self, up_to_date: bool) -> None:
        if up_to_date:
            self._timer.stop()
            self._set(False)
        else:
            self._timer.start()

    def _on_busy(self, busy: bool) -> None:
        if not busy:
            self.on_result(True)

    def _dim(self) -> None:
        self._set(self._runner.busy)

    def _set(self, dimmed: bool) -> None:
        if dimmed != self.dimmed:
            self.dimmed = dimmed
            self.changed.emit(dimmed)


class DimOverlay(QWidget):
    """Fades what lies under it and lets the mouse through. Disabling a chart would end a drag on it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = self.palette().base().color()
        colour.setAlphaF(0.55)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour)
