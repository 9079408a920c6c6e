"""Jobs that the user starts and waits for, such as opening or exporting, with progress and Cancel."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.scene.model import Scene
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.state.document import Document, Edit
from bayescanvas_gui.widgets.message_boxes import ask
from bayescanvas_gui.widgets.plain import column
from bayescanvas_gui.widgets.progress import ProgressStrip

T = TypeVar("T")


class Tasks(QWidget):
    """Takes no room until a job has run for a moment. The rest of the window stays usable meanwhile."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = column(self, 0)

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
        # In lambdas, because Qt does not keep the object of a bound method alive.
        runner = JobRunner(strip, lambda result: done(result), lambda error: (failed or self.report)(error))
        strip.follow(runner)
        runner.busy_changed.connect(lambda busy: None if busy else strip.deleteLater())
        runner.submit(lambda: [job()])

    def copy_text(self, job: Callable[[], str]) -> None:
        self.run(tr("Copying…"), job, QGuiApplication.clipboard().setText)

    def when_idle(self, retry: Callable[[], None]) -> bool:
        """If a job is running, gives True and calls `retry` once it has ended."""
        running = self.findChild(ProgressStrip)
        if running:
            running.destroyed.connect(retry, Qt.ConnectionType.QueuedConnection)
        return running is not None

    def save(self, write: Callable[[Path], object], path: Path) -> None:
        self.run(tr("Saving {name}…", name=path.name), partial(write, path), lambda _: None)

    def report(self, problem: Problem) -> None:
        ask(self.window(), tr("That did not work"), str(problem.note.message), warning=True)


def edit_in_background(document: Document, tasks: Tasks, title: str, label: str, edit: Edit) -> None:
    """Run `edit` on a worker under the progress `title`, and apply it as an undo step named `label`.

    If the user edits the scene meanwhile, it runs again on the result, so that neither edit is lost.
    If they open another scene, it is dropped.
    """
    scene, opening = document.scene, document.opening

    def done(edited: Scene) -> None:
        if document.opening != opening:
            return
        if document.scene is not scene:
            edit_in_background(document, tasks, title, label, edit)
            return
        if edited.points is not scene.points:
            document.select(document.selection[:0])
        document.edit(label, lambda _scene: edited)

    tasks.run(title, partial(edit, scene), done, document.show_error)
