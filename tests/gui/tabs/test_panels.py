"""Making a figure of panels in the Compare tab."""

from PySide6.QtTest import QTest

from bayescanvas.scene.model import Panel
from bayescanvas_gui.tabs.panel_editor import PanelEditor
from tests.engine.studies.examples import binormal
from tests.gui.tabs.test_roc_tuning_compare import opened
from tests.gui.user import LEFT


def titles(user, tab):
    user.settle()
    return [chart.title.splitlines()[0] for chart in tab.view.figure.cells]


def test_typed_values_make_panels_that_undo_takes_back(user):
    tab = opened(user, binormal(30, "knn"), "compare")
    user.pick(tab.vary, "k")
    before = titles(user, tab)
    user.type(tab.values, "15, 1, 50")
    assert titles(user, tab) == ["k-NN, k = 15", "k-NN, k = 1", "k-NN, k = 50"]
    assert [key.text for key in tab.view.legend.keys][-1] == "Bayes boundary"
    user.type(tab.values, "1 2,5")
    user.type(tab.values, "0")
    assert "whole number" in user.notice
    user.act("undo")
    user.act("undo")
    assert titles(user, tab) == before
    QTest.mouseClick(tab.view.chart_view(0).mouse_target, LEFT)
    assert user.scene.method.k == 1


def test_every_choice_under_vary_gives_a_figure(user):
    tab = opened(user, binormal(15, "kde"), "compare")
    for key in tab.vary.values[::-1]:
        user.pick(tab.vary, key)
        assert len(set(titles(user, tab))) >= 3
        assert tab.values.isVisible() == (key != "method")


def test_the_editor_repeats_a_method_with_other_settings_and_orders_and_titles_the_panels(user):
    tab = opened(user, binormal(20), "compare")
    user.click(tab.edit_button)
    editor = user.dialog(PanelEditor)
    editor.list.setCurrentRow(3)
    user.click(editor.remove)
    user.click(editor.add)
    user.type(editor.form.boxes["k"], "0")
    assert "whole number" in editor.status.text()
    user.type(editor.form.boxes["k"], "9")
    user.type(editor.form.amount, "3")
    user.type(editor.form.title, "<b>Nine")
    user.click(editor.up)
    assert user.scene.panels.items[2:] == (Panel("knn", (("k", 9), ("ratio", 3)), "<b>Nine"), Panel("knn"))
    user.pick(editor.form.method, "tree")
    assert list(editor.form.boxes) == ["depth"]
    editor.close()
    user.act("show-letters")
    assert titles(user, tab) == ["(a) LDA", "(b) QDA", "(c) <b>Nine", "(d) k-NN, k = 5"]
