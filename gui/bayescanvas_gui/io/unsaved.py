"""Asks about unsaved work, one question at a time, before something replaces it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QWidget

from bayescanvas_gui.widgets.message_boxes import ask_about_unsaved


@dataclass(frozen=True)
class Unsaved:
    """Discard gives up this `content` and no later one. `save` takes what to call once it has succeeded."""

    content: object
    name: str
    save: Callable[[Callable[[], object]], object]
    detail: str = ""


FindUnsaved = Callable[[], Unsaved | None]


def when_saved(
    window: QWidget,
    finders: Sequence[FindUnsaved],
    proceed: Callable[[], object],
    discarded: list[object] | None = None,
) -> None:
    """Call `proceed` at a moment when no dialog is open and all that `finders` find is saved or discarded.

    Jobs end and the user edits between a question and its outcome, so each answer starts the check anew.
    A command that checks twice passes the same `discarded` list, so as not to repeat a question.
    """
    given_up = [] if discarded is None else discarded
    again = partial(when_saved, window, finders, proceed, given_up)

    def discard(content: object) -> None:
        given_up.append(content)
        again()

    for dialog in window.findChildren(QDialog):
        if dialog.isVisible() and dialog.isModal():
            # A turn later, so that the dialog's own answer is acted on first.
            later = partial(QTimer.singleShot, 0, window, again)
            dialog.finished.connect(
                lambda _result, later=later: later(), Qt.ConnectionType.SingleShotConnection
            )
            return
    for find in finders:
        if (work := find()) and work.content not in given_up:
            ask_about_unsaved(
                window, work.name, partial(work.save, again), partial(discard, work.content), work.detail
            )
            return
    proceed()
