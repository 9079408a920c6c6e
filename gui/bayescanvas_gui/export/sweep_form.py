"""Which number a sweep varies, and through what range."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from bayescanvas.analysis.quantities import SweepQuantity
from bayescanvas.core.language import number, tr
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.slides.sweeps import MAX_FRAMES, ParameterSweep
from bayescanvas_gui.export.request import remember, remembered
from bayescanvas_gui.widgets.plain import label, tip

_DIGITS = 9


class SweepForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.quantity = QComboBox(minimumContentsLength=8, maxVisibleItems=20)
        self.quantity.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.start, self.stop = QLineEdit(), QLineEdit()
        self.frames = QSpinBox(minimum=2, maximum=MAX_FRAMES)
        frames = remembered("frames")
        self.frames.setValue(min(int(frames), MAX_FRAMES) if frames.isdecimal() else ParameterSweep.frames)
        self.log = QCheckBox(tr("Log scale"))
        self.log.setToolTip(tip(tr("Step by equal factors instead of equal amounts.")))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for name, widget, row, start, span in (
            (tr("Vary"), self.quantity, 0, 0, 3),
            (tr("From"), self.start, 1, 0, 1),
            (tr("To"), self.stop, 1, 2, 1),
            (tr("Frames"), self.frames, 2, 0, 1),
        ):
            widget.setAccessibleName(name)
            grid.addWidget(label(name), row, start)
            grid.addWidget(widget, row, start + 1, 1, span)
        grid.addWidget(self.log, 2, 2, 1, 2)
        for stretched in (1, 3):
            grid.setColumnStretch(stretched, 1)
        self.quantity.currentIndexChanged.connect(self._suggest_range)
        self.frames.valueChanged.connect(self._on_frames)
        for signal in (self.start.textEdited, self.stop.textEdited, self.log.clicked):
            signal.connect(self.changed)

    def offer(self, quantities: dict[str, SweepQuantity]) -> None:
        for each in quantities.values():
            self.quantity.addItem(str(each.title), each)
        self.quantity.view().setMinimumWidth(min(self.quantity.view().sizeHintForColumn(0) + 24, 480))

    def sweep(self) -> ParameterSweep:
        """Raises a Problem for an end that is no number."""
        if not self.quantity.count():
            return ParameterSweep("", 0, 1)
        start, stop = parse_number(self.start.text()), parse_number(self.stop.text())
        key = self.quantity.currentData().key
        return ParameterSweep(key, start, stop, self.frames.value(), self.log.isChecked())

    def _suggest_range(self) -> None:
        chosen = self.quantity.currentData()
        self.quantity.setToolTip(tip(str(chosen.title)))
        self.start.setText(number(chosen.low, _DIGITS))
        self.stop.setText(number(chosen.high, _DIGITS))
        self.log.setChecked(chosen.log)
        self.changed.emit()

    def _on_frames(self, frames: int) -> None:
        remember("frames", str(frames))
        self.changed.emit()
