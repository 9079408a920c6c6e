from concurrent.futures import ThreadPoolExecutor
from multiprocessing import Pipe
from unittest.mock import Mock

import numpy as np
import pytest

from bayescanvas.core.pipes import dumps, loads, receive, send

LARGE = np.random.default_rng(0).normal(size=(100_001, 3))
READ_ONLY = LARGE.view()
READ_ONLY.flags.writeable = False


@pytest.mark.parametrize(
    "array",
    [LARGE, LARGE.T, LARGE[::2], LARGE > 0, READ_ONLY, LARGE[:5], LARGE[:0]],
    ids=["rows", "columns", "strided", "booleans", "read-only", "small", "empty"],
)
def test_an_array_arrives_as_it_left(array):
    ours, theirs = Pipe()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(send, theirs, dumps(("before", array, array + 1)))
        word, first, second = loads(receive(ours))
    np.testing.assert_array_equal(first, array, strict=True)
    np.testing.assert_array_equal(second, array + 1, strict=True)
    assert (word, first.flags.writeable, first.flags.aligned) == ("before", array.flags.writeable, True)


def test_no_message_holds_a_large_array_whole():
    pipe = Mock()
    send(pipe, dumps({"evidence": LARGE}))
    stream, _ = pipe.send.call_args.args[0]
    sizes = [len(call.args[0]) for call in pipe.send_bytes.call_args_list]
    assert sum(sizes) == LARGE.nbytes
    assert max(len(stream), *sizes) < LARGE.nbytes / 8
