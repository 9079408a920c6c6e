"""The list of topics, and the pages on the rule and on the program."""

from importlib.metadata import version

from bayescanvas.core.language import tr
from bayescanvas.methods.registry import METHODS
from bayescanvas_gui.help.keys import keys_page
from bayescanvas_gui.help.markup import formula, heading, paragraph, table
from bayescanvas_gui.help.methods import method_page

_LICENCES = {
    "Python": "PSF-2.0",
    "Qt, PySide6": "LGPL-3.0",
    "pyqtgraph": "MIT",
    "NumPy": "BSD-3-Clause",
    "SciPy": "BSD-3-Clause",
    "scikit-learn": "BSD-3-Clause",
    "Matplotlib": "Matplotlib License",
    "ContourPy": "BSD-3-Clause",
    "Pillow": "MIT-CMU",
    "msgspec": "BSD-3-Clause",
    "charset-normalizer": "MIT",
    "python-calamine": "MIT",
    "python-docx": "MIT",
    "pyreadstat": "Apache-2.0",
    "ReadStat": "MIT",
    "QtAwesome": "MIT",
    "Material Design Icons": "Apache-2.0",
    "DejaVu Sans": "Bitstream Vera License",
}


def topics() -> dict[str, str]:
    """Each topic's name and title. A method's topic has the method's name."""
    return {
        "rule": tr("The rule and the ECM"),
        **{name: str(method.title) for name, method in METHODS.items()},
        "keys": tr("Mouse and keys"),
        "about": tr("About Bayes Canvas"),
    }


def page(topic: str) -> str:
    others = {"rule": _rule_page, "keys": keys_page, "about": _about_page}
    return heading(topics()[topic], 2) + (others[topic]() if topic in others else method_page(topic))


def _rule_page() -> str:
    pieces = (
        paragraph(
            tr(
                "Each class has a prior p, which says how common it is, and a density f, which says where "
                "its items lie. The cost c(j|i) is paid for assigning j to an item that is truly i."
            )
        ),
        heading(tr("Expected cost of misclassification")),
        paragraph(
            tr("The ECM is what a rule pays for an item on average. With unit costs it is the error rate.")
        ),
        formula("ECM = ∑_i p_i ∑_j c(j|i) · P(j|i)"),
        paragraph(tr("P(j|i) is the chance that the rule assigns j to an item of class i.")),
        heading(tr("Bayes rule")),
        paragraph(
            tr(
                "No rule has a lower ECM than the one that works out the posteriors at x, and assigns the "
                "class j with the least expected cost."
            )
        ),
        formula("P(i|x) = p_i f_i(x) / ∑_k p_k f_k(x)"),
        formula("min_j ∑_i P(i|x) · c(j|i)"),
        paragraph(
            tr(
                "With two classes, assign the first where the density ratio reaches a threshold: the prior "
                "ratio times the inverse of the slider's cost ratio, which is c(2|1)/c(1|2)."
            )
        ),
        formula("f_1(x) / f_2(x) ≥ [c(1|2) / c(2|1)] · [p_2 / p_1]"),
        paragraph(
            tr(
                "For normal classes, taking logarithms turns this into a comparison of squared Mahalanobis "
                "distances, with one term each for the costs, the priors and the covariances. "
                "The Rule tab fills in the numbers."
            )
        ),
        formula("d_1² ≤ d_2² + 2 log[c(2|1)/c(1|2)] + 2 log(p_1/p_2) + log(|Σ_2|/|Σ_1|)"),
        paragraph(
            tr(
                "A method fitted to data does not know the densities. It puts its own evidence in their "
                "place, and the same rule decides, so changing a cost or a prior never needs a new fit."
            )
        ),
        heading(tr("Estimates of the ECM")),
        paragraph(
            tr(
                "The apparent ECM scores a rule on the points that it was fitted to, and so flatters it. "
                "Leave-one-out and cross-validation score each point by a fit that did not see it. "
                "A test set is kept out of the fit altogether."
            )
        ),
        paragraph(
            tr(
                "Where the populations are known, the true ECM is found by integration. It cannot fall below "
                "the Bayes floor, though an estimate can, by chance. A useful rule should beat the best one "
                "that ignores x."
            )
        ),
    )
    return "".join(pieces)


def _about_page() -> str:
    pieces = (
        paragraph(tr("Version {version}", version=version("bayescanvas"))),
        paragraph(
            tr("A canvas for teaching and learning classification with costs and priors. It works offline.")
        ),
        heading(tr("Libraries and their licences")),
        table(_LICENCES.items()),
    )
    return "".join(pieces)
