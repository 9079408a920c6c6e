import math

import pytest
from PySide6.QtCore import QEvent, Qt

from bayescanvas.scene.model import Cuts, Studies
from bayescanvas.theory.components import coin
from bayescanvas.views.line.cuts import shown_cuts
from tests.engine.views.line_scenes import normal, scene_of
from tests.gui.user import LEFT, send_mouse


def opened(user, name):
    user.workspace.drawer.open_tab(name)
    user.settle()
    return user.workspace.drawer.tab(name)


def click_chart(user, tab, x):
    view = tab.view.chart_view(0)
    pixel = view.to_pixel(x, sum(view.view()[1]) / 2)
    send_mouse(view.mouse_target, QEvent.Type.MouseButtonPress, pixel, LEFT, LEFT)
    send_mouse(view.mouse_target, QEvent.Type.MouseButtonRelease, pixel, LEFT)
    user.settle()


def legend(chart):
    return [key.text for key in chart.legend]


def test_a_cut_is_dragged_off_the_optimum_and_sent_back(user):
    user.open(scene_of(normal(0), normal(2)))
    user.drag((1, 0.3), (2, 0.3))
    user.settle()
    assert user.scene.cuts.at == pytest.approx((2,))
    assert (user.document.undo_stack.count(), len(user.scene.points)) == (1, 0)
    assert "Errors (Your rule, known densities): ECM 0.261" in legend(user.canvas.view.chart)
    tab = opened(user, "cut")
    assert tab.costs.present == pytest.approx((2, 0.261375), abs=1e-6)
    click_chart(user, tab, -1)
    assert shown_cuts(user.canvas.view.chart).at == pytest.approx((-1,))
    user.click(tab.optimum_button)
    user.settle()
    assert user.scene.cuts is None
    assert not tab.optimum_button.isEnabled()
    user.document.undo_stack.undo()
    assert user.scene.cuts.at == pytest.approx((-1,))


def test_the_foot_of_a_cut_is_left_for_painting(user):
    user.open(scene_of(normal(0, 0.5), normal(4, 0.5)))
    user.drag((2, 0.05))
    assert (len(user.scene.points), user.scene.cuts) == (1, None)


def test_a_coins_cut_falls_between_counts(user):
    user.open(scene_of(coin(0.3, 5), coin(0.7, 5)))
    user.drag((2.5, 0.3), (3.8, 0.3))
    assert user.scene.cuts == Cuts((3.5,), (0, 1))


def test_the_tab_follows_the_dragged_cut_and_offers_the_others(user):
    user.open(scene_of(normal(0), normal(2), normal(4), n=60))
    tab, fitted = opened(user, "cut"), shown_cuts(user.canvas.view.chart).at
    for index in (0, 1):
        user.drag((fitted[index], 0.3), (fitted[index] + 0.4, 0.3))
        user.settle()
        assert tab.picker.currentIndex() == tab.costs.index == index
    tab.picker.setFocus()
    user.key(Qt.Key.Key_Up)
    user.settle()
    assert tab.costs.index == 0
    user.click(tab.optimum_button)
    assert user.scene.cuts.at == pytest.approx((1, 3))
    user.click(tab.clear_button)
    user.settle()
    assert shown_cuts(user.canvas.view.chart).at == fitted


def test_resamples_are_counted_and_put_on_the_canvas(user):
    user.open(scene_of(normal((0, 0)), normal((2, 1)), n=40))
    tab = opened(user, "sampling")
    user.type(tab.count, "25")
    tab.on_canvas.click()
    user.settle()
    assert len(tab.result.figure.cells[1].marks[-1].xy) == 25
    assert "Fresh samples: 25" in legend(user.canvas.view.chart)
    user.type(tab.count, "1")
    assert user.scene.studies.resamples == 25
    assert "from 2 to 200" in user.notice


def test_learners_are_chosen_and_a_bandwidth_is_clicked(user):
    user.open(scene_of(normal(0), normal(2), n=40, studies=Studies(sampling="learning", learners=())))
    tab = opened(user, "sampling")
    assert tab.message.text() == "Choose at least one method."
    user.act("learners-lda")
    user.settle()
    assert legend(tab.result.figure.cells[0]) == ["LDA", "Bayes floor: 0.159"]
    user.pick(tab.choices["sampling"], "bandwidth")
    user.settle()
    click_chart(user, tab, math.exp(-1))
    assert (user.scene.method.name, user.scene.method.bandwidth) == ("kde", 0.37)
    assert "In use: h = 0.37" in legend(tab.result.figure.cells[0])
