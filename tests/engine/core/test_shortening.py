import pytest

from bayescanvas.core.shortening import shortened
from bayescanvas.io.tables.errors import truncated_names


@pytest.mark.parametrize("number", ["1234567", "-0,125", "1.5e-10", "25 %"])
def test_a_quoted_name_keeps_all_of_a_number_or_none_of_it(number):
    seen = set()
    for start in range(25, 45):
        [quoted] = truncated_names([f"{'a' * start} {number}{'z' * 20}"])
        assert len(quoted) <= 40
        seen.add(quoted.strip("az …"))
    assert seen == {number, ""}


def test_a_long_number_alone_stays_whole_or_goes():
    assert shortened("1" * 50) == "1" * 50
    assert shortened("1" * 50 + " kg") == "1" * 50 + "…"
    assert shortened("1" * 5000) == "…"
