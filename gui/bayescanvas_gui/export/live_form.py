"""The export dialog's controls for a live figure."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from bayescanvas.analysis.quantities import SweepQuantity
from bayescanvas.core.language import number, tr
from bayescanvas.scene.model import Scene
from bayescanvas.slides.live.options import (
    LiveOptions,
    disclosure,
    left_out_notes,
    parse_values,
    settings_of,
    suggested_values,
)
from bayescanvas_gui.widgets.plain import column, combo_box, label, named


class LiveForm(QWidget):
    changed = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        about = tr("A web page in one file, with sliders for the costs and priors. It needs no network.")
        self.setting = combo_box(tr("Slider for a setting"), letters=8)
        self.setting.addItem(tr("No slider for a setting"))
        self.values = named(QLineEdit(), tr("The slider's values"))
        self.disclosure = label(" ".join([disclosure(scene), *map(str, left_out_notes(scene))]), wrap=True)
        column(
            self, 6, items=[label(about, muted=True, wrap=True), self.setting, self.values, self.disclosure]
        )
        self.setting.setVisible(bool(settings_of(scene)))
        self.values.hide()
        self.setting.currentIndexChanged.connect(self._suggest_values)
        self.values.textEdited.connect(self.changed)

    def offer(self, quantities: dict[str, SweepQuantity]) -> None:
        for each in settings_of(self._scene):
            if each.name in quantities:
                self.setting.addItem(tr("Slider: {setting}", setting=each.label), quantities[each.name])

    def options(self) -> LiveOptions:
        """Raises a Problem for a value that is no number."""
        chosen = self.setting.currentData()
        return LiveOptions(chosen.key, parse_values(self.values.text())) if chosen else LiveOptions()

    def _suggest_values(self) -> None:
        if chosen := self.setting.currentData():
            self.values.setText("; ".join(number(each, 9) for each in suggested_values(self._scene, chosen)))
        self.values.setVisible(bool(chosen))
        self.changed.emit()
