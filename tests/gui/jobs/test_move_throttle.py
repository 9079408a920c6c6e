"""The short cuts that keep a drag quick leave the screen as true as drawing everything anew does."""

import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.plot.description import Axis
from bayescanvas.plot.layout.marks import dot_count
from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.scene.edits.points import move_points
from bayescanvas.views.canvas import canvas_frame
from bayescanvas_gui.render.chart_view import ChartView
from tests.benchmarks.workload import scene_of


class Repaints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.region = QRegion()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.region += event.region()
        return False


def pixels(view):
    """Well inside the axes."""
    image = view.grab(view.rect().adjusted(100, 60, -60, -60)).toImage()
    return np.array(image.constBits())


def test_points_drawn_on_a_worker_end_up_as_if_drawn_at_once(user, qtbot):
    view, plain = user.canvas.view, ChartView()
    qtbot.addWidget(plain)
    user.open(scene_of(30_000, 0, "lda"))
    for change in (lambda: user.wheel((5, 4), 2), lambda: user.open(scene_of(30_000, 1, "lda"))):
        change()
        user.settle()
        plain.resize(view.size())
        plain.show()
        plain.show_chart(view.chart)
        assert np.array_equal(pixels(view), pixels(plain))


@pytest.mark.parametrize("dark", [False, True])
def test_a_draft_looks_like_the_finished_frame(qtbot, dark):
    view, shown = ChartView(), []
    qtbot.addWidget(view)
    view.resize(800, 600)
    view.set_style(Style(dark=dark))
    for draft in (True, False):
        view.show_chart(canvas_frame(scene_of(300, 1, "kde"), (720, 540), draft).chart)
        shown.append(pixels(view).astype(int))
    assert np.mean(np.abs(shown[0] - shown[1]) > 2) < 0.02


def test_a_held_paint_comes_even_if_no_chart_does(user, qtbot):
    view = user.canvas.view
    repaints = Repaints(view.mouse_target)
    view.hold_paint(5)
    view.show_chart(view.chart)
    qtbot.waitUntil(lambda: not repaints.region.isEmpty())


def test_a_drag_skips_moves_while_a_draft_is_on_its_way_but_ends_where_the_hand_did(user):
    user.open(scene_of(30, 0, "lda"))
    user.canvas.mouse.choose("move")
    start, seen = user.scene.points.values[0], []
    user.document.changed.connect(lambda: seen.append(user.scene.points.values[0]))
    user.drag(start, start + 1, moves=20)
    assert len(seen) <= 3
    np.testing.assert_allclose(seen[-1], start + 1)
    assert user.document.undo_stack.count() == 1


def test_a_held_move_is_made_while_the_hand_rests(user):
    user.open(scene_of(30, 0, "lda"))
    user.slide(user.workspace.costs.slider.slider, 1, release=False)
    assert user.document.throttle.behind
    user.settle()
    assert user.canvas.frame.scene.costs[0][1] == 100


def test_a_held_move_does_not_land_on_an_undo(user):
    user.open(scene_of(30, 0, "lda"))
    user.canvas.mouse.choose("move")
    before = user.scene.points
    user.press(before.values[0])
    for step in range(1, 6):
        user.move(before.values[0] + step / 5)
    assert user.document.throttle.behind
    user.document.undo_stack.undo()
    user.release(before.values[0] + 1)
    user.settle()
    assert user.scene.points == before


def test_a_quick_stroke_keeps_its_corners(user):
    user.open(scene_of(30, 0, "lda"))
    user.canvas.mouse.choose("point")
    corners = [(2, 2), (8, 2), (8, 6), (2, 6)]
    user.press(corners[0])
    for corner in corners[1:]:
        user.move(corner)
    trail = user.scene.points.values[30:]
    gaps = np.linalg.norm(trail[:, None] - corners, axis=2).min(axis=0)
    assert gaps.max() <= user.canvas.context.data_size(24)[0] + user.canvas.context.data_size(24)[1]


def test_a_changed_cost_is_repainted_each_time_and_alone(user):
    user.open(scene_of(30, 0, "lda"))
    matrix = user.workspace.costs.matrix
    repaints = Repaints(matrix.viewport())
    for true, assigned in ((0, 1), (2, 0), (1, 2)):
        repaints.region = QRegion()
        user.document.edit("Cost", lambda scene, cell=(true, assigned): edits.set_cost(scene, *cell, 7))
        user.settle()
        assert repaints.region.boundingRect() == matrix.visualRect(matrix.model().index(true, assigned))


def test_an_analysis_on_the_windows_thread_is_caught(user, analyses_on_the_windows_thread):
    handed_over = Analysis(scene_of(30, 0, "lda"))
    user.document.edit("Fit", lambda scene: handed_over.model and scene)
    assert analyses_on_the_windows_thread
    analyses_on_the_windows_thread.clear()


def test_a_new_point_is_shown_while_its_regions_are_still_to_come(user, qtbot):
    user.open(scene_of(30, 0, "lda"))
    may_finish = threading.Event()

    def slow_frame(*arguments, **named):
        may_finish.wait(60)
        return canvas_frame(*arguments, **named)

    user.canvas.draw_with(slow_frame)
    user.canvas.mouse.choose("point")
    user.drag((5, 4))
    qtbot.waitUntil(lambda: dot_count(user.canvas.view.chart.marks) == 31)
    assert len(user.canvas.frame.scene.points) == 30
    may_finish.set()
    user.settle()
    assert user.canvas.view.chart.marks == user.canvas.frame.chart.marks


def test_a_drag_of_values_tells_the_other_widgets_once_at_its_end(user):
    user.open(scene_of(30, 0, "knn"))
    document, told = user.document, []
    document.structure_changed.connect(lambda: told.append(document.scene))
    document.begin_gesture()
    document.edit("", edits.set_prior, 0, 0.5)
    assert [scene.priors for scene in told] == ["typed"]
    document.edit("", edits.set_prior, 0, 0.6)
    document.edit("", edits.set_cost, 0, 1, 3)
    document.edit("", edits.set_method, k=9)
    document.edit("", move_points, np.array([0]), (1, 1))
    assert len(told) == 1
    document.end_gesture()
    assert told[1:] == [document.scene]


@pytest.mark.parametrize("view", [((0, 10), (0, 8)), ((2, 12), (0, 8))], ids=["in place", "panned"])
def test_a_draft_painted_straight_to_the_window_is_as_if_painted_anew(qtbot, view):
    dragged, fresh = ChartView(), ChartView()
    for seed in (0, 1):
        scene = edits.set_view(scene_of(300, seed, "knn", k=1), same_scale=False)
        chart = canvas_frame(scene, (720, 540), draft=True).chart
        chart = replace(chart, x=Axis(view[0]), y=Axis(view[1]))
        for each in (dragged, fresh)[: seed + 1]:
            qtbot.addWidget(each)
            each.resize(800, 600)
            each.show_chart(chart)
        first = dragged.grab().toImage()
    assert first == dragged.grab().toImage() == fresh.grab().toImage()
