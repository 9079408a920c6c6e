"""The subcommands."""

import csv
import io
import json
import subprocess
import sys

import pytest
from scipy.stats import norm

from bayescanvas.cli.main import run
from bayescanvas.scene.examples import welcome_scene
from tests.files import write_scene

LINE = "x,class\n0,A\n2,A\n4,B\n6,B\n"


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "line.csv").write_text(LINE, encoding="utf-8")

    def call(words, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text, encoding="utf-8")
        return run(words.split()), *capsys.readouterr()

    return call


def test_predict_keeps_the_rows_and_finds_the_textbook_cut(command):
    new = "id,x\n=1+1,4.0986\nq,NA\nr,4.0987\n"
    status, out, _ = command("predict line.csv new.csv --prior A 0,9 --prior b 1/10", new_csv=new)
    rows = list(csv.DictReader(io.StringIO(out)))
    assert (status, [row["predicted"] for row in rows]) == (0, ["A", "", "B"])
    assert float(rows[0]["p_A"]) == pytest.approx(0.5, abs=1e-4)
    assert not rows[0]["id"].startswith("=")


def test_truth_is_matched_by_name_and_a_class_with_no_sample_counts(command):
    classes = [("C", 2, 30), ("B", 1, 5), ("A", 1, 1)]
    truth = {
        "format": 1,
        "classes": [{"name": n, "prior": p, "population": [{"mean": [m]}]} for n, p, m in classes],
    }
    _, out, _ = command("evaluate line.csv --truth t.bayes --json", t_bayes=json.dumps(truth))
    report = json.loads(out)
    assert report["classes"] == ["A", "B", "C"]
    assert report["bayes"]["ecm"] == pytest.approx(norm.sf(2) / 2, abs=2e-4)
    assert report["estimates"]["true"]["ecm"] == pytest.approx(0.5 + norm.sf(2) / 2, abs=2e-4)


def test_a_class_that_truth_spells_otherwise_keeps_its_legend_entry(command, tmp_path):
    own = {"format": 1, "features": ["x"], "wording": {"legend_names": [["A", "Healthy"]]}}
    truth = {"format": 1, "classes": [{"name": n, "population": [{"mean": [m]}]} for m, n in enumerate("ba")]}
    files = {"s_bayes": json.dumps(own), "t_bayes": json.dumps(truth)}
    assert command("export s.bayes -o out.svg --truth t.bayes", **files)[0] == 0
    assert "Healthy" in (tmp_path / "out.svg").read_text(encoding="utf-8")


def test_options_override_a_scene(command, tmp_path):
    write_scene(tmp_path / "s.bayes", welcome_scene())
    _, out, _ = command("evaluate s.bayes --method knn --k 1 --features x2 --cost A B 3 --json")
    report = json.loads(out)
    assert (report["method"], report["features"], report["costs"][0][1]) == ("knn", ["x2"], 3)
    assert "Leave-one-out" in command("evaluate s.bayes")[1]


def test_a_test_table_that_lacks_a_class_gets_a_note(command):
    _, out, err = command("evaluate line.csv --test t.csv --json", t_csv="class,x\nA,1\nA,5\n")
    assert json.loads(out)["estimates"]["test"]["ecm"] == 0.5
    assert "no rows of B" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("evaluate gone.csv", "gone.csv"),
        ("evaluate words.csv --class class", "numer"),
        ("evaluate line.csv --cost A B -1", "not negative"),
        ("evaluate line.csv --cost A B 1,000", "ambiguous"),
        ("evaluate line.csv --cost A Z 1", "no class “Z”"),
        ("evaluate line.csv --prior A 0 --prior B 0", "all zero"),
        ("evaluate line.csv --prior A 0.3", "“B” has no prior"),
        ("evaluate line.csv --method knn --k 2.5", "whole number"),
        ("evaluate line.csv --method no-such-method", "no-such-method"),
        ("evaluate line.csv --frobnicate", "frobnicate"),
        ("evaluate few.csv --method qda", "RDA"),
        ("evaluate bad.bayes", "damaged"),
        ("inspect bad.bayes", "is a scene"),
        ("export line.csv -o nowhere/a.pdf", "no such file or folder"),
        ("export line.csv -o a.bmp", "pdf"),
    ],
)
def test_bad_input_gets_one_sentence(command, words, cause):
    status, out, err = command(
        words, words_csv="a,class\nx,A\ny,A\nz,B\nw,B\n", bad_bayes="{", few_csv=LINE + "9,C\n"
    )
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause.lower() in err.lower()


def test_a_subcommand_imports_no_qt(tmp_path):
    write_scene(tmp_path / "s.bayes", welcome_scene())
    script = "import sys; sys.modules['PySide6'] = None; from bayescanvas_gui.launch import main; main()"
    subprocess.run(
        [sys.executable, "-c", script, "export", "s.bayes", "-o", "a.svg"], cwd=tmp_path, check=True
    )
    assert b"<image" not in (tmp_path / "a.svg").read_bytes()


@pytest.mark.parametrize(
    "words",
    ["data.svg -o ./data.svg", "line.csv -o link.svg", "line.csv --test data.svg -o data.svg"],
)
def test_export_refuses_to_replace_an_input(command, tmp_path, words):
    (tmp_path / "link.svg").symlink_to("line.csv")
    status, _, error = command(f"export {words}", data_svg=LINE)
    assert (status, "is an input" in error) == (2, True)
    assert {(tmp_path / name).read_text(encoding="utf-8") for name in ("line.csv", "data.svg")} == {LINE}
