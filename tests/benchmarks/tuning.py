"""`tune`, against scikit-learn's GridSearchCV over the same values and folds. Both get one core."""

import time

import numpy as np
from msgspec.structs import replace
from scipy.special import logsumexp
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import scale

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.cache import clear_caches
from bayescanvas.methods.sampling import stratified_folds
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.tuning.computation import tuning_curve
from tests.benchmarks.workload import CLASSES, Row, compared, scene_of

FEATURES, TARGET = 10, 5
# Leave-one-out would take the baseline hours, so it is timed on this many folds and scaled up.
FOLDS_TIMED = 10


class KernelClassifier(ClassifierMixin, BaseEstimator):
    """scikit-learn has none. This is quicker than a KernelDensity for each class, which builds trees."""

    def __init__(self, bandwidth=1.0):
        self.bandwidth = bandwidth

    def fit(self, x, y):
        self.classes_ = np.unique(y)
        self.points_ = [x[y == each] for each in self.classes_]
        return self

    def predict(self, x):
        rate = -0.5 / self.bandwidth**2
        sums = [logsumexp(rate * euclidean_distances(x, each, squared=True), axis=1) for each in self.points_]
        return self.classes_[np.argmax(sums, axis=0)]


CASES = (
    ("k-NN", "knn", 10_000, KNeighborsClassifier(algorithm="brute"), "n_neighbors"),
    ("KDE", "kde", 10_000, KernelClassifier(), "bandwidth"),
    ("a forest", "forest", 300, RandomForestClassifier(), "n_estimators"),
)


def rows(repeats):
    for title, method, count, *baseline in CASES:
        tuning_curve(analysis_of(method, 12, 0))
        ratio, detail = compared(
            [seconds(analysis_of(method, count, seed), *baseline) for seed in range(repeats)]
        )
        measure = f"Tuning {title}, {count:,} rows × {FEATURES} features"
        yield Row(measure, f"at least {TARGET}× faster", f"{1 / ratio:,.1f}×", 1 / ratio >= TARGET, detail)


def analysis_of(method, count, seed):
    random, labels = np.random.default_rng(seed), np.arange(count) % CLASSES
    x = random.normal(size=(count, FEATURES)) + random.normal(0, 0.5, (CLASSES, FEATURES))[labels]
    names = tuple(f"x{index}" for index in range(FEATURES))
    scene = replace(scene_of(CLASSES, seed, method), features=names, points=Rows(x, labels))
    return Analysis(scene, tuple(range(FEATURES)))


def seconds(analysis, estimator, setting):
    clear_caches()
    start = time.process_time()
    curve = tuning_curve(analysis)
    ours = time.process_time() - start
    training, everything = analysis.training, np.arange(len(analysis.training.x))
    cross_validated = analysis.method.cross_validated
    folds = stratified_folds(training, 10, analysis.scene.seed) if cross_validated else everything[:, None]
    splits = [(np.delete(everything, fold), fold) for fold in folds[:FOLDS_TIMED]]
    search = GridSearchCV(estimator, {setting: curve.values}, cv=splits, refit=False, error_score="raise")
    start = time.process_time()
    search.fit(scale(training.x), training.labels)
    return ours, (time.process_time() - start) * len(folds) / len(splits)
