"""Jobs that the user starts and waits for, such as opening or exporting, with progress and Cancel."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QVBoxLayout, QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.widgets.message_boxes import message_box
from bayescanvas_gui.widgets.progress import ProgressStrip

T = TypeVar("T")


class Tasks(QWidget):
    """Takes no room until a job has run for a moment. The rest of the window stays usable meanwhile."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)

    def run(
        self,
        title: str,
        job: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[Problem], object] | None = None,
    ) -> None:
        """`job` runs on a worker; `done` or `failed` on the window's thread, and neither after Cancel."""
        strip = ProgressStrip(self, title)
        self._layout.addWidget(strip)
        runner = JobRunner(strip)
        strip.follow(runner)
        # In lambdas, because Qt does not keep the object of a bound method alive.
        runner.result.connect(lambda result: done(result))
        runner.failed.connect(lambda problem: (failed or self.report)(problem))
        runner.busy_changed.connect(lambda busy: None if busy else strip.deleteLater())
        runner.submit(lambda: [job()])

    def when_idle(self, retry: Callable[[], None]) -> bool:
        """If a job is running, gives True and calls `retry` once it has ended."""
        running = self.findChild(ProgressStrip)
        if running:
            running.destroyed.connect(retry, Qt.ConnectionType.QueuedConnection)
        return running is not None

    def report(self, problem: Problem) -> None:
        message_box(
            self.window(), QMessageBox.Icon.Warning, tr("That did not work"), str(problem.note.message)
        ).open()
