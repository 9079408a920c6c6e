"""The Word, HTML and LaTeX writers, read back by other programs, and a table on the clipboard."""

import html
import re
import shutil
import subprocess

import docx
import pytest

from bayescanvas.core.problems import Problem
from bayescanvas.documents.blocks import Formula, Heading, Paragraph, Picture, Report, ReportTable
from bayescanvas.documents.clipboard import clipboard_table
from bayescanvas.documents.latex import escape
from bayescanvas.documents.saving import save_report
from bayescanvas.plot.description import Axis, Chart, Figure

NAMES = ("π₁", "maçã & <b>melão</b>", r"[50%]_#1 $x^2$ \end{~}", "*µm² ≤ Ω", "=1+1", "猫\x07")
TABLE = ReportTable(
    "Means of π₁", ("Class", "Mean"), tuple((name, "−1.50") for name in NAMES), "Só isso: 5%."
)
WIDE = ReportTable(
    "Wide", ("Name", *(f"c{n}" for n in range(30))), (("row", *(f"{n}.12345" for n in range(30))),)
)
PICTURE = Picture("A picture", Figure((Chart(Axis((0, 1)), Axis((0, 1))),)), "It is empty.")
BLOCKS = Heading("Análise"), Paragraph(" ".join(NAMES)), Formula(r"\pi_1", "π₁"), WIDE, TABLE, PICTURE
REPORT = Report("Relatório de π₁", BLOCKS)


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def output_of(folder, *command):
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", timeout=300
    )
    assert done.returncode == 0, done.stdout[-2000:]
    return done.stdout


def test_word_holds_real_tables_and_numbered_captions(tmp_path):
    save_report(REPORT, tmp_path / "a.DOCX")
    document = docx.Document(tmp_path / "a.DOCX")
    *parts, last = ([[cell.text for cell in row.cells] for row in table.rows] for table in document.tables)
    assert last == [["Class", "Mean"], *([name.replace("\x07", " "), "−1.50"] for name in NAMES)]
    assert len(parts) > 1
    assert [cell for _, row in parts for cell in row[1:]] == list(WIDE.rows[0][1:])
    assert {row[0] for _, row in parts} == {"row"}
    captions = [each._p for each in document.paragraphs if each.style.name == "Caption"]
    texts = ["".join(caption.xpath(".//w:t/text()")) for caption in captions]
    assert texts == ["Table 1. Wide", "Table 2. Means of π₁", "Figure 1. A picture"]
    assert len(document.inline_shapes) == 1


def test_html_keeps_text_as_text_and_holds_its_picture(tmp_path):
    save_report(REPORT, tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert [html.unescape(cell) for cell in re.findall('<td align="left">(.*?)</td>', page)] == [
        "row",
        *NAMES,
    ]
    assert "<b>" not in page
    assert 'src="data:image/png;base64,iVBOR' in page
    assert [path.name for path in tmp_path.iterdir()] == ["a.html"]


@pytest.mark.slow
@needs("pdflatex")
def test_pdflatex_compiles_any_name(tmp_path):
    letters = Paragraph(" ".join(map(chr, [*range(1, 0x500), *range(0x2000, 0x2300)])))
    save_report(Report(REPORT.title, (*BLOCKS, letters)), tmp_path / "análise #1, 5%.tex")
    (tmp_path / "análise #1, 5%.tex").rename(tmp_path / "a.tex")
    log = output_of(tmp_path, "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "a.tex")
    assert "Overfull" not in log
    text = output_of(tmp_path, "pdftotext", "a.pdf", "-")
    for words in ("Table 2: Means of π", "29.12345", "<b>mel", "[50%]_#1 $x^2$", "[U+732B]", "Figure 1"):
        assert words in text


def test_latex_sets_greek_and_indices_and_keeps_accents():
    assert escape("π₁ é") == r"$\pi$\textsubscript{1} é"


@pytest.mark.slow
@needs("soffice")
def test_libreoffice_opens_the_word_file(tmp_path):
    save_report(REPORT, tmp_path / "a.docx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    output_of(tmp_path, "soffice", profile, "--headless", "--convert-to", "pdf", "a.docx")
    text = output_of(tmp_path, "pdftotext", "-layout", "a.pdf", "-")
    assert re.search(r"Table 2\. Means of π.*maçã & <b>melão</b> +−1\.50.*Figure 1", text, re.DOTALL)
    pages = text.split("\f")[:-1]
    assert [page.split()[-1] for page in pages] == [str(number + 1) for number in range(len(pages))]


def test_another_suffix_is_refused(tmp_path):
    with pytest.raises(Problem, match=r"\.docx, \.html, \.tex"):
        save_report(REPORT, tmp_path / "a.doc")
    assert not list(tmp_path.iterdir())


def test_a_spreadsheet_gets_numbers_as_numbers_and_names_as_text():
    markup, text = clipboard_table(TABLE)
    assert text.splitlines()[5] == "'=1+1\t-1.50"
    assert re.search(r"<td [^>]*mso-number-format[^>]*>=1\+1</td><td align=\"right\">-1\.50</td>", markup)
