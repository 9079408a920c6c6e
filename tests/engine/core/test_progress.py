import pytest

from bayescanvas.core.progress import Cancelled, cancellable, report_progress, steps


def test_a_cancellable_loop_leaves_the_bar_where_the_work_before_it_did():
    shares = []
    with report_progress(shares.append):
        for _ in steps("ab"):
            list(steps("cd"))
            list(cancellable("e"))
    assert shares == [0, 0, 0.25, 0.25, 0.5, 0.5, 0.75, 0.75]


def test_a_cancellable_loop_can_be_cancelled():
    def cancel(_share):
        raise Cancelled

    with report_progress(cancel), pytest.raises(Cancelled):
        next(cancellable("a"))
