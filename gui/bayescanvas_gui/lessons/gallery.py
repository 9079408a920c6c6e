"""The built-in lessons, with a picture of each."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QListView,
    QListWidget,
    QListWidgetItem,
    QTabWidget,
    QWidget,
)

from bayescanvas.core.language import tr, translated
from bayescanvas.io.lesson_file import SUFFIX, read_lesson, read_lesson_info
from bayescanvas.plot.description import Chart, Label
from bayescanvas.views.canvas import canvas_frame
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.render.chart_view import ChartView
from bayescanvas_gui.widgets.plain import column, label, named, tip
from bayescanvas_gui.widgets.theme import screen_style
from bayescanvas_resources import FOLDER

_THUMBNAIL = QSize(196, 124)
_PIXELS = 2 * _THUMBNAIL.width(), 2 * _THUMBNAIL.height()
_LESSONS_ON_THE_OPTIMAL_RULE = 11


def built_in_lessons() -> list[Path]:
    return sorted((FOLDER / "lessons").glob(f"*{SUFFIX}"))


def _thumbnails(paths: list[Path]) -> Iterator[tuple[int, Chart]]:
    """The first step of each, with no words."""
    for index, path in enumerate(paths):
        if chart := canvas_frame(read_lesson(path).steps[0].scene, _PIXELS).chart:
            x, y = (replace(axis, label="", ticks=False) for axis in (chart.x, chart.y))
            marks = tuple(mark for mark in chart.marks if not isinstance(mark, Label))
            yield index, Chart(x, y, marks)


class Gallery(QDialog):
    """Kept once made, so that its pictures are drawn once."""

    def __init__(self, parent: QWidget, open_lesson: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Lessons"))
        self._paths, self._open_lesson = built_in_lessons(), open_lesson
        self.categories = QTabWidget()
        for title in (tr("The optimal Bayes classifier"), tr("Classifiers from data")):
            self.categories.addTab(self._category(title), title)
        self._summary = label(wrap=True)
        self._summary.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.items = [self._item(index, path) for index, path in enumerate(self._paths)]
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Open | QDialogButtonBox.StandardButton.Close
        )
        buttons.accepted.connect(self._open)
        buttons.rejected.connect(self.reject)
        column(self, 8, 10, (self.categories, self._summary, buttons))
        self.categories.currentChanged.connect(self._show_summary)
        for page in self.findChildren(QListWidget):
            page.setCurrentRow(0)
        self.resize(920, 680)
        self._hidden_view = ChartView(self)
        self._hidden_view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self._hidden_view.setWindowFlag(Qt.WindowType.Tool)
        self._hidden_view.resize(_THUMBNAIL)
        self._hidden_view.set_style(screen_style(0.5))
        JobRunner(self, self._show_thumbnail).submit(partial(_thumbnails, self._paths))

    def _category(self, title: str) -> QListWidget:
        page = named(QListWidget(), title)
        page.setViewMode(QListView.ViewMode.IconMode)
        page.setMovement(QListView.Movement.Static)
        page.setResizeMode(QListView.ResizeMode.Adjust)
        page.setIconSize(_THUMBNAIL)
        page.setGridSize(_THUMBNAIL + QSize(20, 2 * self.fontMetrics().lineSpacing() + 20))
        page.setWordWrap(True)
        page.itemDoubleClicked.connect(self._open)
        page.currentItemChanged.connect(self._show_summary)
        return page

    def _item(self, index: int, path: Path) -> QListWidgetItem:
        info, blank = read_lesson_info(path), QPixmap(_THUMBNAIL)
        blank.fill(self.palette().alternateBase().color())
        page = self.categories.widget(int(index >= _LESSONS_ON_THE_OPTIMAL_RULE))
        assert isinstance(page, QListWidget)
        item = QListWidgetItem(QIcon(blank), f"{index + 1}. {translated(info.title)}", page)
        item.setSizeHint(page.gridSize() - QSize(6, 6))
        item.setData(Qt.ItemDataRole.UserRole, index)
        item.setStatusTip(translated(info.summary))
        item.setToolTip(tip(item.statusTip()))
        return item

    def _current(self) -> QListWidgetItem | None:
        page = self.categories.currentWidget()
        return page.currentItem() if isinstance(page, QListWidget) else None

    def _show_summary(self) -> None:
        item = self._current()
        self._summary.setText(item.statusTip() if item else "")

    def _show_thumbnail(self, result: tuple[int, Chart]) -> None:
        index, chart = result
        self._hidden_view.show_chart(chart)
        picture, icon = self._hidden_view.grab(), QIcon()
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            icon.addPixmap(picture, mode)
        self.items[index].setIcon(icon)

    def _open(self) -> None:
        if item := self._current():
            self.accept()
            self._open_lesson(self._paths[item.data(Qt.ItemDataRole.UserRole)])
