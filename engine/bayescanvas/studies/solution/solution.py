"""The worked solution of a scene, in the notation of Johnson & Wichern, chapter 11."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bayescanvas.analysis.probe import explained_rule
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import steps
from bayescanvas.documents.blocks import Block, Equation, Heading, Paragraph, Report
from bayescanvas.documents.saving import save_reports
from bayescanvas.methods.base import KernelModel, NeighbourModel
from bayescanvas.scene.model import Scene
from bayescanvas.studies.solution import decision, moments
from bayescanvas.studies.solution.decision import Likelihoods
from bayescanvas.studies.solution.expressions import MAX_SIDE
from bayescanvas.studies.solution.local import LocalSteps
from bayescanvas.studies.solution.normal import NormalSteps
from bayescanvas.studies.solution.subject import Subject, state_classes, state_loss_and_item
from bayescanvas.studies.solution.working import SolutionStep, Value, Working

_SUFFIXES = (".pdf", ".tex")


@dataclass(frozen=True, eq=False)
class Solution:
    """The first step is the statement. `assigned` is a class's index, or None without an item."""

    steps: tuple[SolutionStep, ...]
    values: dict[str, Value]
    assigned: int | None
    remark: str

    def step_blocks(self, index: int) -> list[Block]:
        step = self.steps[index]
        closing = [Paragraph(self.remark)] * (index == len(self.steps) - 1)
        return [Heading(f"{index}. {step.title}" if index else step.title), *step.blocks, *closing]

    def typeset(self) -> None:
        """On a worker, so that the window only has to break the lines."""
        for step in steps(self.steps):
            _ = [block.words for block in step.blocks if isinstance(block, Equation)]

    def report(self) -> Report:
        blocks = (block for index in range(len(self.steps)) for block in self.step_blocks(index))
        return Report(tr("Worked solution"), tuple(blocks))


def solution_of(scene: Scene, divisor_n: bool = False, by_hand: bool = False) -> Solution:
    """Of the fitted method or, if there are no points, of the Bayes rule. The item is the probe.

    `divisor_n` makes a student's usual slip in the covariances. `by_hand` leaves out the steps that
    need a computer.
    """
    subject, working = Subject.of(scene), Working()
    analysis, model = subject.analysis, subject.model
    working.step("given", tr("Given"))
    state_classes(working, subject)
    normals, likelihoods = None, None
    if scene.has_only_densities:
        assert subject.evidence is not None
        working.say(tr("The densities at the item:"))
        likelihoods = decision.stated_likelihoods(working, subject, subject.evidence.log[0])
    elif model is None and explained_rule(analysis).geometry.normal:
        normals = moments.state_populations(working, subject)
    elif model:
        _state_settings(working, subject)
    state_loss_and_item(working, subject)
    if normals:
        normals = moments.pool_stated(working, subject, normals, divisor_n)
    elif model and (analysis.method.covariance or analysis.method.euclidean):
        normals = moments.sample_steps(working, subject, divisor_n)
    if normals:
        normal_steps = NormalSteps(working, subject, normals)
        assigned, with_error = normal_steps.solve(own_evidence=divisor_n), normal_steps.with_error
    else:
        assigned, with_error = _decide(working, subject, likelihoods or _likelihoods(working, subject)), False
    if model and not by_hand:
        decision.apparent_step(working, subject)
    elif analysis.populations and not (model or with_error or by_hand):
        decision.integrated_step(working, subject)
    return Solution(tuple(working.steps), working.values, assigned, _remark(working))


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in _SUFFIXES:
        raise Problem("Cannot write {path}: the name must end in one of {ends}.", path=path, ends=_SUFFIXES)


def save_solution(scene: Scene, path: Path) -> tuple[Note, ...]:
    """Gives a note if the font lacks some characters."""
    check_suffix(path)
    return save_reports({path: solution_of(scene).report()})


def _state_settings(working: Working, subject: Subject) -> None:
    model, method = subject.model, subject.analysis.method
    if isinstance(model, NeighbourModel):
        working.state("k", model.k)
    elif isinstance(model, KernelModel):
        working.state("h", model.bandwidth, "bandwidth")
    elif method.covariance == "blended":
        working.state(r"\alpha", subject.scene.method.alpha)
    if isinstance(model, NeighbourModel | KernelModel):
        if subject.scene.method.standardize:
            working.say(tr("Distances are Euclidean, with the features standardised."))
        else:
            working.say(tr("Distances are Euclidean, with the features as given."))


def _likelihoods(working: Working, subject: Subject) -> Likelihoods | None:
    model = subject.model
    if isinstance(model, NeighbourModel):
        return LocalSteps(working, subject).votes(model)
    if isinstance(model, KernelModel):
        return LocalSteps(working, subject).kernels(model)
    if subject.probe is None:
        return None
    working.step("densities", tr("The evidence at the item"), by_hand=False)
    densities = model is None or subject.analysis.method.has_densities
    if densities:
        working.say(tr("The program computes each class's density at the item."))
    else:
        working.say(tr("The program computes each class's evidence e, which takes the place of its density."))
    return decision.stated_likelihoods(
        working, subject, subject.probe.log_evidence, "f" if densities else "e"
    )


def _decide(working: Working, subject: Subject, likelihoods: Likelihoods | None) -> int | None:
    threshold, comparison = decision.threshold_step(working, subject, print_log=False), None
    if likelihoods is None or subject.evidence is None:
        return None
    if threshold:
        one, two = subject.classes
        if np.isfinite(float(ratio := likelihoods.values[one] / likelihoods.values[two])):
            working.step("ratio", tr("The likelihood ratio"))
            symbol = rf"\frac{{{likelihoods.symbol(one)}}}{{{likelihoods.symbol(two)}}}"
            comparison = (symbol, working.derive(symbol, ratio, key="ratio")), ("t", threshold.ratio)
    decision.posterior_steps(working, subject, likelihoods)
    return decision.class_step(working, subject, subject.evidence, comparison)


def _remark(working: Working) -> str:
    remark = tr(
        "Results are rounded only for printing. An input shows more digits where its step needs them."
    )
    if working.abridged:
        remark += " " + tr("Vectors and matrices with over {count} rows are not printed.", count=MAX_SIDE)
    return remark
