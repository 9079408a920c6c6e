"""One feature at a time: the classes' means and standard deviations, and the analysis of variance."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import fixed, tr
from bayescanvas.documents.blocks import ReportTable
from bayescanvas.studies.discriminant import common
from bayescanvas.theory.covariance import rounding_variance


@dataclass(frozen=True, eq=False)
class UnivariateTests:
    """NaN for a constant feature."""

    wilks_lambda: Floats
    F: Floats
    p: Floats
    df: tuple[int, int]


def univariate(analysis: Analysis) -> UnivariateTests:
    moments = common.class_moments(analysis.training)
    counts, df = moments.counts[moments.present], (len(moments.present) - 1, moments.dof)
    between = counts @ (moments.means[moments.present] - moments.centre) ** 2
    varies = moments.total.diagonal() > rounding_variance(moments.magnitude)
    within = np.where(varies, moments.pooled.diagonal() * moments.dof, np.nan)
    with np.errstate(divide="ignore"):
        f = between / df[0] / (within / df[1])
    return UnivariateTests(within / (within + between), f, common.special().fdtrc(*df, f), df)


def means_table(analysis: Analysis, title: str) -> ReportTable:
    training, moments = analysis.training, common.class_moments(analysis.training)
    names, present = [training.class_names[index] for index in moments.present], moments.present
    means = np.vstack([moments.means[present], moments.centre]).T
    sds = np.sqrt([each.diagonal() for each in (*moments.covariances[present], moments.total)]).T
    header = [tr("Feature")]
    for name in (*names, tr("Total")):
        header += [tr("{name}: mean", name=name), tr("{name}: SD", name=name)]
    rows = tuple(
        (name, *common.cells_of_scale(np.column_stack([mean, sd]).ravel().tolist(), sd[-1]))
        for name, mean, sd in zip(training.feature_names, means, sds, strict=True)
    )
    best = int(np.nan_to_num(univariate(analysis).wilks_lambda, nan=2).argmin())
    low, high = int(means[best, :-1].argmin()), int(means[best, :-1].argmax())
    sentence = tr(
        "For their spread, the classes differ most in {feature}: its mean runs from {low} in {lowest} to "
        "{high} in {highest}.",
        feature=training.feature_names[best],
        low=rows[best][1 + 2 * low],
        lowest=names[low],
        high=rows[best][1 + 2 * high],
        highest=names[high],
    )
    return ReportTable(
        title, tuple(header), rows, sentence if low != high else tr("The classes' means are equal.")
    )


def univariate_table(analysis: Analysis, title: str) -> ReportTable:
    tests, names = univariate(analysis), analysis.training.feature_names
    rows = tuple(
        (name, common.small_cell(wilks), fixed(f, 2), *map(str, tests.df), common.p_cell(p))
        for name, wilks, f, p in zip(names, tests.wilks_lambda, tests.F, tests.p, strict=True)
    )
    if count := int((tests.p < common.LEVEL).sum()):
        sentence = tr(
            "At the 5% level, the class means differ in {count} of {total} features; alone, {feature} "
            "separates best, as it has the least Λ.",
            count=count,
            total=len(names),
            feature=names[int(np.nanargmin(tests.wilks_lambda))],
        )
    else:
        sentence = tr("At the 5% level, no feature alone shows a difference between the class means.")
    constant = common.listed(name for name, p in zip(names, tests.p, strict=True) if np.isnan(p))
    remark = constant and tr("Constant, and so not tested: {names}.", names=constant)
    header = tr("Feature"), tr("Wilks' Λ"), "F", tr("df") + "₁", tr("df") + "₂", "p"
    return ReportTable(title, header, rows, common.sentences(sentence, remark))
