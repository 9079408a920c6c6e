"""What a rule says of particular items."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.arrays import Floats, Ints
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.theory.decision import EvidenceSource, Rule

NO_ANSWER = -1


@dataclass(frozen=True, eq=False)
class Verdicts:
    """m classes, and m×K posteriors and expected costs; NO_ANSWER and NaN where a feature is missing."""

    assigned: Ints
    posteriors: Floats
    expected_costs: Floats


def verdicts(source: EvidenceSource, rule: Rule, x: Floats) -> Verdicts:
    complete = ~np.isnan(x).any(axis=1)
    blank = np.full((len(x), len(rule.priors)), np.nan)
    result = Verdicts(np.full(len(x), NO_ANSWER), blank, blank.copy())
    if complete.any():
        evidence = evidence_at(source, x[complete])
        result.assigned[complete] = rule.decide(evidence)
        result.posteriors[complete] = rule.posteriors(evidence)
        result.expected_costs[complete] = rule.expected_costs(evidence)
    return result


def shown_rule(analysis: Analysis) -> tuple[EvidenceSource, Rule] | None:
    """The fitted method, or where there is none, the Bayes rule."""
    if analysis.model:
        return analysis.model, analysis.rule
    return (analysis.populations, analysis.bayes_rule) if analysis.populations else None


def verdict_at(analysis: Analysis, place: tuple[float, float]) -> Verdicts | None:
    """The shown rule's answer at a place in the view."""
    shown = shown_rule(analysis)
    if shown is None:
        return None
    return verdicts(*shown, analysis.plane.embed(np.array([place[: len(analysis.plane.directions)]])))
