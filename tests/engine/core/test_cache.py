"""The caches' shared budget, what it may evict, and how threads share an entry."""

import threading
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bayescanvas.core import cache, progress
from bayescanvas.core.cache import SeriesCache, WorkingSet, clear_caches, memoize, memoize_small, trim_caches
from bayescanvas.methods import registry
from bayescanvas.methods.base import Settings, TrainingSet

MB = 1_000_000


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    """5 MB, enforced on every miss."""
    clear_caches()
    for name in ("_RECENT_ENTRIES", "_SECONDS_BETWEEN_TRIMS", "_next_trim"):
        monkeypatch.setattr(cache, name, 0)
    monkeypatch.setattr(cache, "BUDGET_BYTES", 5 * MB)


def arrays(size=100):
    return memoize(size)(lambda key, megabytes=1: np.zeros(megabytes * MB, np.uint8))


def test_caches_share_one_budget_and_the_least_recently_used_are_freed():
    one, other = arrays(), arrays()
    made = [weakref.ref(each(key)) for key in range(2) for each in (one, other)]
    one(0)
    other("large", 3)
    assert [ref() is not None for ref in made] == [True, False, False, True]
    assert trim_caches() == 5 * MB


def test_a_cache_keeps_its_last_results_and_tells_named_arguments_apart():
    last_two = arrays(2)
    made = [weakref.ref(last_two(key)) for key in "abac"]
    assert [ref() is not None for ref in made] == [True, False, True, True]
    assert len(last_two("a", megabytes=2)) == 2 * MB


def test_an_array_counts_once_and_whole_however_many_views_of_it_are_cached():
    table = np.zeros(4 * MB, np.uint8)
    views = memoize(10)(lambda start: table[start : start + 5])
    for start in range(10):
        views(start)
    assert (trim_caches(), views.cache_info().currsize) == (4 * MB, 10)


def test_keys_and_memory_gained_after_the_lookup_are_counted():
    class Lazy:
        pass

    key, lazy = Lazy(), memoize(1)(lambda key: Lazy())
    key.rows = np.zeros(MB, np.uint8)
    value = lazy(key)
    assert trim_caches() == MB
    value.later = {"nested": [np.zeros(2 * MB, np.uint8)]}
    assert trim_caches() == 3 * MB
    value.more = np.zeros(3 * MB, np.uint8)
    assert (trim_caches(), lazy.cache_info().currsize) == (0, 0)


def test_a_fit_is_measured_close_to_what_it_allocates(monkeypatch):
    monkeypatch.setattr(cache, "BUDGET_BYTES", 100 * MB)
    generator = np.random.default_rng(0)

    @memoize(2)
    def fit(count):
        x, labels = generator.normal(size=(count, 2)), generator.integers(2, size=count)
        return registry.fit(TrainingSet(x, labels, ("a", "b"), ("x", "y")), Settings("knn"))

    fit(20).evidence(np.zeros((1, 2)))
    tracemalloc.start()
    fit(20_000).evidence(np.zeros((1, 2)))
    allocated = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert trim_caches() == pytest.approx(allocated, rel=0.2)


@pytest.mark.parametrize("megabytes", [1, 20])
def test_a_long_study_evicts_nothing_that_the_canvas_uses(megabytes):
    fits, canvas, study = arrays(2), WorkingSet(), WorkingSet()
    for frame in range(5):
        with canvas.recording():
            fits("shown", megabytes)
            fits("bayes", megabytes)
        canvas.advance()
        with study.recording():
            for sample in range(10):
                fits((frame, sample))
    assert fits.cache_info() == (2 + 50, 2 + 2)


def test_entries_return_to_the_budget_when_their_consumer_moves_on_or_stops():
    fits, canvas = arrays(), WorkingSet()
    for frame in range(4):
        with canvas.recording():
            fits(frame, 20)
        canvas.advance()
    assert trim_caches() == 20 * MB
    canvas.release()
    assert trim_caches() == 0


def test_without_a_working_set_the_newest_entries_stay_even_over_budget(monkeypatch):
    monkeypatch.setattr(cache, "_RECENT_ENTRIES", 2)
    fits = arrays()
    for key in "abababc":
        fits(key, 20)
    assert fits.cache_info() == (3, 2)


def test_a_full_series_keeps_what_it_has_and_counts_towards_the_budget():
    series = memoize(1)(SeriesCache)
    kept = series(2 * MB)
    for value in (1, 2):
        found = [kept.get(key, lambda value=value: np.full(MB, value, np.uint8))[0] for key in "abc"]
    assert found == [1, 1, 2]
    assert trim_caches() == 2 * MB


def test_a_small_cache_is_bounded_and_cleared_with_the_others():
    small = memoize_small(2)(lambda key: np.zeros(1))
    made = [weakref.ref(small(key)) for key in "abc"]
    assert [ref() is not None for ref in made] == [False, True, True]
    clear_caches()
    assert all(ref() is None for ref in made)


def test_clearing_frees_entries_in_use_and_those_being_computed():
    fits, canvas = arrays(), WorkingSet()
    with canvas.recording():
        made = weakref.ref(fits(0))
    interrupted = memoize(1)(lambda: clear_caches() or "done")
    assert interrupted() == "done"
    assert (made(), interrupted.cache_info().currsize) == (None, 0)


def test_a_result_under_way_is_shared_and_a_waiting_job_can_be_cancelled():
    started, gate, waiting = threading.Event(), threading.Event(), threading.Event()

    @memoize(1)
    def slow(argument):
        started.set()
        assert gate.wait(60)
        return object()

    def watched(report):
        with progress.report_progress(report):
            return slow(1)

    def cancel(share):
        raise progress.Cancelled

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(slow, 1)
        assert started.wait(60)
        with pytest.raises(progress.Cancelled):
            watched(cancel)
        second = pool.submit(watched, lambda share: waiting.set())
        assert waiting.wait(60)
        gate.set()
        assert first.result() is second.result()


def test_a_waiting_thread_takes_over_from_one_that_is_cancelled():
    started, waiting = threading.Event(), threading.Event()

    @memoize(1)
    def slow():
        if started.is_set():
            return object()
        started.set()
        assert waiting.wait(60)
        raise progress.Cancelled

    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(slow)
        assert started.wait(60)
        with progress.report_progress(lambda share: waiting.set()):
            value = slow()
    assert isinstance(first.exception(), progress.Cancelled)
    assert slow() is value


def test_a_thread_that_waited_for_a_cancelled_one_shares_the_result_of_a_third():
    started, waiting, results = threading.Event(), threading.Event(), []

    @memoize(1)
    def slow():
        if started.is_set():
            return object()
        started.set()
        assert waiting.wait(60)
        raise progress.Cancelled

    def overtake(share):
        waiting.set()
        results.append(pool.submit(slow).result())

    with ThreadPoolExecutor(1) as pool:
        pool.submit(slow)
        assert started.wait(60)
        with progress.report_progress(overtake):
            assert slow() is results[0]


def test_threads_get_right_answers_while_entries_are_evicted_and_cleared():
    filled = memoize(8)(lambda key: np.full(MB, key, np.uint8))

    def work(seed):
        keys = np.random.default_rng(seed).integers(12, size=200).tolist()
        with WorkingSet().recording():
            return all(filled(key)[-1] == key if key else clear_caches() is None for key in keys)

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(work, range(8)))
    assert trim_caches() <= 5 * MB
