"""The method, what it assumes, and its own settings."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from bayescanvas.analysis.bandwidth import BandwidthRange, bandwidth_range
from bayescanvas.core.language import tr
from bayescanvas.methods.base import Settings
from bayescanvas.methods.registry import METHODS, Parameter
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.panels.bound_controls import (
    Binding,
    BoundCheckBox,
    BoundComboBox,
    NumberSlider,
    SliderRange,
)
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, heading, label, text_button, tip


def _setting(document: Document, name: str, field: str) -> Binding:
    return Binding(
        document,
        name,
        lambda scene: getattr(scene.method, field),
        lambda scene, value: edits.set_method(scene, **{field: value}),
    )


class MethodPanel(QWidget):
    best_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown: object = None
        titles = [(name, str(method.title)) for name, method in METHODS.items()]
        self.picker = BoundComboBox(_setting(document, tr("Method"), "name"), lambda _scene: titles)
        self._assumes = label(muted=True, wrap=True)
        self.standardize = BoundCheckBox(_setting(document, tr("Standardise the features"), "standardize"))
        self.standardize.setToolTip(
            tip(tr("Divide each feature by its standard deviation, so that units do not matter."))
        )
        self.rows: dict[str, _SettingRow] = {}
        self._layout = column(self)
        for widget in (heading(tr("Method")), self.picker, self._assumes, self.standardize):
            self._layout.addWidget(widget)
        document.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        scene = self._document.scene
        if self._shown == (shown := (scene.method.name, scene.view.kind)):
            return
        self._shown, method = shown, METHODS[scene.method.name]
        self._assumes.setText(str(method.assumes))
        self.standardize.setVisible(method.standardizes or scene.view.kind == "principal")
        for parameter in method.parameters:
            if parameter.name not in self.rows:
                make = _BandwidthRow if parameter.name == "bandwidth" else _SettingRow
                row = self.rows[parameter.name] = make(self._document, parameter)
                row.best.clicked.connect(self.best_wanted)
                self._layout.insertWidget(self._layout.indexOf(self.standardize), row)
                QWidget.setTabOrder(self.picker, row.best)
                QWidget.setTabOrder(row.best, row.value.slider)
                QWidget.setTabOrder(row.value.slider, row.value.box)
        for name, row in self.rows.items():
            row.setVisible(any(parameter.name == name for parameter in method.parameters))


class _SettingRow(QWidget):
    def __init__(self, document: Document, parameter: Parameter) -> None:
        super().__init__()
        self._document = document
        self.value = NumberSlider(
            self._binding(parameter),
            SliderRange(parameter.low, parameter.high, parameter.log, parameter.integer),
        )
        self.best = text_button(tr("Best"))
        self.best.setToolTip(tip(tr("Choose the value with the least left-out ECM under your costs.")))
        self._top = QHBoxLayout()
        self._top.addWidget(label(str(parameter.label)), 1)
        if parameter.zero_label:
            name, default = parameter.name, getattr(Settings(), parameter.name)
            self.zero = BoundCheckBox(
                Binding(
                    document,
                    str(parameter.zero_label),
                    lambda scene: getattr(scene.method, name) == 0,
                    lambda scene, on: edits.set_method(scene, **{name: 0.0 if on else default}),
                )
            )
            self._top.addWidget(self.zero)
        self._top.addWidget(self.best)
        layout = column(self, 2)
        layout.addLayout(self._top)
        layout.addWidget(self.value)

    def _binding(self, parameter: Parameter) -> Binding:
        return _setting(self._document, str(parameter.label), parameter.name)


class _BandwidthRow(_SettingRow):
    """Its automatic value and its slider's range depend on the data, so they come from a worker."""

    _guide: BandwidthRange | None = None

    def __init__(self, document: Document, parameter: Parameter) -> None:
        super().__init__(document, parameter)
        self.automatic = BoundCheckBox(
            Binding(
                document,
                tr("Auto"),
                lambda scene: scene.method.bandwidth is None,
                lambda scene, on: edits.set_method(
                    scene, bandwidth=None if on else self._in_use(scene) or 1.0
                ),
            )
        )
        self._top.insertWidget(1, self.automatic)
        self._runner = JobRunner(self, grace_period=0.5, spacing=0.2)
        self._runner.result.connect(self._on_guide)
        document.changed.connect(self._request)
        self._request()

    def _binding(self, parameter: Parameter) -> Binding:
        plain = super()._binding(parameter)
        return Binding(plain.document, plain.name, self._in_use, plain.write)

    def _in_use(self, scene: Scene) -> float | None:
        return scene.method.bandwidth or (self._guide.automatic if self._guide else None)

    def _request(self) -> None:
        scene = self._document.scene
        if scene.method.name == "kde":
            self._runner.submit(lambda: [bandwidth_range(scene)])

    def _on_guide(self, guide: BandwidthRange | None) -> None:
        self._guide = guide
        if guide:
            self.value.set_span(SliderRange(guide.low, guide.high, log=True))
        self.value.refresh()
