"""The expected cost of misclassification, the figures to hold it against, and the confusion matrix."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QWidget

from bayescanvas.figures.score_sheet import ScoreSheet, score_sheet
from bayescanvas.language import tr
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.pipeline.scores import Scores, ripening_scores
from bayescanvas.problems import Problem
from bayescanvas.scene.model import Scene
from bayescanvas_gui.document import Document
from bayescanvas_gui.panels.confusion import ConfusionPanel
from bayescanvas_gui.widgets.plain import column, heading, label, tip
from bayescanvas_gui.widgets.progress_strip import ProgressStrip
from bayescanvas_gui.worker import Lane

_MILLISECONDS_BEFORE_DIMMING = 200
_HEADLINE_SCALE = 2.3


class EcmPanel(QWidget):
    """`scores` belong to `scene`. They are dimmed while that is an older one than the document's."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.scene: Scene | None = None
        self.scores = Scores()
        self.headline, self._spread = label(), label(muted=True)
        self._basis, self._remarks = label(muted=True, wrap=True), label(muted=True, wrap=True)
        self._lines: list[tuple[QLabel, QLabel]] = []
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(0, 1)
        self.confusion = ConfusionPanel()
        self._numbers = QWidget()
        self._progress = ProgressStrip(self)
        self._arrange()
        self.lane = Lane(self, patience=0.4, pause=0.08, spacing=0.08)
        self.lane.result.connect(self._on_scores)
        self.lane.failed.connect(self._on_failed)
        self._progress.follow(self.lane)
        self.lane.result.connect(self._progress.postpone)
        self._dimmer = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_DIMMING)
        self._dimmer.timeout.connect(self._dim)
        self._asked = document.scene
        document.replaced.connect(self._clear)
        document.changed.connect(self._request)
        self._clear()
        QTimer.singleShot(0, self, self._request)

    def _arrange(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.headline)
        top.addWidget(self._spread, 1, Qt.AlignmentFlag.AlignBottom)
        self._spread.setContentsMargins(2, 0, 0, 4)
        numbers = column(self._numbers)
        numbers.addLayout(top)
        numbers.addWidget(self._basis)
        numbers.addSpacing(4)
        numbers.addLayout(self._grid)
        numbers.addWidget(self._remarks)
        numbers.addSpacing(10)
        numbers.addWidget(self.confusion)
        title = heading(tr("Expected cost (ECM)"))
        title.setToolTip(
            tip(tr("The expected cost of misclassification: what the rule costs for each item, on average."))
        )
        layout = column(self, 2)
        for widget in (title, self._numbers, self._progress):
            layout.addWidget(widget)
        self._size_headline()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._size_headline()

    def _size_headline(self) -> None:
        font = QFont(self.font())
        font.setPointSizeF(self.fontInfo().pointSizeF() * _HEADLINE_SCALE)
        font.setBold(True)
        self.headline.setFont(font)

    def _request(self) -> None:
        scene = self._asked = self._document.scene
        self.lane.submit(lambda: ((scene, scores) for scores in ripening_scores(Analysis(scene))))
        if not self._dimmer.isActive():
            self._dimmer.start()

    def _dim(self) -> None:
        self._numbers.setEnabled(self.scene is self._asked)

    def _clear(self) -> None:
        self.lane.cancel()
        self._on_scores((self._document.scene, Scores()))

    def _on_failed(self, problem: Problem) -> None:
        self._on_scores((self._asked, Scores()))
        self._document.complain(problem)

    def _on_scores(self, result: tuple[Scene, Scores]) -> None:
        self.scene, self.scores = result
        sheet = score_sheet(self.scene, self.scores)
        self._show_sheet(sheet)
        self.confusion.show_estimates(self.scene, sheet.matrices)
        self._numbers.setEnabled(True)
        if self.scene is self._asked:
            self._dimmer.stop()
        else:
            self._dimmer.start()

    def _show_sheet(self, sheet: ScoreSheet) -> None:
        self.headline.setText(sheet.headline)
        self._spread.setText(sheet.spread)
        self._basis.setText(sheet.basis)
        self._remarks.setText(sheet.remarks)
        self._remarks.setVisible(bool(sheet.remarks))
        while len(self._lines) < len(sheet.lines):
            title, value = label(), label()
            self._grid.addWidget(title, len(self._lines), 0)
            self._grid.addWidget(value, len(self._lines), 1, Qt.AlignmentFlag.AlignRight)
            self._lines.append((title, value))
        for index, (title, value) in enumerate(self._lines):
            for line in sheet.lines[index : index + 1]:
                title.setText(line.title)
                value.setText(line.value)
                title.setToolTip(tip(line.explanation))
            title.setVisible(index < len(sheet.lines))
            value.setVisible(index < len(sheet.lines))
