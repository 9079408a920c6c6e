import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bayescanvas.scene import edits
from bayescanvas.scene.examples import welcome_scene
from tests.gui.user import LEFT


def click_tab(user, name):
    bar = user.workspace.drawer.buttons
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(bar.names.index(name)).center())
    user.settle()


def test_a_click_opens_a_tab_and_another_closes_it(user):
    drawer = user.workspace.drawer
    for name, expected in (("rule", "rule"), ("data", "data"), ("data", None), ("data", "data")):
        click_tab(user, name)
        assert (drawer.current, drawer.isVisible()) == (expected, expected is not None)
        assert drawer.buttons.names[drawer.buttons.currentIndex()] == expected


def test_the_keyboard_opens_and_closes_tabs(user):
    drawer = user.workspace.drawer
    for key, expected in (
        (Qt.Key.Key_Space, "rule"),
        (Qt.Key.Key_Right, "solution"),
        (Qt.Key.Key_Space, None),
    ):
        QTest.keyClick(drawer.buttons, key)
        assert drawer.current == expected


def test_no_tab_looks_open_after_the_cut_tab_comes_and_goes(user):
    for kind in ("line", "features"):
        user.open(edits.set_view(welcome_scene(), kind=kind))
        assert (user.workspace.drawer.current, user.workspace.drawer.buttons.currentIndex()) == (None, 0)


def test_the_data_fill_the_canvas_under_an_open_tab_and_the_view_comes_back(user):
    user.open(welcome_scene())
    before = user.canvas.view.view()
    click_tab(user, "data")
    shown, values = np.array(user.canvas.view.view()), user.scene.points.values
    assert (shown[:, 0] < values.min(axis=0)).all()
    assert (values.max(axis=0) < shown[:, 1]).all()
    assert (np.ptp(values, axis=0) / np.ptp(shown, axis=1) > (0.5, 0.85)).all()
    assert not user.document.modified
    click_tab(user, "data")
    assert user.canvas.view.view() == before


def test_opening_a_tab_keeps_a_close_view(user):
    user.open(edits.set_range(welcome_scene(), (0, 1), (0, 1)))
    click_tab(user, "data")
    assert (user.scene.view.x, user.scene.view.y) == ((0, 1), (0, 1))
