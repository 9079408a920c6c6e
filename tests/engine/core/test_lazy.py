import threading

from bayescanvas.core.lazy import cached_property


class Slow:
    def __init__(self, work):
        self.work = work

    @cached_property
    def value(self):
        return self.work()


def test_one_instance_at_work_does_not_hold_up_another():
    both_inside = threading.Barrier(2, timeout=60)
    first, second = Slow(both_inside.wait), Slow(both_inside.wait)
    thread = threading.Thread(target=lambda: first.value)
    thread.start()
    mine = second.value
    thread.join()
    assert {first.value, mine} == {0, 1}
