"""A rule's working, set out as on a blackboard: each number above its name."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLabel

from bayescanvas.figures.description import INK, MUTED, PAPER
from bayescanvas.figures.rule.sheet import Sheet
from bayescanvas.figures.rule.working import Working
from bayescanvas.language import tr
from bayescanvas_gui.theme import screen_style

_LONGEST_NAME = 18


class RuleBoard(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._sheet: Sheet | None = None
        self.setAccessibleName(tr("The rule with its numbers"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setContentsMargins(8, 0, 8, 3)
        self.setMinimumWidth(1)
        self.setAutoFillBackground(True)

    def show_sheet(self, sheet: Sheet | None) -> None:
        self._sheet, style = sheet, screen_style()
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Window, QColor(style.colour(PAPER)))
        palette.setColor(QPalette.ColorRole.WindowText, QColor(style.colour(INK)))
        self.setPalette(palette)
        self.setText(_markup(sheet, style.colour(MUTED)) if sheet else "")

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ApplicationPaletteChange:
            self.show_sheet(self._sheet)
        return super().event(event)


def _markup(sheet: Sheet, muted: str) -> str:
    blocks = [_working(working, muted) for working in sheet.workings]
    if boundary := sheet.boundary:
        equation = " ".join(escape(piece).replace(" ", "&nbsp;") for piece in boundary.pieces)
        name, lead = escape(boundary.name), escape(boundary.lead)
        blocks.append(f'<div align="center"><b>{name}.</b> {lead}&nbsp; {equation}</div>')
    hint = () if sheet.classes else (tr("Place the probe on the canvas to put an item's numbers in."),)
    if remarks := escape(" ".join(sheet.remarks + hint)):
        blocks.append(f'<div align="center" style="color: {muted}"><small>{remarks}</small></div>')
    return "".join(blocks)


def _working(working: Working, muted: str) -> str:
    values, names = [], []
    for part in working.parts:
        if part.operator:
            values.append(escape(part.operator))
            names.append("")
        values.append(f'<span style="color: {muted}">0</span>' if part.off else escape(part.value))
        names.append(escape(f"{part.name}: {part.formula}" if part.formula else part.name))
    values.append(_outcome(working.outcome))
    cell = '<td align="center" style="padding: 0 3px; {}">{}</td>'.format
    upper = "".join(cell("white-space: nowrap", f"<big>{value}</big>") for value in values)
    lower = "".join(cell(f"color: {muted}", f"<small>{name}</small>") for name in names)
    rows = f"<tr>{upper}</tr><tr>{lower}</tr>"
    return f'<table align="center" cellspacing="0" style="margin-bottom: 5px">{rows}</table>'


def _outcome(name: str) -> str:
    short = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 4]}…{name[-3:]}"
    return f"&nbsp;&nbsp;⇒&nbsp;<b>{escape(short)}</b>"
