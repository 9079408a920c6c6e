from PySide6.QtGui import QStandardItem, QStandardItemModel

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
