"""The frozen program's subcommands, and what its folder holds."""

import json
import re
import shutil
from importlib.metadata import version
from xml.etree import ElementTree

import docx
import pytest
from PIL import Image
from PyInstaller.archive.readers import CArchiveReader

from bayescanvas.cli.main import run
from bayescanvas.methods.registry import METHODS
from bayescanvas_resources import FOLDER
from tests.frozen.program import ROOT, SAMPLES

TABLE = SAMPLES / "plain.csv"


@pytest.fixture
def contents(executable):
    (resources,) = {path.resolve() for path in executable.parents[1].rglob("bayescanvas_resources")}
    return resources.parent


def test_it_knows_its_version(frozen):
    assert frozen.run("--version").stdout == f"bayescanvas {version('bayescanvas')}\n"


@pytest.mark.parametrize("method", METHODS)
def test_every_method_fits_as_it_does_unfrozen(frozen, capsys, method):
    arguments = ["evaluate", str(TABLE), "--method", method, "--json"]
    assert run(arguments) == 0
    expected = json.loads(capsys.readouterr().out)
    found = json.loads(frozen.run(*arguments).stdout)
    assert found["classes"] == expected["classes"]
    assert found["estimates"]["apparent"] == expected["estimates"]["apparent"]


@pytest.mark.parametrize(
    "sample", ["book.xlsx", "calc.ods", "excel_pt.csv", "unicode_text.txt", "spss.sav", "stata.dta"]
)
def test_workbooks_and_tables_load(frozen, sample):
    shutil.copy(SAMPLES / sample, frozen.documents / f"medições {sample}")
    report = json.loads(frozen.run("inspect", f"medições {sample}", "--json").stdout)
    assert report["counts"] == {"melão": 4, "maçã": 4}


def test_bad_input_gets_one_sentence(frozen):
    (sentence,) = frozen.run("inspect", "não existe.csv", status=2).stderr.splitlines()
    assert "não existe.csv" in sentence


def test_figures_export(frozen):
    png, svg, pdf = (frozen.documents / f"região.{suffix}" for suffix in ("png", "svg", "pdf"))
    for path in (png, svg, pdf):
        frozen.run("export", TABLE, "-o", path.name)
    with Image.open(png) as picture:
        assert picture.format == "PNG"
        assert len(picture.getcolors(1 << 24)) > 50
    assert len(ElementTree.parse(svg).findall(".//{*}path")) > 10
    assert pdf.read_bytes().startswith(b"%PDF")
    assert b"DejaVuSans" in pdf.read_bytes()


def test_a_sweep_exports_as_a_gif(frozen):
    frozen.run("export", TABLE, "--method", "knn", "--sweep", "k=1:5", "--frames", "3", "-o", "k.gif")
    with Image.open(frozen.documents / "k.gif") as animation:
        assert (animation.format, animation.n_frames) == ("GIF", 3)


def test_a_live_figure_exports_with_its_script_and_style(frozen, tmp_path):
    arguments = ["export", str(TABLE), "--method", "knn", "--slider", "k=1,3", "-o"]
    frozen.run(*arguments, "região.html")
    assert run([*arguments, str(tmp_path / "unfrozen.html")]) == 0
    pages = [
        path.read_text("utf-8") for path in (frozen.documents / "região.html", tmp_path / "unfrozen.html")
    ]
    found, expected = (re.sub('<script id="data".*', "", page) for page in pages)
    assert "class Rule" in found
    assert found == expected


def test_reports_export(frozen):
    for suffix in ("docx", "html", "tex"):
        frozen.run("report", TABLE, "--language", "es", "-o", f"relatório.{suffix}")
    document = docx.Document(frozen.documents / "relatório.docx")
    assert document.paragraphs[0].text == "Análisis discriminante de plain"
    assert len(document.tables) > 10
    assert len(document.inline_shapes) == len(list(frozen.documents.glob("relatório-figure-*.pdf"))) > 1


def test_a_solution_and_its_variants_export_without_tex(frozen):
    frozen.run("solve", TABLE, "--language", "en", "--variants", "1", "-o", "questões.pdf")
    for name in ("questões.pdf", "questões-key.pdf"):
        assert (frozen.documents / name).read_bytes().startswith(b"%PDF")


def test_the_fonts_are_listed_only_once(frozen):
    frozen.run("export", TABLE, "-o", "figure.png")
    assert list(frozen.profile.rglob("fontlist-*.json"))


def test_every_module_is_there(executable):
    archive = CArchiveReader(str(executable))
    modules = archive.open_embedded_archive(next(name for name in archive.toc if name.endswith(".pyz"))).toc
    sources = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts[1:]).removesuffix(".__init__")
        for folder in ("engine", "gui")
        for path in (ROOT / folder).rglob("*.py")
    }
    assert sources - set(modules) == set()


def test_every_resource_is_there(contents):
    own = [
        path.relative_to(FOLDER.parent)
        for path in FOLDER.rglob("*.*")
        if path.suffix not in (".py", ".pyc", ".typed") and not path.name.startswith(".")
    ]
    data_sets = ("iris.csv", "wine_data.csv", "breast_cancer.csv", "digits.csv.gz")
    wanted = [*own, *(f"sklearn/datasets/data/{name}" for name in data_sets)]
    assert [path for path in wanted if not (contents / path).exists()] == []
    assert {path.stem for path in contents.rglob("qtbase_*.qm")} == {"qtbase_es", "qtbase_pt_BR"}


def test_it_carries_its_notices(contents):
    notices = (contents / "NOTICES.txt").read_text(encoding="utf-8")
    wanted = ["PYTHON SOFTWARE FOUNDATION", "GNU LESSER GENERAL PUBLIC", "Bitstream", "OpenBLAS", "pyqtgraph"]
    wanted += ["python-docx", "libxml2", "Version 2.1, February 1999"]
    wanted += [
        "Wayland protocol",
        *(re.search(r"Qt6\w+", path.name)[0] for path in contents.rglob("*Qt6*.*")),
    ]
    wanted += ["pyreadstat", "ReadStat license"]
    assert [words for words in wanted if words not in notices] == []


def test_it_is_at_most_350_mb(executable):
    assert sum(path.lstat().st_size for path in executable.parents[1].rglob("*")) <= 350e6
