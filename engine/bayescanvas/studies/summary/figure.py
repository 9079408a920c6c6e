"""Tables of moments, LDA's scores and Fisher's directions: rounded for a figure, or in full for copying."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.planes import fisher_plane
from bayescanvas.analysis.stages import moments_of
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import fixed, number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.io.csv_out import rows_with_progress, tsv_text
from bayescanvas.plot.description import Figure, TextTable
from bayescanvas.scene.model import Scene
from bayescanvas.scene.priors import chosen_priors
from bayescanvas.studies.items.figure import features_in_use
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.summary.populations import PopulationMoments
from bayescanvas.theory.covariance import Whitening

# A table's name, or the index of the class whose covariance it is.
Topic = str | int

_DIGITS, _MAX_DIGITS = 5, 9
_MAX_ROWS, _MAX_COLUMNS = 70, 64
# With up to this many features and classes, a handout's page holds a grid of tables.
_MAX_SIZE_IN_GRID, _TABLES_IN_GRID = 5, 4


@dataclass(frozen=True, eq=False)
class SummaryTable:
    """`header` includes the heading of the rows' names."""

    title: str
    header: Sequence[str]
    names: Sequence[str]
    values: Floats
    remark: str

    def figure(self) -> Figure:
        shown = self.values[:_MAX_ROWS, :_MAX_COLUMNS]
        rows = tuple((name, *cells) for name, cells in zip(self.names, _rounded(shown), strict=False))
        cut = [tr("Only a part fits here; a copy holds all.")] if shown.shape != self.values.shape else []
        table = TextTable(tuple(self.header[: _MAX_COLUMNS + 1]), rows)
        return Figure((table,), title=self.title, caption=" ".join([self.remark, *cut]))

    def text(self) -> str:
        rows = rows_with_progress(range(len(self.names)))
        return tsv_text(self.header, ([self.names[row], *self.values[row].tolist()] for row in rows))


def iter_results(scene: Scene, topic: Topic = "means") -> Iterator[StudyResult[SummaryTable]]:
    table = summary_table(Analysis(scene), topic)
    figure = table.figure()
    yield StudyResult(scene, replace(figure, caption=f"{features_in_use(scene)} {figure.caption}"), table)


def iter_pages(scene: Scene) -> Iterator[Figure]:
    """Every table that applies to the scene, for a handout."""
    figures = []
    for topic, _ in topics(scene):
        with suppress(Problem):
            figures.append(summary_table(Analysis(scene), topic).figure())
    small = max(len(scene.model_features), len(scene.classes)) <= _MAX_SIZE_IN_GRID
    per_page = _TABLES_IN_GRID if small else 1
    for start in range(0, len(figures), per_page):
        page = figures[start : start + per_page]
        tables = tuple(replace(cell, title=each.title) for each in page for cell in each.cells if cell)
        remarks = (f"{each.title}: {each.caption}" for each in page)
        yield Figure(tables, min(len(page), 2), caption=" ".join([features_in_use(scene), *remarks]))


def _rounded(values: Floats) -> list[list[str]]:
    """With their decimal marks in line, unless the rows differ too much in scale. Whole rows stay whole."""
    whole = (values == values.round()).all(axis=1)
    scales = np.nan_to_num(np.abs(values), posinf=0).max(axis=1)[~whole]
    exponents = np.floor(np.log10(scales[scales > 0]))
    places = _DIGITS - 1 - int(exponents.min(initial=_DIGITS - 1))
    in_line = places + exponents.max(initial=0) < _MAX_DIGITS
    return [
        [fixed(value, places) if in_line and not is_whole else number(value, _DIGITS + 2) for value in row]
        for row, is_whole in zip(values.tolist(), whole, strict=True)
    ]


def topics(scene: Scene) -> list[tuple[Topic, str]]:
    return [
        ("means", tr("Counts, priors and means")),
        ("pooled", tr("Pooled covariance")),
        ("scores", tr("LDA's score functions")),
        ("fisher", tr("Fisher's directions")),
        *((index, tr("Covariance of {name}", name=name)) for index, name in enumerate(scene.class_names)),
    ]


def summary_table(analysis: Analysis, topic: Topic) -> SummaryTable:
    """Of the training rows, in the features of the analysis."""
    training, title = analysis.training, dict(topics(analysis.scene))[topic]
    if not len(analysis.scene.points) and analysis.scene.has_populations:
        return _population_table(analysis, topic, title)
    if not len(training.x):
        raise Problem("There are no points to summarise.")
    moments, features = moments_of(training), training.feature_names
    if topic == "means":
        priors = chosen_priors(analysis.scene, moments.counts) * (moments.counts > 0)
        values = np.vstack([moments.counts, priors / (priors.sum() or np.nan), moments.means.T])
        names = [tr("Rows"), tr("Prior"), *features]
        remark = tr("Each feature's row holds its mean in each class, over the training rows.")
        return SummaryTable(title, ["", *training.class_names], names, values, remark)
    if topic == "scores":
        present = [training.class_names[index] for index in moments.present]
        return _scores_table(title, present, features, lda_scores(analysis))
    if topic == "fisher":
        remark = tr("Each has a pooled variance of 1, and is 0 at the mean of the training rows.")
        return _directions_table(title, features, fisher_directions(analysis), remark)
    if isinstance(topic, int):
        matrix, divisor = moments.covariances[topic], int(moments.counts[topic]) - 1
        remark = tr("The divisor is n − 1 = {divisor}.", divisor=divisor)
    else:
        matrix, divisor = moments.pooled, moments.dof
        remark = tr("The divisor is n − K = {divisor}.", divisor=divisor)
    if divisor < 1:
        raise Problem("A covariance needs a class with at least two points.")
    return SummaryTable(title, ["", *features], features, matrix, remark)


def _population_table(analysis: Analysis, topic: Topic, title: str) -> SummaryTable:
    known, classes = PopulationMoments.of(analysis), analysis.scene.class_names
    features = analysis.training.feature_names
    if topic == "means":
        sizes = [known.sizes] if known.sizes else []
        names = [*[tr("Sample size")] * len(sizes), tr("Prior"), *features]
        remark = tr("There are no points, so these are the populations' own values.")
        return SummaryTable(
            title, ["", *classes], names, np.vstack([*sizes, known.priors, known.means.T]), remark
        )
    if topic == "scores":
        return _scores_table(title, classes, features, known.lda_scores())
    if topic == "fisher":
        remark = tr("Each has a pooled variance of 1, and is 0 at the mean of the populations.")
        return _directions_table(title, features, known.fisher_directions(), remark)
    if isinstance(topic, int):
        remark = tr("There are no points, so these are the populations' own values.")
        return SummaryTable(title, ["", *features], features, known.covariances[topic], remark)
    if known.sizes:
        remark = tr("The divisor is n − K = {divisor}.", divisor=sum(known.sizes) - len(classes))
    else:
        remark = tr("The populations' covariances, weighted by their priors.")
    return SummaryTable(title, ["", *features], features, known.pooled, remark)


def _scores_table(
    title: str, classes: Sequence[str], features: Sequence[str], scores: Floats
) -> SummaryTable:
    remark = tr(
        "The constants include the log priors, but no costs. Posteriors are in proportion to exp(score)."
    )
    return SummaryTable(title, ["", *classes], [tr("Constant"), *features], scores, remark)


def _directions_table(title: str, features: Sequence[str], directions: Floats, remark: str) -> SummaryTable:
    header = ["", *(tr("Direction {number}", number=index + 1) for index in range(directions.shape[1]))]
    return SummaryTable(
        title, header, [tr("Share of separation"), tr("Constant"), *features], directions, remark
    )


def lda_scores(analysis: Analysis) -> Floats:
    """xᵀS⁻¹μ_i − ½μ_iᵀS⁻¹μ_i + log p_i for each class that has rows, whatever the scene's method.

    A column for each class: its constant, and then its slopes. A feature that LDA leaves out has the slope 0.
    """
    kept, moments = _lda_features(analysis), moments_of(analysis.training)
    whiten = Whitening.of(moments.pooled[kept][:, kept]).matrix
    means = whiten @ moments.means[moments.present][:, kept].T
    slopes = np.zeros((len(analysis.features), len(moments.present)))
    slopes[kept] = whiten.T @ means
    with np.errstate(divide="ignore"):
        log_priors = np.log(np.array(analysis.loss.priors)[moments.present])
    return np.vstack([log_priors - 0.5 * (means**2).sum(axis=0), slopes])


def fisher_directions(analysis: Analysis) -> Floats:
    """A column for each axis: its share of the variance between classes, its constant, and its slopes."""
    moments = moments_of(analysis.training)
    plane = fisher_plane(analysis.training, min(len(_lda_features(analysis)), len(moments.present) - 1))
    between = moments.counts[moments.present] @ plane.project(moments.means[moments.present]) ** 2
    return np.vstack([between / (between.sum() or np.nan), -plane.origin @ plane.weights, plane.weights])


def _lda_features(analysis: Analysis) -> Ints:
    normals = analysis.with_method(name="lda").required_model().normals()
    assert normals is not None
    return np.array(normals.kept)
