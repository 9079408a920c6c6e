"""The ECM panel, the canvas and the tabs agree, or say why they do not."""

import threading

import numpy as np
from PySide6.QtWidgets import QApplication, QLabel

from bayescanvas.plot.description import Dots
from bayescanvas.scene import edits
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.registry import Study
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.widgets.progress import Dimmer
from tests.engine.views.test_shown_numbers import iris


def cells(user):
    model = user.workspace.ecm.confusion.matrix.model()
    size = range(model.rowCount())
    return [[model.index(row, column).data() for column in size] for row in size]


def test_the_table_has_row_percentages_and_totals_and_the_rings_are_counted(user):
    scene = edits.set_view(edits.set_method(iris(), name="qda"), kind="fisher")
    user.open(edits.set_layer(scene, "misclassified", True))
    panel = user.workspace.ecm.confusion
    assert cells(user) == [
        ["50\n100%", "0", "0", "50"],
        ["0", "47\n94%", "3\n6%", "50"],
        ["0", "1\n2%", "49\n98%", "50"],
        ["50", "48", "52", "150"],
    ]
    assert panel.key.text().endswith("V taken for W makes 75% of the ECM.")
    assert panel.errors.text().startswith("Wrong: 4 of 150.")
    (rings,) = (mark for mark in user.canvas.view.chart.marks if isinstance(mark, Dots) and mark.hollow)
    assert len(rings.xy) == 3
    assert panel.rings.isVisible()
    assert panel.rings.text() == "Rings mark the apparent mistakes, on the training rows: 3."


def test_the_figure_after_the_headline_says_what_it_is(user):
    user.open(iris())
    (spread,) = (each for each in user.workspace.ecm.findChildren(QLabel) if each.text().startswith("±"))
    assert "standard error" in spread.toolTip()


def test_only_the_row_of_totals_is_short_after_the_classes_change(user):
    for size in (2, 5):
        labels = np.arange(size).repeat(9)
        x = np.random.default_rng(0).normal(size=(len(labels), 2))
        user.open(with_defaults(Scene(classes=(Class(),) * size, points=Rows(x, labels))))
    *heights, last = map(user.workspace.ecm.confusion.matrix.rowHeight, range(6))
    assert min(heights) == max(heights) > last


def test_a_model_on_fewer_features_says_so_under_the_headline_and_in_a_tabs_export(user):
    user.open(iris())
    subset = user.workspace.ecm.subset
    assert (subset.isVisible(), subset.text()) == (True, "Only 2 of 4 features")
    user.workspace.drawer.open_tab("roc")
    user.settle()
    tab, exported = user.workspace.drawer.tab("roc"), []
    tab.export_wanted.connect(exported.append)
    user.click(tab.export_button)
    assert exported[0].caption.startswith("The model uses only 2 of the 4 features: x1, x2.")
    user.dialog().reject()
    user.pick(user.workspace.view_bar.kind, "fisher")
    user.settle()
    assert (subset.isVisible(), user.workspace.ecm.headline.text()) == (False, "0.020")


def test_the_ranking_is_dimmed_while_it_lags_behind_a_drag(user, monkeypatch):
    user.open(iris())
    user.workspace.drawer.open_tab("compare")
    user.settle()
    tab, ecm = user.workspace.drawer.tab("compare"), user.workspace.ecm
    iter_results, gate, before = Study.iter_results, threading.Event(), ecm.headline.text()

    def held_back(study, scene):
        gate.wait(60)
        yield from iter_results(study, scene)

    monkeypatch.setattr(Study, "iter_results", held_back)
    assert not tab.overlay.isVisible()
    user.slide(user.workspace.costs.slider.slider, 0.9, release=False)
    assert tab.overlay.isVisible()
    while ecm.scene is not user.scene or user.document.throttle.behind:
        user.wait_for(ecm.runner.result)
    assert ecm.headline.text() != before
    assert tab.overlay.isVisible()
    assert tab.table.isVisible()
    assert tab.overlay.geometry().contains(tab.table.mapTo(tab, tab.table.rect().center()))
    gate.set()
    user.settle()
    assert not tab.overlay.isVisible()
    assert any(ecm.headline.text() in cell for row in tab.result.data.table.rows for cell in row)


def test_a_result_for_an_earlier_scene_leaves_the_dimming_on(user):
    runner, gate = JobRunner(user.window), threading.Event()
    dimmer = Dimmer(runner, delay=1)
    runner.submit(lambda: [gate.wait(60)])
    dimmer.on_edit()
    user.wait_for(dimmer.changed)
    dimmer.on_result(up_to_date=False)
    QApplication.processEvents()
    assert dimmer.dimmed
    gate.set()
    user.settle()
    assert not dimmer.dimmed
