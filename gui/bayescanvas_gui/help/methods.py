"""A page for each method: what it assumes, its formula, and when it fails."""

from dataclasses import dataclass

from bayescanvas.core.language import Message, msg, tr
from bayescanvas.methods.registry import METHODS
from bayescanvas_gui.help.markup import formula, heading, paragraph


@dataclass(frozen=True)
class _Page:
    """`idea` follows the catalogue's sentence on what the method assumes; `reading` explains the formulas."""

    idea: Message
    formulas: tuple[str, ...]
    reading: Message
    fails: Message


_NORMAL = "f_i(x) ∝ |{0}|<sup>−½</sup> exp[−½ (x − m_i)<sup>T</sup> {0}<sup>−1</sup> (x − m_i)]"
_FROM_PROBABILITY = "f_i(x) ∝ q_i(x) / (n_i/n)"

_PAGES = {
    "nearest-mean": _Page(
        msg("It is the best rule only for round normal classes of one spread, with equal priors and costs."),
        ("d_i² = (x − m_i)<sup>T</sup> (x − m_i)",),
        msg(
            "m is a class's mean, and the least distance d wins. Two classes meet midway between their means."
        ),
        msg(
            "It fails when features are correlated or in different units, since the feature with the "
            "largest numbers then decides. It also fails when one class is wider, rarer or dearer to miss "
            "than another."
        ),
    ),
    "mahalanobis": _Page(
        msg("A step counts for less in a direction in which the class varies a lot, so units do not matter."),
        ("d_i² = (x − m_i)<sup>T</sup> S_i<sup>−1</sup> (x − m_i)",),
        msg("m is a class's mean and S its covariance. The least distance d wins."),
        msg(
            "It favours wide classes, because it lacks the determinant that QDA charges for spread. It "
            "misleads for skewed or two-humped classes, and each class needs more points than there are "
            "features."
        ),
    ),
    "lda": _Page(
        msg("The squared terms then cancel between any two classes, which leaves straight boundaries."),
        (_NORMAL.format("S"), "S = ∑_i (n_i − 1) S_i / (n − K)"),
        msg(
            "m is a class's mean, and S pools the covariances of the K classes. Between two classes, "
            "costs and priors slide the boundary without turning it."
        ),
        msg(
            "It fails when the classes differ in spread or shape, or when one surrounds another, and more "
            "data does not mend that. Outliers pull the means and S. With very many features S cannot be "
            "inverted."
        ),
    ),
    "qda": _Page(
        msg("Two classes meet along a conic: an ellipse, a hyperbola, a parabola, or straight lines."),
        (_NORMAL.format("S_i"),),
        msg(
            "m is a class's mean and S its own covariance. The determinant makes a wide class pay for its "
            "spread."
        ),
        msg(
            "Each class needs more points than there are features, and many more for a steady boundary; with "
            "few, LDA often does better. Far from the data the class that is widest in that direction wins."
        ),
    ),
    "rda": _Page(
        msg("It accepts some of LDA's bias in return for less of QDA's variance."),
        ("S_i(α) = α S_i + (1 − α) S", _NORMAL.format("S_i(α)")),
        msg(
            "Each class's covariance is blended with the pooled one, S. "
            "The Tuning tab finds the α with the least left-out ECM."
        ),
        msg(
            "No α helps when the classes are far from normal, or when even the pooled covariance cannot be "
            "inverted. The ECM at the best α is a little optimistic, because the same points chose it."
        ),
    ),
    "lda-quadratic": _Page(
        msg("A straight boundary among these extra features is a conic among the original ones."),
        (
            "z = (x_1, x_2, x_1², x_1x_2, x_2²)",
            "log f_i(x) = m_i<sup>T</sup> S<sup>−1</sup> z − ½ m_i<sup>T</sup> S<sup>−1</sup> m_i + C(x)",
        ),
        msg(
            "z is shown for two features. m is a class's mean of z, S is the pooled covariance of z, "
            "and C is the same for every class. The boundary is often close to QDA's."
        ),
        msg(
            "A feature and its square cannot both be normal, so the posteriors are rough, and so is the "
            "response to costs. Squares magnify outliers, and the number of terms soon outgrows a small "
            "sample."
        ),
    ),
    "naive-bayes": _Page(
        msg("It is QDA with every correlation set to 0, so its ellipses lie along the axes."),
        ("f_i(x) ∝ ∏_j s_i_j<sup>−1</sup> exp[−½ (x_j − m_i_j)² / s_i_j²]",),
        msg(
            "m and s are the mean and standard deviation of feature j in class i. Few points suffice for "
            "them. For a text feature, the factor is the share of the class's points that have that level."
        ),
        msg(
            "It counts correlated features as separate evidence, which makes its posteriors too sure and "
            "spoils its response to costs. It cannot tell apart classes that differ only in their "
            "correlations."
        ),
    ),
    "linear-regression": _Page(
        msg(
            "For each class it fits least squares to a column that is 1 for that class and 0 for the others."
        ),
        ("q_i(x) = a_i + b_i<sup>T</sup> x", "f_i(x) ∝ max(q_i(x), 0) / (n_i/n)"),
        msg(
            "With priors from the data and equal costs, the greatest fitted value q wins. "
            "For two classes the boundary is parallel to LDA's."
        ),
        msg(
            "A class that lies between two others gets an almost flat fit, and may never win: it is masked. "
            "Fitted values below 0 or above 1 are not probabilities, so unequal costs are handled poorly."
        ),
    ),
    "knn": _Page(
        msg("The k nearest points vote, and so does any other that is exactly as near as the last of them."),
        ("f_i(x) ∝ k_i / n_i",),
        msg(
            "A class's votes are divided by its number of points. With priors from the data and equal costs, "
            "the majority wins. A tie goes to the class with the nearest point."
        ),
        msg(
            "A small k follows noise, and a large k blurs the boundary. Units matter unless the features "
            "are standardised, and with many features no point is near. A few votes cannot express a large "
            "cost ratio."
        ),
    ),
    "kde": _Page(
        msg("The bandwidth h is each kernel's standard deviation, and sets how smooth the densities are."),
        ("f_i(x) ∝ (1/n_i) ∑_r exp(−½ |x − x_r|² / h²)",),
        msg(
            "The sum runs over the points of class i. The h that draws the densities best "
            "is seldom the h that classifies best."
        ),
        msg(
            "A small h leaves an island round every point, and a large h smooths real differences away. "
            "One h must serve both crowded and sparse places, and many features need a great deal of data."
        ),
    ),
    "logistic": _Page(
        msg(
            "Its boundaries are straight like LDA's, but it fits the posteriors directly and needs no "
            "normality."
        ),
        ("q_i(x) ∝ exp(a_i + b_i<sup>T</sup> x)", _FROM_PROBABILITY),
        msg(
            "The probabilities q are fitted by maximum likelihood on standardised features. "
            "The penalty shrinks the slopes b towards 0. A penalty of 0 gives plain logistic regression."
        ),
        msg(
            "It cannot follow a curved boundary. When a line parts the classes perfectly, only the penalty "
            "keeps the slopes finite. A heavy penalty flattens the posteriors, so that priors and costs "
            "take over."
        ),
    ),
    "svm": _Page(
        msg(
            "Only the support vectors, which are ringed, shape the score s: they lie on the margin, inside "
            "it or on the wrong side. C is the penalty for crossing the margin, not a cost of "
            "misclassification."
        ),
        (
            "s(x) = b + ∑_r w_r K(x, x_r)",
            "K(x, z) = x<sup>T</sup> z, &nbsp; K(x, z) = exp(−γ |x − z|²)",
            "q_1(x) = 1 / (1 + exp[−A s(x) − B])",
            _FROM_PROBABILITY,
        ),
        msg(
            "The sum runs over the support vectors, in standardised features, and the kernel K is linear or "
            "radial. A and B are fitted to cross-validated scores, so the boundary need not lie at s = 0, "
            "even with equal costs. With more classes, each pair has its own machine."
        ),
        msg(
            "A large C or γ follows noise, and a small one blurs the boundary. The probabilities are rough "
            "with few points or a rare class, and so is the response to costs. Far from the data the radial "
            "kernel gives the same answer everywhere."
        ),
    ),
    "tree": _Page(
        msg("Each cut is the one that most lowers the Gini impurity G, until the depth is used up."),
        ("G = 1 − ∑_i q_i²", _FROM_PROBABILITY),
        msg("q is a class's share of the points in the box that holds x."),
        msg(
            "A slanting boundary becomes a staircase, and moving a few points can change the whole tree. "
            "A deep tree learns noise, and in a box of one class only, costs and priors change nothing."
        ),
    ),
    "forest": _Page(
        msg(
            "Each cut may use only a random few of the features, so the trees differ and their noise "
            "averages out."
        ),
        ("q_i(x) = (1/T) ∑_t q_i_t(x)", _FROM_PROBABILITY),
        msg(
            "q is a class's share of the box that holds x, averaged over the T trees. More trees make it "
            "steadier."
        ),
        msg(
            "Its apparent ECM is close to 0 and says nothing; trust cross-validation. Where classes overlap "
            "it leaves islands round single points, and where a simple model is right, that model does "
            "better."
        ),
    ),
    "neural-net": _Page(
        msg("It is logistic regression on features u that it learns for itself."),
        (
            "u_j = tanh(v_j + w_j<sup>T</sup> x)",
            "q_i(x) ∝ exp(a_i + b_i<sup>T</sup> u)",
            _FROM_PROBABILITY,
        ),
        msg("Each hidden unit is a soft step across one line. More units allow more bends in the boundary."),
        msg(
            "Too few units miss the shape, and too many can learn noise. The fit depends on its random start "
            "and may stop short of the best one. Far from the data it can be sure without reason."
        ),
    ),
}


def method_page(name: str) -> str:
    method, page = METHODS[name], _PAGES[name]
    pieces = [
        heading(tr("What it assumes")),
        paragraph(f"{method.assumes} {page.idea}"),
        heading(tr("Its formula")),
        *map(formula, page.formulas),
        paragraph(page.reading),
    ]
    if not method.naive:
        pieces.append(
            paragraph(
                tr("The Bayes rule then takes f as the class's density, and applies your priors and costs.")
            )
        )
    return "".join([*pieces, heading(tr("When it fails")), paragraph(page.fails)])
