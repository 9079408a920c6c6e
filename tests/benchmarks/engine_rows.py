"""The engine's rows of the benchmark. Each ratio is a median over repeats, with new data for each."""

import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from statistics import median

import numpy as np
from scipy import ndimage
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KernelDensity, KNeighborsClassifier
from threadpoolctl import threadpool_limits

import bayescanvas
from bayescanvas.regions.plane import Grid
from tests.benchmarks.workload import CLASSES, HEIGHT, VIEW_X, VIEW_Y, WIDTH, Row, at_most, blobs, compared

# A method's settings, and how many times faster it must be at 300 and at 10,000 points.
METHODS = {
    "LDA": ({"method": "lda"}, 50, 50),
    "QDA": ({"method": "qda"}, 100, 100),
    "15-NN": ({"method": "knn", "k": 15}, 60, 60),
    "KDE": ({"method": "kde"}, 720, 15_000),
}
DISCRIMINANTS = {"LDA": LinearDiscriminantAnalysis, "QDA": QuadraticDiscriminantAnalysis}
# scikit-learn's KDE is timed on as many pixels as make this many kernels.
BASELINE_KERNELS = 20_000_000
FRAMES = 5
SAMPLED_PIXELS = 40_000


def rows(repeats: int) -> Iterator[Row]:
    for settings, *_ in METHODS.values():
        regions(*blobs(300, 0), settings)  # The first call imports SciPy.
    for name, (settings, *targets) in METHODS.items():
        for n, target in zip((300, 10_000), targets, strict=True):
            yield speed_row(name, settings, n, target, repeats)
    for name, (settings, *_) in METHODS.items():
        yield from scaling_rows(name, settings, repeats)
    yield from accuracy_rows(repeats)
    yield island_row(repeats)
    for name in DISCRIMINANTS:
        yield leave_one_out_row(name, repeats)


def regions(x, labels, settings):
    return bayescanvas.fit(x, labels, **settings).regions(VIEW_X, VIEW_Y, (WIDTH, HEIGHT)).labels


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def warm_seconds(work, n, seed):
    """The median time of `work` on a run of new data sets, as in a drag. The first only warms the caches."""
    data = [blobs(n, seed + 1000 * index) for index in range(FRAMES + 1)]
    return median([seconds(partial(work, *each)) for each in data][1:])


def at_its_best(timing):
    """The lesser time with one BLAS thread or with all, as threads are far slower on a busy machine."""
    with threadpool_limits(1):
        single = timing()
    return min(timing(), single)


def faster(measure, target, pairs, remark=""):
    share, detail = compared(pairs)
    return Row(measure, f"{target:,}× faster", f"{1 / share:,.0f}×", 1 / share >= target, detail + remark)


def speed_row(name, settings, n, target, repeats):
    pairs = [
        (warm_seconds(partial(regions, settings=settings), n, seed), baseline_seconds(name, n, seed))
        for seed in range(repeats)
    ]
    remark = f", scaled up from {BASELINE_KERNELS // n:,} pixels" if name == "KDE" else ""
    return faster(f"Fit and regions, {name}, {n:,} points", target, pairs, remark)


def baseline_seconds(name, n, seed):
    """scikit-learn's fit and predict. Making the pixels, and standardising, are not counted against it."""
    pixels = Grid(VIEW_X, VIEW_Y, WIDTH, HEIGHT).centres()
    if name in DISCRIMINANTS:
        return at_its_best(
            partial(warm_seconds, lambda *data: DISCRIMINANTS[name]().fit(*data).predict(pixels), n, seed)
        )
    x, labels = blobs(n, seed)
    scale = x.std(axis=0, ddof=1)
    x, pixels = x / scale, pixels / scale
    if name == "15-NN":
        return seconds(lambda: KNeighborsClassifier(15).fit(x, labels).predict(pixels))
    classes = [x[labels == label] for label in range(CLASSES)]
    spread = np.sqrt(np.mean([members.var(axis=0, ddof=1) for members in classes]))
    models = [KernelDensity(bandwidth=spread * (CLASSES / n) ** (1 / 6)) for _ in classes]
    share = pixels[np.linspace(0, len(pixels) - 1, BASELINE_KERNELS // n, dtype=int)]
    fitting = seconds(lambda: [model.fit(members) for model, members in zip(models, classes, strict=True)])
    predicting = seconds(lambda: np.argmax([model.score_samples(share) for model in models], axis=0))
    return fitting + predicting * len(pixels) / len(share)


def scaling_rows(name, settings, repeats):
    work, sizes = partial(regions, settings=settings), (100_000, 10_000)
    pairs = [[warm_seconds(work, n, seed) for n in sizes] for seed in range(repeats)]
    yield at_most(f"Time at 100,000 points over 10,000, {name}", 5, *compared(pairs))
    peaks = [[peak_bytes(partial(work, *blobs(n, seed))) for n in sizes] for seed in range(repeats)]
    ratio = median(large / small for large, small in peaks)
    detail = "{:.1f} MB against {:.1f} MB".format(*np.median(peaks, axis=0) / 1e6)
    yield at_most(f"Memory at 100,000 points over 10,000, {name}", 10, ratio, detail)


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def accuracy_rows(repeats):
    cases = {name: settings for name, (settings, *_) in METHODS.items()}
    cases["KDE with a tiny bandwidth"] = {"method": "kde", "bandwidth": 0.005}
    cases |= {"1-NN": {"method": "knn", "k": 1}, "tree": {"method": "tree"}, "forest": {"method": "forest"}}
    for name, settings in cases.items():
        target = 99.5 if settings["method"] in ("knn", "tree", "forest") else 99.9
        worst = min(
            median(shares)
            for n in (300, 10_000)
            for shares in zip(*(agreements(settings, n, seed) for seed in range(repeats)), strict=True)
        )
        detail = "the worst of 300 and 10,000 points at zooms 1, 100 and 1/100, on sampled pixels"
        yield Row(
            f"Pixels that agree with predict, {name}", f"{target}%", f"{worst:.3f}%", worst >= target, detail
        )


def agreements(settings, n, seed):
    """The percentages of agreeing pixels: in the whole view, far in on a boundary, and far out."""
    random = np.random.default_rng(seed)
    model = bayescanvas.fit(*blobs(n, seed), **settings)
    whole = Grid(VIEW_X, VIEW_Y, WIDTH, HEIGHT)
    labels = model.regions(VIEW_X, VIEW_Y, (WIDTH, HEIGHT)).labels
    row, column = random.choice(np.argwhere(labels[1:] != labels[:-1]))
    middle = whole.xs[column], whole.ys[row]
    count = min(SAMPLED_PIXELS, 100_000_000 // n) if settings["method"] == "kde" else SAMPLED_PIXELS
    for zoom in (1, 100, 0.01):
        x, y = (
            tuple(at + (end - at) / zoom for end in view)
            for at, view in zip(middle, (VIEW_X, VIEW_Y), strict=True)
        )
        rows, columns = random.integers((HEIGHT, WIDTH), size=(count, 2)).T
        exact = model.predict(Grid(x, y, WIDTH, HEIGHT).coordinates(columns, rows))
        yield 100 * np.mean(model.regions(x, y, (WIDTH, HEIGHT)).labels[rows, columns] == exact)


def island_row(repeats):
    lost = total = 0
    pixels = Grid(VIEW_X, VIEW_Y, WIDTH, HEIGHT).centres()
    for seed in range(repeats):
        for n in (300, 10_000):
            model = bayescanvas.fit(*blobs(n, seed), "knn", k=1)
            drawn = model.regions(VIEW_X, VIEW_Y, (WIDTH, HEIGHT)).labels
            exact = model.predict(pixels).reshape(drawn.shape)
            for label in range(CLASSES):
                islands, count = ndimage.label(exact == label, np.ones((3, 3)))
                total += count
                lost += count - np.count_nonzero(np.unique(islands[drawn == label]))
    detail = f"of {total:,} connected groups of pixels, at 300 and 10,000 points"
    return Row("1-NN islands lost", "none", str(lost), lost == 0, detail)


def leave_one_out_row(name, repeats):
    def table(seed):
        random, labels = np.random.default_rng(seed), np.arange(2000) % CLASSES
        return random.normal(size=(CLASSES, 10))[labels] + random.normal(size=(2000, 10)), labels

    def ours(x, labels):
        return bayescanvas.fit(x, labels, name.lower()).assess("left_out")

    pairs = []
    for seed in range(repeats):
        data = table(seed)
        # These matrices are too small for threads to help.
        with threadpool_limits(1):
            baseline = seconds(partial(cross_val_predict, DISCRIMINANTS[name](), *data, cv=LeaveOneOut()))
        ours(*table(seed + 1000))
        pairs.append((seconds(partial(ours, *data)), baseline))
    return faster(f"Leave-one-out, {name}, 2,000 × 10", 500, pairs)
