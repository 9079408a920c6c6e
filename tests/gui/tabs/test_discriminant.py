"""The Analysis tab, the arrows on the canvas, and File > Export report."""

import docx
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QTextDocument, QTextTable
from PySide6.QtWidgets import QApplication

from bayescanvas.plot.description import Label
from bayescanvas.scene import edits
from bayescanvas.studies.discriminant import stepwise
from tests.engine.studies.discriminant.test_stepwise import noise
from tests.engine.studies.examples import sampled

SCENE = sampled((30, 20, 25), 4, kind="fisher")


def show_topic(user, topic):
    user.workspace.drawer.open_tab("analysis")
    tab = user.workspace.drawer.tab("analysis")
    tab.picker.setCurrentIndex(tab.picker.findData(topic))
    user.settle()
    return tab


def test_every_topic_shows_its_sentence_or_its_reason(user):
    user.open(replace(SCENE, holdout=0.2))
    picker = show_topic(user, "means").picker
    topics = list(filter(None, map(picker.itemData, range(picker.count()))))
    assert "test-rates" in topics
    for topic in topics:
        tab = show_topic(user, topic)
        assert "only to logistic" in tab.message.text() if topic == "logistic" else tab.view.figure.caption
    user.open(SCENE)
    assert (picker.findData("test-rates"), picker.currentData()) == (-1, "means")


def test_one_click_gives_the_logistic_coefficients_of_two_classes(user):
    user.open(SCENE)
    tab = show_topic(user, "logistic")
    assert not tab.logistic_button.isVisible()
    user.open(sampled((60, 60), 2))
    user.click(show_topic(user, "logistic").logistic_button)
    user.settle()
    assert tab.result.data.block.rows[0][0] == "Constant"
    assert not tab.logistic_button.isVisible()


def test_a_table_is_copied_as_a_table(user):
    user.open(SCENE)
    user.click(show_topic(user, "structure").copy_button)
    user.settle()
    content, pasted = QApplication.clipboard().mimeData(), QTextDocument()
    pasted.setHtml(content.html())
    [table] = (frame for frame in pasted.rootFrame().childFrames() if isinstance(frame, QTextTable))
    assert (table.rows(), table.columns()) == (5, 3)
    assert content.text().startswith("Feature\tFunction 1\tFunction 2\nx1\t")
    QApplication.clipboard().clear()


def test_one_click_applies_the_selection_and_undo_takes_it_back(user):
    user.open(noise(1))
    tab = show_topic(user, "nested")
    before = tab.result.data
    user.click(tab.apply_button)
    user.settle()
    assert user.scene.model_features == before.selected
    assert tab.result.data == before
    assert not tab.apply_button.isEnabled()
    user.document.undo_stack.undo()
    assert len(user.scene.model_features) == 50


def test_a_closed_tab_computes_nothing(user, monkeypatch):
    user.open(SCENE)
    show_topic(user, "steps")
    user.workspace.drawer.open_tab(None)
    calls = []
    monkeypatch.setattr(stepwise, "selection", calls.append)
    user.type_cost(0, 1, "3")
    user.settle()
    assert (user.scene.costs[0][1], calls) == (3, [])


def test_the_canvas_names_each_arrow(user):
    user.open(edits.set_view(SCENE, kind="slice"))
    user.click(show_topic(user, "plane").arrows_button)
    user.settle()
    marks = user.canvas.frame.chart.marks
    assert {mark.text for mark in marks if isinstance(mark, Label)} == set(SCENE.features)


@pytest.mark.slow
def test_the_menu_exports_each_format(user, tmp_path):
    user.open(SCENE)
    for suffix in ("docx", "html", "tex"):
        user.act(f"report-{suffix}")
        user.choose_file(tmp_path / "tese")
        assert user.notice == f"Exported tese.{suffix}."
    assert len(docx.Document(tmp_path / "tese.docx").tables) == 19
    assert len(list(tmp_path.glob("tese-figure-*.pdf"))) == 4
