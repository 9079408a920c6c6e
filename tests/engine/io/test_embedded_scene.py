import io
from functools import cache
from xml.etree import ElementTree

import pytest
from PIL import Image

from bayescanvas.core import limits
from bayescanvas.core.problems import Problem
from bayescanvas.io.embedded_scene import embed_scene, read_embedded_scene
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.saving import render, save_figure
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.style import Style
from tests.engine.slide_scenes import clouds

SCENE = clouds(("</svg>", "<bayes-scene>AA"), known=True)
FIGURE = Figure((), title="</svg> <bayes-scene>AA")


@cache
def picture(kind):
    return render(FIGURE, kind, SIZES["column"], Style(), 30)


def read(tmp_path, content):
    path = tmp_path / "figure"
    path.write_bytes(content)
    return read_embedded_scene(path)


@pytest.mark.parametrize("scene", [SCENE, clouds(count=60_000)], ids=["small", "large"])
def test_the_scene_comes_back_whole_and_the_picture_is_unchanged(tmp_path, scene):
    png, svg = embed_scene(picture("png"), scene), embed_scene(picture("svg"), scene)
    assert Image.open(io.BytesIO(png)).tobytes() == Image.open(io.BytesIO(picture("png"))).tobytes()
    saved_again = ElementTree.tostring(ElementTree.fromstring(svg))
    assert read(tmp_path, png) == read(tmp_path, svg) == read(tmp_path, saved_again) == scene


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_refusals_name_the_cause(tmp_path, monkeypatch, kind):
    whole = embed_scene(picture(kind), SCENE)
    for content in (picture(kind), b"", picture(kind)[:30]):
        with pytest.raises(Problem, match="not exported with its scene"):
            read(tmp_path, content)
    for content in (whole[:-200], whole[:-200] + b"A" * 20 + whole[-180:]):
        with pytest.raises(Problem, match="damaged"):
            read(tmp_path, content)
    roomy = embed_scene(picture(kind), clouds(("A" * 2_000_000, "B")))
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 1_000_000)
    with pytest.raises(Problem, match="unpacks to more than the limit of 1 MB"):
        read(tmp_path, roomy)


def test_a_pdf_carries_no_scene(tmp_path):
    with pytest.raises(Problem, match="Only a PNG or an SVG"):
        save_figure(FIGURE, tmp_path / "a.pdf", SIZES["column"], Style(), SCENE)
    assert not list(tmp_path.iterdir())
