"""The panels' names, their ECMs as text, and the table of these."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from bayescanvas.analysis.quantities import SIZE_TITLES, loss_quantities
from bayescanvas.analysis.scores import TITLES
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.language import Message, msg, number, tr
from bayescanvas.core.problems import Note
from bayescanvas.plot.description import TextTable
from bayescanvas.plot.formulas import marked, unmarked
from bayescanvas.scene.model import Panel, Scene
from bayescanvas.scene.panels import panel_settings
from bayescanvas.studies.compare.computation import Comparison, PanelResult
from bayescanvas.views.score_text import cost_text, standard_error_text

# A value is given as it was typed.
DIGITS = 12

ESTIMATE_TITLES: dict[str, Message] = {
    "left_out": msg("Left-out ECM"),
    "apparent": msg("Apparent ECM"),
    "test": msg("Test ECM"),
    "true": msg("True ECM"),
}


def _method_title(entry: PanelResult) -> str:
    """The method with its settings."""
    method, settings = entry.method, entry.scene.method
    shown = [str(dict(choice.options)[getattr(settings, choice.name)]) for choice in method.choices]
    for parameter in method.active_parameters(settings):
        value, digits = getattr(settings, parameter.name), DIGITS
        if value is None and parameter.automatic and entry.model:
            value, digits = parameter.automatic(entry.model.training, settings.standardize), 3
        if value is not None:
            shown.append(f"{parameter.symbol or parameter.label} = {number(value, digits)}")
    if method.standardizes and "standardize" in dict(entry.panel.values):
        shown.append(tr("standardised features") if settings.standardize else tr("raw features"))
    return ", ".join(filter(None, [str(method.short_title), "; ".join(shown)]))


def common_method(found: Comparison) -> str:
    """The method of panels that differ only in costs, priors or n. The caption gives it once."""
    texts = {_method_title(entry) for entry in found.entries}
    same = len(texts) == 1 and all(_values(entry) and len(entry.scene.points) for entry in found.entries)
    return texts.pop() if same else ""


def _automatic_title(entry: PanelResult, found: Comparison) -> str:
    if not len(entry.scene.points):
        return "; ".join(_values(entry)) or tr("Bayes rule")
    return "; ".join(filter(None, ["" if common_method(found) else _method_title(entry), *_values(entry)]))


def listed_title(scene: Scene, panel: Panel) -> str:
    """A name that needs no fit, for the window."""
    entry = PanelResult(panel, replace(scene, method=panel_settings(scene, panel)))
    return "; ".join([_method_title(entry), *_values(entry)])


def panel_title(entry: PanelResult, found: Comparison) -> str:
    own = " ".join(entry.panel.title.split())
    return (marked(own) if entry.panel.formula else own) or _automatic_title(entry, found)


def fit_warnings(found: Comparison, told: Collection[Note] = ()) -> list[Message]:
    """What the panels' fits warn of, less what the user has been `told`. One common to all comes once."""
    known, warnings = {str(note) for note in told}, {}
    notes = [(entry, note) for entry in found.entries if entry.model for note in entry.model.notes]
    counts = Counter(str(note) for _, note in notes)
    for entry, note in notes:
        if str(note) not in known:
            title = unmarked(panel_title(entry, found))
            named = msg("Panel “{title}”: {reason}", title=title, reason=note.message)
            warning = note.message if counts[str(note)] == len(found.entries) else named
            warnings[str(warning)] = warning
    return list(warnings.values())


def _values(entry: PanelResult) -> list[str]:
    titles = {key: each.title for key, each in loss_quantities(entry.scene).items()} | SIZE_TITLES
    pairs = ((titles[key], float(value or 0)) for key, value in entry.panel.values if key in titles)
    return [f"{title} = {number(value, DIGITS)}" for title, value in pairs]


def ecm_lines(entry: PanelResult, scale: float) -> list[str]:
    """Each estimate that the user has asked for, by name."""
    wanted = entry.scene.panels.estimates
    if not len(entry.scene.points):
        return (
            [f"{ESTIMATE_TITLES['true']} {ecm_value(entry.bayes, scale)}"] if wanted and entry.bayes else []
        )
    left_out = msg("10-fold CV ECM") if entry.method.cross_validated else msg("Leave-one-out ECM")
    return [
        f"{title} {ecm_value(entry.estimates[key], scale)}"
        for key, title in (ESTIMATE_TITLES | {"left_out": left_out}).items()
        if key in wanted and key in entry.estimates
    ]


def ecm_value(estimate: Estimate | None, scale: float) -> str:
    return "≈" * estimate.approximate + cost_text(estimate.ecm, scale) if estimate else ""


def ecm_table(found: Comparison, entries: list[PanelResult], scale: float) -> TextTable:
    """A row for each of `entries`."""
    keys = [key for key in ("apparent", "test", "true") if any(key in e.estimates for e in entries)]
    columns = {tr("Panel"): [unmarked(panel_title(e, found)) + "*" * _cross_validated(e) for e in entries]}
    if fitted := any(len(entry.scene.points) for entry in entries):
        columns[tr("Left-out ECM")] = [_headline(entry, scale) for entry in entries]
    columns |= {str(TITLES[key]): [ecm_value(e.estimates.get(key), scale) for e in entries] for key in keys}
    if any(entry.bayes for entry in entries) and not (found.bayes and fitted):
        columns[tr("Bayes floor")] = [ecm_value(entry.bayes, scale) for entry in entries]
    rows = list(zip(*columns.values(), strict=True))
    if found.bayes and "true" in keys:
        rows.append((tr("Bayes floor"), *[""] * len(keys), ecm_value(found.bayes, scale)))
    return TextTable(tuple(columns), tuple(rows))


def table_footnote(found: Comparison) -> str:
    starred = any(map(_cross_validated, found.entries))
    return tr("* 10-fold cross-validation in place of leave-one-out.") if starred else ""


def _cross_validated(entry: PanelResult) -> bool:
    return entry.method.cross_validated and entry.model is not None


def _headline(entry: PanelResult, scale: float) -> str:
    if estimate := entry.estimates.get("left_out"):
        return f"{ecm_value(estimate, scale)} {standard_error_text(estimate.standard_error, scale)}"
    return tr("Cannot be fitted") if entry.fit_error else "…"
