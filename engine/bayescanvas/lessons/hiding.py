"""A step's picture and words, without what would give away the answer to its question."""

import dataclasses

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import tr
from bayescanvas.lessons.facts import FACTS, fill_placeholders
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import INK, PAPER, Chart, Dots, Figure, LegendEntry, Mark
from bayescanvas.plot.greyscale import ClassCurve
from bayescanvas.scene.lesson import Question
from bayescanvas.scene.model import Scene
from bayescanvas.slides.slide import slide_figure
from bayescanvas.views.canvas import CanvasFrame, canvas_frame

# Lists of what may show, so that a new layer or fact is hidden until someone decides otherwise.
_GIVEN_LAYERS = frozenset({"points", "test", "populations", "axes", "arrows"})
_RULE_LAYERS = frozenset({"regions", "boundary", "bayes"})
_GIVEN_FACTS = frozenset({"model", "method", "n", "k", "alpha", "cost_ratio", "prior_1", "prior_2"})


def hidden_frame(question: Question, scene: Scene, size: tuple[int, int], draft: bool = False) -> CanvasFrame:
    frame = canvas_frame(_without_results(question, scene), size, draft)
    if frame.layers:
        frame.layers.under = _allowed(question, scene, frame.layers.under)
        frame.layers.over += _probe_marks(scene)
    return dataclasses.replace(frame, scene=scene, figure=_finished(question, scene, frame.figure))


def hidden_slide(question: Question, scene: Scene) -> Figure:
    return _finished(question, scene, slide_figure(_without_results(question, scene)))


def hidden_text(question: Question, text: str, analysis: Analysis) -> str:
    """For the step's text and task, where any result may lead to the answer."""
    return fill_placeholders(text, analysis, hidden=FACTS.keys() - _GIVEN_FACTS | _asked(question))


def question_text(question: Question, text: str, analysis: Analysis) -> str:
    """For the question and its hint, whose other numbers the teacher gives on purpose."""
    return fill_placeholders(text, analysis, hidden=_asked(question))


def _asked(question: Question) -> set[str]:
    return {"number": {question.value}, "class": {"probe_class"}}.get(question.kind, set())


def _without_results(question: Question, scene: Scene) -> Scene:
    # In the plane no number can be read off the regions, but a line's cut can.
    with_rule = question.kind == "number" and not scene.view.on_a_line
    return replace(
        scene,
        layers=scene.layers & (_GIVEN_LAYERS | _RULE_LAYERS if with_rule else _GIVEN_LAYERS),
        probe=None,
        explanation=replace(scene.explanation, terms_off=frozenset()),
        wording=replace(scene.wording, summary=False),
        annotations=tuple(each for each in scene.annotations if each.kind == "text"),
    )


def _finished(question: Question, scene: Scene, figure: Figure) -> Figure:
    def finish(chart: Chart) -> Chart:
        probe = _probe_marks(scene)
        key = (LegendEntry(tr("Probe"), INK, "circle", hollow=True),) * bool(probe and scene.wording.legend)
        marks = _allowed(question, scene, chart.marks)
        gone = (tr("Known densities"), tr("Fitted densities")) if len(marks) < len(chart.marks) else ()
        legend = tuple(entry for entry in chart.legend if entry.text not in gone)
        return dataclasses.replace(chart, marks=marks + probe, legend=legend + key)

    return figure if scene.view.kind == "pairs" else figure.map_charts(finish)


def _allowed(question: Question, scene: Scene, marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """On a line, known densities are given. A fitted method's curves are results."""
    known = scene.has_populations and not len(scene.points)
    asks_density = question.kind == "number" and "densities" in question.value
    fitted_densities = METHODS[scene.method.name].has_densities and question.kind == "number"
    if (known or fitted_densities) and not asks_density:
        return marks
    return tuple(mark for mark in marks if not isinstance(mark, ClassCurve))


def _probe_marks(scene: Scene) -> tuple[Mark, ...]:
    """The ring alone, without the dot in its class's colour."""
    if scene.probe is None or scene.has_only_densities:
        return ()
    spot = np.array([[scene.probe[0], 0.0 if scene.view.on_a_line else scene.probe[1]]])
    return Dots(spot, INK, size=19), Dots(spot, PAPER, size=13)
