"""Short, untimed versions of the trials, each on the real program in a process of its own."""

import subprocess
import sys

import pytest

from tests.trials import kills
from tests.trials.file_moves import FILE_MOVES

pytestmark = pytest.mark.slow
linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="elsewhere the user's own folders would be used"
)


@pytest.fixture
def home(tmp_path):
    return kills.Home(tmp_path)


def test_a_random_user_breaks_nothing():
    options = ["--seed", "1", "--actions", "240", "--check-every", "60", "--repeatable"]
    command = [sys.executable, "-X", "utf8", "-m", "tests.trials", "random", *options]
    done = subprocess.run(command, cwd=kills.ROOT, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    assert all(check in done.stdout for check in ("save 4", "numbers", "regions", "undo or redo"))
    assert all(name in done.stdout for name in ("safety copy", *(move.__name__ for move in FILE_MOVES)))


@linux_only
def test_work_comes_back_after_a_kill_and_only_once(home):
    kills.kill_while_painting(home)
    assert home.recovered()["count"] is None


@linux_only
def test_a_kill_during_a_save_leaves_a_whole_file(home):
    kills.kill_while_saving(home, 5000)


@linux_only
@pytest.mark.parametrize("job", ["load", "compare", "sweep-gif", "sweep-png"])
def test_quitting_during_a_long_job_ends_well_and_leaves_no_partial_file(home, job):
    kills.quit_during(home, job)
