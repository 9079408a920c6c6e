"""The method, what it assumes, and its own settings."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bayescanvas.analysis.automatic import AutomaticRange, automatic_range
from bayescanvas.core.language import tr
from bayescanvas.methods.base import Settings
from bayescanvas.methods.entry import ChoiceParameter, Parameter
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
from bayescanvas_gui.widgets.plain import column, heading, label, row, text_button, tip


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
        self._layout = column(
            self, items=[heading(tr("Method")), self.picker, self._assumes, self.standardize]
        )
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
                setting = self.rows[parameter.name] = make(self._document, parameter)
                setting.best.clicked.connect(self.best_wanted)
                self._layout.insertWidget(self._layout.indexOf(self.standardize), setting)
        for name, widget in (*self.choices.items(), *self.rows.items()):
            widget.setVisible(name in own)
        order: list[QWidget] = [self.picker, *(self.choices[choice.name].picker for choice in method.choices)]
        for index, parameter in enumerate(method.active_parameters(scene.method)):
            setting = self.rows[parameter.name]
            # Only the first parameter is tuned.
            setting.best.setVisible(index == 0)
            order += [setting.best, setting.value.slider, setting.value.box]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)


class _ChoiceRow(QWidget):
    def __init__(self, document: Document, choice: ChoiceParameter) -> None:
        super().__init__()
        options = [(value, str(words)) for value, words in choice.options]
        self.picker = BoundComboBox(
            _setting(document, str(choice.label), choice.name), lambda _scene: options
        )
        row(label(str(choice.label)), self.picker, stretch=1, owner=self)


class _SettingRow(QWidget):
    def __init__(self, document: Document, parameter: Parameter) -> None:
        super().__init__()
        self._document, self._parameter = document, parameter
        binding = replace(_setting(document, str(parameter.label), parameter.name), read=self._in_use)
        span = SliderRange(parameter.low, parameter.high, parameter.log, parameter.integer)
        self.value = NumberSlider(binding, span)
        self.best = text_button(tr("Best"))
        self.best.setToolTip(tip(tr("Choose the value with the least left-out ECM under your costs.")))
        self._top = row(label(str(parameter.label)), self.best, stretch=0)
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
            self._top.insertWidget(1, self.zero)
        column(self, 2, items=[self._top, self.value])

    def _in_use(self, scene: Scene) -> float | None:
        value: float | None = getattr(scene.method, self._parameter.name)
        return value


class _AutomaticRow(_SettingRow):
    """Its automatic value and its slider's range depend on the data, so they come from a worker."""

    _range: AutomaticRange | None = None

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
        self._runner.result.connect(self._on_range)
        document.watch(self._request)

    def _in_use(self, scene: Scene) -> float | None:
        return super()._in_use(scene) or (self._range.automatic if self._range else None)

    def _request(self) -> None:
        scene, parameter = self._document.scene, self._parameter
        if parameter in METHODS[scene.method.name].parameters:
            self._runner.submit(lambda: [automatic_range(scene, parameter)])

    def _on_range(self, found: AutomaticRange | None) -> None:
        self._range = found
        if found:
            self.value.set_span(SliderRange(found.low, found.high, log=True))
        self.value.refresh()
