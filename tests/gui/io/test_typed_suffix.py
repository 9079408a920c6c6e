"""A typed suffix picks the format of a solution and of its variants."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bayescanvas_gui.exercises.variants_dialog import VariantsDialog
from tests.gui.tabs.test_solution_tab import opened


@pytest.mark.slow
@pytest.mark.parametrize(("chosen", "typed"), [("tex", "pdf"), ("pdf", "tex"), ("tex", "PDF")])
def test_the_typed_suffix_beats_the_chosen_format(user, tmp_path, chosen, typed):
    opened(user)
    user.act(f"solution-{chosen}")
    user.choose_file(tmp_path / f"x.{typed}")
    user.act("variants")
    dialog = user.dialog(VariantsDialog)
    dialog.count.setValue(1)
    dialog.format.setCurrentIndex(dialog.format.findData(chosen))
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    user.choose_file(tmp_path / f"y.{typed}")
    files = {path.name: path.read_bytes().startswith(b"%PDF") for path in tmp_path.glob("[xy]*")}
    assert files == {f"{stem}.{typed}": typed != "tex" for stem in ("x", "y", "y-key")}
