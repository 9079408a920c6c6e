"""Far items, naive Bayes on text features and plain logistic regression, in the window."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from bayescanvas.scene.model import View
from bayescanvas.scene.rows import Rows
from bayescanvas_gui.panels.method import MethodPanel
from tests.engine.methods.test_naive_bayes import scene_with
from tests.engine.slide_scenes import clouds


def open_tab(user, name):
    user.workspace.drawer.open_tab(name)
    user.settle()
    return user.workspace.drawer.tab(name)


def test_a_far_item_is_marked_until_it_is_corrected(user):
    user.open(replace(clouds(), new_items=Rows([[0, 0], [0, 5000]])))
    tab = open_tab(user, "items")
    assert [tab.model.index(row, 1).data().endswith("(far)") for row in (0, 1)] == [False, True]
    assert "Mahalanobis" in tab.model.index(1, 1).data(Qt.ItemDataRole.ToolTipRole)
    assert tab.warning.isVisible()
    assert tab.warning.text().startswith("Item “2” is far from every class (Mahalanobis distance ")
    tab.model.setData(tab.model.index(1, tab.model.columnCount() - 1), "0.5")
    user.settle()
    assert not tab.warning.isVisible()


def test_the_penalty_is_switched_off_and_tuning_still_draws(user):
    user.open(clouds(method="logistic"))
    row = user.window.findChild(MethodPanel).rows["penalty"]
    user.click(row.zero)
    assert (user.scene.method.penalty, row.value.box.text()) == (0, "0")
    assert open_tab(user, "tuning").result is not None
    user.click(row.zero)
    assert user.scene.method.penalty == 1


@pytest.mark.parametrize("view", [View(axes=(0, 2)), View("fisher-line")], ids=lambda view: view.kind)
def test_the_rule_of_naive_bayes_with_levels_is_explained(user, view):
    scene = replace(scene_with(view), probe=(0.3, 1.0))
    user.open(scene)
    assert open_tab(user, "rule").result is not None
