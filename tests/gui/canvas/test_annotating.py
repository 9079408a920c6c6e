import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QMenu, QToolButton

from bayescanvas.plot.description import CalloutGroup
from bayescanvas.plot.formulas import marked, unmarked
from bayescanvas.plot.layout.callouts import place_callouts
from bayescanvas.scene import edits
from bayescanvas.scene.edits.annotations import add_annotations
from bayescanvas.scene.model import Annotation, View
from bayescanvas_gui.annotations.editor import AnnotationEditor
from bayescanvas_gui.render.formula_label import FormulaLabel
from bayescanvas_gui.render.painting import measure, rect_of
from tests.engine.views.line_scenes import normal, scene_of
from tests.gui.user import LEFT, RIGHT, send_mouse

ON_A_LINE = scene_of(normal(-1), normal(1), view=View(x=(-5.0, 5.0)))
IN_A_PLANE = scene_of(
    normal([-1, 0]), normal([1, 1]), n=40, known=False, view=View(x=(-5.0, 5.0), y=(-4.0, 4.0))
)


def shown(user):
    """The centre of each annotation on screen, by its text."""
    user.settle()
    view = user.canvas.view
    groups = [mark for mark in view.chart.marks if isinstance(mark, CalloutGroup)]
    placed = [each for group in groups for each in place_callouts(group, *view.layout_basis(), measure)]
    placed = [each for each in placed if each.callout.index >= 0]
    return {unmarked(each.callout.text): view.to_data(rect_of(each.box).center()) for each in placed}


def write(user, text):
    user.type(user.dialog(AnnotationEditor).box, text)
    user.settle()


@pytest.fixture
def noted(user):
    user.open(add_annotations(IN_A_PLANE, Annotation(text="a note", at=(-3.0, 3.0), tip=(-3.0, -3.0))))
    return user


@pytest.mark.parametrize(("scene", "place"), [(IN_A_PLANE, (3, -3)), (ON_A_LINE, (3.5, 0.3))])
def test_text_is_placed_dragged_edited_and_undone(user, scene, place):
    user.open(scene)
    user.act("annotate-text")
    assert not user.notice
    user.drag(place)
    write(user, "$5 <b>")
    assert shown(user) == {"$5 <b>": pytest.approx(place)}
    assert user.canvas.mouse.tool == "point"
    there = (-3.5, place[1])
    user.drag(place, there)
    assert shown(user) == {"$5 <b>": pytest.approx(there)}
    target, pixel = user.canvas.view.mouse_target, user.canvas.view.to_pixel(*there)
    send_mouse(target, QEvent.Type.MouseButtonDblClick, pixel, LEFT, LEFT)
    send_mouse(target, QEvent.Type.MouseButtonRelease, pixel, LEFT)
    write(user, "other")
    assert list(shown(user)) == ["other"]
    assert user.scene.points == scene.points
    for before in ({"$5 <b>": pytest.approx(there)}, {"$5 <b>": pytest.approx(place)}, {}):
        user.act("undo")
        assert shown(user) == before


def test_a_faulty_formula_is_named_and_held_back(user):
    user.act("annotate-formula")
    user.drag((0, 0))
    write(user, r"\mew_1")
    editor = user.dialog(AnnotationEditor)
    assert r"\mew" in editor.status.text()
    assert not editor.buttons.button(QDialogButtonBox.StandardButton.Ok).isEnabled()
    assert not user.scene.annotations
    editor.box.selectAll()
    QTest.keyClicks(editor.box, "x")
    editor.box.selectAll()
    user.click(next(each for each in editor.findChildren(QToolButton) if each.text() == "a/b"))
    QTest.keyClick(editor.box, Qt.Key.Key_End)
    QTest.keyClick(editor.box, Qt.Key.Key_Left)
    QTest.keyClicks(editor.box, "2")
    user.settle()
    assert editor.preview.formula_text == marked(r"\dfrac{x}{2}")
    QTest.keyClick(editor.box, Qt.Key.Key_Return)
    user.settle()
    assert [(each.text, each.formula) for each in user.scene.annotations] == [(r"\dfrac{x}{2}", True)]


def test_an_arrow_takes_the_point_under_its_tip_and_has_three_grips(user):
    user.open(IN_A_PLANE)
    x, y = max(IN_A_PLANE.points.values.tolist())
    user.act("annotate-arrow")
    user.drag((-4, -3), (x + 0.03, y))
    user.settle()
    assert user.scene.annotations[0].tip == (x, y)
    for start, end, ends in (
        ((x, y), (4, -3), (-4, -3, 4, -3)),
        ((-4, -3), (-2, -3), (-2, -3, 4, -3)),
        ((1, -3), (1, -3.5), (-2, -3.5, 4, -3.5)),
    ):
        user.drag(start, end)
        user.settle()
        (arrow,) = user.scene.annotations
        assert (*arrow.at, *arrow.tip) == pytest.approx(ends)


@pytest.mark.parametrize("way", ["key", "menu", "off the axes", "no words"])
def test_every_way_to_delete_leaves_the_points(noted, way):
    if way == "key":
        noted.act("select-all")
        noted.drag((-3, 3))
        noted.key(Qt.Key.Key_Delete)
    elif way == "off the axes":
        noted.drag((-3, 3), (-3, 40))
    elif way == "menu":
        noted.drag((-3, 3), button=RIGHT)
        noted.act("delete-annotation")
    else:
        for action in ("remove-arrow", "edit-annotation"):
            noted.settle()
            noted.drag((-3, 3), button=RIGHT)
            noted.act(action)
            noted.canvas.view.findChild(QMenu).close()
        write(noted, "")
    assert (noted.scene.annotations, noted.scene.points) == ((), IN_A_PLANE.points)


def test_region_labels_follow_a_dragged_cut(user):
    user.open(ON_A_LINE)
    user.act("annotate-region")
    assert shown(user)["R_{1}"][0] == pytest.approx(-2.5, abs=0.15)
    user.press((0, 0.3))
    user.move((-3, 0.3))
    assert [shown(user)[name][0] for name in ("R_{1}", "R_{2}")] == pytest.approx([-4, 1], abs=0.15)


@pytest.mark.parametrize(("kind", "cause"), [("region", "no regions"), ("boundary", "no such equation")])
def test_what_would_not_show_is_refused_with_its_cause(user, kind, cause):
    user.act(f"annotate-{kind}")
    user.settle()
    assert cause in user.notice
    assert not user.scene.annotations


def test_one_click_in_the_rule_tab_adds_an_equation_that_stays_live(user):
    user.open(ON_A_LINE)
    user.workspace.drawer.open_tab("rule")
    user.settle()
    text = user.workspace.drawer.tab("rule").text
    spots = (QPoint(x, y) for y in range(0, text.height(), 4) for x in range(0, text.width(), 8))
    links = {text.anchorAt(spot): spot for spot in spots}
    assert set(links) == {"", "ratio", "distances", "boundary"}
    QTest.mouseClick(text.viewport(), LEFT, pos=links["ratio"])
    assert next(iter(shown(user))).endswith("= 1")
    user.document.edit("", edits.set_cost_ratio, 4)
    assert next(iter(shown(user))).endswith("= 0.25")


def test_the_export_dialog_switches_words_to_formulas(user):
    user.open(IN_A_PLANE)
    user.act("export")
    user.settle()
    dialog = user.dialog()
    user.type(dialog.words.boxes["title"], r"\mew")
    user.click(dialog.words.switches["title"])
    user.settle()
    assert not dialog.save_button.isEnabled()
    user.type(dialog.words.boxes["title"], r"\mu")
    user.type(dialog.legend.boxes["A"], r"\pi_1")
    user.click(dialog.legend.switches["A"])
    user.settle()
    assert dialog.save_button.isEnabled()
    assert dialog.request().scene.wording.formulas == {"title"}
    assert user.canvas.view.chart.legend[0].text == marked(r"\pi_1")
    assert marked(r"\mu") in [each.formula_text for each in user.canvas.findChildren(FormulaLabel)]
