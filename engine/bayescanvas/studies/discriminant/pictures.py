"""The report's figures that other parts of the program draw: the canvas and the ROC curve."""

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import fixed, tr
from bayescanvas.core.problems import Problem
from bayescanvas.documents.blocks import PICTURE_SIZE, Picture
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.sizes import plot_aspect
from bayescanvas.studies.discriminant import common
from bayescanvas.studies.registry import STUDIES
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.labels import slice_sentence, view_sentence

_REGION_PIXELS_ACROSS = 1000


def regions_picture(analysis: Analysis, title: str) -> Picture:
    analysis.required_model(whole=True)
    scene = analysis.scene
    frame = canvas_frame(
        scene, (_REGION_PIXELS_ACROSS, round(_REGION_PIXELS_ACROSS / plot_aspect(PICTURE_SIZE)))
    )
    if not frame.figure.cells:
        raise Problem(frame.notes[0].message)
    sentence = tr("Each colour marks where the rule assigns that class.")
    return Picture(
        title, frame.figure, common.sentences(sentence, view_sentence(scene), slice_sentence(scene))
    )


def roc_picture(analysis: Analysis, title: str) -> Picture:
    analysis.required_model(whole=True)
    *_, result = STUDIES["roc"].iter_results(analysis.scene)
    name = analysis.scene.class_names[result.data.positive]
    sentence = tr(
        "Left out, an item of {name} scores higher than one of the others with chance {area}, the area under "
        "the curve.",
        name=name,
        area=fixed(result.data.curve.area, 4),
    )
    title = tr("{title}, with {name} as the positive class", title=title, name=name)
    return Picture(title, Figure(result.figure.cells[:1]), sentence)
