"""The active class's population: which component is shown, and adding, removing and tying them."""

from PySide6.QtWidgets import QWidget

from bayescanvas.core.language import fixed, tr
from bayescanvas.scene.checks import MAX_COMPONENTS
from bayescanvas.scene.edits import populations as population_edits
from bayescanvas.theory.components import Component
from bayescanvas.theory.populations import mixture_weights
from bayescanvas.views.viewport import with_changes_in_view
from bayescanvas_gui.panels.bound_controls import Binding, BoundCheckBox, PanelComboBox
from bayescanvas_gui.panels.classes import class_looks
from bayescanvas_gui.panels.component_editor import ComponentEditor
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, icon_button, row
from bayescanvas_gui.widgets.theme import marker_icon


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
        document.watch(self._refresh)
        document.active_class_changed.connect(self._refresh)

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
        for widget in (self.components, self.add, self.remove):
            widget.setVisible(not one_coin)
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
