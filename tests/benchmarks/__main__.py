"""Prints the benchmark as a Markdown table."""

import argparse
import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

from tests.benchmarks.groups import GROUPS, measured

LIBRARIES = ("numpy", "scipy", "scikit-learn", "PySide6-Essentials", "pyqtgraph")


def machine():
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"{processor[1] if processor else platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GiB, "
        f"{platform.system()}, load {os.getloadavg()[0]:.1f} at the start.\n"
        f"Python {platform.python_version()}, {', '.join(f'{name} {version(name)}' for name in LIBRARIES)}."
    )


def main():
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, metavar="N", help="data sets for each row (3)")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS, help="groups of rows (all)")
    arguments = parser.parse_args()
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")
    print(f"{machine()}\nRepeats: {arguments.repeats}.\n")
    print("| Measure | Target | Measured | Met | Detail |\n|---|---|---|---|---|", flush=True)
    for group in arguments.only:
        for row in measured(group, arguments.repeats):
            cells = row.measure, row.target, row.measured, "yes" if row.met else "**no**", row.detail
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
