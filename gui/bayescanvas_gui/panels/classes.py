"""The classes: which one is being painted, and their names, colours and counts."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QColorDialog, QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.limits import MAX_CLASSES
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas_gui.panels.bound_controls import Binding, TextBox, set_name
from bayescanvas_gui.render.painting import colour_of
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, icon_button, label, row, set_colour, text_button
from bayescanvas_gui.widgets.tables import RIGHT
from bayescanvas_gui.widgets.theme import marker_icon


def class_looks(scene: Scene) -> list[tuple[str, str, str]]:
    return [(entry.name, entry.colour, entry.marker) for entry in scene.classes]


class ClassRows(QWidget):
    """A column with a row for each class. A row's `show_class` takes the name, the colour and the marker.

    A row belongs to a position, not to a class, so rows come and go only at the end.
    """

    def __init__(self, document: Document, make_row: Callable[[Document, int], QWidget]) -> None:
        super().__init__()
        self._document, self._make_row = document, make_row
        self._layout = column(self, 1)
        self._looks: object = None
        self.rows: list[Any] = []
        document.watch(self._refresh, values=False)

    def _refresh(self) -> None:
        if self._looks == (looks := class_looks(self._document.scene)):
            return
        self._looks = looks
        while len(self.rows) > len(looks):
            self.rows[-1].hide()
            self.rows.pop().deleteLater()
        for index, look in enumerate(looks):
            if index == len(self.rows):
                self.rows.append(self._make_row(self._document, index))
                self._layout.addWidget(self.rows[index])
            self.rows[index].show_class(*look)


class ClassesPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.add_button = icon_button("mdi6.plus", tr("Add a class"), self._add)
        self.rows = ClassRows(document, _ClassRow)
        column(self, 2, items=[row(heading(tr("Classes")), self.add_button, stretch=0), self.rows])
        document.watch(self._refresh, values=False)

    def _refresh(self) -> None:
        self.add_button.setEnabled(len(self._document.scene.classes) < MAX_CLASSES)

    def _add(self) -> None:
        if self._document.edit(tr("Add a class"), edits.add_class):
            self._document.set_active_class(len(self._document.scene.classes) - 1)


class _ClassRow(QWidget):
    def __init__(self, document: Document, index: int) -> None:
        super().__init__()
        self._document, self._index = document, index
        self.pick = text_button(str(index + 1), "", self._activate, checkable=True)
        self.pick.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.name = TextBox(
            Binding(
                document,
                tr("Class name"),
                lambda scene: scene.classes[index].name,
                lambda scene, name: edits.change_class(scene, index, name=name),
            )
        )
        self.name.cursorPositionChanged.connect(self._on_name_touched)
        self._count = label(muted=True, purpose=tr("Number of points"))
        self._count.setAlignment(RIGHT)
        self.colour = icon_button("mdi6.palette-outline", tr("Change the colour"), self._ask_colour)
        remove = tr("Remove the class")
        self.remove = icon_button(
            "mdi6.close", remove, lambda: document.edit(remove, edits.remove_class, index)
        )
        widgets = self.pick, self.name, self._count, self.colour, self.remove
        row(*widgets, owner=self, spacing=2, margin=(2, 2, 0, 2))
        document.watch(self._refresh, document.active_class_changed, values=False)

    def show_class(self, name: str, colour: str, marker: str) -> None:
        self.pick.setIcon(marker_icon(colour, marker))
        set_name(self.pick, tr("Paint {name}", name=name))
        set_colour(self, QPalette.ColorRole.Window, colour_of(colour, 0.2))

    def _refresh(self) -> None:
        scene, active = self._document.scene, self._document.active_class == self._index
        if self._index >= len(scene.classes):
            return
        counts = scene.points.counts(len(scene.classes))
        self._count.setText(str(counts[self._index]))
        self._count.setMinimumWidth(
            self.fontMetrics().horizontalAdvance("0" * max(3, len(str(counts.max()))))
        )
        self.pick.setChecked(active)
        self.remove.setEnabled(len(scene.classes) > 2)
        if active != self.autoFillBackground():
            self.setAutoFillBackground(active)
            self.update()

    def _activate(self) -> None:
        self._document.set_active_class(self._index)
        self._refresh()

    def _on_name_touched(self) -> None:
        if self.name.hasFocus():
            self._document.set_active_class(self._index)

    def _ask_colour(self) -> None:
        dialog = QColorDialog(QColor(self._document.scene.classes[self._index].colour), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(self._recolour)
        dialog.open()

    def _recolour(self, colour: QColor) -> None:
        recolour = partial(edits.change_class, index=self._index, colour=colour.name())
        self._document.edit(tr("Change the colour"), recolour)
