"""Compares the frozen program's start with the checkout's: python -m tests.frozen.start_time"""

import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.frozen.desktop import desktop, opened
from tests.frozen.program import ROOT, Program

ROUNDS = 11


def seconds_to_window(program, display):
    start = time.perf_counter()
    with opened(program, display) as window:
        window.wait_for_title("Bayes Canvas")
        return time.perf_counter() - start


def main():
    with TemporaryDirectory() as folder, desktop() as display:
        programs = (
            Program([ROOT / "dist/BayesCanvas/BayesCanvas"], Path(folder, "frozen")),
            Program([sys.executable, ROOT / "main.py"], Path(folder, "unfrozen")),
        )
        # By turns, so that other load falls on both. The first round only fills the caches.
        _, *rounds = ([seconds_to_window(each, display) for each in programs] for _ in range(ROUNDS + 1))
    frozen, unfrozen = map(median, zip(*rounds, strict=True))
    print(f"frozen {frozen:.2f} s, unfrozen {unfrozen:.2f} s, ratio {frozen / unfrozen:.2f}")


if __name__ == "__main__":
    main()
