"""The Rule tab: each class at the probe, and the rule with the present numbers in it."""

import re
from html import escape
from typing import cast

from PySide6.QtCore import QEvent, QSize, Qt, QUrl
from PySide6.QtGui import QColor, QFont, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from bayescanvas.core.language import Message, msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import INK, MUTED, PAPER, TextTable
from bayescanvas.plot.style import ACCENT, Style
from bayescanvas.scene.model import AnnotationKind, Term
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.rule import edits
from bayescanvas.studies.rule.content import RuleReport
from bayescanvas.studies.rule.equations import TERM_NAMES, Derivation
from bayescanvas.studies.rule.figure import latex_of
from bayescanvas_gui.annotations.menu import add_live_annotation
from bayescanvas_gui.panels.bound_controls import Binding, BoundCheckBox, BoundComboBox
from bayescanvas_gui.panels.probe_box import ProbeBox
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.plain import set_visible
from bayescanvas_gui.widgets.theme import screen_style

_TERM_TIPS: dict[Term, Message] = {
    "distance": msg("Switch off to measure by Euclidean distance in place of Mahalanobis distance."),
    "cost": msg("Switch off to see the boundary for equal costs."),
    "prior": msg("Switch off to see the boundary for equal priors."),
    "covariance": msg("Switch off to see the boundary without the penalty on the wider class."),
}
_LONGEST_NAME, _LONGEST_EQUATION = 24, 85
_HIGHLIGHT, _DARK_HIGHLIGHT = "#e0eafb", "#293548"
# A longer table goes under the derivation, which it would otherwise push out of sight.
_MAX_ROWS_ABOVE = 5
# Of the window's own font. A long table scrolls, and so keeps the ordinary size.
_SIZES = (2.6, 2.3, 2.0, 1.8, 1.65, 1.5, 1.4, 1.3, 1.2, 1.1, 1.0, 0.92, 0.84, 0.76, 0.68, 0.6)
_MIN_PIXELS = 11
# The spare height that it takes to set both derivations' formulas under their names.
_EMS_TO_STACK = 2.5


class RuleTab(StudyTab[RuleReport]):
    def setup_ui(self) -> None:
        name = tr("Rule to explain")
        self.subject = BoundComboBox(
            Binding(self.document, name, lambda scene: scene.explanation.of_truth, edits.set_of_truth, name),
            lambda scene: [(False, str(METHODS[scene.method.name].short_title)), (True, tr("Bayes rule"))],
        )
        names = tr("First class of the pair"), tr("Second class of the pair")
        self.pair = tuple(self._member(side, name) for side, name in enumerate(names))
        self.switches = {term: self._switch(term) for term in TERM_NAMES}
        self.probe = ProbeBox(self.document)
        for control in (self.probe, self.subject, *self.pair, *self.switches.values()):
            self.bar.addWidget(control)
        remove = tr("Remove the probe")
        self.remove_button = self.add_button(
            remove, lambda: self.document.edit(remove, edits.set_probe, None), "mdi6.crosshairs-off"
        )
        self.copy_button = self.add_button(tr("Copy as LaTeX"), self._copy, "mdi6.content-copy")
        self.text = RuleView()
        self.text.anchorClicked.connect(self._add_to_figure)
        self.body.addWidget(self.text, 1)
        self.document.changed.connect(self._show_controls)
        # The probe's place is rounded to suit the zoom.
        self.document.range_changed.connect(self.refresh)

    def show_result(self, result: StudyResult[RuleReport] | None) -> None:
        """Rich text takes the figure's place, since it says the same in half the height."""
        self.view.setVisible(result is None)
        self.text.setVisible(result is not None)
        self.text.show_report(result.data if result else None)
        self._show_controls()

    def _member(self, side: int, name: str) -> BoundComboBox:
        binding = Binding(
            self.document,
            name,
            lambda scene: scene.explanation.pair[side],
            lambda scene, index: edits.set_pair_member(scene, side, index),
            name,
        )
        return BoundComboBox(
            binding, lambda scene: [(i, f"{i + 1}  {n}") for i, n in enumerate(scene.class_names)]
        )

    def _switch(self, term: Term) -> BoundCheckBox:
        return BoundCheckBox(
            Binding(
                self.document,
                str(TERM_NAMES[term]),
                lambda scene: term not in scene.explanation.terms_off,
                lambda scene, on: edits.set_term(scene, term, on),
                str(_TERM_TIPS[term]),
            )
        )

    def _show_controls(self) -> None:
        scene, report = self.document.scene, self.result.data if self.result else None
        self.subject.setVisible(bool(report and report.has_choice))
        set_visible(report is not None and len(scene.classes) > 2, *self.pair)
        for term, switch in self.switches.items():
            switch.setVisible(report is not None and term in report.switchable)
        self.remove_button.setEnabled(scene.probe is not None)
        self.copy_button.setEnabled(report is not None)

    def _add_to_figure(self, link: QUrl) -> None:
        add_live_annotation(self.document, self.tasks, cast(AnnotationKind, link.toString()))

    def _copy(self) -> None:
        if self.result:
            QGuiApplication.clipboard().setText(latex_of(self.result.data))
            self.document.confirm(Note(msg("The rule is on the clipboard, as LaTeX.")))


class RuleView(QTextBrowser):
    def __init__(self) -> None:
        self._report: RuleReport | None = None
        self._room, self._step, self._stacked = QSize(), 0, False
        super().__init__()
        self.setAccessibleName(tr("The rule with its numbers"))
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_report(self, report: RuleReport | None) -> None:
        # While only the numbers change, the font never grows back, so that a drag does not make it flicker.
        same, self._report = _outline(report) == _outline(self._report), report
        if same:
            self._write()
        else:
            self._refit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # A scroll bar that comes or goes does not count as a resize, or it and the font size would oscillate.
        if self.size() != self._room:
            self._room = self.size()
            self._refit()
        else:
            self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._refit()

    def _refit(self) -> None:
        """Starts from the largest font. If the width limits it, formulas go under their names."""
        self._step, self._stacked = 0, False
        self._write()
        document = self.document()
        if self.height() - document.size().height() > _EMS_TO_STACK * document.defaultFont().pixelSize():
            self._step, self._stacked = 0, True
            self._write()

    def _write(self) -> None:
        style, scrolled = screen_style(), self.verticalScrollBar().value()
        palette = self.viewport().palette()
        palette.setColor(self.viewport().backgroundRole(), QColor(style.colour(PAPER)))
        self.viewport().setPalette(palette)
        self.setHtml(_markup(self._report, style, self._stacked) if self._report else "")
        self._fit()
        self.verticalScrollBar().setValue(scrolled)

    def _fit(self) -> None:
        font, document, ordinary = QFont(self.font()), self.document(), self.fontInfo().pixelSize()
        scrolls = self._report is not None and _is_long(self._report)
        for step in range(max(self._step, _SIZES.index(1.0) * scrolls), len(_SIZES)):
            self._step = step
            font.setPixelSize(max(round(ordinary * _SIZES[step]), _MIN_PIXELS))
            document.setDefaultFont(font)
            size = document.size()
            if size.width() <= self.viewport().width() and (scrolls or size.height() <= self.height()):
                return


def _outline(report: RuleReport | None) -> object:
    return report and (len(report.ranking), [len(derivation.parts) for derivation in report.derivations])


def _is_long(report: RuleReport) -> bool:
    return len(report.ranking) > _MAX_ROWS_ABOVE


def _markup(report: RuleReport, style: Style, stacked: bool) -> str:
    muted = style.colour(MUTED)
    blocks = [
        _derivation(
            derivation,
            muted,
            "<br>" if stacked else ": ",
            _link("ratio" if derivation is report.ratio else "distances", style),
        )
        for derivation in report.derivations
    ]
    if boundary := report.boundary:
        whole = " ".join(boundary.pieces)
        equation = " ".join(map(_unbroken, boundary.pieces if len(whole) > _LONGEST_EQUATION else [whole]))
        words = f"<b>{escape(boundary.name)}.</b> {escape(boundary.lead)}"
        blocks.append(_centred(f"{words}&nbsp; {equation} &nbsp;{_link('boundary', style)}"))
    hint = () if report.classes else (tr("Place the probe on the canvas to put an item's numbers in."),)
    if remarks := escape(" ".join(report.remarks + hint)):
        blocks.append(_centred(f'<small style="color: {muted}">{remarks}</small>'))
    if report.classes:
        blocks.insert(len(blocks) * _is_long(report), _classes(report.classes, report.ranking[0], style))
    title = _centred(f"<b>{escape(report.title)}</b>")
    return f'<body style="color: {style.colour(INK)}">{title}{"".join(blocks)}</body>'


def _link(kind: AnnotationKind, style: Style) -> str:
    words = _unbroken(tr("Add to figure"))
    return f'<small><a href="{kind}" style="color: {style.colour(ACCENT)}">{words}</a></small>'


def _centred(markup: str) -> str:
    return f'<p align="center" style="margin: 2px 0 0 0">{markup}</p>'


def _unbroken(text: str) -> str:
    """Word joiners, because Qt breaks after a bar or a slash even where wrapping is off."""
    return escape(re.sub("([|/−])", "\\1\N{WORD JOINER}", text).replace(" ", "\N{NO-BREAK SPACE}"))


def _table(rows: list[str]) -> str:
    return f'<table align="center" cellspacing="0" style="margin: 4px 0">{"".join(rows)}</table>'


def _classes(table: TextTable, assigned: int, style: Style) -> str:
    def row(cells: tuple[str, ...], look: str) -> str:
        sides = ("left", *["right"] * (len(cells) - 1))
        return "<tr>" + "".join(
            f'<td align="{side}" style="padding: 1px 8px; {look}">{escape(_short(cell))}</td>'
            for cell, side in zip(cells, sides, strict=True)
        )

    marked = f"font-weight: 600; background-color: {_DARK_HIGHLIGHT if style.dark else _HIGHLIGHT}"
    rows = [row(cells, f"white-space: pre; {marked * (i == assigned)}") for i, cells in enumerate(table.rows)]
    return _table([row(table.header, f"color: {style.colour(MUTED)}"), *rows])


def _derivation(derivation: Derivation, muted: str, before_formula: str, link: str) -> str:
    values, names = [], []
    for part in derivation.parts:
        if part.operator:
            values.append(escape(part.operator))
            names.append("")
        values.append(f'<span style="color: {muted}">0</span>' if part.off else escape(part.value))
        names.append(escape(part.name) + (before_formula + _unbroken(part.formula) if part.formula else ""))
    values += ["⇒", f"<b>{escape(_short(derivation.outcome))}</b>"]
    names += ["", escape(derivation.outcome_name)]
    cell = '<td align="center" style="padding: 0 3px; white-space: nowrap; {}">{}</td>'.format
    upper = "".join(cell("", f"<big>{value}</big>") for value in values)
    lower = "".join(cell(f"color: {muted}", f"<small>{name}</small>") for name in names)
    return _table([f"<tr>{upper}{cell('vertical-align: middle', link)}</tr>", f"<tr>{lower}</tr>"])


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 6]}…{text[-5:]}"
