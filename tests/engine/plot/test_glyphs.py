import warnings

import pytest

from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.glyphs import with_glyph_notes
from bayescanvas.plot.export.saving import render
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.style import Style


def drawn(title, kind):
    figure = Figure((), title=title, caption=title)
    with warnings.catch_warnings(action="error"):
        return with_glyph_notes(lambda: render(figure, kind, SIZES["column"], Style(), 30))


@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
def test_characters_that_the_font_lacks_give_boxes_and_one_note_each_time(kind):
    boxes, notes = drawn("ação Ж α □□ □", kind)
    assert notes == ()
    for _ in range(2):
        picture, [note] = drawn("ação Ж α 猫犬\t猫", kind)
        assert picture == boxes
        assert str(note).endswith("appear as boxes: 猫, 犬.")
