"""What shows that a JobRunner is busy: a progress bar with Cancel, and dimming of the stale results."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from bayescanvas.core.language import tr
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.widgets.plain import label, named, push_button, row

_MILLISECONDS_BEFORE_SHOWING = 300
_STEPS = 1000
USUAL_DELAY = 200


class ProgressStrip(QWidget):
    """Hidden unless its runner has been busy for a moment, so that quick work does not flash."""

    cancelled = Signal()

    def __init__(self, parent: QWidget | None = None, title: str = "") -> None:
        super().__init__(parent)
        self._bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self._bar.setMaximumHeight(8)
        self.cancel_button = push_button(tr("Cancel"), "", self.cancelled.emit)
        row(label(title), self._bar, self.cancel_button, stretch=1, owner=self, margin=(8, 0, 8, 0))
        self._delay = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_SHOWING)
        self._delay.timeout.connect(self.show)
        self.hide()

    def follow(self, runner: JobRunner) -> None:
        runner.progressed.connect(self._on_progress)
        runner.busy_changed.connect(self._on_busy_changed)
        self.cancelled.connect(runner.cancel)

    def postpone(self) -> None:
        """A result has just come, so nobody is being kept waiting."""
        if self._delay.isActive():
            self._delay.start()

    def _on_progress(self, share: float) -> None:
        self._bar.setRange(0, _STEPS)
        self._bar.setValue(round(share * _STEPS))

    def _on_busy_changed(self, busy: bool) -> None:
        self._bar.setRange(0, 0 if busy else _STEPS)
        if busy:
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()


class Dimmer(QObject):
    """Marks results of an earlier scene, so that two panels never disagree unnoticed.

    It dims once `runner` has been busy for `delay` milliseconds, until an up-to-date result comes.
    """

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
