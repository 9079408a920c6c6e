"""Tests of LDA's assumptions: equal covariances (Box's M) and normal classes (Mardia's, and a Q–Q plot)."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import left_out_estimate
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import fixed, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.documents.blocks import Picture, ReportTable
from bayescanvas.methods.base import TrainingSet
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import MUTED, Axis, Dots, Figure, LegendEntry
from bayescanvas.studies.chart_builder import ChartBuilder
from bayescanvas.studies.discriminant import common

T = TypeVar("T")

_ROWS_PER_BLOCK = 1024
# The Q–Q plot of a large class shows evenly spaced ranks, and all of the last ones.
_SPACED_RANKS, _LAST_RANKS = 400, 100


@dataclass(frozen=True)
class BoxM:
    M: float
    chi_square: float
    df: int
    p: float


@dataclass(frozen=True)
class Mardia:
    """b₁ and b₂, of the covariance with divisor n, and their tests without small-sample corrections."""

    skewness: float
    skewness_chi_square: float
    skewness_df: int
    skewness_p: float
    kurtosis: float
    kurtosis_z: float
    kurtosis_p: float

    @property
    def rejects(self) -> bool:
        return min(self.skewness_p, self.kurtosis_p) < common.LEVEL


def box_m(analysis: Analysis) -> BoxM:
    data = common.full_rank(analysis.training)
    moments, p = data.moments, len(data.kept)
    own = [data.class_whitening(index).log_determinant for index in moments.present]
    dofs, others = moments.counts[moments.present] - 1, len(own) - 1
    m = max(float(dofs @ (data.pooled_whitening().log_determinant - np.array(own))), 0.0)
    correction = ((1 / dofs).sum() - 1 / moments.dof) * (2 * p**2 + 3 * p - 1) / (6 * (p + 1) * others)
    chi_square, df = m * (1 - correction), p * (p + 1) * others // 2
    return BoxM(m, chi_square, df, float(common.special().chdtrc(df, chi_square)))


def _whitened(training: TrainingSet, index: int) -> Floats:
    """The class's rows, with mean 0 and unit covariance."""
    data = common.full_rank(training)
    matrix, rows = data.class_whitening(index).matrix, training.x[training.labels == index][:, data.kept]
    if len(rows) == len(data.kept) + 1:
        # Any p + 1 points whiten to the same simplex.
        raise data.too_few_rows(index)
    return np.asarray((rows - data.moments.means[index]) @ matrix.T)


@memoize(40)
def _mardia(training: TrainingSet, index: int) -> Mardia:
    z = _whitened(training, index)
    n, p = z.shape
    z *= np.sqrt(n / (n - 1))
    # ΣΣ(z_i·z_j)³ is also the squared length of the tensor of third moments, which is linear in n to form.
    if n < p**2:
        products = (z[at : at + _ROWS_PER_BLOCK] @ z.T for at in steps(range(0, n, _ROWS_PER_BLOCK)))
        cubes = sum(np.vdot(block * block, block) for block in products)
    else:
        cubes = sum((((z * z[:, [feature]]).T @ z) ** 2).sum() for feature in steps(range(p)))
    b1, b2 = max(float(cubes) / n**2, 0.0), float(((z**2).sum(axis=1) ** 2).mean())
    chi_square, df = n * b1 / 6, p * (p + 1) * (p + 2) // 6
    score = (b2 - p * (p + 2)) / (8 * p * (p + 2) / n) ** 0.5
    skewness_p = float(common.special().chdtrc(df, chi_square))
    return Mardia(b1, chi_square, df, skewness_p, b2, score, float(common.two_sided_p(score)))


def _by_class(
    training: TrainingSet, compute: Callable[[TrainingSet, int], T]
) -> tuple[dict[int, T], dict[int, Problem]]:
    """For each class that has rows, the result or why there is none."""
    results, problems = {}, {}
    for index in steps(common.full_rank(training).moments.present.tolist()):
        try:
            results[index] = compute(training, index)
        except Problem as problem:
            problems[index] = problem
    return results, problems


def mardia(analysis: Analysis) -> dict[str, Mardia | None]:
    results, _ = _by_class(analysis.training, _mardia)
    return {name: results.get(index) for index, name in enumerate(analysis.scene.class_names)}


def _remarks(training: TrainingSet, results: dict[int, T], problems: dict[int, Problem]) -> str:
    if not results:
        raise next(iter(problems.values()))
    return common.sentences(*map(str, problems.values()), common.full_rank(training).remark())


def box_table(analysis: Analysis, title: str) -> ReportTable:
    test = box_m(analysis)
    p = common.p_phrase(test.p)
    if test.p < common.LEVEL:
        sentence = tr("At the 5% level, the classes' covariance matrices differ ({p}).", p=p)
    else:
        sentence = tr("At the 5% level, there is no sign that the covariance matrices differ ({p}).", p=p)
    row = fixed(test.M, 2), fixed(test.chi_square, 2), str(test.df), common.p_cell(test.p)
    remark = common.full_rank(analysis.training).remark()
    return ReportTable(
        title, (tr("Box's M"), "χ²", tr("df"), "p"), (row,), common.sentences(sentence, remark), 0
    )


def mardia_table(analysis: Analysis, title: str) -> ReportTable:
    training, names = analysis.training, analysis.scene.class_names
    tests, problems = _by_class(training, _mardia)
    remarks = _remarks(training, tests, problems)
    header = tr("Class"), tr("Skewness") + " b₁", "χ²", tr("df"), "p", tr("Kurtosis") + " b₂", "z", "p"
    rows = tuple(
        (
            names[index],
            *(fixed(test.skewness), fixed(test.skewness_chi_square, 2), str(test.skewness_df)),
            common.p_cell(test.skewness_p),
            *(fixed(test.kurtosis), fixed(test.kurtosis_z, 2), common.p_cell(test.kurtosis_p)),
        )
        for index, test in tests.items()
    )
    if rejected := common.listed(names[index] for index, test in tests.items() if test.rejects):
        sentence = tr("At the 5% level, multivariate normality is rejected in: {names}.", names=rejected)
    else:
        sentence = tr("At the 5% level, multivariate normality is not rejected in any class tested.")
    return ReportTable(title, header, rows, common.sentences(sentence, remarks))


def qq_picture(analysis: Analysis, title: str) -> Picture:
    training, quantile = analysis.training, common.special().chdtri
    distances, problems = _by_class(training, lambda *of: np.sort((_whitened(*of) ** 2).sum(axis=1)))
    remarks, df = _remarks(training, distances, problems), len(common.full_rank(training).kept)
    places = {}
    for index, ordered in distances.items():
        count = len(ordered)
        spaced = np.linspace(0, count - 1, _SPACED_RANKS).round().astype(int)
        ranks = np.union1d(spaced, np.arange(count)[-_LAST_RANKS:])
        places[index] = np.column_stack([quantile(df, 1 - (ranks + 0.5) / count), ordered[ranks]])
    right, top = 1.06 * np.vstack(list(places.values())).max(axis=0)
    chart = ChartBuilder(
        Axis((0, right), tr("Quantile of χ² with {df} degrees of freedom", df=df)),
        Axis((0, max(top, right)), tr("Mahalanobis d²")),
    )
    chart.line([(0, 0), (right, right)], MUTED, 1.5, "dashed")
    for index, xy in places.items():
        entry = analysis.scene.classes[index]
        chart.marks.append(Dots(xy, entry.colour, entry.marker, 6))
        chart.legend.append(LegendEntry(entry.name, entry.colour, entry.marker))
    beyond = np.concatenate(list(distances.values())) > quantile(df, common.LEVEL)
    sentence = tr(
        "Normal classes follow the dashed line, with about 5% of their rows beyond the 95% point of χ²; here "
        "{share} are.",
        share=common.percent(beyond.mean()),
    )
    return Picture(title, Figure((chart.build(),)), common.sentences(sentence, remarks))


def lda_or_qda_table(analysis: Analysis, title: str) -> ReportTable:
    estimates, rows, reasons = [], [], []
    for name in ("lda", "qda"):
        other, label = analysis.with_method(name=name), str(METHODS[name].short_title)
        try:
            other.required_model(whole=True)
        except Problem as problem:
            reasons.append(problem)
            continue
        if found := left_out_estimate(other):
            estimates.append((found.ecm, found.standard_error, label))
            rows.append((label, fixed(found.ecm), fixed(found.standard_error), str(found.wrong)))
    if not rows:
        raise reasons[0]
    comparison = ""
    if len(estimates) == 2:
        (least, spread, better), (most, _, _) = sorted(estimates)
        close = tr("Their left-out ECMs are within one standard error of each other.")
        comparison = (
            close if most - least <= spread else tr("{name} has the lower left-out ECM.", name=better)
        )
    header = tr("Method"), tr("Left-out ECM"), tr("Standard error"), tr("Rows wrong")
    sentence = common.sentences(_what_follows(analysis), comparison, *map(str, reasons))
    return ReportTable(title, header, tuple(rows), sentence)


def _what_follows(analysis: Analysis) -> str:
    with suppress(Problem):
        if box_m(analysis).p >= common.LEVEL:
            return tr("Equal covariances are not rejected, which favours LDA, as it has less to estimate.")
        if any(test and test.rejects for test in mardia(analysis).values()):
            return tr(
                "Box's M points to QDA, but it also reacts to classes that are not normal, as here, so go by "
                "the left-out ECM."
            )
        return tr("The covariances differ and normality is not rejected, which favours QDA.")
    return ""
