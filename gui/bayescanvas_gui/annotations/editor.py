"""The dialog in which an annotation's text or formula is typed."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPalette, QTextCursor
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QPlainTextEdit, QWidget

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.plot.formulas import formula_problem, marked, unmarked
from bayescanvas.scene.model import Annotation
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.render.formula_label import FormulaLabel
from bayescanvas_gui.render.painting import font_of
from bayescanvas_gui.widgets.plain import Dialog, column, combo_box, label, row, text_button

Button = QDialogButtonBox.StandardButton

_SIZES = {
    0.8: msg("Small type"),
    1.0: msg("Normal type"),
    1.3: msg("Large type"),
    1.8: msg("Very large type"),
}
# Each button's face, and what it types.
_SYMBOLS = {
    "x₁": "_{}",
    "x²": "^{}",
    "a/b": r"\dfrac{}{}",
    "√": r"\sqrt{}",
    "x̄": r"\bar{}",
    "π": r"\pi ",
    "μ": r"\mu ",
    "σ": r"\sigma ",
    "Σ": r"\Sigma ",
    "≤": r"\leq ",
    "≥": r"\geq ",
    "abc": r"\text{}",
}


class AnnotationEditor(Dialog):
    """Sends `edited` with the changed annotation. `automatic` is what it says while nothing is typed."""

    edited = Signal(object)

    def __init__(self, parent: QWidget, annotation: Annotation, automatic: str = "") -> None:
        super().__init__(parent, tr("Annotation"), 480, 300)
        self._annotation, self._automatic, self._accepting = annotation, automatic, False
        self.box = QPlainTextEdit(tabChangesFocus=True, placeholderText=unmarked(automatic))
        self.box.setPlainText(annotation.text)
        self.box.setAccessibleName(tr("Text"))
        self.box.setFixedHeight(4 * self.fontMetrics().height())
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self.box.installEventFilter(self)
        self.formula = QCheckBox(tr("Formula"))
        self.formula.setChecked(annotation.formula)
        sizes = {annotation.size: f"{annotation.size:.0%}", **_SIZES}
        self.sizes = combo_box(tr("Size"), dict(sorted(sizes.items())))
        self.sizes.setCurrentIndex(self.sizes.findData(annotation.size))
        self.symbols = QWidget()
        row(*map(self._symbol_button, _SYMBOLS), owner=self.symbols, spacing=2)
        self.preview, self.status = FormulaLabel(), label(wrap=True)
        self.preview.setFont(font_of(20))
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setFixedHeight(90)
        self.status.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
        choices = row(self.formula, self.sizes, stretch=0)
        column(self, 6, 10, [self.box, self.symbols, choices, self.preview, self.status, self.buttons])
        self._runner = JobRunner(self, self._show_preview)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.box.textChanged.connect(self._on_changed)
        self.formula.toggled.connect(self._on_changed)
        self.finished.connect(self._runner.cancel)
        self._on_changed()

    def accept(self) -> None:
        """Once the worker has found no fault in the formula."""
        self._request(accepting=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter ends the text, and Shift+Enter breaks the line."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.box.insertPlainText("\n")
        else:
            self.accept()
        return True

    def _symbol_button(self, face: str) -> QWidget:
        button = text_button(face, _SYMBOLS[face], partial(self._type, _SYMBOLS[face]))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    def _type(self, latex: str) -> None:
        """The selection, and then the cursor, go into the first brackets."""
        cursor = self.box.textCursor()
        before, bracket, after = latex.partition("}")
        cursor.insertText(before + cursor.selectedText() * bool(bracket) + bracket + after)
        cursor.setPosition(cursor.position() - len(bracket + after))
        self.box.setTextCursor(cursor)
        self.box.setFocus()

    def _shown_text(self) -> str:
        text = self.box.toPlainText().strip()
        return (marked(text) if self.formula.isChecked() else text) or self._automatic

    def _on_changed(self) -> None:
        self.symbols.setEnabled(self.formula.isChecked())
        self._request(accepting=False)

    def _request(self, accepting: bool) -> None:
        text, self._accepting = self._shown_text(), accepting
        self._runner.submit(lambda: [(text, formula_problem(text))])

    def _show_preview(self, checked: tuple[str, Problem | None]) -> None:
        text, problem = checked
        if text != self._shown_text():
            return
        hint = tr("Shift+Enter starts a new line.")
        if self.formula.isChecked():
            hint = tr(
                "Type LaTeX, such as {example}. To mix in words, put the formula between $ signs.",
                example="f_1(x)",
            )
        self.status.setText(str(problem) if problem else hint)
        self.status.setForegroundRole(
            QPalette.ColorRole.WindowText if problem else QPalette.ColorRole.PlaceholderText
        )
        self.preview.setEnabled(problem is None)
        self.buttons.button(Button.Ok).setEnabled(problem is None)
        if problem is None:
            self.preview.setText(text)
            if self._accepting:
                self._finish()

    def _finish(self) -> None:
        text, size = self.box.toPlainText().strip(), self.sizes.currentData()
        self.edited.emit(replace(self._annotation, text=text, formula=self.formula.isChecked(), size=size))
        super().accept()
