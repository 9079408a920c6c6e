"""Edits that are too slow for the GUI thread."""

from functools import partial

from bayescanvas.scene.model import Scene
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.state.document import Document, Edit


def edit_in_background(document: Document, tasks: Tasks, title: str, label: str, edit: Edit) -> None:
    """Run `edit` on a worker under the progress `title`, and apply it as an undo step named `label`.

    If the user edits the scene meanwhile, it runs again on the result, so that neither edit is lost.
    If they open another scene, it is dropped.
    """
    scene, opening = document.scene, document.opening

    def done(edited: Scene) -> None:
        if document.opening != opening:
            return
        if document.scene is not scene:
            edit_in_background(document, tasks, title, label, edit)
            return
        if edited.points is not scene.points:
            document.select(document.selection[:0])
        document.edit(label, lambda _scene: edited)

    tasks.run(title, partial(edit, scene), done, document.show_error)
