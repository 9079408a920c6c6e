"""The page on the left that holds a step's text and its own controls."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import tr
from bayescanvas.lessons.facts import fill_placeholders
from bayescanvas.scene.lesson import DEFAULT_CONTROLS, Control
from bayescanvas_gui.app.workspace import Workspace, scrolling
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.lessons.session import LessonSession
from bayescanvas_gui.panels.beat_bayes import BeatBayesSection
from bayescanvas_gui.panels.classes import ClassesPanel
from bayescanvas_gui.panels.costs import CostsPanel
from bayescanvas_gui.panels.method import MethodPanel
from bayescanvas_gui.panels.populations import PopulationsPanel, SampleControls
from bayescanvas_gui.panels.priors import PriorsPanel
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, icon_button, label, row, show_text


class LessonPage(QWidget):
    """With no lesson it holds the usual controls, for presenting any scene."""

    def __init__(self, document: Document, workspace: Workspace, session: LessonSession) -> None:
        super().__init__()
        self._document, self._workspace, self._session = document, workspace, session
        self._presenting = False
        self.controls: dict[Control, QWidget] = {}
        self.back = icon_button(
            "mdi6.chevron-left", tr("Previous step"), lambda: session.go_to(session.index - 1)
        )
        self.forward = icon_button(
            "mdi6.chevron-right", tr("Next step"), lambda: session.go_to(session.index + 1)
        )
        self.reset = icon_button("mdi6.restore", tr("Reset this step"), session.reset_step)
        self.leave = icon_button("mdi6.close", tr("Leave the lesson"), lambda: session.leave_wanted.emit())
        self._position, self._lesson_title, self.title = label(), label(muted=True, wrap=True), heading("")
        self.text, self.task = label(wrap=True), label(wrap=True)
        self._header, self._words, self._controls = QWidget(), QWidget(), QWidget()
        self._controls_layout = column(self._controls, 12)
        self._arrange()
        self._runner = JobRunner(self, grace_period=0.5)
        self._runner.result.connect(self._show_words)
        self._runner.failed.connect(document.show_error)
        document.changed.connect(self._fill_in_numbers)

    def _arrange(self) -> None:
        self.title.setWordWrap(True)
        self.task.setObjectName("task")
        self.task.setStyleSheet(
            "#task { background: rgba(47, 111, 221, 28); border-left: 3px solid #2f6fdd; padding: 5px; }"
        )
        header = row(self.back, self._position, self.forward, self.reset, self.leave, owner=self._header)
        header.insertStretch(3)
        header.setContentsMargins(4, 4, 4, 0)
        words = self._lesson_title, self.title, self.text, self.task
        for each in words:
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column(self._words, 6, items=words)
        self.scroller = scrolling(self._words, self._controls)
        column(self, 0, items=(self._header, self.scroller))

    def show_step(self, presenting: bool) -> None:
        session, step, self._presenting = self._session, self._session.step, presenting
        self._runner.cancel()
        self._header.setVisible(step is not None)
        self._words.setVisible(step is not None)
        self._show_controls(step.controls if step else DEFAULT_CONTROLS)
        self.scroller.verticalScrollBar().setValue(0)
        if session.lesson is None or step is None:
            return
        count = len(session.lesson.steps)
        self._position.setText(tr("Step {number} of {count}", number=session.index + 1, count=count))
        self.back.setEnabled(session.index > 0)
        self.forward.setEnabled(session.index < count - 1)
        self.leave.setVisible(not presenting)
        show_text(self._lesson_title, session.lesson.title)
        show_text(self.title, step.title)
        self._show_words((fill_placeholders(step.text, None), fill_placeholders(step.task, None)))
        self._fill_in_numbers()

    def _fill_in_numbers(self) -> None:
        step, scene = self._session.step, self._document.scene
        if step and not self._presenting:
            self._runner.submit(
                lambda: [tuple(fill_placeholders(text, Analysis(scene)) for text in (step.text, step.task))]
            )

    def _show_words(self, words: tuple[str, ...]) -> None:
        text, task = ("", "") if self._presenting else words
        show_text(self.text, text)
        show_text(self.task, task and tr("Try it: {task}", task=task))

    def _show_controls(self, wanted: tuple[Control, ...]) -> None:
        document, tasks = self._document, self._workspace.tasks
        makers: dict[Control, Callable[[], QWidget]] = {
            "classes": lambda: ClassesPanel(document),
            "method": self._method_panel,
            "costs": lambda: CostsPanel(document),
            "priors": lambda: PriorsPanel(document),
            "populations": lambda: PopulationsPanel(document, tasks),
            "sample": lambda: SampleControls(document, tasks),
            "beat-bayes": lambda: BeatBayesSection(document, tasks),
        }
        for panel in self.controls.values():
            panel.hide()
        # The choice of view is not among these: it stays above the canvas.
        for name in (name for name in wanted if name in makers):
            if name not in self.controls:
                self.controls[name] = QWidget()
                column(self.controls[name]).addWidget(makers[name]())
            self._controls_layout.addWidget(self.controls[name])
            self.controls[name].show()

    def _method_panel(self) -> MethodPanel:
        panel = MethodPanel(self._document)
        panel.best_wanted.connect(self._workspace.choose_best)
        return panel
