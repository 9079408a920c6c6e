"""A whole figure on screen: a grid of charts and tables between a title and a caption."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QLabel,
    QScrollArea,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from bayescanvas.plot.description import INK, MUTED, PAPER, Chart, Figure, LegendEntry, TextTable
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.grid import grid_shape, layout_cells, min_chart_size
from bayescanvas.plot.layout.legend import legend_height, legend_shapes
from bayescanvas.plot.layout.panels import layout_panels
from bayescanvas.plot.layout.text import BODY, SMALL, one_line
from bayescanvas.plot.style import Style
from bayescanvas_gui.render.chart_view import ChartView, Pointer
from bayescanvas_gui.render.formula_label import FormulaLabel
from bayescanvas_gui.render.painting import font_of, measure, paint_shape, rect_of
from bayescanvas_gui.widgets.plain import column, set_colour
from bayescanvas_gui.widgets.tables import CopyableTableWidget
from bayescanvas_gui.widgets.theme import screen_style

# Type shrinks no further than this; a grid that needs more room scrolls.
_LEAST_SHRINK = 0.8
_LEAST_PANEL_SHRINK = 0.75
_LEAST_CELL = 0.75
# In pixels at ordinary type size: a panel with its title, and the outer axes.
_LEAST_PANEL, _PANEL_AXIS = (105, 90), 50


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
        self._title, self._caption = _centred_label(self), _centred_label(self)
        self._grid = QWidget()
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setWidget(self._grid)
        self._grid.installEventFilter(self)
        self.legend = LegendBar()
        column(self, 2, (6, 4, 6, 4), [self._title, self.legend, self._scroller, self._caption]).setStretch(
            2, 1
        )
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
        self.legend.show_entries(shown.charts[0].legend if shown.shared_axes else (), self._style)
        if not shown.shared_axes:
            self._grid.setMinimumSize(round(columns * width), round(rows * height))
        self.figure = figure
        self._arrange()

    def set_style(self, style: Style) -> None:
        self._style = style
        set_colour(self, QPalette.ColorRole.Window, style.colour(PAPER))
        set_colour(self._title, QPalette.ColorRole.WindowText, style.colour(INK))
        set_colour(self._caption, QPalette.ColorRole.WindowText, style.colour(MUTED))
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
            self._views[index] = self._new_chart(index) if isinstance(cell, Chart) else TableView(self._grid)
            self._views[index].show()
        if isinstance(cell, TextTable):
            self._views[index].show_table(cell, self._style)

    def _new_chart(self, index: int) -> ChartView:
        view = ChartView(self._grid, in_grid=True)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.pressed.connect(partial(self._on_pressed, index))
        view.moved.connect(partial(self._on_moved, index))
        view.released.connect(partial(self._on_released, index))
        return view

    def _arrange(self) -> None:
        if self.figure is None:
            return
        cells = self.figure.cells
        tables = {index: view for index, view in self._views.items() if isinstance(view, TableView)}
        sizes = {cells[index]: view.natural_size() for index, view in tables.items()}
        if self.figure.shared_axes:
            self._make_room_for_panels(self.figure)
        box = Box(0, 0, self._grid.width(), self._grid.height())
        if self.figure.shared_axes:
            bare = self.figure.map_charts(partial(replace, legend=()))
            bare, layouts = layout_panels(bare, box, self._style, measure, _LEAST_PANEL_SHRINK)
            cells = bare.cells
        else:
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

    def _make_room_for_panels(self, figure: Figure) -> None:
        """Their layout finds its own columns, so only the least size of a panel is asked for."""
        em, count = self._style.type_size(1), len(figure.cells)
        subtitles = max(chart.title.count("\n") for chart in figure.charts)
        width, height = _LEAST_PANEL[0] * em, (_LEAST_PANEL[1] + BODY * subtitles) * em
        axis = _PANEL_AXIS * em * figure.charts[0].x.ticks
        # Not the grid's own width, which a scroll bar would change again.
        columns = min(figure.columns, count) or max(1, int((self.width() - axis) / width))
        least_width = columns * width + axis if figure.columns else 0
        self._grid.setMinimumSize(round(least_width), round(-(-count // columns) * height + axis))

    def _on_pressed(self, index: int, pointer: Pointer) -> None:
        # Words that change during a drag must not move the chart under the mouse.
        for label in (self._title, self._caption):
            label.setFixedHeight(label.height())
        self.pressed.emit(index, pointer)

    def _on_moved(self, index: int, pointer: Pointer) -> None:
        if pointer.buttons != Qt.MouseButton.NoButton:
            self.dragged.emit(index, pointer)

    def _on_released(self, index: int, pointer: Pointer) -> None:
        self.released.emit(index, pointer)
        self._free_labels()

    def hideEvent(self, event: QHideEvent) -> None:
        self._free_labels()

    def _free_labels(self) -> None:
        for label in (self._title, self._caption):
            label.setMinimumHeight(0)
            label.setMaximumHeight(self.maximumHeight())


class LegendBar(QWidget):
    """The one legend of charts that share their axes."""

    def show_entries(self, keys: tuple[LegendEntry, ...], style: Style) -> None:
        self.keys, self._style = keys, style
        self.setAccessibleName(", ".join(key.text for key in keys))
        self.setVisible(bool(keys))
        self._fit()
        self.update()

    def _fit(self) -> None:
        most = 3.2 * self._style.type_size(SMALL)
        self.setFixedHeight(round(legend_height(self.keys, self.width(), most, self._style, measure) + 0.5))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for shape in legend_shapes(
                self.keys, Box(0, 0, self.width(), self.height()), self._style, measure
            ):
                paint_shape(painter, shape)


def _centred_label(parent: QWidget) -> QLabel:
    label = FormulaLabel(parent)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    # A long word must not widen the window.
    label.setMinimumWidth(1)
    return label


class TableView(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._table: TextTable | None = None
        self._style: Style | None = None
        self._title = _centred_label(self)
        self.cells = CopyableTableWidget(self)
        self.cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.cells.setFrameShape(QFrame.Shape.NoFrame)
        self.cells.setShowGrid(False)
        self.cells.setWordWrap(False)
        self.cells.setTabKeyNavigation(False)
        self.cells.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.cells.verticalHeader().hide()
        self.cells.verticalHeader().setMinimumSectionSize(1)
        self.cells.horizontalHeader().setHighlightSections(False)
        self.cells.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        column(self, 2, (0, 2, 0, 0), [self._title, self.cells])

    def show_table(self, table: TextTable, style: Style) -> None:
        if (table, style) == (self._table, self._style):
            return
        if style != self._style:
            self._restyle(style)
        self._table, self._style = table, style
        self._title.setText(table.title)
        self._title.setVisible(bool(table.title))
        self.cells.setAccessibleName(table.title)
        self.cells.clearContents()
        self.cells.setRowCount(len(table.rows))
        self.cells.setColumnCount(max(map(len, (table.header, *table.rows))))
        self.cells.horizontalHeader().setVisible(bool(table.header))
        for section in range(self.cells.columnCount()):
            heading = table.header[section] if section < len(table.header) else ""
            self.cells.setHorizontalHeaderItem(section, _item(heading, section))
        for number, row in enumerate(table.rows):
            for section, text in enumerate(row):
                self.cells.setItem(number, section, _item(text, section))
        self.cells.resizeColumnsToContents()

    def natural_size(self) -> tuple[float, float]:
        across, down = self.cells.horizontalHeader(), self.cells.verticalHeader()
        width = across.length() + self.cells.verticalScrollBar().sizeHint().width() + 2
        title = 0 if self._title.isHidden() else self._title.heightForWidth(width)
        return width, title + across.sizeHint().height() + down.length() + 6

    def _restyle(self, style: Style) -> None:
        size = style.type_size(BODY)
        ink, muted, paper = map(style.colour, (INK, MUTED, PAPER))
        self.setStyleSheet(
            f"QLabel {{ color: {ink}; }} QTableView {{ color: {ink}; background: {paper}; }}"
            f"QHeaderView {{ background: {paper}; }} QTableView::item {{ padding: 0 5px; }}"
            "QTableView::item:selected { color: palette(highlighted-text); background: palette(highlight); }"
            f"QHeaderView::section {{ color: {ink}; background: {paper}; padding: 2px 8px;"
            f" font-weight: 600; border: none; border-bottom: 1px solid {muted}; }}"
        )
        self._title.setFont(font_of(size, bold=True))
        self.cells.setFont(font_of(size))
        self.cells.horizontalHeader().setFont(font_of(size, bold=True))
        self.cells.verticalHeader().setDefaultSectionSize(round(1.7 * size))


def _item(text: str, section: int) -> QTableWidgetItem:
    item = QTableWidgetItem(one_line(text))
    side = Qt.AlignmentFlag.AlignRight if section else Qt.AlignmentFlag.AlignLeft
    item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
    return item
