"""The box in which the probe's item is typed."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import number, tr
from bayescanvas.core.typed_numbers import typed_text
from bayescanvas.studies.rule.edits import type_item, typed_item
from bayescanvas_gui.panels.bound_controls import Binding, TextBox
from bayescanvas_gui.state.document import Document

# A dragged probe's value is longer than this, and is rounded.
_LONGEST_TYPED = 12
_MOST_LETTERS = 50


class ProbeBox(TextBox):
    def __init__(self, document: Document) -> None:
        purpose = tr("Type the item's values, with spaces between them, to put the probe there.")
        super().__init__(Binding(document, tr("Probe"), typed_item, type_item, purpose))
        self.setPlaceholderText(tr("Type an item"))
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * 10))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        """It grows with the item, since a value with its end cut off would read as another."""
        usual = super().sizeHint()
        return usual.expandedTo(
            QSize(self.fontMetrics().horizontalAdvance(self.text()[:_MOST_LETTERS] + "00"), 0)
        )

    def _text_of(self, value: Floats | None) -> str:
        texts = [] if value is None else [(typed_text(each), each) for each in value.tolist()]
        return "; ".join(text if len(text) <= _LONGEST_TYPED else number(each, 4) for text, each in texts)
