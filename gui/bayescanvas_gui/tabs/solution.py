"""The Solution tab: the worked solution, whole or one step at a time, and its exports."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.solution.exercise import MAX_ROWS, exercise_of
from bayescanvas.studies.solution.solution import Solution, save_solution
from bayescanvas_gui.exercises.dialog import ExerciseDialog
from bayescanvas_gui.exercises.variants_dialog import FORMATS, SUFFIXES, VariantsDialog, show_saved
from bayescanvas_gui.io.file_choosers import ask_where_to_save
from bayescanvas_gui.panels.probe_box import ProbeBox
from bayescanvas_gui.render.document_view import DocumentView
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.plain import add_action, named, set_visible, text_button

# Other tabs grow less than the rest of a presentation, as they cannot scroll.
_PRESENTING_ZOOM = 1.3


class SolutionTab(StudyTab[Solution]):
    def setup_ui(self) -> None:
        # How many steps follow the statement while they are shown one at a time.
        self.revealed, self._presenting, self._statement_only = 0, False, False
        self.text = named(DocumentView(), tr("Worked solution"))
        self.body.addWidget(self.text, 1)
        self.view.hide()
        self.exercise_button = self.add_button(
            tr("Exercise…"), self._edit, hint=tr("Type the exercise's numbers")
        )
        self.probe = ProbeBox(self.document)
        self.stepwise = text_button(tr("Step by step"), tr("Reveal one step at a time"), self._restart, True)
        self.bar.addWidget(self.probe)
        self.bar.addWidget(self.stepwise)
        self.back_button = self.add_button(
            tr("Hide the last step"), partial(self.advance, -1), "mdi6.chevron-left"
        )
        self.next_button = self.add_button(
            tr("Reveal the next step"), partial(self.advance, 1), "mdi6.chevron-right"
        )
        menu = QMenu(self)
        for suffix, name in FORMATS.items():
            text = tr("The solution as {format}…", format=name)
            add_action(menu, f"solution-{suffix}", text, partial(self._ask_to_save, suffix))
        variants = tr("A sheet for each student") + "…"
        add_action(menu, "variants", variants, lambda: VariantsDialog(self.document, self.tasks).open())
        self.export_button.setMenu(menu)
        self.export_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.export_button.setText(tr("Export"))
        self.export_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        named(self.export_button, tr("Export"))
        self.document.replaced.connect(self._restart)

    def set_presenting(self, on: bool) -> None:
        if on != self._presenting:
            self._presenting, self.text.zoom = on, _PRESENTING_ZOOM if on else 1.0
            self.stepwise.setChecked(on)
            self._restart()

    def hide_results(self, hidden: bool) -> None:
        if hidden != self._statement_only:
            self._statement_only = hidden
            self._restart()

    def advance(self, by: int) -> bool:
        if self._statement_only or not (self.result and self.stepwise.isChecked()):
            return False
        # A step that is taller than the tab is read to its end first.
        if by > 0 and self.text.scroll_on():
            return True
        last = len(self.result.data.steps) - 1
        if not 0 <= (wanted := min(self.revealed, last) + by) <= last:
            return False
        self.revealed = wanted
        self.show_result(self.result)
        self.text.scroll_to_last_section()
        return True

    def show_result(self, result: StudyResult[Solution] | None) -> None:
        stepwise, count = self.stepwise.isChecked(), len(result.data.steps) if result else 0
        if self._statement_only:
            stepwise, count = False, min(count, 1)
        shown = min(self.revealed + 1, count) if stepwise else count
        set_visible(not (self._presenting or self._statement_only), self.exercise_button, self.export_button)
        self.stepwise.setVisible(not self._statement_only)
        self.text.show_sections([result.data.step_blocks(index) for index in range(shown)] if result else [])
        set_visible(stepwise, self.back_button, self.next_button)
        self.back_button.setEnabled(shown > 1)
        self.next_button.setEnabled(shown < count)
        self.probe.setVisible(not (self.document.scene.has_only_densities or self._statement_only))
        self.hint.setText(f"{shown - 1} / {count - 1}" if result and stepwise else "")

    def _restart(self) -> None:
        self.revealed = 0
        self.show_result(self.result)
        self.text.verticalScrollBar().setValue(0)

    def _edit(self) -> None:
        """A scene that could not have been typed makes way for a new exercise."""
        scene, edit = self.document.scene, self.document.edit
        exercise = exercise_of(scene) if len(scene.points) <= MAX_ROWS and not scene.imported else None
        if exercise and len(scene.model_features) == len(scene.features):
            ExerciseDialog(self, scene, exercise, lambda typed: edit(tr("Exercise"), lambda _: typed)).open()
        elif action := self.window().findChild(QAction, "new-exercise"):
            action.trigger()

    def _ask_to_save(self, suffix: str) -> None:
        def write(path: Path) -> None:
            done = partial(show_saved, self.document, Note(msg("Exported {name}.", name=path.name)))
            job = partial(save_solution, self.document.scene, path)
            self.tasks.run(tr("Exporting {name}…", name=path.name), job, done)

        title = tr("Worked solution")
        file_filter = f"{FORMATS[suffix]} (*.{suffix})"
        ask_where_to_save(self.window(), title, file_filter, f"{title}.{suffix}", write, also=SUFFIXES)
