"""The active class's population: the list of its components, and the numbers of the one that is shown."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from bayescanvas.core.language import fixed, tr
from bayescanvas.scene.checks import MAX_COMPONENTS
from bayescanvas.scene.edits import populations as population_edits
from bayescanvas.scene.model import Scene
from bayescanvas.theory.components import MAX_SKEW, MIN_SKEW, Component
from bayescanvas.theory.populations import mixture_weights
from bayescanvas.views.viewport import with_changes_in_view
from bayescanvas_gui.panels.bound_controls import (
    Binding,
    BoundCheckBox,
    BoundComboBox,
    NumberBox,
    NumberSlider,
    PanelComboBox,
    SliderRange,
    set_name,
)
from bayescanvas_gui.panels.classes import class_looks
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, elided, icon_button, label, row, set_visible
from bayescanvas_gui.widgets.theme import marker_icon

_MOST_TOSSES_SLID = 60
_MOVING_EDITS = population_edits.set_mean, population_edits.set_covariance


class MixtureEditor(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown: tuple[int, tuple[Component, ...]] = (0, ())
        self._looks: object = None
        self.classes, self.components = PanelComboBox(tr("Class")), PanelComboBox(tr("Component"))
        self.classes.activated.connect(document.set_active_class)
        self.add = icon_button("mdi6.plus", tr("Add a component"), self._add)
        self.remove = icon_button("mdi6.close", tr("Remove the component"), self._remove)
        self.component = ComponentEditor(document)
        self.components.activated.connect(self.component.show_component)
        self.tie = self._switch(
            tr("Equal covariances"), tr("All components of all classes share one covariance.")
        )
        self.mirror = self._switch(
            tr("Loaded equally either way"), tr("One coin's chance of heads is the other's chance of tails.")
        )
        chooser = row(self.components, self.add, self.remove, stretch=0, spacing=2)
        column(self, items=[self.classes, chooser, self.component, self.tie, self.mirror])
        document.watch(self._refresh, document.active_class_changed)

    def _switch(self, name: str, purpose: str) -> BoundCheckBox:
        tie = population_edits.tie_covariances
        return BoundCheckBox(
            Binding(self._document, name, lambda scene: scene.tied_covariances, tie, purpose)
        )

    def _refresh(self) -> None:
        scene, active = self._document.scene, self._document.active_class
        if not scene.has_populations:
            return
        if self._looks != (looks := class_looks(scene)):
            self._looks = looks
            self.classes.clear()
            for name, colour, marker in looks:
                self.classes.addItem(marker_icon(colour, marker), name)
        self.classes.setCurrentIndex(active)
        mixture = scene.classes[active].population
        index = self._index_to_show(active, mixture)
        self._shown = active, mixture
        self.components.set_texts(_titles(mixture))
        self.components.setCurrentIndex(index)
        self.component.show_component(index)
        one_coin = population_edits.is_one_coin(scene)
        set_visible(not one_coin, self.components, self.add, self.remove)
        self.add.setEnabled(len(mixture) < MAX_COMPONENTS)
        self.remove.setEnabled(len(mixture) > 1)
        self.tie.setVisible(not population_edits.is_coin(scene))
        self.mirror.setVisible(one_coin)

    def _index_to_show(self, active: int, mixture: tuple[Component, ...]) -> int:
        """The component that has just changed, if only one has, so that the numbers follow a drag."""
        label, before = self._shown
        changed = [index for index, part in enumerate(mixture) if (part,) != before[index : index + 1]]
        if label == active and len(changed) == 1 and len(mixture) >= len(before):
            return changed[0]
        return min(self.component.index, len(mixture) - 1)

    def _add(self) -> None:
        active = self._document.active_class
        self._document.edit(
            tr("Add a component"),
            lambda scene: with_changes_in_view(scene, population_edits.add_component(scene, active)),
        )

    def _remove(self) -> None:
        active, index = self._document.active_class, self.component.index
        self._document.edit(tr("Remove the component"), population_edits.remove_component, active, index)


def _titles(mixture: tuple[Component, ...]) -> list[str]:
    if len(mixture) == 1:
        return [tr("One component")]
    return [
        tr("Component {number}: {share}%", number=number, share=fixed(100 * share, 0))
        for number, share in enumerate(mixture_weights(mixture), 1)
    ]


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
        self.covariance = [[NumberBox(self._covariance(line, col)) for col in (0, 1)] for line in (0, 1)]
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
        for line, boxes in enumerate((self.mean, *self.covariance), 1):
            for axis, box in enumerate(boxes):
                grid.addWidget(box, line, axis + 1)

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
            set_visible(shown, slider, self._titles[slider])
        set_visible(kind != "coin", self.kind, self._moments)
        self._spread.setText(tr("Covariance") if len(features) == 2 else tr("Variance"))
        second = self._names[1], self.mean[1], self.covariance[0][1], *self.covariance[1]
        set_visible(len(features) == 2, *second)
        self._others.setVisible(len(scene.features) > len(features))
        if self._named != (names := [scene.features[feature] for feature in features]):
            self._name_boxes(names)

    def _name_boxes(self, names: list[str]) -> None:
        self._named = names
        for line, name in enumerate(names):
            title, width = self._names[line], self.mean[line].sizeHint().width()
            title.setText(elided(name, title.fontMetrics(), width))
            set_name(self.mean[line], tr("Mean of {name}", name=name))
            for box, other in zip(self.covariance[line], names, strict=False):
                set_name(box, tr("Covariance of {first} and {second}", first=name, second=other))
            set_name(self.covariance[line][line], tr("Variance of {name}", name=name))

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

    def _covariance(self, line: int, col: int) -> Binding:
        return Binding(
            self._document,
            tr("Covariance"),
            lambda scene: self._component(scene).covariance[scene.view.axes[line]][scene.view.axes[col]],
            lambda scene, value: self._edit(
                population_edits.set_covariance, scene, scene.view.axes[line], scene.view.axes[col], value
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
