"""A JobRunner's progress, with Cancel."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QPushButton, QWidget

from bayescanvas.core.language import tr
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.widgets.plain import label, row

_MILLISECONDS_BEFORE_SHOWING = 300
_STEPS = 1000


class ProgressStrip(QWidget):
    """Hidden unless its runner has been busy for a moment, so that quick work does not flash."""

    cancelled = Signal()

    def __init__(self, parent: QWidget | None = None, title: str = "") -> None:
        super().__init__(parent)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setMaximumHeight(8)
        self.cancel_button = QPushButton(tr("Cancel"), autoDefault=False)
        self.cancel_button.clicked.connect(self.cancelled)
        row(label(title), self._bar, self.cancel_button, stretch=1, owner=self).setContentsMargins(8, 0, 8, 0)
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
