"""What must hold whatever the user has done."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLabel, QMessageBox
from shiboken6 import isValid

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import Scores, iter_scores
from bayescanvas.core.cache import clear_caches
from bayescanvas.core.problems import Problem
from bayescanvas.io.scene_file import read_scene
from bayescanvas.lessons.hiding import hidden_frame
from bayescanvas.plot.description import CalloutGroup, Chart, Label, RegionFill, TextTable
from bayescanvas.scene.edits import set_range
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.confusion import confusion_cell
from bayescanvas.views.score_text import score_report
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.panels.bound_controls import TextBox
from bayescanvas_gui.tabs.study_tab import StudyTab
from tests.trials import moves


class UndoLedger(QObject):
    """Remembers the scene after each step, and checks every undo and redo against that."""

    def __init__(self, document):
        super().__init__(document)
        self._document, self._stack = document, document.undo_stack
        self._pushing, self.checked = False, 0
        self._on_replaced()
        document.replaced.connect(self._on_replaced)
        self._stack.indexChanged.connect(self._on_index)
        # Asking the stack for a step would make PySide keep it, and its scenes, for good.
        self._push, self._stack.push = self._stack.push, self._on_push

    def _on_replaced(self):
        self._scenes = [self._scene()]

    def _scene(self):
        """A pan or zoom is no step."""
        return set_range(self._document.scene, None, None)

    def _on_push(self, step):
        index, self._pushing = self._stack.index(), True
        self._push(step)
        self._pushing, merged = False, not isValid(step)
        self._scenes[index if merged else index + 1 :] = [self._scene()]
        del self._scenes[: -self._stack.count() - 1]

    def _on_index(self, index):
        if self._stack.count() and not self._pushing:
            self.checked += 1
            assert_same(self._scene(), self._scenes[index], "undo or redo gave another scene")


def assert_same(scene, expected, complaint):
    different = [name for name in scene.__struct_fields__ if getattr(scene, name) != getattr(expected, name)]
    assert not different, f"{complaint}: {different}"


def finish_work(user):
    """Waits for the canvas, the ECM and files. Only a repeatable user waits for tabs and previews too."""

    def runners():
        if user.repeatable:
            return user.window.findChildren(JobRunner)
        return (user.canvas.runner, user.workspace.ecm.runner, *user.workspace.tasks.findChildren(JobRunner))

    user.wait_until(lambda: not any(runner.busy for runner in runners()))


def check(user):
    """Gives the names of the checks that applied."""
    user.note("checkpoint")
    while finish_work(user) or moves.blocking():
        moves.blocking().close()
    user.canvas.view.setFocus()
    if user.cancelled_ecm:
        user.cancelled_ecm = False
        user.document.changed.emit()
    scene = _saved(user)
    clear_caches()
    checks = (_numbers, _boxes, _regions, _tab, _reopening)
    return ["save", *(each.__name__[1:] for each in checks if each(user, scene))]


def _saved(user):
    """The scene as it comes back from a file, so that it shares nothing with the window's."""
    finish_work(user)
    user.act("save-as")
    moves.name_file(user, user.desk.folder / "checkpoint.bayes")
    finish_work(user)
    scene = read_scene(user.desk.folder / "checkpoint.bayes")
    assert_same(scene, user.scene, "the saved scene differs")
    assert not user.document.modified
    return scene


def _numbers(user, scene):
    panel = user.workspace.ecm
    try:
        *_, fresh = iter_scores(Analysis(scene))
    except Problem:
        fresh = Scores()
    sheet = score_report(scene, fresh)
    assert panel.headline.text() == sheet.headline, (panel.headline.text(), sheet.headline)
    shown = [label.text() for label in panel.findChildren(QLabel) if label.isVisibleTo(panel)]
    pairs = list(pairwise(shown))
    for line in sheet.lines:
        assert (line.title, line.value) in pairs, (line, shown)
    assert {sheet.spread, sheet.basis} <= set(shown), (sheet, shown)
    if sheet.matrices:
        estimate = sheet.matrices[panel.confusion.picker.currentText()]
        model = panel.confusion.matrix.model()
        for true, assigned in np.ndindex(len(scene.classes), len(scene.classes)):
            expected = confusion_cell(scene, estimate, true, assigned).amount
            assert model.index(true, assigned).data().splitlines()[0] == expected
    return bool(sheet.matrices)


def _boxes(user, _scene):
    """No box goes on showing an earlier scene's value."""
    for box in user.workspace.findChildren(TextBox):
        if box.isVisible() and not box.isModified():
            shown = box.text()
            box.refresh()
            assert box.text() == shown, (box.accessibleName(), shown, box.text())
    return True


def _regions(user, scene):
    frame, size = user.canvas.frame, tuple(max(side, 16) for side in user.canvas.view.plot_size())
    try:
        hiding = user.window.lessons.session.hiding
        fresh = hidden_frame(hiding, scene, size) if hiding else canvas_frame(scene, size)
    except Problem:
        return False
    assert not frame.draft
    return _same_figures(frame.figure, fresh.figure) > 0


def _tab(user, scene):
    """A study that is still under way is not waited for."""
    tab = user.workspace.drawer.currentWidget()
    if not isinstance(tab, StudyTab) or not tab.isVisible() or tab.runner.busy or tab.result is None:
        return False
    _same_figures(tab.result.figure, list(tab.study.iter_results(scene, *tab.options()))[-1].figure)
    return True


def _reopening(user, scene):
    """Not every time, since it empties the undo stack and leaves the lesson."""
    if user.chance(0.5):
        return False
    opening = user.document.opening
    user.act("open")
    moves.name_file(user, user.desk.folder / "checkpoint.bayes")
    user.wait_until(lambda: user.document.opening > opening or isinstance(moves.blocking(), QMessageBox))
    if user.document.opening == opening:
        # The scene has just been saved, so only a lesson's other steps can be asked about.
        assert user.window.lessons.session.lesson, moves.blocking().text()
        user.click(moves.blocking().button(QMessageBox.StandardButton.Discard))
        user.wait_until(lambda: user.document.opening > opening)
    assert_same(set_range(user.scene, scene.view.x, scene.view.y), scene, "the opened scene differs")
    return True


def _same_figures(shown, fresh):
    """Gives the number of region rasters compared."""
    assert _words(shown) == _words(fresh), (_words(shown), _words(fresh))
    rasters = [[mark for mark in _marks(figure) if isinstance(mark, RegionFill)] for figure in (shown, fresh)]
    for ours, theirs in zip(*rasters, strict=True):
        assert np.allclose([ours.x, ours.y], [theirs.x, theirs.y], rtol=1e-9, atol=0)
        assert np.array_equal(ours.labels, theirs.labels), f"{np.mean(ours.labels != theirs.labels)} differ"
    return len(rasters[0])


def _marks(figure):
    return [mark for cell in figure.cells if isinstance(cell, Chart) for mark in cell.marks]


def _words(figure):
    charts = [cell for cell in figure.cells if isinstance(cell, Chart)]
    return (
        [figure.title, figure.caption],
        [cell for cell in figure.cells if isinstance(cell, TextTable)],
        [(chart.title, chart.x.label, [key.text for key in chart.legend]) for chart in charts],
        [mark.text for mark in _marks(figure) if isinstance(mark, Label)],
        [each.text for mark in _marks(figure) if isinstance(mark, CalloutGroup) for each in mark.callouts],
    )
