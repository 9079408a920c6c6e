"""The page as it will be exported, drawn on a worker."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSlider, QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.plot.export.glyphs import with_glyph_notes
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.views.labels import DefaultLabels
from bayescanvas_gui.export.options import ExportRequest
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.widgets.plain import column, label, named, row, show_text

_SQUARE = 8
_MILLISECONDS_BEFORE_FADING = 700


@dataclass(frozen=True, eq=False)
class _PreviewPage:
    request: ExportRequest
    image: QImage
    page_count: int
    notes: tuple[Note, ...]
    labels: DefaultLabels


def _preview_pages(request: ExportRequest, page: int, room: tuple[float, float]) -> Iterator[_PreviewPage]:
    series, (width, height) = request.series(), SIZES[request.size].inches
    dpi = min(room[0] / width, room[1] / height)
    image, notes = with_glyph_notes(partial(request.image, series, page, dpi))
    yield _PreviewPage(request, image, len(series.pages), notes, request.labels())


class _PageView(QWidget):
    """Shows a picture, over a chequer where it is transparent, or a sentence over a faded one."""

    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(420, 240)
        self.image = QImage()
        self.message = label(tr("Drawing…"), muted=True, wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column(self, margin=40).addWidget(self.message)
        tile = QImage(2, 2, QImage.Format.Format_RGB32)
        tile.fill(QColor("#ffffff"))
        for corner in (0, 1):
            tile.setPixelColor(corner, corner, QColor("#e9ebee"))
        self._chequer = QBrush(tile.scaled(2 * _SQUARE, 2 * _SQUARE))

    def display(self, image: QImage, message: str = "") -> None:
        self.image = image
        self.message.setText(message)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        size = QSizeF(self.image.size()).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        left, top = (self.width() - size.width()) // 2, (self.height() - size.height()) // 2
        page = QRectF(left, top, round(size.width()), round(size.height()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(page, self._chequer)
            painter.setOpacity(0.25 if self.message.text() else 1)
            painter.drawImage(page, self.image)
            painter.setPen(self.palette().mid().color())
            painter.drawRect(page.adjusted(0, 0, -1, -1))


class Preview(QWidget):
    """`refused` says that the request cannot be drawn. `page_count` is None until it is known."""

    labels_known = Signal(object)
    state_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._export_request: ExportRequest | None = None
        self.refused = False
        self.page_count: int | None = None
        self.paper = _PageView()
        self.pager = named(QSlider(Qt.Orientation.Horizontal), tr("Page"))
        self.pager.setRange(0, 0)
        self.pager.setPageStep(1)
        self._position = label(muted=True)
        self._paging = QWidget()
        row(self.pager, self._position, stretch=0, owner=self._paging)
        self._paging.hide()
        self.remark = label(muted=True, wrap=True)
        self.remark.hide()
        column(self, items=[self.paper, self._paging, self.remark]).setStretch(0, 1)
        self.runner = JobRunner(self, self._on_page, self._on_failed, grace_period=0.8)
        self._slow = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_FADING)
        self._slow.timeout.connect(self._fade)
        self.paper.resized.connect(self._request)
        self.pager.valueChanged.connect(self._request)

    def show_request(self, request: ExportRequest) -> None:
        if self._export_request is None or request.content != self._export_request.content:
            self.page_count = None
        self._export_request, self.refused = request, False
        self._paging.setVisible(request.is_series)
        self._request()
        self.state_changed.emit()

    def refuse(self, problem: Problem) -> None:
        self._export_request = None
        self.runner.cancel()
        self._on_failed(problem)

    def _request(self) -> None:
        self._show_position()
        if self._export_request and self.isVisible():
            sharpness = self.devicePixelRatioF()
            room = (self.paper.width() * sharpness, self.paper.height() * sharpness)
            self.runner.submit(partial(_preview_pages, self._export_request, self.pager.value(), room))
            self._slow.start()

    def _fade(self) -> None:
        if self.runner.busy:
            self.paper.display(self.paper.image, tr("Drawing…"))

    def _show_position(self) -> None:
        page, count = self.pager.value() + 1, self.pager.maximum() + 1
        self._position.setText(tr("Page {page} of {count}", page=page, count=count))

    def _on_page(self, page: _PreviewPage) -> None:
        self.paper.display(page.image)
        show_text(self.remark, " ".join(map(str, page.notes)))
        self.labels_known.emit(page.labels)
        if self._export_request and page.request.content == self._export_request.content:
            self.page_count = page.page_count
            self.pager.setMaximum(page.page_count - 1)
            self._show_position()
            self.state_changed.emit()

    def _on_failed(self, problem: Problem) -> None:
        self.refused = True
        self.paper.display(QImage(), str(problem.note.message))
        self.state_changed.emit()
