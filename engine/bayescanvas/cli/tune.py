"""`bayescanvas tune`: the ECM against the method's main setting."""

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import TITLES
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.cli.output import format_table, print_notes
from bayescanvas.core.language import fixed, msg, number, tr
from bayescanvas.studies.tuning.computation import TuningCurve, tuning_curve


def report(analysis: Analysis) -> dict[str, object]:
    curve = _curve(analysis)
    result: dict[str, object] = {
        "method": analysis.scene.method.name,
        "parameter": curve.parameter.name,
        "values": curve.values,
        "ecm": {_json_key(key, curve): curve.ecm(key) for key in curve.estimates},
        "standard_error": [each and each.standard_error for each in curve.estimates["left_out"]],
        "best": curve.best,
    }
    return result if curve.bayes is None else result | {"bayes": curve.bayes}


def describe(analysis: Analysis) -> str:
    curve = _curve(analysis)
    rows = [(curve.parameter.name, *(str(TITLES[_json_key(key, curve)]) for key in curve.estimates), "")]
    for index, value in enumerate(curve.values):
        cells = (_cell(column[index], key == "left_out") for key, column in curve.estimates.items())
        rows.append((number(value), *cells, "*" * (value == curve.best)))
    closing = [tr("Best: {name} = {value}", name=curve.parameter.name, value=curve.best)]
    if curve.bayes is not None:
        closing.append(tr("Bayes floor: {ecm}", ecm=fixed(curve.bayes, 4)))
    return "\n\n".join(
        [tr("Method: {name}", name=analysis.method.title), format_table(rows), "\n".join(closing)]
    )


def _curve(analysis: Analysis) -> TuningCurve:
    curve = tuning_curve(analysis)
    if curve.gap:
        print_notes(msg("The curve has a gap. {reason}", reason=curve.gap.message))
    return curve


def _json_key(key: str, curve: TuningCurve) -> str:
    return curve.headline if key == "left_out" else key


def _cell(estimate: Estimate | None, with_error: bool) -> str:
    if estimate is None:
        return "–"
    spread = f" ± {fixed(estimate.standard_error, 4)}" if with_error else ""
    return "≈" * estimate.approximate + fixed(estimate.ecm, 4) + spread
