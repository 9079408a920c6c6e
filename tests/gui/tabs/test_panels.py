"""Making a figure of panels in the Compare tab."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PySide6.QtTest import QTest

from bayescanvas.io.embedded_scene import read_embedded_scene
from bayescanvas.plot.formulas import formula_problem, marked
from bayescanvas.scene.model import Panel
from bayescanvas.studies.compare.edits import set_options, vary
from bayescanvas_gui.export.dialog import ExportDialog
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


def test_the_tabs_export_keeps_its_words_in_the_scene_and_the_scene_in_the_file(user, tmp_path):
    tab = opened(user, vary(binormal(10, "knn"), "k", [3, 1]), "compare")
    user.click(tab.export_button)
    dialog = user.dialog(ExportDialog)
    user.type(dialog.words.boxes["title"], "Two")
    user.settle()
    with ThreadPoolExecutor() as worker:
        figure = worker.submit(dialog.request().series).result().like
    assert (figure.title, user.scene.wording.title) == ("Two", "Two")
    assert [(each.x, each.highlighted) for each in figure.cells] == [
        (tab.result.figure.cells[0].x, False)
    ] * 2
    user.click(dialog.save_button)
    user.choose_file(tmp_path / "two.png")
    user.settle()
    assert read_embedded_scene(tmp_path / "two.png") == user.scene


@pytest.mark.parametrize("count", [1, 4, 12])
@pytest.mark.parametrize("table", [True, False])
def test_panels_have_equal_plots_large_enough_to_read_in_a_small_window(user, count, table):
    user.window.resize(960, 540)
    scene = set_options(vary(binormal(10, "knn"), "k", range(1, count + 1)), table=table)
    scene = set_options(scene, estimates=frozenset({"left_out", "apparent"}), letters=True)
    tab = opened(user, scene, "compare")
    sizes = [tab.view.chart_view(index).plot_size() for index in range(count)]
    assert np.ptp(sizes, axis=0).max() <= 1
    assert np.min(sizes) >= 55
    assert user.window.width() == 960


def test_a_title_is_switched_to_a_formula_and_a_faulty_one_is_reported(user):
    tab = opened(user, vary(binormal(10, "knn"), "k", [3, 1]), "compare")
    user.click(tab.edit_button)
    editor = user.dialog(PanelEditor)
    user.type(editor.form.title, "k_1")
    user.click(editor.form.formula)
    assert titles(user, tab)[0] == marked("k_1")
    user.type(editor.form.title, r"\frac{")
    user.settle()
    assert str(formula_problem(marked(r"\frac{"))) in tab.result.data.screen.caption
