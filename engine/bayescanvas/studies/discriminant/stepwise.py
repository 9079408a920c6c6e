"""Stepwise selection by Wilks' Λ, and an estimate of its ECM that repeats the selection in each fold."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.extra_fits import settings_for_method
from bayescanvas.analysis.scores import TITLES, scores
from bayescanvas.assessment.estimate import Estimate, estimate
from bayescanvas.core.arrays import Bools, Floats
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import fixed, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import cancellable, steps
from bayescanvas.documents.blocks import ReportTable
from bayescanvas.methods import registry
from bayescanvas.methods.base import Settings, TrainingSet
from bayescanvas.methods.sampling import stratified_folds
from bayescanvas.studies.discriminant import common
from bayescanvas.theory.covariance import Moments, rounding_variance
from bayescanvas.theory.decision import Evidence

F_TO_ENTER, F_TO_REMOVE, TOLERANCE = 3.84, 2.71, 0.001
_FOLDS = 10


@dataclass(frozen=True)
class SelectionStep:
    """`wilks_lambda` is that of the features in the model after the step. `F` is the partial F."""

    action: Literal["enter", "remove"]
    feature: str
    wilks_lambda: float
    F: float


@dataclass(frozen=True)
class StepwiseSelection:
    steps: tuple[SelectionStep, ...]
    features: tuple[int, ...]


def select(moments: Moments, names: tuple[str, ...]) -> StepwiseSelection:
    """Removal is tried first. Like SPSS, it stops after twice as many steps as there are features."""
    varies = np.nan_to_num(moments.pooled.diagonal()) > rounding_variance(moments.magnitude)
    scatter, others = moments.scatters.sum(axis=0), len(moments.present) - 1
    scale = np.sqrt(np.where(varies, scatter.diagonal(), np.inf))
    # On this scale, the diagonal of `within` holds the tolerance of each feature that is not in the model.
    within, total = (each / scale / scale[:, None] for each in (scatter, moments.total))
    total *= moments.counts.sum() - 1
    inside, wilks, taken = np.zeros(len(names), bool), 1.0, []
    for _ in cancellable(range(2 * len(names) if others else 0)):
        dof = moments.dof - inside.sum()
        with np.errstate(divide="ignore", invalid="ignore"):
            # What sweeping each feature, in or out, would multiply Λ by.
            ratios = within.diagonal() / total.diagonal()
            to_remove = np.where(inside, (ratios - 1) * (dof + 1) / others, np.inf)
            to_enter = np.where(_tolerated(within, inside), (1 / ratios - 1) * dof / others, 0)
        if (f := to_remove.min()) < F_TO_REMOVE:
            feature = int(to_remove.argmin())
        elif (f := to_enter.max()) >= F_TO_ENTER:
            feature = int(to_enter.argmax())
        else:
            break
        wilks *= float(ratios[feature])
        taken.append(SelectionStep("remove" if inside[feature] else "enter", names[feature], wilks, float(f)))
        inside[feature] ^= True
        within, total = _swept(within, feature), _swept(total, feature)
    return StepwiseSelection(tuple(taken), tuple(np.flatnonzero(inside).tolist()))


def _swept(matrix: Floats, pivot: int) -> Floats:
    """Goodnight's sweep, which is its own inverse. The swept block holds its inverse matrix."""
    row, column = matrix[pivot] / matrix[pivot, pivot], matrix[:, pivot]
    swept: Floats = matrix - np.outer(column, row)
    swept[pivot], swept[:, pivot] = row, -column / matrix[pivot, pivot]
    swept[pivot, pivot] = 1 / matrix[pivot, pivot]
    return swept


def _tolerated(within: Floats, inside: Bools) -> Bools:
    """The features whose entry would leave every tolerance, theirs and the others', high enough."""
    own = within.diagonal()
    inflations = own[inside, None] + within[inside] ** 2 / own
    return np.asarray(~inside & (own >= TOLERANCE) & (inflations <= 1 / TOLERANCE).all(axis=0))


def with_all_features(analysis: Analysis) -> Analysis:
    """The candidates are all of the scene's features, so applying a selection does not narrow them."""
    return Analysis(analysis.scene, tuple(range(len(analysis.scene.features))))


@memoize(2)
def _selection(training: TrainingSet) -> StepwiseSelection:
    return select(common.class_moments(training), training.feature_names)


def selection(analysis: Analysis) -> StepwiseSelection:
    return _selection(with_all_features(analysis).training)


@memoize(2)
def _nested_evidence(training: TrainingSet, settings: Settings, seed: int) -> Evidence:
    """Where a fold selects nothing, the evidence is flat, and so the priors and costs decide alone."""
    log = np.zeros((len(training.x), len(training.class_names)))
    tie_key = np.zeros_like(log)
    for rows in steps(stratified_folds(training, _FOLDS, seed)):
        rest = training.take(np.delete(np.arange(len(log)), rows))
        moments = Moments.of(rest.x, rest.labels, len(rest.class_names))
        if chosen := select(moments, rest.feature_names).features:
            model = registry.fit(_with_features(rest, chosen), settings, seed)
            found = model.evidence(training.x[rows][:, chosen])
            log[rows], tie_key[rows] = found.log, 0 if found.tie_key is None else found.tie_key
    return Evidence(log, tie_key)


def _with_features(training: TrainingSet, columns: tuple[int, ...]) -> TrainingSet:
    groups = (
        tuple(columns.index(each) for each in group if each in columns) for group in training.indicators
    )
    names, indicators = tuple(training.feature_names[each] for each in columns), tuple(filter(None, groups))
    return TrainingSet(training.x[:, columns], training.labels, training.class_names, names, indicators)


def nested_estimate(analysis: Analysis) -> Estimate:
    """Of the whole procedure: selecting the features, and fitting the scene's method to them."""
    everything, scene = with_all_features(analysis), analysis.scene
    training, chosen = everything.training, selection(analysis).features
    rule = Analysis(scene, chosen).rule if chosen else everything.loss
    try:
        evidence = _nested_evidence(
            training, settings_for_method(scene.method, scene.method.name), scene.seed
        )
    except Problem as problem:
        raise Problem("The method cannot be fitted in every fold. {reason}", reason=problem) from None
    found = estimate(training.labels, rule.decide(evidence), everything.loss)
    assert found is not None
    return found


def steps_table(analysis: Analysis, title: str) -> ReportTable:
    found, names = selection(analysis), analysis.scene.features
    actions = {"enter": tr("Enters"), "remove": tr("Is removed")}
    rows = tuple(
        (
            str(index),
            step.feature,
            actions[step.action],
            common.small_cell(step.wilks_lambda),
            fixed(step.F, 2),
        )
        for index, step in enumerate(found.steps, 1)
    )
    sentence = tr(
        "With F to enter {enter} and to remove {remove}, it keeps {count} of the {total} features: {names}.",
        enter=F_TO_ENTER,
        remove=F_TO_REMOVE,
        count=len(found.features),
        total=len(names),
        names=common.listed((names[index] for index in found.features), 20),
    )
    if not rows:
        raise Problem("No feature reaches the F to enter, {enter}, so none is kept.", enter=F_TO_ENTER)
    return ReportTable(
        title, (tr("Step"), tr("Feature"), tr("Action"), tr("Wilks' Λ"), tr("Partial F")), rows, sentence, 3
    )


def estimates_table(analysis: Analysis, title: str) -> ReportTable:
    nested, loss = nested_estimate(analysis), with_all_features(analysis).loss
    named = [(tr("Selection repeated in each of 10 folds"), tr("honest estimate"), nested)]
    if chosen := selection(analysis).features:
        for key, found in scores(Analysis(analysis.scene, chosen)).estimates.items():
            if key != "true":
                label = tr("{estimate}, features selected once", estimate=TITLES[key])
                named.append((label, tr("honest estimate") if key == "test" else tr("optimistic"), found))
    chance = loss.baseline
    rows = [(label, kind, fixed(each.ecm), fixed(each.standard_error)) for label, kind, each in named]
    sentence = tr(
        "Report {ecm}, against {chance} by chance: the estimates marked optimistic reuse the rows that chose "
        "the features.",
        ecm=fixed(nested.ecm),
        chance=fixed(chance),
    )
    if nested.ecm > chance - 2 * nested.standard_error:
        sentence += " " + tr("The selection does no better than chance, within two standard errors.")
    header = tr("Estimate, for {method}", method=analysis.method.short_title), tr("Kind"), tr("ECM")
    return ReportTable(
        title,
        (*header, tr("Standard error")),
        (*rows, (tr("Ignoring x"), tr("chance"), fixed(chance), "")),
        sentence,
        2,
    )
