"""Models, rules and views for the tests of the regions."""

import numpy as np

from bayescanvas.methods.base import Settings, TrainingSet
from bayescanvas.methods.registry import fit
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.theory.decision import Evidence, Rule, unit_costs
from tests.benchmarks.workload import VIEW_X, VIEW_Y

PLANE = Plane.of_features((0, 1), np.zeros(2))
GRID = Grid(VIEW_X, VIEW_Y, 1000, 800)
SMALL_GRID = GRID.coarser(4)
UNEQUAL = Rule.of(np.array([1.0, 2.0, 3.0]), np.array([[0.0, 5.0, 1.0], [1.0, 0.0, 2.0], [3.0, 0.5, 0.0]]))


def even_rule(count=3):
    return Rule.of(np.ones(count), unit_costs(count))


def fitted(x, labels, name, class_count=None, **settings):
    x, labels = np.asarray(x, float), np.asarray(labels)
    classes = tuple(f"c{index}" for index in range(class_count or labels.max() + 1))
    features = tuple(f"x{index}" for index in range(x.shape[1]))
    return fit(TrainingSet(x, labels, classes, features), Settings(name, **settings))


class Formula:
    """A source with one function of the coordinates for each class."""

    def __init__(self, *functions):
        self.functions = functions

    def evidence(self, x):
        return Evidence(np.column_stack([function(*x.T) + np.zeros(len(x)) for function in self.functions]))


def exact_labels(source, rule, grid, plane=PLANE):
    return rule.decide(source.evidence(plane.embed(grid.centres()))).reshape(grid.height, grid.width)
