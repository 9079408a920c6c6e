"""The frozen program's window, under a real mouse and keyboard."""

import json
import subprocess

from PIL import Image

from bayescanvas.scene.examples import EXAMPLES
from bayescanvas_resources import FOLDER
from resources.translate import read_catalogue
from tests.frozen.desktop import clipboard, opened
from tests.frozen.windows import UNDER_WINE


def test_points_are_drawn_saved_reopened_and_dragged(frozen, display):
    scene = frozen.documents / "exercício.bayes"
    scene.write_text('{"format": 1}', encoding="utf-8")
    with opened(frozen, display, scene.name) as window:
        window.wait_for_title("exercício")
        window.press("p")

        def takes_a_click():
            window.click(560, 300)
            return "*" in window.title

        # The canvas ignores clicks until it shows the new scene's axes.
        window.wait_until(takes_a_click, "the first point")
        for step in range(1, 5):
            window.click(560 + 60 * step, 300 + 30 * step)
        window.press("ctrl+s")
        window.wait_until(lambda: "points" in scene.read_text(encoding="utf-8"), "the saved scene")
        window.wait_until(lambda: "*" not in window.title, "the end of saving")
    across = [x for x, _ in json.loads(scene.read_bytes())["points"]["values"]]
    assert len(set(across)) == 5
    assert across == sorted(across)

    with opened(frozen, display, scene.name) as window:
        window.wait_for_title("exercício")
        window.press("m")

        def takes_a_drag():
            window.drag((800, 420), (500, 420))
            return "*" in window.title

        window.wait_until(takes_a_drag, "the moved point")
        window.press("ctrl+s")
        window.wait_until(lambda: "*" not in window.title, "the end of saving")
    *others, moved = (x for x, _ in json.loads(scene.read_bytes())["points"]["values"])
    assert others == across[:-1]
    assert moved < across[0]


def test_a_copy_is_handed_over_without_a_crash(frozen, display):
    with opened(frozen, display) as window:
        window.wait_for_title("Untitled")
        window.press("ctrl+shift+c")
        window.wait_until(lambda: b"image/" in clipboard(display, "TARGETS"), "the copied figure")


def test_a_lesson_opens_in_portuguese(frozen, executable, display, tmp_path):
    lesson = min(FOLDER.glob("lessons/*.bayeslesson"))
    title = json.loads(lesson.read_bytes())["title"]
    portuguese = read_catalogue("pt_BR")[title]
    assert portuguese != title
    carried = executable.parent / "_internal" / lesson.relative_to(FOLDER.parent)
    variables = {"LANG": "pt_BR.UTF-8", "LANGUAGE": "pt_BR"}
    if UNDER_WINE:
        # Wine takes the language of a locale only if it is installed.
        subprocess.run(["localedef", "-i", "pt_BR", "-f", "UTF-8", tmp_path / "pt_BR.UTF-8"], check=True)
        variables["LOCPATH"] = str(tmp_path)
    with opened(frozen, display, carried, **variables) as window:
        window.wait_for_title(portuguese)


def test_the_examples_load(frozen, display):
    """A lesson opens only once the scenes of all its steps are built."""
    lesson = {"format": 1, "title": "Exemplos", "steps": [{"start": name} for name in EXAMPLES]}
    (frozen.documents / "all.bayeslesson").write_text(json.dumps(lesson), encoding="utf-8")
    with opened(frozen, display, "all.bayeslesson") as window:
        window.wait_for_title("Exemplos")


def test_a_figure_exports(frozen, display):
    with opened(frozen, display) as window:
        window.wait_for_title("Bayes Canvas")
        window.press("ctrl+e")
        window.wait_for_title("Export figure")
        # Enter in the title only applies it.
        window.press("Tab")
        # Save wakes only when the preview is drawn, and the file chooser then takes its suggested name.
        window.press_until_title("Return", "Bayes Canvas")
        window.wait_until(lambda: list(frozen.home.rglob("Untitled.png")), "the picture")
    (path,) = frozen.home.rglob("Untitled.png")
    with Image.open(path) as picture:
        assert len(picture.getcolors(1 << 24)) > 50
