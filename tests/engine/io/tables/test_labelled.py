"""SPSS and Stata files, written by pyreadstat and pandas, and the refusal of R's."""

import numpy as np
import pytest

from bayescanvas.core.problems import Problem
from bayescanvas.io.tables.reading import read_table
from bayescanvas.io.tables.selection import ColumnChoice, select


@pytest.mark.parametrize("name", ["spss.sav", "stata.dta"])
@pytest.mark.parametrize("decimal", [None, ","])
def test_it_gives_what_the_csv_gives(samples, name, decimal):
    found, plain = (
        select(read_table(samples / name, decimal=decimal)),
        select(read_table(samples / "plain.csv")),
    )
    assert (found.class_names, found.feature_names) == (plain.class_names, plain.feature_names)
    assert (found.x.tolist(), found.labels.tolist()) == (plain.x.tolist(), plain.labels.tolist())


def test_labels_name_the_classes_and_declared_missing_values_drop_their_cases(samples):
    survey = select(read_table(samples / "survey.zsav"))
    assert [survey.class_names[label] for label in survey.labels] == [
        "passed",
        "passed",
        "failed",
        "failed",
        "3",
    ]
    assert (survey.feature_names, survey.x[:2].tolist()) == (("score", "rating"), [[1.234, 1], [2.345, 2]])
    assert (survey.source.dropped, survey.source.numbers.tolist()) == ((3, 6, 7), [1, 2, 4, 5, 8])
    assert (survey.id_column, survey.source.column("seen")[0]) == ("name", "2004-01-31")


def test_nominal_codes_are_levels_and_those_that_share_a_label_stay_apart(samples):
    survey = select(read_table(samples / "survey.zsav"), ColumnChoice(features=("region",)))
    assert survey.indicators == {"region": ("NA", "other (2)", "other (3)")}


def test_an_old_stata_file_has_its_accents_and_its_short_floats(samples):
    found = select(read_table(samples / "stata-10.dta"))
    assert (found.class_names, found.dropped_rows) == (("não", "sim"), 1)
    np.testing.assert_array_equal(found.x[:, 0], [5.1, 4.9, 6.3, 6.1])


@pytest.mark.parametrize("name", ["spss.sav", "stata.dta", "survey.zsav"])
def test_a_file_cut_short_is_refused(samples, read, name):
    content = (samples / name).read_bytes()
    for length in (30, len(content) // 3):
        with pytest.raises(Problem, match="damaged"):
            read(content[:length])


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("maçãs.rds", 'write.csv(readRDS("maçãs.rds"), "maçãs.csv")'),
        ("a.RData", 'write.csv(get(load("a.RData")[1]), "a.csv")'),
    ],
)
def test_r_data_is_refused_with_the_line_that_converts_it(tmp_path, name, code):
    (tmp_path / name).write_bytes(b"\x1f\x8b")
    with pytest.raises(Problem, match="R data file") as refusal:
        read_table(tmp_path / name)
    assert str(refusal.value).endswith(code)


def test_a_file_that_crashes_the_reader_is_refused(samples, read):
    content = bytearray((samples / "spss.sav").read_bytes())
    content[320] = 0  # In the record that ties the value labels to their variable.
    with pytest.raises(Problem, match="damaged"):
        read(bytes(content))
