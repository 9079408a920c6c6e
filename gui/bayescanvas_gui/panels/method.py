"""The method, what it assumes, and its own settings."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter
from typing import Any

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
from bayescanvas_gui.widgets.plain import column, heading, label, row, text_button


def _setting(document: Document, name: str, field: str, purpose: str = "") -> Binding:
    def write(scene: Scene, value: Any) -> Scene:
        return edits.set_method(scene, **{field: value})

    return Binding(document, name, attrgetter(f"method.{field}"), write, purpose)


def _special_value(setting: Binding, name: str, value: object, other: Callable[[Scene], object]) -> QWidget:
    """Ticked while the setting has that value. Unticking it gives the `other` one."""

    def write(scene: Scene, on: bool) -> Scene:
        return setting.write(scene, value if on else other(scene))

    return BoundCheckBox(Binding(setting.document, name, lambda scene: setting.read(scene) == value, write))


class MethodPanel(QWidget):
    def __init__(self, document: Document, choose_best: Callable[[], object]) -> None:
        super().__init__()
        self._document, self._choose_best = document, choose_best
        self._shown: object = None
        titles = [(name, str(method.title)) for name, method in METHODS.items()]
        self.picker = BoundComboBox(_setting(document, tr("Method"), "name"), lambda _scene: titles)
        self._assumes = label(muted=True, wrap=True)
        purpose = tr("Divide each feature by its standard deviation, so that units do not matter.")
        standardize = _setting(document, tr("Standardise the features"), "standardize", purpose)
        self.standardize = BoundCheckBox(standardize)
        self.rows: dict[str, _SettingRow] = {}
        self.choices: dict[str, _ChoiceRow] = {}
        self._layout = column(
            self, items=[heading(tr("Method")), self.picker, self._assumes, self.standardize]
        )
        document.watch(self._refresh, values=False)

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
                setting = self.rows[parameter.name] = _SettingRow(
                    self._document, parameter, self._choose_best
                )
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
    """An automatic value and its slider's range depend on the data, so they come from a worker."""

    def __init__(self, document: Document, parameter: Parameter, choose_best: Callable[[], object]) -> None:
        super().__init__()
        self._document, self._parameter = document, parameter
        self._range: AutomaticRange | None = None
        setting = _setting(document, str(parameter.label), parameter.name)
        span = SliderRange(parameter.low, parameter.high, parameter.log, parameter.integer)
        self.value = NumberSlider(replace(setting, read=self._in_use), span)
        purpose = tr("Choose the value with the least left-out ECM under your costs.")
        self.best = text_button(tr("Best"), purpose, choose_best)
        top = row(label(str(parameter.label)), self.best, stretch=0)
        column(self, 2, items=[top, self.value])
        if parameter.zero_label:
            default = getattr(Settings(), parameter.name)
            self.zero = _special_value(setting, str(parameter.zero_label), 0.0, lambda _scene: default)
            top.insertWidget(1, self.zero)
        if parameter.automatic:
            self.automatic = _special_value(setting, tr("Auto"), None, lambda now: self._in_use(now) or 1.0)
            top.insertWidget(1, self.automatic)
            self._runner = JobRunner(self, self._on_range, grace_period=0.5, spacing=0.2)
            document.watch(self._request)

    def _in_use(self, scene: Scene) -> float | None:
        value: float | None = getattr(scene.method, self._parameter.name)
        return self._range.automatic if value is None and self._range else value

    def _request(self) -> None:
        scene, parameter = self._document.scene, self._parameter
        if parameter in METHODS[scene.method.name].parameters:
            self._runner.submit(lambda: [automatic_range(scene, parameter)])

    def _on_range(self, found: AutomaticRange | None) -> None:
        self._range = found
        if found:
            self.value.set_span(SliderRange(found.low, found.high, log=True))
        self.value.refresh()
