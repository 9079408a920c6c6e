"""The cost matrix and the priors, each with its sliders."""

from collections.abc import Callable
from functools import lru_cache, partial

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget

from bayescanvas.core.language import number, tr
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas_gui.panels.bound_controls import Binding, BoundComboBox, NumberSlider, SliderRange, set_name
from bayescanvas_gui.panels.classes import ClassRows, class_looks
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.class_matrix import ClassMatrix, MatrixCell
from bayescanvas_gui.widgets.plain import breakable, column, heading, label, row
from bayescanvas_gui.widgets.theme import marker_icon

_FEW_CLASSES = 4
_KEPT_CELLS = 256


def class_headings(scene: Scene) -> list[tuple[str, QIcon]]:
    return [(entry.name, marker_icon(entry.colour, entry.marker)) for entry in scene.classes]


def matrix_heading(title: str) -> QBoxLayout:
    return row(heading(title), label(tr("true ↓  assigned →"), muted=True), stretch=0)


class CostsPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._cell = (0, 1)
        self._shown: object = None
        # A drag changes one cell, and every cell in sight is compared.
        self._cost_cell = lru_cache(_KEPT_CELLS)(_cost_cell)
        self.matrix = ClassMatrix(tr("Costs"), editable=True)
        self.matrix.edited.connect(self._on_typed)
        self.matrix.selectionModel().currentChanged.connect(self._on_cell_chosen)
        self._meaning = label(muted=True, wrap=True)
        self.slider = NumberSlider(
            Binding(document, tr("Cost"), self._read, self._write), SliderRange(0.01, 100, log=True)
        )
        column(self, items=[matrix_heading(tr("Costs")), self.matrix, self.slider, self._meaning])
        document.watch(self._refresh)

    def _chosen_cell(self, scene: Scene) -> tuple[int, int]:
        return self._cell if len(scene.classes) > max(*self._cell, 2) else (0, 1)

    def _read(self, scene: Scene) -> float | None:
        if len(scene.classes) == 2:
            return scene.costs[0][1] / scene.costs[1][0] if scene.costs[1][0] else None
        true, assigned = self._chosen_cell(scene)
        return scene.costs[true][assigned]

    def _write(self, scene: Scene, value: float) -> Scene:
        if len(scene.classes) == 2:
            return edits.set_cost_ratio(scene, value)
        return edits.set_cost(scene, *self._chosen_cell(scene), value)

    def _refresh(self) -> None:
        scene = self._document.scene
        if self._shown == (shown := (class_looks(scene), scene.costs, self._cell)):
            return
        self._shown, names = shown, scene.class_names

        def cell(true: int, assigned: int) -> MatrixCell:
            return self._cost_cell(names, true, assigned, scene.costs[true][assigned])

        widest = max((number(cost, 4) for cost in {cost for row in scene.costs for cost in row}), key=len)
        usual = "0.00" if len(names) <= _FEW_CLASSES else "00"
        self.matrix.show_cells(class_headings(scene), cell, max(usual, widest, key=len))
        if len(names) == 2:
            meaning = tr("Cost ratio: missing {first} ÷ missing {second}", first=names[0], second=names[1])
            self._meaning.setText(breakable(meaning))
        elif len(names) > 2:
            self._meaning.setText(breakable(_meaning(names, *self._chosen_cell(scene))))
        self.slider.setVisible(len(names) >= 2)

    def _on_cell_chosen(self, index: QModelIndex) -> None:
        if index.row() != index.column():
            self._cell = index.row(), index.column()
            self._refresh()
            self.slider.refresh()

    def _on_typed(self, true: int, assigned: int, text: str) -> None:
        self._document.edit(
            tr("Cost"), lambda scene: edits.set_cost(scene, true, assigned, parse_number(text))
        )


def _cost_cell(names: tuple[str, ...], true: int, assigned: int, cost: float) -> MatrixCell:
    return MatrixCell(number(cost, 4), _meaning(names, true, assigned), muted=true == assigned)


def _meaning(names: tuple[str, ...], true: int, assigned: int) -> str:
    return tr("Cost of assigning {true} to {assigned}", true=names[true], assigned=names[assigned])


class PriorsPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.mode = BoundComboBox(
            Binding(document, tr("Priors"), lambda scene: scene.priors, edits.set_prior_mode), _modes
        )
        self._shown: tuple[Scene, list[float]] | None = None
        self.rows = ClassRows(document, partial(_PriorRow, self._priors_of))
        column(self, items=[row(heading(tr("Priors")), 8, self.mode, stretch=2), self.rows])

    def _priors_of(self, scene: Scene) -> list[float]:
        """Once for each scene, though every row's slider and box asks."""
        if self._shown is None or self._shown[0] is not scene:
            self._shown = scene, edits.shown_priors(scene)
        return self._shown[1]


def _modes(scene: Scene) -> list[tuple[object, str]]:
    from_data = tr("Estimated from the sample") if scene.has_populations else tr("From the data")
    return [("data", from_data), ("equal", tr("Equal")), ("typed", tr("Typed"))]


class _PriorRow(QWidget):
    def __init__(self, priors_of: Callable[[Scene], list[float]], document: Document, index: int) -> None:
        super().__init__()
        self._marker = QLabel()
        self.prior = NumberSlider(
            Binding(
                document,
                tr("Prior"),
                lambda scene: priors_of(scene)[index],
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
