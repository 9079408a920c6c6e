"""The page on the mouse and the keys."""

import sys

from PySide6.QtGui import QKeySequence

from bayescanvas.core.language import tr
from bayescanvas_gui.app.toolbar import TOOLS
from bayescanvas_gui.help.markup import heading, table

Key = QKeySequence.StandardKey


def keys_page() -> str:
    mouse = [
        (
            tr("Left button"),
            tr("Uses the chosen tool. With any tool, it drags the probe, a cut or a population."),
        ),
        (tr("Right button"), tr("Erases points.")),
        (tr("Wheel"), tr("Zooms about the pointer.")),
        (tr("Middle button, or Space"), tr("Drags the view.")),
        (
            tr("Shift or {key}", key="⌘" if sys.platform == "darwin" else "Ctrl"),
            tr("With the Move tool, adds to the selection."),
        ),
        (tr("Drag off the axes"), tr("Removes the probe or an annotation.")),
        (tr("Double click"), tr("Edits an annotation. The right button opens its menu.")),
    ]
    tools = [(key, str(title)) for title, _icon, key, _purpose in TOOLS.values()]
    tools += [("T", tr("Text")), ("F", tr("Formula")), ("A", tr("Arrow"))]
    tools.append(("1 – 9", tr("Pick the class to paint")))
    commands = [
        (_keys(Key.Undo), tr("Undo")),
        (_keys(Key.Redo), tr("Redo")),
        (_keys(Key.SelectAll), tr("Select all points")),
        (_keys(Key.Delete), tr("Delete the selected points")),
        (_keys("Ctrl+L"), tr("Give the selected points to the active class")),
        (_keys("Ctrl+0"), tr("Fit view")),
        (_keys(Key.ZoomIn), tr("Zoom in")),
        (_keys(Key.ZoomOut), tr("Zoom out")),
        (_keys(Key.New), tr("New")),
        (_keys("Ctrl+T"), tr("New exercise…")),
        (_keys(Key.Open), tr("Open…")),
        (_keys(Key.Save), tr("Save")),
        (_keys("Ctrl+I"), tr("Import a table…")),
        (_keys(Key.Paste), tr("Paste a table")),
        (_keys("Ctrl+E"), tr("Export figure…")),
        (_keys("Ctrl+Shift+C"), tr("Copy figure")),
        (_keys("Ctrl+G"), tr("Open the gallery of lessons")),
        (_keys("Ctrl+Shift+A"), tr("Add the present scene to your lesson")),
        (_keys("F1"), tr("Help on the present method")),
    ]
    presenting = [
        (_keys("F5"), tr("Start presentation mode")),
        (_keys("Right", "PgDown"), tr("Next step of the solution or the lesson")),
        (_keys("Left", "PgUp"), tr("Previous step of the solution or the lesson")),
        (_keys("Esc"), tr("Leave presentation mode")),
    ]
    sections = {
        tr("Mouse"): mouse,
        tr("Tools"): tools,
        tr("Commands"): commands,
        tr("Presenting"): presenting,
    }
    return "".join(heading(title) + table(rows) for title, rows in sections.items())


def _keys(*keys: QKeySequence.StandardKey | str) -> str:
    """As this system writes them."""
    return ", ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)
