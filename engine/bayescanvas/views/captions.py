"""The automatic caption: method, settings, priors, costs and ECM."""

from collections import Counter
from itertools import permutations

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.automatic import automatic_range
from bayescanvas.analysis.scores import Scores, scores
from bayescanvas.core.language import number, tr
from bayescanvas.scene.model import Scene
from bayescanvas.views.score_text import cost_text, score_report

# Longer lists are unreadable on a slide.
_MAX_PRIORS = 6
_MAX_COSTS = 4
_DIGITS = 4


def summary(scene: Scene) -> str:
    """Empty where there is no rule to describe."""
    analysis = Analysis(scene)
    if analysis.model is None and analysis.populations is None:
        return ""
    sentences = [method_text(analysis) + ".", *loss_sentences(analysis)]
    if scene.view.kind != "pairs":
        found = scores(analysis)
        ecm = _ecm_text(scene, found, spread=True)
        sentences += [ecm and ecm + ".", score_report(scene, found).rings]
    return " ".join(filter(None, sentences))


def loss_sentences(analysis: Analysis) -> tuple[str, str]:
    """On the priors, and on the costs."""
    return _priors(analysis), _costs(analysis.scene)


def ecm_text(analysis: Analysis, spread: bool) -> str:
    """The ECM panel's headline, and the true ECM where it is known. A grid of pairs has its own."""
    return "" if analysis.scene.view.kind == "pairs" else _ecm_text(analysis.scene, scores(analysis), spread)


def _ecm_text(scene: Scene, found: Scores, spread: bool) -> str:
    report = score_report(scene, found)
    if not report.matrices:
        return ""
    value = f"{report.headline} {report.spread}".strip() if spread else report.headline
    if found.manual is None and (true := found.estimates.get("true")):
        true_value = "≈" * true.approximate + cost_text(true.ecm, found.baseline)
        words = tr("ECM {value} ({basis}), true ECM {true}", value=value, basis=report.basis, true=true_value)
    else:
        words = tr("ECM {value} ({basis})", value=value, basis=report.basis)
    return f"{report.subset}: {words}" if report.subset else words


def method_text(analysis: Analysis) -> str:
    if analysis.model is None:
        return tr("Known populations")
    scene, method = analysis.scene, analysis.method
    settings = [
        f"{choice.label}: {dict(choice.options)[getattr(scene.method, choice.name)]}"
        for choice in method.choices
    ]
    for parameter in method.active_parameters(scene.method):
        value = getattr(scene.method, parameter.name)
        if value is not None:
            settings.append(f"{parameter.label} = {number(value, _DIGITS)}")
        elif scene.view.kind != "pairs" and (guide := automatic_range(scene, parameter)):
            settings.append(f"{parameter.label} = {number(guide.automatic)}")
    if method.standardizes and scene.method.standardize:
        settings.append(tr("standardised features"))
    return f"{method.title} ({'; '.join(settings)})" if settings else str(method.title)


def _priors(analysis: Analysis) -> str:
    priors = (analysis.loss if analysis.model else analysis.bayes_rule).priors
    if len(set(priors)) == 1:
        return tr("Equal priors.")
    if len(priors) > _MAX_PRIORS:
        return tr("Priors from {least} to {most}.", least=min(priors), most=max(priors))
    named = (
        f"{name} {number(prior)}" for name, prior in zip(analysis.scene.class_names, priors, strict=True)
    )
    return tr("Priors: {priors}.", priors="; ".join(named))


def _costs(scene: Scene) -> str:
    names = scene.class_names
    costs = {pair: scene.costs[pair[0]][pair[1]] for pair in permutations(range(len(names)), 2)}
    counts = Counter(costs.values())
    if len(counts) <= 1:
        return tr("Every mistake costs {cost}.", cost=number(max(counts, default=1), _DIGITS))
    usual = counts.most_common(1)[0][0] if len(names) > 2 else None
    listed = [
        tr(
            "{true} taken for {assigned}, {cost}",
            true=names[true],
            assigned=names[assigned],
            cost=number(cost, _DIGITS),
        )
        for (true, assigned), cost in costs.items()
        if cost != usual
    ]
    if len(listed) > _MAX_COSTS:
        return tr("Costs from {least} to {most}.", least=number(min(counts)), most=number(max(counts)))
    if usual is None:
        return tr("Costs: {costs}.", costs="; ".join(listed))
    return tr(
        "Costs: {costs}; any other mistake, {cost}.", costs="; ".join(listed), cost=number(usual, _DIGITS)
    )
