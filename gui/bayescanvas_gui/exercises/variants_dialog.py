"""Asks for the number of variants and their seed, and saves the questions and the key."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QSpinBox

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.studies.solution.variants import MAX_VARIANTS, key_path, save_sheets
from bayescanvas_gui.io.file_choosers import ask_where_to_save
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.message_boxes import ask_before_replacing
from bayescanvas_gui.widgets.plain import Dialog, column, combo_box, label

FORMATS = {"pdf": "PDF", "tex": "LaTeX"}
SUFFIXES = tuple(f".{each}" for each in FORMATS)
_USUAL_COUNT, _MAX_SEED = 30, 2**31 - 1


class VariantsDialog(Dialog):
    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__(tasks.window(), tr("A sheet for each student"), 420, 220)
        self._document, self._tasks = document, tasks
        self.count = QSpinBox(minimum=1, maximum=MAX_VARIANTS, value=_USUAL_COUNT)
        self.seed = QSpinBox(minimum=0, maximum=_MAX_SEED, value=min(document.scene.seed, _MAX_SEED))
        self.format = combo_box(tr("Format"), FORMATS)
        form = QFormLayout()
        for title, control in (
            (tr("Variants"), self.count),
            (tr("Seed"), self.seed),
            (tr("Format"), self.format),
        ):
            form.addRow(title, control)
        words = tr(
            "Each variant is this exercise with other numbers, fit for hand calculation. "
            "The key, with the worked solutions, is saved beside the questions."
        )
        self.buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel
        )
        self.buttons.accepted.connect(self._save)
        self.buttons.rejected.connect(self.reject)
        column(self, 10, 12, (label(words, wrap=True), form, self.buttons))

    def _save(self) -> None:
        self.accept()
        _ask(self._document, self._tasks, self.count.value(), self.seed.value(), self.format.currentData())


def _ask(document: Document, tasks: Tasks, count: int, seed: int, suffix: str) -> None:
    def write(path: Path) -> None:
        job = partial(save_sheets, document.scene, count, seed, path)
        saved = msg("Saved {questions}, and the key as {key}.", questions=path.name, key=key_path(path).name)
        tasks.run(tr("Saving {name}…", name=path.name), job, partial(show_saved, document, Note(saved)))

    def chosen(path: Path) -> None:
        # The file dialog has asked only about the questions' file.
        if key_path(path).exists():
            loss = tr("The key would replace “{name}”.", name=key_path(path).name)
            again = partial(_ask, document, tasks, count, seed, suffix)
            ask_before_replacing(tasks.window(), loss, partial(write, path), again)
        else:
            write(path)

    file_filter, name = f"{FORMATS[suffix]} (*.{suffix})", f"{tr('Questions')}.{suffix}"
    ask_where_to_save(
        tasks.window(), tr("A sheet for each student"), file_filter, name, chosen, also=SUFFIXES
    )


def show_saved(document: Document, saved: Note, notes: tuple[Note, ...]) -> None:
    document.confirm(saved)
    for note in notes:
        document.show_note(note)
