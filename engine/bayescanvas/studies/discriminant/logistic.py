"""The coefficients of logistic regression by maximum likelihood, with Wald's tests."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import fixed, tr
from bayescanvas.core.problems import Problem
from bayescanvas.documents.blocks import ReportTable
from bayescanvas.methods.base import LogOddsModel
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.studies.discriminant import common


@dataclass(frozen=True, eq=False)
class WaldTests:
    """For the log odds of the second class, the intercept first."""

    coefficients: Floats
    standard_errors: Floats
    z: Floats
    p: Floats


def can_switch_to_logistic(scene: Scene) -> bool:
    """Whether only the method or its penalty stands in the way of the coefficients."""
    is_plain = METHODS[scene.method.name].provides(LogOddsModel) and not scene.method.penalty
    return not is_plain and int(np.count_nonzero(scene.points.counts(len(scene.classes)))) == 2


def with_plain_logistic(scene: Scene) -> Scene:
    return edits.set_method(scene, name="logistic", penalty=0.0)


def wald_tests(analysis: Analysis) -> WaldTests:
    training, moments = analysis.training, common.class_moments(analysis.training)
    model = analysis.required_model() if analysis.method.provides(LogOddsModel) else None
    if not isinstance(model, LogOddsModel) or model.settings.penalty or len(moments.present) != 2:
        raise Problem("These apply only to logistic regression with no penalty, on two classes.")
    if model.separated:
        raise Problem("The classes are perfectly separated, so the coefficients have no finite estimate.")
    if remark := common.full_rank(training).remark():
        raise Problem("The coefficients are not unique. {reason}", reason=remark)
    (first, second), centre, sds = moments.present, moments.centre, np.sqrt(moments.total.diagonal())
    # The log odds are linear, so their values at the centre and one SD along each feature give them whole.
    log = model.evidence(np.vstack([centre, centre + np.diag(sds)])).log
    standard = log[:, second] - log[:, first] + np.log(moments.counts[second] / moments.counts[first])
    standard[1:] -= standard[0]
    design = np.column_stack([np.ones(len(training.x)), (training.x - centre) / sds])
    chances = common.special().expit(design @ standard)
    covariance = np.linalg.inv((design.T * chances * (1 - chances)) @ design)
    to_units = np.diag([1, *(1 / sds)])
    to_units[0, 1:] = -centre / sds
    coefficients, errors = to_units @ standard, np.sqrt((to_units @ covariance @ to_units.T).diagonal())
    return WaldTests(coefficients, errors, coefficients / errors, common.two_sided_p(coefficients / errors))


def logistic_table(analysis: Analysis, title: str) -> ReportTable:
    tests, training = wald_tests(analysis), analysis.training
    with np.errstate(over="ignore"):
        odds = ["", *(common.coefficient_cell(ratio) for ratio in np.exp(tests.coefficients[1:]))]
    names = tr("Constant"), *training.feature_names
    columns = zip(names, tests.coefficients, tests.standard_errors, tests.z, tests.p, odds, strict=True)
    rows = tuple(
        (
            name,
            common.coefficient_cell(value),
            common.coefficient_cell(error),
            fixed(z, 2),
            common.p_cell(p),
            ratio,
        )
        for name, value, error, z, p, ratio in columns
    )
    best = 1 + int(np.abs(tests.z[1:]).argmax())
    first, second = (training.class_names[index] for index in training.counts.nonzero()[0])
    sentence = tr(
        "With the other features fixed, one unit more of {feature} multiplies the odds of {second} against "
        "{first} by {ratio} ({p}). The constant is for the classes' shares in the sample.",
        feature=names[best],
        second=second,
        first=first,
        ratio=odds[best],
        p=common.p_phrase(tests.p[best]),
    )
    header = tr("Feature"), tr("Coefficient"), tr("Standard error"), "z", "p", tr("Odds ratio")
    return ReportTable(title, header, rows, sentence)
