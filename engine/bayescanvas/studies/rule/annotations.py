"""The Rule tab's equations as annotations, which are worked out anew for every frame."""

from dataclasses import replace

from msgspec import structs

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.probe import explained_rule
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.plot.formulas import marked
from bayescanvas.scene.annotations import EQUATIONS, shown_annotations
from bayescanvas.scene.model import AnnotationKind, Scene
from bayescanvas.studies.rule.content import RuleReport, rule_report
from bayescanvas.studies.rule.equations import TERM_NAMES
from bayescanvas.studies.rule.figure import maths
from bayescanvas.views.labels import legend_names
from bayescanvas.views.layers.annotations import callout
from bayescanvas.views.layers.context import LayerContext, LayerItems


def equations(context: LayerContext) -> LayerItems:
    """One that the present method lacks is left out, and comes back with a method that has it."""
    for index, annotation in shown_annotations(context.scene, *EQUATIONS):
        pair = structs.replace(context.scene.explanation, pair=annotation.classes)
        scene = structs.replace(context.scene, probe=None, explanation=pair)
        try:
            report = rule_report(scene)
        except Problem:
            continue
        if equation := _equation_text(report, annotation.kind):
            own = callout(context, index, annotation, _lead(scene))
            # The ratio rule is that of the method itself, whatever terms are off.
            off = [TERM_NAMES[term] for term in report.switchable if term in scene.explanation.terms_off]
            warning = tr("Terms off: {terms}", terms=off) if off and annotation.kind != "ratio" else ""
            yield replace(own, text="\n".join(filter(None, [own.text, equation, warning])))


def _equation_text(report: RuleReport, kind: AnnotationKind) -> str:
    """Of a report made without a probe. Empty if the rule has no such equation."""
    if kind == "ratio" and report.ratio:
        evidence, costs, priors, threshold = report.ratio.parts
        left = _fraction(evidence.value.replace("/", "(x)/") + "(x)")
        right = rf"{_fraction(costs.formula)} \cdot {_fraction(priors.formula)}"
        return marked(rf"{left} \geq {right} = {maths(threshold.value)}")
    if kind == "distances" and report.terms:
        return marked(maths(f"{report.terms.parts[0].value} ≤ {report.terms.parts[-1].value}"))
    if kind == "boundary" and report.boundary:
        # Each piece is a formula of its own, so that the line can break between them.
        first, *others = report.boundary.pieces
        pieces = [maths(first), *(rf"{maths(piece[0])}\;{maths(piece[2:])}" for piece in others)]
        return f"{' '.join(map(marked, pieces))}\n{report.boundary.meaning}".strip()
    return ""


def _lead(scene: Scene) -> str:
    """It names the rule, since a figure may show several."""
    method = explained_rule(Analysis(scene)).method
    rule = method.short_title if method else tr("Bayes")
    first, second = (legend_names(scene)[index] for index in scene.explanation.pair)
    mistakes = {cost for true, row in enumerate(scene.costs) for at, cost in enumerate(row) if at != true}
    if len(scene.classes) > 2 and len(mistakes) > 1:
        # The other classes' costs then move the boundary between the two away from the pair's own.
        return tr(
            "{rule}, with these two classes alone: {first} beats {second} if",
            rule=rule,
            first=first,
            second=second,
        )
    if len(scene.classes) > 2:
        return tr("{rule}: {first} beats {second} if", rule=rule, first=first, second=second)
    return tr("{rule}: assign {name} if", rule=rule, name=first)


def _fraction(quotient: str) -> str:
    above, below = map(maths, quotient.split("/"))
    return rf"\dfrac{{{above}}}{{{below}}}"
