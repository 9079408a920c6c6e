"""Data frames, missing labels and pickling in the public API."""

import pickle

import numpy as np
import pytest

import bayescanvas as bc
from bayescanvas.methods.registry import METHODS

RANDOM = np.random.default_rng(0)
Y = np.array(["a", "b"] * 20)
U, V = RANDOM.normal(size=40) + 3 * (Y == "a"), RANDOM.normal(size=40)
X = np.column_stack([U, V])


class Frame:
    """What the API asks of a pandas or Polars data frame."""

    def __init__(self, columns, *values):
        self.columns, self._values = list(columns), values

    def __array__(self, dtype=None, copy=None):
        return np.array(self._values, dtype or object).T


NAMED = bc.fit(Frame("uv", U, V), Y)
EXPECTED = bc.fit(X, Y)


@pytest.mark.parametrize(
    "new", [Frame("vu", V, U), Frame("yvu", Y, V, U), Frame([0, 1], U, V), X], ids=range(4)
)
def test_columns_are_matched_by_name_where_they_have_names(new):
    np.testing.assert_array_equal(NAMED.predict(new), EXPECTED.predict(X))
    np.testing.assert_allclose(NAMED.predict_proba(new), EXPECTED.predict_proba(X))
    assert NAMED.assess_on(new, Y).ecm == EXPECTED.assess_on(X, Y).ecm


def test_a_model_fitted_without_names_takes_columns_in_order():
    np.testing.assert_allclose(EXPECTED.predict_proba(Frame(["x2", "x1"], U, V)), EXPECTED.predict_proba(X))


def test_wholly_different_names_are_taken_in_order_with_a_warning():
    with pytest.warns(UserWarning, match="none of the columns u, v"):
        np.testing.assert_allclose(NAMED.predict_proba(Frame("pq", U, V)), EXPECTED.predict_proba(X))


@pytest.mark.parametrize(
    ("new", "words"), [(Frame("wu", V, U), "fitted on: v"), (Frame("uvu", U, V, V), "two are called “u”")]
)
def test_a_missing_or_repeated_column_is_refused_by_name(new, words):
    with pytest.raises(bc.Problem, match=words):
        NAMED.predict(new)


@pytest.mark.parametrize("missing", [np.nan, None])
@pytest.mark.parametrize("labels", [Y.tolist(), [0, 1] * 20])
@pytest.mark.parametrize("container", [list, lambda values: np.array(values, object)])
def test_a_missing_label_is_refused(missing, labels, container):
    y, model = container([*labels[:-1], missing]), bc.fit(X, labels)
    for call in (
        lambda: bc.fit(X, y),
        lambda: model.assess_on(X, y),
        lambda: bc.fit(X, labels, classes=container([*labels[:2], missing])),
    ):
        with pytest.raises(bc.Problem, match="none missing"):
            call()


def test_a_class_may_be_called_nan():
    assert bc.fit(X, ["nan", "None"] * 20).classes == ["nan", "None"]


@pytest.mark.parametrize(
    ("method", "options"),
    [
        *((name, {}) for name in METHODS),
        ("logistic", {"penalty": 0}),
        ("naive-bayes", {"indicators": [["v"]]}),
    ],
)
def test_every_model_pickles_before_and_after_use(method, options):
    def use(model):
        regions = model.regions((-3, 6), (-3, 3), (12, 8)).labels
        return model.predict_proba(Frame("vu", V, U)), model.assess().confusion, regions, model.notes

    model = bc.fit(Frame("uv", U, V), Y, method, costs={("a", "b"): 3}, trees=3, hidden=2, **options)
    unused = pickle.dumps(model)
    expected = use(model)
    for saved in (unused, pickle.dumps(model)):
        np.testing.assert_equal(use(pickle.loads(saved)), expected)
