"""Long trials of the real window. docs/performance.md says what each shows."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
    os.environ.setdefault(variable, "1")

parser = argparse.ArgumentParser(prog="./run trial", description=__doc__)
trials = parser.add_subparsers(dest="trial", required=True)
random = trials.add_parser("random", help="a seeded random user")
random.add_argument("--seed", type=int, default=1)
random.add_argument("--actions", type=int, default=2000)
random.add_argument("--check-every", type=int, default=500, metavar="ACTIONS")
random.add_argument(
    "--repeatable", action="store_true", help="take the engine's results only between bursts of actions"
)
random.add_argument("--keep-going", action="store_true", help="report each different fault, and go on")
kills = trials.add_parser("kill", help="kills, full disks and quitting during long jobs")
kills.add_argument("--repeats", type=int, default=5)
options = parser.parse_args()

with tempfile.TemporaryDirectory(prefix="bayescanvas-trial-", ignore_cleanup_errors=True) as folder:
    if options.trial == "random":
        from tests.trials.random_user import run
    else:
        from tests.trials.kill_report import run
    passed = run(Path(folder), options)
sys.stdout.flush()
# As in the program itself, workers may still be running.
os._exit(0 if passed else 1)
