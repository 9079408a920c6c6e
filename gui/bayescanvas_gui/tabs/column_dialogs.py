"""The dialogs that choose a test set by a column, and a feature's logarithm or square root."""

from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QLineEdit

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.scene import edits
from bayescanvas.scene.conditions import SIGNS, Condition
from bayescanvas.scene.edits import columns
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.scene.transforms import TransformKind
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.jobs.tasks import Tasks, edit_in_background
from bayescanvas_gui.state.document import Document, Edit
from bayescanvas_gui.widgets.plain import Dialog, column, combo_box, label, named, row


def transform_titles() -> dict[TransformKind | None, str]:
    return {"log": tr("Natural logarithm"), "sqrt": tr("Square root"), None: tr("Original values")}


class _EditDialog(Dialog):
    """It tries its edit as the user chooses, and says what would come of it or why it is refused."""

    def __init__(self, document: Document, tasks: Tasks, title: str) -> None:
        super().__init__(tasks.window(), title, 480, 170)
        self._document = document
        self.form, self.status = QFormLayout(), label(wrap=True)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self.ok_button = buttons.button(standard.Ok)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column(self, 8, 12, [self.form, self.status, buttons]).setStretch(1, 1)
        self._runner = JobRunner(self, self._on_tried)
        self.finished.connect(self._runner.cancel)
        self.accepted.connect(lambda: edit_in_background(document, tasks, title, title, self.edit()))

    def edit(self) -> Edit:
        raise NotImplementedError

    def outcome(self, scene: Scene) -> str:
        """Of the edited scene."""
        raise NotImplementedError

    def try_edit(self) -> None:
        edit, scene = self.edit(), self._document.scene
        self._runner.submit(lambda: [_tried(edit, scene)])

    def _on_tried(self, result: Scene | Problem) -> None:
        refused = isinstance(result, Problem)
        self.status.setStyleSheet("color: #d64533" * refused)
        self.status.setText(str(result) if isinstance(result, Problem) else self.outcome(result))
        self.ok_button.setEnabled(not refused)


def _tried(edit: Edit, scene: Scene) -> Scene | Problem:
    try:
        return edit(scene)
    except Problem as problem:
        return problem


class ConditionDialog(_EditDialog):
    def __init__(self, document: Document, tasks: Tasks, name: str = "") -> None:
        super().__init__(document, tasks, tr("Test set by a column"))
        scene = document.scene
        names = columns.condition_columns(scene)
        usual = next((each for each in names if each != scene.id_column), "")
        start = scene.test_where if scene.test_where and name in ("", scene.test_where.column) else None
        self.column = combo_box(tr("Column"), {each: each for each in names}, letters=14)
        self.column.setCurrentText(start.column if start else name or usual)
        self.operator = combo_box(tr("Comparison"), SIGNS)
        self.operator.setCurrentText(SIGNS[start.operator] if start else "=")
        self.value = named(QLineEdit(start.value if start else ""), tr("Value"))
        self.form.addRow(label(tr("Test on the rows where")))
        self.form.addRow(row(self.column, self.operator, self.value))
        self._examples = JobRunner(self, self.value.setPlaceholderText)
        for signal in (self.column.activated, self.operator.activated, self.value.textEdited):
            signal.connect(self.try_edit)
        self.column.activated.connect(self._show_examples)
        self.value.setFocus()
        self._show_examples()
        self.try_edit()

    def _show_examples(self) -> None:
        scene, name = self._document.scene, self.column.currentText()
        self._examples.submit(lambda: [columns.column_examples(scene, name)])

    def try_edit(self) -> None:
        if self.value.text().strip():
            super().try_edit()
        else:
            self._runner.cancel()
            self.status.clear()
            self.ok_button.setEnabled(False)

    def edit(self) -> Edit:
        condition = Condition(
            self.column.currentText(), self.operator.currentData(), self.value.text().strip()
        )

        def split(scene: Scene) -> Scene:
            changed = edits.set_layer(columns.set_test_where(scene, condition), "test", True)
            # A projection is fitted to the training rows, so the points move on it.
            return changed if scene.view.paintable else edits.set_range(changed, None, None)

        return split

    def outcome(self, scene: Scene) -> str:
        text = tr(
            "Training rows: {training}. Test rows: {test}.", training=len(scene.points), test=len(scene.test)
        )
        if (name := self.column.currentText()) in scene.features:
            text += " " + tr("“{name}” chooses the test set, and is a feature too.", name=name)
            if scene.imported:
                text += " " + tr("Data > Choose the columns… can leave it out.")
        return text


class TransformDialog(_EditDialog):
    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__(document, tasks, tr("Transform a feature"))
        fields = [field for field in fields_of(document.scene, original=True) if not field.levels]
        self.feature = combo_box(
            tr("Feature"), {field.features[0]: field.name for field in fields}, letters=20
        )
        self.function = combo_box(tr("Function"), transform_titles())
        for box in (self.feature, self.function):
            self.form.addRow(box.accessibleName(), box)
            box.activated.connect(self.try_edit)
        self.try_edit()

    def edit(self) -> Edit:
        return partial(
            columns.set_transform, feature=self.feature.currentData(), kind=self.function.currentData()
        )

    def outcome(self, scene: Scene) -> str:
        name = scene.features[self.feature.currentData()]
        return tr(
            "The feature becomes {name}. Give test sets and new items in the original units.", name=name
        )
