"""The Compare tab: makes the scene's panels. A click on one, or on its row of the table, adopts it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QTableWidget

from bayescanvas.analysis.quantities import SIZE_TITLES, SweepQuantity, loss_quantities
from bayescanvas.core.language import decimal_mark, msg, number, tr
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import Figure
from bayescanvas.plot.style import Style
from bayescanvas.scene.model import Panel, Scene
from bayescanvas.scene.panels import SIZES, panel_settings, shown_panels
from bayescanvas.studies.compare import edits
from bayescanvas.studies.compare.computation import PanelResult
from bayescanvas.studies.compare.figure import ComparisonReport
from bayescanvas.studies.compare.text import DIGITS, ESTIMATE_TITLES
from bayescanvas.studies.registry import StudyResult
from bayescanvas_gui.panels.bound_controls import Binding, BoundComboBox, TextBox
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.render.figure_view import TableView
from bayescanvas_gui.tabs.panel_editor import PanelEditor
from bayescanvas_gui.tabs.study_tab import CheckMenu, StudyTab
from bayescanvas_gui.widgets.plain import label, push_button, set_visible, tip
from bayescanvas_gui.widgets.theme import screen_style

_MIN_CHARTS_WIDTH = 200
_SWITCHES = {
    "letters": msg("Letters (a), (b), (c)"),
    "bayes": msg("Bayes boundary"),
    "populations": msg("Populations"),
    "ranked": msg("Order by left-out ECM"),
    "table": msg("Table beside the panels"),
}


class CompareTab(StudyTab[ComparisonReport]):
    # The table repeats the ECM panel's headline, so it may not lag behind it even for a moment.
    dimming_delay = 0

    def setup_ui(self) -> None:
        self._style = screen_style()
        self._quantities: dict[str, SweepQuantity] = {}
        self.view.restyled.connect(self._on_restyled)
        self._add_controls()
        self.export_table = self.add_button(
            tr("Export the table"), self._export_table, "mdi6.table-arrow-right"
        )
        self.table = TableView(self)
        cells = self.table.cells
        cells.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        cells.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        cells.cellClicked.connect(self._on_row)
        cells.cellActivated.connect(self._on_row)
        self.view.pressed.connect(self._on_chart)
        self.body_widget.setAutoFillBackground(True)
        self.body_widget.setBackgroundRole(cells.viewport().backgroundRole())
        self.view.setMinimumWidth(_MIN_CHARTS_WIDTH)
        # The table takes all that it needs, up to its maximum width.
        self.body.addWidget(self.table, 100)
        self.document.range_changed.connect(self.refresh)
        self.document.watch(self._show_controls)

    def _add_controls(self) -> None:
        document = self.document
        purpose = tr("What differs from one panel to the next.")
        self.vary = BoundComboBox(
            Binding(document, tr("Vary"), edits.varied_key, self._vary, purpose), self._keys
        )
        self.vary.setMinimumContentsLength(13)
        self.vary.setPlaceholderText(tr("Several things"))
        purpose = tr("A panel for each value, in this order. Put spaces or semicolons between them.")
        self.values = TextBox(Binding(document, tr("Values"), _values_text, self._set_values, purpose))
        self.values.setMinimumWidth(130)
        self.vary.activated.connect(self._offer_typing)
        self.methods = QPushButton(tr("Methods to compare"))
        toggle = Binding(document, tr("Panels"), shown_panels, edits.toggle_method).set
        self.methods.setMenu(CheckMenu(self, "compared", METHODS, self._describe_method, toggle))
        purpose = tr("Each panel's title, method and settings, and their order.")
        self.edit_button = push_button(tr("Panels…"), purpose, self._open_editor)
        self.show_button = QPushButton(tr("Show"))
        menu: QMenu = CheckMenu(self, "show", (*ESTIMATE_TITLES, *_SWITCHES), self._describe, self._toggle)
        menu.insertSeparator(menu.actions()[len(ESTIMATE_TITLES)])
        menu.aboutToShow.connect(self._enable_switches)
        self.show_button.setMenu(menu)
        for each in (
            label(tr("Vary")),
            self.vary,
            self.values,
            self.methods,
            self.edit_button,
            self.show_button,
        ):
            self.bar.addWidget(each)

    def _keys(self, scene: Scene) -> list[tuple[object, str]]:
        """Of costs and priors, and of the settings of the method in use and of the panels' own."""
        titles = {"method": tr("Method")}
        for settings in (scene.method, *(panel_settings(scene, each) for each in scene.panels.items[:1])):
            method = METHODS[settings.name]
            titles |= {each.name: str(each.label) for each in method.active_parameters(settings)}
        titles |= {key: str(each.title) for key, each in loss_quantities(scene).items()}
        titles |= {key: str(title) for key, title in SIZE_TITLES.items() if key in self._quantities}
        return list(titles.items())

    def _vary(self, scene: Scene, key: str) -> Scene:
        if key == edits.varied_key(scene):
            return scene
        if key == "method":
            return edits.set_options(scene, items=(), table=True)
        # These panels are made for a figure, and without the table they look as they will there.
        return edits.set_options(edits.vary_over_range(scene, key, self._quantities.get(key)), table=False)

    def _set_values(self, scene: Scene, text: str) -> Scene:
        key, method = edits.varied_key(scene) or "", shown_panels(scene)[0].method
        parameters = METHODS[method].parameters if method else ()
        integer = key in SIZES or any(each.integer for each in parameters if each.name == key)
        return edits.vary(scene, key, edits.parse_values(text, integer), method)

    def _offer_typing(self) -> None:
        if self.values.isVisible():
            self.values.setFocus()
            self.values.selectAll()

    def _show_controls(self) -> None:
        numeric = bool(_values_text(self.document.scene))
        self.values.setVisible(numeric)
        self.methods.setVisible(not numeric)

    def _describe_method(self, name: str) -> tuple[str, bool]:
        scene = self.document.scene
        return str(METHODS[name].title), any(
            panel_settings(scene, p).name == name for p in shown_panels(scene)
        )

    def _describe(self, name: str) -> tuple[str, bool]:
        panels = self.document.scene.panels
        shown = getattr(panels, name) if name in _SWITCHES else name in panels.estimates
        return str((ESTIMATE_TITLES | _SWITCHES)[name]), shown

    def _toggle(self, name: str) -> None:
        panels = self.document.scene.panels
        field, value = (
            (name, not getattr(panels, name))
            if name in _SWITCHES
            else ("estimates", panels.estimates ^ {name})
        )
        self.document.edit(tr("Panels"), edits.set_options, **{field: value})

    def _enable_switches(self) -> None:
        scene = self.document.scene
        applies = dict.fromkeys(("true", "bayes", "populations"), scene.has_populations)
        applies["test"] = bool(len(scene.test) or scene.holdout)
        for action in self.show_button.menu().actions():
            action.setVisible(applies.get(action.objectName().removeprefix("show-"), True))

    def _open_editor(self) -> None:
        PanelEditor(self, self.document).open()

    def screen_figure(self, result: StudyResult[ComparisonReport]) -> Figure:
        return result.data.screen

    def show_result(self, result: StudyResult[ComparisonReport] | None) -> None:
        super().show_result(result)
        self.show_hint(tr("Click a panel to use it."), Qt.CursorShape.PointingHandCursor)
        set_visible(result is not None and result.scene.panels.table, self.table, self.export_table)
        if result:
            self._quantities = result.data.quantities
            self.vary.refresh()
            for index, entry in enumerate(result.data.entries):
                self.view.chart_view(index).setToolTip(_tip(entry))
            self._show_table(result.data)

    def _show_table(self, report: ComparisonReport) -> None:
        cells = self.table.cells
        self.table.show_table(report.table, self._style)
        self.table.setMaximumWidth(round(self.table.natural_size()[0]))
        cells.setAccessibleName(tr("Each panel's ECM"))
        for row, entry in enumerate(report.entries):
            for column in range(cells.columnCount()):
                if item := cells.item(row, column):
                    item.setToolTip(_tip(entry))
        self._select_present(report)

    def _on_restyled(self, style: Style) -> None:
        self._style = style
        if self.result:
            self._show_table(self.result.data)

    def _select_present(self, report: ComparisonReport) -> None:
        self.table.cells.clearSelection()
        for row, chart in enumerate(report.screen.charts):
            if chart.highlighted:
                self.table.cells.selectRow(row)

    def _on_chart(self, cell: int, pointer: Pointer) -> None:
        if pointer.button == Qt.MouseButton.LeftButton:
            self._on_row(cell)

    def _on_row(self, row: int) -> None:
        if self.result:
            for entry in self.result.data.entries[row : row + 1]:
                self._adopt(entry.panel)
            self._select_present(self.result.data)

    def _adopt(self, panel: Panel) -> None:
        # The figure on screen may be of an earlier scene, with other classes.
        if panel in shown_panels(self.document.scene) or not panel.values:
            self.document.edit(tr("Method"), edits.adopt_panel, panel)

    def _export_table(self) -> None:
        if self.result:
            self.export_wanted.emit(self.result.data.table_figure)


def _values_text(scene: Scene) -> str:
    """Empty unless the panels run over one number."""
    values = [panel.values[0][1] for panel in shown_panels(scene) if panel.values]
    numbers = [value for value in values if isinstance(value, int | float) and not isinstance(value, bool)]
    if edits.varied_key(scene) is None or len(numbers) < len(values):
        return ""
    return ("; " if decimal_mark() == "," else ", ").join(number(value, DIGITS) for value in numbers)


def _tip(entry: PanelResult) -> str:
    return tip(str(entry.fit_error or entry.method.title))
