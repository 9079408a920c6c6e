"""The evidence that a live figure holds: over the plane, along the line, and at the assessed rows.

`log` is m×K, up to a constant for each row, and `rank` orders the tie keys.
"""

from collections.abc import Iterator

import numpy as np

from bayescanvas.assessment.truth import IntegrationNodes, evidence_at
from bayescanvas.core.arrays import Floats, Ints, Range
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.slides.live.packing import PageData, rounded
from bayescanvas.theory.decision import KEY_TOLERANCE, Evidence, EvidenceSource, Rule, unit_costs

# The grid is refined until it misplaces no more than this share of the view under each trial rule.
_MAX_MISPLACED = 0.0025
_PROBES = 30_000
_SMOOTH_WIDTH, _STEPPED_WIDTH, _MAX_WIDTH = 150, 440, 1600
# Smooth evidence is stored as 4096·ln(1 − log/8), which keeps a posterior within 0.0003.
_LEVELS, _KNEE, _NO_EVIDENCE = 4096, 8, 65535
_RANKED_WITHOUT_EVIDENCE = 3
_LINE_KNOTS, _MAX_LINE_KNOTS, _HALVINGS, _LINE_TOLERANCE = 1201, 50_000, 16, 1e-4
_MAX_NODE_VALUES, _GROUPS_FOR_TWO_CLASSES = 60_000, 8000
# With fewer distinct values, exact ties between classes are likely, so nothing is rounded.
_FEW_VALUES = 3000


def row_evidence(evidence: Evidence) -> PageData:
    return {"log": _relative(evidence), "rank": _ranks(evidence)}


def sample_evidence(evidence: Evidence, labels: Ints) -> PageData:
    """Each distinct row with its count in each class. Sorting also hides the table's order."""
    table, index = _distinct(evidence.log, _ranks(evidence))
    counts = np.zeros(table["log"].shape, np.uint32)
    np.add.at(counts, (index, labels), 1)
    return {**table, "mass": counts}


def population_evidence(nodes: IntegrationNodes, rule: Rule) -> PageData:
    """The nodes of the true ECM, with those of like posteriors merged. No group spans `rule`'s boundary."""
    size, chances = len(rule.priors), np.exp(_relative(nodes.evidence))
    chances /= chances.sum(axis=1, keepdims=True)
    # The root spreads out the tails, where unequal costs put the boundary. The turn keeps the groups'
    # edges from running along a boundary.
    places = np.linalg.qr(np.random.default_rng(0).normal(size=(size, size)))[0] @ chances.T**0.2
    weights = nodes.masses.sum(axis=0) + 1e-300
    most = _GROUPS_FOR_TWO_CLASSES if size == 2 else _MAX_NODE_VALUES // size
    group = _clusters(places, weights, rule.decide(nodes.evidence), most)
    merged = np.array([np.bincount(group, each * weights) for each in chances.T]).T
    masses = np.array([np.bincount(group, each) for each in nodes.masses], float).T
    with np.errstate(divide="ignore"):
        log = _relative(Evidence(np.log(merged)))
    if len(log) > _FEW_VALUES:
        log, masses = rounded(log, 13), rounded(masses, 11)
    return {"log": log, "rank": None, "mass": masses}


def plane_evidence(
    source: EvidenceSource, rule: Rule, plane: Plane, x: Range, y: Range, stepped: bool, aspect: float
) -> PageData:
    """Evidence at the centres of a grid that reaches one cell past the view on each side.

    The page interpolates smooth evidence. `stepped` evidence is exact: a table, and each cell's row in it.
    """
    shares = np.random.default_rng(0).random((_PROBES, 2))
    probes = np.array([x[0], y[0]]) + shares * [x[1] - x[0], y[1] - y[0]]
    truth = evidence_at(source, plane.embed(probes))
    trials = [(trial, trial.decide(truth)) for trial in _trial_rules(rule)]
    width = _STEPPED_WIDTH if stepped else _SMOOTH_WIDTH
    while True:
        height = round(width / aspect)
        grid = Grid(_widened(x, 1 / width), _widened(y, 1 / height), width + 2, height + 2)
        evidence = evidence_at(source, plane.embed(grid.centres()))
        guess = _interpolated(evidence, grid, probes, stepped)
        excess = max(np.mean(trial.decide(guess) != labels) for trial, labels in trials) / _MAX_MISPLACED
        if excess <= 1 or width == _MAX_WIDTH:
            break
        width = min(round(width * np.clip(1.1 * excess, 1.3, 3)), _MAX_WIDTH)
    shape = {"width": grid.width, "height": grid.height}
    if stepped:
        table, index = _distinct(evidence.log, _ranks(evidence, _RANKED_WITHOUT_EVIDENCE))
        rows = index.reshape(grid.height, grid.width).astype(np.uint32)
        # 0 repeats the cell below, and 1 the cell to the left.
        codes = rows + 2
        codes[:, 1:][rows[:, 1:] == rows[:, :-1]] = 1
        codes[1:][rows[1:] == rows[:-1]] = 0
        return {**shape, **table, "index": codes}
    log = _relative(evidence)
    levels = np.minimum(np.rint(_LEVELS * np.log1p(-log / _KNEE)), _NO_EVIDENCE - np.isfinite(log))
    planes = levels.T.reshape(-1, grid.height, grid.width).astype(np.int32)
    return {**shape, "levels": np.diff(np.diff(planes, axis=1, prepend=0), prepend=0).astype(np.uint16)}


def line_evidence(source: EvidenceSource, plane: Plane, x: Range, seeds: Floats, exact: bool) -> PageData:
    """Evidence at knots between which it is linear, over the view and `seeds`. Knots close in on a jump."""

    def evaluate(at: Floats) -> Floats:
        evidence = evidence_at(source, plane.embed(at[:, None]))
        log, rank = _relative(evidence), _ranks(evidence)
        return log if rank is None else np.hstack([log, rank])

    knots = np.union1d(np.linspace(*x, _LINE_KNOTS), seeds)
    values, unsure = evaluate(knots), np.arange(len(knots) - 1)
    size = source.evidence(plane.embed(knots[:1, None])).log.shape[1]
    for _ in range(_HALVINGS):
        if not len(unsure) or len(knots) > _MAX_LINE_KNOTS:
            break
        middles = (knots[unsure] + knots[unsure + 1]) / 2
        found, guess = evaluate(middles), (values[unsure] + values[unsure + 1]) / 2
        guess[:, :size] = _relative(Evidence(guess[:, :size]))
        bent = ~np.isclose(found, guess, _LINE_TOLERANCE, _LINE_TOLERANCE).all(axis=1)
        bent |= (np.isinf(values[unsure]) != np.isinf(values[unsure + 1])).any(axis=1)
        after = unsure[bent] + 1
        knots, values = np.insert(knots, after, middles[bent]), np.insert(values, after, found[bent], axis=0)
        added = after + np.arange(len(after))
        unsure = np.union1d(added - 1, added)
    changes = (values[1:] != values[:-1]).any(axis=1)
    kept = np.r_[True, changes] | np.r_[changes, True]
    log, rank = values[kept, :size], values[kept, size:].astype(np.uint16)
    at = (knots[kept] - x[0]) / (x[1] - x[0])
    if not exact and len(np.unique(log)) > _FEW_VALUES / 10:
        at, log = rounded(at, 30), rounded(log, 22)
    return {"at": at, "log": log, "rank": rank if rank.size else None}


def _relative(evidence: Evidence) -> Floats:
    top = evidence.log.max(axis=1, keepdims=True)
    return np.asarray(evidence.log - np.where(np.isfinite(top), top, 0), float)


def _ranks(evidence: Evidence, most: int = 65535) -> Ints | None:
    """Classes that have no evidence seldom tie, so their ranks may stop at `most`."""
    if (key := evidence.tie_key) is None:
        return None
    ranks = np.array([(own > key.T * (1 + KEY_TOLERANCE)).sum(axis=0, dtype=np.uint16) for own in key.T]).T
    return np.where(np.isfinite(evidence.log), ranks, np.minimum(ranks, most))


def _distinct(log: Floats, rank: Ints | None) -> tuple[PageData, Ints]:
    """The table of distinct rows, and the index of each given row in it."""
    rows = log if rank is None else np.hstack([log, rank])
    # Sorting only the first row of each run is many times faster on a grid.
    starts = np.r_[True, (rows[1:] != rows[:-1]).any(axis=1)]
    _, first, index = np.unique(rows[starts], axis=0, return_index=True, return_inverse=True)
    kept = np.flatnonzero(starts)[first]
    return {"log": log[kept], "rank": None if rank is None else rank[kept]}, index.ravel()[
        starts.cumsum() - 1
    ]


def _clusters(places: Floats, weights: Floats, start: Ints, most: int) -> Ints:
    """Up to `most` groups of the d×n `places`: those of `start`, with the most scattered halved in turn."""
    group, nodes = np.unique(start, return_inverse=True)[1], np.arange(len(start))
    while True:
        totals = np.bincount(group, weights)
        offsets = np.array([each - (np.bincount(group, each * weights) / totals)[group] for each in places])
        scatter = np.array([np.bincount(group, each**2 * weights) for each in offsets])
        widest = np.argsort(-scatter.sum(axis=0))[: min(len(totals) // 2 + 1, most - len(totals))]
        widest = widest[scatter.sum(axis=0)[widest] > 1e-20 * totals[widest]]
        if not len(widest):
            return group
        halves = np.arange(len(totals))
        halves[widest] = len(totals) + np.arange(len(widest))
        group = np.where(offsets[scatter.argmax(axis=0)[group], nodes] > 0, halves[group], group)


def _widened(span: Range, share: float) -> Range:
    margin = share * (span[1] - span[0])
    return span[0] - margin, span[1] + margin


def _trial_rules(rule: Rule) -> Iterator[Rule]:
    yield rule
    size, generator = len(rule.priors), np.random.default_rng(0)
    for spread in np.linspace(0, 2.5, 30):
        costs = generator.lognormal(0, spread, (size, size)) * unit_costs(size)
        yield Rule.of(generator.lognormal(0, spread / 2, size), costs, rule.eligible)


def _interpolated(evidence: Evidence, grid: Grid, probes: Floats, stepped: bool) -> Evidence:
    """As the page reads the grid: linearly, or from the nearest centre where the evidence jumps."""
    places = grid.places(probes)
    nearest = evidence.take(np.rint(places).astype(int) @ [1, grid.width])
    if stepped:
        return nearest
    corner = np.floor(places).astype(int) @ [1, grid.width]
    corners = evidence.log[corner + np.array([[0], [1], [grid.width], [grid.width + 1]])]
    across, up = (places % 1).T
    weights = np.array([(1 - across) * (1 - up), across * (1 - up), (1 - across) * up, across * up])
    jumps = (np.isinf(corners) != np.isinf(corners[0])).any(axis=(0, 2))
    return Evidence(np.where(jumps[:, None], nearest.log, (corners * weights[..., None]).sum(axis=0)))
