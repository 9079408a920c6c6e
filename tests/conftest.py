import logging
import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest

from bayescanvas.core.language import set_language


@pytest.fixture(autouse=True)
def english():
    yield
    set_language()


@pytest.fixture(autouse=True)
def nothing_unexpected(request, caplog):
    """An exception on a worker is logged and shown calmly, so it would otherwise pass unseen."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors or request.node.get_closest_marker("logs_errors"), errors[0].exc_text
