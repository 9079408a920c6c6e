"""Classification with costs and priors. These names and the command line are the whole public API."""

from bayescanvas.api import Assessment, Model, Regions, fit
from bayescanvas.core.problems import Problem

__all__ = ["Assessment", "Model", "Problem", "Regions", "fit"]
