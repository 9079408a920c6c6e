"""`bayescanvas evaluate`: the estimates of the ECM."""

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import TITLES, Scores
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.cli.output import format_table
from bayescanvas.core.language import fixed, tr
from bayescanvas.views.confusion import confusion_table, rates_differ


def report(analysis: Analysis, scores: Scores) -> dict[str, object]:
    result: dict[str, object] = {
        "classes": analysis.scene.class_names,
        "features": analysis.training.feature_names,
        "priors": _priors(analysis),
        "costs": analysis.scene.costs,
        "method": analysis.scene.method.name if analysis.model else None,
        "estimates": {key: _numbers(estimate) for key, estimate in scores.estimates.items()},
        "ignoring_x": scores.baseline,
    }
    if scores.ignoring_costs:
        result["ignoring_costs"] = scores.ignoring_costs.ecm
    if scores.bayes:
        result["bayes"] = _numbers(scores.bayes)
    return result


def describe(analysis: Analysis, scores: Scores) -> str:
    names, counts = analysis.scene.class_names, analysis.training.counts
    heading = [
        tr("Method: {name}", name=analysis.method.title if analysis.model else tr("Bayes rule")),
        tr("Features: {names}", names=analysis.training.feature_names),
    ]
    classes = [(tr("Class"), tr("Rows"), tr("Prior"))]
    classes += [
        (name, str(n), fixed(prior, 4))
        for name, n, prior in zip(names, counts, _priors(analysis), strict=True)
    ]
    parts = ["\n".join(heading), format_table(classes), format_table(_estimate_rows(scores))]
    for key in (scores.headline, "test"):
        if key in scores.estimates:
            table = confusion_table(analysis.scene, scores.estimates[key], str(TITLES[key]))
            parts.append(table.title + "\n" + format_table([table.header, *table.rows]))
    return "\n\n".join(parts)


def _priors(analysis: Analysis) -> tuple[float, ...]:
    return (analysis.loss if analysis.model else analysis.bayes_rule).priors


def _numbers(estimate: Estimate) -> dict[str, object]:
    return {
        "ecm": estimate.ecm,
        "error": estimate.error,
        "wrong_share": estimate.wrong_share,
        "standard_error": estimate.standard_error,
        "confusion": estimate.confusion.tolist(),
        "approximate": estimate.approximate,
    }


def _estimate_rows(scores: Scores) -> list[tuple[str, ...]]:
    """The error rate takes two columns where its two meanings differ."""
    named = [(str(TITLES[key]), estimate) for key, estimate in scores.estimates.items()]
    others = ((tr("Bayes floor"), scores.bayes), (tr("Ignoring costs"), scores.ignoring_costs))
    named += [(title, estimate) for title, estimate in others if estimate]
    both = any(rates_differ(estimate, 4) for _, estimate in named)
    rates = (tr("Error under the priors"), tr("Share of rows wrong")) if both else (tr("Error rate"),)
    header = ("", tr("ECM"), tr("Standard error"), *rates)
    rows = [_row(title, estimate) for title, estimate in named]
    if scores.baseline is not None:
        rows.append((tr("Ignoring x"), fixed(scores.baseline, 4), "", "", ""))
    return [header, *(row[: len(header)] for row in rows)]


def _row(title: str, estimate: Estimate) -> tuple[str, ...]:
    spread = fixed(estimate.standard_error, 4) if estimate.standard_error else ""
    share = "" if estimate.wrong_share is None else fixed(estimate.wrong_share, 4)
    return title, "≈" * estimate.approximate + fixed(estimate.ecm, 4), spread, fixed(estimate.error, 4), share
