"""The classes: which one is being painted, and their names, colours and counts."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QColorDialog, QHBoxLayout, QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.limits import MAX_CLASSES
from bayescanvas.scene import edits
from bayescanvas_gui.panels.bound_controls import Binding, TextBox
from bayescanvas_gui.panels.class_rows import ClassRows
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, icon_button, label, text_button, tip
from bayescanvas_gui.widgets.theme import marker_icon


class ClassesPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.add_button = icon_button("mdi6.plus", tr("Add a class"))
        self.add_button.clicked.connect(self._add)
        top = QHBoxLayout()
        top.addWidget(heading(tr("Classes")), 1)
        top.addWidget(self.add_button)
        self.rows = ClassRows(document, _ClassRow)
        layout = column(self, 2)
        layout.addLayout(top)
        layout.addWidget(self.rows)
        document.watch(self._refresh)

    def _refresh(self) -> None:
        self.add_button.setEnabled(len(self._document.scene.classes) < MAX_CLASSES)

    def _add(self) -> None:
        if self._document.edit(tr("Add a class"), edits.add_class):
            self._document.set_active_class(len(self._document.scene.classes) - 1)


class _ClassRow(QWidget):
    def __init__(self, document: Document, index: int) -> None:
        super().__init__()
        self._document, self._index = document, index
        self._look: object = None
        self.pick = text_button(str(index + 1), checkable=True)
        self.pick.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.pick.clicked.connect(self._activate)
        self.name = TextBox(
            Binding(
                document,
                tr("Class name"),
                lambda scene: scene.classes[index].name,
                lambda scene, name: edits.change_class(scene, index, name=name),
            )
        )
        self.name.cursorPositionChanged.connect(self._on_name_touched)
        self._count = label(muted=True)
        self._count.setToolTip(tip(tr("Number of points")))
        self._count.setMinimumWidth(self.fontMetrics().horizontalAdvance("000"))
        self._count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.colour = icon_button("mdi6.palette-outline", tr("Change the colour"))
        self.colour.clicked.connect(self._ask_colour)
        self.remove = icon_button("mdi6.close", tr("Remove the class"))
        self.remove.clicked.connect(self._remove)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(2, 2, 0, 2)
        layout.setSpacing(2)
        for widget in (self.pick, self.name, self._count, self.colour, self.remove):
            layout.addWidget(widget)
        document.watch(self._refresh)
        document.active_class_changed.connect(self._refresh)

    def _refresh(self) -> None:
        scene, active = self._document.scene, self._document.active_class == self._index
        if self._index >= len(scene.classes):
            return
        entry = scene.classes[self._index]
        self._count.setText(str(scene.points.counts(len(scene.classes))[self._index]))
        self.pick.setChecked(active)
        self.remove.setEnabled(len(scene.classes) > 2)
        if self._look != (look := (entry.name, entry.colour, entry.marker, active)):
            self._look = look
            self.pick.setIcon(marker_icon(entry.colour, entry.marker))
            self.pick.setAccessibleName(tr("Paint {name}", name=entry.name))
            self.pick.setToolTip(tip(self.pick.accessibleName()))
            tint, palette = QColor(entry.colour), QPalette()
            tint.setAlphaF(0.2)
            palette.setColor(QPalette.ColorRole.Window, tint)
            self.setPalette(palette)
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
        self._document.edit(
            tr("Change the colour"),
            lambda scene: edits.change_class(scene, self._index, colour=colour.name()),
        )

    def _remove(self) -> None:
        self._document.edit(tr("Remove the class"), lambda scene: edits.remove_class(scene, self._index))
