import warnings
from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib import font_manager

from bayescanvas.plot.description import Figure
from bayescanvas.plot.export import glyphs
from bayescanvas.plot.export.glyphs import with_glyph_notes
from bayescanvas.plot.export.saving import render
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.style import Style


def drawn(title, kind, **style):
    figure = Figure((), title=title, caption=title)
    with warnings.catch_warnings(action="error"):
        return with_glyph_notes(lambda: render(figure, kind, SIZES["column"], Style(**style), 30))


@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
def test_characters_that_no_font_has_give_boxes_and_one_note_each_time(kind):
    boxes, notes = drawn("ação Ж α □□ □", kind)
    assert notes == ()
    for _ in range(2):
        picture, [note] = drawn("ação Ж α \U00050000\U00050001\t\U00050000", kind)
        assert picture == boxes
        assert str(note).endswith("appear as boxes: U+50000, U+50001.")


@pytest.fixture
def new_font(tmp_path, monkeypatch):
    """A font with one Tangut character, installed after matplotlib has listed the fonts."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    outlines, font = {".notdef": TTGlyphPen(None).glyph(), "peak": pen.glyph()}, FontBuilder(1000)
    font.setupGlyphOrder(list(outlines))
    font.setupCharacterMap({0x17000: "peak"})
    font.setupGlyf(outlines)
    font.setupHorizontalMetrics(dict.fromkeys(outlines, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "A Sans", "styleName": "Regular", "psName": "ASans"})
    font.setupOS2()
    font.setupPost()
    font.save(path := tmp_path / "peak.ttf")
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: [str(path)])
    monkeypatch.setattr(font_manager.fontManager, "ttflist", list(font_manager.fontManager.ttflist))
    glyphs._fallbacks.cache_clear()
    yield
    glyphs._fallbacks.cache_clear()


@pytest.mark.usefixtures("new_font")
def test_a_character_that_the_usual_font_lacks_comes_from_the_system(caplog):
    for kind in ("png", "svg", "pdf"):
        picture, notes = drawn("a \U00017000", kind)
        assert notes == ()
        assert picture != drawn("a □", kind)[0]
    assert b"ASans" not in picture
    assert "\U00017000</text>" in drawn("a \U00017000", "svg", svg_text=True)[0].decode()
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_an_svg_can_hold_real_text():
    def texts(**style):
        root = ElementTree.fromstring(drawn("ação <b> $1 & $2", "svg", **style)[0])
        return [each.text for each in root.findall(".//{*}text")]

    assert texts(svg_text=True) == ["ação <b> $1 & $2"] * 2
    assert texts() == []
