"""`bayescanvas evaluate`: the estimates of the ECM."""

from bayescanvas.assessment.estimate import Estimate
from bayescanvas.cli.columns import aligned
from bayescanvas.language import fixed, tr
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.pipeline.scores import TITLES, Scores


def report(analysis: Analysis, scores: Scores) -> dict[str, object]:
    result: dict[str, object] = {
        "classes": analysis.scene.class_names,
        "features": analysis.training.feature_names,
        "priors": _priors(analysis),
        "costs": analysis.scene.costs,
        "method": analysis.scene.method.name if analysis.model else None,
        "estimates": {key: _numbers(estimate) for key, estimate in scores.estimates.items()},
        "ignoring_x": scores.blind,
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
    figures = [("", tr("ECM"), tr("Standard error"), tr("Error rate"))]
    figures += [_row(str(TITLES[key]), estimate) for key, estimate in scores.estimates.items()]
    for title, estimate in ((tr("Bayes floor"), scores.bayes), (tr("Ignoring costs"), scores.ignoring_costs)):
        if estimate:
            figures.append(_row(title, estimate))
    if scores.blind is not None:
        figures.append((tr("Ignoring x"), fixed(scores.blind, 4), "", ""))
    parts = ["\n".join(heading), aligned(classes), aligned(figures)]
    for key in (scores.headline, "test"):
        if key in scores.estimates:
            rows = [
                (name, *map(str, row))
                for name, row in zip(names, scores.estimates[key].confusion, strict=True)
            ]
            title = tr("{estimate}: true class down, assigned class across", estimate=TITLES[key])
            parts.append(title + "\n" + aligned([("", *names), *rows]))
    return "\n\n".join(parts)


def _priors(analysis: Analysis) -> tuple[float, ...]:
    return (analysis.prices if analysis.model else analysis.bayes_rule).priors


def _numbers(estimate: Estimate) -> dict[str, object]:
    return {
        "ecm": estimate.ecm,
        "error": estimate.error,
        "standard_error": estimate.standard_error,
        "confusion": estimate.confusion.tolist(),
        "approximate": estimate.approximate,
    }


def _row(title: str, estimate: Estimate) -> tuple[str, str, str, str]:
    spread = fixed(estimate.standard_error, 4) if estimate.standard_error else ""
    return title, "≈" * estimate.approximate + fixed(estimate.ecm, 4), spread, fixed(estimate.error, 4)
