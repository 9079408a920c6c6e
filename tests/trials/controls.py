"""Finds whatever controls are in sight, and works them as a careless hand would."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QSplitterHandle,
    QTabBar,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from bayescanvas_gui.render.chart_view import ChartView
from tests.gui.user import LEFT, NO_BUTTON, NO_KEYS, send_mouse
from tests.trials.desk import AWKWARD_NAMES

Key = Qt.Key

# No large whole number, which as a sample size or a count of trees would only make the trial slow.
_NUMBERS = ("0", "1", "2", "3", "5", "12", "40", "0.5", "0,25", "0.01", "0.9", "-1", "1/3", "1e-9", "1e12")
_NONSENSE = ("", " ", "abc", "nan", "inf", "1e999", "1e59", "1e-300", "-0", "1/0", "1,2,3", "é中", "A", "%s")
_LIST_KEYS = (Key.Key_Delete, Key.Key_Down, Key.Key_Right, Key.Key_Space, Key.Key_End, Key.Key_Return)


def some_text(user):
    return user.random.choice(_NUMBERS if user.chance(0.7) else _NONSENSE + AWKWARD_NAMES)


def somewhere(user, widget):
    return QPoint(*(user.random.randrange(max(side, 1)) for side in (widget.width(), widget.height())))


def drag(user, widget, start, end, button=LEFT, keys=NO_KEYS):
    """Sometimes the other hand undoes, or presses some other key, half-way."""
    send_mouse(widget, QEvent.Type.MouseButtonPress, start, button, button, keys)
    for share in (0.5, 1.0):
        if user.chance(0.08):
            key = user.random.choice((Key.Key_Z, Key.Key_Z, Key.Key_Y, Key.Key_Delete, Key.Key_2, Key.Key_E))
            user.note(f"  in mid-drag, {key.name}")
            user.key(key, Qt.KeyboardModifier.ControlModifier if key in (Key.Key_Z, Key.Key_Y) else NO_KEYS)
        user.glance()
        if not isValid(widget):
            return
        send_mouse(widget, QEvent.Type.MouseMove, start + (end - start) * share, NO_BUTTON, button, keys)
    send_mouse(widget, QEvent.Type.MouseButtonRelease, end, button, NO_BUTTON, keys)


def turn_wheel(widget, pixel, notches):
    place, turn, phase = pixel.toPointF(), QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(place, widget.mapToGlobal(place), QPoint(), turn, NO_BUTTON, NO_KEYS, phase, False)
    QApplication.sendEvent(widget, event)


def _button(user, button):
    QTest.mouseClick(button, LEFT, pos=QPoint(min(8, button.width() // 2), button.height() // 2))


def _slider(user, slider):
    if user.chance(0.2):
        QTest.keyClick(slider, user.random.choice((Key.Key_Home, Key.Key_End, Key.Key_Left, Key.Key_Right)))
        return
    user.slide(slider, user.random.random(), release=False, moves=2)
    # The rest of the drag, in which the other hand may interfere.
    here = somewhere(user, slider)
    if user.chance(0.1):
        user.note("  in mid-drag, undo")
        user.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    if isValid(slider):
        send_mouse(slider, QEvent.Type.MouseMove, here, buttons=LEFT)
        send_mouse(slider, QEvent.Type.MouseButtonRelease, here, LEFT)


def _box(user, box):
    text = some_text(user)
    user.note(f"  types {text!r}")
    box.setFocus()
    user.type(box, text)


def _picker(user, picker):
    if picker.count():
        row = user.random.randrange(picker.count())
        user.note(f"  picks {picker.itemText(row)!r}")
        picker.showPopup()
        picker.view().setCurrentIndex(picker.model().index(row, 0))
        QTest.keyClick(picker.view(), Key.Key_Return)
        if isValid(picker):
            picker.hidePopup()


def _tabs(user, bar):
    shown = [index for index in range(bar.count()) if bar.isTabVisible(index)]
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(user.random.choice(shown)).center())


def _cells(user, view):
    pixel = somewhere(user, view.viewport())
    QTest.mouseClick(view.viewport(), LEFT, user.random.choice((NO_KEYS, NO_KEYS, Qt.ShiftModifier)), pixel)
    if isValid(view) and user.chance(0.5):
        QTest.mouseDClick(view.viewport(), LEFT, pos=pixel)
    if not isValid(view) or not view.isVisible():
        return
    if editor := next((box for box in view.findChildren(QLineEdit) if box.isVisible()), None):
        # An editor that is left open has to survive whatever comes next.
        if user.chance(0.9):
            _box(user, editor)
    elif user.chance(0.4):
        QTest.keyClick(view, user.random.choice(_LIST_KEYS))


def _picture(user, picture):
    target = picture.viewport() if isinstance(picture, QAbstractScrollArea) else picture
    start = somewhere(user, target)
    target = target.childAt(start) or target
    start = somewhere(user, target)
    drag(user, target, start, start if user.chance(0.5) else somewhere(user, target))


def _divider(user, handle):
    start = handle.rect().center()
    drag(user, handle, start, start + QPoint(user.random.randint(-60, 60), user.random.randint(-60, 60)))


# The kind of control, how it is worked, and how likely against others.
_HANDLING = (
    (QAbstractButton, _button, 1.0),
    (QSlider, _slider, 3.0),
    ((QLineEdit, QAbstractSpinBox, QPlainTextEdit, QTextEdit), _box, 1.5),
    (QComboBox, _picker, 3.0),
    (QTabBar, _tabs, 2.0),
    (QHeaderView, _cells, 0.3),
    (QAbstractItemView, _cells, 2.0),
    (ChartView, _picture, 1.5),
    (QSplitterHandle, _divider, 0.1),
)
_by_class = {}


def _handling(widget):
    kind = type(widget)
    if kind not in _by_class:
        listed = (entry[1:] for entry in _HANDLING if issubclass(kind, entry[0]))
        takes_clicks = any("mousePressEvent" in vars(base) for base in kind.__mro__ if _is_ours(base))
        _by_class[kind] = next(listed, (_picture, 1.5) if takes_clicks else None)
    return _by_class[kind]


def _is_ours(kind):
    return kind.__module__.startswith("bayescanvas")


def work_one(user, surface):
    """`surface` is a window, a dialog or a pop-up."""
    found = [
        widget
        for widget in surface.findChildren(QWidget)
        if _handling(widget) and widget.isVisible() and widget.isEnabled() and widget.window() is surface
    ]
    found = [each for each in found if not (isinstance(each, QAbstractButton) and _opens_menu(each))]
    if found:
        (widget,) = user.random.choices(found, [_handling(widget)[1] for widget in found])
        caption = widget.text() if isinstance(widget, QAbstractButton) else ""
        owner = type(widget.parent()).__name__
        user.note(f"{type(widget).__name__} {widget.accessibleName() or caption!r} in {owner}")
        _handling(widget)[0](user, widget)


def _opens_menu(button):
    """Its actions are reached through the menu bar."""
    action = button.defaultAction() if hasattr(button, "defaultAction") else None
    return action is not None and action.objectName() == ""
