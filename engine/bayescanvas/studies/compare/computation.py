"""Fits and assesses each panel: the same data under its own method, settings, costs and priors."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from msgspec import structs

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.extra_fits import LazyFit, cached_fit, required_loss
from bayescanvas.analysis.quantities import quantities
from bayescanvas.analysis.scores import bayes_estimate, nodes_for
from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.cache import memoize
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import Classifier
from bayescanvas.methods.entry import Method
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.model import Panel, Scene
from bayescanvas.scene.panels import SETTINGS, SIZES, panel_settings, shown_panels

_SECONDS_BETWEEN_DRAFTS = 0.4
_QUICK_ROWS = 3000

# The tab and the export dialog ask at the same time, and the second should wait rather than do it again.
_at_nodes = memoize(1)(LazyFit.at_nodes)


class PanelAnalysis(Analysis):
    """Its fit avoids the canvas's caches, which a dozen panels would flush."""

    @cached_property
    def _fit(self) -> Classifier | Note:
        try:
            required_loss(self)
            return cached_fit(self, self.scene.method.name).model()
        except Problem as problem:
            return problem.note


@dataclass(frozen=True, eq=False)
class PanelResult:
    """`scene` has the panel's values. `estimates` has those of EstimateName that apply.

    With no `model`: `fit_error` says why, or it is `pending`, or there are only populations to show.
    """

    panel: Panel
    scene: Scene
    pending: bool = True
    model: Classifier | None = None
    estimates: dict[str, Estimate] = field(default_factory=dict)
    bayes: Estimate | None = None
    fit_error: Note | None = None

    @property
    def method(self) -> Method:
        return METHODS[self.scene.method.name]


@dataclass(frozen=True, eq=False)
class Comparison:
    """`entries` are in the user's order."""

    entries: tuple[PanelResult, ...]

    @property
    def bayes(self) -> Estimate | None:
        """The Bayes rule's estimate, if it is the same in all the panels."""
        found = [entry.bayes for entry in self.entries if entry.bayes]
        return found[0] if len({each.ecm for each in found}) == 1 else None

    @property
    def ranked(self) -> list[PanelResult]:
        """By left-out ECM. Equals keep their order, and those with no figure come last."""

        def cost(entry: PanelResult) -> float:
            estimate = entry.estimates.get("left_out") if entry.model or entry.fit_error else entry.bayes
            # Rounded, so that sums of the same costs in another order are equal.
            return float(f"{estimate.ecm:.10g}") if estimate else np.inf

        return sorted(self.entries, key=cost)


def panel_scene(scene: Scene, panel: Panel) -> Scene:
    changed = structs.replace(scene, method=panel_settings(scene, panel))
    own = {key: float(value or 0) for key, value in panel.values if key not in SETTINGS}
    offered = quantities(scene) if own else {}
    sizes = [float(n or 0) for each in shown_panels(scene) for key, n in each.values if key in SIZES]
    # A sample is drawn last, under the panel's priors.
    for key in sorted(own, key=SIZES.__contains__):
        if key not in offered:
            raise Problem("“{name}” cannot be varied in this scene.", name=key)
        changed = offered[key].apply(changed, own[key], max(sizes, default=0))
    return changed


def iter_comparison(analysis: Analysis) -> Iterator[Comparison]:
    """Yields a draft before each slow fit."""
    scene = analysis.scene
    # Without points there is still the Bayes rule, under each panel's costs and priors.
    if not (scene.has_populations and all(set(dict(each.values)) - SETTINGS for each in shown_panels(scene))):
        required_loss(analysis)
    entries = [PanelResult(panel, panel_scene(scene, panel)) for panel in shown_panels(scene)]
    due = time.monotonic() + _SECONDS_BETWEEN_DRAFTS
    for index in steps(range(len(entries))):
        own = PanelAnalysis(entries[index].scene, analysis.features)
        method, rows = own.method, len(own.training.x)
        slow = method.cross_validated or (method.standardizes and rows > _QUICK_ROWS)
        if rows and not cached_fit(own, method.name).assessed and (slow or time.monotonic() >= due):
            yield Comparison(tuple(entries))
            due = time.monotonic() + _SECONDS_BETWEEN_DRAFTS
        entries[index] = _assessed(entries[index], own)
    yield Comparison(tuple(entries))


def _assessed(entry: PanelResult, analysis: Analysis) -> PanelResult:
    # A true ECM that is printed on the figure must be the ECM panel's to the last digit.
    printed = "true" in entry.scene.panels.estimates or not len(entry.scene.points)
    count = truth.FINE_NODES if printed else truth.CURVE_NODES
    entry = replace(entry, pending=False, bayes=bayes_estimate(analysis, count))
    if not len(entry.scene.points):
        return entry
    try:
        model = analysis.required_model()
    except Problem as problem:
        return replace(entry, fit_error=problem.note)
    fit, rule = cached_fit(analysis, analysis.method.name), analysis.rule
    estimates = fit.evidence().estimates(analysis, rule)
    if analysis.populations:
        nodes = nodes_for(analysis, count)
        estimates["true"] = nodes.cost_of(rule.decide(_at_nodes(fit, nodes)), analysis.bayes_rule)
    return replace(entry, model=model, estimates=estimates)
