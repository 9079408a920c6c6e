"""The new items as a Qt table, and the cells that it shares with the Data tab's."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt

from bayescanvas.analysis.predictions import far_notes
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import fixed, number, tr
from bayescanvas.scene.edits import cells
from bayescanvas.scene.fields import FeatureColumn, fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.studies.items.figure import ItemPredictions, number_headings, shown_name
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import tip
from bayescanvas_gui.widgets.tables import CHOICES_ROLE, RIGHT, Index, TableModel
from bayescanvas_gui.widgets.theme import marker_icon

Role = Qt.ItemDataRole

READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
EDITABLE = READ_ONLY | Qt.ItemFlag.ItemIsEditable
_DIGITS = 7


def class_icon(scene: Scene, label: int) -> object:
    return marker_icon(scene.classes[label].colour, scene.classes[label].marker)


def field_data(field: FeatureColumn, row: Floats, role: int) -> object:
    if role == Role.DisplayRole:
        value = field.value(row)
        return number(value, _DIGITS) if isinstance(value, float) else value
    if role == Role.EditRole:
        return field.typed(row)
    if role == Role.TextAlignmentRole and not field.levels:
        return RIGHT
    return list(field.levels) if role == CHOICES_ROLE else None


class ItemsModel(TableModel):
    """The name, the answers, and the fields with those of the shown model first."""

    answers: ItemPredictions | None = None

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self.scene = document.scene
        self.fields: Sequence[FeatureColumn] = ()
        self.leading: list[str] = []

    def _show(self, scene: Scene, size: int, leading: list[str], fields: Sequence[FeatureColumn]) -> None:
        shape = size, len(leading) + len(fields)
        reshaped = (shape, len(leading)) != (self.shape, len(self.leading))
        renamed = (leading, fields, scene.class_names) != (self.leading, self.fields, self.scene.class_names)
        if reshaped:
            self.beginResetModel()
        self.scene, self.shape, self.leading, self.fields = scene, shape, leading, fields
        if reshaped:
            self.endResetModel()
            return
        if renamed:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, self.columnCount() - 1)
        self.announce_change()

    def field_at(self, column: int) -> FeatureColumn | None:
        return self.fields[column - len(self.leading)] if column >= len(self.leading) else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:
            return str(section + 1) if role == Role.DisplayRole else None
        if role not in (Role.DisplayRole, Role.ToolTipRole) or not 0 <= section < self.columnCount():
            return None
        field = self.field_at(section)
        name = field.name if field else self.leading[section]
        return name if role == Role.DisplayRole else tip(name)

    def show_scene(self, scene: Scene) -> None:
        used = set(scene.model_features)
        fields = sorted(fields_of(scene, original=True), key=lambda field: used.isdisjoint(field.features))
        if self.answers and not _fits(self.answers, scene):
            self.answers = None
        self._show(scene, len(scene.new_items), [tr("Item"), tr("Assigned"), *number_headings(scene)], fields)

    def show_answers(self, answers: ItemPredictions | None) -> None:
        self.answers = answers if answers and _fits(answers, self.scene) else None
        self.announce_change()

    def flags(self, index: Index) -> Qt.ItemFlag:
        return READ_ONLY if 0 < index.column() < len(self.leading) else EDITABLE

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row, column, answers = index.row(), index.column(), self.answers
        if field := self.field_at(column):
            return field_data(field, self.scene.new_items.values[row], role)
        if column == 0:
            return shown_name(self.scene, row) if role in (Role.DisplayRole, Role.EditRole) else None
        if role == CHOICES_ROLE and column == 1:
            # They size the column before any answer has come.
            return [*(tr("{name} (far)", name=name) for name in self.scene.class_names), tr("(incomplete)")]
        if answers is None:
            return None
        assigned = answers.assigned(row)
        if role == Role.DisplayRole and column == 1:
            if row in answers.far:
                return tr("{name} (far)", name=assigned)
            return tr("(incomplete)") if assigned is None else assigned
        if role == Role.ToolTipRole and row in answers.far:
            return tip(str(far_notes({row: answers.far[row]}, partial(shown_name, self.scene))[0]))
        if role == Role.DisplayRole:
            return fixed(answers.numbers(row)[column - 2], 4)
        if role == Role.DecorationRole and column == 1 and assigned is not None:
            return class_icon(self.scene, answers.predictions.assigned[row])
        return RIGHT if role == Role.TextAlignmentRole and column > 1 else None

    def setData(self, index: Index, value: str, role: int = Role.EditRole) -> bool:
        row, field = index.row(), self.field_at(index.column())
        if self.scene.new_items is not self._document.scene.new_items:
            return False
        if field:
            return self._document.edit(tr("Change a value"), cells.set_item_value, row, field, value)
        return self._document.edit(tr("Rename the item"), cells.rename_item, row, value)


def _fits(answers: ItemPredictions, scene: Scene) -> bool:
    """Whether they can be shown until newer ones come: they have the same items, classes and features."""
    old = answers.scene
    same_columns = old.class_names == scene.class_names and old.model_features == scene.model_features
    return old.new_items is scene.new_items and same_columns
