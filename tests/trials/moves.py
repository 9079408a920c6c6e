"""What the random user may do next. One action is one gesture, command, key, typed value or answer."""

import re

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QColorDialog,
    QDialog,
    QFileDialog,
    QLineEdit,
    QListView,
    QMenu,
    QMessageBox,
    QWidget,
)

from bayescanvas.plot.description import Dots
from bayescanvas_gui.lessons.gallery import built_in_lessons
from tests.gui.user import LEFT, MIDDLE, NO_KEYS, RIGHT, send_mouse
from tests.trials import controls
from tests.trials.desk import TABLES

Key, Modifier = Qt.Key, Qt.KeyboardModifier

# Past this many numbers in the table, the user soon opens something else, so that the trial stays quick.
_MOST_CELLS = 3000
# How likely a command is against others, by the start of its name. Slow ones are rarer.
_ODDS = {
    "quit": 0,
    "language": 0.03,
    "example-digits": 0.02,
    "example": 0.15,
    "recent": 0.1,
    "help": 0.15,
    "about": 0.1,
    "copy": 0.2,
    "handout": 0.1,
    "export": 0.6,
    "gallery": 0.5,
    "new": 0.4,
}
_KEYS = (
    *(Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_9, Key.Key_Delete, Key.Key_Escape, Key.Key_Tab, Key.Key_Space),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_PageUp, Key.Key_PageDown, Key.Key_PageDown),
)


def make_one(user):
    """Gives the kind of action made."""
    if surface := blocking():
        _answer(user, surface)
        return "dialog"
    if user.scene.points.values.size > _MOST_CELLS and user.chance(0.1):
        move = drop
    else:
        (move,) = user.random.choices(list(_MOVES), list(_MOVES.values()))
    if not user.window.isActiveWindow():
        user.window.activateWindow()
    move(user)
    return move.__name__


def blocking():
    return QApplication.activePopupWidget() or QApplication.activeModalWidget()


def _answer(user, surface):
    user.note(f"in {type(surface).__name__} {surface.windowTitle()!r}")
    if isinstance(surface, QMessageBox):
        button = user.random.choice(surface.buttons())
        user.note(f"  {surface.text()!r}: {button.text()}")
        QTest.mouseClick(button, LEFT)
    elif user.chance(0.12):
        surface.close()
    elif isinstance(surface, QFileDialog):
        # Its own controls are left alone: they lead out of the trial's folder, and can delete files.
        saving = surface.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        patterns = re.findall(r"\*\.\w+", surface.nameFilters()[0])
        desk, random = user.desk, user.random
        name_file(
            user, desk.to_save(random, surface.defaultSuffix()) if saving else desk.to_open(random, patterns)
        )
    elif isinstance(surface, QColorDialog):
        surface.setCurrentColor(QColor(user.random.randrange(1 << 24)))
        surface.accept()
    elif user.chance(0.15):
        QTest.keyClick(surface, Key.Key_Return)
    else:
        controls.work_one(user, surface)


def name_file(user, path):
    user.note(f"  chooses {path.name}")
    dialog = blocking()
    # Qt would ask about replacing in an event loop of its own.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.findChild(QListView, "listView").clearSelection()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def _canvas_target(user):
    return user.canvas.view.mouse_target if user.canvas.view.isVisible() else user.canvas.grid


def paint(user):
    target = _canvas_target(user)
    start = controls.somewhere(user, target)
    data_size = user.random.choice((0, 0, 20, 60, 400))
    end = start + QPoint(
        user.random.randint(-data_size, data_size), user.random.randint(-data_size, data_size)
    )
    button = user.random.choices((LEFT, RIGHT, MIDDLE), (16, 2, 1))[0]
    keys = user.random.choices((NO_KEYS, Modifier.ShiftModifier, Modifier.ControlModifier), (8, 1, 1))[0]
    user.note(f"{user.canvas.mouse.tool}, {button.name}, from {start.toTuple()} to {end.toTuple()}")
    user.canvas.view.setFocus()
    controls.drag(user, target, start, end, button, keys)


def handle(user):
    """Drags a population's knob, a cut, the probe or a point."""
    view, scene = user.canvas.view, user.scene
    knobs = [knob for handles in user.canvas.mouse._handles for knob in handles.knobs(scene)]
    chart = user.canvas.frame and user.canvas.frame.chart
    marks = knobs if knobs and user.chance(0.8) else chart.marks if chart else ()
    places = [place for mark in marks if isinstance(mark, Dots) for place in mark.xy[:20].tolist()]
    pixels = [pixel for place in places if view.rect().toRectF().contains(pixel := view.to_pixel(*place))]
    if not pixels or not view.isVisible():
        paint(user)
        return
    start, end = user.random.choice(pixels).toPoint(), controls.somewhere(user, view.mouse_target)
    user.note(f"{user.canvas.mouse.tool} on a mark, from {start.toTuple()} to {end.toTuple()}")
    view.setFocus()
    controls.drag(user, view.mouse_target, start, start + (end - start) * user.random.choice((0.1, 0.3, 1)))


def hover(user):
    target = _canvas_target(user)
    send_mouse(target, QEvent.Type.MouseMove, controls.somewhere(user, target))
    user.note("hovers")


def zoom(user):
    target, notches = _canvas_target(user), user.random.choice((-40, -3, -1, -1, 1, 1, 3, 40))
    user.note(f"turns the wheel by {notches}")
    controls.turn_wheel(target, controls.somewhere(user, target), notches)


def tool(user):
    action = user.random.choice(user.window.toolbar.tools.actions())
    user.note(action.objectName())
    action.trigger()


def control(user):
    others = [
        each
        for each in user.window.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        if each.isWindow() and each.isVisible()
    ]
    surface = user.random.choice(others) if others and user.chance(0.4) else user.window
    if isinstance(surface, QDialog) and user.chance(0.15):
        user.note(f"closes {type(surface).__name__}")
        surface.close()
    else:
        controls.work_one(user, surface)


def command(user):
    menus = user.window.menuBar().findChildren(QMenu) + user.window.findChildren(QMenu)
    for menu in menus:
        menu.aboutToShow.emit()
    actions = [
        action
        for menu in menus
        for action in menu.actions()
        if action.objectName() and action.isEnabled() and action.isVisible() and _is_ours(action)
    ]
    (action,) = user.random.choices(actions, [_odds(action.objectName()) for action in actions])
    user.note(f"command {action.objectName()}")
    action.trigger()


def _is_ours(action):
    return not action.objectName().startswith("qt_")


def _odds(name):
    return next((odds for start, odds in _ODDS.items() if name.startswith(start)), 1.0)


def undo(user):
    key = Key.Key_Z if user.chance(0.65) else Key.Key_Y
    user.note("undo" if key == Key.Key_Z else "redo")
    user.canvas.view.setFocus()
    user.key(key, Modifier.ControlModifier)


def key(user):
    pressed = user.random.choice(_KEYS)
    user.note(pressed.name)
    user.key(pressed)


def drop(user):
    """Drops a file or a built-in lesson on the window."""
    lessons = built_in_lessons()
    path = user.random.choice(lessons) if lessons and user.chance(0.4) else user.desk.to_open(user.random)
    user.note(f"drops {path.name}")
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(400, 300), Qt.DropAction.CopyAction, content, LEFT, NO_KEYS)
        QApplication.sendEvent(user.window, event)


def paste(user):
    name = user.random.choice(list(TABLES))
    user.note(f"pastes {name}")
    QApplication.clipboard().setText(TABLES[name])
    user.act("paste")


def resize(user):
    size = user.random.choice(((1366, 768), (1100, 640), (1024, 600), (300, 200)))
    user.note(f"resizes to {size}")
    user.window.resize(*size)


_MOVES = {
    paint: 13,
    handle: 4,
    hover: 14,
    zoom: 2,
    tool: 7,
    control: 30,
    command: 6,
    undo: 10,
    key: 14,
    drop: 0.6,
    paste: 0.1,
    resize: 0.2,
}
