"""The method panel follows the settings that a method declares."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bayescanvas_gui.panels.method import MethodPanel
from tests.engine.slide_scenes import clouds


def test_gamma_is_shown_only_with_the_radial_kernel(user):
    user.open(clouds(method="svm"))
    panel = user.window.findChild(MethodPanel)
    gamma = panel.rows["gamma"]
    assert (gamma.isVisible(), gamma.value.box.text()) == (True, "0.5")
    assert (panel.rows["C"].best.isVisible(), gamma.best.isVisible()) == (True, False)
    QTest.keyClick(panel.choices["kernel"].picker, Qt.Key.Key_Up)
    user.settle()
    assert (user.scene.method.kernel, gamma.isVisible()) == ("linear", False)
