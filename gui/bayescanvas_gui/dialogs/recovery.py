"""Offers back the work that a crash left behind."""

from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from bayescanvas.language import tr
from bayescanvas.problems import Problem
from bayescanvas.scene.lesson import Lesson
from bayescanvas.scene.model import Scene
from bayescanvas_gui.autosave import Autosave, abandoned_shelter
from bayescanvas_gui.dialogs.messages import message_box
from bayescanvas_gui.window import MainWindow

Role = QMessageBox.ButtonRole


def offer_recovery(window: MainWindow, autosave: Autosave, root: Path) -> None:
    """Work that is neither recovered nor discarded is offered again at the next start."""
    shelter = abandoned_shelter(root)
    if shelter is None:
        return

    def restore(work: tuple[Scene | None, str, Lesson | None]) -> None:
        scene, name, lesson = work

        def proceed() -> None:
            if scene:
                window.document.open(scene, name=name, modified=True)
            if lesson:
                window.lessons.session.set_draft(lesson)
                window.lessons.editor.show()
            autosave.take_over(shelter)

        window.files.when_safe(proceed)

    def refuse(problem: Problem) -> None:
        shelter.release()
        window.workspace.tasks.report(problem)

    def discard() -> None:
        shelter.demolish()
        offer_recovery(window, autosave, root)

    question = tr(
        "Bayes Canvas closed before “{name}” was saved. Recover it?", name=shelter.name or tr("Untitled")
    )
    box = message_box(window, QMessageBox.Icon.Question, tr("Recover your work"), question)
    recover = box.addButton(tr("Recover"), Role.AcceptRole)
    recover.clicked.connect(
        lambda: window.workspace.tasks.run(tr("Recovering…"), shelter.fetch, restore, refuse)
    )
    box.addButton(tr("Discard"), Role.DestructiveRole).clicked.connect(discard)
    box.addButton(tr("Later"), Role.RejectRole).clicked.connect(lambda: shelter.release())
    box.setDefaultButton(recover)
    box.open()
