import re

import numpy as np
import pytest
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextPath

from bayescanvas.core.problems import Problem
from bayescanvas.plot.export.painting import measure
from bayescanvas.plot.formulas import has_formula, marked, runs, typeset, unmarked
from bayescanvas.plot.layout.formula_text import fit_block, split_formulas
from bayescanvas.plot.layout.shapes import Fill, Text
from bayescanvas.plot.layout.text import elide, wrap


def ink(latex):
    return np.vstack(typeset(latex).rings)


def test_an_outline_is_matplotlibs_own_upside_down():
    latex = r"x_1^2 + \dfrac{\mu}{2}"
    font = FontProperties(family="STIXGeneral", math_fontfamily="stix")
    box = TextPath((0, 0), f"${latex}$", 1, font).get_extents()
    corners = [*ink(latex).min(axis=0), *ink(latex).max(axis=0)]
    assert corners == pytest.approx([box.x0, -box.y1, box.x1, -box.y0], abs=0.04)
    outline = typeset(latex)
    assert (outline.ascent, outline.descent) == pytest.approx((box.y1, -box.y0), abs=0.15)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"a \le b", r"a \leq b"),
        ("R₁ ≥ x²", r"R_1 \geq x^2"),
        ("0,5", "0{,}5"),
        ("5%", r"5\%"),
        (r"\frac12", r"\frac{1}{2}"),
        (r"\displaystyle \bm{x}", r"\boldsymbol{x}"),
    ],
)
def test_a_formula_as_people_type_it_is_the_clean_one(typed, meant):
    np.testing.assert_allclose(ink(typed), ink(meant))


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\frac{a}{\mew}", r"command \mew"),
        ("x_{1", "curly bracket"),
        ("x}", "curly bracket"),
        ("$x", "dollar sign"),
        (r"\frac{a}", r"\frac{num}{den}"),
        ("x^", "incomplete"),
        ("中", "lacks a character"),
        ("x" * 501, "500"),
        ("{" * 200 + "}" * 200, "not a formula"),
    ],
    ids=range(9),
)
def test_a_fault_is_named_in_one_sentence(latex, cause):
    with pytest.raises(Problem, match=re.escape(cause)):
        typeset(latex)


def test_only_what_is_marked_is_a_formula():
    assert not has_formula(r"US$ 5 and $\alpha$")
    assert runs(marked(r"Cost in R\$, $c_1 + c_2$ each")) == ["Cost in R$, ", "c_1 + c_2", " each"]
    assert unmarked(marked("a + b")) == "a + b"


def test_a_formula_is_never_broken_or_cut():
    text = marked("the rule $a + b + c + d = 0.178$ holds")
    assert [unmarked(line) for line in wrap(text, 90, 12, measure)] == [
        "the rule",
        "a + b + c + d = 0.178",
        "holds",
    ]
    assert "0.178" in elide(text, 90, 12, measure)
    block = fit_block(text, 12, 60, 100, measure)
    assert block.width <= 60
    assert "0.178" in " ".join(block.lines)


@pytest.mark.parametrize("upright", [False, True])
def test_a_line_stays_within_its_measured_width_and_an_ordinary_height(upright):
    line = marked(r"$\dfrac{f_1}{f_2}$ over $\dfrac{p_2}{p_1}$")
    shapes = split_formulas(Text(0, 0, line, 10, "#000000", 0.5, upright=upright), measure)
    assert [type(shape) for shape in shapes] == [Fill, Text, Fill]
    along, across = np.vstack([*shapes[0].rings, *shapes[2].rings]).T[:: -1 if upright else 1]
    assert np.abs(along).max() == pytest.approx(measure(line, 10, False) / 2, abs=1.5)
    assert np.abs(across).max() <= 7.6
    assert (along[0] > 0) == upright
