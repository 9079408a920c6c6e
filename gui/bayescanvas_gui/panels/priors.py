"""The priors: from the data, equal, or typed and dragged."""

from PySide6.QtWidgets import QLabel, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas_gui.panels.bound_controls import Binding, BoundComboBox, NumberSlider, SliderRange, set_name
from bayescanvas_gui.panels.classes import ClassRows
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, row
from bayescanvas_gui.widgets.theme import marker_icon


class PriorsPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.mode = BoundComboBox(
            Binding(document, tr("Priors"), lambda scene: scene.priors, edits.set_prior_mode), _modes
        )
        self.rows = ClassRows(document, _PriorRow)
        column(self, items=[row(heading(tr("Priors")), 8, self.mode, stretch=2), self.rows])


def _modes(scene: Scene) -> list[tuple[object, str]]:
    from_data = tr("Estimated from the sample") if scene.has_populations else tr("From the data")
    return [("data", from_data), ("equal", tr("Equal")), ("typed", tr("Typed"))]


class _PriorRow(QWidget):
    def __init__(self, document: Document, index: int) -> None:
        super().__init__()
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
        row(4, self._marker, self.prior, stretch=2, owner=self)

    def show_class(self, name: str, colour: str, marker: str) -> None:
        self._marker.setPixmap(marker_icon(colour, marker).pixmap(self.fontMetrics().height() + 2))
        for control in (self, self.prior.slider, self.prior.box):
            set_name(control, tr("Prior of {name}", name=name))
