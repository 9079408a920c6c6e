import numpy as np
import pytest

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import left_out_estimate
from bayescanvas.core.language import set_language
from bayescanvas.plot.description import INK, Axis, Chart, Figure, LegendEntry, TextTable
from bayescanvas.scene import edits
from bayescanvas.scene.edits import set_legend_name, set_wording
from bayescanvas.scene.model import Wording
from bayescanvas.slides.slide import slide_figure, slide_labels
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.captions import summary
from bayescanvas.views.labels import DefaultLabels, apply_wording, default_labels, initial_wording
from tests.engine.slide_scenes import clouds


def test_the_caption_gives_method_settings_priors_costs_and_ecm():
    scene = edits.set_cost(edits.set_prior(clouds(("{a}", "b"), features=3, method="knn"), 0, 0.25), 0, 1, 5)
    estimate = left_out_estimate(Analysis(scene))
    assert slide_figure(set_wording(scene, caption="Mine", summary=True)).caption == (
        "Mine. A model fitted on these two features alone, out of 3. "
        "k nearest neighbours (Neighbours k = 5; standardised features). Priors: {a} 0.25; b 0.75. "
        "Costs: {a} taken for b, 5; b taken for {a}, 1. "
        f"Only 2 of 3 features: ECM {estimate.ecm:.3f} ± {estimate.standard_error:.3f} (Leave-one-out)."
    )
    assert slide_figure(clouds()).caption == ""


def test_the_caption_of_populations_gives_the_bayes_floor():
    set_language(decimal_mark=",")
    # Φ(−0.75) = 0.2266
    assert "Equal priors. Every mistake costs 1. ECM 0,227 " in summary(clouds(count=0, known=True))
    assert summary(edits.blank_scene()) == ""


def test_many_classes_keep_the_caption_short():
    scene = edits.set_cost(clouds(tuple("ABCDEFGH"), 84), 2, 1, 7)
    assert "Priors from 0.119 to 0.131. Costs: C taken for B, 7; any other mistake, 1." in summary(scene)
    for assigned in range(1, 6):
        scene = edits.set_cost(scene, 0, assigned, assigned / 10)
    assert "Costs from 0.1 to 7." in summary(scene)


def test_every_legend_entry_can_be_reworded():
    scene = edits.set_layer(clouds(), "misclassified", True)
    for entry, words in (("A", "B"), ("B", "A"), ("Misclassified", "Wrong")):
        scene = set_legend_name(scene, entry, words)
    assert [key.text for key in slide_figure(scene).cells[0].legend] == ["B", "A", "Wrong"]
    assert [key.text for key in canvas_frame(scene, (200, 160)).chart.legend] == ["B", "A", "Wrong"]
    hidden = set_wording(scene, legend=False, x_label="Mine")
    assert slide_labels(hidden) == DefaultLabels("x1", "x2", ("A", "B", "Misclassified"))
    assert set_legend_name(set_legend_name(clouds(), "A", "x"), "A", "") == clouds()


def test_a_tabs_figure_is_reworded():
    def chart(y_label):
        return Chart(
            Axis((0, 1), "k"), Axis((0, 1), y_label), legend=(LegendEntry("Test", INK),), title="Own"
        )

    wording = Wording("T", "K", "Cost", "C", legend_names=(("Test", "New"),))
    figure = apply_wording(Figure((chart("ECM"), chart("Error"), None), 3), wording)
    assert (figure.title, figure.caption) == ("T", "C")
    assert [(cell.x.label, cell.y.label, cell.legend[0].text) for cell in figure.cells[:2]] == [
        ("K", "Cost", "New"),
        ("K", "Error", "New"),
    ]
    lone = Figure((chart("ECM"),))
    unchanged = apply_wording(lone, initial_wording(lone))
    assert (unchanged.title, unchanged.cells[0].title) == ("Own", "")
    assert apply_wording(lone, Wording(legend=False)).cells[0].legend == ()
    assert default_labels(Figure((TextTable(("a",), ()),))) == DefaultLabels()


@pytest.mark.parametrize("same_scale", [False, True])
def test_the_slide_holds_the_view(same_scale):
    chart = slide_figure(edits.set_view(clouds(), x=(-1, 2), y=(0, 3), same_scale=same_scale)).cells[0]
    assert chart.y.range == pytest.approx((0, 3))
    assert np.mean(chart.x.range) == pytest.approx(0.5)
    assert (np.ptp(chart.x.range) > 3) == same_scale
