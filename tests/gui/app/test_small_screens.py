"""The whole window on the smallest screens, in each language."""

import re

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QSlider, QToolButton

from bayescanvas.core.language import msg, tr, translated
from bayescanvas.core.problems import Note
from bayescanvas.scene import edits
from bayescanvas.scene.edits import cells
from bayescanvas.scene.edits.populations import start_populations
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.rows import Rows
from bayescanvas_gui.app.languages import LANGUAGES, install_language
from bayescanvas_gui.tabs.drawer import DrawerTabBar
from bayescanvas_resources import FOLDER

LONG_NAME = "Patients_with_a_confirmed_diagnosis_of_diabetes"


@pytest.fixture(params=LANGUAGES)
def language(request):
    install_language(request.param)
    yield
    install_language("en")


@pytest.fixture
def small(language, user):
    user.window.resize(960, 540)
    user.settle()
    return user


def cut_off(user, owner):
    """The controls and numbers in `owner` that reach past its side, or are narrower than their text."""
    user.settle()
    faults = []
    for kind in (QAbstractButton, QComboBox, QLineEdit, QSlider, QLabel):
        for widget in filter(kind.isVisible, owner.findChildren(kind)):
            box = QRect(widget.mapTo(owner, QPoint()), widget.size())
            plain_label = kind is QLabel and not widget.wordWrap() and widget.minimumWidth() != 1
            squeezed = plain_label and widget.width() < widget.fontMetrics().size(0, widget.text()).width()
            if box.left() < 0 or box.right() >= owner.width() or squeezed:
                faults.append(widget.accessibleName() or getattr(widget, "text", str)() or kind)
    return faults


def test_long_class_names_leave_every_control_and_the_ecm_in_a_960_by_540_window(small):
    scene = edits.change_class(start_populations(welcome_scene()), 0, name=LONG_NAME)
    small.open(edits.set_cost(scene, 0, 1, 5))
    workspace = small.workspace
    assert small.window.size().toTuple() == (960, 540)
    for page in (0, 1):
        workspace.left.setCurrentIndex(page)
        assert cut_off(small, workspace.left.currentWidget().viewport()) == []
    assert cut_off(small, workspace.right.viewport()) == []
    assert workspace.ecm.headline.visibleRegion().boundingRect() == workspace.ecm.headline.rect()


def test_the_toolbar_shows_every_button_and_names_its_slider(small):
    toolbar = small.window.toolbar
    assert all(toolbar.widgetForAction(action).isVisible() for action in toolbar.actions())
    assert not toolbar.findChild(QToolButton, "qt_toolbar_ext_button").isVisible()
    assert toolbar.brush_label.text() == toolbar.brush.accessibleName() != ""


def test_apparent_and_ignoring_x_are_explained_on_the_screen(small):
    small.open(welcome_scene())
    shown = [
        each.text() for each in small.workspace.ecm.findChildren(QLabel) if not each.visibleRegion().isEmpty()
    ]
    for title, explanation in (
        (tr("Apparent"), tr("ECM on the training rows: optimistic")),
        (tr("Ignoring x"), tr("ECM of always answering {name}, whatever the measurements x", name="A")),
    ):
        assert shown[shown.index(title) + 2] == explanation


@pytest.mark.parametrize(
    ("code", "terms"),
    [("pt_BR", ["Hiperparâmetros", "Spray", "Baixa"]), ("es", ["Hiperparámetros", "Rociar", "Baja"])],
)
def test_the_terms_are_those_of_statistics_courses(code, terms):
    install_language(code)
    found = [translated(text) for text in ("Tuning", "Spray", "Low")]
    install_language("en")
    assert found == terms
    catalogue = (FOLDER / "translations" / f"{code}.ts").read_text(encoding="utf-8")
    assert not re.search(r"\bafin(ar|ad|aç|aci)|aerosol", catalogue, re.IGNORECASE)


def test_an_open_tab_takes_the_whole_width_of_a_narrow_window_only(user):
    drawer = user.workspace.drawer
    drawer.open_tab("summary")
    for width, beside in ((1100, user.window), (960, user.window), (1366, user.canvas)):
        user.window.resize(width, 600)
        user.settle()
        assert drawer.isVisible()
        assert (user.window.width(), drawer.width()) == (width, beside.width())
        assert 180 < drawer.height() < user.canvas.height()


def test_a_wide_window_with_a_tab_open_can_be_narrowed(language, user):
    drawer = user.workspace.drawer
    user.window.resize(1366, 700)
    drawer.open_tab("compare")
    user.settle()
    assert drawer.width() == user.canvas.width()
    for width in (1366, 1204, 960):
        assert user.window.minimumSizeHint().width() <= 960
        user.window.resize(width, 540)
        assert cut_off(user, drawer) == []
        assert user.window.width() == width
        assert drawer.width() >= drawer.minimumSizeHint().width()


def test_a_message_does_not_stay_over_the_data_above_a_tab(user, qtbot):
    user.open(welcome_scene())
    user.document.show_note(Note(msg("Click to add points.")))
    assert user.notice
    bar = user.workspace.drawer.buttons
    qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(bar.names.index("summary")).center())
    assert user.workspace.drawer.isVisible()
    assert not user.notice


def test_the_tabs_leave_room_for_four_more(small):
    bar = small.workspace.drawer.buttons
    titles = [bar.tabText(index) for index in range(1, bar.count())][:9] + ["Diagnóstico"] * 4
    longer = DrawerTabBar({str(index): title for index, title in enumerate(titles)})
    longer.resize(960, 30)
    longer.show()
    assert longer.tabRect(len(titles)).right() < 960
    for index, title in enumerate(titles, 1):
        assert longer.tabRect(index).width() > longer.fontMetrics().horizontalAdvance(title)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["features", "line"])
def test_no_tab_widens_the_window_or_cuts_a_control(small, kind):
    scene = edits.change_class(start_populations(welcome_scene()), 0, name=LONG_NAME)
    scene = edits.set_method(edits.remove_class(scene, 2), name="knn")
    small.open(edits.set_view(cells.set_holdout(scene, 0.3), kind=kind))
    drawer = small.workspace.drawer
    for index, name in enumerate(drawer.buttons.names):
        if drawer.buttons.isTabVisible(index):
            drawer.open_tab(name)
            assert cut_off(small, drawer) == [], name
            assert small.window.size().toTuple() == (960, 540), name


@pytest.mark.parametrize("classes", [2, 3, 5])
def test_counts_of_four_digits_are_whole(small, classes):
    scene = welcome_scene() if classes > 2 else edits.remove_class(welcome_scene(), 2)
    while len(scene.classes) < classes:
        scene = edits.add_class(scene)
    labels = np.arange(classes).repeat(3334)
    values = np.random.default_rng(0).normal(size=(len(labels), 2)) + 20 * labels[:, None]
    small.open(replace(scene, points=Rows(values, labels), layers=frozenset()))
    matrix = small.workspace.ecm.confusion.matrix
    model = matrix.model()
    assert model.index(0, 0).data().startswith("3334")
    for column in range(model.columnCount()):
        cell = model.index(model.rowCount() - 1, column)
        assert matrix.viewport().rect().contains(matrix.visualRect(cell))
        assert (
            QFontMetrics(cell.data(Qt.ItemDataRole.FontRole)).size(0, cell.data()).width()
            <= matrix.columnWidth(column) - 1
        )
