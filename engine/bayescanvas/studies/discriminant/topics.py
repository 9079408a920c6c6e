"""The tables and figures of the analysis, in the order of the Analysis tab's list and of the report."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import Message, msg
from bayescanvas.documents.blocks import Picture, ReportTable
from bayescanvas.methods.base import LogOddsModel
from bayescanvas.scene.model import Scene
from bayescanvas.studies.discriminant import (
    assumptions,
    canonical,
    description,
    logistic,
    pictures,
    stepwise,
    univariate,
)
from bayescanvas.studies.discriminant.classification import confusion_table, ecm_table, rates_table


@dataclass(frozen=True)
class Topic:
    """`make` takes the title too, and raises a Problem where the statistic does not apply."""

    name: str
    title: Message
    make: Callable[[Analysis, str], ReportTable | Picture]
    needs_test_set: bool = False
    # The window shows it elsewhere.
    report_only: bool = False
    # The report leaves it out unless the method provides this. The tab offers to switch.
    capability: type | None = None

    def applies_to(self, scene: Scene) -> bool:
        return not self.needs_test_set or bool(len(scene.test) or scene.holdout)

    def suits(self, analysis: Analysis) -> bool:
        return self.capability is None or analysis.method.provides(self.capability)

    def block(self, analysis: Analysis) -> ReportTable | Picture:
        return self.make(analysis, str(self.title))


DATA, METHOD = msg("Data"), msg("Method")
SECTIONS: dict[Message, tuple[Topic, ...]] = {
    DATA: (
        Topic("means", msg("Class means and standard deviations"), univariate.means_table),
        Topic("univariate", msg("Tests of equal class means"), univariate.univariate_table),
    ),
    METHOD: (
        Topic("classes", msg("Classes and priors"), description.classes_table),
        Topic("costs", msg("Costs: true class down, assigned class across"), description.costs_table),
    ),
    msg("Assumptions"): (
        Topic("box", msg("Box's test of equal covariances"), assumptions.box_table),
        Topic("mardia", msg("Mardia's tests of normality"), assumptions.mardia_table),
        Topic("qq", msg("χ² Q–Q plot"), assumptions.qq_picture),
        Topic("lda-or-qda", msg("LDA against QDA"), assumptions.lda_or_qda_table),
    ),
    msg("Canonical functions"): (
        Topic("eigenvalues", msg("Eigenvalues and canonical correlations"), canonical.eigenvalue_table),
        Topic("bartlett", msg("Wilks' Λ with Bartlett's test"), canonical.bartlett_table),
        Topic("raw", msg("Raw coefficients"), canonical.raw_table),
        Topic("standardized", msg("Standardised coefficients"), canonical.standardized_table),
        Topic("structure", msg("Structure matrix"), canonical.structure_table),
        Topic("centroids", msg("Centroids"), canonical.centroid_table),
        Topic("plane", msg("The features on Fisher's plane"), canonical.plane_picture),
    ),
    msg("Stepwise selection"): (
        Topic("steps", msg("Stepwise selection by Wilks' Λ"), stepwise.steps_table),
        Topic("nested", msg("ECM after stepwise selection"), stepwise.estimates_table),
    ),
    msg("Logistic regression"): (
        Topic("logistic", msg("Logistic coefficients"), logistic.logistic_table, capability=LogOddsModel),
    ),
    msg("Classification"): (
        Topic("regions", msg("Decision regions"), pictures.regions_picture, report_only=True),
        Topic("ecm", msg("Estimates of the ECM"), ecm_table),
        Topic("apparent", msg("Classification table, apparent"), partial(confusion_table, "apparent")),
        Topic("left-out", msg("Classification table, left out"), partial(confusion_table, "left_out")),
        Topic("rates", msg("Sensitivity, specificity and AUC, left out"), partial(rates_table, "left_out")),
        Topic("roc", msg("ROC curve"), pictures.roc_picture, report_only=True),
        Topic("test", msg("Classification table, test set"), partial(confusion_table, "test"), True),
        Topic(
            "test-rates",
            msg("Sensitivity, specificity and AUC, test set"),
            partial(rates_table, "test"),
            True,
        ),
    ),
}
TOPICS = {topic.name: topic for topics in SECTIONS.values() for topic in topics}
