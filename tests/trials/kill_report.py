"""Runs every kill trial, holds the times to their limits, and prints what happened."""

import itertools
import shutil
import subprocess
from contextlib import suppress
from random import Random
from statistics import median

from tests.trials import kills

_OLDEST_SECONDS = 5
_SECONDS_TO_QUIT = 1


def run(folder, options):
    homes = (kills.Home(folder / str(index)) for index in itertools.count())
    random, repeats, in_time = Random(0), range(options.repeats), True
    for rows, features in ((300, 2), (100_000, 2), (100_000, 20)):
        ages = [
            kills.kill_while_painting(home, home.scene(rows, features), seconds=random.uniform(0, 6))
            for home in itertools.islice(homes, options.repeats)
        ]
        in_time &= _report(f"Age of the work after a kill, {rows} × {features}", ages, _OLDEST_SECONDS)
    kills.kill_one_of_two(next(homes))
    print("Two windows: each kill gave back its own work, and no living window's was offered")
    earlier = sum(kills.kill_while_saving(next(homes), 100_000) for _ in repeats)
    print(
        f"Kills during a save: the earlier file whole {earlier}, the new one whole {len(repeats) - earlier}"
    )
    _unwritable_disks(next(homes))
    for damage in (lambda _: random.randbytes(4000), lambda old: old[: len(old) // 2], _scrambled):
        kills.start_with_settings(next(homes), damage)
    print("Settings of random bytes, cut short, and with scrambled values: started each time")
    for job in kills.LONG_JOBS:
        seconds = [kills.quit_during(next(homes), job) for _ in repeats]
        in_time &= _report(f"From Quit to exit, during {job}", seconds, _SECONDS_TO_QUIT)
    return in_time


def _report(title, seconds, limit):
    verdict = "" if max(seconds) <= limit else f", OVER THE LIMIT of {limit} s"
    print(f"{title}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s{verdict}", flush=True)
    return not verdict


def _scrambled(settings):
    return settings.replace(b"\\0", b"\\xff")


def _unwritable_disks(home):
    disk = home.folder / "disk"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256k", "tmpfs", disk], check=False).returncode:
        print("Full and read-only disks: NOT TRIED, since mounting one needs root")
        return
    try:
        path = disk / "work.bayes"
        shutil.copy(home.scene(1000), path)
        with suppress(OSError):
            (disk / "filler").write_bytes(bytes(1 << 20))
        print("Full disk, the earlier file whole:", kills.fail_to_save(home, path))
        (disk / "filler").unlink()
        subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
        print("Read-only disk, the earlier file whole:", kills.fail_to_save(home, path))
    finally:
        subprocess.run(["umount", disk], check=True)
