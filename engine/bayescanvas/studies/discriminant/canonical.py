"""The canonical discriminant functions: their tests, coefficients and centroids, and their plane."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.planes import fisher_plane
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import fixed, tr
from bayescanvas.core.problems import Problem
from bayescanvas.documents.blocks import PICTURE_SIZE, Picture, ReportTable
from bayescanvas.methods.base import TrainingSet
from bayescanvas.plot.description import Axis, Chart, Figure
from bayescanvas.plot.export.sizes import plot_aspect
from bayescanvas.studies.discriminant import common
from bayescanvas.studies.discriminant.arrows import MAX_ARROWS, arrow_marks
from bayescanvas.views.labels import class_legend
from bayescanvas.views.layers import points
from bayescanvas.views.viewport import equal_aspect_ranges

_MAX_DOTS = 5000


@dataclass(frozen=True, eq=False)
class CanonicalFunctions:
    """Vectors have an entry, and matrices a column, for each function. Λ tests it and the later ones.

    Scores have mean 0 and pooled variance 1. A redundant feature's coefficients are 0, and an empty
    class's centroid is NaN.
    """

    eigenvalues: Floats
    canonical_correlations: Floats
    wilks_lambda: Floats
    chi_square: Floats
    df: Ints
    p: Floats
    raw_coefficients: Floats
    constants: Floats
    standardized_coefficients: Floats
    structure_matrix: Floats
    centroids: Floats


@memoize(2)
def canonical_functions(training: TrainingSet) -> CanonicalFunctions:
    data, moments = common.full_rank(training), common.class_moments(training)
    whiten, present = data.pooled_whitening().matrix, moments.present
    p, classes, offsets = len(data.kept), len(present), moments.means - moments.centre
    between = np.sqrt(moments.counts[present, None]) * offsets[present][:, data.kept] @ whiten.T
    _, singular, directions = np.linalg.svd(between, full_matrices=False)
    order = np.arange(min(p, classes - 1))
    eigenvalues = singular[order] ** 2 / moments.dof
    raw, sds = np.zeros((offsets.shape[1], len(order))), np.sqrt(moments.pooled.diagonal())[:, None]
    raw[data.kept] = whiten.T @ directions[order].T
    raw *= np.sign(raw[np.abs(raw * sds).argmax(axis=0), order])
    minus_log_lambda = np.cumsum(np.log1p(eigenvalues)[::-1])[::-1]
    chi_square = (len(training.x) - 1 - (p + classes) / 2) * minus_log_lambda
    df = (p - order) * (classes - 1 - order)
    return CanonicalFunctions(
        eigenvalues,
        np.sqrt(eigenvalues / (1 + eigenvalues)),
        np.exp(-minus_log_lambda),
        chi_square,
        df,
        common.special().chdtrc(df, chi_square),
        raw,
        -moments.centre @ raw,
        raw * sds,
        moments.pooled @ raw / np.where(sds > 0, sds, np.nan),
        offsets @ raw,
    )


def canonical_scores(training: TrainingSet, x: Floats) -> Floats:
    """Of the rows `x`, with a column for each function."""
    found = canonical_functions(training)
    return np.asarray((x - common.class_moments(training).centre) @ found.raw_coefficients)


def eigenvalue_table(analysis: Analysis, title: str) -> ReportTable:
    found = canonical_functions(analysis.training)
    shares = found.eigenvalues / (found.eigenvalues.sum() or np.nan)
    columns = zip(found.eigenvalues, shares, shares.cumsum(), found.canonical_correlations, strict=True)
    rows = tuple(
        (str(index), common.small_cell(value), fixed(100 * share, 1), fixed(100 * total, 1), fixed(r))
        for index, (value, share, total, r) in enumerate(columns, 1)
    )
    sentence = tr(
        "The classes account for {share} of the variance of the first function: its canonical correlation, "
        "squared.",
        share=common.percent(found.canonical_correlations[0] ** 2),
    )
    header = tr("Function"), tr("Eigenvalue"), tr("% of variance"), tr("Cumulative %")
    remark = common.full_rank(analysis.training).remark()
    return ReportTable(
        title, (*header, tr("Canonical correlation")), rows, common.sentences(sentence, remark)
    )


def bartlett_table(analysis: Analysis, title: str) -> ReportTable:
    found = canonical_functions(analysis.training)
    total, columns = len(found.p), zip(found.wilks_lambda, found.chi_square, found.df, found.p, strict=True)
    rows = tuple(
        (
            tr("{first} to {last}", first=index, last=total) if index < total else str(total),
            *(common.small_cell(wilks), fixed(chi_square, 2), str(df), common.p_cell(p)),
        )
        for index, (wilks, chi_square, df, p) in enumerate(columns, 1)
    )
    if count := int(np.cumprod(found.p < common.LEVEL).sum()):
        sentence = tr(
            "At the 5% level the class means differ, and it takes {count} of {total} functions to describe "
            "how.",
            count=count,
            total=total,
        )
    else:
        sentence = tr("At the 5% level, the functions show no difference between the class means.")
    return ReportTable(title, (tr("Functions tested"), tr("Wilks' Λ"), "χ²", tr("df"), "p"), rows, sentence)


def _by_function(
    title: str,
    heading: str,
    names: Sequence[str],
    values: Floats,
    sentence: str,
    cell: Callable[[float], str] = fixed,
) -> ReportTable:
    header = heading, *(tr("Function {number}", number=index + 1) for index in range(values.shape[1]))
    rows = tuple((name, *map(cell, row)) for name, row in zip(names, values.tolist(), strict=True))
    return ReportTable(title, header, rows, sentence)


def raw_table(analysis: Analysis, title: str) -> ReportTable:
    found, names = canonical_functions(analysis.training), analysis.training.feature_names
    best = int(found.standardized_coefficients[:, 0].argmax())
    sentence = tr(
        "A score is the constant plus each feature times its coefficient: one unit more of {feature} adds "
        "{amount} to the first.",
        feature=names[best],
        amount=common.coefficient_cell(found.raw_coefficients[best, 0]),
    )
    values = np.vstack([found.raw_coefficients, found.constants])
    return _by_function(
        title, tr("Feature"), (*names, tr("Constant")), values, sentence, common.coefficient_cell
    )


def standardized_table(analysis: Analysis, title: str) -> ReportTable:
    values = canonical_functions(analysis.training).standardized_coefficients
    names = analysis.training.feature_names
    sentence = tr(
        "With every feature in units of its pooled standard deviation, {feature} weighs most in the first "
        "function.",
        feature=names[int(values[:, 0].argmax())],
    )
    return _by_function(title, tr("Feature"), names, values, sentence)


def structure_table(analysis: Analysis, title: str) -> ReportTable:
    values, names = canonical_functions(analysis.training).structure_matrix, analysis.training.feature_names
    best = int(np.nanargmax(np.abs(values[:, 0])))
    sentence = tr(
        "Within the classes, the first function is most correlated with {feature} (r = {r}).",
        feature=names[best],
        r=fixed(values[best, 0]),
    )
    return _by_function(title, tr("Feature"), names, values, sentence)


def centroid_table(analysis: Analysis, title: str) -> ReportTable:
    values, names = canonical_functions(analysis.training).centroids, analysis.scene.class_names
    low, high = int(np.nanargmin(values[:, 0])), int(np.nanargmax(values[:, 0]))
    sentence = tr(
        "On the first function, {lowest} and {highest} are furthest apart: {distance} pooled standard "
        "deviations.",
        lowest=names[low],
        highest=names[high],
        distance=fixed(values[high, 0] - values[low, 0], 2),
    )
    return _by_function(title, tr("Class"), names, values, sentence)


def plane_picture(analysis: Analysis, title: str) -> Picture:
    """The canvas's plane, mirrored where that gives its axes the signs of the tables."""
    training, scene = analysis.training, analysis.scene
    if len(analysis.features) < 2:
        raise Problem("A plane needs at least two features.")
    structure, plane = canonical_functions(training).structure_matrix[:, :2], fisher_plane(training, 2)
    signs, functions = np.ones(2), structure.shape[1]
    signs[:functions] = np.where(np.nansum(plane.directions[:functions].T * structure, axis=0) < 0, -1, 1)
    plane = replace(plane, weights=plane.weights * signs, directions=plane.directions * signs[:, None])
    xy = plane.project(training.x)
    shown = np.random.default_rng(0).permutation(len(xy))[:_MAX_DOTS]
    styles, size = points.marker_styles(scene), 0.7 * points.marker_size(len(shown))
    marks = points.class_dots(xy[shown], training.labels[shown], styles, size)
    moments = common.class_moments(training)
    for index in moments.present:
        colour, marker = styles[index]
        marks += points.outlined_dots(plane.project(moments.means[[index]]), colour, marker, 13)
    low, high = np.array([xy.min(axis=0), xy.max(axis=0)]) + [[-0.1], [0.1]] * np.ptp(xy, axis=0)
    x, y = zip(low.tolist(), high.tolist(), strict=True)
    x, y = equal_aspect_ranges(x, y, (plot_aspect(PICTURE_SIZE), 1))
    second = (
        tr("Function {number}", number=2) if functions > 1 else tr("Widest direction uncorrelated with it")
    )
    axes = Axis(x, tr("Function {number}", number=1)), Axis(y, second)
    chart = Chart(
        *axes, marks + arrow_marks(training, plane, x, y), class_legend(scene, None), same_scale=True
    )
    sentence = tr(
        "Large markers are the centroids, and each arrow shows a feature's correlations with the axes within "
        "the classes: {feature} follows the first most closely.",
        feature=training.feature_names[int(np.nanargmax(np.abs(structure[:, 0])))],
    )
    thinned = tr("{shown} of the {count} rows are drawn.", shown=len(shown), count=len(xy))
    mirrored = tr("Signs are arbitrary: the decision regions are drawn on a mirror image of this plane.")
    remarks = thinned * (len(shown) < len(xy)), mirrored * (-1 in signs and scene.view.kind == "fisher")
    longest = tr("Only the {count} longest arrows are drawn.", count=MAX_ARROWS) * (
        len(structure) > MAX_ARROWS
    )
    return Picture(title, Figure((chart,)), common.sentences(sentence, longest, *remarks))
