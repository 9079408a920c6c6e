"""A rule's predictions for given items: assigned class, posteriors and expected costs."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.theory.decision import EvidenceSource, Rule

NO_PREDICTION = -1


@dataclass(frozen=True, eq=False)
class Predictions:
    """m classes, and m×K posteriors and expected costs; NO_PREDICTION and NaN if a feature is missing."""

    assigned: Ints
    posteriors: Floats
    expected_costs: Floats


def predictions(source: EvidenceSource, rule: Rule, x: Floats) -> Predictions:
    complete = ~np.isnan(x).any(axis=1)
    blank = np.full((len(x), len(rule.priors)), np.nan)
    result = Predictions(np.full(len(x), NO_PREDICTION), blank, blank.copy())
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


def prediction_at(analysis: Analysis, place: tuple[float, float]) -> Predictions | None:
    """The shown rule's prediction at a place in the view."""
    shown = shown_rule(analysis)
    if shown is None:
        return None
    return predictions(*shown, analysis.plane.embed(np.array([place[: len(analysis.plane.directions)]])))
