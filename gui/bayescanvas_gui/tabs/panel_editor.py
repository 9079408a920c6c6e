"""The dialog that orders the panels, and gives each its own title, method, settings, costs and priors."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QListWidget, QWidget

from bayescanvas.analysis.quantities import loss_quantities
from bayescanvas.core.language import number, tr
from bayescanvas.core.problems import Note
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.model import Panel, Scene
from bayescanvas.scene.panels import MAX_PANELS, panel_settings, shown_panels, with_value, without_value
from bayescanvas.studies.compare import edits
from bayescanvas.studies.compare.text import DIGITS, listed_title
from bayescanvas_gui.export.formula_switch import FormulaSwitch
from bayescanvas_gui.panels.bound_controls import Binding, BoundCheckBox, BoundComboBox, TextBox
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import (
    Dialog,
    column,
    combo_box,
    icon_button,
    label,
    named,
    row,
    scroll_area,
    show_text,
)


class PanelEditor(Dialog):
    """Every change is an edit of the document at once, and so a step to undo."""

    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("Panels"), 680, 340)
        self._document = document
        self.list = named(QListWidget(), tr("Panels"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add = icon_button("mdi6.plus", tr("Add a copy of this panel"), self._add)
        self.remove = icon_button("mdi6.minus", tr("Remove this panel"), self._remove)
        self.up = icon_button("mdi6.arrow-up", tr("Move up"), partial(self._move, -1))
        self.down = icon_button("mdi6.arrow-down", tr("Move down"), partial(self._move, 1))
        counts = [(0, tr("Automatic")), *((n, str(n)) for n in range(1, MAX_PANELS + 1))]
        binding = Binding(
            document, tr("Columns"), lambda s: s.panels.columns, lambda s, n: edits.set_options(s, columns=n)
        )
        self.columns = BoundComboBox(binding, lambda _: counts)
        self._area, self.status = scroll_area(), label(wrap=True)
        self.status.hide()
        buttons = QDialogButtonBox()
        close = buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        close.setAutoDefault(False)
        buttons.rejected.connect(self.reject)
        lists = row(self.list, self._area)
        lists.setStretch(0, 2)
        lists.setStretch(1, 3)
        foot = row(self.add, self.remove, self.up, self.down, 16, label(binding.name), self.columns, buttons)
        foot.setStretchFactor(buttons, 1)
        column(self, 8, 10, [lists, self.status, foot])
        self._shape: object = None
        self.list.currentRowChanged.connect(self._refresh)
        document.message_posted.connect(self._show_problem)
        document.replaced.connect(self.reject)
        document.watch(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        panels = shown_panels(scene)
        index = min(max(self.list.currentRow(), 0), len(panels) - 1)
        with QSignalBlocker(self.list):
            while self.list.count() > len(panels):
                self.list.takeItem(len(panels))
            self.list.addItems([""] * (len(panels) - self.list.count()))
            for place, panel in enumerate(panels):
                self.list.item(place).setText(panel.title or listed_title(scene, panel))
            self.list.setCurrentRow(index)
        self.add.setEnabled(len(panels) < MAX_PANELS)
        self.remove.setEnabled(len(panels) > 1)
        self.up.setEnabled(index > 0)
        self.down.setEnabled(index < len(panels) - 1)
        self.status.hide()
        settings = panel_settings(scene, panels[index])
        shape = index, settings.name, tuple(METHODS[settings.name].own_settings(settings))
        if shape != self._shape:
            self._shape, self.form = shape, PanelForm(self._document, index)
            # Later, because one of its controls may be what is making this change.
            if old := self._area.takeWidget():
                old.deleteLater()
            self._area.setWidget(self.form)

    def _show_problem(self, note: Note, is_error: bool) -> None:
        if is_error:
            show_text(self.status, str(note))

    def _splice(self, start: int, stop: int, new: list[Panel], chosen: int) -> None:
        if self._document.edit(tr("Panels"), edits.splice_panels, start, stop, *new):
            self.list.setCurrentRow(min(chosen, self.list.count() - 1))

    def _chosen(self) -> tuple[int, tuple[Panel, ...]]:
        # Leaving a box enters what was typed in it, which must come first.
        self.list.setFocus()
        return self.list.currentRow(), shown_panels(self._document.scene)

    def _add(self) -> None:
        index, panels = self._chosen()
        self._splice(index + 1, index + 1, [replace(panels[index], title="")], index + 1)

    def _remove(self) -> None:
        index, _ = self._chosen()
        self._splice(index, index + 1, [], index)

    def _move(self, step: int) -> None:
        index, panels = self._chosen()
        first = min(index, index + step)
        self._splice(first, first + 2, [panels[first + 1], panels[first]], index + step)


class PanelForm(QWidget):
    """One panel's fields. A box that is left empty follows the scene."""

    def __init__(self, document: Document, index: int) -> None:
        super().__init__()
        self._document, self._index = document, index
        self._layout = QFormLayout(self)
        self._layout.setContentsMargins(4, 0, 0, 0)
        scene = document.scene
        panel = shown_panels(scene)[index]
        settings = panel_settings(scene, panel)
        method = METHODS[settings.name]
        self.title = TextBox(self._bind(tr("Title"), lambda _, p: p.title, lambda p, t: replace(p, title=t)))
        self.title.setPlaceholderText(tr("Automatic"))
        names = [("", tr("As in the scene")), *((name, str(each.title)) for name, each in METHODS.items())]
        binding = self._bind(tr("Method"), lambda _, p: p.method, edits.with_method)
        self.method = BoundComboBox(binding, lambda _: names)
        binding = self._bind(tr("Formula"), lambda _, p: p.formula, lambda p, on: replace(p, formula=on))
        self.formula = FormulaSwitch(binding)
        self._layout.addRow(label(tr("Title")), row(self.title, self.formula, spacing=2))
        self._add_rows(self.method)
        self.boxes: dict[str, TextBox] = {}
        for choice in method.choices:
            options = [(value, str(text)) for value, text in choice.options]
            binding = self._bind_setting(str(choice.label), choice.name)
            self._add_rows(BoundComboBox(binding, partial(lambda own, _: own, options)))
        for parameter in method.active_parameters(settings):
            value = getattr(scene.method, parameter.name)
            box = self.boxes[parameter.name] = self._number_box(
                str(parameter.label), partial(str, parameter.name)
            )
            box.setPlaceholderText(tr("Automatic") if value is None else number(value, DIGITS))
            self._add_rows(box)
        if method.standardizes:
            self._layout.addRow(
                "", BoundCheckBox(self._bind_setting(tr("Standardise the features"), "standardize"))
            )
        quantities = {key: each.title for key, each in loss_quantities(scene).items()}
        self.quantity = combo_box(tr("Cost or prior"), quantities, letters=12)
        own = (self.quantity.findData(key) for key, _ in panel.values if key in quantities)
        self.quantity.setCurrentIndex(next(own, 0))
        self.amount = self._number_box(tr("Its value"), self.quantity.currentData)
        self.amount.setPlaceholderText(tr("As in the scene"))
        self.quantity.currentIndexChanged.connect(self.amount.refresh)
        self._add_rows(self.quantity, self.amount)

    def _add_rows(self, *controls: QWidget) -> None:
        for control in controls:
            self._layout.addRow(label(control.accessibleName()), control)

    def _bind(
        self, name: str, read: Callable[[Scene, Panel], object], write: Callable[[Panel, Any], Panel]
    ) -> Binding:
        index = self._index

        def written(scene: Scene, value: object) -> Scene:
            return edits.splice_panels(scene, index, index + 1, write(shown_panels(scene)[index], value))

        return Binding(self._document, name, lambda scene: read(scene, shown_panels(scene)[index]), written)

    def _bind_setting(self, name: str, key: str) -> Binding:
        return self._bind(
            name,
            lambda scene, panel: getattr(panel_settings(scene, panel), key),
            lambda panel, value: with_value(panel, key, value),
        )

    def _number_box(self, name: str, key: Callable[[], str]) -> TextBox:
        def read(_: Scene, panel: Panel) -> str:
            value = dict(panel.values).get(key())
            return number(value, DIGITS) if isinstance(value, int | float) else ""

        def write(panel: Panel, text: str) -> Panel:
            return with_value(panel, key(), edits.parse_value(text)) if text else without_value(panel, key())

        return TextBox(self._bind(name, read, write))
