"""Facts for the lessons on rules fitted to data."""

from bayescanvas.figures.facts.common import Fact

FACTS: dict[str, Fact] = {}
