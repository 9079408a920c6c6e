import numpy as np
import pytest
from scipy.stats import multivariate_normal

import bayescanvas as bc

RANDOM = np.random.default_rng(0)
X = np.vstack([RANDOM.normal(0, 1, (30, 2)), RANDOM.normal(1.5, 1.4, (20, 2))])
Y = np.array(["good"] * 30 + ["bad"] * 20)
NEW = RANDOM.normal(0.7, 2, (200, 2))
TERMS = {"priors": {"good": 0.9, "bad": 0.1}, "costs": {("bad", "good"): 5}}


def ecm_of(true, assigned):
    return 0.9 * np.mean(assigned[true == "good"] == "bad") + 0.5 * np.mean(assigned[true == "bad"] == "good")


def test_qda_gives_the_closed_form_posteriors_and_the_cheapest_class():
    model = bc.fit(X, Y, "qda", **TERMS)
    bad, good = (
        prior * multivariate_normal(X[name == Y].mean(axis=0), np.cov(X[name == Y].T)).pdf(NEW)
        for name, prior in (("bad", 0.1), ("good", 0.9))
    )
    assert model.classes == ["bad", "good"]
    np.testing.assert_allclose(model.predict_proba(NEW)[:, 0], bad / (bad + good))
    assert model.predict(NEW).tolist() == np.where(5 * bad > good, "bad", "good").tolist()


def test_the_assessments_equal_brute_force():
    model, true = bc.fit(X, Y, "qda", **TERMS), np.array(["good", "bad"] * 100)
    left_out = np.concatenate(
        [bc.fit(np.delete(X, i, 0), np.delete(Y, i), "qda", **TERMS).predict(X[[i]]) for i in range(len(X))]
    )
    assert model.assess().ecm == pytest.approx(ecm_of(Y, left_out))
    assert model.assess("apparent").ecm == pytest.approx(ecm_of(Y, model.predict(X)))
    tested = model.assess_on(NEW, true)
    assert tested.ecm == pytest.approx(ecm_of(true, model.predict(NEW)))
    assert tested.confusion[0, 1] == np.sum((true == "bad") & (model.predict(NEW) == "good"))


def test_regions_are_the_predictions_at_pixel_centres():
    model = bc.fit(X, Y, "qda", **TERMS)
    labels = model.regions(x=(-5, 5), y=(-4, 4), size=(100, 80)).labels
    centres = np.dstack(np.meshgrid(np.arange(-4.95, 5, 0.1), np.arange(-3.95, 4, 0.1))).reshape(-1, 2)
    assert labels.shape == (80, 100)
    assert np.mean(np.array(model.classes)[labels.ravel()] == model.predict(centres)) > 0.999


def test_labels_keep_their_type_and_sort_naturally():
    assert bc.fit([0, 1, 5, 6], [10, 10, 2, 2]).predict([0.5]).tolist() == [10]
    assert bc.fit([0, 1, 5, 6], ["c10", "c10", "c2", "c2"]).classes == ["c2", "c10"]


@pytest.mark.parametrize("classes", [["a", "b"], ["b", "a"], ["empty", "b", "a"]])
def test_the_order_of_classes_breaks_ties(classes):
    model = bc.fit([-1, 1, -1, 1], ["a", "a", "b", "b"], classes=classes, priors="equal")
    assert model.classes == classes
    assert model.predict([0.3]).tolist() == [classes[-2]]


@pytest.mark.parametrize("labels", [(0, 1), (7, 2), (255, 256), (-1, 1)])
def test_class_numbers_come_back_as_they_were_given(labels):
    model = bc.fit([0, 1, 8, 9], np.repeat(labels, 2))
    assert (list(model.classes), model.predict([0, 9]).tolist()) == (sorted(labels), list(labels))


def test_the_model_keeps_its_own_copy_of_the_data():
    x = X.copy()
    model = bc.fit(x, Y, "knn", k=3)
    before = model.predict(NEW)
    x[:] = 0
    assert (model.predict(NEW) == before).all()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bc.fit(X, Y[1:]), "one label for each row"),
        (lambda: bc.fit([[1, 2], [3]], ["a", "b"]), "table of numbers"),
        (lambda: bc.fit(X * np.nan, Y), "missing"),
        (lambda: bc.fit(X, ["a", None] * 25), "none missing"),
        (lambda: bc.fit(X, ["a"] * 50), "two classes"),
        (lambda: bc.fit(X, Y, "no-such-method"), "no method"),
        (lambda: bc.fit(X, Y, kk=3), "no setting"),
        (lambda: bc.fit(X, Y, "knn", k=0), "whole number"),
        (lambda: bc.fit(X, Y, seed=-1), "seed"),
        (lambda: bc.fit(X, Y, priors={"good": 1}), "no prior"),
        (lambda: bc.fit(X, Y, priors={"good": 0, "bad": 0}), "all zero"),
        (lambda: bc.fit(X, Y, costs={("bad", "good"): -1}), "not negative"),
        (lambda: bc.fit(X, Y, costs={("bad", "ugly"): 1}), "no class “ugly”"),
        (lambda: bc.fit(X, Y, classes=["good"]), "no class “bad”"),
        (lambda: bc.fit(X, Y, classes=["good", "bad", "good"]), "each class once"),
        (lambda: bc.fit(X, Y, classes="good"), "each class once"),
        (lambda: bc.fit(X, Y).predict([[1, 2, 3]]), "each feature"),
        (lambda: bc.fit(X, Y).assess("test"), "apparent"),
        (lambda: bc.fit(X, Y).assess_on([[0, 0]], ["ugly"]), "no class “ugly”"),
        (lambda: bc.fit(X, Y).assess_on([], []), "No row"),
        (lambda: bc.fit(X, Y).regions((1, 0), (0, 1)), "lower number"),
        (lambda: bc.fit(X[:, 0], Y).regions((0, 1), (0, 1)), "two features"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
