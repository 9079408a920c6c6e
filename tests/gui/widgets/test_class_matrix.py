"""The cost and confusion matrices fit their panel."""

import pytest
from PySide6.QtGui import QIcon

from bayescanvas_gui.widgets.class_matrix import ClassMatrix, MatrixCell

LONG, SHORT = ("A rather long name", "Another"), ("A", "B")


@pytest.mark.parametrize("names", [(LONG, SHORT), (SHORT, LONG)], ids=["shorter", "longer"])
def test_the_columns_fill_the_room_that_new_names_leave(qtbot, names):
    matrix = ClassMatrix("Costs")
    qtbot.addWidget(matrix)
    matrix.resize(238, 100)
    with qtbot.waitExposed(matrix):
        matrix.show()
    for each in names:
        matrix.show_cells([(name, QIcon()) for name in each], lambda *_: MatrixCell("1"), "0.000")
        assert matrix.viewport().width() - matrix.horizontalHeader().length() in (0, 1)
        qtbot.wait(1)
