import pytest
from msgspec.structs import replace

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import scores
from bayescanvas.plot.export.page import build_page
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.scene.model import Panels, Studies
from bayescanvas.studies.compare.computation import iter_comparison
from bayescanvas.studies.compare.figure import comparison_report
from bayescanvas.studies.registry import STUDIES
from tests.engine.studies.examples import binormal, sampled
from tests.engine.studies.results import comparison


def test_each_entry_has_the_scores_that_adopting_it_gives():
    studies = Studies(("nearest-mean", "rda", "knn", "kde", "tree"))
    scene = edits.set_method(replace(binormal(20), studies=studies, holdout=0.25), k=3, alpha=0.2)
    analysis = Analysis(edits.set_cost_ratio(scene, 3))
    ranked = comparison(analysis).ranked
    for entry in ranked:
        alone = scores(analysis.with_method(name=entry.method.name))
        for key, other in (("apparent", "apparent"), ("left_out", alone.headline), ("test", "test")):
            assert entry.estimates[key].ecm == alone.estimates[other].ecm
        assert entry.estimates["true"].ecm == pytest.approx(alone.estimates["true"].ecm, abs=2e-3)
    costs = [round(entry.estimates["left_out"].ecm, 9) for entry in ranked]
    assert costs == sorted(costs)
    assert {entry.method.name for entry in ranked} == {"lda", *studies.compared}


def test_only_the_method_whose_setting_changed_is_refitted(fits):
    scene = sampled()
    STUDIES["compare"].figure(scene)
    assert stages.fitted.cache_info().currsize == stages.region_solver.cache_info().currsize == 0
    fits.clear()
    STUDIES["compare"].figure(edits.set_cost_ratio(edits.set_method(scene, name="qda", k=9), 2))
    assert [(settings.name, settings.k) for settings in fits] == [("knn", 9)]


def test_quick_results_do_not_wait_for_slow_ones(fits):
    *_, draft, _ = iter_comparison(Analysis(sampled(studies=Studies(("tree", "lda")))))
    assert [(entry.method.name, not entry.pending) for entry in draft.entries] == [
        ("lda", True),
        ("tree", False),
    ]


def test_a_method_that_cannot_be_fitted_says_so_and_comes_last():
    scene = sampled((20, 2), panels=Panels(ranked=True))
    analysis = Analysis(scene)
    assert comparison_report(analysis, comparison(analysis)).table.rows[-1][:2] == (
        "QDA",
        "Cannot be fitted",
    )
    assert STUDIES["compare"].figure(scene).cells[-1].marks[-1].text == "Cannot be fitted"


@pytest.mark.parametrize("kind", ["features", "line", "pairs", "slice", "fisher", "fisher-line", "principal"])
def test_every_view_has_its_canvases_with_the_present_method_framed(kind):
    *_, result = STUDIES["compare"].iter_results(sampled((15, 15, 15), 3, "qda", kind))
    charts = result.data.screen.cells
    assert not any(chart.highlighted for chart in result.figure.cells)
    assert [chart.title[:3] for chart in charts if chart.highlighted] == ["QDA"]
    assert len(charts) == 4


def test_the_method_in_use_is_compared_with_the_panels_decimals():
    analysis = Analysis(replace(binormal(20), studies=Studies(())))
    sheet = comparison_report(analysis, comparison(analysis))
    assert analysis.loss.baseline == scores(analysis).baseline
    name, headline, *_ = sheet.table.rows[0]
    assert (name, headline[:6]) == ("LDA", f"{scores(analysis).estimates['leave_one_out'].ecm:.3f} ")


def test_the_exported_grid_names_the_classes_once():
    scene = sampled()
    words = [artist.get_text() for artist in page_words(STUDIES["compare"].figure(scene))]
    assert [words.count(name) for name in scene.class_names] == [1, 1]


def page_words(figure):
    return [
        each for each in build_page(figure, SIZES["slide-16-9"], Style()).artists if hasattr(each, "get_text")
    ]
