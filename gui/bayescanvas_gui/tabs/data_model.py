"""The points and the test rows, with their answers, as a Qt table."""

import numpy as np
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor

from bayescanvas.analysis.predictions import NO_PREDICTION
from bayescanvas.core.arrays import Ints
from bayescanvas.core.language import fixed, number, tr
from bayescanvas.core.shortening import shortened
from bayescanvas.scene.edits import cells, points
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.data.casewise import Casewise
from bayescanvas.studies.data.table import DataColumn, data_columns, set_names
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.row_models import EDITABLE, READ_ONLY, Role, class_icon, field_data
from bayescanvas_gui.widgets.plain import tip
from bayescanvas_gui.widgets.tables import CHOICES_ROLE, RIGHT, Index, TableModel

_WRONG = QColor(214, 69, 51, 70)


class PointsModel(TableModel):
    """`order` gives the row at each position: an index into the points or, past those, the test set.

    `typed` is the scene that the last edit of a cell gave.
    """

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self.scene = document.scene
        self.columns: tuple[DataColumn, ...] = ()
        self.order: Ints = np.empty(0, int)
        self.answers: Casewise | None = None
        self.typed: Scene | None = None

    def show_rows(self, scene: Scene, answers: Casewise | None, order: Ints) -> None:
        columns = data_columns(scene)
        reset = len(columns) != len(self.columns) or not np.array_equal(order, self.order)
        renamed = columns != self.columns
        if reset:
            self.beginResetModel()
        self.scene, self.answers, self.columns, self.order = scene, answers, columns, order
        self.shape = len(order), len(columns)
        if reset:
            self.endResetModel()
            return
        if renamed:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(columns) - 1)
        self.announce_change()

    def _row(self, position: int) -> tuple[Rows, int]:
        row, count = int(self.order[position]), len(self.scene.points)
        return (self.scene.points, row) if row < count else (self.scene.test, row - count)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:
            if role != Role.DisplayRole or not 0 <= section < len(self.order):
                return None
            rows, row = self._row(section)
            return str(rows.numbers[row] or "+")
        if role not in (Role.DisplayRole, Role.ToolTipRole) or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == Role.ToolTipRole and column.kind == "score":
            return tip(tr("The row's score on a canonical discriminant function of all the training rows."))
        return column.heading if role == Role.DisplayRole else tip(column.heading)

    def flags(self, index: Index) -> Qt.ItemFlag:
        own = index.isValid() and self.order[index.row()] < len(self.scene.points)
        return EDITABLE if own and self.columns[index.column()].kind in ("class", "field") else READ_ONLY

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        (rows, row), column = self._row(index.row()), self.columns[index.column()]
        if column.field:
            return field_data(column.field, rows.values[row], role)
        if column.kind == "class":
            return self._class_data(rows.labels[row], role)
        if column.kind != "kept":
            return self._answer_data(int(self.order[index.row()]), column, rows.labels[row], role)
        cell = rows.cell(column.key, row)
        if role == Role.DisplayRole:
            return (
                shortened(cell, 200) if isinstance(cell, str) else "" if np.isnan(cell) else number(cell, 15)
            )
        return RIGHT if role == Role.TextAlignmentRole and not isinstance(cell, str) else None

    def _class_data(self, label: int, role: int) -> object:
        if role == CHOICES_ROLE:
            return list(self.scene.class_names)
        if label == NO_PREDICTION:
            return None
        if role in (Role.DisplayRole, Role.EditRole):
            return self.scene.classes[label].name
        return class_icon(self.scene, label) if role == Role.DecorationRole else None

    def _answer_data(self, row: int, column: DataColumn, label: int, role: int) -> object:
        answers = self.answers
        if column.kind == "assigned":
            assigned = answers.assigned[row] if answers else NO_PREDICTION
            if role == Role.BackgroundRole:
                return None if assigned in (label, NO_PREDICTION) else _WRONG
            return self._class_data(assigned, role)
        if role == Role.DisplayRole and answers:
            if column.kind == "set":
                return set_names()[int(answers.is_test[row])]
            values, places = (answers.scores, 3) if column.kind == "score" else (answers.posteriors, 4)
            return fixed(float(values[row, column.index]), places)
        return RIGHT if role == Role.TextAlignmentRole and column.kind != "set" else None

    def setData(self, index: Index, value: str, role: int = Role.EditRole) -> bool:
        document, names = self._document, self.scene.class_names
        if self.scene.points is not document.scene.points:
            return False
        row, field = int(self.order[index.row()]), self.columns[index.column()].field
        if field:
            done = document.edit(tr("Change a value"), cells.set_point_value, row, field, value)
        else:
            step, rows = tr("Change the class"), np.array([row])
            done = value in names and document.edit(step, points.relabel_points, rows, names.index(value))
        self.typed = document.scene
        return done
