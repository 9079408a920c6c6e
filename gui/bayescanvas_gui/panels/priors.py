"""The priors: from the data, equal, or typed and dragged."""

from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas_gui.panels.bound_controls import Binding, BoundComboBox, NumberSlider, SliderRange
from bayescanvas_gui.panels.class_rows import ClassRows
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, tip
from bayescanvas_gui.widgets.theme import marker_icon


class PriorsPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.mode = BoundComboBox(
            Binding(document, tr("Priors"), lambda scene: scene.priors, edits.set_prior_mode), _modes
        )
        top = QHBoxLayout()
        top.addWidget(heading(tr("Priors")))
        top.addSpacing(8)
        top.addWidget(self.mode, 1)
        self.rows = ClassRows(document, _PriorRow)
        layout = column(self)
        layout.addLayout(top)
        layout.addWidget(self.rows)


def _modes(scene: Scene) -> list[tuple[object, str]]:
    from_data = tr("Estimated from the sample") if scene.has_populations else tr("From the data")
    return [("data", from_data), ("equal", tr("Equal")), ("typed", tr("Typed"))]


class _PriorRow(QWidget):
    def __init__(self, document: Document, index: int) -> None:
        super().__init__()
        self._document, self._index = document, index
        self._look: object = None
        self._marker = QLabel()
        self.prior = NumberSlider(
            Binding(
                document,
                tr("Prior"),
                lambda scene: edits.shown_priors(scene)[index],
                lambda scene, prior: edits.set_prior(scene, index, prior),
            ),
            SliderRange(0, 1),
            write_typed=lambda scene, prior: edits.type_prior(scene, index, prior),
        )
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 0, 0, 0)
        layout.addWidget(self._marker)
        layout.addWidget(self.prior, 1)
        document.watch(self._refresh)

    def _refresh(self) -> None:
        for entry in self._document.scene.classes[self._index : self._index + 1]:
            if self._look != (look := (entry.name, entry.colour, entry.marker)):
                self._look = look
                self._marker.setPixmap(
                    marker_icon(entry.colour, entry.marker).pixmap(self.fontMetrics().height() + 2)
                )
                name = tr("Prior of {name}", name=entry.name)
                self.setToolTip(tip(name))
                self.prior.slider.setAccessibleName(name)
                self.prior.box.setAccessibleName(name)
