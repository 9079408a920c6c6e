"""The probe, the Rule tab and the help, in the real window."""

import re
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence

from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.studies.rule.content import rule_report
from bayescanvas_gui.help.window import HelpWindow
from bayescanvas_gui.tabs.rule import RuleView


@pytest.fixture
def tab(user):
    user.open(welcome_scene())
    user.act("tool-probe")
    user.settle()
    return user.workspace.drawer.currentWidget()


def legend(user):
    user.settle()
    return [key.text for key in user.canvas.frame.chart.legend]


def test_zooming_in_gives_the_probes_place_to_more_digits(user, tab):
    user.drag((1.234567, 1.234567))
    user.settle()
    before = tab.result.data.title
    user.wheel(user.scene.probe, 40)
    user.settle()
    assert len(tab.result.data.title) > len(before)
    assert tab.result.data.title == rule_report(user.scene).title


def test_the_probe_is_placed_dragged_with_any_tool_and_removed(user, tab):
    assert tab.result.data.classes is None
    user.drag((0, 0), (-2, 1))
    user.settle()
    assert tab.result.data.title.endswith("assigned to A")
    user.act("tool-point")
    user.drag((-2, 1), (2, 1))
    user.settle()
    assert user.scene.probe == pytest.approx((2, 1), abs=0.05)
    assert tab.result.data.title.endswith("assigned to B")
    assert (len(user.scene.points), user.document.undo_stack.count()) == (120, 2)
    user.drag((2, 1), (2, 9))
    assert user.scene.probe is None
    user.act("undo")
    assert "Probe" in legend(user)
    user.click(tab.remove_button)
    assert "Probe" not in legend(user)


def test_on_a_line_the_probe_is_dragged_by_its_upright(user, tab):
    user.open(edits.set_view(welcome_scene(), kind="line"))
    user.drag((-2, 0.1))
    user.act("tool-point")
    user.settle()
    user.drag((-2, 0.2), (1, 0.1))
    assert user.scene.probe == pytest.approx((1, 0), abs=0.05)
    assert len(user.scene.points) == 120


def test_terms_and_pairs_are_chosen_copied_and_exported(user, tab, qtbot):
    before = tab.text.toPlainText()
    user.click(tab.switches["covariance"])
    user.pick(tab.pair[0], 1)
    assert user.scene.explanation.pair == (1, 0)
    assert "B against A, terms off: Covariance" in legend(user)
    assert tab.text.toPlainText() != before
    user.click(tab.copy_button)
    assert r"\text{Covariance (off)}" in QGuiApplication.clipboard().text()
    with qtbot.waitSignal(tab.export_wanted) as wanted:
        user.click(tab.export_button)
    assert wanted.args[0].title == "QDA: B against A"


def test_only_the_terms_that_a_method_has_can_be_switched(user, tab):
    for method, terms in {"mahalanobis": ["distance"], "knn": [], "lda": list(tab.switches)}.items():
        user.open(edits.set_method(welcome_scene(), name=method))
        assert [term for term, switch in tab.switches.items() if switch.isVisible()] == terms


def test_names_stay_text_and_a_blank_canvas_says_why(user, tab):
    user.open(replace(edits.change_class(welcome_scene(), 0, name="<i>x</i>"), probe=(-2, 1)))
    assert tab.text.toPlainText().count("<i>x</i>") == 5
    user.open(edits.blank_scene())
    assert tab.message.text() == "A rule needs points in at least two classes."
    assert not tab.copy_button.isEnabled()


def test_the_board_fits_its_room_with_long_names(user, tab):
    scene = replace(edits.set_cost(welcome_scene(), 0, 1, 3), probe=(40, 1))
    for index in range(3):
        scene = edits.change_class(scene, index, name=f"Iris-versicolor {index}")
    user.open(scene)
    size, room = tab.text.document().size(), tab.text.viewport().size()
    assert size.width() <= room.width()
    assert size.height() <= room.height()


def test_f1_opens_the_present_method_and_every_topic_has_a_page(user):
    user.open(edits.set_method(welcome_scene(), name="knn"))
    user.key(Qt.Key.Key_F1)
    window = user.dialog(HelpWindow)
    assert not window.isModal()
    assert window.text.toPlainText().startswith("k nearest neighbours")
    for row, method in enumerate(METHODS.values(), 1):
        window.list.setCurrentRow(row)
        assert str(method.assumes) in window.text.toPlainText()
        assert "When it fails" in window.text.toPlainText()
    window.close()
    user.settle()
    user.act("help-rule")
    assert "ECM = " in user.dialog(HelpWindow).text.toPlainText()


def test_the_keys_in_the_help_are_the_windows_own(user):
    user.act("help-keys")
    listed = set(user.dialog(HelpWindow).text.toPlainText().splitlines())
    real = {
        keys.toString(QKeySequence.SequenceFormat.NativeText)
        for action in user.window.findChildren(QAction)
        for keys in action.shortcuts()
    }
    assert {line for line in listed if re.fullmatch(r"Ctrl\+.+|F\d|[A-Z]", line)} <= real
    assert {action.shortcut().toString() for action in user.window.toolbar.tools.actions()} <= listed


def test_about_gives_the_version_and_every_dependency(user):
    user.act("about")
    text = user.dialog(HelpWindow).text.toPlainText().lower()
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text(encoding="utf-8"))
    assert version("bayescanvas") in text
    for requirement in project["project"]["dependencies"]:
        assert re.match(r"[\w-]+", requirement)[0].lower().removesuffix("-essentials") in text


def test_the_text_grows_to_fill_its_room(qtbot):
    view = RuleView()
    qtbot.addWidget(view)
    view.show_report(rule_report(replace(welcome_scene(), probe=(0.0, 0.0))))
    view.show()
    for size in ((810, 290), (1400, 500)):
        view.resize(*size)
        assert 0.8 * size[1] < view.document().size().height() <= size[1]
        assert view.document().size().width() <= size[0]
