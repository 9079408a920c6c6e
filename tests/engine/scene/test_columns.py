"""The rows' numbers and other columns, a test set by a condition, and transformed features."""

import csv
import io
import json
import math
import pickle

import numpy as np
import pytest
from msgspec.structs import replace

import bayescanvas as bc
from bayescanvas.cli.main import run
from bayescanvas.core.problems import Problem
from bayescanvas.io.embedded_scene import embed_scene, read_embedded_scene
from bayescanvas.io.lesson_file import encode_lesson
from bayescanvas.io.scene_file import decode_scene, encode_scene
from bayescanvas.io.second_table import items_from, read_test_rows
from bayescanvas.io.table_import import scene_from, write_points
from bayescanvas.io.tables.reading import parse_pasted, read_table
from bayescanvas.io.tables.selection import ColumnChoice, select
from bayescanvas.scene import edits
from bayescanvas.scene.conditions import Condition, parse_condition
from bayescanvas.scene.edits import cells, columns, points, populations
from bayescanvas.scene.edits.reimport import reimported
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.lesson import Lesson, Step
from bayescanvas.views.flattening import flatten_to_view
from bayescanvas.views.labels import axis_labels

# Row r of the file is “bird r”, has the mass 100 r, and row 5 lacks its bill.
LINES = [
    f"bird {r},{r:03},{'NA' if r == 5 else r % 7 + r % 3 * 2},{100 * r},{2000 + r % 4},"
    f"{('Dream', 'Biscoe', 'NA')[r % 5 % 3]},2009-01-{r:02},{'abc'[r % 3]}"
    for r in range(2, 32)
]
TEXT = "\n".join(["name,tag,bill,mass,year,island,seen,class", *LINES])
RECENT = Condition("year", ">=", "2003")


def birds(features=("bill", "mass")):
    return scene_from(select(parse_pasted(TEXT), ColumnChoice(features=features)))


def test_the_other_columns_and_the_row_numbers_are_kept():
    scene = birds()
    source = scene.points.source
    assert (scene.id_column, columns.kept_columns(scene)) == (
        "name",
        ("name", "tag", "year", "island", "seen"),
    )
    assert (scene.points.numbers[:4].tolist(), source.dropped) == ([2, 3, 4, 6], (5,))
    assert [source.column(name)[0] for name in source.columns] == ["bird 2", "002", 2002, "", "2009-01-02"]
    assert columns.row_names(columns.set_id_column(scene, "year"), scene.points)[0] == "2002"


def test_names_are_preferred_to_dates_and_identifiers_in_any_order():
    table = parse_pasted(
        "id,seen,Nome,x,class\n7,2009-01-01,Ana,1.5,a\n8,2009-01-02,Ana,2,b\n9,2009-01-03,Bo,3,a"
    )
    assert select(table).id_column == "Nome"


@pytest.mark.parametrize("seed", range(30))
def test_names_and_numbers_follow_every_edit_of_rows(seed):
    random, scene = np.random.default_rng(seed), birds()

    def some():
        return random.permutation(len(scene.points))[:2]

    steps = [
        lambda: points.remove_points(scene, some()),
        lambda: points.add_points(scene, np.array([[1.0, 2.0]]), 0),
        lambda: points.move_points(scene, some(), (1.0, 0.0)),
        lambda: points.relabel_points(scene, some(), 1),
        lambda: cells.set_point_value(scene, 0, fields_of(scene)[0], "9"),
        lambda: edits.remove_class(edits.add_class(scene), 0),
        lambda: columns.set_test_where(scene, Condition("year", "=", str(2000 + random.integers(4)))),
        lambda: cells.set_holdout(scene, 0.3),
        lambda: columns.set_transform(scene, 1, random.choice(["log", "sqrt", None])),
        lambda: decode_scene(encode_scene(scene)),
        lambda: pickle.loads(pickle.dumps(scene)),
        lambda: (
            edits.set_view(flatten_to_view(edits.set_view(scene, kind="slice")), kind="features")
            if not scene.transforms
            else scene
        ),
    ]
    for step in random.permutation(len(steps)):
        scene = steps[step]()
        assert decode_scene(encode_scene(scene)) == scene
        for rows in filter(len, (scene.points, scene.test)):
            numbers = (fields_of(scene, original=True)[1].cells(rows) // 100).astype(int).tolist()
            assert rows.numbers.tolist() == numbers
            assert columns.row_names(scene, rows).tolist() == [f"bird {r}" if r else "" for r in numbers]


@pytest.mark.parametrize(
    ("text", "meets"),
    [
        ("year=2003", lambda r: r % 4 == 3),
        (" 'year' == 2003.0 ", lambda r: r % 4 == 3),
        ("year ≠ 2003", lambda r: r % 4 != 3),
        ("year<2001", lambda r: r % 4 == 0),
        ("year<=2001", lambda r: r % 4 <= 1),
        ("mass > 2000", lambda r: r > 20),
        ("seen>=2009-01-20", lambda r: r >= 20),
        ('island="dream"', lambda r: r % 5 % 3 == 0),
        ("island!=Dream", lambda r: r % 5 % 3 == 1),
    ],
)
def test_a_condition_moves_its_rows_to_the_test_set_and_back(text, meets):
    scene = columns.set_transform(birds(), 1, "log")
    split = columns.set_test_where(scene, parse_condition(text))
    assert split.test.numbers.tolist() == [r for r in scene.points.numbers if meets(r)]
    assert cells.set_holdout(decode_scene(encode_scene(split)), 0) == scene


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("year", "no condition"),
        ("age=3", "no column “age”"),
        ("year>=2001 and mass<3", "not a number"),
        ("island>Dream", "holds text"),
        ("year=1999", "nothing to test on"),
        ("year>1999", "nothing to train on"),
    ],
)
def test_a_bad_condition_is_refused(text, cause):
    with pytest.raises(Problem, match=cause):
        columns.set_test_where(birds(), parse_condition(text))


def test_a_column_may_have_a_sign_in_its_name():
    assert parse_condition("age<30=1", ["age<30"]) == Condition("age<30", "=", "1")


def test_test_sets_and_new_items_follow_a_logarithm(tmp_path):
    plain = cells.add_items(columns.set_test_where(birds(), RECENT), [[1.0, 3750.0]])
    scene = columns.set_transform(plain, 1, "log")
    assert axis_labels(scene) == ("bill", "ln(mass)")
    for field in ("points", "test", "new_items"):
        assert getattr(scene, field).values[:, 1] == pytest.approx(np.log(getattr(plain, field).values[:, 1]))
    assert columns.set_transform(columns.set_transform(scene, 1, "sqrt"), 1, None) == plain

    later = parse_pasted("mass,bill,class\n20,1,a\n-1,1,NA")
    assert read_test_rows(scene, later)[0].values.tolist() == [[1, pytest.approx(math.log(20))]]
    with pytest.raises(Problem, match="row 3: “mass” is −1"):
        items_from(scene, later)
    mass = fields_of(scene, original=True)[1]
    typed = cells.set_item_value(scene, 0, mass, "20").new_items.values[0]
    assert (typed[1], mass.typed(typed)) == (pytest.approx(math.log(20)), "20")
    write_points(tmp_path / "saved.csv", scene)
    saved = read_test_rows(scene, read_table(tmp_path / "saved.csv"))[0]
    assert saved.values.tolist() == columns.without_test_set(scene).points.values.tolist()


def test_choosing_the_columns_again_keeps_the_transform_and_the_condition():
    def chosen(scene, feature):
        return columns.set_test_where(columns.set_transform(scene, feature, "sqrt"), RECENT)

    fresh = birds(("mass", "tag", "bill"))
    new, notes = reimported(chosen(birds(), 1), birds(), fresh)
    assert (replace(new, view=fresh.view), notes) == (chosen(fresh, 0), ())


def test_only_a_file_that_was_asked_for_the_data_holds_the_names(tmp_path):
    scene = birds()
    assert b"bird 7" not in encode_scene(points.remove_points(scene, scene.points.numbers == 7))
    assert b"bird" not in encode_lesson(Lesson("", "", (Step(scene),)))
    tested = columns.set_test_rows(populations.start_populations(scene), scene.points)
    for own, disclosed in ((scene, True), (populations.draw_sample(tested), False)):
        (tmp_path / "figure.svg").write_bytes(embed_scene(b"<svg></svg>", own))
        assert (b"bird" in encode_scene(read_embedded_scene(tmp_path / "figure.svg"))) == disclosed


def test_a_scene_whose_columns_do_not_fit_its_rows_is_refused():
    with pytest.raises(Problem, match="one entry for each point"):
        decode_scene(b'{"format":1,"points":{"values":[[1,2]],"source":{"rows":[2],"columns":{"a":[1,2]}}}}')


def test_the_command_line_takes_them_all(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "birds.csv").write_text(TEXT, encoding="utf-8")
    (tmp_path / "new.csv").write_text("mass,bill\n900,4\n", encoding="utf-8")

    def call(words):
        return run(words.split()), *capsys.readouterr()

    rows, options = birds().points, "--features bill,mass --log Mass --sqrt 3"
    x = np.column_stack([np.sqrt(rows.values[:, 0]), np.log(rows.values[:, 1])])
    late = rows.numbers % 4 == 3
    expected = bc.fit(x[~late], rows.labels[~late]).assess_on(x[late], rows.labels[late])
    found = json.loads(call(f"evaluate birds.csv {options} --test-where YEAR>=2003 --json")[1])
    assert found["features"] == ["sqrt(bill)", "ln(mass)"]
    assert found["estimates"]["test"]["confusion"] == expected.confusion.tolist()
    words = f"evaluate birds.csv {options} --test-where year=2003 --id tag"
    wrong = json.loads(call(f"{words} --json")[1])["misclassified"]
    missed = bc.fit(x[~late], rows.labels[~late]).predict(x[late]) != rows.labels[late]
    assert "misclassified" not in found
    assert [(each["row"], each["name"]) for each in wrong if each["estimate"] == "test"] == [
        (number, f"{number:03}") for number in rows.numbers[late][missed]
    ]
    assert call(words)[1].split()[-5:-1] == [str(value) for value in wrong[-1].values()][:4]
    (answer,) = csv.DictReader(io.StringIO(call(f"predict birds.csv new.csv {options}")[1]))
    assert float(answer["p_a"]) == pytest.approx(
        bc.fit(x, rows.labels).predict_proba([[2, math.log(900)]])[0, 0]
    )
    solved = json.loads(call(f"solve birds.csv {options} --item=4,900 --json")[1])
    assert solved["posteriors"][0] == pytest.approx(float(answer["p_a"]))
    seen = json.loads(call("inspect birds.csv --id year --log mass --json")[1])
    assert (seen["features"], seen["means"][2]) == (
        ["tag", "bill", "ln(mass)"],
        pytest.approx(x[:, 1].mean()),
    )
    assert "birds, row 21: “bill” is 0, and a logarithm" in call("evaluate birds.csv --log bill")[2]
    assert "not both" in call("evaluate birds.csv --log mass --sqrt mass")[2]
