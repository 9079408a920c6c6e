"""The dialog in which an exercise is typed as the book gives it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from math import inf
from typing import TypeAlias, TypeVar

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_number, parse_numbers, typed_text
from bayescanvas.methods.base import Settings
from bayescanvas.methods.entry import Parameter
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.model import Scene
from bayescanvas.studies.solution.exercise import (
    MAX_CLASSES,
    MAX_FEATURES,
    Exercise,
    class_symbol,
    cost_symbol,
    with_exercise,
    worked_by_hand,
)
from bayescanvas_gui.widgets.plain import Dialog, column, combo_box, label, named, row, scroll_area, show_text

T = TypeVar("T")
# What a box holds, and its class, row and column where it has them.
Key: TypeAlias = tuple[str | int, ...]
_Box: TypeAlias = QLineEdit | QPlainTextEdit

_BOX_LETTERS = 8


class ExerciseDialog(Dialog):
    """It starts from `exercise`, if there is one, and calls `done` with `scene` holding what was typed."""

    def __init__(
        self, parent: QWidget, scene: Scene, exercise: Exercise | None, done: Callable[[Scene], object]
    ) -> None:
        super().__init__(parent, tr("Exercise"), 720, 500)
        self._scene, self._done = scene, done
        # Texts outlive their boxes, so that a change of form or size loses nothing.
        self._texts = _texts_of(exercise) if exercise else {}
        self.boxes: dict[Key, _Box] = {}
        forms = {
            "moments": tr("Means and covariances"),
            "rows": tr("Rows of data"),
            "densities": tr("Densities at one item"),
        }
        sharings = {
            "shared": tr("One covariance matrix for all"),
            "own": tr("One each: quadratic rule"),
            "pooled": tr("One each, pooled: linear rule"),
        }
        methods = {
            name: m.title for name, m in METHODS.items() if worked_by_hand(m) or name == scene.method.name
        }
        self.form, self.sharing = combo_box(tr("Given"), forms), combo_box(tr("Covariance"), sharings)
        self.method = combo_box(tr("Method"), methods)
        self.standardize = QCheckBox(tr("Standardise the features"))
        self.standardize.setChecked(scene.method.standardize)
        self.classes = named(QSpinBox(minimum=2, maximum=MAX_CLASSES), tr("Classes"))
        self.features = named(QSpinBox(minimum=1, maximum=MAX_FEATURES, value=2), tr("Features"))
        _choose(self.method, scene.method.name)
        if exercise:
            _choose(self.form, exercise.form)
            _choose(self.sharing, exercise.sharing)
            self.classes.setValue(len(exercise.names))
            self.features.setValue(exercise.dimension)
        self._features_label, self._area = label(tr("Features")), scroll_area()
        self.error = label(wrap=True)
        self.error.setStyleSheet("font-weight: 600")
        self.error.hide()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        self.buttons.addButton(tr("Solve"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        self.buttons.accepted.connect(self._solve)
        self.buttons.rejected.connect(self.reject)
        sizes = label(tr("Classes")), self.classes, self._features_label, self.features
        hint = label(
            tr("Tab goes to the next box. Fractions such as 1/3 are accepted."), muted=True, wrap=True
        )
        items = (
            row(label(tr("Given")), self.form, 10, *sizes, label(), stretch=7),
            self._area,
            self.error,
            row(hint, self.buttons, stretch=0),
        )
        column(self, 8, 12, items).setStretchFactor(self._area, 1)
        for picker in (self.form, self.sharing, self.method):
            picker.currentIndexChanged.connect(self._build)
        for spinner in (self.classes, self.features):
            spinner.valueChanged.connect(self._build)
        self._page = QWidget()
        self._grid = QGridLayout(self._page)
        self._grid.setHorizontalSpacing(18)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self._area.setWidget(self._page)
        self._line = 0
        self._build()
        self.boxes[next(key for key in self.boxes if key[0] != "name")].setFocus()

    def _build(self) -> None:
        """A column for each class."""
        self._texts |= {key: _text(box) for key, box in self.boxes.items()}
        focused = self.focusWidget()
        while item := self._grid.takeAt(0):
            if widget := item.widget():
                widget.hide()
                if widget not in (self.sharing, self.method, self.standardize):
                    widget.deleteLater()
        self.boxes, self._line = {}, 0
        self._order: list[QWidget] = [self.features]
        form, size, classes = self.form.currentData(), self.features.value(), range(self.classes.value())
        for each in (self._features_label, self.features):
            each.setEnabled(form != "densities")
        self._add(
            tr("Class"), [self._box(("name", i), tr("Class"), class_symbol(i), wide=True) for i in classes]
        )
        if form == "moments":
            self._add(tr("Mean"), [self._vector(("mean", i), tr("Mean"), size) for i in classes])
            self._add_picker(tr("Covariance"), self.sharing)
            shared = self.sharing.currentData() == "shared"
            self._add("", [self._matrix(i, size) for i in (classes[:1] if shared else classes)])
            hint = "" if self.sharing.currentData() == "pooled" else tr("optional")
            self._add(tr("Sample size"), [self._box(("size", i), tr("Sample size"), hint) for i in classes])
        elif form == "rows":
            self._add(tr("Rows"), [self._rows(i) for i in classes])
            self._add_picker(tr("Method"), self.method)
            for parameter in self._parameters():
                self._add(str(parameter.label), [self._setting(parameter)])
            if METHODS[self.method.currentData()].standardizes:
                self._add_picker("", self.standardize)
        else:
            self._add(tr("Density"), [self._box(("density", i), tr("Density")) for i in classes])
        priors = [self._box(("prior", i), tr("Prior")) for i in classes]
        self._add(tr("Prior"), priors)
        for box in priors:
            box.textChanged.connect(partial(self._show_empty_priors, priors))
        self._show_empty_priors(priors)
        self._add(tr("Costs"), [self._costs(i) for i in classes])
        if form != "densities":
            self._add(tr("Item to classify"), [self._vector(("item",), tr("Item to classify"), size)])
        for first, second in zip(self._order, [*self._order[1:], *self.buttons.buttons()[:1]], strict=True):
            QWidget.setTabOrder(first, second)
        if focused in (self.sharing, self.method) and focused in self._order:
            focused.setFocus()
        # An empty last line takes the spare height.
        for line in range(max(self._grid.rowCount(), self._line + 1)):
            self._grid.setRowStretch(line, int(line == self._line))

    def _parameters(self) -> tuple[Parameter, ...]:
        return METHODS[self.method.currentData()].active_parameters(self._scene.method)

    def _setting(self, parameter: Parameter) -> QLineEdit:
        key, value = ("setting", parameter.name), getattr(self._scene.method, parameter.name)
        self._texts.setdefault(key, "" if value is None else typed_text(float(value)))
        return self._box(key, str(parameter.label), tr("Auto") if parameter.automatic else "")

    def _missing_prior(self) -> tuple[int, float] | None:
        """The class whose box alone is empty, and what the others leave of 1."""
        texts = [_text(self.boxes["prior", index]).strip() for index in range(self.classes.value())]
        if texts.count("") == 1:
            with suppress(Problem):
                # Exact, so that 0.7 leaves 0.3, and 2/3 leaves 1/3.
                typed = (parse_number(text) for text in texts if text)
                rest = 1 - sum(Fraction(each).limit_denominator(10**12) for each in typed if 0 <= each < inf)
                if rest > 0:
                    return texts.index(""), float(rest)
        return None

    def _show_empty_priors(self, boxes: list[QLineEdit], _typed: str = "") -> None:
        blank = "nᵢ/n" if self.form.currentData() == "rows" else f"1/{len(boxes)}"
        if any(box.text().strip() for box in boxes):
            missing = self._missing_prior()
            blank = typed_text(missing[1]) if missing else ""
        for box in boxes:
            box.setPlaceholderText(blank)

    def _add(self, title: str, cells: Iterable[QWidget]) -> None:
        self._grid.addWidget(label(title), self._line, 0)
        for index, cell in enumerate(cells, 1):
            self._grid.addWidget(cell, self._line, index, Qt.AlignmentFlag.AlignLeft)
        self._line += 1

    def _add_picker(self, title: str, picker: QWidget) -> None:
        self._grid.addWidget(label(title), self._line, 0)
        self._grid.addWidget(picker, self._line, 1, 1, 2, Qt.AlignmentFlag.AlignLeft)
        picker.show()
        self._order.append(picker)
        self._line += 1

    def _box(self, key: Key, name: str, blank: str = "", wide: bool = False) -> QLineEdit:
        """`blank` shows what an empty box stands for."""
        box = self.boxes[key] = QLineEdit(self._texts.get(key, ""), placeholderText=blank)
        places = [str(index + 1) for index in key if isinstance(index, int)]
        if places and key[0] != "item":
            places[0] = class_symbol(int(key[1]))
        box.setAccessibleName(f"{name} ({', '.join(places)})" if places else name)
        box.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * _BOX_LETTERS) * (1 + wide) + 2 * wide)
        box.setCursorPosition(0)
        self._order.append(box)
        return box

    def _vector(self, key: Key, name: str, size: int) -> QWidget:
        holder = QWidget()
        row(*(self._box((*key, j), name) for j in range(size)), owner=holder, spacing=2)
        return holder

    def _matrix(self, index: int, size: int) -> QWidget:
        """An entry and its mirror image follow each other, so typing both or only one gives the same."""
        holder, name = QWidget(), tr("Covariance")
        boxes = [[self._box(("covariance", index, i, j), name) for j in range(size)] for i in range(size)]
        column(holder, 2, items=[row(*line, spacing=2) for line in boxes])
        for i, j in np.ndindex(size, size):
            if i != j:
                boxes[i][j].textEdited.connect(boxes[j][i].setText)
        return holder

    def _rows(self, index: int) -> QPlainTextEdit:
        box = self.boxes["rows", index] = QPlainTextEdit(self._texts.get(("rows", index), ""))
        box.setPlaceholderText(tr("One row a line, with spaces between its values"))
        box.setAccessibleName(f"{tr('Rows')} ({class_symbol(index)})")
        box.setTabChangesFocus(True)
        box.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        box.setFixedSize(self.fontMetrics().size(0, "\n".join(["0" * 24] * 8)))
        self._order.append(box)
        return box

    def _costs(self, true: int) -> QWidget:
        holder, lines = QWidget(), []
        for assigned in (each for each in range(self.classes.value()) if each != true):
            names = {"true": class_symbol(true), "assigned": class_symbol(assigned)}
            symbol, box = cost_symbol(true, assigned), self._box(("cost", true, assigned), "", "1")
            named(box, symbol, tr("The cost of assigning an item of {true} to {assigned}", **names))
            lines.append(row(label(f"{symbol} ="), box, spacing=4))
        column(holder, 2, items=lines)
        return holder

    def _solve(self) -> None:
        try:
            scene = with_exercise(self._scene, self._exercise())
        except Problem as problem:
            show_text(self.error, str(problem))
        else:
            self.accept()
            self._done(scene)

    def _read(self, key: Key, parse: Callable[[str], T], blank: T | None = None) -> T:
        """A Problem takes the keyboard to the box."""
        box = self.boxes[key]
        try:
            if text := _text(box).strip():
                return parse(text)
            if blank is None:
                raise Problem("Fill in the box “{name}”.", name=box.accessibleName())
        except Problem:
            box.setFocus()
            box.selectAll()
            self._area.ensureWidgetVisible(box)
            raise
        return blank

    def _numbers(self, name: str, *shape: int) -> Floats:
        return np.reshape([self._read((name, *index), parse_number) for index in np.ndindex(shape)], shape)

    def _optional(self, name: str, size: int) -> Floats | None:
        """All of the boxes, or none."""
        typed = any(_text(self.boxes[name, index]).strip() for index in range(size))
        return self._numbers(name, size) if typed else None

    def _settings(self) -> Settings:
        values: dict[str, float | None] = {}
        for parameter in self._parameters():
            key = "setting", parameter.name
            if parameter.automatic and not _text(self.boxes[key]).strip():
                values[parameter.name] = None
            else:
                value = self._read(key, parse_number)
                values[parameter.name] = int(value) if parameter.integer and value.is_integer() else value
        name, standardize = self.method.currentData(), self.standardize.isChecked()
        return replace(self._scene.method, name=name, standardize=standardize, **values)

    def _exercise(self) -> Exercise:
        form, size, count = self.form.currentData(), self.features.value(), self.classes.value()
        names = tuple(self._read(("name", index), str, class_symbol(index)) for index in range(count))
        exercise = partial(Exercise, form, names, method=self._scene.method)
        if form == "moments":
            sharing, means = self.sharing.currentData(), self._numbers("mean", count, size)
            covariances = self._numbers("covariance", 1 if sharing == "shared" else count, size, size)
            sizes = self._numbers("size", count) if sharing == "pooled" else self._optional("size", count)
            exercise = partial(
                exercise,
                means=means,
                covariances=np.broadcast_to(covariances, (count, size, size)),
                sharing=sharing,
                sizes=()
                if sizes is None
                else tuple(int(each) if each.is_integer() else -1 for each in sizes),
            )
        elif form == "rows":

            def parse_rows(text: str) -> Floats:
                return np.array([parse_numbers(line, size) for line in text.splitlines() if line.strip()])

            rows = tuple(self._read(("rows", index), parse_rows) for index in range(count))
            exercise = partial(exercise, rows=rows, method=self._settings())
        else:
            exercise = partial(exercise, densities=self._numbers("density", count))
        priors: Floats | None
        if missing := self._missing_prior():
            priors = np.array([self._read(("prior", i), parse_number, missing[1]) for i in range(count)])
        else:
            priors = self._optional("prior", count)
        costs = [
            self._read(("cost", i, j), parse_number, 1.0) if i != j else 0.0
            for i, j in np.ndindex(count, count)
        ]
        item = None if form == "densities" else self._optional("item", size)
        return exercise(np.reshape(costs, (count, count)), priors, item)


def _choose(picker: QComboBox, value: str) -> None:
    picker.setCurrentIndex(picker.findData(value))


def _text(box: _Box) -> str:
    return box.text() if isinstance(box, QLineEdit) else box.toPlainText()


def _texts_of(exercise: Exercise) -> dict[Key, str]:
    arrays = {
        "mean": exercise.means,
        "covariance": exercise.covariances,
        "size": exercise.sizes,
        "density": exercise.densities,
        "prior": exercise.priors,
        "cost": exercise.costs,
        "item": exercise.item,
    }
    texts: dict[Key, str] = {("name", index): name for index, name in enumerate(exercise.names)}
    for name, array in arrays.items():
        if array is not None:
            texts |= {(name, *index): typed_text(float(value)) for index, value in np.ndenumerate(array)}
    for index, rows in enumerate(exercise.rows):
        texts["rows", index] = "\n".join("  ".join(map(typed_text, values)) for values in rows.tolist())
    return texts
