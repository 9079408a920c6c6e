"""The frozen program's window, under a real mouse and keyboard."""

import json

from tests.frozen.desktop import opened


def test_clicks_add_points(frozen, display):
    scene = frozen.documents / "exercício.bayes"
    scene.write_text('{"format": 1}', encoding="utf-8")
    with opened(frozen, display, scene.name) as window:
        window.wait_for_title("exercício")
        window.press("p")
        for step in range(5):
            window.click(560 + 60 * step, 300 + 30 * step)
        window.press("ctrl+s")
        window.wait_until(lambda: "points" in scene.read_text(encoding="utf-8"), "the saved scene")
        window.wait_until(lambda: "*" not in window.title, "the end of saving")
    x, y = zip(*json.loads(scene.read_bytes())["points"]["values"], strict=True)
    assert len(set(x)) == len(set(y)) == 5
    assert list(x) == sorted(x)
    assert list(y) == sorted(y, reverse=True)
