"""Every link, anchor, picture and source path that the documentation names exists."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.pictures.registry import IMAGES, all_pictures

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def links(page):
    """The file and the anchor of each link or picture inside the repository."""
    for address in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]*`", "", prose(page))):
        if "://" not in address:
            file, _, anchor = address.partition("#")
            yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_to_files_and_headings(page):
    for file, anchor in links(page):
        assert file.exists(), file
        assert not anchor or anchor in anchors(file), f"{file.name}#{anchor}"


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/**/*.md")), ids=lambda page: page.name)
def test_source_paths_exist(page):
    """CONTRIBUTING.md is left out, because its examples name files for the reader to create."""
    paths = re.findall(r"`((?:engine|gui|resources|tests)/[\w./-]*)`", prose(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "README.md"
    listed = {file for file, _ in links(index)}
    assert set(ROOT.glob("docs/**/*.md")) - listed == {index}


def test_every_picture_is_shown_and_has_a_function():
    stored = set(IMAGES.iterdir())
    assert stored == {file for page in PAGES for file, _ in links(page) if file.parent == IMAGES}
    assert stored == {IMAGES / picture.file_name for picture in all_pictures().values()}


@pytest.mark.slow
def test_every_picture_can_be_remade(tmp_path):
    command = [sys.executable, "-m", "tests.pictures", "--into", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    for picture in all_pictures().values():
        with Image.open(tmp_path / picture.file_name) as image:
            assert len(image.getcolors()) > 20, f"{picture.file_name} is blank"
