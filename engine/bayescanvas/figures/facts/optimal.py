"""Facts for the lessons on the optimal rule."""

from bayescanvas.figures.facts.common import Fact

FACTS: dict[str, Fact] = {}
