import pytest
from PySide6.QtGui import QStandardItem, QStandardItemModel

from bayescanvas_gui.widgets.plain import combo_box
from bayescanvas_gui.widgets.tables import CopyableTableView


def test_a_narrow_cell_shows_all_of_a_number_or_none_of_it(qtbot):
    table, model = CopyableTableView(), QStandardItemModel()
    qtbot.addWidget(table)
    for text in ("1234567", "1234561", "7654321"):
        model.appendRow(QStandardItem(text))
    table.setModel(model)
    table.horizontalHeader().setMinimumSectionSize(1)
    counts = set()
    for width in range(20, 90, 3):
        table.setColumnWidth(0, width)
        cells = [table.viewport().grab(table.visualRect(model.index(row, 0))).toImage() for row in range(3)]
        counts.add(len({bytes(cell.constBits()) for cell in cells}))
    # Cut short, the first two would look alike and unlike the third.
    assert counts == {1, 3}


def header_of(text, width):
    table = CopyableTableView()
    table.setModel(model := QStandardItemModel(1, 1, table))
    model.setHorizontalHeaderLabels([text])
    table.setColumnWidth(0, width)
    return table, table.horizontalHeader()


def combo_box_of(text, width):
    box = combo_box("", {0: text})
    box.setFixedWidth(width)
    return box, box


@pytest.mark.parametrize("make", [header_of, combo_box_of])
def test_a_narrow_name_shows_all_of_its_number_or_none_of_it(make):
    counts = set()
    for width in range(40, 220, 6):
        looks = set()
        for number in ("1234567", "1234561", "7654321"):
            owner, widget = make(f"dose {number} a day", width)
            owner.grab()
            image = widget.grab().toImage()
            looks.add(bytes(image.constBits()))
        counts.add(len(looks))
    assert counts == {1, 3}
