"""Finished results of the studies that yield drafts."""

from bayescanvas.studies.compare.computation import iter_comparison


def comparison(analysis):
    *_, finished = iter_comparison(analysis)
    return finished
