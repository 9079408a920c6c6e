"""Seeded variants of an exercise with numbers fit for hand calculation, as questions and a key."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import msgspec
import numpy as np
from numpy.random import Generator

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import steps
from bayescanvas.documents.blocks import Block, Heading, PageBreak, Paragraph, Report, ReportTable
from bayescanvas.documents.saving import save_reports
from bayescanvas.methods.base import KernelModel, Settings
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.model import Scene
from bayescanvas.studies.solution.exercise import (
    MAX_CLASSES,
    MAX_FEATURES,
    Exercise,
    exercise_of,
    with_exercise,
    worked_by_hand,
)
from bayescanvas.studies.solution.solution import Solution, check_suffix, solution_of
from bayescanvas.studies.solution.subject import Subject
from bayescanvas.studies.solution.working import cell

MAX_VARIANTS = 200
_MAX_TRIES = 2000
_MAX_ROWS_PER_CLASS = 5
_MAX_CLASSES_KEPT_APART = 3
# Mahalanobis distances between means: classes overlap, but can be told apart.
_LEAST_SEPARATION, _MOST_SEPARATION = 1.0, 4.0
# The two least expected costs differ by this factor, so that rounding by hand cannot change the class.
_CLEAR_MARGIN = 1.15
_MAX_POSTERIOR = 0.995


class _Unfit(Exception):
    """A draw that makes a poor exercise."""


def variants(scene: Scene, count: int, seed: int) -> Iterator[Scene]:
    """All differ, and the first ones are the same whatever the count."""
    subject, exercise = Subject.of(scene), exercise_of(scene)
    if exercise is None:
        raise Problem(
            "Variants need normal populations, rows of numbers or densities, with at most {classes} classes "
            "and {features} features.",
            classes=MAX_CLASSES,
            features=MAX_FEATURES,
        )
    if model := subject.model:
        method = METHODS[scene.method.name]
        if not worked_by_hand(method):
            raise Problem("{method} cannot be worked by hand. Choose another method.", method=method.title)
        if empty := [name for name, rows in zip(exercise.names, exercise.rows, strict=True) if not len(rows)]:
            raise Problem("Variants need rows in every class, and these have none: {names}.", names=empty)
        if isinstance(model, KernelModel):
            exercise = replace(exercise, method=_set(exercise, bandwidth=_round_unit(1.5 * model.bandwidth)))
    seen: set[object] = set()
    for index in range(count):
        random = np.random.default_rng([seed, index])
        for _ in range(_MAX_TRIES):
            with suppress(_Unfit, Problem):
                variant = with_exercise(scene, _drawn(exercise, random))
                _check_answer(Subject.of(variant))
                if (key := (variant.classes, variant.points, variant.costs, variant.probe)) not in seen:
                    break
        else:
            raise Problem("Only {count} different variants with a clear answer were found.", count=index)
        seen.add(key)
        yield variant


def _set(exercise: Exercise, **fields: object) -> Settings:
    return msgspec.structs.replace(exercise.method, **fields)


def _check_answer(subject: Subject) -> None:
    assert subject.evidence is not None
    if subject.model and (subject.model.failed_classes or subject.model.notes):
        raise _Unfit
    if subject.naive:
        least, second = np.sort(-subject.evidence.log[0])[:2]
    else:
        least, second = np.sort(subject.rule.expected_costs(subject.evidence)[0])[:2]
        if (
            subject.rule.posteriors(subject.evidence).max() > _MAX_POSTERIOR
            and subject.evidence.tie_key is None
        ):
            raise _Unfit
    neighbours = subject.probe and subject.probe.neighbours
    if second <= least * _CLEAR_MARGIN or (neighbours and neighbours.tied_last.any()):
        raise _Unfit


def _drawn(exercise: Exercise, random: Generator) -> Exercise:
    """What is equal in the exercise, such as its priors or its costs, stays equal."""
    count, priors, costs = len(exercise.names), exercise.priors, exercise.costs
    if priors is not None and np.ptp(priors):
        parts = 10 if count <= 4 else 20
        priors = (1 + random.multinomial(parts - count, priors / priors.sum())) / parts
    if np.ptp(costs[~np.eye(count, dtype=bool)]):
        unit = _round_unit(costs[costs > 0].min() / 2)
        costs = _on_grid(costs * random.uniform(0.6, 1.8, costs.shape), np.array(unit))
    exercise = replace(exercise, priors=priors, costs=costs)
    if exercise.densities is not None:
        unit = _round_unit(exercise.densities.max() / 8 or 0.05)
        return replace(exercise, densities=_on_grid(unit * random.integers(1, 13, count), np.array(unit)))
    return _with_rows(exercise, random) if exercise.form == "rows" else _with_moments(exercise, random)


def _with_moments(exercise: Exercise, random: Generator) -> Exercise:
    assert exercise.means is not None
    assert exercise.covariances is not None
    old, count = exercise.covariances, len(exercise.names)
    units = np.array([_round_unit(sd) for sd in np.sqrt(np.diag(old.mean(axis=0)))])
    whole = np.array([_whole_covariance(matrix, random) for matrix in old])
    sizes = tuple((10 * random.integers(1, 4, count) + 1).tolist()) if exercise.sizes else ()
    if exercise.sharing != "own":
        whole[:] = whole[0]
    elif (whole == whole[0]).all():
        raise _Unfit
    separating = whole.mean(axis=0)
    if exercise.sharing == "pooled":
        # Two classes differ from the pooled matrix in ways that cancel, so that its inverse stays simple.
        change = np.diag(random.choice([-0.5, 0.5], len(units)))
        whole[0] += change * (sizes[1] // 10)
        whole[1] -= change * (sizes[0] // 10)
        if np.linalg.eigvalsh(whole).min() < 0.1:
            raise _Unfit
    # Means far apart are drawn in, since their errors would be off the end of a table of Φ.
    offsets = (exercise.means - exercise.means.mean(axis=0)) / units
    offsets *= min(1, count / (np.abs(offsets).max() or 1))
    places = (exercise.means.mean(axis=0) / units + offsets).round() + random.integers(-2, 3, offsets.shape)
    gaps = [math.sqrt((a - b) @ np.linalg.solve(separating, a - b)) for a, b in combinations(places, 2)]
    if not _LEAST_SEPARATION <= min(gaps) <= _MOST_SEPARATION:
        raise _Unfit
    covariances = _tidy(whole * np.outer(units, units))
    item = _item(places, units, random)
    return replace(exercise, means=_tidy(places * units), covariances=covariances, sizes=sizes, item=item)


def _whole_covariance(like: Floats, random: Generator) -> Floats:
    """L·D·Lᵀ in small whole numbers. D divides powers of ten, so the inverse is a short decimal."""
    size = len(like)
    lower = np.eye(size) + np.tril(random.choice([-1, 1], (size, size)) * (like != 0), -1)
    return np.asarray(lower * random.choice([1, 1, 2, 2, 4, 5], size) @ lower.T)


def _with_rows(exercise: Exercise, random: Generator) -> Exercise:
    """A few rows on a grid for each class, whose mean is on the grid too."""
    size, old = exercise.dimension, exercise.rows
    spread = np.sqrt(np.vstack([(x - x.mean(axis=0)) ** 2 for x in old]).mean(axis=0))
    units = np.array([_round_unit(sd / 0.7) if sd else 1.0 for sd in spread])
    if all((x == x.round()).all() for x in old):
        units = np.maximum(units, 1)
    means = np.array([x.mean(axis=0) for x in old]) / units
    offsets = means - means.mean(axis=0)
    offsets *= min(1, 0.75 * len(old) / (np.abs(offsets).max() or 1))
    places = (means.mean(axis=0) + offsets).round() + random.integers(-1, 2, means.shape)
    rows = []
    for x, place in zip(old, places, strict=True):
        deviations = _deviations(min(len(x), max(_MAX_ROWS_PER_CLASS, size + 2)), size, random)
        rows.append(_tidy((place + deviations) * units))
    if len(np.unique(places, axis=0)) < len(places):
        raise _Unfit
    pooled = np.vstack(rows)
    # A row in two classes looks like a misprint. On a line, or with many classes, the grid has no room.
    if size > 1 and len(rows) <= _MAX_CLASSES_KEPT_APART and len(np.unique(pooled, axis=0)) < len(pooled):
        raise _Unfit
    k, all_kept = exercise.method.k, len(pooled) == sum(map(len, old))
    method = _set(exercise, k=k if all_kept and k < len(pooled) - 1 else min(k, len(pooled) // 2 | 1))
    return replace(exercise, rows=tuple(rows), item=_item(places, units, random), method=method)


def _deviations(count: int, size: int, random: Generator) -> Ints:
    """Small whole rows that differ, and that sum to 0."""
    while True:
        rows = random.integers(-2, 3, (count, size))
        rows[-1] = -rows[:-1].sum(axis=0)
        if np.abs(rows).max() <= 4 and len(np.unique(rows, axis=0)) == count:
            return rows


def _item(places: Floats, units: Floats, random: Generator) -> Floats:
    between = places[random.choice(len(places), 2, replace=False)].mean(axis=0)
    place = between.round() + random.integers(-2, 3, len(units))
    if (places == place).all(axis=1).any():
        raise _Unfit
    return _tidy(place * units)


def _round_unit(size: float) -> float:
    """The greatest of 1, 2 or 5 times a power of ten that is no greater."""
    power = math.floor(math.log10(size) + 1e-9)
    return max(unit for digit in (1, 2, 5) if (unit := float(f"{digit}e{power}")) <= size * (1 + 1e-6))


def _on_grid(values: Floats, unit: Floats) -> Floats:
    return _tidy((values / unit).round() * unit)


def _tidy(values: Floats) -> Floats:
    """So that 3 × 0.1 is the 0.3 that a person would type."""
    return np.array([float(f"{value:.13g}") + 0.0 for value in values.flat], float).reshape(values.shape)


def sheets(scene: Scene, count: int, seed: int) -> tuple[Report, Report]:
    """The questions, a page for each variant, and the key."""
    if not 1 <= count <= MAX_VARIANTS:
        raise Problem("The number of variants must be from 1 to {most}.", most=MAX_VARIANTS)
    questions: list[Block] = []
    key: list[Block] = []
    answers, made = [], variants(scene, count, seed)
    for number in steps(range(1, count + 1)):
        solution, title = solution_of(next(made), by_hand=True), tr("Variant {number}", number=number)
        questions += [PageBreak(title), *_question(solution)]
        key += [PageBreak(title), *solution.report().blocks]
        assert solution.assigned is not None
        ecm = [cell(solution.values["ecm"].number)] if "ecm" in solution.values else []
        answers.append((str(number), scene.class_names[solution.assigned], *ecm))
    header = (tr("Variant"), tr("Assigned"), tr("ECM"))[: min(map(len, answers))]
    summary = ReportTable("", header, tuple(row[: len(header)] for row in answers), text_columns=2)
    note = Paragraph(tr("The seed {seed} makes these same variants again.", seed=seed))
    return Report(tr("Questions"), tuple(questions)), Report(tr("Answer key"), (note, summary, *key))


def _question(solution: Solution) -> list[Block]:
    tasks = [Paragraph(f"{number}. {step.title}.") for number, step in enumerate(solution.steps[1:], 1)]
    name = Paragraph(f"{tr('Name')}: {'_' * 40}")
    return [name, *solution.step_blocks(0), Heading(tr("Find, and show your working")), *tasks]


def key_path(path: Path) -> Path:
    return path.with_stem(tr("{name}-key", name=path.stem))


def save_sheets(scene: Scene, count: int, seed: int, path: Path) -> tuple[Note, ...]:
    """The questions go to `path`, and the key beside it."""
    check_suffix(path)
    return save_reports(dict(zip((path, key_path(path)), sheets(scene, count, seed), strict=True)))
