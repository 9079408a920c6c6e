"""How well the scene's rule classifies: its ECMs, confusion matrices, sensitivity, specificity and AUC."""

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import TITLES, headline_key, scores
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.arrays import Ints
from bayescanvas.core.language import fixed, tr
from bayescanvas.core.problems import Problem
from bayescanvas.documents.blocks import ReportTable
from bayescanvas.scene.edits.columns import row_names
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.discriminant import common
from bayescanvas.studies.roc.computation import roc_curve, roc_scores
from bayescanvas.theory.decision import Evidence
from bayescanvas.views import confusion

_MAX_LISTED_ROWS = 30


def _assessed(analysis: Analysis, kind: str) -> tuple[str, Estimate, Ints, Evidence]:
    """`kind` is "apparent", "left_out" or "test". Gives its title, and the rows' classes and evidence."""
    model, key = analysis.required_model(whole=True), headline_key(analysis) if kind == "left_out" else kind
    if (estimate := scores(analysis).estimates.get(key)) is None:
        raise Problem("There are no rows to test on.")
    if kind == "test":
        test = analysis.sample.test
        return str(TITLES[key]), estimate, test.labels, stages.evidence_on(model, test)
    found, labels = (stages.apparent if kind == "apparent" else stages.left_out)(model), model.training.labels
    return str(TITLES[key]), estimate, labels if found.rows is None else labels[found.rows], found.evidence


def _remarks(analysis: Analysis, kind: str, estimate: Estimate) -> str:
    remarks = [tr("Approximate: from {count} of the rows.", count=estimate.rows)] * estimate.approximate
    if kind == "apparent":
        remarks.append(tr("This is optimistic, because the rule was fitted to these same rows."))
    elif kind == "left_out" and analysis.scene.view.selected:
        remarks.append(tr("This is optimistic, because the features were selected on these same rows."))
    return common.sentences(*remarks)


def misclassified_rows(analysis: Analysis) -> Ints:
    """The numbers in their file of the rows that are wrong when left out."""
    return np.sort(_wrong_left_out(analysis).numbers)


def _wrong_left_out(analysis: Analysis) -> Rows:
    found = stages.left_out(analysis.required_model(whole=True))
    if found.rows is not None:
        raise Problem("Approximate: from {count} of the rows.", count=len(found.rows))
    wrong = analysis.sample.rows[analysis.rule.decide(found.evidence) != analysis.training.labels]
    return analysis.scene.points.take(wrong)


def _wrong_in_test(analysis: Analysis) -> Rows:
    scene, (_, _, labels, evidence) = analysis.scene, _assessed(analysis, "test")
    wrong = analysis.sample.test_rows[analysis.rule.decide(evidence) != labels]
    return (scene.test if len(scene.test) else scene.points).take(wrong)


def _which_rows(analysis: Analysis, kind: str, estimate: Estimate) -> str:
    if estimate.approximate or kind == "apparent":
        return ""
    wrong = _wrong_in_test(analysis) if kind == "test" else _wrong_left_out(analysis)
    if not wrong.source:
        return ""
    rows = sorted(zip(wrong.numbers.tolist(), row_names(analysis.scene, wrong), strict=True))
    texts = (f"{row} ({name})" if name else str(row) for row, name in rows if row)
    numbers = common.listed(texts, _MAX_LISTED_ROWS)
    return numbers and tr("The file's rows that are wrong: {numbers}.", numbers=numbers)


def ecm_table(analysis: Analysis, title: str) -> ReportTable:
    name, estimate, _, _ = _assessed(analysis, "left_out")
    found = scores(analysis)
    header, *rows = confusion.estimate_rows(found)
    assert found.baseline is not None
    sentence = tr(
        "{estimate} puts the expected cost of misclassification (ECM) at {ecm} for each item, against "
        "{baseline} for the best rule that ignores the features.",
        estimate=name,
        ecm=fixed(estimate.ecm, 4),
        baseline=fixed(found.baseline, 4),
    )
    errors = tr(
        "The standard errors add one right and one wrong row to each class, so with few mistakes they exceed "
        "the binomial formula's."
    )
    remarks = _remarks(analysis, "left_out", estimate), errors, *map(str, found.notes)
    return ReportTable(
        title, (tr("Estimate"), *header[1:]), tuple(rows), common.sentences(sentence, *remarks)
    )


def confusion_table(kind: str, analysis: Analysis, _title: str) -> ReportTable:
    name, estimate, _, _ = _assessed(analysis, kind)
    table = confusion.confusion_table(analysis.scene, estimate, name)
    sentence = common.sentences(
        confusion.error_summary(estimate),
        confusion.costliest_mistake(analysis.scene, estimate),
        _remarks(analysis, kind, estimate),
        confusion.cell_key(estimate),
        _which_rows(analysis, kind, estimate),
    )
    return ReportTable(table.title, (tr("True class"), *table.header[1:]), table.rows, sentence)


def rates_table(kind: str, analysis: Analysis, _title: str) -> ReportTable:
    """Of each class against the rows of all the others."""
    name, estimate, labels, evidence = _assessed(analysis, kind)
    names, counts, hits = (
        analysis.scene.class_names,
        estimate.confusion.sum(axis=1),
        estimate.confusion.diagonal(),
    )
    alarms, rates = estimate.confusion.sum(axis=0) - hits, {}
    for index in counts.nonzero()[0].tolist():
        specificity = area = np.nan
        if others := len(labels) - counts[index]:
            specificity, positive = 1 - alarms[index] / others, 1.0 * (labels == index)
            area = roc_curve(roc_scores(analysis, evidence, index), positive, 1 - positive).area
        rates[index] = hits[index] / counts[index], specificity, area
    rows = tuple(
        (names[index], str(counts[index]), *(fixed(rate, 4) for rate in each))
        for index, each in rates.items()
    )
    worst = min(rates, key=lambda index: rates[index][0])
    sentence = tr(
        "Taking each class against all other rows, {name} is the hardest to find: {share} of its rows are "
        "assigned to it.",
        name=names[worst],
        share=common.percent(rates[worst][0]),
    )
    return ReportTable(
        tr("{estimate}: sensitivity, specificity and AUC", estimate=name),
        (tr("Class"), tr("Rows"), tr("Sensitivity"), tr("Specificity"), "AUC"),
        rows,
        common.sentences(
            sentence if estimate.wrong else tr("No row is misclassified."), _remarks(analysis, kind, estimate)
        ),
    )
