"""A lesson's sentences stay true when the student changes the method, its setting, a cost or a prior."""

import re

import pytest
from msgspec.structs import replace
from scipy.stats import norm

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.io.lesson_file import read_lesson
from bayescanvas.lessons.facts import FACTS, fill_placeholders
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas.studies.rule.content import rule_report
from bayescanvas_resources import FOLDER
from resources.translate import source_strings

PATHS = sorted((FOLDER / "lessons").glob("*.bayeslesson"))
METHOD_OR_SETTING = re.compile(
    "|".join(rf"\b{re.escape(str(method.short_title))}\b" for method in METHODS.values())
    + r"|-NN|discriminant|neighbour|kernel|network|\b[kαh] (=|is)|\{(k|alpha)\}",
    re.IGNORECASE,
)
COST_OR_PRIOR = re.compile(
    r"equal (costs|priors)|equally likely|costs? (far )?(more|less) than a|far more"
    r"|(costs?|ratio|priors?|as much as)( of| is| are)? \d|\d times|\d false alarms"
)


def lesson(number):
    return read_lesson(PATHS[number - 1]).steps


def facts_in(text):
    return set(re.findall(r"\{(\w+)\}", text))


def live_sentences(step):
    return [each for each in re.split(r"(?<=[.?])\s+", f"{step.text} {step.task}") if facts_in(each)]


def follows_the_method(name, analysis):
    """Found by trying others, so that a new fact needs no list."""
    others = ("nearest-mean", "knn", "qda", "lda")
    before = fill_placeholders(f"{{{name}}}", analysis)
    return any(
        fill_placeholders(f"{{{name}}}", analysis.with_method(name=other)) != before for other in others
    )


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_live_number_stands_beside_no_fixed_method_setting_cost_or_prior(path):
    for step in read_lesson(path).steps:
        analysis = Analysis(step.scene)
        for sentence in live_sentences(step):
            names = facts_in(sentence)
            assert names <= FACTS.keys() - {"k", "alpha"}, "{model} gives the setting only where it is used"
            assert not COST_OR_PRIOR.search(sentence), sentence
            if "model" in names:
                assert not METHOD_OR_SETTING.search(sentence), sentence
            elif analysis.model:
                # The probe's distances are from the class means, under any method that gives them.
                own = [name for name in names - {"ruler_1", "ruler_2"} if follows_the_method(name, analysis)]
                assert not own, f"name the {{model}}: {sentence}"
            if "bayes_error" in names:
                assert not re.search("floor|best|least|Bayes error", sentence), "use {least_error}"


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_the_rule_in_the_ecm_panel_is_drawn_or_named(path):
    for step in read_lesson(path).steps:
        if Analysis(step.scene).model:
            assert {"regions", "boundary"} & set(step.scene.layers) or "{model}" in step.text, step.title


def test_the_text_names_the_method_that_its_number_is_of():
    step = lesson(17)[2]
    analysis = Analysis(step.scene)
    assert "(k-NN, k = 15) has a true error of 0.181," in fill_placeholders(step.text, analysis)
    assert "(k-NN, k = 3) has" in fill_placeholders(step.text, analysis.with_method(k=3))
    with_lda = fill_placeholders(step.text, analysis.with_method(name="lda"))
    assert "(LDA) has" in with_lda
    assert "15" not in with_lda
    assert fill_placeholders("{model}", analysis.with_method(name="tree", depth=4)) == "Tree, depth = 4"
    assert fill_placeholders("{model}", analysis.with_method(name="kde", bandwidth=None)) == "KDE"


def test_the_names_in_older_lessons_keep_their_meaning():
    analysis = Analysis(lesson(17)[2].scene).with_method(name="lda", alpha=0.25)
    assert fill_placeholders("{method} {k} {alpha}", analysis) == "LDA 15 0.25"


def test_the_least_error_ignores_the_costs():
    """The classes are N(−1, 1) and N(1, 1) along x1, and costs of e² to 1 move the cut to 1."""
    analysis = Analysis(edits.set_cost_ratio(lesson(12)[2].scene, 7.389056))
    assert float(fill_placeholders("{least_error}", analysis)) == pytest.approx(norm.cdf(-1), abs=1e-3)
    assert float(fill_placeholders("{bayes_error}", analysis)) == pytest.approx(
        (norm.cdf(-2) + 0.5) / 2, abs=1e-3
    )


def test_masking_explains_each_ecm_in_the_panel():
    assert {"true", "apparent", "ecm"} <= facts_in(lesson(14)[0].text)


@pytest.mark.parametrize(
    ("pair", "shown"), [((0, 1), ("Inverse cost ratio", "0.01")), ((1, 0), ("Cost ratio", "100"))]
)
def test_the_cost_ratio_is_the_slider_s_everywhere(pair, shown):
    scene = edits.set_cost_ratio(lesson(9)[0].scene, 100)
    scene = replace(scene, explanation=replace(scene.explanation, pair=pair))
    part = rule_report(scene).ratio.parts[1]
    assert (part.name, part.value) == shown
    assert fill_placeholders("{cost_ratio}", Analysis(scene)) == "100"


def test_every_class_and_feature_with_a_word_for_a_name_is_offered_for_translation():
    scenes = [step.scene for path in PATHS for step in read_lesson(path).steps]
    names = {name for scene in scenes for name in (*scene.class_names, *scene.features)}
    words = {name for name in names if sum(map(str.isalpha, name)) > 1}
    assert "Low" in words
    assert words <= source_strings().keys()
