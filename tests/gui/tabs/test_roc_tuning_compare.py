"""The view bar, and the Tuning, Compare and ROC tabs."""

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.scene import edits
from bayescanvas.studies.roc.computation import roc
from bayescanvas.studies.tuning.computation import tuning_curve
from bayescanvas_gui.panels.view_bar import SlicePopup
from tests.engine.studies.examples import binormal, sampled
from tests.gui.user import LEFT, send_mouse


def opened(user, scene, name):
    user.open(scene)
    user.workspace.drawer.open_tab(name)
    user.settle()
    return user.workspace.drawer.tab(name)


def visit(user, chart, places):
    """Drags through `places` in one press, and pauses at each with the button down."""
    for index, place in enumerate(places):
        kind = QEvent.Type.MouseMove if index else QEvent.Type.MouseButtonPress
        send_mouse(
            chart.mouse_target, kind, chart.to_pixel(*place), Qt.MouseButton.NoButton if index else LEFT, LEFT
        )
        user.settle()
        yield place
    send_mouse(chart.mouse_target, QEvent.Type.MouseButtonRelease, chart.to_pixel(*places[-1]), LEFT)


def test_the_view_bar_shows_what_the_scene_needs(user):
    bar = user.workspace.view_bar
    assert [each.isVisible() for each in (bar.kind, *bar.axes, bar.held, bar.sentence)] == [True] + [
        False
    ] * 4
    user.open(edits.blank_scene(1))
    assert not bar.isVisible()
    user.open(sampled((9, 9, 9), 4))
    user.pick(bar.axes[0], 1)
    assert user.scene.view.axes == (1, 0)
    for kind in bar.kind.values:
        user.pick(bar.kind, kind)
        user.settle()
        assert user.canvas.frame.scene.view.kind == kind
        assert bar.sentence.isVisible()
        assert bar.held.isVisible() == (kind == "slice")
        assert user.canvas.width() * user.canvas.height() >= 1366 * 768 / 2


def test_a_held_feature_moves_the_slice_while_it_is_dragged(user):
    user.open(sampled((90, 90), 64, kind="slice"))
    user.click(user.workspace.view_bar.held)
    user.settle()
    popup = user.workspace.view_bar.findChild(SlicePopup)
    assert len(popup.sliders) == 62
    assert popup.height() < 600
    user.slide(popup.sliders[2].slider, 1, release=False)
    user.settle()
    x = user.scene.points.values
    held = user.canvas.frame.scene.view.held
    assert held[2] == pytest.approx(x[:, 2].max(), abs=0.1)
    assert held[3] == pytest.approx(x[:, 3].mean())
    user.slide(popup.sliders[2].slider, 0.2)
    assert user.document.undo_stack.count() == 1
    user.click(popup.reset)
    assert user.scene.view.held == ()
    user.open(sampled())
    assert user.workspace.view_bar.findChild(SlicePopup) is None


def test_a_click_opens_a_pair(user):
    user.open(sampled((9, 9), 4, kind="pairs"))
    QTest.mouseClick(user.canvas.grid.chart_view(7).mouse_target, LEFT)
    assert (user.scene.view.kind, user.scene.view.axes) == ("features", (1, 3))


def test_best_opens_the_tab_and_sets_the_value(user):
    user.open(edits.set_method(sampled(method="knn"), k=150))
    user.click(user.workspace.method.rows["k"].best)
    user.settle()
    assert user.scene.method.k == tuning_curve(Analysis(user.scene)).best
    assert user.document.undo_stack.count() == 1


def test_an_edit_calls_off_a_best_that_is_still_to_come(user):
    user.open(sampled(method="knn"))
    user.click(user.workspace.method.rows["k"].best)
    user.type(user.workspace.method.rows["k"].value.box, "150")
    user.settle()
    assert user.scene.method.k == 150


def test_a_drag_on_the_tuning_curve_sets_the_value_as_one_step(user):
    tab = opened(user, sampled(method="rda"), "tuning")
    drag = visit(user, tab.view.chart_view(0), [(0.2, 0.1), (0.83, 0.1), (1.3, 0.1)])
    assert [user.scene.method.alpha for _ in drag] == [0.2, 0.83, 1]
    user.act("undo")
    assert user.scene.method.alpha == 0.5
    user.pick(user.workspace.method.picker, "lda")
    user.settle()
    assert "RDA, k-NN, KDE" in tab.message.text()


def test_a_drag_on_the_roc_curve_lands_the_rule_there_as_one_step(user):
    tab = opened(user, sampled(), "roc")
    user.pick(tab.choices["positive"], 1)
    user.settle()
    before = user.scene
    for corner in visit(user, tab.view.chart_view(0), roc(Analysis(before)).curve.points[[5, 20, 40]]):
        np.testing.assert_allclose(tab.result.data.point, corner)
    user.act("undo")
    assert (user.scene.costs, user.scene.studies.positive) == (before.costs, 1)


def test_the_roc_point_of_three_classes_is_not_a_handle(user):
    tab = opened(user, sampled((9, 9, 9)), "roc")
    QTest.mouseClick(tab.view.chart_view(0).mouse_target, LEFT)
    assert user.document.undo_stack.count() == 0


def test_a_click_on_a_canvas_or_a_row_adopts_the_method(user):
    tab = opened(user, replace(binormal(20), holdout=0.2), "compare")
    cells = tab.table.cells
    assert not cells.horizontalScrollBar().isVisible()
    QTest.mouseClick(tab.view.chart_view(2).mouse_target, LEFT)
    user.settle()
    assert user.scene.method.name == "knn"
    assert [chart.highlighted for chart in tab.view.figure.cells] == [False, False, True, False]
    assert cells.selectedItems()[0].text() == "k-NN, k = 5"
    (item,) = cells.findItems("QDA", Qt.MatchFlag.MatchExactly)
    QTest.mouseClick(cells.viewport(), LEFT, pos=cells.visualItemRect(item).center())
    assert user.scene.method.name == "qda"


def test_the_ranking_grows_with_the_figures(user):
    cells = opened(user, binormal(20), "compare").table.cells
    ordinary = cells.fontInfo().pixelSize()
    user.workspace.drawer.set_scale(1.5)
    assert cells.fontInfo().pixelSize() == pytest.approx(1.5 * ordinary, abs=1)


def test_the_menu_stays_open_while_methods_are_ticked(user):
    tab = opened(user, sampled(), "compare")
    menu = tab.methods.menu()
    menu.popup(tab.methods.mapToGlobal(tab.methods.rect().center()))
    for action in menu.actions()[1:3]:
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    assert menu.isVisible()
    menu.close()
    user.settle()
    assert [panel.method for panel in user.scene.panels.items] == ["qda", "knn", "kde", "mahalanobis"]
    assert tab.view.figure.cells[-1].title.startswith("Mahalanobis")


def test_the_roc_plot_fills_its_tab_with_the_legend_beside_it(user):
    tab = opened(user, binormal(20), "roc")
    width, height = tab.view.chart_view(0).plot_size()
    assert width > 300
    assert height > 0.7 * tab.view.height()
    assert tab.legend.keys == tab.result.figure.cells[0].legend != ()
