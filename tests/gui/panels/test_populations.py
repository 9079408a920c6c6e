import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from scipy import stats

from bayescanvas.plot.description import Lines
from bayescanvas.scene import edits
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.model import View
from tests.engine.known_populations import known, part, random_scene

VIEW = View(x=(-5.0, 5.0), y=(-4.0, 4.0))
PAIR = known(part([-1, 0], np.diag([1, 0.25])), part([1, 0], np.diag([1, 0.25])), view=VIEW)


@pytest.fixture
def panel(user):
    user.workspace.left.setCurrentIndex(1)
    return user.workspace.populations


def component(user, label=0, index=0):
    return user.scene.classes[label].population[index]


def bayes_boundary(user):
    (line,) = (m for m in user.canvas.view.chart.marks if isinstance(m, Lines) and m.dash == "dashed")
    return line.xy[~np.isnan(line.xy[:, 0])]


def tick(switch):
    assert switch.isVisible()
    QTest.mouseClick(switch, Qt.MouseButton.LeftButton, pos=QPoint(8, switch.height() // 2))


def test_the_boundary_and_its_cost_move_during_the_drag_of_a_mean(user):
    user.open(PAIR)
    user.press((1, 0))
    for x in (2, 3):
        user.move((x, 0))
        user.settle()
        assert bayes_boundary(user)[:, 0] == pytest.approx((x - 1) / 2, abs=0.01)
        assert user.workspace.ecm.headline.text() == f"{stats.norm.cdf(-(x + 1) / 2):.3f}"
    user.release((3, 0))
    assert (user.document.active_class, user.document.undo_stack.count(), len(user.scene.points)) == (1, 1, 0)
    user.document.undo_stack.undo()
    assert user.scene.classes == PAIR.classes


def test_dragging_an_axis_stretches_and_turns_the_ellipse_and_bends_the_boundary(user):
    user.open(PAIR)
    before = user.workspace.ecm.scores.bayes.ecm
    user.press((-3, 0))
    user.move((-3, -2))
    user.settle()
    assert np.array(component(user).covariance) == pytest.approx(
        np.array([[1.125, 0.875], [0.875, 1.125]]), abs=0.01
    )
    assert np.ptp(bayes_boundary(user)[:, 0]) > 1
    assert user.workspace.ecm.scores.bayes.ecm < before - 0.01
    user.move((-1, 0))
    user.release((-1, 0))
    assert np.linalg.eigvalsh(component(user).covariance).min() > 0.2


def test_on_a_line_the_mean_and_spread_are_dragged_on_the_baseline(user):
    user.open(known(part(-2), part(2), view=VIEW))
    user.drag((-2, 0), (-2.5, 0.1))
    user.settle()
    user.drag((3, 0), (4, 0))
    assert component(user).mean == pytest.approx((-2.5,))
    assert component(user, 1).covariance[0] == pytest.approx((4,))


def test_hidden_populations_have_no_handles(user):
    user.open(edits.set_layer(PAIR, "populations", False))
    user.drag((1, 0))
    assert (user.scene.classes, len(user.scene.points)) == (PAIR.classes, 1)


def test_from_a_blank_canvas_to_a_typed_mixture_and_a_sample(user, panel):
    assert not panel.empty_state.from_points.isEnabled()
    user.click(panel.empty_state.new)
    user.settle()
    mixture, sample = panel.known.mixture, panel.known.sample
    editor = mixture.component
    user.key(Qt.Key.Key_2)
    user.click(mixture.add)
    user.pick(editor.kind, "t")
    user.type(editor.df.box, "7")
    user.type(editor.mean[1], "-1,5")
    user.type(editor.covariance[1][0], "0.2")
    added = component(user, 1, 1)
    assert (added.kind, added.df, added.mean[1], added.covariance[0][1]) == ("t", 7, -1.5, 0.2)
    user.type(editor.covariance[0][1], "9")
    assert "not positive definite" in user.notice
    assert (component(user, 1, 1), editor.covariance[0][1].text()) == (added, "0.2")
    tick(mixture.tie)
    assert component(user).covariance == component(user, 1, 1).covariance
    user.click(mixture.remove)
    assert [each.kind for each in user.scene.classes[1].population] == ["normal"]

    user.type(sample.size_box, "60")
    user.click(sample.draw)
    user.settle()
    first = user.scene.points
    user.click(sample.draw)
    user.settle()
    assert (len(first), len(user.scene.points), user.scene.seed) == (60, 60, 1)
    assert user.scene.points != first
    assert user.workspace.ecm.scores.excess > 0
    user.click(panel.known.remove)
    assert panel.empty_state.isVisible()
    assert (user.scene.has_populations, len(user.scene.points)) == (False, 60)


def test_the_panel_follows_the_component_that_is_dragged(user, panel):
    user.open(known(part([-2, 0]), (part([2, 2.5]), part([2, -2.5])), view=VIEW))
    user.drag((2, -2.5), (3, -2))
    assert [box.text() for box in panel.known.mixture.component.mean] == ["3", "−2"]


def test_the_skew_slider_passes_through_zero(user, panel):
    user.open(known(part(0, 1, "lognormal"), part(2)))
    slider = panel.known.mixture.component.skew.slider
    user.slide(slider, 0.5, release=False)
    user.settle()
    assert (component(user).skew, user.notice) == (0.01, "")
    user.slide(slider, 0)
    assert component(user).skew < -1.9


def test_painted_points_become_populations(user, panel):
    user.open(welcome_scene())
    user.click(panel.empty_state.from_points)
    user.settle()
    assert component(user).mean == pytest.approx(user.scene.points.values[:40].mean(axis=0))
    assert user.workspace.ecm.scores.excess == pytest.approx(0, abs=1e-6)


def test_a_coin(user, panel):
    user.click(panel.empty_state.coin)
    user.settle()
    editor = panel.known.mixture.component
    user.type(editor.tosses.box, "1")
    user.type(editor.heads.box, "0.2")
    user.settle()
    assert user.workspace.ecm.headline.text() == "0.200"
    user.document.undo_stack.setIndex(0)
    user.settle()
    assert user.scene.features == ("x1", "x2")


def test_in_five_dimensions_the_panel_edits_the_features_on_the_axes(user, panel):
    scene = edits.set_view(random_scene(0, 5), kind="slice", axes=(3, 1))
    user.open(scene)
    user.type(panel.known.mixture.component.mean[0], "7")
    expected = list(scene.classes[0].population[0].mean)
    expected[3] = 7
    assert list(component(user).mean) == expected
    assert panel.minimumSizeHint().width() <= 235


def test_the_brush_explains_itself_when_there_are_no_populations(user):
    user.act("tool-regions")
    user.drag((0, 0), (1, 1))
    assert "needs known populations" in user.notice
    assert user.document.undo_stack.count() == 0


def test_the_brush_paints_over_a_handle_live_in_one_step(user):
    user.open(PAIR)
    user.act("tool-regions")
    user.press((1, 0))
    costs = []
    for x in (1.5, 2.5):
        user.move((x, 0))
        user.settle()
        costs.append(user.workspace.ecm.scores.manual.ecm)
    user.release((2.5, 0))
    assert stats.norm.cdf(-1) + 0.05 < costs[0] < costs[1]
    assert (user.scene.classes, user.document.undo_stack.count()) == (PAIR.classes, 1)
    user.document.undo_stack.undo()
    assert user.scene.drawing is None


def test_beat_bayes_from_nothing_again_and_stop(user, panel):
    user.open(PAIR)
    section, ecm = panel.known.beat_bayes, user.workspace.ecm
    user.click(section.from_nothing)
    user.settle()
    assert ecm.headline.text() == "0.500"
    user.drag((1, -1), (1, 1))
    tick(section.signed)
    user.settle()
    assert ecm.scores.bayes.ecm < ecm.scores.manual.ecm < 0.45
    assert any(key.text.startswith("h(x)") for key in user.canvas.view.chart.legend)
    user.click(section.again)
    user.settle()
    assert ecm.headline.text() == "0.500"
    user.click(section.stop)
    user.settle()
    assert ecm.scores.manual is None
    user.drag((1, 0), (2, 0))
    assert component(user, 1).mean == pytest.approx((2, 0))
