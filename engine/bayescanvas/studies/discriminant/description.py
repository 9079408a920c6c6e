"""What was analysed, and how: the rows and features, the method, the priors and the costs."""

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import fixed, number, tr
from bayescanvas.documents.blocks import Block, Formula, Paragraph, ReportTable
from bayescanvas.scene.model import Scene
from bayescanvas.studies.discriminant import common
from bayescanvas.views.captions import method_text
from bayescanvas.views.labels import data_sentences, subset_sentence

_MAX_NAMES = 100


def data_paragraphs(analysis: Analysis) -> list[Block]:
    scene, sample = analysis.scene, analysis.sample
    rows = tr(
        "The analysis uses {rows} rows, in {classes} classes given by “{column}”.",
        rows=len(sample.training.x),
        classes=np.count_nonzero(sample.training.counts),
        column=scene.class_column,
    )
    test = tr("Another {count} rows are kept apart as the test set.", count=len(sample.test.x))
    features = tr("Features: {names}", names=common.listed(sample.training.feature_names, _MAX_NAMES)) + "."
    texts = (
        common.sentences(rows, test * bool(len(sample.test.x))),
        _dropped(scene),
        common.sentences(subset_sentence(scene) or features, *data_sentences(scene)),
    )
    return [Paragraph(text) for text in texts if text]


def _dropped(scene: Scene) -> str:
    if not (source := scene.points.source):
        return ""
    if not source.dropped:
        return tr("No row of “{file}” was dropped on reading it.", file=source.name)
    return tr(
        "Rows of “{file}” dropped for lack of a class or a feature: {count} (at {numbers}).",
        file=source.name,
        count=len(source.dropped),
        numbers=common.listed(map(str, source.dropped), _MAX_NAMES),
    )


def method_paragraphs(analysis: Analysis) -> list[Block]:
    method, notes = analysis.method, Paragraph(common.sentences(*map(str, analysis.notes)))
    blocks: list[Block] = [Paragraph(f"{method_text(analysis)}. {method.assumes}")] if analysis.model else []
    if analysis.model and not method.naive:
        rule = tr(
            "An item x is assigned to the class j with the least expected cost, where p is the prior, f is "
            "the method's evidence and c(j | i) is the cost of assigning j to an item of class i:"
        )
        blocks += [Paragraph(rule), Formula(r"\sum_i p_i\, f_i(x)\, c(j \mid i)", "Σᵢ pᵢ fᵢ(x) c(j | i)")]
    return blocks + [notes] * bool(notes.text)


def classes_table(analysis: Analysis, title: str) -> ReportTable:
    counts, names = common.class_moments(analysis.training).counts, analysis.scene.class_names
    columns = zip(names, counts, analysis.loss.priors, strict=True)
    rows = [
        (name, str(count), common.percent(count / counts.sum()), common.small_cell(prior))
        for name, count, prior in columns
    ]
    rows.append((tr("Total"), str(counts.sum()), common.percent(1), fixed(1)))
    sentence = {
        "data": tr("The priors are the classes' shares of the training rows."),
        "equal": tr("The priors are equal, whatever the classes' shares of the rows."),
        "typed": tr("The priors were given, and not estimated from the rows."),
    }[analysis.scene.priors or "data"]
    return ReportTable(title, (tr("Class"), tr("Rows"), tr("Share"), tr("Prior")), tuple(rows), sentence)


def costs_table(analysis: Analysis, title: str) -> ReportTable:
    names, costs = analysis.scene.class_names, np.array(analysis.scene.costs)
    rows = tuple((name, *(number(cost, 6) for cost in row)) for name, row in zip(names, costs, strict=True))
    true, assigned = divmod(int(costs.argmax()), len(names))
    if len(set(costs[~np.eye(len(names), dtype=bool)])) <= 1:
        sentence = tr("Every mistake costs {cost}.", cost=rows[true][assigned + 1])
    else:
        sentence = tr(
            "The costliest mistake is to take {true} for {assigned}, at {cost}.",
            true=names[true],
            assigned=names[assigned],
            cost=rows[true][assigned + 1],
        )
    return ReportTable(title, (tr("True class"), *names), rows, sentence)
