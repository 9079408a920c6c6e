"""The whole analysis as a document, and its numbers as JSON values."""

import math
from collections.abc import Callable
from dataclasses import fields, is_dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.documents.blocks import Block, Heading, Paragraph, Report
from bayescanvas.scene.model import Scene
from bayescanvas.studies.discriminant import (
    assumptions,
    canonical,
    classification,
    common,
    description,
    logistic,
    stepwise,
    univariate,
)
from bayescanvas.studies.discriminant.topics import DATA, METHOD, SECTIONS

_INTRODUCTIONS = {DATA: description.data_paragraphs, METHOD: description.method_paragraphs}


def report_of(scene: Scene, name: str) -> Report:
    """`name` is that of the data. A statistic that does not apply gives way to the reason."""
    analysis = Analysis(scene)
    common.class_moments(analysis.training)
    blocks: list[Block] = []
    for heading, every in steps(list(SECTIONS.items())):
        topics = [each for each in every if each.applies_to(scene) and each.suits(analysis)]
        if not topics:
            continue
        blocks.append(Heading(str(heading)))
        blocks += _INTRODUCTIONS[heading](analysis) if heading in _INTRODUCTIONS else []
        missing: dict[str, list[str]] = {}
        for topic in steps(topics):
            try:
                blocks.append(topic.block(analysis))
            except Problem as problem:
                missing.setdefault(str(problem), []).append(str(topic.title))
        blocks += [
            Paragraph(tr("Not shown: {titles}. {reason}", titles="; ".join(titles), reason=reason))
            for reason, titles in missing.items()
        ]
    return Report(tr("Discriminant analysis of {name}", name=name), tuple(blocks))


def report_values(scene: Scene) -> dict[str, object]:
    """A statistic that does not apply is None, and "not_applicable" says why."""
    analysis = Analysis(scene)
    common.class_moments(analysis.training)
    statistics: dict[str, Callable[[Analysis], object]] = {
        "univariate": univariate.univariate,
        "box_m": assumptions.box_m,
        "mardia": assumptions.mardia,
        "canonical": lambda analysis: canonical.canonical_functions(analysis.training),
        "stepwise": _stepwise_values,
        "misclassified_rows": classification.misclassified_rows,
        "logistic": logistic.wald_tests,
    }
    values: dict[str, object] = {"classes": scene.class_names, "features": analysis.training.feature_names}
    reasons = {}
    for key, compute in steps(list(statistics.items())):
        try:
            values[key] = _plain(compute(analysis))
        except Problem as problem:
            values[key], reasons[key] = None, str(problem)
    return values | {"not_applicable": reasons}


def _stepwise_values(analysis: Analysis) -> dict[str, object]:
    found = stepwise.selection(analysis)
    try:
        nested = stepwise.nested_estimate(analysis)
    except Problem:
        nested = None
    return {
        "steps": found.steps,
        "features": [analysis.scene.features[index] for index in found.features],
        "ecm": nested and nested.ecm,
        "standard_error": nested and nested.standard_error,
    }


def _plain(value: object) -> object:
    """JSON has no NaN or infinity."""
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    elif isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
