"""Tools, classes, costs and priors in the real window."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QColorDialog

import bayescanvas
from bayescanvas.analysis import stages
from bayescanvas.plot.description import Dots, RegionFill
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.edits import blank_scene
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.model import Class, Scene
from bayescanvas.scene.rows import Rows
from bayescanvas_gui.canvas import canvas
from tests.gui.user import LEFT, MIDDLE, RIGHT, send_mouse

CONTROL = Qt.KeyboardModifier.ControlModifier


def marks(user, kind):
    return [mark for mark in user.canvas.view.chart.marks if isinstance(mark, kind)]


def share_of(user, label):
    return np.mean(marks(user, RegionFill)[0].labels == label)


def test_a_blank_canvas_says_what_to_do_next(user):
    assert "Click to add points" in user.notice
    user.drag((1, 2))
    user.canvas.runner.cancel()
    user.settle()
    assert len(marks(user, Dots)) == 1, "a point shows before its frame has come"
    user.document.changed.emit()
    user.settle()
    assert user.scene.points.values == pytest.approx(np.array([[1, 2]]))
    assert "another class" in user.notice
    assert user.workspace.ecm.headline.text() == "–"


def test_one_point_a_class_offers_a_method_that_works(user):
    user.drag((-1, 0))
    user.key(Qt.Key.Key_2)
    user.drag((1, 0))
    user.settle()
    user.click(user.canvas.notices.fix_button)
    user.settle()
    assert user.scene.method.name in ("nearest-mean", "knn")
    assert share_of(user, 0) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("tool", ["point", "spray", "blob"])
def test_a_stroke_is_one_step(user, tool):
    view = user.canvas.view.view()
    user.act(f"tool-{tool}")
    user.drag((-3, -1), (0, 1))
    user.settle()
    painted = user.scene
    assert len(painted.points) > 5
    assert user.canvas.view.view() == view
    user.key(Qt.Key.Key_Z, CONTROL)
    assert user.scene == blank_scene()
    user.key(Qt.Key.Key_Y, CONTROL)
    assert user.scene == painted


def test_spray_goes_on_while_held_and_stops_on_release(user):
    user.act("tool-spray")
    user.press((0, 0))
    first = len(user.scene.points)
    user.wait_for(user.document.changed)
    assert len(user.scene.points) > first
    user.release((0, 0))
    sprayed = user.scene.points
    user.settle()
    assert user.scene.points is sprayed
    assert (np.hypot(*sprayed.values.T) <= user.canvas.context.data_size(user.canvas.context.brush)[0]).all()


def test_a_quick_right_drag_erases_everything_on_its_path(user):
    for place in [(-3, 0), (0, 0), (3, 0), (0, 2)]:
        user.drag(place)
    user.drag((-4, 0), (4, 0), RIGHT, moves=1)
    assert user.scene.points.values == pytest.approx(np.array([[0, 2]]))


def test_selecting_moving_relabelling_and_deleting(user):
    for place in [(-3, 0), (-2, 1), (3, 0)]:
        user.drag(place)
    user.act("tool-move")
    user.drag((-4, -1), (0, 2))
    assert user.document.selection.tolist() == [0, 1]
    user.drag((-3, 0), (-2, -2))
    assert user.scene.points.values == pytest.approx(np.array([[-2, -2], [-1, -1], [3, 0]]))
    user.key(Qt.Key.Key_2)
    user.act("relabel")
    assert user.scene.points.labels.tolist() == [1, 1, 0]
    user.key(Qt.Key.Key_Delete)
    assert user.scene.points.values == pytest.approx(np.array([[3, 0]]))


def test_undo_in_the_middle_of_a_drag_ends_it(user):
    user.drag((0, 0))
    user.act("tool-move")
    user.press((0, 0))
    user.move((1, 1))
    user.act("undo")
    user.act("undo")
    user.move((2, 2))
    user.release((2, 2))
    assert user.scene == blank_scene()


def test_zoom_and_pan_keep_the_place_under_the_mouse_and_never_refit(user):
    user.open(welcome_scene())
    fits, pixel = stages.fitted.cache_info().misses, user.canvas.view.to_pixel(2, 1)
    width = np.ptp(user.canvas.view.view()[0])
    user.wheel((2, 1), 3)
    assert user.canvas.view.to_data(pixel) == pytest.approx((2, 1))
    assert np.ptp(user.canvas.view.view()[0]) < 0.7 * width
    goal = user.canvas.view.to_pixel(1, 0)
    user.drag((2, 1), (1, 0), MIDDLE, moves=1)
    assert user.canvas.view.to_data(goal) == pytest.approx((2, 1))
    QTest.keyPress(user.canvas.view, Qt.Key.Key_Space)
    user.drag((2, 1), (2.5, 1), moves=1)
    QTest.keyRelease(user.canvas.view, Qt.Key.Key_Space)
    user.settle()
    assert marks(user, RegionFill)[0].x == pytest.approx(user.canvas.view.view()[0])
    assert not user.document.modified
    assert stages.fitted.cache_info().misses == fits


def test_classes_are_added_renamed_recoloured_and_removed(user):
    user.open(welcome_scene())
    panel = user.workspace.classes
    user.type_cost(2, 1, "7")
    user.click(panel.add_button)
    user.settle()
    assert "No points, and so no region: D" in user.notice
    user.type(panel.rows.rows[2].name, "<b>x</b>")
    user.click(panel.rows.rows[2].colour)
    user.dialog(QColorDialog).setCurrentColor(QColor("#123456"))
    user.dialog(QColorDialog).accept()
    user.click(panel.rows.rows[0].remove)
    user.settle()
    assert user.scene.class_names == ("B", "<b>x</b>", "D")
    assert user.scene.costs[1][0] == 7
    assert marks(user, RegionFill)[0].colours[1] == "#123456"
    assert user.scene.points.counts(3).tolist() == [40, 40, 0]
    for _ in range(5):
        user.act("undo")
    assert user.scene == welcome_scene()


def test_a_prior_acts_during_the_drag_rescales_the_others_and_is_one_step(user):
    user.open(welcome_scene())
    before, slider = share_of(user, 0), user.workspace.priors.rows.rows[0].prior.slider
    user.slide(slider, 0.9, release=False)
    user.settle()
    assert share_of(user, 0) > before
    user.slide(slider, 1.0)
    assert [entry.prior for entry in user.scene.classes] == [1, 0, 0]
    user.act("undo")
    assert user.scene == welcome_scene()
    user.type(user.workspace.priors.rows.rows[0].prior.box, "0,5")
    assert [entry.prior for entry in user.scene.classes] == pytest.approx([0.5, 0.25, 0.25])


def test_the_ratio_slider_keeps_the_cheaper_mistake_at_one(user):
    slider = user.workspace.costs.slider.slider
    user.slide(slider, 1.0)
    assert user.scene.costs == ((0, 100), (1, 0))
    user.slide(slider, 0.0)
    assert user.scene.costs == ((0, 1), (100, 0))


@pytest.mark.parametrize(("method", "setting"), [("knn", "k"), ("rda", "alpha"), ("kde", "bandwidth")])
def test_a_setting_redraws_the_regions_as_the_api_would(user, method, setting):
    user.open(welcome_scene())
    user.pick(user.workspace.method.picker, method)
    user.settle()
    user.slide(user.workspace.method.rows[setting].value.slider, 0.7)
    user.settle()
    value, points, shown = getattr(user.scene.method, setting), user.scene.points, marks(user, RegionFill)[0]
    assert value != getattr(welcome_scene().method, setting)
    model = bayescanvas.fit(points.values, points.labels, method, standardize=False, **{setting: value})
    assert (model.regions(shown.x, shown.y, shown.labels.shape[::-1]).labels == shown.labels).all()
    assert user.workspace.ecm.headline.text() == f"{model.assess().ecm:.3f}"


@pytest.mark.parametrize(
    ("text", "cause"), [("-2", "not negative"), ("abc", "not a number"), ("nan", "at most")]
)
def test_a_bad_cost_names_its_cause_and_changes_nothing(user, text, cause):
    user.type_cost(0, 1, text)
    assert cause in user.notice
    assert user.scene == blank_scene()


def test_two_classes_cannot_share_a_name(user):
    box = user.workspace.classes.rows.rows[1].name
    user.type(box, " A ")
    assert "both named" in user.notice
    assert box.text() == "B"


def test_the_cursor_shows_the_posteriors_of_the_place(user):
    user.open(welcome_scene())
    user.move((0.2, 0.4))
    user.settle()
    points = user.scene.points
    expected = bayescanvas.fit(points.values, points.labels, "qda").predict_proba([[0.2, 0.4]])
    assert user.workspace.at_cursor.bars.prediction.posteriors == pytest.approx(expected)


@pytest.mark.parametrize("layer", ["shading", "ellipses", "densities", "misclassified", "equal-costs"])
def test_a_layer_changes_the_picture(user, layer):
    user.open(welcome_scene())
    user.type_cost(0, 1, "5")
    user.settle()
    before = user.canvas.view.grab().toImage()
    user.act(f"layer-{layer}")
    user.settle()
    assert user.canvas.view.grab().toImage() != before
    user.act(f"layer-{layer}")
    user.settle()
    assert user.canvas.view.grab().toImage() == before


@pytest.mark.logs_errors
def test_an_engine_error_is_a_message_and_the_next_edit_recovers(user, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(canvas, "frames", lambda *_, **__: 1 / 0)
        user.open(welcome_scene())
    assert "Something went wrong" in user.notice
    user.type_cost(0, 1, "2")
    user.settle()
    assert not user.notice
    assert share_of(user, 0) > 0.2


def test_the_canvas_has_half_of_a_small_screen(user):
    assert user.window.size().toTuple() == (1366, 768)
    assert user.canvas.width() * user.canvas.height() >= 1366 * 768 / 2


def test_the_canvas_keeps_the_keyboard_when_a_scene_is_opened(user):
    user.open(welcome_scene())
    user.key(Qt.Key.Key_3)
    assert user.document.active_class == 2


def test_a_press_before_the_new_axes_are_shown_paints_nothing(user):
    user.document.open(welcome_scene())
    user.drag((0.5, 0.5))
    assert user.scene == welcome_scene()


def test_priors_can_be_typed_from_the_top_and_enter_frees_the_keyboard(user):
    user.open(welcome_scene())
    for row, text in zip(user.workspace.priors.rows.rows, ["0.5", "0.3", "0.2"], strict=True):
        row.prior.box.setFocus()
        user.type(row.prior.box, text)
    assert [entry.prior for entry in user.scene.classes] == pytest.approx([0.5, 0.3, 0.2])
    user.key(Qt.Key.Key_2)
    assert user.document.active_class == 1


def test_a_press_on_a_sliders_track_becomes_a_drag(user):
    slider = user.workspace.costs.slider.slider
    middle = slider.height() / 2
    send_mouse(slider, QEvent.Type.MouseButtonPress, QPointF(0.8 * slider.width(), middle), LEFT, LEFT)
    assert user.scene.costs[0][1] > 10
    send_mouse(slider, QEvent.Type.MouseMove, QPointF(0, middle), buttons=LEFT)
    send_mouse(slider, QEvent.Type.MouseButtonRelease, QPointF(0, middle), LEFT)
    assert user.scene.costs == ((0, 1), (100, 0))
    assert user.document.undo_stack.count() == 1


def test_a_new_canvas_comes_with_the_point_tool(user):
    user.act("tool-move")
    user.act("new")
    user.settle()
    user.drag((1, 1))
    assert len(user.scene.points) == 1


@pytest.mark.parametrize("size", [2, 4, 6, 7, 10])
def test_each_estimates_confusion_can_be_read_without_scrolling(user, size):
    classes = tuple(Class(f"A rather long name {index}") for index in range(size))
    labels = np.arange(size).repeat(40)
    x = np.random.default_rng(0).normal(labels[:, None], 1, (len(labels), 2))
    user.open(with_defaults(Scene(classes=classes, points=Rows(x, labels), holdout=0.25)))
    panel = user.workspace.ecm.confusion
    panel.picker.textActivated.emit("Test")
    wrong = 10 * size - np.trace(user.workspace.ecm.scores.estimates["test"].confusion)
    assert panel.errors.text().startswith(f"Wrong: {wrong} of {10 * size}.")
    for matrix in (panel.matrix, user.workspace.costs.matrix):
        assert matrix.horizontalHeader().length() <= matrix.viewport().width()
    user.click(panel.export_button)
    assert user.dialog() is not None
