"""What a solution is about: the rule, its classes and the item, and the statement that gives them."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.probe import ProbeResult, evaluate_probe, explained_rule
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.problems import Problem
from bayescanvas.documents.blocks import ReportTable
from bayescanvas.methods.base import Classifier
from bayescanvas.scene.model import Scene
from bayescanvas.studies.solution.exercise import class_symbol, cost_symbol
from bayescanvas.studies.solution.expressions import MAX_SIDE, number, total
from bayescanvas.studies.solution.working import Working, cell, sub
from bayescanvas.theory.decision import Evidence, Rule
from bayescanvas.views.labels import subset_sentence

X = r"\mathbf{x}_0"
MAX_LISTED_ROWS = 24


@dataclass(frozen=True, eq=False)
class Subject:
    """`model` is None for a Bayes rule. `evidence` is at the item, and `probe` is None without features."""

    analysis: Analysis
    model: Classifier | None
    rule: Rule
    probe: ProbeResult | None
    evidence: Evidence | None

    @classmethod
    def of(cls, scene: Scene) -> "Subject":
        """The fitted method or, where there are no points, the Bayes rule."""
        analysis = Analysis(replace(scene, explanation=replace(scene.explanation, of_truth=False)))
        if scene.has_only_densities and len(scene.classes) > 1:
            with np.errstate(divide="ignore"):
                evidence = Evidence(np.log([[entry.density or 0.0 for entry in scene.classes]]))
            return cls(analysis, None, analysis.bayes_rule, None, evidence)
        if not len(scene.points) and not analysis.populations:
            raise Problem("There is nothing to solve yet. Type an exercise, or add points of two classes.")
        model = analysis.required_model() if len(scene.points) else None
        probe = evaluate_probe(analysis)
        return cls(analysis, model, explained_rule(analysis).rule, probe, probe.evidence if probe else None)

    @property
    def scene(self) -> Scene:
        return self.analysis.scene

    @cached_property
    def classes(self) -> list[int]:
        """Those that can be assigned."""
        return [index for index, eligible in enumerate(self.rule.eligible) if eligible]

    @property
    def item(self) -> Floats | None:
        return self.probe.item if self.probe else None

    @property
    def naive(self) -> bool:
        return self.model is not None and self.analysis.method.naive

    @property
    def loss(self) -> Rule:
        """The user's priors and costs, which a naive rule does not decide with."""
        return self.analysis.loss if self.model else self.rule

    def named(self, index: int) -> str:
        symbol, name = class_symbol(index), self.scene.class_names[index]
        return symbol if name == symbol else f"{symbol} ({name})"


def state_classes(working: Working, subject: Subject) -> None:
    scene, analysis = subject.scene, subject.analysis
    sentences = [tr("Classes: {names}.", names=[subject.named(index) for index in range(len(scene.classes))])]
    if not scene.has_only_densities:
        sentences.append(tr("Features: {names}.", names=analysis.training.feature_names))
    if subject.model:
        sentences.append(tr("Method: {name}", name=analysis.method.title) + ".")
        sentences += [subset_sentence(scene), *map(str, analysis.notes)]
    working.say(" ".join(filter(None, sentences)))
    if not subject.model:
        return
    training = analysis.training
    if len(training.x) <= MAX_LISTED_ROWS and training.x.shape[1] <= MAX_SIDE:
        listed = zip(analysis.sample.rows.tolist(), training.labels.tolist(), training.x, strict=True)
        rows = tuple((str(row + 1), class_symbol(label), *map(cell, x)) for row, label, x in listed)
        working.add(ReportTable("", (tr("Row"), tr("Class"), *training.feature_names), rows, text_columns=2))
    for index in np.flatnonzero(training.counts).tolist():
        working.state(f"n{sub(index)}", training.counts[index])


def state_loss_and_item(working: Working, subject: Subject) -> None:
    scene, loss = subject.scene, subject.loss
    present = [index for index, eligible in enumerate(loss.eligible) if eligible]
    working.say(tr("Priors, and the cost c(j|i) of assigning an item of class i to class j:"))
    weights = [entry.prior or 0.0 for entry in scene.classes] if scene.priors == "typed" else []
    if subject.model and scene.priors == "data":
        weights = subject.analysis.training.counts.tolist()
    whole = total(number(weights[index]) for index in present) if weights else number(1)
    for index in present:
        if abs(float(whole) - 1) < 1e-9:
            working.state(f"p{sub(index)}", loss.priors[index], ("priors", index))
        else:
            divisor = whole if len(present) <= MAX_SIDE else number(whole.value)
            working.derive(f"p{sub(index)}", number(weights[index]) / divisor, key=("priors", index))
    mistakes = [(true, assigned) for true in present for assigned in present if true != assigned]
    if len(present) > 2 and len({loss.costs[true][assigned] for true, assigned in mistakes}) == 1:
        working.say(tr("Every mistake costs {cost}.", cost=cell(loss.costs[present[0]][present[1]])))
    else:
        for true, assigned in mistakes:
            working.state(cost_symbol(true, assigned), loss.costs[true][assigned])
    if subject.item is not None:
        working.say(tr("The item to classify:"))
        working.state(X, subject.item)
