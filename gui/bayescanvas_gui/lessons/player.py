"""Arranges the window for a lesson's step and for presenting, with a page of the step's text and controls."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QFont, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QToolBar, QVBoxLayout, QWidget

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import tr
from bayescanvas.lessons.facts import fill_placeholders
from bayescanvas.lessons.hiding import hidden_frame, hidden_text
from bayescanvas.scene.lesson import DEFAULT_CONTROLS, Control, Question
from bayescanvas_gui.app.workspace import Workspace, scrolling
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.lessons.session import LessonSession
from bayescanvas_gui.lessons.tinted_label import TintedLabel
from bayescanvas_gui.panels.beat_bayes import BeatBayesSection
from bayescanvas_gui.panels.classes import ClassesPanel
from bayescanvas_gui.panels.costs_and_priors import CostsPanel, PriorsPanel
from bayescanvas_gui.panels.method import MethodPanel
from bayescanvas_gui.panels.populations import PopulationsPanel, SampleControls
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, icon_button, label, row, set_visible, show_text
from bayescanvas_gui.widgets.progress import Dimmer

Key = Qt.Key

_LESSON_WIDTH = 330
_RIGHT_WIDTH = 252
_LEAST_SCALE = 1.3
# Type is as tall, against the screen, as ordinary type is on one this many pixels high.
_SCREEN_HEIGHT_AT_ORDINARY_TYPE = 580
# The names of the actions that would write out a hidden result.
_REVEALING_ACTIONS = re.compile(r"export|copy-figure|copy-python|report-\w+")


class LessonPlayer(QObject):
    presenting_changed = Signal(bool)

    def __init__(self, window: QMainWindow, document: Document, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._document, self._workspace = window, document, workspace
        self._session = LessonSession.of(document)
        self._page: LessonPage | None = None
        self._ordinary_sizes: list[int] | None = None
        self._ordinary_state = window.windowState()
        self.presenting = False
        self._hiding: Question | None = None
        self.hidden_note = label(tr("The results show once the question is answered."), muted=True, wrap=True)
        results = workspace.right.findChild(QVBoxLayout)
        assert results is not None
        results.insertWidget(0, self.hidden_note)
        self.hidden_note.hide()
        back, forward = partial(self._go_by, -1), partial(self._go_by, 1)
        self._in_lesson = [self._key(Key.Key_PageUp, back), self._key(Key.Key_PageDown, forward)]
        arrows = (Key.Key_Left, back), (Key.Key_Up, back), (Key.Key_Right, forward), (Key.Key_Down, forward)
        escape = self._key(Key.Key_Escape, lambda: self.present(False))
        self._in_presentation = [*(self._key(*arrow) for arrow in arrows), escape]
        self._session.step_changed.connect(self._on_step)
        self._session.attempt_changed.connect(self._on_attempt)
        self._on_step()

    def present(self, on: bool) -> None:
        """Full screen, in large type, with only the canvas, the ECM and the step's words and controls."""
        if on == self.presenting:
            return
        self.presenting, window, workspace = on, self._window, self._workspace
        scale = self._scale()
        # The tabs are full as it is, so they grow less.
        drawer_scale = max(scale / _LEAST_SCALE, 1.0)
        for panel, factor in ((workspace, scale), (workspace.drawer, drawer_scale)):
            font = QFont()
            if on:
                font.setPointSizeF(window.fontInfo().pointSizeF() * factor)
            panel.setFont(font)
        workspace.canvas.set_scale(scale)
        workspace.drawer.set_scale(drawer_scale)
        workspace.drawer.set_presenting(on)
        bars = window.menuBar(), *window.findChildren(QToolBar), workspace.left.tabBar()
        set_visible(not on, *bars, workspace.drawer.buttons, workspace.ecm.confusion)
        workspace.at_cursor.setVisible(not (on or self._hiding))
        if on:
            self._ordinary_state = window.windowState()
            window.showFullScreen()
        else:
            window.setWindowState(self._ordinary_state)
        self._arrange()
        workspace.canvas.view.setFocus()
        self.presenting_changed.emit(on)

    def _go_by(self, by: int) -> None:
        if not self._workspace.drawer.advance(by):
            self._session.go_by(by)

    def _scale(self) -> float:
        height = self._window.screen().size().height()
        return max(height / _SCREEN_HEIGHT_AT_ORDINARY_TYPE, _LEAST_SCALE) if self.presenting else 1.0

    def _key(self, key: Qt.Key, act: Callable[[], object]) -> QShortcut:
        return QShortcut(QKeySequence(key), self._window, lambda: act())

    def _on_attempt(self) -> None:
        step, question, given_up = self._session.step, self._session.question, self._session.attempt.given_up
        revealed = self._hiding and not self._session.hiding
        self._hide_results()
        if step and question and given_up and question.has_worked_solution:
            self._workspace.drawer.open_tab("solution")
        elif step and revealed and step.tab:
            self._workspace.drawer.open_tab(step.tab)

    def _hide_results(self) -> None:
        question, workspace = self._session.hiding, self._workspace
        if question is self._hiding:
            return
        self._hiding, hidden = question, question is not None
        workspace.canvas.draw_with(partial(hidden_frame, question) if question else None)
        workspace.drawer.hide_results(hidden)
        workspace.ecm.setVisible(not hidden)
        workspace.at_cursor.setVisible(not (hidden or self.presenting))
        self.hidden_note.setVisible(hidden)
        model = workspace.classes, workspace.method, workspace.costs, workspace.priors
        for panel in (*model, workspace.populations, workspace.view_bar):
            panel.setEnabled(not hidden)
        for action in self._window.findChildren(QAction):
            if _REVEALING_ACTIONS.fullmatch(action.objectName()):
                action.setEnabled(not hidden)

    def _on_step(self) -> None:
        self._hide_results()
        if step := self._session.step:
            self._workspace.canvas.mouse.choose(step.tool)
            self._workspace.drawer.open_tab(step.tab)
        self._arrange()

    def _arrange(self) -> None:
        step, workspace = self._session.step, self._workspace
        for shortcut in self._in_lesson:
            shortcut.setEnabled(step is not None or self.presenting)
        for shortcut in self._in_presentation:
            shortcut.setEnabled(self.presenting)
        workspace.view_bar.pickers.setVisible(
            not self.presenting or (step is not None and "view" in step.controls)
        )
        if step or self.presenting:
            self._show_page()
        elif self._page and self._ordinary_sizes:
            workspace.left.setTabVisible(workspace.left.indexOf(self._page), False)
            workspace.left.setCurrentIndex(0)
            workspace.setSizes(self._ordinary_sizes)
            self._ordinary_sizes = None

    def _show_page(self) -> None:
        workspace, left = self._workspace, self._workspace.left
        if self._page is None:
            self._page = LessonPage(self._document, workspace, self._session)
            left.addTab(self._page, tr("Lesson"))
        self._page.show_step(self.presenting)
        left.setTabVisible(left.indexOf(self._page), True)
        left.setCurrentWidget(self._page)
        self._ordinary_sizes = self._ordinary_sizes or workspace.sizes()
        sides = (
            ((300 if self._session.step else 230) * self._scale(), 185 * self._scale())
            if self.presenting
            else (_LESSON_WIDTH, _RIGHT_WIDTH)
        )
        width = self._window.screen().size().width() if self.presenting else self._window.width()
        workspace.setSizes([round(sides[0]), round(width - sum(sides)), round(sides[1])])


class LessonPage(QWidget):
    """With no lesson it holds the usual controls, for presenting any scene."""

    def __init__(self, document: Document, workspace: Workspace, session: LessonSession) -> None:
        # Marking needs the worked solution, which the first window should not wait for.
        from bayescanvas_gui.lessons.question_box import QuestionBox

        super().__init__()
        self._document, self._workspace, self._session = document, workspace, session
        self.question = QuestionBox(document, session)
        self.controls: dict[Control, QWidget] = {}
        self.back = icon_button("mdi6.chevron-left", tr("Previous step"), partial(session.go_by, -1))
        self.forward = icon_button("mdi6.chevron-right", tr("Next step"), partial(session.go_by, 1))
        self.reset = icon_button("mdi6.restore", tr("Reset this step"), session.reset_step)
        self.leave = icon_button("mdi6.close", tr("Leave the lesson"), lambda: session.leave_wanted.emit())
        self._position, self._lesson_title = label(), label(muted=True, wrap=True)
        self.title, self.text, self.task = heading(wrap=True), label(wrap=True), TintedLabel()
        self._header, self._words, self._controls = QWidget(), QWidget(), QWidget()
        self._controls_layout = column(self._controls, 12)
        self._arrange()
        self._runner = JobRunner(self, self._show_words, document.show_error, grace_period=0.5)
        self._dimmer = Dimmer(self._runner)
        for words in (self.text, self.task):
            self._dimmer.changed.connect(words.setDisabled)
        document.changed.connect(self._fill_in_numbers)
        session.attempt_changed.connect(self._fill_in_numbers)
        self.question.grown.connect(self._scroll_to)

    def _arrange(self) -> None:
        header = row(self.back, self._position, self.forward, self.reset, self.leave, owner=self._header)
        header.insertStretch(3)
        header.setContentsMargins(4, 4, 4, 0)
        words = self._lesson_title, self.title, self.text, self.task
        for each in words:
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column(self._words, 6, items=(*words, self.question))
        self.scroller = scrolling(self._words, self._controls)
        column(self, 0, items=(self._header, self.scroller))

    def show_step(self, presenting: bool) -> None:
        session, step = self._session, self._session.step
        self._runner.cancel()
        set_visible(step is not None, self._header, self._words)
        self._show_controls(step.controls if step else DEFAULT_CONTROLS)
        self._controls.setEnabled(not session.hiding)
        self.question.show_step()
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
        hiding = self._session.hiding
        self._controls.setEnabled(not hiding)
        if step:
            fill = partial(hidden_text, hiding) if hiding else fill_placeholders
            self._runner.submit(
                lambda: [tuple(fill(text, Analysis(scene)) for text in (step.text, step.task))]
            )
            self._dimmer.on_edit()

    def _scroll_to(self, widget: QWidget) -> None:
        # Later: the widget has no place until the page has been laid out again.
        QTimer.singleShot(50, self, lambda: self.scroller.ensureWidgetVisible(widget, 0, 8))

    def _show_words(self, words: tuple[str, ...]) -> None:
        text, task = words
        show_text(self.text, text)
        show_text(self.task, task and tr("Try it: {task}", task=task))

    def _show_controls(self, wanted: tuple[Control, ...]) -> None:
        document, tasks = self._document, self._workspace.tasks
        makers: dict[Control, Callable[[], QWidget]] = {
            "classes": lambda: ClassesPanel(document),
            "method": lambda: MethodPanel(document, self._workspace.choose_best),
            "costs": lambda: CostsPanel(document),
            "priors": lambda: PriorsPanel(document),
            "populations": lambda: PopulationsPanel(document, tasks),
            "sample": lambda: SampleControls(document, tasks),
            "beat-bayes": lambda: BeatBayesSection(document),
        }
        for panel in self.controls.values():
            panel.hide()
        # The choice of view is not among these: it stays above the canvas.
        for name in (name for name in wanted if name in makers):
            if name not in self.controls:
                self.controls[name] = QWidget()
                column(self.controls[name], items=[makers[name]()])
            self._controls_layout.addWidget(self.controls[name])
            self.controls[name].show()
