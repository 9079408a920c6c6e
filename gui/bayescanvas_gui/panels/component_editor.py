"""The numbers of one component of the active class's population."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene.edits import populations as population_edits
from bayescanvas.scene.model import Scene
from bayescanvas.theory.components import MAX_SKEW, MIN_SKEW, Component
from bayescanvas.views.viewport import with_changes_in_view
from bayescanvas_gui.panels.bound_controls import (
    Binding,
    BoundComboBox,
    NumberBox,
    NumberSlider,
    SliderRange,
    set_name,
)
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, label

_MOST_TOSSES_SLID = 60
_MOVING_EDITS = population_edits.set_mean, population_edits.set_covariance


class ComponentEditor(QWidget):
    """It shows the entries of the view's one or two features, however many the scene has."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.index = 0
        self._named: list[str] = []
        self.kind = BoundComboBox(self._field(tr("Kind"), "kind"), _kinds)
        weight = self._field(tr("Weight"), "weight", tr("A class's weights are divided by their sum."))
        tails = tr("The fewer, the heavier the tails. The covariance stays as it is.")
        sigma = tr("The σ of the log-normal along the first feature. Below 0, the long tail is on the left.")
        df, skew = self._field(tr("Degrees of freedom"), "df", tails), self._field(tr("Skew"), "skew", sigma)
        tosses = replace(self._field(tr("Tosses"), "tosses"), write=population_edits.set_tosses)
        self.weight = NumberSlider(weight, SliderRange(0.02, 5, log=True))
        self.df = NumberSlider(df, SliderRange(2.1, 50, log=True))
        self.skew = NumberSlider(replace(skew, write=self._set_skew), SliderRange(-MAX_SKEW, MAX_SKEW))
        self.heads = NumberSlider(self._field(tr("Chance of heads"), "heads"), SliderRange(0, 1))
        self.tosses = NumberSlider(tosses, SliderRange(1, _MOST_TOSSES_SLID, integer=True))
        self.mean = [NumberBox(self._mean(axis)) for axis in (0, 1)]
        self.covariance = [[NumberBox(self._covariance(row, col)) for col in (0, 1)] for row in (0, 1)]
        self._names = [label(muted=True), label(muted=True)]
        self._spread = label()
        self._others = label(
            tr("To reach the other features' entries, put them on the axes."), muted=True, wrap=True
        )
        self._moments = QWidget()
        sliders = self.df, self.skew, self.heads, self.tosses, self.weight
        self._titles = {slider: label(slider.box.accessibleName()) for slider in sliders}
        titled = [widget for slider, title in self._titles.items() for widget in (title, slider)]
        column(self, 3, items=[self.kind, *titled, self._moments, self._others])
        self._arrange_moments()
        self.show_component(0)

    def _arrange_moments(self) -> None:
        grid = QGridLayout(self._moments)
        grid.setSpacing(3)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(tr("Mean")), 1, 0)
        grid.addWidget(self._spread, 2, 0)
        for axis, name in enumerate(self._names):
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(name, 0, axis + 1)
        for row, boxes in enumerate((self.mean, *self.covariance), 1):
            for axis, box in enumerate(boxes):
                grid.addWidget(box, row, axis + 1)

    def show_component(self, index: int) -> None:
        """Of the active class. To be called after every change of the scene or of that class, too."""
        self.index, scene = index, self._document.scene
        if not scene.has_populations:
            return
        self.kind.refresh()
        for box in (*self.mean, *self.covariance[0], *self.covariance[1]):
            box.refresh()
        kind, features = self._component(scene).kind, _shown_features(scene)
        sliders = {
            self.df: kind == "t",
            self.skew: kind == "lognormal",
            self.heads: kind == "coin",
            self.tosses: kind == "coin",
            self.weight: len(scene.classes[self._document.active_class].population) > 1,
        }
        for slider, shown in sliders.items():
            slider.refresh()
            slider.setVisible(shown)
            self._titles[slider].setVisible(shown)
        self.kind.setVisible(kind != "coin")
        self._moments.setVisible(kind != "coin")
        self._spread.setText(tr("Covariance") if len(features) == 2 else tr("Variance"))
        for widget in (self._names[1], self.mean[1], self.covariance[0][1], *self.covariance[1]):
            widget.setVisible(len(features) == 2)
        self._others.setVisible(len(scene.features) > len(features))
        if self._named != (names := [scene.features[feature] for feature in features]):
            self._name_boxes(names)

    def _name_boxes(self, names: list[str]) -> None:
        self._named = names
        for row, name in enumerate(names):
            title, width = self._names[row], self.mean[row].sizeHint().width()
            title.setText(title.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, width))
            set_name(self.mean[row], tr("Mean of {name}", name=name))
            for box, other in zip(self.covariance[row], names, strict=False):
                set_name(box, tr("Covariance of {first} and {second}", first=name, second=other))
            set_name(self.covariance[row][row], tr("Variance of {name}", name=name))

    def _component(self, scene: Scene) -> Component:
        return scene.classes[self._document.active_class].population[self.index]

    def _edit(self, edit: Callable[..., Scene], scene: Scene, *arguments: Any, **fields: Any) -> Scene:
        """A box can lose the focus, and so write, just after its component has gone."""
        active = self._document.active_class
        there = self.index < len(scene.classes[active].population)
        changed = edit(scene, active, self.index, *arguments, **fields) if there else scene
        return with_changes_in_view(scene, changed) if edit in _MOVING_EDITS else changed

    def _field(self, name: str, field: str, purpose: str = "") -> Binding:
        change = partial(self._edit, population_edits.change_component)
        return Binding(
            self._document,
            name,
            lambda scene: getattr(self._component(scene), field),
            lambda scene, value: change(scene, **{field: value}),
            purpose,
        )

    def _set_skew(self, scene: Scene, skew: float) -> Scene:
        # The slider passes through 0, where a log-normal has no shape.
        skew = math.copysign(max(abs(skew), MIN_SKEW), skew)
        return self._edit(population_edits.change_component, scene, skew=skew)

    def _mean(self, axis: int) -> Binding:
        return Binding(
            self._document,
            tr("Mean"),
            lambda scene: self._component(scene).mean[scene.view.axes[axis]],
            lambda scene, value: self._edit(
                population_edits.set_mean, scene, [scene.view.axes[axis]], [value]
            ),
        )

    def _covariance(self, row: int, col: int) -> Binding:
        return Binding(
            self._document,
            tr("Covariance"),
            lambda scene: self._component(scene).covariance[scene.view.axes[row]][scene.view.axes[col]],
            lambda scene, value: self._edit(
                population_edits.set_covariance, scene, scene.view.axes[row], scene.view.axes[col], value
            ),
        )


def _shown_features(scene: Scene) -> tuple[int, ...]:
    return scene.view.axes[: 1 if scene.view.kind == "line" or len(scene.features) == 1 else 2]


def _kinds(scene: Scene) -> list[tuple[object, str]]:
    return [
        ("normal", tr("Normal")),
        ("t", tr("Student t")),
        ("uniform", tr("Uniform")),
        ("lognormal", tr("Skewed (log-normal)")),
    ]
