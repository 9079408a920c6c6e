"""A whole figure on screen: a grid of charts and tables between a title and a caption."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QColor, QHideEvent, QPalette
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from bayescanvas.plot.description import INK, MUTED, PAPER, Chart, Figure, TextTable
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.grid import grid_shape, layout_cells, min_chart_size
from bayescanvas.plot.layout.text import BODY, SMALL
from bayescanvas.plot.style import Style
from bayescanvas_gui.render.chart_view import ChartView, Pointer
from bayescanvas_gui.render.painting import font_of, measure, rect_of
from bayescanvas_gui.render.table_view import TableView, plain_label
from bayescanvas_gui.widgets.theme import screen_style

# Type shrinks no further than this; a grid that needs more room scrolls.
_LEAST_SHRINK = 0.8
_LEAST_CELL = 0.75


class FigureView(QWidget):
    """Its signals carry the index of a cell and a `Pointer`."""

    pressed = Signal(int, object)
    dragged = Signal(int, object)
    released = Signal(int, object)
    restyled = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.figure: Figure | None = None
        self._views: dict[int, ChartView | TableView] = {}
        self._title, self._caption = plain_label(self), plain_label(self)
        self._grid = QWidget()
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setWidget(self._grid)
        self._grid.installEventFilter(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 4, 6, 4)
        layout.setSpacing(2)
        layout.addWidget(self._title)
        layout.addWidget(self._scroller, 1)
        layout.addWidget(self._caption)
        self.setAutoFillBackground(True)
        self.set_style(screen_style())

    def show_figure(self, figure: Figure | None) -> None:
        # Qt may resize the grid at any step here, and must not find a figure that has no views yet.
        self.figure = None
        shown = figure or Figure(())
        for label, text in ((self._title, shown.title), (self._caption, shown.caption)):
            label.setText(text)
            label.setVisible(bool(text))
        for index in sorted({*self._views, *range(len(shown.cells))}):
            self._provide_view(index, shown.cells[index] if index < len(shown.cells) else None)
        rows, columns = grid_shape(shown)
        sizes = [min_chart_size(cell, self._style) for cell in shown.charts]
        width, height = (_LEAST_CELL * max((size[side] for size in sizes), default=0) for side in (0, 1))
        self._grid.setMinimumSize(round(columns * width), round(rows * height))
        self.figure = figure
        self._arrange()

    def set_style(self, style: Style) -> None:
        self._style = style
        for widget, role, colour in (
            (self, QPalette.ColorRole.Window, PAPER),
            (self._title, QPalette.ColorRole.WindowText, INK),
            (self._caption, QPalette.ColorRole.WindowText, MUTED),
        ):
            palette = QPalette()
            palette.setColor(role, QColor(style.colour(colour)))
            widget.setPalette(palette)
        self._title.setFont(font_of(style.type_size(BODY + 1), bold=True))
        self._caption.setFont(font_of(style.type_size(SMALL)))
        self.show_figure(self.figure)
        self.restyled.emit(style)

    def chart_view(self, index: int) -> ChartView:
        view = self._views[index]
        assert isinstance(view, ChartView)
        return view

    def sizeHint(self) -> QSize:
        return QSize(700, 230)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _provide_view(self, index: int, cell: Chart | TextTable | None) -> None:
        view = self._views.get(index)
        if view is not None and (cell is None or isinstance(view, ChartView) != isinstance(cell, Chart)):
            self._views.pop(index).hide()
            view.deleteLater()
        if cell and index not in self._views:
            self._views[index] = self._new_chart() if isinstance(cell, Chart) else TableView(self._grid)
            self._views[index].show()
        if isinstance(cell, TextTable):
            self._views[index].show_table(cell, self._style)

    def _new_chart(self) -> ChartView:
        view = ChartView(self._grid, in_grid=True)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.pressed.connect(self._on_pressed)
        view.moved.connect(self._on_moved)
        view.released.connect(self._on_released)
        return view

    def _arrange(self) -> None:
        if self.figure is None:
            return
        cells = self.figure.cells
        tables = {index: view for index, view in self._views.items() if isinstance(view, TableView)}
        sizes = {cells[index]: view.natural_size() for index, view in tables.items()}
        box = Box(0, 0, self._grid.width(), self._grid.height())
        layouts = layout_cells(self.figure, box, self._style, measure, sizes.__getitem__, _LEAST_SHRINK)
        for index, view in self._views.items():
            cell, place = cells[index], layouts[index]
            room = place.box
            if isinstance(cell, TextTable):
                spare = max(0, room.width - sizes[cell][0]) / 2
                room = room.inset(spare, 0, spare, 0)
            view.setGeometry(rect_of(room).toRect())
            if isinstance(cell, Chart) and isinstance(view, ChartView):
                view.setAccessibleName(cell.title)
                view.show_cell(cell, place.style, place.header)

    def _relay(self, signal: SignalInstance, pointer: Pointer) -> None:
        sender = self.sender()
        for index in [index for index, view in self._views.items() if view is sender]:
            signal.emit(index, pointer)

    def _on_pressed(self, pointer: Pointer) -> None:
        # Words that change during a drag must not move the chart under the mouse.
        for label in (self._title, self._caption):
            label.setFixedHeight(label.height())
        self._relay(self.pressed, pointer)

    def _on_moved(self, pointer: Pointer) -> None:
        if pointer.buttons != Qt.MouseButton.NoButton:
            self._relay(self.dragged, pointer)

    def _on_released(self, pointer: Pointer) -> None:
        self._relay(self.released, pointer)
        self._free_labels()

    def hideEvent(self, event: QHideEvent) -> None:
        self._free_labels()

    def _free_labels(self) -> None:
        for label in (self._title, self._caption):
            label.setMinimumHeight(0)
            label.setMaximumHeight(self.maximumHeight())
