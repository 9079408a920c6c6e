"""The Rule tab: each class at the probe, and the rule with the present numbers in it."""

from PySide6.QtGui import QGuiApplication

from bayescanvas.core.language import Message, msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.model import Term
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.rule import edits
from bayescanvas.studies.rule.content import RuleReport
from bayescanvas.studies.rule.derivations import TERM_NAMES
from bayescanvas.studies.rule.latex import latex_of
from bayescanvas_gui.panels.bound_controls import Binding, BoundCheckBox, BoundComboBox
from bayescanvas_gui.tabs.rule_text import RuleView
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.plain import set_visible

_TERM_TIPS: dict[Term, Message] = {
    "distance": msg("Switch off to measure by Euclidean distance in place of Mahalanobis distance."),
    "cost": msg("Switch off to see the boundary for equal costs."),
    "prior": msg("Switch off to see the boundary for equal priors."),
    "covariance": msg("Switch off to see the boundary without the penalty on the wider class."),
}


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
        for control in (self.subject, *self.pair, *self.switches.values()):
            self.bar.addWidget(control)
        self.remove_button = self.add_button(
            tr("Remove the probe"), self._remove_probe, "mdi6.crosshairs-off"
        )
        self.copy_button = self.add_button(tr("Copy as LaTeX"), self._copy, "mdi6.content-copy")
        self.text = RuleView()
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

    def _remove_probe(self) -> None:
        self.document.edit(tr("Remove the probe"), edits.set_probe, None)

    def _copy(self) -> None:
        if self.result:
            QGuiApplication.clipboard().setText(latex_of(self.result.data))
            self.document.confirm(Note(msg("The rule is on the clipboard, as LaTeX.")))
