"""Each class's posterior and expected cost at the cursor."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import Predictions, prediction_at
from bayescanvas.core.language import fixed, number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.scene.model import Scene
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.render.painting import colour_of
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, elided, heading, label
from bayescanvas_gui.widgets.tables import RIGHT

_MOST_ROWS = 4


class CursorPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._place: tuple[float, float] | None = None
        self.summary = label(muted=True)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.bars = _PosteriorBars()
        column(self, items=[heading(tr("At the cursor")), self.summary, self.bars])
        self._runner = JobRunner(self, self._on_prediction, self._clear, grace_period=1.0)
        document.changed.connect(self._request)
        self._clear()

    def point_at(self, place: tuple[float, float] | None) -> None:
        self._place = place
        self._request()

    def _request(self) -> None:
        scene, place = self._document.scene, self._place
        if place is None or scene.view.kind == "pairs":
            self._runner.cancel()
            self._clear()
        else:
            self._runner.submit(lambda: [(scene, place, prediction_at(Analysis(scene), place))])

    def _clear(self, _problem: Problem | None = None) -> None:
        self.summary.setText(tr("Point at the canvas."))
        self.bars.show_prediction(self._document.scene, None)

    def _on_prediction(self, result: tuple[Scene, tuple[float, float], Predictions | None]) -> None:
        scene, place, prediction = result
        text = ";  ".join(number(value, 4) for value in place[: 1 if scene.view.on_a_line else 2])
        self.summary.setText(
            f"{text}  →  {scene.class_names[prediction.assigned[0]]}" if prediction else text
        )
        self.bars.show_prediction(scene, prediction)


class _PosteriorBars(QWidget):
    """The assigned class is in bold. Of many classes, it comes first and then the likeliest."""

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Posteriors and expected costs"))
        self._scene = Scene()
        self.prediction: Predictions | None = None

    def show_prediction(self, scene: Scene, prediction: Predictions | None) -> None:
        resized = len(scene.classes) != len(self._scene.classes)
        if prediction or self.prediction or resized:
            self.update()
        self._scene, self.prediction = scene, prediction
        if resized:
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self._row_height() * (min(len(self._scene.classes), _MOST_ROWS) + 1))

    def _row_height(self) -> int:
        return self.fontMetrics().height() + 5

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.prediction is None:
            return
        assigned, posteriors = self.prediction.assigned[0], self.prediction.posteriors[0]
        ranks = np.where(np.arange(len(posteriors)) == assigned, 2, posteriors)
        height, split = self._row_height(), 0.62 * self.width()
        left, right = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter, RIGHT
        with QPainter(self) as painter:
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(QRectF(0, 0, self.width(), height), left, tr("Posterior"))
            painter.drawText(QRectF(0, 0, self.width(), height), right, tr("Expected cost"))
            painter.setPen(self.palette().windowText().color())
            shown = np.argsort(-ranks)[:_MOST_ROWS].tolist()
            for row, index in enumerate(sorted(shown) if len(shown) == len(ranks) else shown, 1):
                entry, font = self._scene.classes[index], self.font()
                font.setBold(bool(index == assigned))
                painter.setFont(font)
                bar = QRectF(0, row * height + 1, split, height - 2)
                for alpha, share in ((0.1, 1), (0.4, posteriors[index])):
                    filled = bar.adjusted(0, 0, (share - 1) * split, 0)
                    painter.fillRect(filled, colour_of(entry.colour, alpha))
                room = round(split) - painter.fontMetrics().horizontalAdvance("0.000") - 14
                name = elided(entry.name, painter.fontMetrics(), room)
                painter.drawText(bar.adjusted(4, 0, 0, 0), left, name)
                painter.drawText(bar.adjusted(0, 0, -4, 0), right, fixed(posteriors[index]))
                cost = fixed(self.prediction.expected_costs[0, index])
                painter.drawText(QRectF(split, row * height, self.width() - split, height), right, cost)
