"""The message bar on the canvas that says what is wrong and what to do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Note
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import icon_button, label, push_button, row

# A button's caption, and what it does.
_Offer = tuple[str, Callable[[], object]]

_MOST_NOTES = 3
_ABOVE_THE_AXIS = 58
_MILLISECONDS_TO_CONFIRM = 5000


class Notices(QWidget):
    """Floats over the canvas, so the view keeps its size.

    A message lasts until the next edit or click on a tab: above an open tab it would hide much of the data.
    """

    def __init__(self, canvas: QWidget, document: Document) -> None:
        super().__init__(canvas)
        self._canvas, self._document = canvas, document
        self._frame_notes: tuple[Note, ...] = ()
        self._dismissed: tuple[Note, ...] = ()
        self._messages: list[Note] = []
        self._is_error = False
        self._offer: _Offer | None = None
        self._fix: Callable[[], object] = self._dismiss
        self.text = label(wrap=True)
        self.fix_button = push_button("", "", lambda: self._fix())
        self.fix_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        close_button = icon_button("mdi6.close", tr("Dismiss"), self._dismiss)
        self._layout = row(self.text, self.fix_button, close_button, owner=self, margin=(12, 4, 4, 4))
        self.fading = QTimer(self, singleShot=True, interval=_MILLISECONDS_TO_CONFIRM)
        self.fading.timeout.connect(self.clear_messages)
        canvas.installEventFilter(self)
        document.confirmed.connect(self._confirm)
        document.message_posted.connect(self.show_note)
        document.changed.connect(self.clear_messages)
        self.hide()

    def set_frame_notes(self, notes: tuple[Note, ...]) -> None:
        """The notes of the picture on screen."""
        if notes != self._frame_notes:
            self._frame_notes, self._dismissed = notes, ()
            self._refresh()

    def show_note(self, note: Note, is_error: bool) -> None:
        replaces = is_error or self._is_error or self._offer or self.fading.isActive()
        self.post(*([] if replaces else self._messages), note, is_error=is_error)

    def post(self, *messages: Note, is_error: bool = False, offer: _Offer | None = None) -> None:
        """In place of the earlier messages."""
        self.fading.stop()
        self._messages, self._is_error, self._offer = list(dict.fromkeys(messages)), is_error, offer
        self._refresh()

    def _confirm(self, note: Note) -> None:
        self.post(note)
        self.fading.start()

    def clear_messages(self) -> None:
        if self._messages:
            self.post()

    def _dismiss(self) -> None:
        self._dismissed = self._frame_notes
        self.post()

    def _refresh(self) -> None:
        alone = self._is_error or self._offer or self._dismissed
        notes = [*self._messages, *(() if alone else self._frame_notes)][:_MOST_NOTES]
        self.text.setText("\n".join(str(note.message) for note in notes))
        method = next((note.try_method for note in notes if note.try_method), None)
        offer = self._offer
        if offer is None and method:
            use = partial(self._document.edit, tr("Method"), partial(edits.set_method, name=method))
            offer = tr("Use {method}", method=METHODS[method].short_title), use
        if offer:
            self.fix_button.setText(offer[0])
            self._fix = offer[1]
        self.fix_button.setVisible(offer is not None)
        self.setVisible(bool(notes))
        self._place()

    def _place(self) -> None:
        self._layout.invalidate()
        words = self.text.fontMetrics().size(0, self.text.text()).width()
        buttons = 60 + self.fix_button.sizeHint().width() * self.fix_button.isVisibleTo(self)
        width = min(words + buttons, self._canvas.width() - 90)
        height = self._layout.heightForWidth(width)
        bottom = self._canvas.height() - _ABOVE_THE_AXIS
        self.setGeometry((self._canvas.width() - width) // 2 + 20, bottom - height, width, height)
        self.raise_()
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        backing = self.palette().window().color()
        backing.setAlphaF(0.94)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(backing)
            painter.setPen(QColor("#d64533") if self._is_error else self.palette().mid().color())
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
