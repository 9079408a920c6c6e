"""Offers back the work that a crash left behind."""

from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.io.safety_copy import UnsavedWork
from bayescanvas_gui.app.main_window import MainWindow
from bayescanvas_gui.state.autosave import Autosave, abandoned_recovery_dir
from bayescanvas_gui.widgets.message_boxes import message_box

Role = QMessageBox.ButtonRole


def offer_recovery(window: MainWindow, autosave: Autosave, root: Path) -> None:
    """Work that is neither recovered nor discarded is offered again at the next start."""
    recovery_dir = abandoned_recovery_dir(root)
    if recovery_dir is None:
        return

    def restore(work: UnsavedWork) -> None:
        document, session = window.document, window.lessons.session

        def proceed() -> None:
            if work.played:
                present = {work.step: work.scene} if work.scene else {}
                session.play(work.played, work.step, unsaved=work.steps | present)
                if work.scene:
                    document.file, document.name = work.scene_file, recovery_dir.name
                    document.saved_state_changed.emit()
            elif work.scene:
                document.open(work.scene, work.scene_file, recovery_dir.name, modified=True)
            if work.draft:
                session.draft_file = work.draft_file
                session.set_draft(work.draft)
                window.lessons.editor.show()
            autosave.take_over(recovery_dir)

        window.lessons.when_safe(lambda: window.files.when_safe(proceed))

    def refuse(problem: Problem) -> None:
        recovery_dir.release()
        window.workspace.tasks.report(problem)

    def discard() -> None:
        recovery_dir.delete()
        offer_recovery(window, autosave, root)

    question = tr(
        "Bayes Canvas closed before “{name}” was saved. Recover it?", name=recovery_dir.name or tr("Untitled")
    )
    box = message_box(window, QMessageBox.Icon.Question, tr("Recover your work"), question)
    recover = box.addButton(tr("Recover"), Role.AcceptRole)
    recover.clicked.connect(
        lambda: window.workspace.tasks.run(tr("Recovering…"), recovery_dir.fetch, restore, refuse)
    )
    box.addButton(tr("Discard"), Role.DestructiveRole).clicked.connect(discard)
    box.addButton(tr("Later"), Role.RejectRole).clicked.connect(lambda: recovery_dir.release())
    box.setDefaultButton(recover)
    box.open()
