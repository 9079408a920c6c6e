"""The button that turns a title, axis label or legend entry into a formula."""

from PySide6.QtWidgets import QToolButton

from bayescanvas.core.language import tr
from bayescanvas.scene.edits import set_formula, set_legend_formula
from bayescanvas.scene.model import WordingField
from bayescanvas_gui.panels.bound_controls import Binding
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import named
from bayescanvas_gui.widgets.theme import icon


class FormulaSwitch(QToolButton):
    def __init__(self, binding: Binding) -> None:
        super().__init__(autoRaise=True)
        self._binding = binding
        purpose = tr(
            "Set this as a formula, typed in LaTeX. To mix in words, put the formula between $ signs."
        )
        named(self, binding.name, purpose)
        self.setIcon(icon("mdi6.function-variant"))
        self.setCheckable(True)
        self.clicked.connect(self._on_clicked)
        binding.document.watch(self._refresh)

    def _on_clicked(self, on: bool) -> None:
        self._binding.set(on)

    def _refresh(self) -> None:
        self._binding.show(self.setChecked)


def field_switch(document: Document, field: WordingField) -> FormulaSwitch:
    return FormulaSwitch(
        Binding(
            document,
            tr("Formula"),
            lambda scene: field in scene.wording.formulas,
            lambda scene, on: set_formula(scene, field, on),
        )
    )


def legend_switch(document: Document, entry: str) -> FormulaSwitch:
    return FormulaSwitch(
        Binding(
            document,
            tr("Formula"),
            lambda scene: entry in scene.wording.legend_formulas,
            lambda scene, on: set_legend_formula(scene, entry, on),
        )
    )
