import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bayescanvas.scene import edits
from bayescanvas.scene.edits.populations import start_populations
from bayescanvas.scene.examples import welcome_scene
from bayescanvas_gui.panels.bound_controls import SliderRange


@pytest.mark.parametrize("high", [2, 20, 64, 200, 1000])
@pytest.mark.parametrize("log", [False, True])
def test_a_slider_of_whole_numbers_has_a_place_for_each(high, log):
    span = SliderRange(1, high, log, integer=True)
    assert [span.value_at(span.step_of(value)) for value in range(1, high + 1)] == list(range(1, high + 1))


def test_each_arrow_key_moves_k_by_one(user):
    user.open(edits.set_method(welcome_scene(), name="knn", k=1))
    slider, seen = user.workspace.method.rows["k"].value.slider, []
    for key in [Qt.Key.Key_Left] + [Qt.Key.Key_Right] * 21 + [Qt.Key.Key_Down]:
        QTest.keyClick(slider, key)
        seen.append(user.scene.method.k)
    assert seen == [*range(1, 23), 21]


def test_each_arrow_key_changes_a_cost(user):
    user.open(welcome_scene())
    for expected in (1.1, 1.2, 1.3):
        QTest.keyClick(user.workspace.costs.slider.slider, Qt.Key.Key_Right)
        assert user.scene.costs[0][1] == expected


@pytest.fixture
def component(user):
    user.open(start_populations(edits.set_range(edits.blank_scene(), (-5, 5), (-4, 4))))
    user.workspace.left.setCurrentIndex(1)
    return user.workspace.populations.known.mixture.component


def test_the_view_follows_a_typed_mean_and_undo_takes_it_back(user, component):
    before = user.canvas.view.view()
    user.type(component.mean[0], "170")
    user.settle()
    (left, right), _ = user.canvas.view.view()
    assert left < 0 < 172 < right
    user.act("undo")
    user.settle()
    assert user.canvas.view.view() == before


def test_the_view_follows_a_typed_variance(user, component):
    user.type(component.covariance[1][1], "400")
    user.settle()
    _, (bottom, top) = user.canvas.view.view()
    assert bottom < -40 < 40 < top


def test_the_view_stays_for_a_typed_mean_that_is_in_it(user, component):
    before = user.canvas.view.view()
    user.type(component.mean[0], "0.5")
    user.settle()
    assert user.canvas.view.view() == before


def test_a_box_widens_for_a_long_number(user, component):
    box = component.mean[0]
    user.type(box, "-1.234e-20")
    user.settle()
    assert box.width() >= box.fontMetrics().horizontalAdvance(box.text()) + 8
