import numpy as np
import pytest
from scipy import integrate, special, stats

from bayescanvas.core.problems import Problem
from bayescanvas.theory import components
from bayescanvas.theory.metrics import ellipse, half_axes, stretch_to
from bayescanvas.theory.populations import Populations
from tests.engine.known_populations import KINDS, part

MEAN, COVARIANCE = np.array([1.0, -2.0]), np.array([[2.0, -0.7], [-0.7, 0.9]])


def density(component, x):
    return np.exp(components.log_density(component, np.reshape(x, (-1, len(component.mean)))))


def lognormal(mean, variance, sigma):
    scale = np.sqrt(variance / stats.lognorm(sigma).var())
    return stats.lognorm(sigma, mean - scale * stats.lognorm(sigma).mean(), scale)


ON_A_LINE = {
    "normal": stats.norm(1, 2),
    "t": stats.t(5, 1, 2 * np.sqrt(3 / 5)),
    "uniform": stats.uniform(1 - 2 * np.sqrt(3), 4 * np.sqrt(3)),
    "lognormal": lognormal(1, 4, 0.6),
}


@pytest.mark.parametrize("kind", KINDS)
def test_on_a_line_density_samples_and_lattice_agree_with_scipy(kind):
    component, oracle = part(1, 4, kind, df=5), ON_A_LINE[kind]
    assert oracle.stats() == pytest.approx((1, 4))
    x = np.linspace(-9, 12, 200)
    assert density(component, x) == pytest.approx(oracle.pdf(x), rel=1e-10)
    assert integrate.quad(lambda x: density(component, x)[0], *oracle.support())[0] == pytest.approx(1)
    drawn = components.sample(component, 20_000, np.random.default_rng(0))
    assert stats.kstest(drawn[:, 0], oracle.cdf).pvalue > 0.01
    assert oracle.cdf(components.lattice(component, 50, 0)[:, 0]) == pytest.approx(np.arange(0.01, 1, 0.02))


def test_a_negative_skew_is_the_mirror_image():
    x = np.linspace(-6, 6, 50)
    assert density(part(0, 2, "lognormal", skew=-0.9), x) == pytest.approx(lognormal(0, 2, 0.9).pdf(-x))


def test_in_the_plane_densities_agree_with_scipy():
    x = MEAN + 1.5 * np.random.default_rng(0).normal(size=(300, 2))
    slope = COVARIANCE[0, 1] / COVARIANCE[0, 0]
    given_first = stats.norm(MEAN[1] + slope * (x[:, 0] - 1), np.sqrt(0.9 - slope * COVARIANCE[0, 1]))
    inside = np.einsum("ij,jk,ik->i", x - MEAN, np.linalg.inv(COVARIANCE), x - MEAN) <= 4
    expected = {
        "normal": stats.multivariate_normal(MEAN, COVARIANCE).pdf(x),
        "t": stats.multivariate_t(MEAN, COVARIANCE / 2, df=4).pdf(x),
        "uniform": inside / (4 * np.pi * np.sqrt(np.linalg.det(COVARIANCE))),
        "lognormal": lognormal(1, 2, 0.6).pdf(x[:, 0]) * given_first.pdf(x[:, 1]),
    }
    for kind in KINDS:
        assert density(part(MEAN, COVARIANCE, kind), x) == pytest.approx(expected[kind], rel=1e-9), kind


@pytest.mark.parametrize("kind", KINDS)
def test_in_the_plane_the_density_sums_to_one_and_matches_its_samples(kind):
    component, edges = part(MEAN, COVARIANCE, kind, df=8), np.linspace(-20, 20, 21)
    centres = np.arange(-20, 20, 0.04) + 0.02
    mass = density(component, np.stack(np.meshgrid(centres, centres, indexing="ij"), -1)) * 0.04**2
    assert mass.sum() == pytest.approx(1, abs=1e-3)
    cells = mass.reshape(20, 50, 20, 50).sum(axis=(1, 3))
    drawn = components.sample(component, 200_000, np.random.default_rng(1))
    for x, error in ((drawn, 4e-3), (components.lattice(component, 50_000, 0.3), 1e-3)):
        assert np.histogram2d(*x.T, [edges, edges])[0] / len(x) == pytest.approx(cells, abs=error)
        assert x.mean(axis=0) == pytest.approx(MEAN, abs=0.02)
        assert np.cov(x.T) == pytest.approx(COVARIANCE, abs=0.05)


@pytest.mark.parametrize("kind", KINDS)
def test_in_four_dimensions_the_density_integrates_to_one(kind):
    wide = stats.multivariate_t(np.zeros(4), 1.5 * np.eye(4), df=3, seed=0)
    x = wide.rvs(100_000)
    assert (density(part(np.zeros(4), 1, kind), x) / wide.pdf(x)).mean() == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize("heads", [0, 0.3, 1])
def test_a_coin_is_binomial(heads):
    coin, counts = components.coin(heads, 7), np.arange(-2.0, 10)
    assert density(coin, counts) == pytest.approx(stats.binom(7, heads).pmf(counts))
    drawn = components.sample(coin, 20_000, np.random.default_rng(0))
    assert (drawn == counts).mean(axis=0) == pytest.approx(density(coin, counts), abs=0.01)


def test_a_mixture_divides_its_weights_by_their_sum_and_holds_far_out():
    populations = Populations(((part(0, weight=3), part(4, 2, weight=1)), (part(1),)))
    x = np.array([-1000.0, 0, 3, 1000])
    terms = [stats.norm(0, 1).logpdf(x) + np.log(0.75), stats.norm(4, np.sqrt(2)).logpdf(x) + np.log(0.25)]
    assert populations.log_densities(x[:, None])[:, 0] == pytest.approx(special.logsumexp(terms, axis=0))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("feature", [0, 1])
def test_a_marginal_is_the_integral_over_the_other_feature_or_is_refused(kind, feature):
    component = part(MEAN, COVARIANCE, kind, skew=-0.8, df=6)
    marginal = Populations(((component,),)).marginal((feature,))
    if kind == "uniform" or (kind, feature) == ("lognormal", 1):
        assert marginal is None
        return
    order = [feature, 1 - feature]
    total = integrate.quad(lambda other: density(component, np.array([0.2, other])[order])[0], -60, 60)[0]
    assert density(marginal.mixtures[0][0], 0.2)[0] == pytest.approx(total, rel=1e-6)


@pytest.mark.parametrize(
    ("covariance", "reason"),
    [
        ([[1, 2], [2, 1]], "correlation of 2,"),
        ([[1, 0], [0, 0]], "every variance must be above 0"),
        ([[1, 0.9, -0.9], [0.9, 1, 0.9], [-0.9, 0.9, 1]], "a combination of the features"),
        ([[1, 0], [0, np.nan]], "covariances within"),
    ],
)
def test_a_covariance_that_is_not_positive_definite_is_refused_with_the_reason(covariance, reason):
    with pytest.raises(Problem, match=reason):
        components.check(part([0] * len(covariance), covariance), len(covariance))


def test_an_ellipse_is_at_one_mahalanobis_distance():
    offsets = ellipse(MEAN, COVARIANCE, 2) - MEAN
    assert np.einsum("ij,jk,ik->i", offsets, np.linalg.inv(COVARIANCE), offsets) == pytest.approx(4)


@pytest.mark.parametrize("moved", [0, 1])
def test_stretching_one_axis_turns_the_other_and_keeps_its_length_on_screen(moved):
    units, tip = np.array([0.01, 0.5]), np.array([-0.7, 20.0])
    axes = half_axes(COVARIANCE, units)
    assert axes @ axes.T == pytest.approx(COVARIANCE)
    assert stretch_to(axes, moved, axes[:, moved], units) == pytest.approx(np.eye(2), abs=1e-9)
    after = (stretch_to(axes, moved, tip, units) @ axes).T / units
    assert after[moved] * units == pytest.approx(tip)
    assert after[0] @ after[1] == pytest.approx(0, abs=1e-6)
    assert np.hypot(*after[1 - moved]) == pytest.approx(np.hypot(*axes[:, 1 - moved] / units))
