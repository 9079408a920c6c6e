"""What the tests ask of the worker process. Run as a script, it is a parent that waits to be killed."""

import os
import sys
import time

from bayescanvas.core.progress import steps
from bayescanvas.core.worker import in_worker, start_worker


def throw(error):
    raise error


def wait_for(path):
    for _ in steps(range(6000)):
        if path.exists():
            return True
        time.sleep(0.01)
    return False


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "survived"


def announce_and_sleep(seconds):
    print("working", flush=True)
    time.sleep(seconds)


if __name__ == "__main__":
    start_worker()
    in_worker(announce_and_sleep, float(sys.argv[1]))
    time.sleep(600)
