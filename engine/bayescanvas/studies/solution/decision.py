"""The steps that every rule ends with: threshold, posteriors, expected costs, class and ECM."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis import scores
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.documents.blocks import ReportTable
from bayescanvas.studies.solution.exercise import class_symbol, cost_symbol
from bayescanvas.studies.solution.expressions import Expression, exp, ln, number, total
from bayescanvas.studies.solution.subject import Subject, X
from bayescanvas.studies.solution.working import Working, cell, sub
from bayescanvas.theory.decision import Evidence

# Beyond this size of its logarithm, a density and its products may not fit a float.
MAX_LOG = 300.0
_MAX_TERMS_IN_SYMBOLS = 4
# Integrals are good to about this many decimal places.
_INTEGRAL_PLACES = 4


@dataclass(frozen=True, eq=False)
class Likelihoods:
    """A value for each class that is in proportion to its density at the item, and that value's letter."""

    values: dict[int, Expression]
    letter: str = "f"

    def symbol(self, index: int) -> str:
        return f"{self.letter}{sub(index)}({X})"


@dataclass(frozen=True, eq=False)
class Threshold:
    """Of two classes: the first is assigned where f₁/f₂ ≥ `ratio`."""

    ratio: Expression
    log: Expression


def threshold_step(working: Working, subject: Subject, print_log: bool = True) -> Threshold | None:
    """None unless there are two classes, with no prior or cost of 0."""
    if len(subject.classes) != 2 or subject.naive:
        return None
    (one, two), priors, costs = subject.classes, subject.rule.priors, subject.rule.costs
    ratio = number(costs[two][one]) / number(costs[one][two]) * (number(priors[two]) / number(priors[one]))
    if not 0 < float(ratio) < np.inf:
        return None
    working.step("threshold", tr("The threshold from the costs and priors"))
    formula = (
        rf"\frac{{{cost_symbol(two, one)}}}{{{cost_symbol(one, two)}}}\,\frac{{p{sub(two)}}}{{p{sub(one)}}}"
    )
    ratio = working.derive(f"t = {formula}", ratio, key="threshold")
    if not print_log:
        working.record("log_threshold", r"\ln t", ln(ratio).value)
        return Threshold(ratio, ln(ratio))
    return Threshold(ratio, working.derive(r"\ln t", ln(ratio), key="log_threshold"))


def in_range(log_densities: Floats) -> bool:
    return bool((np.abs(log_densities[np.isfinite(log_densities)]) < MAX_LOG).all())


def relative_likelihoods(working: Working, logs: dict[int, Expression], letter: str = "f") -> Likelihoods:
    """For densities too small to write down, of which the logarithms have been printed."""
    working.say(tr("These are too extreme to write out, so each is divided by the greatest."))
    best = max(logs, key=lambda index: float(logs[index]))
    values = {}
    for index in logs:
        symbols = rf"r{sub(index)}({X}) = \exp(\ln {letter}{sub(index)}-\ln {letter}{sub(best)})"
        values[index] = working.derive(symbols, exp(logs[index] - logs[best]))
    return Likelihoods(values, "r")


def stated_likelihoods(working: Working, subject: Subject, logs: Floats, letter: str = "f") -> Likelihoods:
    if in_range(logs[subject.classes]):
        key = "densities" if letter == "f" else "evidence"
        values = {
            index: working.state(f"{letter}{sub(index)}({X})", np.exp(logs[index]), (key, index))
            for index in subject.classes
        }
        return Likelihoods(values, letter)
    finite = [index for index in subject.classes if np.isfinite(logs[index])]
    stated = {index: working.state(rf"\ln {letter}{sub(index)}", logs[index]) for index in finite}
    relative = relative_likelihoods(working, stated, letter).values
    zeros = {i: working.state(f"r{sub(i)}({X})", 0) for i in subject.classes if i not in relative}
    return Likelihoods(dict(sorted((relative | zeros).items())), "r")


def posterior_steps(working: Working, subject: Subject, likelihoods: Likelihoods) -> None:
    """The posteriors, and then the expected costs."""
    rule = subject.rule
    working.step("posteriors", tr("The posterior probabilities"))
    weights = {index: number(rule.priors[index]) * value for index, value in likelihoods.values.items()}
    whole = total(weights.values())
    posteriors = {}
    if float(whole) > 0:
        terms = {index: f"p{sub(index)}{likelihoods.symbol(index)}" for index in weights}
        whole = working.derive(_sum_of("w", list(terms.values())), whole)
        for index, weight in weights.items():
            symbols = rf"{_posterior(index)} = \frac{{{terms[index]}}}{{w}}"
            posteriors[index] = working.derive(symbols, weight / whole, key=("posteriors", index))
    else:
        working.say(tr("No class has both a prior and a density above 0 here, so the priors decide."))
        for index in np.flatnonzero(subject.loss.eligible).tolist():
            posteriors[index] = working.state(_posterior(index), rule.priors[index], ("posteriors", index))
    working.step("expected_costs", tr("The expected cost of assigning each class"))
    for assigned in subject.classes:
        others = [true for true in posteriors if true != assigned]
        symbols = _sum_of(
            f"C{sub(assigned)}", [rf"{cost_symbol(true, assigned)}\,{_posterior(true)}" for true in others]
        )
        cost = total(
            [number(rule.costs[true][assigned]) * posteriors[true] for true in others] or [number(0)]
        )
        working.derive(symbols, cost, key=("expected_costs", assigned))


def class_step(
    working: Working,
    subject: Subject,
    evidence: Evidence,
    comparison: tuple[tuple[str, Expression], tuple[str, Expression]] | None = None,
) -> int:
    """The class is the one that the canvas shows, whatever rounding did to the printed numbers."""
    assigned = int(subject.rule.decide(evidence)[0])
    ties = subject.probe.tied if subject.probe and subject.naive else subject.rule.ties(evidence)[0]
    tied = [subject.named(index) for index in np.flatnonzero(ties).tolist()]
    working.step("assigned", tr("The class to assign"))
    if comparison:
        working.compare(*comparison, len(tied) > 1)
    name = subject.named(assigned)
    if len(tied) > 1 and evidence.tie_key is not None and not subject.naive:
        reason = tr(
            "{names} tie. The nearest row decides, and after that the order of the classes.", names=tied
        )
    elif len(tied) > 1:
        reason = tr("{names} tie, and a tie goes to the earlier class.", names=tied)
    elif subject.naive:
        reason = tr("The distance to {name} is the least. This rule ignores priors and costs.", name=name)
    else:
        reason = tr("The expected cost of assigning {name} is the least.", name=name)
    working.say(f"{reason} {tr('Assign the item to {name}.', name=name)}")
    return assigned


def ecm_equation(
    working: Working, subject: Subject, chances: dict[tuple[int, int], Expression], key: str
) -> None:
    """`chances` holds P(assigned | true) by (true, assigned), for the mistakes that happen."""
    loss = subject.loss
    terms = [
        rf"{cost_symbol(true, assigned)}\,P({assigned + 1}|{true + 1})\,p{sub(true)}"
        for true, assigned in chances
    ]
    parts = [
        number(loss.costs[true][assigned]) * chance * number(loss.priors[true])
        for (true, assigned), chance in chances.items()
    ]
    general = r"\mathrm{ECM} = \sum_{i,j} c(j|i)\,P(j|i)\,p_i"
    symbols = _sum_of(r"\mathrm{ECM}", terms) if 0 < len(terms) <= _MAX_TERMS_IN_SYMBOLS else general
    stages = [total(parts), total(number(part.value) for part in parts)] if parts else [number(0)]
    working.derive(symbols, *stages, key=key)


def apparent_step(working: Working, subject: Subject) -> None:
    """The ECM of a fitted rule on its own rows."""
    estimate = scores.apparent_estimate(subject.analysis)
    if estimate is None or estimate.absent:
        return
    counts = estimate.confusion.sum(axis=1)
    working.step("apparent_ecm", tr("The apparent ECM"), by_hand=False)
    working.say(
        tr("The rule classifies its own rows, and P(j|i) is the share of class i that goes to class j.")
    )
    if estimate.approximate:
        working.say(tr("A random sample of the rows stands for all of them."))
    _confusion_table(working, estimate.confusion.astype(float))
    chances = {
        (true, assigned): number(estimate.confusion[true, assigned]) / number(counts[true])
        for true, assigned in np.argwhere(estimate.confusion).tolist()
        if true != assigned
    }
    ecm_equation(working, subject, chances, "apparent_ecm")
    if left_out := scores.left_out_estimate(subject.analysis):
        working.say(tr("This is optimistic. The left-out ECM is {ecm}.", ecm=cell(left_out.ecm)))


def integrated_step(working: Working, subject: Subject) -> None:
    """The ECM of a Bayes rule that has no closed form."""
    estimate = scores.bayes_estimate(subject.analysis)
    assert estimate is not None
    working.step("integrated_ecm", tr("The expected cost of misclassification"), by_hand=False)
    working.say(
        tr("The probabilities P(j|i) come from numerical integration, so the last digits are uncertain.")
    )
    confusion = estimate.confusion.astype(float).round(_INTEGRAL_PLACES)
    _confusion_table(working, confusion)
    mistakes = [(true, assigned) for true, assigned in np.argwhere(confusion).tolist() if true != assigned]
    ecm_equation(working, subject, {pair: number(confusion[pair]) for pair in mistakes}, "integrated_ecm")


def _confusion_table(working: Working, confusion: Floats) -> None:
    symbols = [class_symbol(index) for index in range(len(confusion))]
    rows = tuple((symbol, *map(cell, row)) for symbol, row in zip(symbols, confusion, strict=True))
    working.add(ReportTable("", (tr("True class"), *(f"→ {symbol}" for symbol in symbols)), rows))


def _posterior(index: int) -> str:
    return rf"P(\pi{sub(index)}|{X})"


def _sum_of(name: str, terms: list[str]) -> str:
    """A long sum shows its first and last terms."""
    shown = terms if len(terms) <= _MAX_TERMS_IN_SYMBOLS else [terms[0], r"\cdots", terms[-1]]
    return f"{name} = {' + '.join(shown)}" if terms else name
