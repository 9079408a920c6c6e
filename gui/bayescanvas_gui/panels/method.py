"""The method, what it assumes, and its own settings."""

from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from bayescanvas.analysis.automatic import AutomaticRange, automatic_range
from bayescanvas.core.language import tr
from bayescanvas.methods.base import Settings
from bayescanvas.methods.entry import Choice, Parameter
from bayescanvas.methods.registry import METHODS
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
        self.choices: dict[str, _ChoiceRow] = {}
        self._layout = column(self)
        for widget in (heading(tr("Method")), self.picker, self._assumes, self.standardize):
            self._layout.addWidget(widget)
        document.watch(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        method = METHODS[scene.method.name]
        own = tuple(method.own_settings(scene.method))
        if self._shown == (shown := (method.name, own, scene.view.kind)):
            return
        self._shown = shown
        self._assumes.setText(str(method.assumes))
        self.standardize.setVisible(method.standardizes or scene.view.kind == "principal")
        for choice in method.choices:
            if choice.name not in self.choices:
                self.choices[choice.name] = _ChoiceRow(self._document, choice)
                self._layout.insertWidget(self._layout.indexOf(self.standardize), self.choices[choice.name])
        for parameter in method.parameters:
            if parameter.name not in self.rows:
                make = _AutomaticRow if parameter.automatic else _SettingRow
                row = self.rows[parameter.name] = make(self._document, parameter)
                row.best.clicked.connect(self.best_wanted)
                self._layout.insertWidget(self._layout.indexOf(self.standardize), row)
        for name, widget in (*self.choices.items(), *self.rows.items()):
            widget.setVisible(name in own)
        order: list[QWidget] = [self.picker, *(self.choices[choice.name].picker for choice in method.choices)]
        for index, parameter in enumerate(method.active_parameters(scene.method)):
            row = self.rows[parameter.name]
            # Only the first parameter is tuned.
            row.best.setVisible(index == 0)
            order += [row.best, row.value.slider, row.value.box]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)


class _ChoiceRow(QWidget):
    def __init__(self, document: Document, choice: Choice) -> None:
        super().__init__()
        options = [(value, str(words)) for value, words in choice.options]
        self.picker = BoundComboBox(
            _setting(document, str(choice.label), choice.name), lambda _scene: options
        )
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(label(str(choice.label)))
        layout.addWidget(self.picker, 1)


class _SettingRow(QWidget):
    def __init__(self, document: Document, parameter: Parameter) -> None:
        super().__init__()
        self._document, self._parameter = document, parameter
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


class _AutomaticRow(_SettingRow):
    """Its automatic value and its slider's range depend on the data, so they come from a worker."""

    _guide: AutomaticRange | None = None

    def __init__(self, document: Document, parameter: Parameter) -> None:
        super().__init__(document, parameter)
        name = parameter.name
        self.automatic = BoundCheckBox(
            Binding(
                document,
                tr("Auto"),
                lambda scene: getattr(scene.method, name) is None,
                lambda scene, on: edits.set_method(
                    scene, **{name: None if on else self._in_use(scene) or 1.0}
                ),
            )
        )
        self._top.insertWidget(1, self.automatic)
        self._runner = JobRunner(self, grace_period=0.5, spacing=0.2)
        self._runner.result.connect(self._on_guide)
        document.watch(self._request)

    def _binding(self, parameter: Parameter) -> Binding:
        plain = super()._binding(parameter)
        return Binding(plain.document, plain.name, self._in_use, plain.write)

    def _in_use(self, scene: Scene) -> float | None:
        typed: float | None = getattr(scene.method, self._parameter.name)
        return typed or (self._guide.automatic if self._guide else None)

    def _request(self) -> None:
        scene, parameter = self._document.scene, self._parameter
        if parameter in METHODS[scene.method.name].parameters:
            self._runner.submit(lambda: [automatic_range(scene, parameter)])

    def _on_guide(self, guide: AutomaticRange | None) -> None:
        self._guide = guide
        if guide:
            self.value.set_span(SliderRange(guide.low, guide.high, log=True))
        self.value.refresh()
